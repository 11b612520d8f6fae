//! Signing up, checking in, starting and withdrawing.

use super::harness::{Harness, ORGANISER};
use crate::{
    people::PersonId,
    tournament::{TournamentAction::*, *},
};

fn sorted(tables: Vec<Vec<i64>>) -> Vec<i64> {
    let mut people = tables.concat();
    people.sort_unstable();
    people
}

#[test]
fn a_scheduled_start_drops_those_who_do_not_check_in_and_they_can_enter_late() {
    let mut harness = Harness::new(6, Some("in 3 days"), Some(3), 1);
    assert_eq!(harness.act(1, SignUp), Err(TournamentRefusal::AlreadyIn));
    assert_eq!(harness.act(1, Start { confirmed: true }), Err(TournamentRefusal::OnlyOrganiser));
    assert_eq!(harness.wait(), 3 * 24 * 60 - 15);
    for person in [1, 2, 3, 7] {
        harness.act(person, SignUp).unwrap();
    }
    assert_eq!(harness.wait(), 15);
    assert_eq!(sorted(harness.seating()), vec![1, 2, 3, 7]);
    harness.act(4, SignUp).unwrap();
    harness.play_stage();
    assert_eq!(harness.wait(), 1);
    assert_eq!(sorted(harness.seating()), vec![1, 2, 3, 4, 7]);
    assert_eq!(harness.act(5, SignUp), Err(TournamentRefusal::TooLate));
}

#[test]
fn with_too_few_it_waits_once_and_is_then_called_off() {
    let mut harness = Harness::new(3, Some("in 10 minutes"), None, 1);
    assert_eq!(harness.act(ORGANISER, Start { confirmed: true }), Err(TournamentRefusal::TooFew(3)));
    assert_eq!(harness.wait(), 10);
    assert_eq!(harness.wait(), 15);
    assert_eq!(harness.view().phase, TournamentPhase::Over(TournamentEnding::NotPlayed));
}

#[test]
fn check_in_that_opens_late_still_has_five_minutes() {
    let mut harness = Harness::new(4, Some("in 1 hour"), None, 1);
    harness.now = harness.now + std::time::Duration::from_hours(2);
    assert_eq!(harness.wait(), 0);
    assert_eq!(harness.wait(), 5);
}

#[test]
fn with_no_organiser_most_of_the_entrants_start_it_and_a_pause_ends_by_itself() {
    let mut harness = Harness::new(5, None, None, 1);
    for person in [1, 1, 2] {
        harness.act(person, Start { confirmed: true }).unwrap();
    }
    assert_eq!(harness.act(9, Start { confirmed: true }), Err(TournamentRefusal::OnlyOrganiser));
    assert_eq!(harness.view().stage, 0);
    harness.act(3, Start { confirmed: true }).unwrap();
    for action in [Pause, Cancel, Remove(PersonId(2))] {
        assert_eq!(harness.act(1, action), Err(TournamentRefusal::OnlyOrganiser));
    }
    harness.act(ORGANISER, Pause).unwrap();
    harness.play_stage();
    assert_eq!(harness.wait(), 120);
    assert_eq!(harness.wait(), 1);
    assert_eq!(harness.view().stage, 2);
}

#[test]
fn one_who_withdraws_may_come_back_with_their_points_and_one_who_is_removed_may_not() {
    let mut harness = Harness::started(4, 3);
    assert_eq!(harness.act(1, Withdraw { confirmed: false }), Err(TournamentRefusal::Unconfirmed));
    harness.play_stage();
    harness.act(1, Withdraw { confirmed: false }).unwrap();
    harness.act(ORGANISER, Remove(PersonId(2))).unwrap();
    assert_eq!(harness.act(1, SignUp), Ok(()));
    assert_eq!(harness.act(2, SignUp), Err(TournamentRefusal::Removed));
    harness.wait();
    assert_eq!(sorted(harness.seating()), vec![1, 3, 4]);
    assert_eq!(harness.view().rows[0].points, 12);
}

#[test]
fn the_257th_is_refused_and_stages_follow_the_size() {
    let mut harness = Harness::new(256, None, None, 1);
    assert_eq!(harness.act(257, SignUp), Err(TournamentRefusal::Full));
    assert_eq!([4, 5, 16, 17, 64, 256].map(|people| harness.view().plan.stages_for(people)), [2, 3, 3, 4, 4, 5]);
}

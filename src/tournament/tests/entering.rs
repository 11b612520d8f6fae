use super::night::{Night, ORGANISER};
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
    let mut night = Night::new(6, Some("in 3 days"), Some(3), 1);
    assert_eq!(
        [night.act(1, SignUp), night.act(1, Start { confirmed: true })],
        [Err(TournamentRefusal::AlreadyIn), Err(TournamentRefusal::OnlyOrganiser)]
    );
    assert_eq!(night.wait(), 3 * 24 * 60 - 15);
    [1, 2, 3, 7].into_iter().for_each(|person| night.act(person, SignUp).unwrap());
    assert_eq!((night.wait(), sorted(night.seating())), (15, vec![1, 2, 3, 7]));
    night.act(4, SignUp).unwrap();
    night.play_stage();
    assert_eq!((night.wait(), sorted(night.seating())), (1, vec![1, 2, 3, 4, 7]));
    assert_eq!(night.act(5, SignUp), Err(TournamentRefusal::TooLate));
}

#[test]
fn with_too_few_it_waits_once_and_is_then_called_off() {
    let mut night = Night::new(3, Some("in 10 minutes"), None, 1);
    assert_eq!(night.act(ORGANISER, Start { confirmed: true }), Err(TournamentRefusal::TooFew(3)));
    assert_eq!([night.wait(), night.wait()], [10, 15]);
    assert_eq!(night.view().phase, TournamentPhase::Over(TournamentEnding::NotPlayed));
}

#[test]
fn check_in_that_opens_late_still_has_five_minutes() {
    let mut night = Night::new(4, Some("in 1 hour"), None, 1);
    night.now = night.now + std::time::Duration::from_secs(2 * 60 * 60);
    assert_eq!([night.wait(), night.wait()], [0, 5]);
}

#[test]
fn with_no_organiser_most_of_the_entrants_start_it_and_a_pause_ends_by_itself() {
    let mut night = Night::new(5, None, None, 1);
    [1, 1, 2].into_iter().for_each(|person| night.act(person, Start { confirmed: true }).unwrap());
    assert_eq!(
        (night.act(9, Start { confirmed: true }), night.view().stage),
        (Err(TournamentRefusal::OnlyOrganiser), 0)
    );
    night.act(3, Start { confirmed: true }).unwrap();
    for action in [Pause, Cancel, Remove(PersonId(2))] {
        assert_eq!(night.act(1, action), Err(TournamentRefusal::OnlyOrganiser));
    }
    night.act(ORGANISER, Pause).unwrap();
    night.play_stage();
    assert_eq!([night.wait(), night.wait(), night.view().stage.into()], [120, 1, 2]);
}

#[test]
fn one_who_withdraws_may_come_back_with_their_points_and_one_who_is_removed_may_not() {
    let mut night = Night::started(4, 3);
    assert_eq!(night.act(1, Withdraw { confirmed: false }), Err(TournamentRefusal::Unconfirmed));
    night.play_stage();
    night.act(1, Withdraw { confirmed: false }).unwrap();
    night.act(ORGANISER, Remove(PersonId(2))).unwrap();
    assert_eq!([night.act(1, SignUp), night.act(2, SignUp)], [Ok(()), Err(TournamentRefusal::Removed)]);
    night.wait();
    assert_eq!((sorted(night.seating()), night.view().rows[0].points), (vec![1, 3, 4], 12));
}

#[test]
fn the_257th_is_refused_and_stages_follow_the_size() {
    let mut night = Night::new(256, None, None, 1);
    assert_eq!(night.act(257, SignUp), Err(TournamentRefusal::Full));
    assert_eq!([4, 5, 16, 17, 64, 256].map(|people| night.view().plan.stages_for(people)), [2, 3, 3, 4, 4, 5]);
}

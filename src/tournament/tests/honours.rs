//! A champion has played, and nobody who is out takes a place on the podium.

use super::harness::*;
use crate::{people::PersonId, rules::Seat, tournament::*};

const WITHDRAW: TournamentAction = TournamentAction::Withdraw { confirmed: true };

fn podium(harness: &Harness) -> Vec<Option<i64>> {
    harness.view().podium().iter().map(|row| Some(row.person.as_ref()?.id.0)).collect()
}

/// Four of eight people are in the final. Returns them, lowest number first.
fn at_the_final() -> (Harness, Vec<i64>) {
    let mut harness = Harness::started(8, 2);
    harness.play_stage();
    harness.wait();
    let mut finalists = harness.seating().remove(0);
    finalists.sort_unstable();
    (harness, finalists)
}

#[test]
fn with_everyone_gone_it_is_called_off_whether_or_not_a_stage_was_played() {
    let mut unplayed = Harness::started(4, 2);
    for entrant in 1..=4 {
        unplayed.act(entrant, WITHDRAW).unwrap();
    }
    unplayed.step(TournamentInput::Closed(0, TableReport::default())).unwrap();
    assert_eq!(unplayed.view().phase, TournamentPhase::Over(TournamentEnding::NotPlayed));

    let mut played = Harness::started(4, 2);
    played.play_stage();
    for entrant in 1..=4 {
        played.act(entrant, WITHDRAW).unwrap();
    }
    played.wait();
    assert_eq!(played.view().phase, TournamentPhase::Over(TournamentEnding::NobodyLeft));
    assert_eq!(podium(&played), []);
}

#[test]
fn a_no_show_who_signs_up_again_is_no_champion_for_being_the_last_one_left() {
    let mut harness = Harness::started(4, 2);
    let no_show = harness.seating()[0][0];
    let mut report = TableReport { rounds: vec![Seat::all(4).collect()], ..TableReport::default() };
    report.gone.insert(Seat(0));
    harness.step(TournamentInput::Closed(0, report)).unwrap();

    harness.act(no_show, TournamentAction::SignUp).unwrap();
    for entrant in (1..=4).filter(|&entrant| entrant != no_show) {
        harness.act(entrant, WITHDRAW).unwrap();
    }
    harness.wait();
    assert_eq!(harness.view().phase, TournamentPhase::Over(TournamentEnding::NobodyLeft));
}

#[test]
fn removed_and_erased_finalists_do_not_reach_the_podium() {
    let (mut harness, finalists) = at_the_final();
    harness.act(ORGANISER, TournamentAction::Remove(PersonId(finalists[0]))).unwrap();
    harness.step(TournamentInput::Forget(PersonId(finalists[1]))).unwrap();
    harness.play_stage();

    let podium = podium(&harness);
    assert_eq!(podium[..2], [Some(finalists[2]), Some(finalists[3])]);
    assert!(podium[2].is_some_and(|third| !finalists.contains(&third)), "{podium:?}");
}

#[test]
fn the_final_is_shown_and_erasing_after_the_end_moves_nobody() {
    let (mut harness, finalists) = at_the_final();
    harness.play_stage();
    harness.step(TournamentInput::Forget(PersonId(finalists[1]))).unwrap();

    assert_eq!(podium(&harness), [Some(finalists[0]), None, Some(finalists[2])]);
    let places = Vec::from_iter(harness.view().rows.iter().map(|row| row.place_in_final));
    assert_eq!(places[..5], [Some(1), Some(2), Some(3), Some(4), None]);
}

#[test]
fn starting_before_the_announced_time_is_confirmed_first() {
    let mut harness = Harness::new(4, Some("friday 8pm"), None, 1);
    let start = |confirmed| TournamentAction::Start { confirmed };
    assert_eq!(harness.act(ORGANISER, start(false)), Err(TournamentRefusal::UnconfirmedStart));
    assert_eq!(harness.act(ORGANISER, start(true)), Ok(()));
}

#[test]
fn an_organiser_who_plays_cannot_remove_someone_at_their_own_table() {
    let mut harness = Harness::new(3, None, None, 1);
    harness.act(ORGANISER, TournamentAction::SignUp).unwrap();
    harness.act(ORGANISER, TournamentAction::Start { confirmed: true }).unwrap();
    let remove = TournamentAction::Remove(PersonId(1));
    assert_eq!(harness.act(ORGANISER, remove), Err(TournamentRefusal::OwnOpponent));

    harness.play_stage();
    assert_eq!(harness.act(ORGANISER, remove), Ok(()));
}

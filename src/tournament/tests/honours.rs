//! A champion has played, and nobody who is out takes a place on the podium.

use super::night::*;
use crate::{people::PersonId, rules::Seat, tournament::*};

const WITHDRAW: TournamentAction = TournamentAction::Withdraw { confirmed: true };

fn podium(night: &Night) -> Vec<Option<i64>> {
    night.view().podium().iter().map(|row| Some(row.person.as_ref()?.id.0)).collect()
}

/// Four of eight people are in the final. Returns them, lowest number first.
fn at_the_final() -> (Night, Vec<i64>) {
    let mut night = Night::started(8, 2);
    night.play_stage();
    night.wait();
    let mut finalists = night.seating().remove(0);
    finalists.sort_unstable();
    (night, finalists)
}

#[test]
fn with_everyone_gone_it_is_called_off_whether_or_not_a_stage_was_played() {
    let mut unplayed = Night::started(4, 2);
    (1..=4).for_each(|entrant| unplayed.act(entrant, WITHDRAW).unwrap());
    unplayed.step(TournamentInput::Closed(0, TableReport::default())).unwrap();
    assert_eq!(unplayed.view().phase, TournamentPhase::Over(TournamentEnding::NotPlayed));

    let mut played = Night::started(4, 2);
    played.play_stage();
    (1..=4).for_each(|entrant| played.act(entrant, WITHDRAW).unwrap());
    played.wait();
    assert_eq!(played.view().phase, TournamentPhase::Over(TournamentEnding::NobodyLeft));
    assert_eq!(podium(&played), []);
}

#[test]
fn a_no_show_who_signs_up_again_is_no_champion_for_being_the_last_one_left() {
    let mut night = Night::started(4, 2);
    let no_show = night.seating()[0][0];
    let mut report = TableReport { rounds: vec![Seat::all(4).collect()], ..TableReport::default() };
    report.gone.insert(Seat(0));
    night.step(TournamentInput::Closed(0, report)).unwrap();

    night.act(no_show, TournamentAction::SignUp).unwrap();
    (1..=4).filter(|&entrant| entrant != no_show).for_each(|entrant| night.act(entrant, WITHDRAW).unwrap());
    night.wait();
    assert_eq!(night.view().phase, TournamentPhase::Over(TournamentEnding::NobodyLeft));
}

#[test]
fn removed_and_erased_finalists_do_not_reach_the_podium() {
    let (mut night, finalists) = at_the_final();
    night.act(ORGANISER, TournamentAction::Remove(PersonId(finalists[0]))).unwrap();
    night.step(TournamentInput::Forget(PersonId(finalists[1]))).unwrap();
    night.play_stage();

    let podium = podium(&night);
    assert_eq!(podium[..2], [Some(finalists[2]), Some(finalists[3])]);
    assert!(podium[2].is_some_and(|third| !finalists.contains(&third)), "{podium:?}");
}

#[test]
fn the_final_is_shown_and_erasing_after_the_end_moves_nobody() {
    let (mut night, finalists) = at_the_final();
    night.play_stage();
    night.step(TournamentInput::Forget(PersonId(finalists[1]))).unwrap();

    assert_eq!(podium(&night), [Some(finalists[0]), None, Some(finalists[2])]);
    let places = Vec::from_iter(night.view().rows.iter().map(|row| row.place_in_final));
    assert_eq!(places[..5], [Some(1), Some(2), Some(3), Some(4), None]);
}

#[test]
fn starting_before_the_announced_time_is_confirmed_first() {
    let mut night = Night::new(4, Some("friday 8pm"), None, 1);
    let start = |confirmed| TournamentAction::Start { confirmed };
    assert_eq!(night.act(ORGANISER, start(false)), Err(TournamentRefusal::UnconfirmedStart));
    assert_eq!(night.act(ORGANISER, start(true)), Ok(()));
}

#[test]
fn an_organiser_who_plays_cannot_remove_someone_at_their_own_table() {
    let mut night = Night::new(3, None, None, 1);
    night.act(ORGANISER, TournamentAction::SignUp).unwrap();
    night.act(ORGANISER, TournamentAction::Start { confirmed: true }).unwrap();
    let remove = TournamentAction::Remove(PersonId(1));
    assert_eq!(night.act(ORGANISER, remove), Err(TournamentRefusal::OwnOpponent));

    night.play_stage();
    assert_eq!(night.act(ORGANISER, remove), Ok(()));
}

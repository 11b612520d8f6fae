//! Tables that a tournament runs.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use super::harness::*;
use crate::{game::Time, table::*};

/// One round for Aisha and Hassan, with a minute a turn.
fn two_player_table() -> Harness {
    table_of(vec![Player::Person(person(AISHA)), Player::Person(person(HASSAN))], 1)
}

fn table_of(players: Vec<Player>, seed: u64) -> Harness {
    let tournament_table = TournamentTable { tournament: TournamentId(1), stage: 1, stages: 2, table: 1 };
    let setup = setup(&[(Setting::Rounds, "1"), (Setting::Hints, "on")]).for_tournament_table(
        Some(tournament_table),
        players.len(),
        0,
    );
    let mut chance = Chance::new(StdRng::seed_from_u64(seed));

    let opened = Table::open_tournament_table(TableId(1), setup, Wording::default(), players, Time(0), &mut chance);
    Harness::after(opened, chance)
}

/// Plays so many cards, with each person taking 55 seconds over theirs.
fn stall(harness: &mut Harness, cards: usize) {
    for _ in 0..cards {
        harness.wait(55);
        let Some(mover) = harness.view(AISHA).awaited().map(|awaited| awaited.person) else { return };
        let card = harness.view(mover).playable().iter().next().unwrap();
        harness.act(mover, Action::Play { turn: harness.table.turn(), card }).unwrap();
    }
}

#[test]
fn it_has_no_hints_votes_or_latecomers() {
    let mut harness = two_player_table();
    for action in [STOP, Action::Pause, Action::Kick(HASSAN)] {
        assert_eq!(harness.act(AISHA, action), Err(Refusal::InTournament));
    }
    assert_eq!(harness.act(ZOYA, Action::Join), Err(Refusal::InTournament));
    assert!(!harness.game().gives_hints);
}

#[test]
fn when_its_time_is_up_computers_finish_the_round() {
    let mut harness = two_player_table();
    stall(&mut harness, 11);
    assert_eq!(harness.close_reason(), None);
    stall(&mut harness, 1);
    assert_eq!(harness.close_reason(), Some(CloseReason::Finished));
    assert_eq!(harness.rounds.len(), 1);
}

#[test]
fn a_silent_table_closes_within_its_time_with_no_round_counted_and_nobody_replaces_it() {
    let mut harness = two_player_table();
    harness.wait(6 * 60);
    assert!(harness.game().is_everyone_away);
    assert_eq!(harness.step(Input::Replace), Err(Refusal::InUse));
    harness.wait(2 * 60);
    assert_eq!(harness.close_reason(), Some(CloseReason::Expired));
    assert_eq!(harness.rounds.len(), 0);
}

#[test]
fn a_pause_stops_every_timer_and_is_not_taken_from_its_time() {
    let mut harness = two_player_table();
    let hour = Duration::from_hours(1);
    let ends_at = harness.game().ends_at.unwrap();
    for _ in 0..2 {
        harness.step(Input::SetTournamentPause(Some(Time(0) + 2 * hour))).unwrap();
    }
    harness.wait(hour.as_secs());
    assert_eq!(harness.act(AISHA, Action::Resume), Err(Refusal::InTournament));
    harness.step(Input::SetTournamentPause(None)).unwrap();
    assert_eq!(harness.game().ends_at, Some(ends_at + hour));
    assert_eq!(harness.table.turn(), 1);
}

#[test]
fn people_get_a_minute_to_arrive_and_a_computer_that_leads_does_not_wait_for_it() {
    let mut computer_leads = 0;
    for seed in 0..10 {
        let mut harness = table_of(vec![Player::Computer(1), Player::Person(person(AISHA))], seed);
        computer_leads += usize::from(harness.view(AISHA).awaited().is_none());

        harness.wait(20);
        let awaited = harness.view(AISHA).awaited().expect("the computers have played");
        assert_eq!(awaited.deadline, Some(Time(0) + Duration::from_secs(60 + 60)));
    }
    assert!((1..10).contains(&computer_leads));
}

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use super::bench::*;
use crate::{game::Time, table::*};

/// One round for Aisha and Hassan, with a minute a turn.
fn sitting() -> Bench {
    sitting_of(vec![Player::Person(person(AISHA)), Player::Person(person(HASSAN))], 1)
}

fn sitting_of(players: Vec<Player>, seed: u64) -> Bench {
    let sitting = Sitting { tournament: TournamentId(1), stage: 1, stages: 2, table: 1 };
    let setup = setup(&[(Setting::Rounds, "1"), (Setting::Hints, "on")]).for_sitting(Some(sitting), players.len(), 0);
    let mut chance = Chance::new(StdRng::seed_from_u64(seed));

    let opened = Table::open_sitting(TableId(1), (setup, Wording::default()), players, Time(0), &mut chance);
    Bench::after(opened, chance)
}

/// Each takes 55 seconds over their card.
fn stall(bench: &mut Bench, cards: usize) {
    for _ in 0..cards {
        bench.wait(55);
        let Some(mover) = bench.view(AISHA).awaited().map(|it| it.person) else { return };
        let card = bench.view(mover).playable().iter().next().unwrap();
        bench.act(mover, Action::Play { turn: bench.table.turn(), card }).unwrap();
    }
}

#[test]
fn it_has_no_hints_votes_or_latecomers() {
    let mut bench = sitting();
    for action in [STOP, Action::Pause, Action::Kick(HASSAN)] {
        assert_eq!(bench.act(AISHA, action), Err(Refusal::InTournament));
    }
    assert_eq!((bench.act(ZOYA, Action::Join), bench.game().gives_hints), (Err(Refusal::InTournament), false));
}

#[test]
fn when_its_time_is_up_computers_finish_the_round() {
    let mut bench = sitting();
    stall(&mut bench, 11);
    assert_eq!(bench.close_reason(), None);
    stall(&mut bench, 1);
    assert_eq!((bench.close_reason(), bench.rounds.len()), (Some(CloseReason::Finished), 1));
}

#[test]
fn a_silent_table_closes_within_its_time_with_no_round_counted_and_nobody_replaces_it() {
    let mut bench = sitting();
    bench.wait(6 * 60);
    assert_eq!((bench.game().is_paused, bench.step(Input::Replace)), (true, Err(Refusal::InUse)));
    bench.wait(2 * 60);
    assert_eq!((bench.close_reason(), bench.rounds.len()), (Some(CloseReason::Expired), 0));
}

#[test]
fn a_pause_stops_every_timer_and_is_not_taken_from_its_time() {
    let mut bench = sitting();
    let (hour, ends_at) = (Duration::from_secs(60 * 60), bench.game().ends_at.unwrap());
    (0..2).for_each(|_| bench.step(Input::Hold(Some(Time(0) + 2 * hour))).unwrap());
    bench.wait(hour.as_secs());
    assert_eq!(bench.act(AISHA, Action::Resume), Err(Refusal::InTournament));
    bench.step(Input::Hold(None)).unwrap();
    assert_eq!((bench.game().ends_at, bench.table.turn()), (Some(ends_at + hour), 1));
}

#[test]
fn people_get_a_minute_to_arrive_and_a_computer_that_leads_does_not_wait_for_it() {
    let mut computer_leads = 0;
    for seed in 0..10 {
        let mut bench = sitting_of(vec![Player::Computer(1), Player::Person(person(AISHA))], seed);
        computer_leads += usize::from(bench.view(AISHA).awaited().is_none());

        bench.wait(20);
        let awaited = bench.view(AISHA).awaited().expect("the computers have played");
        assert_eq!(awaited.deadline, Some(Time(0) + Duration::from_secs(60 + 60)));
    }
    assert!((1..10).contains(&computer_leads));
}

use std::time::Duration;

use super::bench::*;
use crate::{
    game::{MatchEvent, Time},
    table::*,
};

fn seconds_to_next(bench: &mut Bench) -> u64 {
    let due = bench.next_due().unwrap();
    bench.now.until(due.at).as_secs()
}

#[test]
fn a_turn_times_out_two_seconds_after_its_deadline_and_a_late_tap_is_told_why() {
    let mut bench = Bench::dealt(&[HASSAN], &["9H", "2H 3H"], &[(Setting::Timer, "30")]);
    let timer = Some(std::time::Duration::from_secs(30));
    let awaited = Awaited { person: AISHA, slow_at: Time(10_000), timer, deadline: Some(Time(30_000)) };
    assert_eq!(bench.view(HASSAN).awaited(), Some(awaited));
    bench.wait(31);
    assert_eq!(bench.count(|event| matches!(event, MatchEvent::TimedOut(..))), 0);
    bench.wait(1);
    let card = "9H".parse().unwrap();
    assert_eq!(bench.act(AISHA, Action::Play { turn: 1, card }), Err(Refusal::TooLate(card)));
}

#[test]
fn no_other_press_restarts_a_turns_timer() {
    let mut bench = Bench::dealt(&[HASSAN], &["9H", "2H", "3H"], &[]);
    bench.wait(50);
    for (who, action) in [(AISHA, Action::Look), (HASSAN, STOP), (ZOYA, Action::Join)] {
        bench.act(who, action).unwrap();
    }
    assert_eq!(seconds_to_next(&mut bench), 12);
}

#[test]
fn time_in_which_nobody_could_play_is_given_back() {
    let mut bench = Bench::dealt(&[HASSAN], &["9H", "2H"], &[]);
    bench.table.postpone(Duration::from_secs(100));
    assert_eq!(seconds_to_next(&mut bench), 162);
}

#[test]
fn computers_wait_longer_after_a_pick_up_and_longest_between_rounds() {
    let mut bench = Bench::dealt(&[], &["2H 3H", "KH", "5C"], &[]);
    bench.play(AISHA, "2H").unwrap();
    assert_eq!(seconds_to_next(&mut bench), 1);
    bench.wait(2);
    assert_eq!(seconds_to_next(&mut bench), 3);

    let mut bench = Bench::dealt(&[HASSAN], &["2H", "9H 3S"], &[]);
    bench.play(AISHA, "2H").unwrap();
    bench.play(HASSAN, "9H").unwrap();
    assert_eq!(bench.next_due(), Some(Due { at: Time(6000), step: Automatic::NextDeal }));
}

#[test]
fn lost_time_is_given_back_with_at_least_a_fair_turn_and_at_most_the_whole_wait() {
    for (timer, lost, left) in [(15, 1, 17), (15, 600, 17), (3600, 5, 62), (3600, 600, 600), (3600, 9000, 3602)] {
        let mut bench = Bench::dealt(&[HASSAN], &["9H", "2H 3H"], &[(Setting::Timer, &timer.to_string())]);
        bench.now = bench.next_due().unwrap().at;
        bench.step(Input::Excuse(Duration::from_secs(lost))).unwrap();
        assert_eq!(seconds_to_next(&mut bench), left, "{lost} s lost of {timer}");
    }
}

//! Turn timers, the computers' delays, and time that is given back.

use std::time::Duration;

use super::harness::*;
use crate::{
    game::{MatchEvent, Time},
    table::*,
};

fn seconds_to_next(harness: &mut Harness) -> u64 {
    let due = harness.next_due().unwrap();
    harness.now.until(due.at).as_secs()
}

#[test]
fn a_turn_times_out_two_seconds_after_its_deadline_and_a_late_tap_is_told_why() {
    let mut harness = Harness::dealt(&[HASSAN], &["9H", "2H 3H"], &[(Setting::Timer, "30")]);
    let timer = Some(std::time::Duration::from_secs(30));
    let awaited = AwaitedTurn { person: AISHA, slow_at: Time(10_000), timer, deadline: Some(Time(30_000)) };
    assert_eq!(harness.view(HASSAN).awaited(), Some(awaited));
    harness.wait(31);
    assert_eq!(harness.count_events(|event| matches!(event, MatchEvent::TimedOut(..))), 0);
    harness.wait(1);
    let card = "9H".parse().unwrap();
    assert_eq!(harness.act(AISHA, Action::Play { turn: 1, card }), Err(Refusal::TooLate(card)));
}

#[test]
fn no_other_press_restarts_a_turns_timer() {
    let mut harness = Harness::dealt(&[HASSAN], &["9H", "2H", "3H"], &[]);
    harness.wait(50);
    for (who, action) in [(AISHA, Action::Look), (HASSAN, STOP), (ZOYA, Action::Join)] {
        harness.act(who, action).unwrap();
    }
    assert_eq!(seconds_to_next(&mut harness), 12);
}

#[test]
fn time_in_which_nobody_could_play_is_given_back() {
    let mut harness = Harness::dealt(&[HASSAN], &["9H", "2H"], &[]);
    harness.table.postpone(Duration::from_secs(100));
    assert_eq!(seconds_to_next(&mut harness), 162);
}

#[test]
fn computers_wait_longer_after_a_pick_up_and_longest_between_rounds() {
    let mut harness = Harness::dealt(&[], &["2H 3H", "KH", "5C"], &[]);
    harness.play(AISHA, "2H").unwrap();
    assert_eq!(seconds_to_next(&mut harness), 1);
    harness.wait(2);
    assert_eq!(seconds_to_next(&mut harness), 3);

    let mut harness = Harness::dealt(&[HASSAN], &["2H", "9H 3S"], &[]);
    harness.play(AISHA, "2H").unwrap();
    harness.play(HASSAN, "9H").unwrap();
    assert_eq!(harness.next_due(), Some(Due { at: Time(6000), step: AutomaticStep::NextDeal }));
}

#[test]
fn lost_time_is_given_back_with_at_least_a_fair_turn_and_at_most_the_whole_wait() {
    let seconds_left = |timer: u64, lost: u64| {
        let mut harness = Harness::dealt(&[HASSAN], &["9H", "2H 3H"], &[(Setting::Timer, &timer.to_string())]);
        harness.now = harness.next_due().unwrap().at;
        harness.step(Input::RestoreLostTime(Duration::from_secs(lost))).unwrap();
        seconds_to_next(&mut harness)
    };

    assert_eq!(seconds_left(15, 1), 17);
    assert_eq!(seconds_left(15, 600), 17);
    assert_eq!(seconds_left(3600, 5), 62);
    assert_eq!(seconds_left(3600, 600), 600);
    assert_eq!(seconds_left(3600, 9000), 3602);
}

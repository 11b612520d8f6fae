//! A table's pace, skipping the computers' waits, and when the next round is dealt.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use super::harness::*;
use crate::{ai, game::Time, table::*};

/// Aisha leads, and Hassan or a computer is left holding a card after one trick.
const ONE_TRICK: [&str; 2] = ["AS", "2S 3S"];

fn seconds_until_due(harness: &mut Harness) -> f64 {
    let due = harness.next_due().unwrap();
    harness.now.until(due.at).as_secs_f64()
}

fn next_round(harness: &Harness) -> Action {
    Action::NextRound { turn: harness.table.turn() }
}

/// How long a person who plays at once waits in one round against three computers.
fn waiting_in_a_round(pace: &str, seed: u64) -> Duration {
    let mut setup = setup(&[(Setting::Pace, pace), (Setting::Rounds, "1")]);
    setup.solo = true;
    let mut harness = Harness::open(setup, Chance::new(StdRng::seed_from_u64(seed)));

    while harness.table.is_open() {
        let view = harness.view(AISHA);
        if view.awaited().is_some() {
            let card = ai::sensible_card(view.own().unwrap());
            harness.act(AISHA, Action::Play { turn: harness.table.turn(), card }).unwrap();
        } else {
            let due = harness.next_due().unwrap();
            harness.now = harness.now.max(due.at);
            harness.step(Input::Due(due.step)).unwrap();
        }
    }
    Time(0).until(harness.now)
}

#[test]
fn at_the_fast_pace_a_solo_round_has_at_most_twenty_seconds_of_waiting() {
    let longest = (0..200).map(|seed| waiting_in_a_round("fast", seed)).max().unwrap();
    assert!(longest <= Duration::from_secs(20), "{longest:?}");

    let [slow, normal, fast] = ["slow", "normal", "fast"].map(|pace| waiting_in_a_round(pace, 1));
    assert!(slow > normal && normal > fast * 3, "{slow:?}, {normal:?}, {fast:?}");
}

#[test]
#[ignore = "prints the figures of docs/benchmarks.md"]
fn measure_the_waiting_in_a_solo_round() {
    for pace in ["slow", "normal", "fast"] {
        let mut waits = Vec::from_iter((0..2000).map(|seed| waiting_in_a_round(pace, seed)));
        waits.sort();
        let over = waits.iter().filter(|wait| wait.as_secs_f64() > 20.0).count();
        println!(
            "{pace}: median {:?}, 99% {:?}, longest {:?}, {over} over 20 s",
            waits[1000], waits[1980], waits[1999]
        );
    }
}

#[test]
fn only_a_lone_player_or_a_moderator_changes_the_pace_of_a_match() {
    let mut pair = Harness::dealt(&[HASSAN], &["2H 3H", "9H 4H", "5H 6H"], &[]);
    assert_eq!(pair.act(AISHA, Action::SetPace(Pace::Slow)), Err(Refusal::OnlyInSolo));
    pair.act(MODERATOR, Action::SetPace(Pace::Slow)).unwrap();
    assert_eq!(pair.view(AISHA).setup.pace, Pace::Slow);

    let mut alone = Harness::dealt(&[], &["2H 3H", "9H 4H"], &[]);
    alone.play(AISHA, "2H").unwrap();
    assert_eq!(seconds_until_due(&mut alone), 1.0);
    alone.act(AISHA, Action::SetPace(Pace::Slow)).unwrap();
    assert_eq!(seconds_until_due(&mut alone), 1.8);
}

#[test]
fn a_skip_lasts_until_the_players_next_turn_and_no_longer() {
    let mut harness = Harness::solo(&["2H 3C 4C", "9H 5C 6C", "5H 7C 8C"]);
    assert_eq!(harness.act(AISHA, Action::Skip { turn: 1 }), Err(Refusal::Outdated));
    harness.play(AISHA, "2H").unwrap();
    harness.act(AISHA, Action::Skip { turn: 2 }).unwrap();

    harness.wait(0);
    assert_eq!(harness.view(AISHA).awaited().unwrap().person, AISHA);
    harness.play(AISHA, "3C").unwrap();
    assert_eq!(harness.act(AISHA, Action::Skip { turn: 2 }), Err(Refusal::Outdated));
    assert!(seconds_until_due(&mut harness) >= 1.0);

    let mut pair = Harness::dealt(&[HASSAN], &["2H 3H", "9H 4H", "5H 6H"], &[]);
    assert_eq!(pair.act(HASSAN, Action::Skip { turn: 1 }), Err(Refusal::OnlyInSolo));
}

#[test]
fn a_player_who_never_asks_to_hold_results_gets_the_next_round_by_itself() {
    let mut harness = Harness::solo(&ONE_TRICK);
    harness.play(AISHA, "AS").unwrap();
    harness.wait(7);
    assert_eq!(harness.game().round_number, 2);
}

#[test]
fn a_solo_result_stays_until_next_round_even_for_hours() {
    let mut harness = Harness::solo(&ONE_TRICK);
    harness.act(AISHA, Action::HoldResults).unwrap();
    harness.play(AISHA, "AS").unwrap();
    harness.wait(3 * 60 * 60);
    assert_eq!(harness.game().round_number, 1);

    let press = next_round(&harness);
    harness.act(AISHA, press.clone()).unwrap();
    harness.wait(0);
    assert_eq!(harness.game().round_number, 2);
    assert_eq!(harness.act(AISHA, press), Err(Refusal::Outdated));
}

#[test]
fn among_friends_a_result_stays_until_all_have_pressed_or_the_countdown_ends() {
    let between_rounds = |holding: &[_]| {
        let mut harness = Harness::dealt(&[HASSAN], &ONE_TRICK, &[]);
        for &person in holding {
            harness.act(person, Action::HoldResults).unwrap();
        }
        harness.play(AISHA, "AS").unwrap();
        harness.play(HASSAN, "2S").unwrap();
        harness.act(AISHA, next_round(&harness)).unwrap();
        harness
    };

    let mut both_in_browsers = between_rounds(&[AISHA, HASSAN]);
    assert_eq!(seconds_until_due(&mut both_in_browsers), 20.0);
    both_in_browsers.act(HASSAN, next_round(&both_in_browsers)).unwrap();
    assert_eq!(seconds_until_due(&mut both_in_browsers), 0.0);

    // Hassan has no button, so he gets the usual time to read.
    assert_eq!(seconds_until_due(&mut between_rounds(&[AISHA])), 6.0);
}

#[test]
fn asking_to_hold_results_brings_nobody_back() {
    let mut harness = Harness::solo(&ONE_TRICK);
    harness.wait(11 * 60);
    assert_eq!(harness.act(AISHA, Action::HoldResults), Err(Refusal::Outdated));
    assert!(harness.game().is_everyone_away);
}

//! Taking a move back, and the seat that has hints and no timer.

use std::time::Duration;

use super::harness::*;
use crate::{
    game::{Decisions, Match},
    ranking::{Rating, new_ratings},
    rules::{Move, Seat},
    table::*,
};

fn undo(harness: &mut Harness) -> Result<(), Refusal> {
    harness.act(AISHA, Action::Undo { turn: harness.table.turn() })
}

fn gains_rating(harness: &Harness, round: usize) -> bool {
    let ratings = new_ratings(&harness.rounds[round].finishers, |_| Rating::NEW);
    ratings.iter().any(|new| new.person == AISHA && new.rating.points > Rating::NEW.points)
}

#[test]
fn an_undo_restores_the_position_before_the_players_last_card_and_survives_a_reload() {
    let mut harness = Harness::solo(&["AH 2C 9D", "3C 4C 5D"]);
    let before = harness.view(AISHA).own().cloned();
    assert_eq!(undo(&mut harness), Err(Refusal::NothingToUndo));

    harness.play(AISHA, "AH").unwrap();
    harness.wait(5);
    assert_eq!(harness.view(AISHA).own().unwrap().hand.len(), 4, "she was cut");

    let stale = Action::Undo { turn: harness.table.turn() };
    undo(&mut harness).unwrap();
    assert!(harness.view(AISHA).own().cloned() == before);

    harness.play(AISHA, "2C").unwrap();
    assert_eq!(harness.act(AISHA, stale), Err(Refusal::Outdated));

    let replayed = Match::replay(harness.game().rules, 2, &harness.log).unwrap();
    assert!(replayed.round().unwrap().seat_view(Seat(0)) == *harness.view(AISHA).own().unwrap());
}

#[test]
fn a_round_with_an_undo_earns_no_rating_and_its_review_has_only_the_cards_that_stood() {
    let hands = ["AS KS", "2S 3S 4S"];
    let win = |harness: &mut Harness| {
        for card in ["AS", "KS"] {
            harness.play(AISHA, card).unwrap();
            harness.wait(1);
        }
    };

    let mut plain = Harness::solo(&hands);
    win(&mut plain);
    assert!(gains_rating(&plain, 0));

    let mut undone = Harness::solo(&hands);
    undone.play(AISHA, "KS").unwrap();
    undo(&mut undone).unwrap();
    win(&mut undone);
    assert!(!gains_rating(&undone, 0));
    assert_eq!(undo(&mut undone), Err(Refusal::NothingToUndo), "a result is final");

    let decisions = Decisions::in_round(undone.game().rules, &undone.log, 1, Seat(0)).unwrap();
    let played = Vec::from_iter(decisions.choices.iter().map(|choice| choice.played));
    assert_eq!(played, ["AS", "KS"].map(|card| Move::Play(card.parse().unwrap())));
}

#[test]
fn a_round_allows_fifty_undos_and_a_shared_table_none() {
    let mut harness = Harness::solo(&["AS KS", "2S 3S 4S"]);
    for _ in 0..50 {
        harness.play(AISHA, "AS").unwrap();
        undo(&mut harness).unwrap();
    }
    harness.play(AISHA, "AS").unwrap();
    assert_eq!(undo(&mut harness), Err(Refusal::NothingToUndo));

    let mut shared = Harness::dealt(&[], &["AS KS", "2S 3S 4S"], &[]);
    shared.play(AISHA, "AS").unwrap();
    assert_eq!(undo(&mut shared), Err(Refusal::OnlyInSolo));
}

#[test]
fn only_the_host_gives_help_and_whoever_has_it_can_decline() {
    let mut harness = Harness::lobby(&[HASSAN, ZOYA], &[]);
    let helped = |harness: &Harness| harness.view(ZOYA).phase.lobby().unwrap().helped;

    assert!(matches!(harness.act(HASSAN, Action::Help(Some(HASSAN))), Err(Refusal::NotHost(_))));
    harness.act(AISHA, Action::Help(Some(HASSAN))).unwrap();
    assert!(matches!(harness.act(ZOYA, Action::Help(None)), Err(Refusal::NotHost(_))));
    assert_eq!(helped(&harness), Some(HASSAN));

    harness.act(HASSAN, Action::Help(None)).unwrap();
    assert_eq!(helped(&harness), None);
    assert_eq!(harness.view(AISHA).role, Role::Host);

    harness.act(AISHA, Action::Help(Some(ZOYA))).unwrap();
    harness.act(ZOYA, LEAVE).unwrap();
    assert_eq!(helped(&harness), None);
}

#[test]
fn a_helped_seat_has_hints_and_no_timer_and_gains_no_rating_in_any_round() {
    let mut harness = Harness::lobby(&[HASSAN], &[(Setting::Seats, "2")]);
    harness.act(AISHA, Action::Help(Some(AISHA))).unwrap();
    harness.deal(&["AS", "2S 3S"]);

    assert_eq!(harness.game().helped, Some(Seat(0)));
    assert_eq!(harness.game().awaited.unwrap().deadline, None);
    assert!(harness.view(AISHA).allows(&Action::Hint { turn: 1 }));

    harness.wait(5 * 60);
    harness.play(AISHA, "AS").unwrap();
    assert_eq!(harness.game().awaited.unwrap().timer, Some(Duration::from_secs(60)));
    assert_eq!(harness.act(HASSAN, Action::Hint { turn: 2 }), Err(Refusal::HintsOff));

    harness.play(HASSAN, "2S").unwrap();
    assert!(!gains_rating(&harness, 0));
    harness.wait(6);
    let next_round = Match::replay(harness.game().rules, 2, &harness.log).unwrap().public_state().round;
    assert!(next_round.number == 2 && next_round.hinted.contains(Seat(0)));
}

#[test]
fn a_communitys_limit_on_timers_holds_for_a_helped_seat_too() {
    let mut limited = setup(&[(Setting::Seats, "2")]);
    limited.set_longest_timer("5m").unwrap();
    let mut harness = Harness::open(limited, stacked(&["AS", "2S 3S"]));
    harness.act(AISHA, Action::Help(Some(AISHA))).unwrap();
    harness.act(AISHA, Action::Deal).unwrap();
    assert_eq!(harness.game().awaited.unwrap().timer, Some(Duration::from_mins(5)));
}

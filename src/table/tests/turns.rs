//! Playing cards, forced cards, latecomers and hints.

use super::harness::*;
use crate::{
    cards::Suit,
    people::Switch,
    ranking::Holder,
    rules::{IllegalMove, Seat},
    table::*,
};

#[test]
fn only_a_legal_card_on_my_turn_and_for_this_moment_is_played() {
    let mut harness = Harness::dealt(&[HASSAN], &["9H 2C", "KH 3S 4C"], &[]);
    assert_eq!(harness.play(HASSAN, "KH"), Err(Refusal::NotYourTurn));
    assert_eq!(harness.play(ZOYA, "9H"), Err(Refusal::NotSeated(HowToJoin::NextMatch)));
    harness.play(AISHA, "9H").unwrap();
    assert_eq!(harness.view(HASSAN).playable(), ["KH".parse().unwrap()].into_iter().collect());
    let must_follow = IllegalMove::MustFollow { seat: Seat(1), suit: Suit::Hearts };
    assert_eq!(harness.play(HASSAN, "3S"), Err(Refusal::Illegal(must_follow)));

    let turn = harness.table.turn();
    harness.play(HASSAN, "KH").unwrap();
    assert_eq!(harness.act(HASSAN, Action::Play { turn, card: "4C".parse().unwrap() }), Err(Refusal::Outdated));
}

#[test]
fn a_finished_round_is_reported_once_with_who_sat_where() {
    let mut harness = Harness::dealt(&[HASSAN], &["2H", "9H 3S", "5H"], &[(Setting::Rounds, "1")]);
    harness.play(AISHA, "2H").unwrap();
    harness.play(HASSAN, "9H").unwrap();
    harness.wait(1);
    let [round] = &harness.rounds[..] else { panic!("{:?}", harness.rounds) };
    let holders = Vec::from_iter(round.finishers.iter().map(|finisher| finisher.holder.clone()));
    let lost = Vec::from_iter(round.finishers.iter().map(|finisher| finisher.lost));
    let won_match = Vec::from_iter(round.finishers.iter().map(|finisher| finisher.won_match));

    let computer = Holder::Computer(Default::default());
    assert_eq!(holders, [Holder::Person(person(AISHA)), computer, Holder::Person(person(HASSAN))]);
    assert_eq!(lost, [false, false, true]);
    assert_eq!(won_match, [true, false, false]);
    assert_eq!(harness.close_reason(), Some(CloseReason::Finished));
}

#[test]
fn a_forced_card_is_played_only_for_those_who_prefer_it_and_only_they_are_told() {
    let mut harness = Harness::dealt(&[HASSAN], &["9H 2C", "KH 3S"], &[]);
    harness.play(AISHA, "9H").unwrap();
    assert_eq!(harness.next_due().unwrap().step, AutomaticStep::TimeOut);
    harness.preferences.play_forced = Switch::On;
    let king = "KH".parse().unwrap();
    assert_eq!(harness.next_due().unwrap().step, AutomaticStep::ForcedCard(king));
    assert_eq!([HASSAN, AISHA, ZOYA].map(|viewer| harness.view(viewer).forced_card()), [Some(king), None, None]);
}

#[test]
fn a_latecomer_gets_a_computers_seat_at_the_next_deal_and_earlier_events_keep_their_names() {
    let mut harness = Harness::dealt(&[], &["2H", "9H 3S"], &[]);
    harness.act(ZOYA, Action::Join).unwrap();
    assert_eq!(harness.view(ZOYA).role, Role::Waiting);
    assert_eq!(harness.act(HASSAN, Action::Join), Err(Refusal::NoSpareSeat));
    harness.play(AISHA, "2H").unwrap();
    harness.wait(7);
    assert_eq!(harness.view(ZOYA).own().map(|own| own.seat), Some(Seat(1)));
    let game = harness.game();
    assert_eq!(game.players_at(0).nth(1), Some(&Player::Computer(1)));
    assert_eq!(game.players().nth(1), Some(&Player::Person(person(ZOYA))));
}

#[test]
fn hints_are_for_a_lone_person_unless_the_house_rules_say_otherwise() {
    let hint = Action::Hint { turn: 1 };
    assert_eq!(Harness::dealt(&[], &["2H", "9H"], &[]).act(AISHA, hint.clone()), Ok(()));
    assert_eq!(Harness::dealt(&[HASSAN], &["2H", "9H"], &[]).act(AISHA, hint.clone()), Err(Refusal::HintsOff));
    assert_eq!(Harness::dealt(&[HASSAN], &["2H", "9H"], &[(Setting::Hints, "on")]).act(AISHA, hint), Ok(()));
}

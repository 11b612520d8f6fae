use super::bench::*;
use crate::{
    cards::Suit,
    people::Switch,
    ranking::Holder,
    rules::{IllegalMove, Seat},
    table::*,
};

#[test]
fn only_a_legal_card_on_my_turn_and_for_this_moment_is_played() {
    let mut bench = Bench::dealt(&[HASSAN], &["9H 2C", "KH 3S 4C"], &[]);
    assert_eq!(bench.play(HASSAN, "KH"), Err(Refusal::NotYourTurn));
    assert_eq!(bench.play(ZOYA, "9H"), Err(Refusal::NotSeated(WayIn::NextMatch)));
    bench.play(AISHA, "9H").unwrap();
    assert_eq!(bench.view(HASSAN).playable(), ["KH".parse().unwrap()].into_iter().collect());
    let must_follow = IllegalMove::MustFollow { seat: Seat(1), suit: Suit::Hearts };
    assert_eq!(bench.play(HASSAN, "3S"), Err(Refusal::Illegal(must_follow)));

    let turn = bench.table.turn();
    bench.play(HASSAN, "KH").unwrap();
    assert_eq!(bench.act(HASSAN, Action::Play { turn, card: "4C".parse().unwrap() }), Err(Refusal::Outdated));
}

#[test]
fn a_finished_round_is_reported_once_with_who_sat_where() {
    let mut bench = Bench::dealt(&[HASSAN], &["2H", "9H 3S", "5H"], &[(Setting::Rounds, "1")]);
    bench.play(AISHA, "2H").unwrap();
    bench.play(HASSAN, "9H").unwrap();
    bench.wait(1);
    let [round] = &bench.rounds[..] else { panic!("{:?}", bench.rounds) };
    let finishers: Vec<_> = round.finishers.iter().map(|it| (it.holder.clone(), it.lost, it.won_match)).collect();
    let [aisha, hassan] = [AISHA, HASSAN].map(|id| Holder::Person(person(id)));
    assert_eq!(
        finishers,
        [(aisha, false, true), (Holder::Computer(Default::default()), false, false), (hassan, true, false)]
    );
    assert_eq!(bench.close_reason(), Some(CloseReason::Finished));
}

#[test]
fn a_forced_card_is_played_only_for_those_who_prefer_it_and_only_they_are_told() {
    let mut bench = Bench::dealt(&[HASSAN], &["9H 2C", "KH 3S"], &[]);
    bench.play(AISHA, "9H").unwrap();
    assert_eq!(bench.next_due().unwrap().step, Automatic::TimeOut);
    bench.preferences.play_forced = Switch::On;
    let king = "KH".parse().unwrap();
    assert_eq!(bench.next_due().unwrap().step, Automatic::ForcedCard(king));
    assert_eq!([HASSAN, AISHA, ZOYA].map(|it| bench.view(it).forced_card()), [Some(king), None, None]);
}

#[test]
fn a_latecomer_gets_a_computers_seat_at_the_next_deal_and_earlier_events_keep_their_names() {
    let mut bench = Bench::dealt(&[], &["2H", "9H 3S"], &[]);
    bench.act(ZOYA, Action::Join).unwrap();
    assert_eq!((bench.view(ZOYA).role, bench.act(HASSAN, Action::Join)), (Role::Waiting, Err(Refusal::NoSpareSeat)));
    bench.play(AISHA, "2H").unwrap();
    bench.wait(7);
    assert_eq!(bench.view(ZOYA).own().map(|own| own.seat), Some(Seat(1)));
    let game = bench.game();
    assert_eq!(game.players_at(0).nth(1), Some(&Player::Computer(1)));
    assert_eq!(game.players().nth(1), Some(&Player::Person(person(ZOYA))));
}

#[test]
fn hints_are_for_a_lone_person_unless_the_house_rules_say_otherwise() {
    let hint = Action::Hint { turn: 1 };
    assert_eq!(Bench::dealt(&[], &["2H", "9H"], &[]).act(AISHA, hint.clone()), Ok(()));
    assert_eq!(Bench::dealt(&[HASSAN], &["2H", "9H"], &[]).act(AISHA, hint.clone()), Err(Refusal::HintsOff));
    assert_eq!(Bench::dealt(&[HASSAN], &["2H", "9H"], &[(Setting::Hints, "on")]).act(AISHA, hint), Ok(()));
}

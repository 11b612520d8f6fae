//! The reasons that reviews give.

use std::collections::BTreeMap;

use rand::{RngExt, seq::IndexedRandom};

use super::fixtures::{round, seeded_rng};
use crate::{
    ai::{
        Cause, Effect, Effort, KnownVoid, Level, Mistake, Reason, choose, explain, explain::Contrast, random_card,
        review, typical_line,
    },
    cards::Suit,
    game::{self, Decision},
    rules::{Move, Phase, Position, Preset, Round, Seat, SeatView},
};

fn cause_in(fields: &str, worse: &str, better: &str) -> Cause {
    let round = round(fields);
    let view = round.seat_view(round.position().board.turn);
    match explain(&view, worse.parse().unwrap(), better.parse().unwrap(), Effort::playouts(150)) {
        Some(Reason::Cause(cause)) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_lead_that_nobody_can_follow_comes_back() {
    let cause = cause_in(r#""hands": [["AC", "4H"], ["9H", "2H"], ["KH", "3H"]], "leader": 0"#, "AC", "4H");
    assert_eq!((cause.effect, cause.is_certain), (Effect::ComesBack, true));
    assert_eq!(cause.void, Some(KnownVoid::Everyone(Suit::Clubs)));
}

#[test]
fn a_player_who_has_shown_a_void_is_named() {
    let fields = r#""hands": [["5H", "7C"], ["3H", "4H", "KH", "9C"], ["2C", "3D"]], "leader": 0,
                    "moves": ["5H", "3H", "2C", "5H"]"#;
    let cause = cause_in(fields, "KH", "4H");
    assert_eq!((cause.effect, cause.often, cause.seldom), (Effect::ComesBack, 10, 0));
    assert!(matches!(cause.void, Some(KnownVoid::Player(Seat(2), _))));
}

#[test]
fn winning_a_trick_is_blamed_when_the_next_lead_is_cut() {
    let cause = cause_in(r#""hands": [["2H", "9H"], ["5H", "3D"]], "leader": 0"#, "9H", "2H");
    assert_eq!((cause.effect, cause.is_certain), (Effect::LeadIsCut, true));
}

#[test]
fn two_cards_that_fare_alike_have_no_reason() {
    let round = round(r#""hands": [["AC", "KC"], ["9H", "8H"], ["KH", "2D"]], "leader": 0"#);
    let [ace, king] = ["AC", "KC"].map(|card| card.parse().unwrap());
    assert_eq!(explain(&round.seat_view(Seat(0)), ace, king, Effort::playouts(150)), None);
}

#[test]
fn a_typical_line_is_legal_and_ends_when_the_seat_is_out() {
    let mut round = round(r#""hands": [["2H", "9H"], ["5H", "3D"]], "leader": 0"#);
    for step in typical_line(&round, "2H".parse().unwrap()) {
        round.play(step).unwrap();
    }
    assert_eq!(round.position().board.loser(), Some(Seat(1)));
}

/// A mistake, with what its player saw and with every hand.
struct Reviewed {
    mistake: Mistake,
    view: SeatView,
    position: Position,
}

/// The review of a round, in any preset at three to six seats, in which seat 0 plays as a beginner among Hard players.
fn reviewed_round(seed: u64, effort: Effort) -> Vec<Reviewed> {
    let rng = &mut seeded_rng(seed);
    let seats = rng.random_range(3..=6);
    let rules = Preset::ALL.choose(rng).unwrap().ruleset(seats);
    let mut round = Round::new(rules, game::deal(&rules, seats, None, rng)).unwrap();

    let mut decisions = Vec::new();
    let mut positions = Vec::new();
    while round.position().board.still_in.contains(Seat(0)) {
        let view = round.seat_view(round.position().board.turn);
        let is_beginner = view.seat == Seat(0);
        let step = match view.public.board.phase {
            Phase::Draw(pool) => game::draw(pool, rng),
            _ if is_beginner && rng.random_ratio(1, 4) => Move::Play(random_card(view.playable(), rng)),
            _ => choose(if is_beginner { Level::Normal } else { Level::Hard }, &view, effort, rng),
        };

        if is_beginner {
            positions.push(*round.position());
            decisions.push(Decision { view, played: step });
        }
        round.play(step).unwrap();
    }

    let locate = |mistake: Mistake| {
        let is_it = |decision: &Decision| {
            decision.view.public.board.tricks_played + 1 == mistake.trick && decision.played == mistake.played
        };
        let index = decisions.iter().position(is_it).unwrap();
        Reviewed { mistake, view: decisions[index].view.clone(), position: positions[index] }
    };
    review(&decisions, effort).into_iter().map(locate).collect()
}

/// Checks the reasons of at least `count` mistakes, and returns how many there were of each kind.
fn check_reasons(count: usize, effort: Effort) -> BTreeMap<String, usize> {
    let mut kinds = BTreeMap::new();
    for (seed, reviewed) in (0..).zip((0..).flat_map(|seed| reviewed_round(seed, effort)).take(count)) {
        let Reviewed { mistake, view, position } = reviewed;
        let kind = match mistake.reason {
            Some(Reason::Cause(cause)) => {
                let unseen_deals = Contrast::of(&view, cause.worse, mistake.better, effort, &mut seeded_rng(seed));
                let [often, seldom] = unseen_deals.frequencies(cause.effect);
                assert!(cause.often > cause.seldom && often > seldom, "{mistake:?} has {often} against {seldom}");

                let lacks = |seat, suit| position.hand(seat).of_suit(suit).is_empty();
                match cause.void {
                    Some(KnownVoid::Player(seat, suit)) => assert!(lacks(seat, suit)),
                    Some(KnownVoid::Everyone(suit)) => {
                        assert!((1..position.board.seats).all(|seat| lacks(Seat(seat), suit)))
                    }
                    None => {}
                }
                format!("{:?}", cause.effect)
            }
            Some(reason) => {
                assert!(reason == Reason::ForcedWin && mistake.better_loss == 0.0, "{mistake:?}");
                format!("{reason:?}")
            }
            None => "None".to_owned(),
        };
        *kinds.entry(kind.split('(').next().unwrap().to_owned()).or_default() += 1;
    }
    kinds
}

#[test]
fn a_reason_is_truer_of_one_card_than_of_the_other_on_fresh_deals_too() {
    let kinds = check_reasons(3, Effort::playouts(240));
    assert!(kinds.keys().any(|kind| kind != "None"), "{kinds:?}");
}

#[test]
#[ignore = "takes minutes: cargo test --release --lib a_thousand_mistakes -- --ignored --nocapture"]
fn a_thousand_mistakes_have_such_reasons() {
    let kinds = check_reasons(1000, Effort::STEADY);
    println!("{kinds:#?}");
    assert!(kinds["None"] < 150);
}

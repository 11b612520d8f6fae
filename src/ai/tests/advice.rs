//! Hints and reviews.

use proptest::prelude::*;

use super::fixtures::{any_table, round, seeded, seeded_rng};
use crate::{
    ai::{
        Effort, Reason, hint, hint::explain, memory::Memory, observation::Observation, random_card, review,
        sampler::Sampler,
    },
    cards::{Card, Hand},
    game::{self, Decision},
    rules::{Event, Move, Position, Preset, Round, Seat, SeatView},
};

/// Checks a reason's documented claim against all the hands.
fn is_true(reason: Reason, card: Card, position: &Position) -> bool {
    let board = &position.board;
    let hand = position.hand(board.turn);
    let led = board.trick.led_suit();
    let behind: Vec<Seat> = board.still_to_play().skip(1).collect();
    let holds = |seat: Seat, suit| !position.hand(seat).of_suit(suit).is_empty();
    let others = board.held().minus(hand).of_suit(card.suit());
    let ducks = |under| board.trick.best().is_some_and(|(_, best)| best == under) && !board.would_be_best(card);

    let mut after = *position;
    let result = match after.apply(Move::Play(card)) {
        Some(Event::Trick(result)) => Some((result.picked_up, result.winner)),
        _ => None,
    };

    match reason {
        Reason::OnlyCard | Reason::ForcedWin => false,
        Reason::Cuts { victim } => result == Some((true, victim)),
        Reason::SafeTrick => board.is_safe_trick(),
        Reason::LastToPlay => behind.is_empty() && matches!(result, Some((false, _))),
        Reason::Ducks { under } => ducks(under),
        Reason::DucksBeforeVoid { under, seat, suit } => {
            ducks(under) && led == Some(suit) && behind.contains(&seat) && !holds(seat, suit)
        }
        Reason::MustBeBeaten { seat } => {
            let theirs = position.hand(seat).of_suit(card.suit());
            let follow = behind.iter().take_while(|&&seat| holds(seat, card.suit())).any(|&other| other == seat);
            follow && led.is_none_or(|led| led == card.suit()) && theirs.iter().all(|theirs| theirs > card)
        }
        Reason::AllCanFollow { suit } => {
            suit == led.unwrap_or(card.suit()) && behind.iter().all(|&seat| holds(seat, suit))
        }
        Reason::AvoidsVoid { seat, suit } => {
            led.is_none()
                && suit != card.suit()
                && holds(board.turn, suit)
                && behind.contains(&seat)
                && !holds(seat, suit)
        }
        Reason::LowestLeft => !others.is_empty() && others.iter().all(|other| other > card),
        Reason::LastOfSuit { suit } => hand.of_suit(suit) == Hand::from_iter([card]) && hand.len() > 1,
        Reason::ShedsHigh { suit } => {
            let lower = others.iter().filter(|&other| other < card).count();
            hand.of_suit(suit).iter().last() == Some(card) && 2 * lower > others.len()
        }
        Reason::CannotDuck => {
            led == Some(card.suit())
                && hand.of_suit(card.suit()).iter().all(|own| own <= card && board.would_be_best(own))
        }
        Reason::LowestOwn { suit } => {
            hand.of_suit(suit).iter().next() == Some(card) && others.iter().any(|other| other > card)
        }
        Reason::KeepsLow { low } => hand.of_suit(card.suit()).iter().next() == Some(low) && low < card,
        Reason::Trumps => {
            board.trump_with(card) == Some(card.suit())
                && led.is_some_and(|led| !holds(board.turn, led))
                && board.would_be_best(card)
        }
        Reason::BestInSearch => true,
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_reason_is_true_however_the_unseen_cards_lie(table in any_table()) {
        let rng = &mut seeded_rng(table.seed);
        for round in table.sample_turns(8) {
            let view = round.seat_view(round.position().board.turn);
            let memory = Memory::of(&view.public);
            let sampled = Sampler::uniform(&view, &memory, rng).deal(rng).position;
            for card in view.playable().iter() {
                let reason = explain(&Observation::new(&view, &memory), card);
                prop_assert!(is_true(reason, card, round.position()), "{:?}", reason);
                prop_assert!(is_true(reason, card, &sampled), "{:?}", reason);
            }
        }
    }
}

/// Seat 0 wins by leading the 2♥, which seat 1 must beat, and loses by leading the ace into a void.
const ENDING: &str = r#""hands": [["2H", "AC"], ["5H", "9D"]], "leader": 0"#;

fn decision(round: &Round, step: &str) -> Decision {
    Decision { view: round.seat_view(round.position().board.turn), played: step.parse().unwrap() }
}

#[test]
fn a_hint_says_when_a_win_is_forced_and_when_there_is_no_choice() {
    let mut round = round(ENDING);
    for (card, reason) in [("2H", Reason::ForcedWin), ("5H", Reason::OnlyCard)] {
        let Decision { view, played: step } = decision(&round, card);
        let hint = hint(&view, Effort::playouts(10));
        assert_eq!((Move::Play(hint.card), hint.reason), (step, reason));
        round.play(step).unwrap();
    }
}

#[test]
fn a_review_names_a_blunder_and_passes_over_good_moves() {
    let round = round(r#""hands": [["2H", "AC"], ["5H"]], "leader": 0"#);
    let other = self::round(ENDING);
    let decisions = [decision(&round, "AC"), decision(&other, "2H")];
    let review = |decisions| review(decisions, Effort::playouts(40));
    assert_eq!(review(&decisions), [], "nothing could have saved the first, and the second is best");
    let blunder = [decision(&self::round(r#""hands": [["2H", "9H"], ["5H", "3D"]], "leader": 0"#), "9H")];
    let [mistake] = review(&blunder)[..] else { panic!("one mistake was made") };
    assert_eq!((mistake.trick, mistake.played, mistake.better), (1, blunder[0].played, "2H".parse().unwrap()));
    assert_eq!((mistake.played_loss, mistake.better_loss), (1.0, 0.0));
    assert_eq!(mistake.reason, Some(Reason::ForcedWin));
}

#[test]
fn a_review_keeps_the_three_costliest_in_order() {
    // Whoever beats the 5♥ is cut by the last seat, which has already shown that it has no hearts.
    let round = round(
        r#""hands": [["5H", "7C"], ["3H", "4H", "KH", "9C"], ["2C", "3D"]], "leader": 0,
           "moves": ["5H", "3H", "2C", "5H"]"#,
    );
    let mistakes = review(&vec![decision(&round, "KH"); 5], Effort::playouts(200));
    assert_eq!(mistakes.len(), 3);
    assert!(mistakes.is_sorted_by(|a, b| a.played_loss - a.better_loss >= b.played_loss - b.better_loss));
    assert!(mistakes.iter().all(|mistake| mistake.trick == 2
        && mistake.better.to_string() == "4H"
        && mistake.open_trick.plays().len() == 1));
}

/// Seat 0's decisions in a round in which it plays by `policy` and the others at random.
fn decisions_of(seed: u64, policy: impl Fn(&SeatView) -> Card) -> Vec<Decision> {
    let rules = Preset::Bondi.ruleset(4);
    let rng = &mut seeded_rng(seed);
    let mut round = Round::new(rules, game::deal(&rules, 4, None, rng)).unwrap();
    let mut decisions = Vec::new();
    while round.position().board.still_in.contains(Seat(0)) {
        let view = round.seat_view(round.position().board.turn);
        let step = Move::Play(if view.seat == Seat(0) { policy(&view) } else { random_card(view.playable(), rng) });
        round.play(step).unwrap();
        if view.seat == Seat(0) {
            decisions.push(Decision { view, played: step });
        }
    }
    decisions
}

#[test]
fn a_review_never_blames_a_hint() {
    let effort = Effort::playouts(30);
    for seed in 0..3 {
        // A stopwatch that has always run out, as on a machine under load.
        let hurried = effort.timed(|| std::time::UNIX_EPOCH.elapsed().unwrap() * 1_000_000);
        assert_eq!(review(&decisions_of(seed, |view| hint(view, hurried).card), effort), []);
    }
}

#[test]
fn a_round_has_one_review_and_its_better_cards_are_the_hints() {
    let effort = Effort::playouts(100);
    let decisions = decisions_of(1, |view| view.playable().iter().next().unwrap());
    let mistakes = review(&decisions, effort);
    assert!(!mistakes.is_empty() && mistakes == review(&decisions, effort), "{mistakes:?}");
    for mistake in mistakes {
        let mut views = decisions.iter().map(|decision| &decision.view);
        let view = views.find(|view| view.public.board.tricks_played + 1 == mistake.trick).unwrap();
        assert_eq!(mistake.better, Move::Play(hint(view, effort).card));
    }
}

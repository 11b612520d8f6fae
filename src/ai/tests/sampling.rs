//! What the players know: never more than their seat has seen, and never anything false.

use std::collections::HashMap;

use proptest::prelude::*;

use super::fixtures::{any_table, round, seeded, seeded_rng};
use crate::{
    ai::{
        Effort, Level, card_inference::CardInference, choose, hint, memory::Memory, observation::Observation,
        sampler::Sampler,
    },
    cards::{Card, Hand, Ranks, Suit},
    rules::{Deal, Event, Move, Position, Round, Seat, SeatView},
};

fn view_of_mover(round: &Round) -> SeatView {
    round.seat_view(round.position().board.turn)
}

/// Works back from `now` to a deal, and has the engine play the round's moves from it. `None` if it refuses one.
fn replay_towards(round: &Round, now: &Position) -> Option<Round> {
    let mut deal = Deal { hands: vec![Hand::EMPTY; round.deal().hands.len()], ..round.deal().clone() };
    let mut received = deal.hands.clone();
    let mut position = Position::new(now.board.rules, round.deal()).unwrap();
    for &step in round.moves() {
        let seat = position.board.turn.index();
        match step {
            Move::Play(card) if received[seat].contains(card) => received[seat].remove(card),
            Move::Play(card) => deal.hands[seat].insert(card),
            _ => {}
        }
        if let Some(Event::Trick(result)) = position.apply(step)
            && result.picked_up
        {
            received[result.winner.index()] = received[result.winner.index()].plus(result.trick.cards());
        }
    }

    for (seat, hand) in deal.hands.iter_mut().enumerate() {
        *hand = hand.plus(now.hands[seat].minus(received[seat]));
    }

    let mut replayed = Round::new(now.board.rules, deal).ok()?;
    for &step in round.moves() {
        replayed.play(step).ok()?;
    }
    Some(replayed)
}

fn has_take(round: &Round) -> bool {
    round.moves().iter().any(|step| matches!(step, Move::Take(_)))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_sampled_deal_agrees_with_the_view(table in any_table()) {
        let rng = &mut seeded_rng(table.seed);
        for round in table.sample_turns(5) {
            let view = view_of_mover(&round);
            let memory = Memory::of(&view.public);
            let inference = CardInference::of(&view.public);
            let odds = |seat, card| inference.odds(seat, [0.25, 0.25, 0.25, 0.25, 0.0, 0.0], card);
            let mut sampler = Sampler::weighted(&view, &memory, odds, rng);
            for _ in 0..3 {
                let sample = sampler.deal(rng).position;
                prop_assert_eq!((sample.board, sample.hand(view.seat)), (view.public.board, view.hand));
                prop_assert_eq!(sample.hands.map(|hand| hand.len() as u8), view.public.counts);
                prop_assert_eq!(sample.hands.into_iter().fold(Hand::EMPTY, Hand::plus), sample.board.held());
                for seat in sample.board.still_in.iter() {
                    let hidden = sample.hand(seat).minus(memory.shown(seat));
                    prop_assert_eq!((hidden.len(), memory.hideable(seat, hidden)), (memory.hidden(seat), hidden));
                }
                // A take mixes two hands, so no single deal can be worked back from the sample.
                if !has_take(&round) {
                    let replayed = replay_towards(&round, &sample);
                    let agrees = |replayed: Round| *replayed.position() == sample && view_of_mover(&replayed) == view;
                    prop_assert!(replayed.is_some_and(agrees));
                }
            }
        }
    }

    #[test]
    fn what_a_seat_works_out_is_true(table in any_table()) {
        for round in table.sample_turns(20) {
            let view = view_of_mover(&round);
            let memory = Memory::of(&view.public);
            for opponent in Observation::new(&view, &memory).opponents() {
                let hand = round.position().hand(opponent.seat);
                prop_assert_eq!(opponent.count, hand.len());
                for card in Hand::decks(1).iter() {
                    let is_in = |ranks: Ranks| ranks.up_to(card.rank()) != ranks.below(card.rank());
                    let known = is_in(opponent.known(card.suit()));
                    let possible = is_in(opponent.possible(card.suit()));
                    let is_true = if hand.contains(card) { known || possible } else { !known };
                    prop_assert!(is_true, "seat {} and {}", opponent.seat, card);
                }
            }
        }
    }

    #[test]
    fn cards_that_a_seat_cannot_see_never_change_its_choice(table in any_table()) {
        for round in table.sample_turns(1).iter().filter(|round| !has_take(round)) {
            let view = view_of_mover(round);
            let rng = &mut seeded_rng(table.seed);
            let shuffled = Sampler::uniform(&view, &Memory::of(&view.public), rng).deal(rng).position;
            let views = [view, view_of_mover(&replay_towards(round, &shuffled).unwrap())];
            for level in [Level::Easy, Level::Normal, Level::Hard, Level::Ultra] {
                let choice = |view| choose(level, view, Effort::playouts(6), &mut seeded_rng(7));
                let [real, other] = views.each_ref().map(choice);
                prop_assert_eq!(real, other);
            }
            let [real, other] = views.each_ref().map(|view| hint(view, Effort::playouts(0)));
            prop_assert_eq!(real, other);
        }
    }
}

#[test]
fn a_pick_up_refills_a_void_with_known_cards_only() {
    let round = round(
        r#""hands": [["5H", "2C", "3H"], ["KC", "9D", "4D"], ["6H", "7H", "3C"]], "leader": 0,
           "moves": ["5H", "9D", "2C", "KC", "3C", "4D", "6H"]"#,
    );
    let memory = Memory::of(&round.public_view());
    assert_eq!(memory.shown(Seat(1)), ["4D", "6H"].iter().map(|code| code.parse().unwrap()).collect());
    assert!(!memory.may_hide(Seat(1), Suit::Hearts) && !memory.may_hide(Seat(2), Suit::Diamonds));
}

fn tally_of_hands(round: &Round, seat: Seat, odds: impl Fn(Seat, Card) -> f32) -> HashMap<Hand, u32> {
    let view = view_of_mover(round);
    let rng = &mut seeded_rng(1);
    let mut sampler = Sampler::weighted(&view, &Memory::of(&view.public), odds, rng);
    let mut tally = HashMap::new();
    for _ in 0..3000 {
        let hand = sampler.deal(rng).position.hand(seat);
        *tally.entry(hand).or_default() += 1;
    }
    tally
}

#[test]
fn deals_come_up_as_often_as_their_odds_say() {
    let round = round(r#""hands": [["2H"], ["3H"], ["4H", "5H"]], "leader": 0"#);
    let favourite: Card = "5H".parse().unwrap();
    let tally =
        tally_of_hands(&round, Seat(1), |seat, card| if (seat, card) == (Seat(1), favourite) { 4.0 } else { 1.0 });
    assert_eq!(tally.len(), 3);
    for (hand, count) in tally {
        assert!(count.abs_diff(if hand.contains(favourite) { 2000 } else { 500 }) < 120, "{hand:?} came {count} times");
    }
}

#[test]
fn the_first_leader_is_dealt_the_ace_of_spades() {
    let round = round(r#""hands": [["2H", "AS"], ["3H", "2C"], ["4H", "5H"]], "moves": ["2H"]"#);
    let hands: Vec<Hand> = tally_of_hands(&round, Seat(0), |_, _| 1.0).into_keys().collect();
    assert_eq!(hands, [Hand::from_iter([Card::ACE_OF_SPADES])]);
}

#[test]
fn a_cut_under_forced_trump_shows_that_the_player_has_no_trump() {
    let lacks_clubs_after_cutting = |trump: &str, moves: &str| {
        let hands = r#"[["KD","7S","2C"],["3C","8S","4C"],["6H","2S","3S"],["4D","5S","5C"]]"#;
        let record =
            format!(r#"{{"format":2,"rules":{{"trump":"{trump}"}},"hands":{hands},"leader":0,"moves":{moves}}}"#);
        let round = serde_json::from_str::<crate::game::Record>(&record).unwrap().replay().unwrap();
        Memory::of(&round.public_view()).is_void(Seat(2), Suit::Clubs)
    };
    assert!(lacks_clubs_after_cutting("forced", r#"["KD","3C","6H"]"#));
    assert!(!lacks_clubs_after_cutting("optional", r#"["KD","3C","7S","8S","2S","5S"]"#));
}

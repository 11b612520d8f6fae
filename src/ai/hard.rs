//! Hard: a player who remembers every card and void, and scores each card by a heuristic, without search.

use super::{
    observation::Observation,
    opponent_hand::{OpponentHand, TrickOdds},
};
use crate::cards::{Card, Hand, Suit};

// The costs are relative to shedding one top card, which is worth about 1.
const COST_OF_PICKING_UP: f32 = 3.0;
const COST_OF_A_BAD_LEAD: f32 = 2.0;
/// Charged for each time in a row that a lead of the same suit has been cut.
const COST_OF_REPEATING: f32 = 1.0;
/// Only breaks ties: when every lead would be cut, people lead a low card.
const COST_OF_RANK: f32 = 0.001;

pub fn choose(observation: &Observation) -> Card {
    let evaluator =
        Evaluator { observation, opponents: &observation.opponents(), outstanding: observation.outstanding() };
    let scored = observation.choices().iter().map(|card| (evaluator.score(card), card));
    let (_, best) = scored.max_by(|(a, _), (b, _)| a.total_cmp(b)).expect("the seat to move has a card");
    best
}

/// A neighbour who would cut every lead and get out that way is better taken at once, before the cuts are made.
pub fn wants_take(observation: &Observation) -> bool {
    let next = observation.opponents()[0];
    let cuts_everything = observation.hand.iter().all(|card| next.is_void(card.suit()));
    let could_trump = observation.board.trump.is_some() || observation.board.awaits_forced_trump();
    observation.board.turn == observation.seat && !could_trump && next.count == 1 && cuts_everything
}

struct Evaluator<'a> {
    observation: &'a Observation<'a>,
    opponents: &'a [OpponentHand],
    outstanding: Hand,
}

impl Evaluator<'_> {
    /// How good it is to play `card`. Higher is better.
    fn score(&self, card: Card) -> f32 {
        let hand = self.observation.hand;
        let mut rest = hand;
        rest.remove(card);

        let TrickOdds { picks_up, keeps_lead } = self.observation.trick_odds(card, self.opponents);
        let gain = self.suit_cost(hand, card.suit()) - self.suit_cost(rest, card.suit());
        let chance_of_bad_lead = if keeps_lead > 0.0 { keeps_lead * self.risk_of_leading(rest) } else { 0.0 };
        let repeat_cost = COST_OF_REPEATING * f32::from(self.observation.repeated_leads(card.suit()));
        let pick_up_cost = COST_OF_PICKING_UP + COST_OF_RANK * f32::from(card.rank().index());

        gain * (1.0 - picks_up) - pick_up_cost * picks_up - COST_OF_A_BAD_LEAD * chance_of_bad_lead - repeat_cost
    }

    /// The chance of picking up after the safest lead from `hand`.
    fn risk_of_leading(&self, hand: Hand) -> f32 {
        let lowest_cards = Suit::ALL.into_iter().filter_map(|suit| hand.of_suit(suit).iter().next());
        let risks = lowest_cards.map(|card| self.observation.lead_odds(card, self.opponents).picks_up);
        risks.reduce(f32::min).unwrap_or(0.0)
    }

    /// How bad it is to hold a hand's cards of one suit. Low cards guard the high ones, and a void is best.
    fn suit_cost(&self, hand: Hand, suit: Suit) -> f32 {
        let outstanding = self.outstanding.suit_len(suit) as f32;
        let mut cost = 0.0;
        let mut weight = 1.0;
        for card in hand.of_suit(suit).iter() {
            let share_below = (self.outstanding.below(card).suit_len(suit) as f32 + 0.1) / (outstanding + 0.1);
            cost += weight * (share_below + 0.2);
            weight *= 0.8;
        }
        cost
    }
}

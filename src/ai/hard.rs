//! A player who remembers every card and void, and weighs each card without looking ahead.

use super::{
    outlook::Outlook,
    rival::{Fate, Rival},
};
use crate::cards::{Card, Hand, Suit};

/// These are measured against shedding one top card, which is worth about 1.
const COST_OF_PICKING_UP: f32 = 3.0;
const COST_OF_A_BAD_LEAD: f32 = 2.0;
/// For each time running that a lead of the same suit has come back.
const COST_OF_REPEATING: f32 = 1.0;
/// Only breaks ties: when every card comes back, people lead a low one.
const COST_OF_RANK: f32 = 0.001;

pub fn choose(outlook: &Outlook) -> Card {
    let judge = Judge { outlook, rivals: &outlook.rivals(), outstanding: outlook.outstanding() };
    let scored = outlook.choices().iter().map(|card| (judge.merit(card), card));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("the seat to move has a card").1
}

/// A neighbour who would cut every lead and get out that way is better taken at once, before the cuts are made.
pub fn wants_take(outlook: &Outlook) -> bool {
    let next = outlook.rivals()[0];
    let cuts_everything = outlook.hand.iter().all(|card| next.is_void(card.suit()));
    let could_trump = outlook.board.trump.is_some() || outlook.board.awaits_forced_trump();
    outlook.board.turn == outlook.seat && !could_trump && next.count == 1 && cuts_everything
}

struct Judge<'a> {
    outlook: &'a Outlook<'a>,
    rivals: &'a [Rival],
    outstanding: Hand,
}

impl Judge<'_> {
    fn merit(&self, card: Card) -> f32 {
        let hand = self.outlook.hand;
        let mut rest = hand;
        rest.remove(card);
        let Fate { picks_up, keeps_lead } = self.outlook.fate_of(card, self.rivals);
        let relief = self.burden(hand, card.suit()) - self.burden(rest, card.suit());
        let stuck = if keeps_lead > 0.0 { keeps_lead * self.risk_of_leading(rest) } else { 0.0 };
        let tedium = COST_OF_REPEATING * f32::from(self.outlook.repeats(card.suit()));
        let pick_up = COST_OF_PICKING_UP + COST_OF_RANK * f32::from(card.rank().index());
        relief * (1.0 - picks_up) - pick_up * picks_up - COST_OF_A_BAD_LEAD * stuck - tedium
    }

    /// The chance of picking up after the safest lead from `hand`.
    fn risk_of_leading(&self, hand: Hand) -> f32 {
        let lowest = Suit::ALL.into_iter().filter_map(|suit| hand.of_suit(suit).iter().next());
        lowest.map(|card| self.outlook.fate_of_lead(card, self.rivals).picks_up).reduce(f32::min).unwrap_or(0.0)
    }

    /// How much trouble a hand's cards of one suit promise. Low cards guard the high ones, and a void is best.
    fn burden(&self, hand: Hand, suit: Suit) -> f32 {
        let others = self.outstanding.suit_len(suit) as f32;
        let (mut burden, mut weight) = (0.0, 1.0);
        for card in hand.of_suit(suit).iter() {
            let height = (self.outstanding.below(card).suit_len(suit) as f32 + 0.1) / (others + 0.1);
            burden += weight * (height + 0.2);
            weight *= 0.8;
        }
        burden
    }
}

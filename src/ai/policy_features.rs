//! The policy network's input: the rows of weights that the features of the table, a suit and a card select.
//!
//! Suits are described by what is known of them and never by name, and cards by how they rank among those still in
//! play, so one network serves every table. Any change to a feature, or to their order, needs new weights.

use std::hint::select_unpredictable;

use super::{
    encoding::{
        Feature, HAND_SIZE, LARGE_COUNT, SMALL_COUNT, bucketed, capped, cross, exact, flag, rows, rule_options,
    },
    memory::PlayKind,
    observation::Observation,
    opponent_hand::{OpponentHand, TrickOdds},
};
use crate::cards::{Card, Hand, Ranks, Suit};

// What the seat is doing in the trick. With more than two players still in, this is the whole situation.
const LEADING: usize = 0;
const DISCARDING: usize = 1;
/// Following suit where nobody can cut afterwards: last, or in a safe first trick.
const FOLLOWING_SAFELY: usize = 2;
const FOLLOWING: usize = 3;
/// Added to the situation when two players are left. `FOLLOWING` can't arise then.
const DUEL: usize = 4;
/// Each situation has its own rows.
pub const SITUATIONS: usize = 7;

// A situation has five groups of rows, in this order: the table, the holdings in all suits, the holding in the card's
// suit, the card's suit, and the card.
const TABLE_ROWS: usize = 260;
const HOLDING_ROWS: usize = 470;
const SUIT_ROWS: usize = 413;
const CARD_ROWS: usize = 319;
const SITUATION_ROWS: usize = TABLE_ROWS + 2 * HOLDING_ROWS + SUIT_ROWS + CARD_ROWS;
pub const ROWS: usize = SITUATIONS * SITUATION_ROWS;

pub type TableRows = [u16; 31];
pub type SuitRows = [u16; 16];
pub type CardRows = [u16; 9];
type HoldingRows = [u16; 5];

/// The features of one decision.
pub struct PolicyFeatures<'a> {
    observation: &'a Observation<'a>,
    opponents: &'a [OpponentHand],
    outstanding: Hand,
    /// Less than `SITUATIONS`.
    pub situation: usize,
    // At a small table, some of these opponents are the same player.
    next: &'a OpponentHand,
    /// The player after the next.
    second: &'a OpponentHand,
    previous: &'a OpponentHand,
    /// Whoever played the best card so far; before a lead, the third player on.
    winning: &'a OpponentHand,
    /// For each suit, the rows that describe the seat's holding in it.
    holdings: [HoldingRows; 4],
}

impl<'a> PolicyFeatures<'a> {
    #[inline(always)]
    pub fn new(observation: &'a Observation<'a>, opponents: &'a [OpponentHand]) -> PolicyFeatures<'a> {
        let Observation { board, hand, .. } = *observation;
        let role = match board.trick.led_suit() {
            None => LEADING,
            Some(led) if hand.ranks(led).is_empty() => DISCARDING,
            Some(_) if observation.players_behind() == 0 || board.is_safe_trick() => FOLLOWING_SAFELY,
            Some(_) => FOLLOWING,
        };
        let last = opponents.len() - 1;
        let winning = board.trick.best().and_then(|(seat, _)| opponents.iter().find(|opponent| opponent.seat == seat));

        let mut features = PolicyFeatures {
            observation,
            opponents,
            outstanding: observation.outstanding(),
            situation: role + if opponents.len() == 1 { DUEL } else { 0 },
            next: &opponents[0],
            second: &opponents[last.min(1)],
            previous: &opponents[last],
            winning: winning.unwrap_or(&opponents[last.min(2)]),
            holdings: [[0; 5]; 4],
        };
        for suit in Suit::ALL {
            features.holdings[suit as usize] = features.holding(suit);
        }
        features
    }

    /// The rows that all playable cards share.
    #[inline(always)]
    pub fn table(&self) -> TableRows {
        let Observation { board, hand, .. } = *self.observation;
        let hand_size = hand.len();
        let other_opponents = self.opponents.len() - 1;
        let fewest_cards = self.opponents.iter().map(|opponent| opponent.count).min().unwrap_or(0);
        let most_cards = self.opponents.iter().map(|opponent| opponent.count).max().unwrap_or(0);
        let gap_to_largest_hand = capped((most_cards + 8).saturating_sub(hand_size) / 2, 9);

        let features = [
            cross([capped(other_opponents, 7), capped(self.observation.players_behind(), 5)]),
            cross([bucketed(hand_size, &HAND_SIZE), capped(other_opponents, 3)]),
            bucketed(self.next.count, &HAND_SIZE),
            bucketed(self.second.count, &HAND_SIZE),
            bucketed(self.previous.count, &HAND_SIZE),
            cross([bucketed(fewest_cards, &SMALL_COUNT), gap_to_largest_hand]),
            cross([bucketed(self.winning.count, &HAND_SIZE), capped(other_opponents, 3)]),
            rule_options(board),
            cross([flag(board.rules.scoring.is_penalty()), flag(board.order.is_empty())]),
            cross([bucketed(hand_size - 1, &SMALL_COUNT), bucketed(fewest_cards, &SMALL_COUNT)]),
            cross([bucketed(self.next.count, &SMALL_COUNT), bucketed(self.previous.count, &SMALL_COUNT)]),
        ];

        let first_row = self.situation * SITUATION_ROWS;
        let mut all = [0; 31];
        all[..11].copy_from_slice(&rows(first_row, TABLE_ROWS, features));
        all[11..].copy_from_slice(self.holdings.as_flattened());
        all
    }

    /// The rows that the playable cards of one suit share.
    #[inline(always)]
    pub fn suit(&self, suit: Suit) -> SuitRows {
        let Observation { board, hand, .. } = *self.observation;
        let length = capped(hand.suit_len(suit) - 1, 3);
        let next_length = opponent_length(self.next, suit);
        let previous_length = opponent_length(self.previous, suit);
        let trick_suit = board.trick.led_suit().unwrap_or(suit);

        let features = [
            cross([next_length, length]),
            cross([opponent_length(self.second, suit), length]),
            cross([previous_length, length]),
            cross([opponent_length(self.winning, suit), length]),
            cross([next_length, previous_length]),
            cross([capped(hand.suit_len(suit) - 1, 6), capped(self.outstanding.suit_len(suit), 13)]),
            cross([
                flag(board.trump == Some(suit)),
                flag(board.trump == Some(trick_suit)),
                bucketed(board.waste.suit_len(suit), &LARGE_COUNT),
                length,
            ]),
            self.last_hidden_play(self.next, suit),
            self.last_hidden_play(self.second, suit),
            self.last_hidden_play(self.previous, suit),
            capped(self.observation.repeated_leads(suit).into(), 4),
        ];

        let first_row = self.situation * SITUATION_ROWS + TABLE_ROWS + 2 * HOLDING_ROWS;
        let played_holding = self.holdings[suit as usize].map(|row| row + HOLDING_ROWS as u16);
        let mut all = [0; 16];
        all[..5].copy_from_slice(&played_holding);
        all[5..].copy_from_slice(&rows(first_row, SUIT_ROWS, features));
        all
    }

    #[inline(always)]
    pub fn card(&self, card: Card) -> CardRows {
        let Observation { board, hand, .. } = *self.observation;
        let rank = card.rank();
        let own = hand.ranks(card.suit());
        let outstanding = self.outstanding.ranks(card.suit());
        let would_be_best = flag(board.would_be_best(card));
        let TrickOdds { picks_up, keeps_lead } = self.observation.trick_odds(card, self.opponents);
        let second_or_victim = if self.situation == DISCARDING { self.winning } else { self.second };

        let kept = own.without(rank);
        let kept_strength = cross([
            capped(outstanding.below(kept.lowest()).len(), 6),
            bucketed(outstanding.above(kept.highest()).len(), &SMALL_COUNT),
        ]);

        let features = [
            kept_strength.only_if(!kept.is_empty()),
            capped(outstanding.below(rank).len(), 13),
            capped(outstanding.above(rank).len(), 13),
            cross([capped(own.below(rank).len(), 4), capped(own.above(rank).len(), 4), would_be_best]),
            cross([probability(picks_up), probability(keeps_lead)]),
            cross([replies(self.next, card), would_be_best]),
            cross([replies(second_or_victim, card), would_be_best]),
            cross([replies(self.previous, card), would_be_best]),
            cross([capped(rank.index().into(), 13), flag(hand.copies(card) > 1)]),
        ];
        rows((self.situation + 1) * SITUATION_ROWS - CARD_ROWS, CARD_ROWS, features)
    }

    /// Players shed from the top, so how an opponent last played a hidden card of a suit hints at how many are left.
    #[inline(always)]
    fn last_hidden_play(&self, opponent: &OpponentHand, suit: Suit) -> Feature {
        let (kind, rank) = self.observation.memory.last_hidden_play(opponent.seat, suit);
        let how_played = exact((kind as usize).saturating_sub(1), 4);
        let lower_cards = capped(opponent.possible(suit).below(rank).len(), 4);
        let is_informative = (kind != PlayKind::Never) & !opponent.possible(suit).is_empty();
        cross([how_played, lower_cards]).only_if(is_informative)
    }

    /// Describes the seat's cards of one suit: how many, how high, and how safe the lowest is to lead.
    #[inline(always)]
    fn holding(&self, suit: Suit) -> HoldingRows {
        let own = self.observation.hand.ranks(suit);
        let outstanding = self.outstanding.ranks(suit);
        let length = capped(self.observation.hand.suit_len(suit), 5);
        let rough_length = capped(length.value, 3);
        let is_trump = flag(self.observation.board.trump == Some(suit));
        let is_cut_next = flag(self.next.is_void(suit));

        let lowest = own.lowest();
        let second_lowest = own.above(lowest).lowest();
        let below_lowest = outstanding.below(lowest).len();
        let above_highest = outstanding.above(own.highest()).len();
        let low_cards = cross([capped(outstanding.below(second_lowest).len(), 5), capped(below_lowest, 3)]);

        let lead = self.observation.lead_odds(Card::new(lowest, suit), self.opponents);
        let keeps_lead = capped(probability(lead.keeps_lead).value.div_ceil(2), 4);
        let void_risk = |opponent: &OpponentHand| {
            let chance = opponent.chance_of_void(suit);
            exact(usize::from(chance > 0.0) + usize::from(chance > 0.25) + usize::from(chance == 1.0), 4)
        };

        let features = [
            cross([low_cards, flag(own.len() > 2)]).only_if(own.len() > 1),
            cross([void_risk(self.next), void_risk(self.second), void_risk(self.previous), rough_length]),
            cross([length, bucketed(below_lowest, &SMALL_COUNT), is_trump, is_cut_next]),
            cross([length, capped(above_highest.div_ceil(2), 3), bucketed(outstanding.len(), &LARGE_COUNT)]),
            cross([probability(lead.picks_up), keeps_lead, rough_length]),
        ];
        rows(self.situation * SITUATION_ROWS + TABLE_ROWS, HOLDING_ROWS, features)
    }
}

/// A chance in six buckets, from next to impossible to next to certain.
#[inline(always)]
fn probability(chance: f32) -> Feature {
    /// The bucket of each chance, in 64ths.
    const BUCKETS: [u8; 65] = {
        let mut buckets = [0; 65];
        let mut step = 0;
        while step < 65 {
            buckets[step] =
                (step > 0) as u8 + (step > 7) as u8 + (step > 18) as u8 + (step > 37) as u8 + (step > 62) as u8;
            step += 1;
        }
        buckets
    };
    bucketed((chance * 64.0) as u8 as usize, &BUCKETS)
}

/// An opponent's length in a suit. Values up to 5 give the chance of a void, and the rest count the known cards.
#[inline(always)]
fn opponent_length(opponent: &OpponentHand, suit: Suit) -> Feature {
    let known = opponent.known(suit).len();
    let if_none_known = probability(opponent.chance_of_void(suit)).value;
    let if_some_known = 5 + known.min(3) + usize::from((known > 1) | !opponent.possible(suit).is_empty());
    exact(select_unpredictable(known == 0, if_none_known, if_some_known), 10)
}

/// How many cards an opponent has to play under `card`, and how many over it.
#[inline(always)]
fn replies(opponent: &OpponentHand, card: Card) -> Feature {
    // The low values count possible cards, and the high ones count known cards, if there are any.
    let count = |known: Ranks, possible: Ranks, most_possible: usize, most_known: usize| {
        let if_none_known = possible.len().min(most_possible);
        let if_some_known = most_possible + known.len().min(most_known);
        exact(select_unpredictable(known.is_empty(), if_none_known, if_some_known), most_possible + most_known + 1)
    };

    let known = opponent.known(card.suit());
    let possible = opponent.possible(card.suit());
    let under = count(known.below(card.rank()), possible.below(card.rank()), 3, 3);
    let over = count(known.above(card.rank()), possible.above(card.rank()), 1, 2);
    cross([under, over])
}

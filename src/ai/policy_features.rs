//! The policy network's input: the rows of weights that the features of the table, a suit and a card select.
//!
//! Suits are described by what is known of them and never by name, and cards by how they rank among those still in
//! play, so one network serves every table. Any change to a feature, or to their order, needs new weights.

use std::hint::select_unpredictable;

use super::{
    encoding::{
        Feature, HAND_SIZE, LARGE_COUNT, SIZE_CLASSES, SMALL_COUNT, bucketed, capped, cross, exact, flag,
        lowest_holders, rows, rule_options, size_class,
    },
    memory::PlayKind,
    observation::Observation,
    opponent_hand::{OpponentHand, TrickOdds},
};
use crate::cards::{Card, Hand, Ranks, Suit};

// The seat's role in the trick. Each role has its own rows for a move.
const LEADING: usize = 0;
const DISCARDING: usize = 1;
/// Following suit where nobody can cut afterwards: last, or in a safe first trick.
const FOLLOWING_SAFELY: usize = 2;
const FOLLOWING: usize = 3;
const ROLES: usize = 4;
/// A situation is a role at a table of one size class.
pub const SITUATIONS: usize = ROLES * SIZE_CLASSES;

// The table has two groups of rows: those of the table as a whole, and the holdings in all suits.
const GENERAL_ROWS: usize = 632;
const HOLDING_ROWS: usize = 1211;
pub const TABLE_ROWS: usize = GENERAL_ROWS + HOLDING_ROWS;

// A role has three groups of rows: the holding in the card's suit, the card's suit, and the card. A take's rows
// follow those of the last role.
const SUIT_ROWS: usize = 424;
const CARD_ROWS: usize = 599;
const ROLE_ROWS: usize = HOLDING_ROWS + SUIT_ROWS + CARD_ROWS;
const TAKE_ROWS: usize = 48;
pub const MOVE_ROWS: usize = ROLES * ROLE_ROWS + TAKE_ROWS;

const GENERAL_FEATURES: usize = 15;
const HOLDING_FEATURES: usize = 7;
pub type TableRows = [u16; GENERAL_FEATURES + 4 * HOLDING_FEATURES];
pub type SuitRows = [u16; HOLDING_FEATURES + 11];
pub type CardRows = [u16; 11];
pub type TakeRows = [u16; 1];
type HoldingRows = [u16; HOLDING_FEATURES];

/// The features of one decision.
pub struct PolicyFeatures<'a> {
    observation: &'a Observation<'a>,
    opponents: &'a [OpponentHand],
    outstanding: Hand,
    role: usize,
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
            role,
            situation: ROLES * size_class(opponents.len() + 1) + role,
            next: &opponents[0],
            second: &opponents[last.min(1)],
            previous: &opponents[last],
            winning: winning.unwrap_or(&opponents[last.min(2)]),
            holdings: [HoldingRows::default(); 4],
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
            cross([capped(self.next.count, 9), capped(self.previous.count, 9), flag(other_opponents > 1)]),
            cross([exact(self.role, ROLES), self.position_of(self.winning), capped(self.winning.count, 4)]),
            cross([capped(self.observation.unseen().len().div_ceil(3), 10), capped(other_opponents, 3)]),
            self.lowest_in_trick(),
            self.cut_streak(),
        ];

        let mut all = [0; _];
        all[..GENERAL_FEATURES].copy_from_slice(&rows(0, GENERAL_ROWS, features));
        for (row, holding_row) in all[GENERAL_FEATURES..].iter_mut().zip(self.holdings.as_flattened()) {
            *row = holding_row + GENERAL_ROWS as u16;
        }
        all
    }

    /// The rows of taking the next player's hand.
    pub fn take(&self) -> TakeRows {
        let feature = cross([bucketed(self.next.count, &HAND_SIZE), capped(self.opponents.len() - 2, 4)]);
        rows(ROLES * ROLE_ROWS, TAKE_ROWS, [feature])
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
            self.cut_streak_in(suit),
        ];

        let first_row = self.role * ROLE_ROWS;
        let played_holding = self.holdings[suit as usize].map(|row| row + first_row as u16);
        let mut all = [0; _];
        all[..HOLDING_FEATURES].copy_from_slice(&played_holding);
        all[HOLDING_FEATURES..].copy_from_slice(&rows(first_row + HOLDING_ROWS, SUIT_ROWS, features));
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
        let second_or_victim = if self.role == DISCARDING { self.winning } else { self.second };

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
            cross([threat(self.next, card), threat(self.previous, card)]),
            cross([capped(outstanding.below(rank).len(), 4), capped(own.below(rank).len(), 3), flag(kept.is_empty())]),
        ];
        rows((self.role + 1) * ROLE_ROWS - CARD_ROWS, CARD_ROWS, features)
    }

    /// Whether an opponent is the next player, the previous one, or neither.
    #[inline(always)]
    fn position_of(&self, opponent: &OpponentHand) -> Feature {
        let is_next = opponent.seat == self.next.seat;
        let is_previous = opponent.seat == self.previous.seat;
        exact(usize::from(!is_next) + usize::from(!is_next & !is_previous), 3)
    }

    /// How low the trick's lowest card is. Whoever picks a low card up gains a way to give the lead away.
    #[inline(always)]
    fn lowest_in_trick(&self) -> Feature {
        let Observation { board, hand, .. } = *self.observation;
        let led = board.trick.led_suit();
        let suit = led.unwrap_or(Suit::Spades);
        let lowest = board.trick.cards().ranks(suit).lowest();

        let own_below = capped(hand.ranks(suit).below(lowest).len(), 3);
        let others_below = capped(self.outstanding.ranks(suit).below(lowest).len(), 3);
        let others_left = capped(self.outstanding.suit_len(suit), 4);
        let cards = capped(board.trick.plays().len().saturating_sub(1), 3);
        cross([own_below, others_below, others_left, cards]).only_if(led.is_some())
    }

    /// How many leads running one player has had cut, and by whom.
    #[inline(always)]
    fn cut_streak(&self) -> Feature {
        let streak = self.observation.memory.cut_streak();
        let leads = capped(streak.map_or(0, |streak| streak.leads_of_any_suit.into()), 6);
        let is_victim = streak.is_some_and(|streak| streak.victim == self.observation.seat);
        let is_cutter = |seat| streak.is_some_and(|streak| streak.cutter == seat);
        cross([leads, flag(is_victim), flag(is_cutter(self.next.seat)), flag(is_cutter(self.previous.seat))])
    }

    /// The length of the seat's own cut streak, if a lead of `suit` is likely to prolong it.
    #[inline(always)]
    fn cut_streak_in(&self, suit: Suit) -> Feature {
        let memory = self.observation.memory;
        let streak = memory.cut_streak().filter(|streak| memory.shown(streak.cutter).ranks(suit).is_empty());
        let leads = capped(streak.map_or(0, |streak| streak.leads_of_any_suit.into()), 5);
        let is_certain = streak.is_some_and(|streak| !memory.may_hide(streak.cutter, suit));
        let is_repeat = streak.is_some_and(|streak| streak.suit == suit);
        cross([leads, exact(usize::from(is_certain) + usize::from(is_certain & is_repeat), 3)])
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
        let void_risk = |opponent: &OpponentHand| risk(opponent.chance_of_void(suit));

        let known_elsewhere = self.opponents.iter().fold(Ranks::default(), |all, other| all.union(other.known(suit)));
        let unseen_count = outstanding.len() - known_elsewhere.len();
        let known_length = |opponent: &OpponentHand| capped(opponent.known(suit).len(), 4);

        let features = [
            lowest_holders(own.union(outstanding), [own, self.next.known(suit), known_elsewhere]),
            cross([length, known_length(self.next), known_length(self.previous), capped(unseen_count, 5)]),
            cross([low_cards, flag(own.len() > 2)]).only_if(own.len() > 1),
            cross([void_risk(self.next), void_risk(self.second), void_risk(self.previous), rough_length]),
            cross([length, bucketed(below_lowest, &SMALL_COUNT), is_trump, is_cut_next]),
            cross([length, capped(above_highest.div_ceil(2), 3), bucketed(outstanding.len(), &LARGE_COUNT)]),
            cross([probability(lead.picks_up), keeps_lead, rough_length]),
        ];
        rows(0, HOLDING_ROWS, features)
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

/// How likely an opponent is to lack the suit of `card`, and to have no card to play under it.
#[inline(always)]
fn threat(opponent: &OpponentHand, card: Card) -> Feature {
    cross([risk(opponent.chance_of_void(card.suit())), risk(opponent.chance_of_no_duck(card))])
}

/// A chance in four buckets: impossible, unlikely, likely and certain.
#[inline(always)]
fn risk(chance: f32) -> Feature {
    exact(usize::from(chance > 0.0) + usize::from(chance > 0.25) + usize::from(chance == 1.0), 4)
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

//! Describes a decision to the network as a list of rows, one for each fact about the table, a suit or a card.
//!
//! Suits are described by what is known of them and never by name, and cards by their place among those still in
//! play, so one network serves every table. Any change here needs new weights.

use std::hint::select_unpredictable;

use super::{
    facts::{FEW, Fact, MANY, SIZE, capped, flag, graded, joint, only_if, rows},
    memory::Manner,
    outlook::Outlook,
    rival::{Fate, Rival},
};
use crate::{
    cards::{Card, Hand, Ranks, Suit},
    rules::{Draw, Trump},
};

/// Leading, following, following last and discarding, each with two players or with more. None shares a row.
pub const SITUATIONS: usize = 7;
const DISCARDING: usize = 1;
const TABLE_ROWS: usize = 260;
const HOLDING_ROWS: usize = 470;
const SUIT_ROWS: usize = 413;
const CARD_ROWS: usize = 319;
const SITUATION_ROWS: usize = TABLE_ROWS + 2 * HOLDING_ROWS + SUIT_ROWS + CARD_ROWS;
pub const ROWS: usize = SITUATIONS * SITUATION_ROWS;

pub type TableRows = [u16; 31];
pub type SuitRows = [u16; 16];
pub type CardRows = [u16; 9];

#[inline(always)]
fn odds(chance: f32) -> Fact {
    const GRADES: [u8; 65] = {
        let (mut grades, mut step) = ([0; 65], 0);
        while step < 65 {
            grades[step] =
                (step > 0) as u8 + (step > 7) as u8 + (step > 18) as u8 + (step > 37) as u8 + (step > 62) as u8;
            step += 1;
        }
        grades
    };
    graded((chance * 64.0) as u8 as usize, &GRADES)
}

pub struct Features<'a> {
    outlook: &'a Outlook<'a>,
    rivals: &'a [Rival],
    outstanding: Hand,
    pub situation: usize,
    /// The next player, the one after, and the previous one. At a small table some are the same.
    neighbours: [&'a Rival; 3],
    /// Whoever played the best card so far; before a lead, the third player on.
    winning: &'a Rival,
    /// For each suit, the rows that say what it is worth to the hand.
    holdings: [[u16; 5]; 4],
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn new(outlook: &'a Outlook<'a>, rivals: &'a [Rival]) -> Features<'a> {
        let Outlook { board, hand, .. } = *outlook;
        let role = match board.trick.led_suit() {
            None => 0,
            Some(led) if hand.ranks(led).is_empty() => DISCARDING,
            Some(_) if outlook.players_behind() == 0 || board.is_safe_trick() => 2,
            Some(_) => 3,
        };
        let last = rivals.len() - 1;
        let holder = board.trick.best().and_then(|(seat, _)| rivals.iter().find(|rival| rival.seat == seat));
        let mut features = Features {
            outlook,
            rivals,
            outstanding: outlook.outstanding(),
            situation: role + if rivals.len() == 1 { 4 } else { 0 },
            neighbours: [&rivals[0], &rivals[last.min(1)], &rivals[last]],
            winning: holder.unwrap_or(&rivals[last.min(2)]),
            holdings: [[0; 5]; 4],
        };
        for suit in Suit::ALL {
            features.holdings[suit as usize] = features.holding(suit);
        }
        features
    }

    #[inline(always)]
    pub fn table(&self) -> TableRows {
        let Outlook { board, hand, .. } = *self.outlook;
        let [next, second, previous] = self.neighbours;
        let fewest = self.rivals.iter().map(|rival| rival.count).min().unwrap_or(0);
        let most = self.rivals.iter().map(|rival| rival.count).max().unwrap_or(0);
        let size = hand.len();
        let trump = if board.trump.is_some() { 2 } else { usize::from(board.rules.trump != Trump::Off) };
        let facts = [
            joint([capped(self.rivals.len() - 1, 7), capped(self.outlook.players_behind(), 5)]),
            joint([graded(size, &SIZE), capped(self.rivals.len() - 1, 3)]),
            graded(next.count, &SIZE),
            graded(second.count, &SIZE),
            graded(previous.count, &SIZE),
            joint([graded(fewest, &FEW), capped((most + 8).saturating_sub(size) / 2, 9)]),
            joint([graded(self.winning.count, &SIZE), capped(self.rivals.len() - 1, 3)]),
            joint([(trump, 3), (board.rules.draw as usize, Draw::Always as usize + 1), flag(board.rules.decks > 1)]),
            joint([flag(board.rules.scoring.is_penalty()), flag(board.order.is_empty())]),
            joint([graded(size - 1, &FEW), graded(fewest, &FEW)]),
            joint([graded(next.count, &FEW), graded(previous.count, &FEW)]),
        ];
        let first = self.situation * SITUATION_ROWS;
        let mut table = [0; 31];
        table[..11].copy_from_slice(&rows(first, TABLE_ROWS, facts));
        table[11..].copy_from_slice(self.holdings.as_flattened());
        table
    }

    #[inline(always)]
    pub fn suit(&self, suit: Suit) -> SuitRows {
        let Outlook { board, hand, .. } = *self.outlook;
        let length = capped(hand.suit_len(suit) - 1, 3);
        let [next, second, previous] = self.neighbours;
        let (next, second, previous) = (stock(next, suit), stock(second, suit), stock(previous, suit));
        let winning = self.winning;
        let cut = board.trick.led_suit().unwrap_or(suit);
        let facts = [
            joint([next, length]),
            joint([second, length]),
            joint([previous, length]),
            joint([stock(winning, suit), length]),
            joint([next, previous]),
            joint([capped(hand.suit_len(suit) - 1, 6), capped(self.outstanding.suit_len(suit), 13)]),
            joint([
                flag(board.trump == Some(suit)),
                flag(board.trump == Some(cut)),
                graded(board.waste.suit_len(suit), &MANY),
                length,
            ]),
            self.last_hidden_play(self.neighbours[0], suit),
            self.last_hidden_play(self.neighbours[1], suit),
            self.last_hidden_play(self.neighbours[2], suit),
            capped(self.outlook.repeats(suit).into(), 4),
        ];
        let first = self.situation * SITUATION_ROWS + TABLE_ROWS + HOLDING_ROWS;
        let mut all = [0; 16];
        all[..5].copy_from_slice(&self.holdings[suit as usize].map(|row| row + HOLDING_ROWS as u16));
        all[5..].copy_from_slice(&rows(first + HOLDING_ROWS, SUIT_ROWS, facts));
        all
    }

    #[inline(always)]
    pub fn card(&self, card: Card) -> CardRows {
        let Outlook { board, hand, .. } = *self.outlook;
        let suit = card.suit();
        let beats = board.would_be_best(card);
        let Fate { picks_up, keeps_lead } = self.outlook.fate_of(card, self.rivals);
        let [next, second, previous] = self.neighbours;
        let third = if self.situation == DISCARDING { self.winning } else { second };
        let kept = hand.ranks(suit).without(card.rank());
        let (lowest_kept, highest_kept) = kept.ends();
        let rest = [
            capped(self.outstanding.ranks(suit).below(lowest_kept).len(), 6),
            graded(self.outstanding.ranks(suit).above(highest_kept).len(), &FEW),
        ];
        let facts = [
            only_if(!kept.is_empty(), joint(rest)),
            capped(self.outstanding.ranks(suit).below(card.rank()).len(), 13),
            capped(self.outstanding.ranks(suit).above(card.rank()).len(), 13),
            joint([
                capped(hand.ranks(suit).below(card.rank()).len(), 4),
                capped(hand.ranks(suit).above(card.rank()).len(), 4),
                flag(beats),
            ]),
            joint([odds(picks_up), odds(keeps_lead)]),
            joint([answers(next, card), flag(beats)]),
            joint([answers(third, card), flag(beats)]),
            joint([answers(previous, card), flag(beats)]),
            joint([capped(card.rank().index().into(), 13), flag(hand.copies(card) > 1)]),
        ];
        rows((self.situation + 1) * SITUATION_ROWS - CARD_ROWS, CARD_ROWS, facts)
    }

    /// Players shed from the top, so how a rival last spent a hidden card of a suit hints at how many are left.
    #[inline(always)]
    fn last_hidden_play(&self, rival: &Rival, suit: Suit) -> Fact {
        let (manner, rank) = self.outlook.memory.last_hidden_play(rival.seat, suit);
        let lower = capped(rival.maybe(suit).below(rank).len(), 4);
        let says_something = (manner != Manner::Never) & !rival.maybe(suit).is_empty();
        only_if(says_something, joint([((manner as usize).saturating_sub(1), 4), lower]))
    }

    #[inline(always)]
    fn holding(&self, suit: Suit) -> [u16; 5] {
        let (cards, outstanding) = (self.outlook.hand.ranks(suit), self.outstanding.ranks(suit));
        let length = capped(self.outlook.hand.suit_len(suit), 5);
        let (lowest, highest) = cards.ends();
        let fate = self.outlook.fate_of_lead(Card::new(lowest, suit), self.rivals);
        let is_trump = flag(self.outlook.board.trump == Some(suit));
        let is_cut_next = flag(self.rivals[0].is_void(suit));
        let supply = |rival: &Rival| {
            let void = rival.chance_of_void(suit);
            (usize::from(void > 0.0) + usize::from(void > 0.25) + usize::from(void == 1.0), 4)
        };
        let [next, second, previous] = self.neighbours;
        let (runner_up, _) = cards.above(lowest).ends();
        let guard = [capped(outstanding.below(runner_up).len(), 5), capped(outstanding.below(lowest).len(), 3)];
        let facts = [
            only_if(cards.len() > 1, joint([joint(guard), flag(cards.len() > 2)])),
            joint([supply(next), supply(second), supply(previous), capped(length.0, 3)]),
            joint([length, graded(outstanding.below(lowest).len(), &FEW), is_trump, is_cut_next]),
            joint([length, capped(outstanding.above(highest).len().div_ceil(2), 3), graded(outstanding.len(), &MANY)]),
            joint([odds(fate.picks_up), capped(odds(fate.keeps_lead).0.div_ceil(2), 4), capped(length.0, 3)]),
        ];
        rows(self.situation * SITUATION_ROWS + TABLE_ROWS, HOLDING_ROWS, facts)
    }
}

/// How well a rival is supplied with a suit.
#[inline(always)]
fn stock(rival: &Rival, suit: Suit) -> Fact {
    let sure = rival.sure(suit).len();
    let known = 5 + sure.min(3) + usize::from((sure > 1) | !rival.maybe(suit).is_empty());
    (select_unpredictable(sure == 0, odds(rival.chance_of_void(suit)).0, known), 10)
}

/// Whether a rival can play under a card, and over it.
#[inline(always)]
fn answers(rival: &Rival, card: Card) -> Fact {
    let (sure, maybe, rank) = (rival.sure(card.suit()), rival.maybe(card.suit()), card.rank());
    let grade = |sure: Ranks, maybe: Ranks, most_maybe: usize, most_sure: usize| {
        let value =
            select_unpredictable(sure.is_empty(), maybe.len().min(most_maybe), most_maybe + sure.len().min(most_sure));
        (value, most_maybe + most_sure + 1)
    };
    joint([grade(sure.below(rank), maybe.below(rank), 3, 3), grade(sure.above(rank), maybe.above(rank), 1, 2)])
}

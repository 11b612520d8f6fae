//! Describes one seat's prospects in an imagined round to the value network, between two tricks.
//!
//! Any change here needs new weights.

use arrayvec::ArrayVec;

use super::{
    facts::{FEW, Fact, MANY, SIZE, capped, flag, graded, joint, only_if, rows},
    world::World,
};
use crate::{
    cards::{Hand, Rank, Ranks, Suit},
    rules::{Draw, Seat, Trump},
};

/// Two players still in, three, and more. None shares a row.
pub const CROWDS: usize = 3;
const TABLE_ROWS: usize = 196;
const SUIT_ROWS: usize = 668;
const CARD_ROWS: usize = 228;
const CROWD_ROWS: usize = TABLE_ROWS + SUIT_ROWS + CARD_ROWS;
pub const ROWS: usize = CROWDS * CROWD_ROWS;

pub type ProspectRows = ArrayVec<u16, { 8 + 4 * 4 + 2 * 52 }>;

pub fn crowd(players: usize) -> usize {
    (players - 2).min(CROWDS - 1)
}

/// `players` are those still in, starting with the leader. The seat to describe is the one at `index`.
#[inline(always)]
pub fn describe(world: &World, players: &[Seat], index: usize, all: &mut ProspectRows) {
    let (board, count) = (&world.position.board, players.len());
    let later = |steps: usize| players[if index + steps < count { index + steps } else { index + steps - count }];
    let (seat, next_seat) = (players[index], later(1));
    let hand = world.position.hand(seat);
    let next = world.position.hand(next_seat);
    let second = world.position.hand(later(2.min(count - 1)));
    let previous = world.position.hand(later(count - 1));
    let others = board.held().minus(hand);
    let first = crowd(count) * CROWD_ROWS;

    let turn = if index + 1 == count { 4 } else { index.min(3) };
    let trump = if board.trump.is_some() { 2 } else { usize::from(board.rules.trump != Trump::Off) };
    let table = [
        joint([(turn, 5), graded(hand.len(), &SIZE)]),
        graded(next.len(), &SIZE),
        graded(second.len(), &SIZE),
        graded(previous.len(), &SIZE),
        joint([capped(hand.len(), 7), capped(next.len(), 7)]),
        joint([(trump, 3), (board.rules.draw as usize, Draw::Always as usize + 1), flag(board.rules.decks > 1)]),
        joint([capped(count - 2, 7), flag(board.order.is_empty()), flag(board.rules.scoring.is_penalty())]),
        graded(world.memory.hidden(seat), &MANY),
    ];
    all.clear();
    all.try_extend_from_slice(&rows(first, TABLE_ROWS, table)).expect("there is room");

    for suit in Suit::ALL {
        let (own, length) = (hand.ranks(suit), hand.suit_len(suit));
        let (outstanding, is_trump) = (others.ranks(suit), flag(board.trump == Some(suit)));
        let (ahead, beyond, behind) = (next.ranks(suit), second.ranks(suit), previous.ranks(suit));
        let (lowest, _) = own.ends();
        let mut fate = 0;
        for steps in (1..count).rev() {
            fate = fate_of_lead(lowest, world.position.hand(later(steps)), suit, steps, fate);
        }
        let lead = [(fate, 4), capped(outstanding.below(lowest).len(), 2), capped(length.max(1) - 1, 3)];
        let order = [order(own, ahead), order(own, beyond), order(own, behind), flag(length > 1)];
        let facts = [
            joint([capped(length, 5), capped(ahead.len(), 4), capped(beyond.len(), 3), capped(behind.len(), 4)]),
            only_if(length > 0, joint([joint(lead), flag(index == 0), is_trump])),
            only_if(length > 0, joint(order)),
            joint([
                (
                    usize::from(length == 0)
                        + usize::from(world.memory.is_void(seat, suit))
                        + 3 * usize::from(length > 2),
                    4,
                ),
                flag(world.memory.is_void(next_seat, suit)),
                is_trump,
                graded(outstanding.len(), &FEW),
            ]),
        ];
        all.try_extend_from_slice(&rows(first + TABLE_ROWS, SUIT_ROWS, facts)).expect("there is room");

        for (lower, card) in hand.distinct().of_suit(suit).iter().enumerate() {
            let (rank, lower) = (card.rank(), capped(lower, 3));
            let around = |ranks: Ranks| joint([capped(ranks.below(rank).len(), 3), capped(ranks.above(rank).len(), 2)]);
            let facts = [
                joint([capped(outstanding.below(rank).len(), 8), graded(outstanding.above(rank).len(), &FEW), lower]),
                joint([around(ahead), around(behind), lower]),
            ];
            all.try_extend_from_slice(&rows(first + TABLE_ROWS + SUIT_ROWS, CARD_ROWS, facts)).expect("there is room");
        }
    }
}

/// If all duck who can, a lead wins the trick (0), is cut (1), or is beaten by the next player (2) or a later one (3).
#[inline(always)]
fn fate_of_lead(lead: Rank, follower: Hand, suit: Suit, steps: usize, if_ducked: usize) -> usize {
    let ranks = follower.ranks(suit);
    let otherwise = 1 + usize::from(!ranks.is_empty()) * steps.min(2);
    std::hint::select_unpredictable(ranks.up_to(lead).is_empty(), otherwise, if_ducked)
}

/// How two holdings in a suit lie: theirs is empty, or else from wholly above ours to wholly below.
#[inline(always)]
fn order(own: Ranks, theirs: Ranks) -> Fact {
    let ((lowest, highest), (their_lowest, their_highest)) = (own.ends(), theirs.ends());
    let overlap = usize::from(their_lowest < highest) + usize::from(their_lowest < lowest);
    only_if(!theirs.is_empty(), (overlap + usize::from(their_highest < lowest), 4))
}

//! The value network's input: the rows of weights that describe one seat between two tricks, with every hand known.
//!
//! Any change to a feature, or to their order, needs new weights.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::{
    encoding::{
        Feature, HAND_SIZE, LARGE_COUNT, SIZE_CLASSES, SMALL_COUNT, bucketed, capped, cross, exact, flag,
        lowest_holders, rows, rule_options, size_class,
    },
    playout_state::PlayoutState,
};
use crate::{
    cards::{Hand, Rank, Ranks, Suit},
    rules::Seat,
};

// Each size class has its own rows.
const TABLE_ROWS: usize = 206;
const SUIT_ROWS: usize = 1009;
const CARD_ROWS: usize = 228;
const SIZE_CLASS_ROWS: usize = TABLE_ROWS + SUIT_ROWS + CARD_ROWS;
pub const ROWS: usize = SIZE_CLASSES * SIZE_CLASS_ROWS;

/// Has room for 9 features of the table, 5 of each suit and 2 of each card.
pub type ValueRows = ArrayVec<u16, { 9 + 5 * 4 + 2 * 52 }>;

/// Fills `output` with the rows of `players[index]`. `players` are those still in, starting with the leader.
#[inline(always)]
pub fn encode(state: &PlayoutState, players: &[Seat], index: usize, output: &mut ValueRows) {
    let board = &state.position.board;
    let count = players.len();
    let seat_after = |steps: usize| players[if index + steps < count { index + steps } else { index + steps - count }];
    let seat = players[index];
    let next_seat = seat_after(1);

    let hand = state.position.hand(seat);
    let next_hand = state.position.hand(next_seat);
    let second_hand = state.position.hand(seat_after(2.min(count - 1)));
    let previous_hand = state.position.hand(seat_after(count - 1));
    let other_hands = board.held().minus(hand);
    let first_row = size_class(count) * SIZE_CLASS_ROWS;

    let turn_in_trick = exact(if index + 1 == count { 4 } else { index.min(3) }, 5);
    let streak = state.memory.cut_streak().filter(|streak| streak.victim == seat || streak.cutter == seat);
    let streak_leads = streak.map_or(0, |streak| streak.leads_of_any_suit);
    let table_features = [
        cross([turn_in_trick, bucketed(hand.len(), &HAND_SIZE)]),
        bucketed(next_hand.len(), &HAND_SIZE),
        bucketed(second_hand.len(), &HAND_SIZE),
        bucketed(previous_hand.len(), &HAND_SIZE),
        cross([capped(hand.len(), 7), capped(next_hand.len(), 7)]),
        rule_options(board),
        cross([capped(count - 2, 7), flag(board.order.is_empty()), flag(board.rules.scoring.is_penalty())]),
        bucketed(state.memory.hidden(seat), &LARGE_COUNT),
        cross([capped(streak_leads.into(), 5), flag(index == 0)]),
    ];
    output.clear();
    append(output, rows(first_row, TABLE_ROWS, table_features));

    for suit in Suit::ALL {
        let own = hand.ranks(suit);
        let next = next_hand.ranks(suit);
        let second = second_hand.ranks(suit);
        let previous = previous_hand.ranks(suit);
        let outstanding = other_hands.ranks(suit);
        let length = hand.suit_len(suit);
        let is_trump = flag(board.trump == Some(suit));

        // The followers are visited from the last to the first, so that the first who can't duck decides.
        let lowest = own.lowest();
        let mut outcome = 0;
        for steps in (1..count).rev() {
            outcome = lead_outcome(lowest, state.position.hand(seat_after(steps)), suit, steps, outcome);
        }
        let lead = cross([exact(outcome, 4), capped(outstanding.below(lowest).len(), 2), capped(length.max(1) - 1, 3)]);

        let is_known_void = state.memory.is_void(seat, suit);
        // 0 is one or two cards, 1 a void, 2 a void that everyone knows of, and 3 a longer holding.
        let shape = exact(usize::from(length == 0) + usize::from(is_known_void) + 3 * usize::from(length > 2), 4);
        let next_is_known_void = flag(state.memory.is_void(next_seat, suit));

        let suit_features = [
            lowest_holders(own.union(outstanding), [own, next, previous]),
            cross([capped(length, 5), capped(next.len(), 4), capped(second.len(), 3), capped(previous.len(), 4)]),
            cross([lead, flag(index == 0), is_trump]).only_if(length > 0),
            cross([overlap(own, next), overlap(own, second), overlap(own, previous), flag(length > 1)])
                .only_if(length > 0),
            cross([shape, next_is_known_void, is_trump, bucketed(outstanding.len(), &SMALL_COUNT)]),
        ];
        append(output, rows(first_row + TABLE_ROWS, SUIT_ROWS, suit_features));

        for (own_below, card) in hand.distinct().of_suit(suit).iter().enumerate() {
            let rank = card.rank();
            let own_below = capped(own_below, 3);
            let others_below = capped(outstanding.below(rank).len(), 8);
            let others_above = bucketed(outstanding.above(rank).len(), &SMALL_COUNT);
            let replies = |held: Ranks| cross([capped(held.below(rank).len(), 3), capped(held.above(rank).len(), 2)]);

            let card_features =
                [cross([others_below, others_above, own_below]), cross([replies(next), replies(previous), own_below])];
            append(output, rows(first_row + TABLE_ROWS + SUIT_ROWS, CARD_ROWS, card_features));
        }
    }
}

#[inline(always)]
fn append<const N: usize>(output: &mut ValueRows, rows: [u16; N]) {
    output.try_extend_from_slice(&rows).expect("there is room for every feature");
}

/// If all duck who can, a lead wins the trick (0), is cut (1), or is beaten by the next player (2) or a later one (3).
///
/// `follower` is the hand of the player `steps` after the leader, and `if_ducked` is the outcome if they duck.
#[inline(always)]
fn lead_outcome(lead: Rank, follower: Hand, suit: Suit, steps: usize, if_ducked: usize) -> usize {
    let ranks = follower.ranks(suit);
    let if_not_ducked = 1 + usize::from(!ranks.is_empty()) * steps.min(2);
    select_unpredictable(ranks.up_to(lead).is_empty(), if_not_ducked, if_ducked)
}

/// How an opponent's holding in a suit lies against the seat's: empty, or else from wholly above it to wholly below.
#[inline(always)]
fn overlap(own: Ranks, theirs: Ranks) -> Feature {
    let depth = usize::from(theirs.lowest() < own.highest())
        + usize::from(theirs.lowest() < own.lowest())
        + usize::from(theirs.highest() < own.lowest());
    exact(depth, 4).only_if(!theirs.is_empty())
}

//! Exact play for the last two players of one deck, who can each deduce the other's hand.

use std::iter;

use super::effort::Deadline;
use crate::{
    cards::{Hand, Suit},
    rules::{Board, CutDraw, Draw, Phase, Position, Seat, Trump},
};

const LANE: u64 = 0xffff;
const DECK: u64 = Hand::decks(1).bits();
/// Marks the key of a position whose one card to lead was drawn. No card uses this bit.
const DRAWN: u128 = 1 << 15;
const TABLE_BITS: u32 = 15;
const NODES_BETWEEN_CLOCK_READINGS: u64 = 4096;

/// The start of a trick. Hands are bit sets with a lane for each suit, and `trump` is a lane or empty.
#[derive(Clone, Copy)]
struct Duel {
    leader: u64,
    follower: u64,
    trump: u64,
}

/// Minimax, averaging over draws. A cut shortens the follower's hand, and a clean trick wastes more cards than the
/// draw after it brings back, so no position repeats.
///
/// It works on bare bit sets, not on `Position`, to search several times as far in the same time.
pub struct Solver {
    draws: bool,
    cut_draw_loses: bool,
    trump_rule: Trump,
    table: Vec<(u128, f32)>,
    nodes_left: u64,
    deadline: Deadline,
}

impl Solver {
    pub fn applies(board: &Board) -> bool {
        board.still_in.len() == 2 && board.rules.decks == 1
    }

    /// A solver for positions under this board's rules, which gives up after `nodes` positions in all.
    pub fn new(board: &Board, nodes: u64, deadline: Deadline) -> Solver {
        Solver {
            draws: board.rules.draw != Draw::Never,
            cut_draw_loses: board.rules.cut_draw == CutDraw::Loses,
            trump_rule: board.rules.trump,
            table: vec![(0, 0.0); 1 << TABLE_BITS],
            nodes_left: nodes,
            deadline,
        }
    }

    /// The chance that `seat` loses if both play perfectly, or `None` if the solver gave up.
    pub fn loss(&mut self, position: &Position, seat: Seat) -> Option<f32> {
        let board = &position.board;
        if board.phase == Phase::Over {
            return Some(f32::from(board.loser() == Some(seat)));
        }
        let duel = Duel {
            leader: position.hand(board.turn).bits(),
            follower: position.hand(board.after(board.turn)).bits(),
            trump: board.trump.map_or(0, |suit| LANE << (16 * suit as u32)),
        };
        let movers_loss = match board.phase {
            Phase::Draw(pool) => self.before_draw(duel, pool.bits())?,
            _ if board.tricks_played == 0 || !board.trick.plays().is_empty() => self.by_the_engine(position)?,
            _ => self.leader_loss(self.close_gaps(duel, DECK & !(duel.leader | duel.follower)))?,
        };
        Some(if board.turn == seat { movers_loss } else { 1.0 - movers_loss })
    }

    /// The mover's loss in an open trick, or in the first trick with its special rules.
    fn by_the_engine(&mut self, position: &Position) -> Option<f32> {
        let mut loss = 1.0;
        for step in position.legal_moves() {
            let mut next = *position;
            next.apply(step);
            loss = self.loss(&next, position.board.turn)?.min(loss);
            if loss == 0.0 {
                break;
            }
        }
        Some(loss)
    }

    /// Looks `key` up, or else spends a node to `solve` it.
    #[inline]
    fn remembered(&mut self, key: u128, solve: impl FnOnce(&mut Solver) -> Option<f32>) -> Option<f32> {
        let [low, high] = [key as u64, (key >> 64) as u64];
        let mixed = low.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ high.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        let slot = (mixed >> (64 - TABLE_BITS)) as usize;
        if self.table[slot].0 != key {
            self.spend(1)?;
            self.table[slot] = (key, solve(self)?);
        }
        Some(self.table[slot].1)
    }

    fn spend(&mut self, nodes: u64) -> Option<()> {
        let before = self.nodes_left;
        self.nodes_left = before.saturating_sub(nodes);
        let reads_clock = before / NODES_BETWEEN_CLOCK_READINGS != self.nodes_left / NODES_BETWEEN_CLOCK_READINGS;
        if reads_clock && self.deadline.has_passed() {
            self.nodes_left = 0;
        }
        (self.nodes_left > 0).then_some(())
    }

    fn leader_loss(&mut self, duel: Duel) -> Option<f32> {
        self.remembered(duel.key(), |solver| solver.best_lead(duel))
    }

    /// Tries first the leads that must be beaten, and last those that are cut.
    fn best_lead(&mut self, duel: Duel) -> Option<f32> {
        let leads = self.without_twins(duel.leader);
        let (mut exits, mut followed) = (0, 0);
        for lane in Suit::ALL.map(|suit| LANE << (16 * suit as u32)) {
            if let Some(lowest) = rising(duel.follower & lane).next() {
                exits |= lane & (lowest - 1);
                followed |= lane;
            }
        }
        let mut loss = 1.0;
        for card in rising(leads & exits).chain(rising(leads & followed & !exits)).chain(rising(leads & !followed)) {
            loss = self.after_lead(Duel { leader: duel.leader ^ card, ..duel }, card, false, loss)?.min(loss);
            if loss == 0.0 {
                break;
            }
        }
        Some(loss)
    }

    /// The leader's loss after the best reply, or after any reply that brings it to `enough`.
    fn after_lead(&mut self, duel: Duel, led: u64, drawn: bool, enough: f32) -> Option<f32> {
        let in_suit = duel.follower & lane_of(led);
        let is_forced = self.trump_rule == Trump::Forced;
        let replies = match (in_suit, duel.follower & duel.trump) {
            (0, trumps) if is_forced && trumps != 0 => self.without_twins(trumps),
            (0, _) => duel.follower,
            _ => self.without_twins(in_suit),
        };
        let sets_trump = in_suit == 0 && duel.trump == 0 && self.trump_rule != Trump::Off;

        let mut loss = 0.0;
        for reply in falling(replies & (led - 1)).chain(falling(replies & !(led - 1))) {
            let follower = duel.follower ^ reply;
            let trump = if sets_trump { lane_of(reply) } else { duel.trump };
            let is_a_trump = reply & duel.trump != 0 || (sets_trump && is_forced);

            let outcome = if in_suit != 0 && reply < led {
                self.after_clean_trick(Duel { follower, ..duel }, led | reply)?
            } else if in_suit != 0 || is_a_trump {
                1.0 - self.after_clean_trick(Duel { leader: follower, follower: duel.leader, trump }, led | reply)?
            } else if (drawn && self.cut_draw_loses) || follower == 0 {
                1.0
            } else {
                self.leader_loss(Duel { leader: duel.leader | led | reply, follower, trump })?
            };
            loss = outcome.max(loss);
            if loss >= enough {
                break;
            }
        }
        Some(loss)
    }

    /// The loss of the trick's winner, who is `duel.leader`.
    fn after_clean_trick(&mut self, duel: Duel, trick: u64) -> Option<f32> {
        if duel.follower == 0 {
            return Some(1.0);
        }
        if duel.leader != 0 {
            return self.leader_loss(self.close_gaps(duel, trick));
        }
        self.before_draw(duel, if self.draws { DECK & !(duel.follower | trick) } else { 0 })
    }

    /// The loss of a leader with no cards, who is safe if `pool` is empty.
    fn before_draw(&mut self, duel: Duel, pool: u64) -> Option<f32> {
        self.spend(u64::from(pool.count_ones()) / 4)?;
        let after_draw = |card| {
            let key = Duel { leader: card, ..duel }.key() | DRAWN;
            self.remembered(key, |solver| solver.after_lead(duel, card, true, 1.0))
        };
        Some(rising(pool).map(after_draw).sum::<Option<f32>>()? / pool.count_ones().max(1) as f32)
    }

    /// Neighbouring cards are interchangeable if the one that is played can't reach the other player's hand.
    fn without_twins(&self, cards: u64) -> u64 {
        if self.draws { cards } else { cards & !(cards >> 1) }
    }

    /// Unless wasted cards can be drawn again, only the order of the others matters, so many positions are one.
    fn close_gaps(&self, mut duel: Duel, gaps: u64) -> Duel {
        for gap in falling(if self.draws { 0 } else { gaps }) {
            let above = lane_of(gap) & !(gap - 1);
            let close = |hand: u64| hand & !above | (hand & above) >> 1;
            (duel.leader, duel.follower) = (close(duel.leader), close(duel.follower));
        }
        duel
    }
}

impl Duel {
    /// The same for positions that differ only in the names of their suits.
    fn key(self) -> u128 {
        let leader = self.leader | self.trump & !DECK;
        let mut lanes =
            [0, 16, 32, 48].map(|shift| ((leader >> shift & LANE) << 16 | self.follower >> shift & LANE) as u32);
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (lanes[low], lanes[high]) = (lanes[low].min(lanes[high]), lanes[low].max(lanes[high]));
        }
        lanes.into_iter().fold(0, |key, lane| key << 32 | u128::from(lane))
    }
}

fn lane_of(card: u64) -> u64 {
    LANE << (card.trailing_zeros() & 48)
}

fn rising(mut cards: u64) -> impl Iterator<Item = u64> {
    iter::from_fn(move || (cards != 0).then(|| cards & cards.wrapping_neg()).inspect(|card| cards ^= card))
}

fn falling(mut cards: u64) -> impl Iterator<Item = u64> {
    iter::from_fn(move || cards.checked_ilog2().map(|top| 1 << top).inspect(|card| cards ^= card))
}

//! An endgame solver: exact play for the last two players of one deck, who can each deduce the other's hand.

use std::iter;

use super::effort::Deadline;
use crate::{
    cards::{Hand, Suit},
    rules::{Board, CutDraw, Draw, Phase, Position, Seat, Trump},
};

/// The 16 bits that one suit has in a hand's bit set.
const LANE: u64 = 0xffff;
const DECK: u64 = Hand::decks(1).bits();
/// Marks the key of a position whose one card to lead was drawn. No card uses this bit.
const DRAWN_KEY: u128 = 1 << 15;
const CACHE_BITS: u32 = 15;
const NODES_BETWEEN_CLOCK_READINGS: u64 = 4096;

/// The solver visits about this many nodes in the time of one playout.
pub const NODES_PER_PLAYOUT: u64 = 200;
/// The largest ending that the solver has a chance of finishing.
pub const SOLVABLE: EndingSize = EndingSize { cards: 36, cards_with_draws: 22 };
/// An ending this small is as quick to solve as to play out, so a playout hands it to the solver.
pub const QUICKLY_SOLVED: EndingSize = EndingSize { cards: 20, cards_with_draws: 6 };

/// A limit on the cards in both hands of a two-player ending. Draws from the waste make an ending much harder.
pub struct EndingSize {
    cards: usize,
    cards_with_draws: usize,
}

impl EndingSize {
    pub fn includes(&self, board: &Board) -> bool {
        let most_cards = if board.rules.draw == Draw::Never { self.cards } else { self.cards_with_draws };
        Solver::applies(board) && board.held().len() <= most_cards
    }
}

/// The start of a trick. Hands are bit sets with a lane for each suit, and `trump` is a lane or empty.
#[derive(Clone, Copy)]
struct Duel {
    leader: u64,
    follower: u64,
    trump: u64,
}

/// Where a led card came from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LeadSource {
    Hand,
    Draw,
}

/// Minimax, averaging over draws. A cut shortens the follower's hand, and a clean trick wastes more cards than the
/// draw after it brings back, so no position repeats.
///
/// It works on bare bit sets, not on `Position`, to search several times as far in the same time.
pub struct Solver {
    draws: bool,
    cut_draw_loses: bool,
    trump_rule: Trump,
    /// The transposition table: a position's key, and its leader's chance of losing. `vec!` gets zeroed memory for
    /// tuples without writing it, which it can't do for a struct.
    cache: Vec<(u128, f32)>,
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
            cache: vec![(0, 0.0); 1 << CACHE_BITS],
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
            _ if board.tricks_played == 0 || !board.trick.plays().is_empty() => self.loss_by_the_rules(position)?,
            _ => self.leader_loss(self.close_gaps(duel, DECK & !(duel.leader | duel.follower)))?,
        };
        Some(if board.turn == seat { movers_loss } else { 1.0 - movers_loss })
    }

    /// The mover's loss in an open trick, or in the first trick with its special rules. `Position` plays these moves.
    fn loss_by_the_rules(&mut self, position: &Position) -> Option<f32> {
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
    fn cached(&mut self, key: u128, solve: impl FnOnce(&mut Solver) -> Option<f32>) -> Option<f32> {
        let low = key as u64;
        let high = (key >> 64) as u64;
        let hash = low.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ high.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        let slot = (hash >> (64 - CACHE_BITS)) as usize;

        let (cached_key, cached_loss) = self.cache[slot];
        if cached_key == key {
            return Some(cached_loss);
        }

        self.spend(1)?;
        let loss = solve(self)?;
        self.cache[slot] = (key, loss);
        Some(loss)
    }

    /// Takes `nodes` from the budget. `None` once the budget or the time has run out.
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
        self.cached(duel.key(), |solver| solver.best_lead(duel))
    }

    /// Tries first the leads that must be beaten, and last those that are cut.
    fn best_lead(&mut self, duel: Duel) -> Option<f32> {
        let leads = self.without_equivalents(duel.leader);
        let mut must_be_beaten = 0;
        let mut can_be_followed = 0;
        for lane in Suit::ALL.map(|suit| LANE << (16 * suit as u32)) {
            if let Some(lowest) = lowest_first(duel.follower & lane).next() {
                must_be_beaten |= lane & (lowest - 1);
                can_be_followed |= lane;
            }
        }
        let ordered_leads = lowest_first(leads & must_be_beaten)
            .chain(lowest_first(leads & can_be_followed & !must_be_beaten))
            .chain(lowest_first(leads & !can_be_followed));

        let mut loss = 1.0;
        for card in ordered_leads {
            let after = Duel { leader: duel.leader ^ card, ..duel };
            loss = self.after_lead(after, card, LeadSource::Hand, loss)?.min(loss);
            if loss == 0.0 {
                break;
            }
        }
        Some(loss)
    }

    /// The leader's loss after the best reply, or after any reply that brings it to `cutoff`, as in alpha-beta pruning.
    fn after_lead(&mut self, duel: Duel, led: u64, source: LeadSource, cutoff: f32) -> Option<f32> {
        let in_suit = duel.follower & lane_of(led);
        let is_forced = self.trump_rule == Trump::Forced;
        let replies = match (in_suit, duel.follower & duel.trump) {
            (0, trumps) if is_forced && trumps != 0 => self.without_equivalents(trumps),
            (0, _) => duel.follower,
            _ => self.without_equivalents(in_suit),
        };
        let sets_trump = in_suit == 0 && duel.trump == 0 && self.trump_rule != Trump::Off;

        let below_lead = led - 1;
        let mut loss = 0.0;
        for reply in highest_first(replies & below_lead).chain(highest_first(replies & !below_lead)) {
            let follower = duel.follower ^ reply;
            let trump = if sets_trump { lane_of(reply) } else { duel.trump };
            let is_a_trump = reply & duel.trump != 0 || (sets_trump && is_forced);

            let outcome = if in_suit != 0 && reply < led {
                // The follower ducks.
                self.after_clean_trick(Duel { follower, ..duel }, led | reply)?
            } else if in_suit != 0 || is_a_trump {
                // The follower wins the trick, and the two swap roles.
                1.0 - self.after_clean_trick(Duel { leader: follower, follower: duel.leader, trump }, led | reply)?
            } else if (source == LeadSource::Draw && self.cut_draw_loses) || follower == 0 {
                // The follower's cut ends the round.
                1.0
            } else {
                // The leader picks up.
                self.leader_loss(Duel { leader: duel.leader | led | reply, follower, trump })?
            };
            loss = outcome.max(loss);
            if loss >= cutoff {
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
        let pool = if self.draws { DECK & !(duel.follower | trick) } else { 0 };
        self.before_draw(duel, pool)
    }

    /// The loss of a leader with no cards, who is safe if `pool` is empty.
    fn before_draw(&mut self, duel: Duel, pool: u64) -> Option<f32> {
        self.spend(u64::from(pool.count_ones()) / 4)?;
        let after_draw = |card| {
            let key = Duel { leader: card, ..duel }.key() | DRAWN_KEY;
            self.cached(key, |solver| solver.after_lead(duel, card, LeadSource::Draw, 1.0))
        };
        let total = lowest_first(pool).map(after_draw).sum::<Option<f32>>()?;
        Some(total / pool.count_ones().max(1) as f32)
    }

    /// Keeps one card of each run. Neighbouring cards are interchangeable if the one that is played can't reach
    /// the other player's hand.
    fn without_equivalents(&self, cards: u64) -> u64 {
        if self.draws { cards } else { cards & !(cards >> 1) }
    }

    /// Moves ranks down to fill the `gaps` that wasted cards leave. Unless those can be drawn again, only the order of
    /// the other cards matters, so many positions share one key.
    fn close_gaps(&self, mut duel: Duel, gaps: u64) -> Duel {
        for gap in highest_first(if self.draws { 0 } else { gaps }) {
            let above = lane_of(gap) & !(gap - 1);
            let close = |hand: u64| hand & !above | (hand & above) >> 1;
            duel.leader = close(duel.leader);
            duel.follower = close(duel.follower);
        }
        duel
    }
}

impl Duel {
    /// The cache key, which is the same for positions that differ only in the names of their suits.
    fn key(self) -> u128 {
        // The trump suit is marked in the bits of its lane that no card uses.
        let leader = self.leader | self.trump & !DECK;
        let both_hands = |shift: u32| ((leader >> shift & LANE) << 16 | self.follower >> shift & LANE) as u32;
        let mut lanes = [0, 16, 32, 48].map(both_hands);

        // A sorting network, which needs no branches.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            let smaller = lanes[low].min(lanes[high]);
            let larger = lanes[low].max(lanes[high]);
            lanes[low] = smaller;
            lanes[high] = larger;
        }
        lanes.into_iter().fold(0, |key, lane| key << 32 | u128::from(lane))
    }
}

fn lane_of(card: u64) -> u64 {
    LANE << (card.trailing_zeros() & 48)
}

/// Each set bit of `cards`, as a bit set of its own.
fn lowest_first(mut cards: u64) -> impl Iterator<Item = u64> {
    iter::from_fn(move || {
        if cards == 0 {
            return None;
        }
        let card = cards & cards.wrapping_neg();
        cards ^= card;
        Some(card)
    })
}

fn highest_first(mut cards: u64) -> impl Iterator<Item = u64> {
    iter::from_fn(move || {
        let card = 1 << cards.checked_ilog2()?;
        cards ^= card;
        Some(card)
    })
}

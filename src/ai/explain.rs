//! Finds why one move is worse than another: the effect that accounts for most of the gap between their playouts.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Effort,
    effect::{Choice, Effect},
    memory::Memory,
    observation::Observation,
    search::{Search, rng_for},
};
use crate::{
    cards::{Card, Suit},
    rules::{Move, Seat, SeatView},
};

/// A smaller gap in the chance of losing is not worth a player's attention.
pub(super) const SMALLEST_GAP: f32 = 0.02;
/// An effect must follow one move in this much greater a share of the deals than it follows the other.
const SMALLEST_DIFFERENCE: f32 = 0.15;
/// It must also follow it this many times as often, or a reader would see no difference.
const SMALLEST_RATIO: f32 = 1.4;
/// And the difference must be this many standard errors wide, since the widest of many is chosen.
const DIFFERENCE_CONFIDENCE: f32 = 4.0;
/// An effect must account for this share of the gap.
const SMALLEST_SHARE: f32 = 0.2;

/// Why a move is the best, or better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No other card may be played.
    OnlyCard,
    /// Two players are left, and after this card the seat can avoid losing whatever the other does.
    ForcedWin,
    /// The card can't pick this trick up, and neither can `lower`, of its suit, which is worth more later.
    HighestSafe {
        lower: Card,
    },
    Cause(Cause),
}

/// An effect that sets two moves apart. A harmful one follows the worse move more often, and a good one the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    pub worse: Card,
    pub effect: Effect,
    /// In how many deals of ten it follows that move.
    pub often: u8,
    /// In how many deals of ten it follows the other move, which is always fewer.
    pub seldom: u8,
    /// Whether it followed that move in every deal, and the other in none.
    pub is_certain: bool,
    /// What the seat could have known, if the effect is that the card comes back.
    pub void: Option<KnownVoid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnownVoid {
    /// No other player holds the suit.
    Everyone(Suit),
    /// This player, who is still to play, does not hold it.
    Player(Seat, Suit),
}

/// Why `better` is better than `worse`, if there is a plain reason. The same view always gets the same answer.
pub fn explain(view: &SeatView, worse: Move, better: Move, effort: Effort) -> Option<Reason> {
    let Move::Play(worse) = worse else { return None };
    let rng = &mut Xoshiro256PlusPlus::from_rng(&mut rng_for(view));
    let contrast = Contrast::of(view, worse, better, effort, rng);
    contrast.cause(view).map(Reason::Cause).or(contrast.is_win_thrown_away.then_some(Reason::ForcedWin))
}

/// What happens after each of two moves, on the same deals.
pub(super) struct Contrast {
    worse: Card,
    deals: u32,
    /// Over all deals, the sum of the chance of losing after the worse move, less that after the better.
    total_gap: f32,
    tallies: Vec<Tally>,
    /// Whether the solver proves that the better move can't lose, and that the worse one can.
    is_win_thrown_away: bool,
}

/// How one effect goes with the two moves, and with losing.
struct Tally {
    effect: Effect,
    /// In how many deals it followed the move that it would explain, and in how many the other move.
    counts: [u32; 2],
    /// The deals in which it followed just one of the moves.
    differing_deals: u32,
    /// Over those deals, the sum of what it seems to have done to the chance of losing, or for a good effect, saved.
    total_weight: f32,
}

impl Contrast {
    pub fn of(view: &SeatView, worse: Card, better: Move, effort: Effort, rng: &mut impl Rng) -> Contrast {
        let moves = [Move::Play(worse), better];
        let choice = |made, instead_of| Choice { seat: view.seat, hand: view.hand, made, instead_of };
        let choices = [choice(moves[0], moves[1]), choice(moves[1], moves[0])];

        let mut search = Search::new(view, effort.untimed(), rng);
        let exact_losses = moves.map(|step| search.exact_loss(step, rng));
        let mut contrast = Contrast {
            worse,
            deals: (effort.playouts / 2).max(1),
            total_gap: 0.0,
            tallies: Vec::new(),
            is_win_thrown_away: matches!(exact_losses, [Some(worse), Some(0.0)] if worse > 0.0),
        };

        for _ in 0..contrast.deals {
            let lines = search.lines(moves, rng);
            let effects = [0, 1].map(|index| choices[index].effects_in(&lines[index]));
            contrast.add_deal(lines.map(|line| line.loss), &effects);
        }
        contrast
    }

    /// Both arrays have the worse move first.
    fn add_deal(&mut self, losses: [f32; 2], effects: &[Vec<Effect>; 2]) {
        let gap = losses[0] - losses[1];
        self.total_gap += gap;

        for &effect in effects.iter().flatten() {
            if self.tallies.iter().all(|tally| tally.effect != effect) {
                self.tallies.push(Tally { effect, counts: [0; 2], differing_deals: 0, total_weight: 0.0 });
            }
        }

        for tally in &mut self.tallies {
            let [after_worse, after_better] = effects.each_ref().map(|effects| effects.contains(&tally.effect));
            let (after_own, after_other) =
                if tally.effect.is_harmful() { (after_worse, after_better) } else { (after_better, after_worse) };

            tally.counts[0] += u32::from(after_own);
            tally.counts[1] += u32::from(after_other);
            if after_own != after_other {
                tally.differing_deals += 1;
                tally.total_weight += if after_own { gap } else { -gap };
            }
        }
    }

    /// How much likelier the seat is to lose after the worse move.
    pub fn gap(&self) -> f32 {
        self.total_gap / self.deals as f32
    }

    /// The share of deals in which the effect follows the move that it would explain, and the other move.
    pub fn frequencies(&self, effect: Effect) -> [f32; 2] {
        let counts = self.tallies.iter().find(|tally| tally.effect == effect).map_or([0; 2], |tally| tally.counts);
        counts.map(|count| count as f32 / self.deals as f32)
    }

    /// The share of the gap that an effect accounts for: how much more often it happens, times what it costs when it
    /// does. `None` if it is too small to be a reason.
    fn share_of_gap(&self, tally: &Tally) -> Option<f32> {
        let [often, seldom] = self.frequencies(tally.effect);
        let difference = often - seldom;
        let standard_error = (tally.differing_deals as f32).sqrt() / self.deals as f32;
        let is_clear = difference >= SMALLEST_DIFFERENCE.max(DIFFERENCE_CONFIDENCE * standard_error)
            && often >= SMALLEST_RATIO * seldom;

        let weight = tally.total_weight / tally.differing_deals.max(1) as f32;
        let share = difference * weight / self.gap().max(SMALLEST_GAP);
        (is_clear && share >= SMALLEST_SHARE).then_some(share.min(1.0))
    }

    pub fn cause(&self, view: &SeatView) -> Option<Cause> {
        let score = |tally| Some((tally, self.share_of_gap(tally)?.sqrt() * tally.effect.clarity()));
        let (tally, _) = self.tallies.iter().filter_map(score).max_by(|(_, a), (_, b)| a.total_cmp(b))?;

        let effect = tally.effect;
        let [often, seldom] = self.frequencies(effect).map(|share| (10.0 * share).round() as u8);
        let void = if effect == Effect::ComesBack { known_void(view, self.worse) } else { None };
        Some(Cause { worse: self.worse, effect, often, seldom, is_certain: tally.counts == [self.deals, 0], void })
    }
}

/// Who is sure to lack the suit of the trick to which the seat plays `card`.
fn known_void(view: &SeatView, card: Card) -> Option<KnownVoid> {
    let memory = Memory::of(&view.public);
    let observation = Observation::new(view, &memory);
    let suit = observation.board.trick.led_suit().unwrap_or(card.suit());

    let opponents = observation.opponents();
    let first_void = opponents[..observation.players_behind()].iter().find(|opponent| opponent.is_void(suit))?;
    let is_everyone = opponents.len() > 1 && observation.outstanding().of_suit(suit).is_empty();
    Some(if is_everyone { KnownVoid::Everyone(suit) } else { KnownVoid::Player(first_void.seat, suit) })
}

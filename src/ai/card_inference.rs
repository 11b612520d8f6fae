//! Infers from a player's past choices which cards they are likely to hold.
//!
//! Whoever ducks with the 5 under a 10 seldom holds the 9. This is a log-linear model. Each pair of a past play and an
//! unseen card makes one feature, a "tell", and a learned weight for each style says how it changes the card's odds.

use super::{history::Play, memory::Memory, network::exp, opponent_model::StyleChances};
use crate::{
    cards::Card,
    rules::{MAX_SEATS, PublicView, Seat},
};

/// The number of `PlayContext`s.
const CONTEXTS: usize = 5;
/// A played card is low, middling or high.
const RANK_BANDS: usize = 3;
/// The ways in which an unseen card can relate to a played one: 16 in the same suit, and 4 in another.
const RELATIONS: usize = 20;
/// The two factors of 2 are for `was_shown` and `is_early`.
pub const INFERENCE_FEATURES: usize = CONTEXTS * 2 * 2 * RANK_BANDS * RELATIONS;
/// A stored weight of this size multiplies the odds by e.
pub const INFERENCE_UNIT: f32 = 32.0;
/// People play in more ways than training saw, so no card is ever ruled out or taken for granted.
const MAX_LOG_ODDS: f32 = 3.0;

/// The weight of every feature for the first style, then for the next style, and so on.
static WEIGHTS: &[u8] = include_bytes!("../../assets/tells.bin");

pub struct CardInference {
    /// Each seat's plays so far.
    plays: [Vec<ObservedPlay>; MAX_SEATS],
}

struct ObservedPlay {
    play: Play,
    /// Whether everyone knew that the player held the card.
    was_shown: bool,
    /// Whether this was the first trick in which its suit was led.
    is_early: bool,
}

/// How a card stood to its trick. The order of the variants fixes the layout of the weights.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PlayContext {
    Lead,
    OffSuit,
    FollowedLast,
    Overtook,
    Ducked,
}

impl CardInference {
    pub fn of(view: &PublicView) -> CardInference {
        let mut plays: [Vec<ObservedPlay>; MAX_SEATS] = Default::default();
        let mut leads_by_suit = [0; 4];
        Memory::replay(view, |play, shown| {
            let trick_suit = play.led.unwrap_or(play.card.suit());
            let leads = &mut leads_by_suit[trick_suit as usize];
            *leads += u32::from(play.led.is_none());
            let observed = ObservedPlay { play, was_shown: shown.contains(play.card), is_early: *leads <= 1 };

            // Playing the same card again, after picking it up, says little that is new.
            let earlier = &mut plays[play.seat.index()];
            let is_repeat = earlier.iter().any(|old| old.play.card == play.card && old.context() == observed.context());
            if !is_repeat {
                earlier.push(observed);
            }
        });
        CardInference { plays }
    }

    /// The indices of the features that bear on whether `seat` holds the unseen `card`.
    pub fn features(&self, seat: Seat, card: Card) -> impl Iterator<Item = usize> {
        self.plays[seat.index()].iter().map(move |observed| observed.feature(card))
    }

    /// How likely `seat` is to hold the unseen `card`, relative to a seat that has not played.
    pub fn odds(&self, seat: Seat, styles: StyleChances, card: Card) -> f32 {
        let mean_weight = |feature: usize| -> f32 {
            let weight = |style: usize| f32::from(WEIGHTS[style * INFERENCE_FEATURES + feature].cast_signed());
            styles.iter().enumerate().map(|(style, chance)| chance * weight(style)).sum()
        };
        let evidence: f32 = self.features(seat, card).map(mean_weight).sum();
        exp((evidence / INFERENCE_UNIT).clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS))
    }
}

impl ObservedPlay {
    fn context(&self) -> PlayContext {
        let Play { card, led, best, is_last, .. } = self.play;
        match led {
            None => PlayContext::Lead,
            Some(led) if led != card.suit() => PlayContext::OffSuit,
            Some(_) if is_last => PlayContext::FollowedLast,
            Some(_) if best.is_some_and(|best| best.suit() == card.suit() && best < card) => PlayContext::Overtook,
            Some(_) => PlayContext::Ducked,
        }
    }

    /// The index of the feature for this play and an `unseen` card.
    fn feature(&self, unseen: Card) -> usize {
        let Play { card, best, .. } = self.play;
        let rank_gap = usize::from(unseen.rank().index().abs_diff(card.rank().index()));
        let gap_bucket = [0, 0, 1, 1, 2, 2, 2, 3][rank_gap.min(7)];
        let is_higher = unseen.rank() > card.rank();
        let would_duck = best.is_some_and(|best| best.suit() != unseen.suit() || unseen <= best);
        let relation = if unseen.suit() == card.suit() {
            8 * usize::from(is_higher) + 4 * usize::from(would_duck) + gap_bucket
        } else {
            16 + 2 * usize::from(is_higher) + usize::from(rank_gap > 3)
        };

        let situation = (self.context() as usize * 2 + usize::from(self.was_shown)) * 2 + usize::from(self.is_early);
        let rank_band = usize::from(card.rank().index()) * RANK_BANDS / 13;
        (situation * RANK_BANDS + rank_band) * RELATIONS + relation
    }
}

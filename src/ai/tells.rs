//! Reads what a player's choices say about the cards that they still hide.
//!
//! Whoever ducks with the 5 under a 10 seldom holds the 9. Each past play and each unseen card make one *tell*, and
//! a learned weight for each style says how much likelier or less likely that tell makes the card.

use super::{history::Play, memory::Memory, network::exp, reading::Blend};
use crate::{
    cards::Card,
    rules::{MAX_SEATS, PublicView, Seat},
};

const KINDS_OF_PLAY: usize = 5;
const RELATIONS: usize = 20;
pub const TELLS: usize = KINDS_OF_PLAY * 2 * 2 * 3 * RELATIONS;
/// A stored weight of this size multiplies the odds by e.
pub const TELL_UNIT: f32 = 32.0;
/// People play in more ways than training saw, so no card is ever ruled out or taken for granted.
const STRONGEST_EVIDENCE: f32 = 3.0;

/// Every tell of the first style, then of the next.
static WEIGHTS: &[u8] = include_bytes!("../../assets/tells.bin");

/// Each seat's plays so far.
pub struct Tells {
    plays: [Vec<Observed>; MAX_SEATS],
}

struct Observed {
    play: Play,
    was_shown: bool,
    is_early: bool,
}

impl Tells {
    pub fn of(view: &PublicView) -> Tells {
        let mut plays: [Vec<Observed>; MAX_SEATS] = Default::default();
        let mut leads = [0; 4];
        Memory::replay(view, |play, shown| {
            let leads = &mut leads[play.led.unwrap_or(play.card.suit()) as usize];
            *leads += u32::from(play.led.is_none());
            let observed = Observed { play, was_shown: shown.contains(play.card), is_early: *leads <= 1 };
            // Playing the same card again, after picking it up, says little that is new.
            let earlier = &mut plays[play.seat.index()];
            if !earlier.iter().any(|seen| seen.play.card == play.card && seen.kind() == observed.kind()) {
                earlier.push(observed);
            }
        });
        Tells { plays }
    }

    /// The tells that bear on whether `seat` hides `card`.
    pub fn about(&self, seat: Seat, card: Card) -> impl Iterator<Item = usize> {
        self.plays[seat.index()].iter().map(move |observed| observed.tell(card))
    }

    /// How likely `seat`, who plays in this blend of styles, is to hide `card`, next to a seat that has not played.
    pub fn odds(&self, seat: Seat, blend: Blend, card: Card) -> f32 {
        let weight = |tell: usize| -> f32 {
            blend
                .iter()
                .enumerate()
                .map(|(style, share)| share * f32::from(WEIGHTS[style * TELLS + tell].cast_signed()))
                .sum()
        };
        let evidence: f32 = self.about(seat, card).map(weight).sum();
        exp((evidence / TELL_UNIT).clamp(-STRONGEST_EVIDENCE, STRONGEST_EVIDENCE))
    }
}

impl Observed {
    fn kind(&self) -> usize {
        let Play { card, led, best, is_last, .. } = self.play;
        match led {
            None => 0,
            Some(led) if led != card.suit() => 1,
            Some(_) if is_last => 2,
            Some(_) if best.is_some_and(|best| best.suit() == card.suit() && best < card) => 3,
            Some(_) => 4,
        }
    }

    fn tell(&self, hidden: Card) -> usize {
        let Play { card, best, .. } = self.play;
        let third = |card: Card| usize::from(card.rank().index()) * 3 / 13;
        let gap = usize::from(hidden.rank().index().abs_diff(card.rank().index()));
        let distance = [0, 0, 1, 1, 2, 2, 2, 3][gap.min(7)];
        let is_higher = hidden.rank() > card.rank();
        let would_duck = best.is_some_and(|best| best.suit() != hidden.suit() || hidden <= best);
        let relation = match hidden.suit() == card.suit() {
            true => 8 * usize::from(is_higher) + 4 * usize::from(would_duck) + distance,
            false => 16 + 2 * usize::from(is_higher) + usize::from(gap > 3),
        };
        let context = (self.kind() * 2 + usize::from(self.was_shown)) * 2 + usize::from(self.is_early);
        (context * 3 + third(card)) * RELATIONS + relation
    }
}

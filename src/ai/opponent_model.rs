//! Estimates which style each opponent plays in, from their plays so far.
//!
//! Their hands are hidden, so each style's likelihood is averaged over several determinizations.

use rand::{Rng, RngExt};

use super::{past_plays::PastPlays, playout_state::PlayoutState, policy::sample_index, style::Style};
use crate::{
    cards::Hand,
    rules::{MAX_SEATS, Seat, SeatView},
};

/// A probability for each of `Style::ALL`.
pub type StyleChances = [f32; Style::ALL.len()];

/// An opponent is taken for a strong player until their plays say otherwise.
const STYLE_PRIOR: StyleChances = [0.6, 0.07, 0.07, 0.07, 0.15, 0.04];

/// For each seat, the probability of each style.
#[derive(Clone, Copy, Debug)]
pub struct OpponentModel([StyleChances; MAX_SEATS]);

impl OpponentModel {
    /// The model before any play has been seen.
    pub const PRIOR: OpponentModel = OpponentModel([STYLE_PRIOR; MAX_SEATS]);

    /// The posterior, given the `plays` in `view`. There must be some `deals`, and each must agree with the view.
    pub fn of(view: &SeatView, plays: &mut PastPlays, deals: &[PlayoutState]) -> OpponentModel {
        let mut model = OpponentModel::PRIOR;
        for seat in view.public.board.still_in.iter().filter(|&seat| seat != view.seat) {
            let mut totals = [0.0; Style::ALL.len()];
            for deal in deals {
                for (total, chance) in totals.iter_mut().zip(joint_chances(plays, seat, deal.hidden_cards(seat))) {
                    *total += chance;
                }
            }

            let sum: f64 = totals.iter().sum();
            model.0[seat.index()] = totals.map(|total| (total / sum) as f32);
        }
        model
    }

    pub fn style_chances(&self, seat: Seat) -> StyleChances {
        self.0[seat.index()]
    }

    pub fn sample_style(&self, seat: Seat, rng: &mut impl Rng) -> Style {
        Style::ALL[sample_index(&self.style_chances(seat), rng.random())]
    }
}

/// For each style, the chance that the seat has it and makes its plays, if its hidden cards are `hidden`.
pub fn joint_chances(plays: &mut PastPlays, seat: Seat, hidden: Hand) -> [f64; Style::ALL.len()] {
    let likelihoods = plays.likelihoods(seat, hidden);
    std::array::from_fn(|style| f64::from(STYLE_PRIOR[style]) * likelihoods[style])
}

//! What one seat believes of the other hands and of their players' styles, as a source of determinizations.

use rand::{Rng, RngExt};

use super::{
    card_inference::CardInference,
    memory::Memory,
    opponent_model::{OpponentModel, joint_chances},
    past_plays::PastPlays,
    playout_state::PlayoutState,
    sampler::Sampler,
    style::Style,
};
use crate::rules::{Board, MAX_SEATS, Seat, SeatView};

/// The opponent model gets one determinization for this many playouts, up to `MAX_MODEL_DEALS`.
const PLAYOUTS_PER_MODEL_DEAL: u32 = 16;
const MAX_MODEL_DEALS: u32 = 32;
/// The Metropolis steps between two weighted deals.
const STEPS_PER_WEIGHED_DEAL: usize = 2;

pub struct Belief {
    seat: Seat,
    sampler: Sampler,
    opponent_model: OpponentModel,
    /// `None` if the round can't be replayed, or there is no time for that.
    plays: Option<PastPlays>,
    /// The latest weighted deal, and its weight.
    accepted: Option<(PlayoutState, f64)>,
}

impl Belief {
    /// `playouts` is the size of the search that it is for.
    pub fn of(view: &SeatView, memory: &Memory, playouts: u32, rng: &mut impl Rng) -> Belief {
        let inference = CardInference::of(&view.public);
        let sampler_for = |model: &OpponentModel, rng: &mut _| {
            Sampler::weighted(view, memory, |seat, card| inference.odds(seat, model.style_chances(seat), card), rng)
        };

        // The opponents' styles and their hands each depend on the other, so the first deals use the prior.
        let mut prior_sampler = sampler_for(&OpponentModel::PRIOR, rng);
        let deal_count = (playouts / PLAYOUTS_PER_MODEL_DEAL).min(MAX_MODEL_DEALS);
        let deals: Vec<PlayoutState> = (0..deal_count).map(|_| prior_sampler.deal(rng)).collect();
        let mut plays = deals.first().and_then(|deal| PastPlays::of(view, deal));
        let opponent_model =
            plays.as_mut().map_or(OpponentModel::PRIOR, |plays| OpponentModel::of(view, plays, &deals));

        let sampler = sampler_for(&opponent_model, rng);
        Belief { seat: view.seat, sampler, opponent_model, plays, accepted: None }
    }

    /// A deal by the odds of each card. It is all but independent of the deal before.
    pub fn deal(&mut self, rng: &mut impl Rng) -> PlayoutState {
        self.sampler.deal(rng)
    }

    /// A deal that is also weighted as a whole, by how well it explains the opponents' plays. It often repeats the deal
    /// before, so it suits only a search with few cards unseen.
    pub fn weighted_deal(&mut self, rng: &mut impl Rng) -> PlayoutState {
        for _ in 0..STEPS_PER_WEIGHED_DEAL {
            let proposal = self.sampler.deal(rng);
            let Some(weight) = self.weight_of_latest(&proposal) else { return proposal };
            if self.accepted.is_none_or(|(_, current)| rng.random::<f64>() * current < weight) {
                self.accepted = Some((proposal, weight));
            }
        }
        self.accepted.map(|(deal, _)| deal).expect("the first proposal is accepted")
    }

    /// A style for each opponent. The believing seat plays as the network does.
    #[inline]
    pub fn sample_styles(&self, board: &Board, rng: &mut impl Rng) -> [Style; MAX_SEATS] {
        let mut styles = [Style::Network; MAX_SEATS];
        for seat in board.still_in.iter().filter(|&seat| seat != self.seat) {
            styles[seat.index()] = self.opponent_model.sample_style(seat, rng);
        }
        styles
    }

    /// How much likelier the sampler's latest `deal` is than the odds of its cards say.
    fn weight_of_latest(&mut self, deal: &PlayoutState) -> Option<f64> {
        let plays = self.plays.as_mut()?;

        let mut likelihood = 1.0;
        for seat in deal.position.board.still_in.iter().filter(|&seat| seat != self.seat) {
            let in_any_style: f64 = joint_chances(plays, seat, deal.hidden_cards(seat)).iter().sum();
            // Nobody plays quite as a style does. The root tempers the evidence, and predicts real hands better.
            likelihood *= in_any_style.sqrt();
        }

        // The odds of the cards come from the same plays, so part of them is divided out again.
        Some(likelihood / self.sampler.latest_odds().sqrt().sqrt())
    }
}

//! The styles of play that Ultra trains against, and by which it models its opponents.

use rand::{Rng, RngExt};

use super::{baselines, hard, normal, observation::Observation, policy::Policy, random_card};
use crate::cards::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Network,
    Hard,
    Normal,
    Simple,
}

impl Style {
    pub const ALL: [Style; 4] = [Style::Network, Style::Hard, Style::Normal, Style::Simple];

    /// Picks a card in this style. Only `Style::Network` uses `policy` and `sharpness`.
    pub fn card(self, policy: &Policy, sharpness: f32, observation: &Observation, rng: &mut impl Rng) -> Card {
        if self == Style::Network {
            return policy.play(observation, sharpness, rng);
        }

        // One card in 25 is random, because people make mistakes now and then.
        if normal::should_break_loop(observation.board, rng) || rng.random_ratio(1, 25) {
            return random_card(observation.playable(), rng);
        }
        self.heuristic_card(observation).expect("only the network has no heuristic")
    }

    /// The card that this style's fixed rules pick. `None` for the network, which samples its card.
    pub fn heuristic_card(self, observation: &Observation) -> Option<Card> {
        match self {
            Style::Network => None,
            Style::Hard => Some(hard::choose(observation)),
            Style::Normal => Some(normal::choose(observation)),
            Style::Simple => Some(baselines::simple(observation)),
        }
    }
}

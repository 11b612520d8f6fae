//! The styles of play that Ultra trains against, and by which it models its opponents.

use rand::{Rng, RngExt};

use super::{
    baselines, hard,
    network::softmax,
    normal,
    observation::Observation,
    policy::{POLICY, Policy},
    random_card,
};
use crate::cards::{Card, Hand};

/// How loosely `Style::Erratic` follows the network.
const ERRATIC_SHARPNESS: f32 = 0.25;
/// Strong players differ from the network more often than it does from itself, so their plays are judged less sharply.
const JUDGING_SHARPNESS: f32 = 0.7;

/// The order of the variants fixes the layout of `CardInference`'s weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Network,
    Hard,
    Normal,
    Simple,
    /// Someone who has the idea of the game, but keeps to no rules that the other styles foresee.
    Erratic,
    /// Someone whose plays say nothing of their cards. It keeps Ultra from misreading a player who fits no other style.
    Random,
}

impl Style {
    pub const ALL: [Style; 6] =
        [Style::Network, Style::Hard, Style::Normal, Style::Simple, Style::Erratic, Style::Random];

    /// Picks a card in this style. Only `Style::Network` uses `sharpness`.
    pub fn card(self, policy: &Policy, sharpness: f32, observation: &Observation, rng: &mut impl Rng) -> Card {
        match self {
            Style::Network => policy.play(observation, sharpness, rng),
            Style::Erratic => policy.play(observation, ERRATIC_SHARPNESS, rng),
            Style::Hard | Style::Normal | Style::Simple | Style::Random => {
                // One card in 25 is random, because people make mistakes now and then.
                let slips = normal::should_break_loop(observation.board, rng) || rng.random_ratio(1, 25);
                let by_rule = if slips { None } else { self.card_by_rule(observation) };
                by_rule.unwrap_or_else(|| random_card(observation.playable(), rng))
            }
        }
    }

    /// For each of `Style::ALL`, the chance that it plays `card` out of the observation's `choices`.
    pub fn chances_of(card: Card, observation: &Observation, choices: Hand) -> [f32; Style::ALL.len()] {
        let scores = POLICY.scores(observation, choices);
        // A run of neighbouring cards is one choice, for which its highest card stands.
        let played = choices.index_of(card);
        let by_network = |sharpness| {
            let mut chances = scores.clone();
            softmax(&mut chances, sharpness);
            chances.get(played).copied().unwrap_or(0.0)
        };

        Style::ALL.map(|style| match style {
            Style::Network => by_network(JUDGING_SHARPNESS),
            Style::Erratic => by_network(ERRATIC_SHARPNESS),
            Style::Random => 1.0 / choices.len() as f32,
            Style::Hard | Style::Normal | Style::Simple => {
                f32::from(style.card_by_rule(observation).is_some_and(|expected| choices.index_of(expected) == played))
            }
        })
    }

    /// The card that this style's fixed rules pick, if it has any.
    fn card_by_rule(self, observation: &Observation) -> Option<Card> {
        match self {
            Style::Network | Style::Erratic | Style::Random => None,
            Style::Hard => Some(hard::choose(observation)),
            Style::Normal => Some(normal::choose(observation)),
            Style::Simple => Some(baselines::simple(observation)),
        }
    }
}

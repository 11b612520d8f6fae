//! The ways of playing that Ultra trains against, and that it imagines its opponents in.

use rand::{Rng, RngExt};

use super::{
    hard,
    normal::{breaks_habit, habit},
    outlook::Outlook,
    policy::Policy,
    random_card,
    yardsticks::simple,
};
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

    /// `sharpness` is for the network.
    pub fn card(self, policy: &Policy, sharpness: f32, outlook: &Outlook, rng: &mut impl Rng) -> Card {
        match self {
            Style::Network => policy.play(outlook, sharpness, rng),
            // People slip now and then.
            _ if breaks_habit(outlook.board, rng) || rng.random_ratio(1, 25) => random_card(outlook.playable(), rng),
            _ => self.usual_card(outlook).expect("only the network has none"),
        }
    }

    /// The card of a style that has fixed habits.
    pub fn usual_card(self, outlook: &Outlook) -> Option<Card> {
        match self {
            Style::Network => None,
            Style::Hard => Some(hard::choose(outlook)),
            Style::Normal => Some(habit(outlook)),
            Style::Simple => Some(simple(outlook)),
        }
    }
}

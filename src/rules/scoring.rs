//! The two ways to score a match.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How rounds add up to a match. Under both, the lowest total wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    Losses { rounds: u8 },
    Penalty { target: u8, round_limit: Option<u8> },
}

impl Scoring {
    pub const LOSSES: Scoring = Scoring::Losses { rounds: 3 };
    pub const PENALTY: Scoring = Scoring::Penalty { target: 6, round_limit: None };
    pub const ROUND_COUNTS: [u8; 4] = [1, 3, 5, 7];
    pub const TARGETS: RangeInclusive<u8> = 3..=30;
    pub const ROUND_LIMITS: RangeInclusive<u8> = 1..=99;

    pub const fn is_penalty(self) -> bool {
        matches!(self, Scoring::Penalty { .. })
    }

    /// The most rounds that the match can have, if that is fixed.
    pub const fn round_limit(self) -> Option<u8> {
        match self {
            Scoring::Losses { rounds } => Some(rounds),
            Scoring::Penalty { round_limit, .. } => round_limit,
        }
    }

    /// What a seat scores for finishing behind this many others.
    pub fn points(self, players_ahead: usize, seats: usize) -> u8 {
        let lost = players_ahead + 1 == seats;
        match self {
            Scoring::Losses { .. } => lost.into(),
            Scoring::Penalty { .. } if lost => 3,
            Scoring::Penalty { .. } => (players_ahead > 0).into(),
        }
    }
}

//! How fast a table plays. The operator sets the length of one beat, and each table picks how many its waits take.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::game::Time;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

/// The lengths of a table's waits, in hundredths of a beat.
pub(super) struct Delays {
    /// Before a computer adds a card to a trick.
    pub card: u32,
    pub after_clean_trick: u32,
    pub after_deal_or_pick_up: u32,
    /// Before a computer leads, while a person could take a hand instead.
    pub for_a_take: u32,
    pub between_rounds: u32,
    /// Between two rounds, while someone is still reading the result.
    pub for_a_result: u32,
}

/// How long a computer's lead waits for someone who is confirming a take, at any pace.
pub(super) const FOR_A_CONFIRMATION: u32 = 1400;

impl Pace {
    pub(super) const fn delays(self) -> Delays {
        match self {
            Pace::Slow => Delays {
                card: 180,
                after_clean_trick: 320,
                after_deal_or_pick_up: 450,
                for_a_take: 600,
                between_rounds: 900,
                for_a_result: 3000,
            },
            Pace::Normal => Delays {
                card: 100,
                after_clean_trick: 200,
                after_deal_or_pick_up: 300,
                for_a_take: 400,
                between_rounds: 600,
                for_a_result: 2000,
            },
            // A cut keeps the longest wait, so that it can still be read.
            Pace::Fast => Delays {
                card: 8,
                after_clean_trick: 15,
                after_deal_or_pick_up: 70,
                for_a_take: 70,
                between_rounds: 400,
                for_a_result: 1200,
            },
        }
    }
}

/// A moment that depends on the length of a beat, which a table does not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PacedTime {
    pub(super) since: Time,
    /// In hundredths of a beat.
    pub(super) delay: u32,
}

impl PacedTime {
    pub fn at(self, beat: Duration) -> Time {
        self.since + beat * self.delay / 100
    }
}

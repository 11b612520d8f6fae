//! The fixed set of reactions that a room's members can send.

use serde::{Deserialize, Serialize};

/// What a member can show the others. Rooms have no free text, so there is nothing to moderate.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Laugh,
    Clap,
    Shock,
    Cry,
    Devil,
    Hurry,
    // The rest are phrases, which each page shows in its own language.
    GoodLuck,
    WellPlayed,
    NotAgain,
    Sorry,
    OneMoment,
    OneMore,
}

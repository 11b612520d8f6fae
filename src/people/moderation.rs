//! Sanctions, and the record of what moderators have done.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::Time;

/// What a community's moderators can impose on someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Sanction {
    /// The person can't open or join a table.
    Barred,
    /// The person can play, but has no row on the leaderboard.
    Unlisted,
}

/// One thing that a moderator did. People are given by their keys at the front end that asked. `None` is nobody, or
/// someone who has erased their data.
pub struct RecordedAct<A> {
    pub at: Time,
    pub moderator: Option<String>,
    pub target: Option<String>,
    pub act: A,
}

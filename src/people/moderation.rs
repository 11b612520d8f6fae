use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::Time;

/// What a community's moderators can impose on someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Sanction {
    /// They can't open or join a table.
    Barred,
    /// They play, but have no row on the leaderboard.
    Unlisted,
}

/// People go by their keys at the front end that asked. `None` is nobody, or someone who has erased their data.
pub struct RecordedAct<A> {
    pub at: Time,
    pub moderator: Option<String>,
    pub target: Option<String>,
    pub act: A,
}

//! The entries of a community's moderation log.

use serde::{Deserialize, Serialize};

use super::CommunitySetting;
use crate::{game::Time, people::Sanction, store::Document};

/// Something that took a moderator's or a manager's authority.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "act", content = "of")]
pub enum ModeratorAct {
    /// Stopping a table. This and the next two hold the key of the table's location.
    Stop(String),
    Kick(String),
    /// Voiding a round in play, which stops its table.
    VoidRound(String),
    Impose(Sanction),
    Lift(Sanction),
    /// Voiding a finished match, which started at this time.
    Void(Time),
    ResetLeaderboard,
    /// Changing a setting to this value, as it was picked or typed.
    Change(CommunitySetting, String),
    #[serde(rename = "change-places")]
    ChangeLocations,
    /// Starting, changing, ending or cancelling a season.
    ChangeSeason,
    /// Acting as the organiser of someone else's tournament, in the location with this key.
    ManageTournament(String),
}

impl Document for ModeratorAct {
    const NAME: &'static str = "moderator's act";
    const FORMAT: u32 = 1;
}

use serde::{Deserialize, Serialize};

use super::CommunitySetting;
use crate::{game::Time, people::Sanction, store::Document};

/// Something that took a moderator's or a manager's authority.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "act", content = "of")]
pub enum ModeratorAct {
    /// With the key of the table's place.
    Stop(String),
    Kick(String),
    /// A round in play, by stopping its table.
    VoidRound(String),
    Impose(Sanction),
    Lift(Sanction),
    /// With when the match started.
    Void(Time),
    ResetLeaderboard,
    /// With the value as it was picked or typed.
    Change(CommunitySetting, String),
    ChangePlaces,
    /// Starting, changing, ending or cancelling it.
    ChangeSeason,
    /// Starting, pausing, cancelling or removing from one that is another's. With the key of its place.
    ManageTournament(String),
}

impl Document for ModeratorAct {
    const NAME: &'static str = "moderator's act";
    const FORMAT: u32 = 1;
}

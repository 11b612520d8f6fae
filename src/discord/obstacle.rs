//! Why the bot can't post in a place, and what would let it.

use serde::{Deserialize, Serialize};
use serenity::all::ChannelType;

use super::outbound::{Failure, code};
use crate::text::{Words, say};

/// Discord gives one code for several causes, which the kind of channel tells apart.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Surroundings {
    #[default]
    Ordinary,
    PrivateThread,
    Voice,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    NotInThread,
    CannotConnect,
    NotInServer,
    NoPermission,
    DirectMessagesClosed,
    Locked,
    Deleted,
    /// It refuses only some texts, and a moderator can lift it, so a table that has begun plays on.
    AutoMod,
}

impl From<ChannelType> for Surroundings {
    fn from(kind: ChannelType) -> Surroundings {
        match kind {
            ChannelType::PrivateThread => Surroundings::PrivateThread,
            ChannelType::Voice | ChannelType::Stage => Surroundings::Voice,
            _ => Surroundings::Ordinary,
        }
    }
}

impl Obstacle {
    pub fn behind(failure: &Failure, surroundings: Surroundings) -> Option<Obstacle> {
        let Failure::Refused { code, .. } = *failure else { return None };
        Some(match (code, surroundings) {
            (code::NO_ACCESS, Surroundings::PrivateThread) => Obstacle::NotInThread,
            (code::NO_ACCESS, Surroundings::Voice) => Obstacle::CannotConnect,
            (code::NO_ACCESS, Surroundings::Ordinary) => Obstacle::NotInServer,
            (code::NO_PERMISSION, _) => Obstacle::NoPermission,
            (code::DIRECT_MESSAGES_CLOSED, _) => Obstacle::DirectMessagesClosed,
            (code::LOCKED, _) => Obstacle::Locked,
            (code::UNKNOWN_CHANNEL, _) => Obstacle::Deleted,
            (code::AUTOMOD, _) => Obstacle::AutoMod,
            _ => return None,
        })
    }

    pub fn explain(self, words: Words) -> String {
        match self {
            Obstacle::NotInThread => say!(words, "obstacle-thread"),
            Obstacle::CannotConnect => say!(words, "obstacle-voice"),
            Obstacle::NotInServer | Obstacle::Deleted => say!(words, "obstacle-access"),
            Obstacle::NoPermission => say!(words, "obstacle-permission"),
            Obstacle::DirectMessagesClosed => say!(words, "obstacle-direct"),
            Obstacle::Locked => say!(words, "obstacle-locked"),
            Obstacle::AutoMod => say!(words, "obstacle-automod"),
        }
    }
}

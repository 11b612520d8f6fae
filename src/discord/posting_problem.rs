//! Why the bot can't post in a channel, and what would let it.

use serde::{Deserialize, Serialize};
use serenity::all::ChannelType;

use super::outbound::{Failure, code};
use crate::text::{Words, say};

/// Discord gives one error code for several causes, which the kind of channel tells apart.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChannelKind {
    #[default]
    Ordinary,
    PublicThread,
    PrivateThread,
    Voice,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PostingProblem {
    NotInThread,
    CannotConnect,
    NotInServer,
    NoPermission,
    DirectMessagesClosed,
    Locked,
    Deleted,
    /// AutoMod refuses only some texts, and a moderator can lift it, so a table that has begun plays on.
    AutoMod,
    TooManyThreads,
}

impl From<ChannelType> for ChannelKind {
    fn from(kind: ChannelType) -> ChannelKind {
        match kind {
            ChannelType::PublicThread | ChannelType::NewsThread => ChannelKind::PublicThread,
            ChannelType::PrivateThread => ChannelKind::PrivateThread,
            ChannelType::Voice | ChannelType::Stage => ChannelKind::Voice,
            _ => ChannelKind::Ordinary,
        }
    }
}

impl ChannelKind {
    pub const fn is_thread(self) -> bool {
        matches!(self, ChannelKind::PublicThread | ChannelKind::PrivateThread)
    }
}

impl PostingProblem {
    /// The problem that caused this failure, if it is a known one.
    pub fn from_failure(failure: &Failure, kind: ChannelKind) -> Option<PostingProblem> {
        let Failure::Refused { code, .. } = *failure else { return None };
        Some(match (code, kind) {
            (code::NO_ACCESS, ChannelKind::PrivateThread) => PostingProblem::NotInThread,
            (code::NO_ACCESS, ChannelKind::Voice) => PostingProblem::CannotConnect,
            (code::NO_ACCESS, ChannelKind::Ordinary | ChannelKind::PublicThread) => PostingProblem::NotInServer,
            (code::NO_PERMISSION, _) => PostingProblem::NoPermission,
            (code::DIRECT_MESSAGES_CLOSED, _) => PostingProblem::DirectMessagesClosed,
            (code::LOCKED, _) => PostingProblem::Locked,
            (code::UNKNOWN_CHANNEL, _) => PostingProblem::Deleted,
            (code::AUTOMOD | code::AUTOMOD_TITLE, _) => PostingProblem::AutoMod,
            (code::TOO_MANY_THREADS, _) => PostingProblem::TooManyThreads,
            _ => return None,
        })
    }

    pub fn explain(self, words: Words) -> String {
        match self {
            PostingProblem::NotInThread => say!(words, "obstacle-thread"),
            PostingProblem::CannotConnect => say!(words, "obstacle-voice"),
            PostingProblem::NotInServer | PostingProblem::Deleted => say!(words, "obstacle-access"),
            PostingProblem::NoPermission => say!(words, "obstacle-permission"),
            PostingProblem::DirectMessagesClosed => say!(words, "obstacle-direct"),
            PostingProblem::Locked => say!(words, "obstacle-locked"),
            PostingProblem::AutoMod => say!(words, "obstacle-automod"),
            PostingProblem::TooManyThreads => say!(words, "obstacle-threads"),
        }
    }
}

//! The permissions that the bot needs.

use serenity::all::Permissions;

use crate::text::{Words, say};

/// A permission, and its name.
pub type Need = (Permissions, fn(Words) -> String);

pub const VIEW: Need = (Permissions::VIEW_CHANNEL, |words| say!(words, "permission-view-channel"));
pub const SEND: Need = (Permissions::SEND_MESSAGES, |words| say!(words, "permission-send-messages"));
pub const SEND_IN_THREADS: Need =
    (Permissions::SEND_MESSAGES_IN_THREADS, |words| say!(words, "permission-send-messages-in-threads"));
pub const CREATE_THREADS: Need =
    (Permissions::CREATE_PUBLIC_THREADS, |words| say!(words, "permission-create-public-threads"));

/// Every permission that the bot ever uses. A game can do without files.
pub fn all() -> Permissions {
    VIEW.0 | SEND.0 | SEND_IN_THREADS.0 | CREATE_THREADS.0 | Permissions::ATTACH_FILES
}

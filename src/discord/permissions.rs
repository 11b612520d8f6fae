//! The permissions that the bot needs.

use serenity::all::Permissions;

use crate::text::{Words, say};

pub struct NeededPermission {
    pub flag: Permissions,
    /// The permission's name in the reader's language.
    pub name: fn(Words) -> String,
}

pub const VIEW: NeededPermission =
    NeededPermission { flag: Permissions::VIEW_CHANNEL, name: |words| say!(words, "permission-view-channel") };
pub const SEND: NeededPermission =
    NeededPermission { flag: Permissions::SEND_MESSAGES, name: |words| say!(words, "permission-send-messages") };
pub const SEND_IN_THREADS: NeededPermission = NeededPermission {
    flag: Permissions::SEND_MESSAGES_IN_THREADS,
    name: |words| say!(words, "permission-send-messages-in-threads"),
};
pub const CREATE_THREADS: NeededPermission = NeededPermission {
    flag: Permissions::CREATE_PUBLIC_THREADS,
    name: |words| say!(words, "permission-create-public-threads"),
};

/// Every permission that the bot ever uses. Attaching files is optional, since a game can do without.
pub fn all() -> Permissions {
    VIEW.flag | SEND.flag | SEND_IN_THREADS.flag | CREATE_THREADS.flag | Permissions::ATTACH_FILES
}

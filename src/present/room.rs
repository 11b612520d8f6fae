//! A room, as one visitor sees it.

use std::time::Duration;

use super::names::participants;
use crate::{room, wire::RoomView};

/// `origin` is where other devices reach the server. The caller sets `has_tournament`.
pub fn room_view(room: &room::RoomView, parent_room: Option<String>, origin: &str, pace: Duration) -> RoomView {
    RoomView {
        code: room.code.clone(),
        kind: room.kind,
        origin: origin.to_owned(),
        is_locked: room.is_locked,
        me: room.me.as_ref().map(|me| me.id.0),
        is_alias: room.is_alias,
        has_aliases: room.has_aliases,
        owner: room.owner.map(|owner| owner.0),
        members: participants(&room.members),
        removed: participants(&room.banned),
        has_records: room.may_read_records,
        has_tournament: false,
        parent_room,
        names_version: room.names_version,
        pace_ms: pace.as_millis() as u32,
    }
}

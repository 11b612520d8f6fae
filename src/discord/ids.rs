//! Discord's ids as the application holds them.

use std::{fmt::Display, str::FromStr};

use crate::{app::TableHandle, people::OutsideId};

pub const FRONT_END: &str = "discord";

/// A user, a channel, or a community: a server, or a direct message's channel.
pub fn outside(id: impl Display) -> OutsideId {
    OutsideId::new(FRONT_END, id)
}

/// `None` for another front end's.
pub fn snowflake<T: FromStr>(id: &OutsideId) -> Option<T> {
    id.key.parse().ok().filter(|_| id.front_end == FRONT_END)
}

pub fn is_in_a_channel(table: &TableHandle) -> bool {
    table.place().front_end == FRONT_END
}

//! Discord's ids as the application holds them.

use std::{fmt::Display, str::FromStr};

use serenity::all::{ChannelId, GuildId, UserId};

use crate::{
    app::{App, AppError, Credentials},
    people::{Language, OutsideId, Person},
};

pub const FRONT_END: &str = "discord";

/// A user, a channel, or a community: a server, or a direct message's channel.
pub fn outside(id: impl Display) -> OutsideId {
    OutsideId::new(FRONT_END, id)
}

/// `None` for another front end's.
pub fn snowflake<T: FromStr>(id: &OutsideId) -> Option<T> {
    id.key.parse().ok().filter(|_| id.front_end == FRONT_END)
}

/// Those of them who have an account.
pub async fn users_of(app: &App, people: Vec<&Person>) -> Result<Vec<UserId>, AppError> {
    let mut users = Vec::new();
    for person in people {
        users.extend(app.people.identity_of(person.id, FRONT_END).await?.as_ref().and_then(snowflake::<UserId>));
    }
    Ok(users)
}

/// Of someone with no role or permission.
pub fn credentials(user: UserId, name: &str, server: Option<GuildId>, channel: ChannelId) -> Credentials {
    Credentials {
        identity: outside(user),
        name: name.into(),
        community: server.map_or_else(|| outside(channel), outside),
        is_guest: false,
        is_private: server.is_none(),
        place: outside(channel),
        parent_place: None,
        groups: Vec::new(),
        is_moderator: false,
        is_manager: false,
        locale: Language::default(),
        community_locale: Language::default(),
        missing_locales: &[Language::Dhivehi, Language::Urdu],
    }
}

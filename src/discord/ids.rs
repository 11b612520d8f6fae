//! Discord's ids as the application holds them.

use std::{fmt::Display, str::FromStr};

use serenity::all::{ChannelId, GuildId, UserId};

use crate::{
    app::{App, AppError, Credentials},
    people::{ExternalId, Language, Person},
};

pub const FRONT_END: &str = "discord";

/// The application's id for a user, a channel or a community. A community is a server, or a direct message's channel.
pub fn outside_id(id: impl Display) -> ExternalId {
    ExternalId::new(FRONT_END, id)
}

/// The Discord id in `id`. `None` if it belongs to another front end.
pub fn snowflake<T: FromStr>(id: &ExternalId) -> Option<T> {
    id.key.parse().ok().filter(|_| id.front_end == FRONT_END)
}

/// The Discord users of those people who have one.
pub async fn users_of(app: &App, people: Vec<&Person>) -> Result<Vec<UserId>, AppError> {
    let mut users = Vec::new();
    for person in people {
        let identity = app.people.identity_of(person.id, FRONT_END).await?;
        users.extend(identity.as_ref().and_then(snowflake::<UserId>));
    }
    Ok(users)
}

/// The credentials of a user with no role or permission.
pub fn credentials(user: UserId, name: &str, server: Option<GuildId>, channel: ChannelId) -> Credentials {
    Credentials {
        identity: outside_id(user),
        anonymous_at: None,
        name: name.into(),
        community: server.map_or_else(|| outside_id(channel), outside_id),
        is_guest: false,
        is_private: server.is_none(),
        location: outside_id(channel),
        parent_location: None,
        groups: Vec::new(),
        is_moderator: false,
        is_manager: false,
        locale: Language::default(),
        community_locale: Language::default(),
        missing_locales: &[Language::Dhivehi, Language::Urdu],
    }
}

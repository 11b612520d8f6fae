//! The sandbox's one Discord server, with its channels and members.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde::Serialize;
use standin::{
    ChannelId, Discord, GuildId, MessageId, UserId,
    permissions::{MANAGE_GUILD, MANAGE_MESSAGES, MEMBER},
};

const DEFAULT_LOCALE: &str = "en-US";
const MAX_NAME_LENGTH: usize = 32;

pub struct Community {
    pub discord: Discord,
    pub guild: GuildId,
    text_channels: [ChannelId; 2],
    state: Mutex<ClientState>,
}

/// What Discord's client would know, but the stand-in has no way to report.
pub struct ClientState {
    pub people: Vec<Person>,
    pub server_locale: String,
    /// The slash commands that were run, by the id of the message that answered each.
    pub commands: HashMap<MessageId, Invocation>,
}

#[derive(Serialize)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    pub locale: String,
    moderator: bool,
    #[serde(skip)]
    direct_channel: ChannelId,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Member,
    Moderator,
}

/// Who ran which slash command.
#[derive(Serialize)]
pub struct Invocation {
    pub user: UserId,
    pub name: String,
}

#[derive(Serialize)]
pub struct Channel {
    id: ChannelId,
    name: String,
    kind: ChannelKind,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum ChannelKind {
    Text,
    Thread,
    Direct,
}

/// The user whose view a page shows, and the channel that is open.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub user: UserId,
    pub channel: ChannelId,
}

impl Community {
    pub fn new(discord: Discord) -> Community {
        let guild = discord.add_guild();
        let text_channels = ["general", "games"].map(|name| discord.add_named_channel(guild, name));
        let people = vec![
            Person::join(&discord, guild, "Aisha", Role::Member),
            Person::join(&discord, guild, "Hassan", Role::Member),
            Person::join(&discord, guild, "Mariyam", Role::Moderator),
        ];
        let state = ClientState { people, server_locale: DEFAULT_LOCALE.into(), commands: HashMap::new() };
        Community { discord, guild, text_channels, state: Mutex::new(state) }
    }

    /// Hold this lock while making the same change in the stand-in, so that the pages which it wakes see both.
    pub fn state(&self) -> MutexGuard<'_, ClientState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Finds a person by name, or adds them to the server. An empty name means the first person. A channel that they
    /// can't open is replaced by the first text channel.
    pub fn viewer(&self, name: &str, channel: &str) -> Viewer {
        let name: String = name.trim().chars().take(MAX_NAME_LENGTH).collect();

        let people = &mut self.state().people;
        let person = match people.iter().find(|person| name.is_empty() || person.name == name) {
            Some(person) => person,
            None => {
                people.push(Person::join(&self.discord, self.guild, &name, Role::Member));
                &people[people.len() - 1]
            }
        };

        let asked_for = self.channels(person).into_iter().find(|open| open.id.to_string() == channel);
        Viewer { user: person.id, channel: asked_for.map_or(self.text_channels[0], |open| open.id) }
    }

    /// Each text channel followed by its threads, and then the person's direct message.
    pub fn channels(&self, person: &Person) -> Vec<Channel> {
        let named = |id, kind| Channel { id, name: self.discord.channel_name(id), kind };
        let mut channels = Vec::new();
        for id in self.text_channels {
            channels.push(named(id, ChannelKind::Text));
            for thread in self.discord.threads(id) {
                channels.push(named(thread, ChannelKind::Thread));
            }
        }
        channels.push(Channel { id: person.direct_channel, name: "Bondi".into(), kind: ChannelKind::Direct });
        channels
    }
}

impl Person {
    fn join(discord: &Discord, guild: GuildId, name: &str, role: Role) -> Person {
        let id = discord.add_user(name);
        let moderator = role == Role::Moderator;
        if moderator {
            discord.set_user_permissions(guild, id, MEMBER | MANAGE_GUILD | MANAGE_MESSAGES);
        }
        Person { id, name: name.into(), locale: DEFAULT_LOCALE.into(), moderator, direct_channel: discord.open_dm(id) }
    }
}

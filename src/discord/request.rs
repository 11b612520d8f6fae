//! One command or press: who asked, where, and how to answer.

use std::{sync::Arc, time::Instant};

use serenity::all::{self as discord, ChannelType, Permissions};

use super::{
    bot::Bot,
    delivery::{Desk, HandPress, Ticket},
    flood::Cost,
    layout::{
        Viewer,
        hand::Overlay,
        markup::{HAND, START},
    },
    outbound::{Origin, Responder},
    screen::Screen,
    trouble::{self, Outcome, Trouble, refuse},
};
use crate::{
    store::{ChannelId, PersonId, ServerId, TableId},
    table::{Action, Language, Person, Place, Refusal, ServerSettings, Table},
    text::Words,
};

/// The parts that every kind of interaction has.
pub struct Incoming<'a> {
    pub id: discord::InteractionId,
    pub token: &'a str,
    pub user: &'a discord::User,
    pub member: Option<&'a discord::Member>,
    pub guild: Option<discord::GuildId>,
    pub channel_id: discord::ChannelId,
    pub channel: Option<&'a discord::PartialChannel>,
    pub bot_permissions: Option<Permissions>,
    pub locale: &'a str,
    pub guild_locale: Option<&'a str>,
}

/// Serenity's interaction types share these fields but no trait.
macro_rules! incoming {
    ($interaction:expr) => {
        $crate::discord::request::Incoming {
            id: $interaction.id,
            token: &$interaction.token,
            user: &$interaction.user,
            member: $interaction.member.as_ref().map(std::borrow::Borrow::borrow),
            guild: $interaction.guild_id,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            bot_permissions: $interaction.app_permissions,
            locale: &$interaction.locale,
            guild_locale: $interaction.guild_locale.as_deref(),
        }
    };
}
pub(super) use incoming;

#[derive(Clone)]
pub struct Request {
    pub bot: Arc<Bot>,
    /// The interaction's id. A table that it opens takes it as its own.
    pub id: u64,
    pub person: Person,
    pub place: Place,
    pub channel_kind: ChannelType,
    /// The channel that a thread belongs to.
    pub parent: Option<ChannelId>,
    pub permissions: Permissions,
    bot_permissions: Option<Permissions>,
    /// The languages that Discord itself is set to, for the person and for the server.
    pub own_locale: Language,
    server_locale: Language,
    /// For private answers.
    pub words: Words,
    pub responder: Responder,
}

impl Request {
    /// Runs the handler for a new interaction. Whatever goes wrong in it, even a panic, the person gets an answer.
    pub async fn serve<F>(bot: &Arc<Bot>, incoming: Incoming<'_>, origin: Origin, handler: impl FnOnce(Request) -> F)
    where
        F: Future<Output = Outcome> + Send + 'static,
    {
        if !bot.repeats.is_new(incoming.id.get()) {
            return;
        }
        let request = Request::new(bot, &incoming, origin);
        let began = Instant::now();
        let outcome = bot.requests.spawn(handler(request.clone())).await.unwrap_or(Err(Trouble::Panicked));
        bot.metrics.handling_seconds.observe(began.elapsed().as_secs_f64());
        if let Err(trouble) = outcome {
            trouble::report(&request, trouble).await;
        }
    }

    fn new(bot: &Arc<Bot>, incoming: &Incoming, origin: Origin) -> Request {
        let Incoming { id, token, user, member, guild, channel_id, channel, bot_permissions, locale, guild_locale } =
            *incoming;
        let (person, own_locale) = (PersonId(user.id.get()), Language::of_locale(locale));
        let name = member.and_then(|member| member.nick.as_deref()).unwrap_or(user.display_name());
        let channel_kind = channel.map_or(ChannelType::Text, |channel| channel.kind);
        let server = ServerId(guild.map_or(channel_id.get(), discord::GuildId::get));
        let parent = channel.and_then(|channel| channel.parent_id).filter(|_| is_thread(channel_kind));
        Request {
            bot: bot.clone(),
            id: id.get(),
            person: Person { id: person, name: name.to_owned() },
            place: Place { server, channel: ChannelId(channel_id.get()) },
            channel_kind,
            parent: parent.map(|parent| ChannelId(parent.get())),
            permissions: member.and_then(|member| member.permissions).unwrap_or_default(),
            bot_permissions,
            own_locale,
            server_locale: guild_locale.map(Language::of_locale).unwrap_or_default(),
            words: Words(bot.tables.preferences().of(person).language.unwrap_or(own_locale)),
            responder: Responder::new(bot.rest.clone(), bot.application, id.get(), token, origin, bot.clock.now()),
        }
    }

    pub fn in_thread(&self) -> bool {
        is_thread(self.channel_kind)
    }

    pub fn may(&self, permission: Permissions) -> bool {
        self.permissions.intersects(permission | Permissions::ADMINISTRATOR)
    }

    pub fn bot_may(&self, permission: Permissions) -> bool {
        self.bot_permissions.is_none_or(|granted| granted.intersects(permission | Permissions::ADMINISTRATOR))
    }

    pub fn viewer(&self) -> Viewer {
        self.bot.viewer(self.person.id, self.words)
    }

    /// The server's, or in a direct message the person's.
    pub fn public_language(&self, settings: &ServerSettings) -> Language {
        if self.place.is_direct_message() {
            self.words.0
        } else {
            settings.style.language.unwrap_or(self.server_locale)
        }
    }

    pub async fn public_words(&self) -> Result<Words, Trouble> {
        Ok(Words(self.public_language(&self.bot.store.settings(self.place.server).await?)))
    }

    pub fn charge(&self, cost: Cost) -> Outcome {
        self.bot.flood.charge(self.person.id, cost).map_err(|wait| {
            self.bot.metrics.slowed.inc();
            refuse!(self, "refused-flood", seconds = wait.as_secs() + 1)
        })
    }

    /// The refusal of a button or command that this release doesn't know.
    pub fn refuse_unknown(&self) -> Trouble {
        refuse!(self, "refused-unknown", hand = HAND, start = START)
    }

    pub async fn reply(&self, screen: &Screen) -> Outcome {
        self.responder.reply(screen).await?;
        Ok(())
    }

    pub async fn update(&self, screen: &Screen) -> Outcome {
        self.responder.update(screen).await?;
        Ok(())
    }

    /// The table that a button names. An id from another channel names nothing.
    pub async fn desk(&self, id: TableId) -> Result<Arc<Desk>, Trouble> {
        let desk = self.bot.desk(id).await?.filter(|desk| desk.table.table().place() == self.place);
        desk.ok_or(Trouble::Refused(Refusal::Closed, None))
    }

    pub async fn desk_here(&self) -> Result<Arc<Desk>, Trouble> {
        self.bot.desk_in(self.place.channel).await?.ok_or_else(|| refuse!(self, "refused-no-table", start = START))
    }

    /// The channel's open table as it stands, if it has one.
    pub async fn table_here(&self) -> Result<Option<Arc<Table>>, Trouble> {
        Ok(self.bot.desk_in(self.place.channel).await?.map(|desk| desk.table.table()))
    }

    pub async fn act(&self, desk: &Desk, action: Action) -> Result<Arc<Table>, Trouble> {
        let outcome = desk.table.act(&self.person, action).await;
        outcome.map_err(|refusal| Trouble::Refused(refusal, Some(desk.table.table())))
    }

    pub fn ticket(&self, desk: &Arc<Desk>) -> Ticket {
        desk.ticket(&self.bot, self.person.id)
    }

    /// Answers with the person's hand: in place if they pressed on it, and otherwise as a new message.
    pub async fn show_hand(&self, ticket: Ticket, on_hand: bool, overlay: Overlay) -> Outcome {
        Ok(ticket.hand_in(HandPress { responder: self.responder.clone(), words: self.words, on_hand, overlay }).await?)
    }
}

const fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

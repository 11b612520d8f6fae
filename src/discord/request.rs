//! One command or press: who asked, where, and how to answer.

use std::sync::Arc;

use reqwest::Method;
use serenity::all::{self as discord, ChannelId, ChannelType, GuildId, Permissions};

use super::{
    bot::Bot,
    delivery::{HandPress, HandTicket},
    error::{BotError, Handled},
    explain::explain,
    ids::credentials,
    layout::{Reader, hand::Overlay},
    outbound::{Call, Origin, Responder},
    screen::Screen,
};
use crate::{
    app::{App, AppError, Caller, Credentials, TableHandle},
    people::Language,
    table::{Action, TableId, TableView},
    text::Words,
};

/// The parts that every kind of interaction has.
pub struct Incoming<'a> {
    pub id: discord::InteractionId,
    pub token: &'a str,
    pub user: &'a discord::User,
    pub member: Option<&'a discord::Member>,
    pub guild: Option<GuildId>,
    pub channel_id: ChannelId,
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

impl Incoming<'_> {
    fn channel(&self) -> Channel {
        Channel {
            id: self.channel_id,
            kind: self.channel.map_or(ChannelType::Text, |channel| channel.kind),
            server: self.guild,
            bot_permissions: self.bot_permissions,
            user_permissions: self.member.and_then(|member| member.permissions),
        }
    }

    fn credentials(&self) -> Credentials {
        let Incoming { user, member, guild, channel_id, .. } = *self;
        let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
        let parent = self.channel.filter(|channel| is_thread(channel.kind)).and_then(|thread| thread.parent_id);
        let name = member.and_then(|member| member.nick.as_deref()).unwrap_or(user.display_name());

        Credentials {
            parent_location: parent.map(|parent| parent.to_string()),
            groups: member.iter().flat_map(|member| &member.roles).map(ToString::to_string).collect(),
            is_moderator: grants(permissions, Permissions::MANAGE_MESSAGES),
            is_manager: grants(permissions, Permissions::MANAGE_GUILD),
            locale: Language::of_locale(self.locale),
            community_locale: self.guild_locale.map(Language::of_locale).unwrap_or_default(),
            ..credentials(user.id, name, guild, channel_id)
        }
    }
}

/// The channel that an interaction came from, and what may be done there.
pub struct Channel {
    pub id: ChannelId,
    pub kind: ChannelType,
    /// `None` in a direct message.
    pub server: Option<GuildId>,
    bot_permissions: Option<Permissions>,
    /// `None` outside a server.
    user_permissions: Option<Permissions>,
}

/// An interaction as its handler gets it.
pub struct Request {
    pub bot: Arc<Bot>,
    pub caller: Caller,
    pub channel: Channel,
    /// The language of private answers.
    pub words: Words,
    pub responder: Responder,
}

/// An interaction that waits to be admitted, and whose person has not been looked up.
struct QueuedRequest {
    bot: Arc<Bot>,
    credentials: Credentials,
    channel: Channel,
    responder: Responder,
}

impl QueuedRequest {
    /// Whatever goes wrong in the handler, even a panic, the person gets an answer.
    async fn run<F>(self, handler: impl FnOnce(Request) -> F + Send + 'static)
    where
        F: Future<Output = Handled> + Send + 'static,
    {
        let QueuedRequest { bot, credentials, channel, responder } = self;
        bot.interactions.wait().await;

        let locale = credentials.locale;
        let caller = bot.app.people.caller(credentials).await;
        let words = Words(caller.as_ref().map_or(locale, Caller::language));

        let outcome = match caller {
            Ok(caller) => {
                let request = Request { bot: bot.clone(), caller, channel, words, responder: responder.clone() };
                // Boxed, so that a queued request holds no room for its handler.
                let work = Box::pin(async move {
                    request.follow_name().await;
                    handler(request).await
                });
                bot.app.tasks.handle(work).await
            }
            Err(error) => Err(error.into()),
        };

        let Err(error) = outcome else { return };
        let explanation = Screen::text(explain(&bot.app, words, error));
        if let Err(failure) = Box::pin(responder.reply(&explanation)).await {
            tracing::warn!(%failure, "could not answer an interaction");
        }
    }
}

impl Request {
    /// Starts the handler for a new interaction. It returns at once, so that no event stays in memory while it waits.
    pub fn serve<F>(
        bot: &Arc<Bot>,
        incoming: Incoming<'_>,
        origin: Origin,
        handler: impl FnOnce(Request) -> F + Send + 'static,
    ) where
        F: Future<Output = Handled> + Send + 'static,
    {
        if !bot.seen_interactions.is_new(incoming.id.get()) {
            return;
        }

        let queued = QueuedRequest {
            bot: bot.clone(),
            credentials: incoming.credentials(),
            channel: incoming.channel(),
            responder: bot.responder(incoming.id.get(), incoming.token, origin),
        };
        bot.app.tasks.start_request(queued.run(handler));
    }

    /// A name that can't be stored now is tried again at the next press, and holds nothing up.
    async fn follow_name(&self) {
        if let Err(error) = self.app().personal_data.follow_name(&self.caller).await {
            tracing::warn!(%error, "could not store a new name");
        }
    }

    pub fn app(&self) -> &App {
        &self.bot.app
    }

    /// The table with this id in the request's channel.
    pub async fn table(&self, id: TableId) -> Result<TableHandle, AppError> {
        self.app().tables.get(&self.caller, id).await
    }

    /// Acts at the table as the person who asked.
    pub async fn act(&self, table: &TableHandle, action: Action) -> Result<TableView, AppError> {
        self.app().tables.act(&self.caller, table, action).await
    }

    pub const fn in_thread(&self) -> bool {
        is_thread(self.channel.kind)
    }

    /// A press doesn't make someone a member of a thread, and only members are shown it in their list.
    pub fn join_thread(&self) {
        if self.in_thread() {
            self.add_to_thread(self.channel.id);
        }
    }

    pub fn add_to_thread(&self, thread: ChannelId) {
        let path = format!("thread-members/{}", self.caller.credentials().identity.key);
        let rest = self.bot.rest.clone();
        let call = Call::in_channel(Method::PUT, thread, &path);

        self.bot.app.tasks.in_background(async move {
            if let Err(failure) = rest.send(call).await {
                tracing::warn!(%failure, "could not add a player to a thread");
            }
        });
    }

    pub fn bot_may(&self, permission: Permissions) -> bool {
        self.channel.bot_permissions.is_none_or(|granted| grants(granted, permission))
    }

    pub fn user_may(&self, permission: Permissions) -> bool {
        self.channel.user_permissions.is_none_or(|granted| grants(granted, permission))
    }

    pub fn reader(&self) -> Reader {
        Reader::new(self.words, self.caller.preferences(), self.bot.emojis.faces())
    }

    /// The language of messages that the whole channel sees.
    pub async fn public_words(&self) -> Result<Words, AppError> {
        Ok(Words(self.app().communities.public_language(&self.caller).await?))
    }

    /// The refusal of a button or command that this release doesn't know.
    pub fn refuse_unknown(&self) -> BotError {
        self.caller.count_request().err().unwrap_or(AppError::UnknownValue).into()
    }

    /// Words a refusal as a line to add to the screen that was pressed.
    pub fn warning(&self, error: AppError) -> String {
        format!("⚠️ {}", explain(&self.bot.app, self.words, error.into()))
    }

    pub async fn reply(&self, screen: &Screen) -> Handled {
        self.responder.reply(screen).await?;
        Ok(())
    }

    pub async fn update(&self, screen: &Screen) -> Handled {
        self.responder.update(screen).await?;
        Ok(())
    }

    /// Take this before a seated person acts, so that their hand's writer does not race the answer with an edit.
    pub fn ticket_if_seated(&self, table: &TableHandle) -> Option<HandTicket> {
        table.is_seated(self.caller.id()).then(|| self.bot.deliveries.ticket(table, self.caller.id()))
    }

    /// Answers with the person's hand: in place if they pressed on it, and otherwise as a new message.
    pub async fn show_hand(
        &self,
        table: &TableHandle,
        ticket: Option<HandTicket>,
        on_hand: Option<Overlay>,
    ) -> Handled {
        let ticket = ticket.unwrap_or_else(|| self.bot.deliveries.ticket(table, self.caller.id()));
        let press = HandPress { responder: self.responder.clone(), words: self.words, on_hand };
        Ok(ticket.submit(press).await?)
    }
}

fn grants(granted: Permissions, permission: Permissions) -> bool {
    granted.intersects(permission | Permissions::ADMINISTRATOR)
}

const fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

//! What the bot does with each of Discord's events.

use std::{convert::Infallible, sync::Arc};

use poise::{FrameworkError, FrameworkOptions, PrefixFrameworkOptions};
use serenity::all::{
    ActionRowComponent, Client, ClientBuilder, CommandType, ComponentInteractionDataKind, FullEvent, GatewayIntents,
    GuildId, HttpBuilder, Interaction, Message, MessageFlags, ShardId,
};
use tokio::runtime::Handle;

use super::unparsed::UnparsedInteractions;
use crate::{
    app::AppError,
    config::Config,
    discord::{
        bot::Bot,
        commands, handlers,
        ids::outside_id,
        outbound::{MessageId, Origin, Visibility},
        request::{Request, incoming},
    },
};

/// These intents are unprivileged. They let the bot count messages and see deletions, but not read any text.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::GUILD_MESSAGES);

/// The client's shards, and the tasks for their events, will run on `runtime`.
pub async fn client(config: &Config, bot: Arc<Bot>, gateway_url: &str, runtime: &Handle) -> anyhow::Result<Client> {
    // With its limiter on, serenity ignores the proxy and calls the real host.
    let http = HttpBuilder::new(config.token().unwrap_or_default())
        .client(bot.rest.client())
        .proxy(&config.api_url)
        .ratelimiter_disabled(true);

    let options = FrameworkOptions {
        commands: vec![commands::bondi()],
        event_handler: |framework, event| {
            Box::pin(async move {
                let own_id = framework.bot_id().get();
                on_event(framework.user_data, own_id, framework.serenity_context.shard_id, event).await;
                Ok(())
            })
        },
        on_error: |error| Box::pin(async { on_error(error) }),
        prefix_options: PrefixFrameworkOptions { mention_as_prefix: false, ..Default::default() },
        // Otherwise poise remembers every user and channel for ever.
        manual_cooldowns: true,
        ..Default::default()
    };

    let unparsed = UnparsedInteractions(bot.clone());
    // The setup must not fail: if it did, poise would hold every later event for ever.
    let framework = poise::Framework::builder()
        .initialize_owners(false)
        .options(options)
        .setup(|_, _, _| Box::pin(async { Ok(bot) }))
        .build();
    let builder = ClientBuilder::new_with_http(http.build(), INTENTS).framework(framework).raw_event_handler(unparsed);
    let client = runtime.spawn(builder.into_future()).await??;

    // If its own request for this address failed, serenity has fallen back to the real gateway.
    *client.ws_url.lock().await = gateway_url.to_owned();
    Ok(client)
}

async fn on_event(bot: &Arc<Bot>, own_id: u64, shard: ShardId, event: &FullEvent) {
    // Serenity makes this event up itself, so it is no sign of life from Discord.
    if !matches!(event, FullEvent::ShardStageUpdate { .. }) {
        bot.outages.note_heard(shard);
    }

    match event {
        FullEvent::InteractionCreate { interaction } => on_interaction(bot, interaction),
        FullEvent::Message { new_message: message } if message.author.id != own_id && is_public(message) => {
            bot.deliveries.note_chat(message.channel_id, MessageId(message.id.get()));
        }
        FullEvent::MessageDelete { channel_id, deleted_message_id, .. } => {
            bot.deliveries.note_deletion(*channel_id, MessageId(deleted_message_id.get()));
        }
        FullEvent::MessageDeleteBulk { channel_id, multiple_deleted_messages_ids: messages, .. } => {
            for id in messages {
                bot.deliveries.note_deletion(*channel_id, MessageId(id.get()));
            }
        }
        FullEvent::ChannelDelete { channel, .. } => {
            warn_if_not_closed(bot.app.abandon_location(&outside_id(channel.id)).await)
        }
        FullEvent::ThreadDelete { thread, .. } => {
            warn_if_not_closed(bot.app.abandon_location(&outside_id(thread.id)).await)
        }
        // A server that is only unavailable will be back.
        FullEvent::GuildDelete { incomplete: server, .. } if !server.unavailable => {
            let server_count = bot.outages.remove_server(server.id);
            bot.app.heartbeat.note_servers(server_count);
            warn_if_not_closed(bot.app.abandon_community(&outside_id(server.id)).await);
        }
        FullEvent::GuildCreate { guild, .. } => note_servers(bot, [guild.id]),
        FullEvent::Ready { data_about_bot: ready } => {
            *bot.resume_url.lock().await = Some(ready.resume_gateway_url.clone());
            note_servers(bot, ready.guilds.iter().map(|guild| guild.id));
            bot.outages.note_ready(shard);
            tracing::info!(name = %ready.user.name, servers = ready.guilds.len(), "connected to Discord");
        }
        _ => {}
    }
}

fn note_servers(bot: &Bot, servers: impl IntoIterator<Item = GuildId>) {
    let server_count = bot.outages.add_servers(servers);
    bot.app.heartbeat.note_servers(server_count);
}

/// A table that is missed here closes when its next call is refused.
fn warn_if_not_closed(closed: Result<(), AppError>) {
    if let Err(error) = closed {
        tracing::warn!(%error, "could not close a table whose channel is gone");
    }
}

fn is_public(message: &Message) -> bool {
    !message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}

/// Handles buttons, menus and forms. Poise handles commands.
fn on_interaction(bot: &Arc<Bot>, interaction: &Interaction) {
    match interaction {
        Interaction::Component(press) => {
            let values = match &press.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.clone(),
                ComponentInteractionDataKind::ChannelSelect { values } => {
                    values.iter().map(ToString::to_string).collect()
                }
                ComponentInteractionDataKind::UserSelect { values } => values.iter().map(ToString::to_string).collect(),
                _ => Vec::new(),
            };
            let origin = origin_of(&press.message);
            let id = press.data.custom_id.clone();
            let route = |request| handlers::route(request, id, values);
            Request::serve(bot, incoming!(press), origin, route);
        }
        Interaction::Modal(form) => {
            let inputs = form.data.components.iter().flat_map(|row| &row.components);
            let typed = inputs.filter_map(|input| match input {
                ActionRowComponent::InputText(input) => input.value.clone(),
                _ => None,
            });
            let values = typed.collect();
            let origin = form.message.as_deref().map_or(Origin::Command(Visibility::Private), origin_of);
            let id = form.data.custom_id.clone();
            let route = |request| handlers::route(request, id, values);
            Request::serve(bot, incoming!(form), origin, route);
        }
        _ => {}
    }
}

fn origin_of(message: &Message) -> Origin {
    let visibility = if is_public(message) { Visibility::Public } else { Visibility::Private };
    Origin::Message { id: MessageId(message.id.get()), visibility }
}

/// Handlers report their own errors. So this gets only the Activity's Entry Point command, or a command that Discord
/// knows in another release's form.
fn on_error(error: FrameworkError<'_, Arc<Bot>, Infallible>) {
    let (bot, interaction) = match (&error, error.ctx()) {
        (_, Some(poise::Context::Application(ctx))) => (ctx.data(), ctx.interaction),
        (FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => (framework.user_data, *interaction),
        _ => return tracing::warn!(%error, "could not handle an event"),
    };
    let origin = Origin::Command(Visibility::Private);

    // Discord opens the Activity itself, unless the command was set to leave that to the bot.
    if interaction.data.kind == CommandType::PrimaryEntryPoint {
        let open = async |request: Request| handlers::open_activity(&request).await;
        return Request::serve(bot, incoming!(interaction), origin, open);
    }

    tracing::warn!(%error, "could not read a command");
    let refuse = async |request: Request| Err(request.refuse_unknown());
    Request::serve(bot, incoming!(interaction), origin, refuse);
}

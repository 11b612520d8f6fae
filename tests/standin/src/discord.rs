//! Starting the stand-in, and setting up its servers, channels and users.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde_json::json;
use tokio::runtime::{self, Runtime};
use tokio::sync::watch;

use crate::check::{commands, openapi};
use crate::gateway;
use crate::ids::{BOT, ChannelId, GuildId, UserId};
use crate::rest::{self, Traffic};
use crate::world::{ChannelKind, DeletedBy, ThreadVisibility, User, World};

/// In three parts, like a real one, for bots that check the shape.
pub(crate) const TOKEN: &str = "standin.loopback.token";

#[derive(Clone, Debug)]
pub struct Options {
    /// Whether to send rate limit headers and 429s.
    pub rate_limits: bool,
    /// How many shards the bot is told to run, and must.
    pub shards: u64,
    /// The real time that the bot has to acknowledge an interaction.
    pub acknowledge_within: Duration,
    /// The real time after which [`Discord::wait_until`] gives up.
    pub wait_timeout: Duration,
    /// Whether to check messages with `twilight-validate`, and all bodies against the OpenAPI schemas.
    /// The stand-in's own limits, which are cheap, always apply.
    pub check_bodies: bool,
    /// Whether to keep [`Discord::history`] and [`Discord::calls`]. If not, the stand-in also drops the
    /// contents of deleted messages, all but the newest tokens of each message, and old gateway events.
    pub keep_history: bool,
    /// The Unix time at which Discord's clock is frozen until [`Discord::advance`] moves it, or `None` for real time.
    pub frozen_time: Option<Duration>,
    /// Whether a press that the bot deferred for lack of time returns what the bot then shows.
    pub awaits_late_answers: bool,
    /// How many threads serve the bot. [`Discord::catch_up`] is exact only with one.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rate_limits: false,
            shards: 1,
            acknowledge_within: Duration::from_secs(3),
            wait_timeout: Duration::from_secs(60),
            check_bodies: true,
            keep_history: true,
            frozen_time: None,
            awaits_late_answers: false,
            threads: 2,
        }
    }
}

impl Options {
    /// Noon UTC on Wednesday 18 January 2040, far from the end of a week or a month.
    pub const STEADY_TIME: Duration = Duration::from_secs(2_210_500_800);

    /// For tests, which must depend neither on the date nor on how busy the machine is.
    pub fn steady() -> Self {
        Self {
            acknowledge_within: Duration::from_secs(60),
            wait_timeout: Duration::from_secs(120),
            frozen_time: Some(Self::STEADY_TIME),
            awaits_late_answers: true,
            threads: 1,
            ..Self::default()
        }
    }
}

/// A running stand-in. Clones share it, and it stops with the last of them.
#[derive(Clone)]
pub struct Discord {
    pub(crate) shared: Arc<Shared>,
    pub(crate) runtime: runtime::Handle,
    _server: Arc<Server>,
}

/// The server has threads of its own, so it goes on answering while a test blocks.
struct Server(Option<Runtime>);

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

/// The state that the server's tasks share with every handle.
pub(crate) struct Shared {
    pub options: Options,
    /// Wakes the tasks that wait for the world to change.
    pub changed: watch::Sender<()>,
    address: SocketAddr,
    world: Mutex<World>,
    /// Code that needs both locks takes `traffic` before `world`.
    traffic: Mutex<Traffic>,
}

impl Shared {
    /// Ignores poisoning: a test that panics on its own mistake has changed nothing.
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.traffic.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the world and wakes whoever is waiting on it.
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.world());
        self.changed.send_replace(());
        outcome
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}", self.address)
    }
}

async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let listener = tokio::net::TcpListener::from_std(listener).expect("a usable listener");
    // With Nagle's algorithm on, small frames would wait for each other, 40 ms at a time.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));

    let routes = Router::new()
        .route("/", get(gateway::connect))
        .route("/resume", get(gateway::reconnect))
        .fallback(rest::serve)
        .layer(DefaultBodyLimit::disable())
        .with_state(shared);
    axum::serve(listener, routes).await.expect("the server runs until it is dropped");
}

impl Discord {
    pub async fn start() -> Self {
        Self::start_with(Options::default()).await
    }

    pub async fn start_with(options: Options) -> Self {
        assert!(options.shards > 0, "there must be a shard");
        if options.check_bodies {
            // The schemas are compiled now, so that this doesn't use up the first interaction's time.
            tokio::task::spawn_blocking(openapi::load).await.expect("Discord's schemas compile");
        }

        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a free loopback port");
        listener.set_nonblocking(true).expect("a non-blocking listener");
        let shared = Arc::new(Shared {
            changed: watch::Sender::new(()),
            address: listener.local_addr().expect("a bound listener"),
            world: Mutex::new(World::new(&options)),
            traffic: Mutex::default(),
            options,
        });

        let mut builder = runtime::Builder::new_multi_thread();
        let runtime = builder.worker_threads(shared.options.threads).enable_all().build().expect("a runtime");
        runtime.spawn(serve(listener, shared.clone()));

        Self { shared, runtime: runtime.handle().clone(), _server: Arc::new(Server(Some(runtime))) }
    }

    /// The origin of the REST API, without `/api/v10`.
    pub fn api_url(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    pub fn gateway_url(&self) -> String {
        self.shared.gateway_url()
    }

    pub fn token(&self) -> &str {
        TOKEN
    }

    /// The bot's user, whose id is also its application's.
    pub fn bot(&self) -> UserId {
        BOT
    }

    /// Adds a server that every user is in. New servers are assigned to the shards in turn.
    pub fn add_guild(&self) -> GuildId {
        let shards = self.shared.options.shards;
        self.shared.change(|world| {
            let shard = world.guilds.len() as u64 % shards;
            let id = world.clock.next_guild_id(shard, shards);
            world.guilds.push(id);
            id
        })
    }

    /// Adds a server with a chosen id. Its shard follows from the id, as on Discord.
    pub fn add_guild_with_id(&self, id: u64) -> GuildId {
        self.shared.change(|world| {
            assert!(!world.guilds.contains(&GuildId(id)), "there is a server {id} already");
            world.clock.reserve(id);
            world.guilds.push(GuildId(id));
        });
        GuildId(id)
    }

    pub fn add_channel_with_id(&self, guild: GuildId, id: u64) -> ChannelId {
        self.shared.change(|world| {
            assert!(!world.channels.contains_key(&ChannelId(id)), "there is a channel {id} already");
            world.clock.reserve(id);
            world.add_channel(ChannelId(id), &format!("channel-{}", world.channels.len() + 1), ChannelKind::Text(guild))
        })
    }

    /// Adds a text channel whose id is its server's, as the first channel of an old server has.
    pub fn add_original_channel(&self, guild: GuildId) -> ChannelId {
        self.add_channel_with_id(guild, guild.0)
    }

    pub fn add_channel(&self, guild: GuildId) -> ChannelId {
        self.add_channel_of_kind(ChannelKind::Text(guild))
    }

    pub fn add_named_channel(&self, guild: GuildId, name: &str) -> ChannelId {
        let id = self.add_channel(guild);
        self.shared.change(|world| world.channel_mut(id).name = name.to_owned());
        id
    }

    /// Adds a public thread, as if a person had started it.
    pub fn add_thread(&self, parent: ChannelId) -> ChannelId {
        let ChannelKind::Text(guild) = self.shared.world().channel(parent).kind else {
            panic!("only a server's text channel has threads");
        };
        self.add_channel_of_kind(ChannelKind::Thread { guild, parent, visibility: ThreadVisibility::Public })
    }

    pub fn add_user(&self, display_name: &str) -> UserId {
        let id = self.shared.world().clock.next_id();
        self.add_user_with_id(display_name, id)
    }

    pub fn add_user_with_id(&self, display_name: &str, id: u64) -> UserId {
        let user = User { name: display_name.into(), locale: "en-US".into(), ..User::default() };
        self.shared.change(|world| {
            assert!(!world.users.contains_key(&UserId(id)), "there is a user {id} already");
            world.clock.reserve(id);
            world.users.insert(UserId(id), user);
        });
        UserId(id)
    }

    pub fn rename_user(&self, user: UserId, display_name: &str) {
        self.shared.world().user_mut(user).name = display_name.into();
    }

    /// The user's one direct conversation with the bot.
    pub fn open_dm(&self, user: UserId) -> ChannelId {
        self.shared.change(|world| {
            world.user(user).dm.unwrap_or_else(|| {
                let id = ChannelId(world.clock.next_id());
                world.user_mut(user).dm = Some(id);
                world.add_channel(id, "", ChannelKind::Direct(user))
            })
        })
    }

    /// A group DM, in which someone has installed the application for themselves.
    pub fn add_group_dm(&self) -> ChannelId {
        self.shared.change(|world| {
            let id = ChannelId(world.clock.next_id());
            world.add_channel(id, "", ChannelKind::Group)
        })
    }

    /// A channel of a server that the bot is not in, where someone has installed the application for themselves.
    pub fn add_channel_without_bot(&self) -> ChannelId {
        self.shared.change(|world| {
            let guild = GuildId(world.clock.next_id());
            let id = ChannelId(world.clock.next_id());
            world.guilds_without_bot.push(guild);
            world.add_channel(id, "general", ChannelKind::Text(guild))
        })
    }

    /// Switches User Install off, as an operator can in the developer portal.
    pub fn forbid_user_install(&self) {
        self.shared.world().allows_user_install = false;
    }

    /// Sets the permissions that the bot is told this user has. The default is
    /// [`MEMBER`](crate::permissions::MEMBER).
    pub fn set_user_permissions(&self, guild: GuildId, user: UserId, permissions: u64) {
        self.shared.change(|world| world.user_mut(user).permissions.insert(guild, permissions));
    }

    pub fn give_role(&self, user: UserId, role: u64) {
        self.shared.change(|world| world.user_mut(user).roles.push(role.to_string()));
    }

    /// Sets the bot's permissions in this channel and its threads. The default is [`ALL`](crate::permissions::ALL).
    pub fn set_bot_permissions(&self, channel: ChannelId, permissions: u64) {
        self.shared.change(|world| world.channel_mut(channel).bot_permissions = Some(permissions));
    }

    pub fn set_locale(&self, user: UserId, locale: &str) {
        assert!(commands::is_locale(locale), "{locale} is not one of Discord's locales");
        self.shared.change(|world| world.user_mut(user).locale = locale.to_owned());
    }

    /// The language that the server has chosen in Discord, which comes with each interaction.
    pub fn set_guild_locale(&self, guild: GuildId, locale: &str) {
        assert!(commands::is_locale(locale), "{locale} is not one of Discord's locales");
        self.shared.change(|world| world.guild_locales.insert(guild, locale.to_owned()));
    }

    /// Deletes an application emoji as its operator would, and tells the bot nothing.
    pub fn delete_emoji(&self, id: u64) {
        let existed = self.shared.change(|world| world.emojis.remove(id, DeletedBy::User));
        assert!(existed, "there is no emoji {id}");
    }

    /// Archives the thread and locks it, so that it refuses posts too.
    pub fn lock_thread(&self, id: ChannelId) {
        self.shared.world().channel_mut(id).locked = true;
        self.archive_thread(id);
    }

    /// An archived thread refuses edits until a post reopens it.
    pub fn archive_thread(&self, id: ChannelId) {
        self.shared.change(|world| {
            let thread = world.channel_mut(id);
            assert!(matches!(thread.kind, ChannelKind::Thread { .. }), "that is not a thread");
            thread.archived = true;
            world.announce(id, "THREAD_UPDATE");
        });
    }

    /// Deletes a channel with its threads and messages. The bot is told of the channel only.
    pub fn delete_channel(&self, channel: ChannelId) {
        self.shared.change(|world| {
            let is_thread = matches!(world.channel(channel).kind, ChannelKind::Thread { .. });
            world.delete_channel(channel);
            world.announce(channel, if is_thread { "THREAD_DELETE" } else { "CHANNEL_DELETE" });
        });
    }

    /// Removes the bot from a server, which leaves it no permission there.
    pub fn remove_bot(&self, guild: GuildId) {
        self.shared.change(|world| {
            for channel in world.channels.values_mut().filter(|channel| channel.guild() == Some(guild)) {
                channel.bot_permissions = Some(0);
            }
            world.sessions.announce(guild, "GUILD_DELETE", &json!({"id": guild}));
        });
    }

    /// Tells the bot that a server is unavailable, as in an outage. It is still a member.
    pub fn report_outage(&self, guild: GuildId) {
        self.shared.world().sessions.announce(guild, "GUILD_DELETE", &json!({"id": guild, "unavailable": true}));
    }

    /// Moves Discord's clock on, which ages tokens, nonces and rate limits. The bot's own clock
    /// does not move, so it has no way to know that a token has expired.
    pub fn advance(&self, by: Duration) {
        self.shared.change(|world| world.clock.advance(by));
    }

    /// From now on, requests that the global rate limit allowed but the bot did not make may be made later. A stalled
    /// machine bunches up requests that were sent evenly, but it makes none of them early.
    pub fn carry_over_global_limit(&self) {
        let mut traffic = self.shared.traffic();
        let now = self.shared.world().clock.now();
        traffic.limits.carry_over_from(now);
    }

    fn add_channel_of_kind(&self, kind: ChannelKind) -> ChannelId {
        self.shared.change(|world| {
            let id = ChannelId(world.clock.next_id());
            world.add_channel(id, &format!("channel-{}", world.channels.len() + 1), kind)
        })
    }
}

//! Sets up a test's world, and starts, stops and restarts the bot in it.

use std::{
    cell::{Cell, RefCell},
    fs::{self, File},
    path::PathBuf,
    process::Child,
    sync::mpsc,
    thread,
};

use bondi::internals::Clock;
use standin::{ChannelId, Discord, GuildId, Options};
use tempfile::TempDir;
use tokio::runtime;

use super::{bot::RunningBot, chance::default_seed, eventually_true, log};

/// A test's fixture: a stand-in Discord with one server, and a bot with a temporary folder of its own.
///
/// Dropping a scene fails the test if the bot broke a rule of Discord's, or panicked.
pub struct Scene {
    pub discord: Discord,
    pub guild: GuildId,
    /// The channel in which the scene's methods act.
    pub channel: ChannelId,
    /// The bot's environment variables. Of two with the same name, the later one counts.
    pub variables: Vec<(String, String)>,
    /// A shell command to run in the bot's process before the bot itself.
    pub shell_prelude: Option<String>,
    /// A runtime for the gateway of a bot in this process, as the binary has.
    pub gateway_runtime: Option<runtime::Handle>,
    pub(super) seed: Cell<u64>,
    expects_panic: Cell<bool>,
    /// The bot's manual clock, or `None` for the real binary, which runs on real time.
    pub(super) clock: Option<Clock>,
    /// The bot is in a cell so that a test can kill it while people play.
    pub(super) bot: RefCell<Option<RunningBot>>,
    pub folder: TempDir,
}

impl Scene {
    /// Starts the bot in this process. Computers play with no delay, and the clock stands still until `advance`.
    pub async fn new() -> Scene {
        Scene::prepare().await.started().await
    }

    /// Like `new`, with this delay before each card that a computer plays.
    pub async fn paced(pace_ms: u64) -> Scene {
        Scene::prepare().await.with_pace(pace_ms).started().await
    }

    /// Like `new`, and waits until the bot has uploaded its card emojis.
    pub async fn with_pictures() -> Scene {
        let mut scene = Scene::prepare().await;
        scene.discord.set_emoji_uploads_refused(false);
        scene.start_bot().await;
        scene.wait_for_log("card pictures are ready", 1).await;
        scene
    }

    /// Starts the real binary, which runs on real time. Use it for tests that need a process, or several threads.
    pub async fn binary() -> Scene {
        Scene::prepare_binary().await.started().await
    }

    /// Like `new`, but the bot is not started yet.
    pub async fn prepare() -> Scene {
        Scene::prepare_with(Options::steady()).await
    }

    /// Like `prepare`, with these options for Discord. The bot's clock starts at the same time as Discord's.
    pub async fn prepare_with(options: Options) -> Scene {
        let clock = Clock::manual(options.frozen_time.unwrap_or(Options::STEADY_TIME));
        Scene::build(options, Some(clock)).await
    }

    /// Like `binary`, but the bot is not started yet.
    pub async fn prepare_binary() -> Scene {
        Scene::prepare_binary_with(Options::steady()).await
    }

    pub async fn prepare_binary_with(options: Options) -> Scene {
        Scene::build(options, None).await
    }

    async fn build(options: Options, clock: Option<Clock>) -> Scene {
        log::mark_test_thread();
        let has_rate_limits = options.rate_limits;
        let discord = Discord::start_with(options).await;
        // Most tests read cards as text, and should not race the upload.
        discord.set_emoji_uploads_refused(true);

        let guild = discord.add_guild();
        let mut scene = Scene {
            channel: discord.add_channel(guild),
            guild,
            discord: discord.clone(),
            variables: Vec::new(),
            shell_prelude: None,
            gateway_runtime: None,
            seed: Cell::default(),
            expects_panic: Cell::default(),
            clock,
            bot: RefCell::default(),
            folder: tempfile::tempdir().unwrap(),
        };

        scene.set_variable("DISCORD_TOKEN", discord.token());
        scene.set_variable("DISCORD_API_URL", &discord.api_url());
        scene.set_variable("DATABASE_URL", &format!("sqlite://{}", scene.database().display()));
        scene.set_variable("BONDI_DURABLE", "off");
        scene.set_variable("BONDI_BACKUP_EVERY", "off");
        scene.set_variable("BONDI_PACE_MS", "0");
        scene.set_variable("BONDI_CHANCE_FILE", &scene.chance_file().display().to_string());
        if !has_rate_limits {
            scene.set_variable("DISCORD_REQUESTS_PER_SECOND", "0");
        }

        scene.set_seed(default_seed());
        scene
    }

    /// Sets the delay before each card that a computer plays, from the bot's next start.
    pub fn with_pace(mut self, pace_ms: u64) -> Scene {
        self.set_variable("BONDI_PACE_MS", &pace_ms.to_string());
        self
    }

    /// Sets an environment variable for the bot's next start.
    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.variables.push((name.into(), value.into()));
    }

    /// Removes an environment variable for the bot's next start.
    pub fn unset_variable(&mut self, name: &str) {
        self.variables.retain(|(existing, _)| existing != name);
    }

    pub async fn started(mut self) -> Scene {
        self.start_bot().await;
        self
    }

    /// Starts the bot, and waits until it has logged in to Discord.
    pub async fn start_bot(&mut self) {
        let logins = self.discord.logins();
        self.launch_bot();
        self.discord.wait_for_logins(logins + 1).await;
    }

    /// Starts the bot without waiting for it.
    pub fn launch_bot(&mut self) {
        let folder = self.folder.path();
        let bot = match &self.clock {
            Some(clock) => {
                RunningBot::spawn_thread(folder, &self.variables, clock.clone(), self.gateway_runtime.clone())
            }
            None => RunningBot::spawn_process(folder, &self.variables, self.shell_prelude.as_deref()),
        };
        *self.bot.get_mut() = Some(bot);
    }

    /// The process of the running binary.
    pub fn process(&mut self) -> &mut Child {
        let Some(RunningBot::Process(process)) = self.bot.get_mut() else { panic!("the binary is not running") };
        &mut process.0
    }

    /// Stops the bot cleanly, and waits until its database is free.
    pub fn stop_bot(&mut self) {
        let bot = self.bot.take().expect("the bot is running");
        bot.stop();

        // A process that another test is spawning holds a copy of the database's lock for a moment.
        if let Ok(lock_file) = File::open(self.database().with_extension("db.lock")) {
            lock_file.lock().unwrap();
            lock_file.unlock().unwrap();
        }
    }

    /// Keeps the bot from all work but its gateway's, until the result is dropped.
    pub fn stall_bot(&self) -> mpsc::Sender<()> {
        self.bot.borrow().as_ref().expect("the bot is running").stall()
    }

    /// Ends the binary as `kill -9` does.
    pub fn kill_bot(&self) {
        let bot = self.bot.take();
        assert!(matches!(bot, Some(RunningBot::Process(_))));
        drop(bot);
    }

    pub async fn restart(&mut self) {
        self.stop_bot();
        self.start_bot().await;
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("bondi.db")
    }

    /// What the bot has logged since the scene began, including any panic.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("bot.log")).unwrap_or_default()
    }

    /// Waits until the bot has logged this text at least so many times.
    pub async fn wait_for_log(&self, text: &str, times: usize) {
        eventually_true(text, async || self.log().matches(text).count() >= times).await;
    }

    /// Waits for a panic that the test has caused in this task of the bot's. Panics then no longer fail the test.
    pub async fn expect_panic(&self, task: &str) {
        self.wait_for_log(&format!("{task} failed, so it is started again"), 1).await;
        assert!(self.log().contains("panicked"));
        self.expects_panic.set(true);
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        // The test has already failed, so print what may explain it.
        if thread::panicking() {
            eprintln!("With seed {}: {}\nThe bot's log:\n{}", self.seed.get(), self.discord.report(), self.log());
            return;
        }

        self.discord.assert_clean();
        assert!(self.expects_panic.get() || !self.log().contains("panicked"), "the bot panicked:\n{}", self.log());
    }
}

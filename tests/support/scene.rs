use std::{
    cell::{Cell, RefCell},
    fs::{self, File},
    path::PathBuf,
    process::Child,
    thread,
    time::{Duration, Instant},
};

use bondi::internals::Clock;
use standin::{Answer, ChannelId, Discord, GuildId, Options};
use tempfile::TempDir;

use super::{bot::Running, chance::default_seed, log};

pub struct Scene {
    pub discord: Discord,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub variables: Vec<(String, String)>,
    /// A shell command to run in the bot's process before the bot itself.
    pub prelude: Option<String>,
    pub(super) seed: Cell<u64>,
    expects_panic: Cell<bool>,
    /// `None` for the real binary.
    clock: Option<Clock>,
    /// In a cell, so that it can be killed while people play.
    bot: RefCell<Option<Running>>,
    pub folder: TempDir,
}

impl Scene {
    /// The bot in this process, with no pauses, on a clock that stands still until `advance` is called.
    pub async fn new() -> Scene {
        Scene::paced(0).await
    }

    /// Like `new`, with this pause before a computer's card.
    pub async fn paced(pace_ms: u64) -> Scene {
        Scene::prepare(Options::steady(), pace_ms).await.started().await
    }

    /// The real binary, which runs on real time. It is for what needs a process, or more than one thread.
    pub async fn binary() -> Scene {
        Scene::prepare_binary(0).await.started().await
    }

    /// Like `new`, once the bot shows cards as pictures.
    pub async fn with_pictures() -> Scene {
        let scene = Scene::prepare(Options::steady(), 0).await;
        scene.discord.refuse_emoji_uploads(false);
        let scene = scene.started().await;
        scene.logs("card pictures are ready", 1).await;
        scene
    }

    /// Everything but the running bot. Its clock starts where Discord's stands.
    pub async fn prepare(options: Options, pace_ms: u64) -> Scene {
        let clock = Clock::manual(options.time_stands_at.unwrap_or(Options::STEADY_TIME));
        Scene::set(options, Some(clock), pace_ms).await
    }

    pub async fn prepare_binary(pace_ms: u64) -> Scene {
        Scene::set(Options::steady(), None, pace_ms).await
    }

    pub async fn prepare_binary_with(options: Options) -> Scene {
        Scene::set(options, None, 0).await
    }

    async fn set(options: Options, clock: Option<Clock>, pace_ms: u64) -> Scene {
        log::excuse_this_thread();
        let is_limited = options.rate_limits;
        let (discord, folder) = (Discord::start_with(options).await, tempfile::tempdir().unwrap());
        // Most tests read cards as text, and should not race the upload.
        discord.refuse_emoji_uploads(true);
        let guild = discord.add_guild();
        let mut scene = Scene {
            channel: discord.add_channel(guild),
            guild,
            discord,
            variables: Vec::new(),
            prelude: None,
            seed: Cell::default(),
            expects_panic: Cell::default(),
            clock,
            bot: RefCell::default(),
            folder,
        };
        let variables = [
            ("DISCORD_TOKEN", scene.discord.token().to_owned()),
            ("DISCORD_API_URL", scene.discord.api_url()),
            ("DATABASE_URL", format!("sqlite://{}", scene.database().display())),
            ("BONDI_DURABLE", "off".to_owned()),
            ("BONDI_BACKUP_EVERY", "off".to_owned()),
            ("BONDI_PACE_MS", pace_ms.to_string()),
            ("BONDI_CHANCE_FILE", scene.chance_file().display().to_string()),
        ];
        let unlimited = (!is_limited).then(|| ("DISCORD_REQUESTS_PER_SECOND", "0".to_owned()));
        scene.variables = variables.into_iter().chain(unlimited).map(|(name, value)| (name.into(), value)).collect();
        scene.set_seed(default_seed());
        scene
    }

    pub(super) fn is_on_real_time(&self) -> bool {
        self.clock.is_none()
    }

    pub async fn started(mut self) -> Scene {
        self.start_bot().await;
        self
    }

    pub async fn start_bot(&mut self) {
        let logins = self.discord.logins();
        self.launch_bot();
        self.discord.wait_for_logins(logins + 1).await;
    }

    /// Starts the bot without waiting for it.
    pub fn launch_bot(&mut self) {
        *self.bot.get_mut() = Some(match &self.clock {
            Some(clock) => Running::thread(self.folder.path(), &self.variables, clock.clone()),
            None => Running::process(self.folder.path(), &self.variables, self.prelude.as_deref()),
        });
    }

    pub fn process(&mut self) -> &mut Child {
        let Some(Running::Process(process)) = self.bot.get_mut() else { panic!("the binary is not running") };
        &mut process.0
    }

    pub fn stop_bot(&mut self) {
        self.bot.take().expect("the bot is running").stop();
        // A process that another test is spawning holds a copy of the database's lock for a moment.
        if let Ok(lock) = File::open(self.database().with_extension("db.lock")) {
            lock.lock().and_then(|()| lock.unlock()).unwrap();
        }
    }

    /// `kill -9`.
    pub fn kill_bot(&self) {
        assert!(matches!(self.bot.take(), Some(Running::Process(_))));
    }

    pub async fn restart(&mut self) {
        self.stop_bot();
        self.start_bot().await;
    }

    /// Moves the bot's clock and Discord's on together.
    pub fn advance(&self, seconds: u64) {
        let by = Duration::from_secs(seconds);
        self.clock.as_ref().expect("the scene has a clock").advance(by);
        self.discord.advance(by);
    }

    /// Advances so far that tokens expire. A call on its way would expire in mid-air, so Discord's clock follows the
    /// bot's only once those have landed.
    pub async fn leap(&self, seconds: u64) {
        let by = Duration::from_secs(seconds);
        self.clock.as_ref().expect("the scene has a clock").advance(by);
        self.calls_land().await;
        self.discord.advance(by);
    }

    /// Lets the bot and Discord take turns until no call is on its way. It counts turns, not time.
    pub async fn calls_land(&self) {
        let mut calls = None;
        while calls.replace(self.discord.calls().len()) != calls {
            for _ in 0..3 {
                let bot = self.bot.borrow().as_ref().expect("the bot is running").catch_up();
                bot.await.unwrap();
                self.discord.catch_up().await;
            }
        }
    }

    /// Whether the bot has refused someone for asking too much. If so, it lets a second pass.
    pub async fn was_slowed(&self, answer: &Answer) -> bool {
        let slowed = answer.text().contains("Slow down");
        match self.clock {
            Some(_) if slowed => self.advance(1),
            None if slowed => tokio::time::sleep(Duration::from_secs(1)).await,
            _ => {}
        }
        slowed
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("bondi.db")
    }

    /// Holds from the bot's next start.
    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.variables.push((name.into(), value.into()));
    }

    /// Holds from the bot's next start.
    pub fn unset_variable(&mut self, name: &str) {
        self.variables.retain(|(set, _)| set != name);
    }

    /// Waits until the bot has logged this text so many times.
    pub async fn logs(&self, text: &str, times: usize) {
        eventually(text, async || (self.log().matches(text).count() >= times).then_some(())).await;
    }

    /// Waits for a panic that the test has caused, and then does not hold it against the bot.
    pub async fn expect_panic(&self, restarted: &str) {
        self.logs(&format!("{restarted} failed, so it is started again"), 1).await;
        assert!(self.log().contains("panicked"));
        self.expects_panic.set(true);
    }

    /// What the bot has logged, with any panic, since the scene began.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("bot.log")).unwrap_or_default()
    }
}

/// Waits for something that Discord doesn't see, such as a change in the database.
pub async fn eventually<T>(what: &str, mut find: impl AsyncFnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Options::steady().patience;
    loop {
        if let Some(found) = find().await {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// Every test also checks that the bot broke none of Discord's rules, and never panicked.
impl Drop for Scene {
    fn drop(&mut self) {
        if thread::panicking() {
            let (seed, report) = (self.seed.get(), self.discord.report());
            return eprintln!("With seed {seed}: {report}\nThe bot's log:\n{}", self.log());
        }
        self.discord.assert_clean();
        assert!(self.expects_panic.get() || !self.log().contains("panicked"), "the bot panicked:\n{}", self.log());
    }
}

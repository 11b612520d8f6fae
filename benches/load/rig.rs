//! Runs a bot's process against the stand-in Discord.

use std::{
    env,
    process::{Child, Command},
};

use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use standin::{Discord, Options};
use tempfile::TempDir;

use crate::{idle_bot, instruments::ProcessStats};

/// Whether the stand-in's rate limits, and the bot's own global one, apply.
#[derive(Clone, Copy, PartialEq)]
pub enum RateLimits {
    Enforced,
    Off,
}

/// A stand-in Discord with a bot logged in to it. The bot is killed when this is dropped.
pub struct Rig {
    pub discord: Discord,
    command: Command,
    bot: Child,
    folder: TempDir,
}

impl Rig {
    /// Starts the real bot, with this delay before each card that a computer plays.
    pub async fn bondi(pace_ms: u32, rate_limits: RateLimits) -> Rig {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bondi"));
        command.env_clear().env("BONDI_PACE_MS", pace_ms.to_string()).env("RUST_LOG", "error");
        if let Ok(durable) = env::var("BONDI_DURABLE") {
            command.env("BONDI_DURABLE", durable);
        }
        command.env("DISCORD_REQUESTS_PER_SECOND", if rate_limits == RateLimits::Enforced { "50" } else { "0" });
        Rig::start(command, rate_limits).await
    }

    pub async fn idle_bot() -> Rig {
        let mut command = Command::new(env::current_exe().unwrap());
        command.env_clear().arg(idle_bot::ARGUMENT);
        Rig::start(command, RateLimits::Off).await
    }

    async fn start(mut command: Command, rate_limits: RateLimits) -> Rig {
        let options = Options {
            rate_limits: rate_limits == RateLimits::Enforced,
            check_bodies: false,
            keep_history: false,
            ..Options::default()
        };
        let discord = Discord::start_with(options).await;

        // The folder is beside the build, because the system's temporary folder may be in memory.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        command.current_dir(folder.path()).env("DISCORD_TOKEN", discord.token());
        command.env("DISCORD_API_URL", discord.api_url()).env("GATEWAY_URL", discord.gateway_url());

        let bot = command.spawn().unwrap();
        discord.wait_for_bot().await;
        Rig { discord, command, bot, folder }
    }

    /// Kills the bot as `kill -9` does, and starts it again.
    pub async fn crash(&mut self) {
        let logins = self.discord.logins();
        self.kill();
        self.bot = self.command.spawn().unwrap();
        self.discord.wait_for_logins(logins + 1).await;
    }

    fn kill(&mut self) {
        let _ = self.bot.kill();
        let _ = self.bot.wait();
    }

    pub async fn database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.folder.path().join("bondi.db"));
        SqliteConnection::connect_with(&options).await.unwrap()
    }

    pub fn stats(&self) -> ProcessStats {
        ProcessStats { pid: self.bot.id() }
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        self.kill();
        let violations = self.discord.violations();
        if let Some(first) = violations.first() {
            let late = violations.iter().filter(|violation| violation.contains("not acknowledged in time")).count();
            println!("  {} violations, {late} of them late acknowledgements, such as: {first}", violations.len());
        }
    }
}

pub async fn count(database: &mut SqliteConnection, sql: &'static str) -> u32 {
    sqlx::query_scalar(sql).fetch_one(database).await.unwrap()
}

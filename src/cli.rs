//! The command line: parses the arguments and runs the chosen subcommand.

use std::{
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{
    config::{Config, Variables},
    operate, run,
    terminal::{admin, advise, arena, play, replay},
};

/// A Discord bot and a browser table for the card game Bondi (Getaway, Bhabhi, Thulla, Donkey)
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Read settings from this file in place of .env
    #[arg(long, global = true, value_name = "FILE")]
    env_file: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot if DISCORD_TOKEN is set, and the browser table if BONDI_WEB is (the default)
    Run,
    /// Serve the browser table, with no token. With DISCORD_TOKEN set, run the bot too
    Serve,
    /// Play a match in the terminal, with no token
    Play(play::Args),
    /// Check round records, and print each as a story or as JSON
    Replay(replay::Args),
    /// Print a computer player's move for each round record on standard input
    Advise(advise::Args),
    /// Measure one computer player against others
    Arena(arena::Args),
    /// Check the settings, the database, the token and the running site, and print the invite link
    Doctor,
    /// Make a consistent copy of the database, even while the bot runs
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Put a backup in the database's place, and keep the database that it replaces. Stop the bot first
    Restore {
        /// A backup, or - for standard input
        file: PathBuf,
    },
    /// Say how the installation is doing: servers, people, tables, the last backup and recent errors
    Status,
    /// Find and close rooms, rename and erase guests, and show use by day, while the server runs
    #[command(subcommand)]
    Admin(admin::Command),
}

/// Runs the `bondi` command with this process's arguments.
pub fn main() -> ExitCode {
    let Cli { command, env_file } = Cli::parse();

    match run_command(command.unwrap_or(Command::Run), env_file.as_deref()) {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has seen enough, and closed the pipe.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            anstream::eprintln!("bondi: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run_command(command: Command, env_file: Option<&Path>) -> anyhow::Result<()> {
    // Only the commands that have settings read `.env`.
    let variables = || Variables::load(env_file);

    match command {
        Command::Run => run::run(Config::for_running(&variables()?)?),
        Command::Serve => run::run(Config::for_serving(&variables()?)?),
        Command::Play(args) => play::run(&args, variables()?.pace()?),
        Command::Replay(args) => replay::run(&args),
        Command::Advise(args) => advise::run(&args),
        Command::Arena(args) => arena::run(&args),
        Command::Doctor => operate::doctor(&variables()?),
        Command::Backup { file } => operate::backup(&variables()?, &file),
        Command::Restore { file } => operate::restore(&variables()?, &file),
        Command::Admin(command) => admin::run(&variables()?, command),
        Command::Status => operate::status(&variables()?),
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

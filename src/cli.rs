use std::{io, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::{
    config::{Config, Variables},
    operate, run,
    terminal::{advise, arena, play, replay},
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
    /// Run the bot (the default). It needs DISCORD_TOKEN, from the environment or .env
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
    /// Check the settings, the database and the token, and print the invite link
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
}

/// Runs the `bondi` command with this process's arguments.
pub fn main() -> ExitCode {
    let Cli { command, env_file } = Cli::parse();
    let variables = || Variables::load(env_file.as_deref());
    let outcome = match command.unwrap_or(Command::Run) {
        Command::Run => variables().and_then(|variables| run::run(Config::from(&variables)?)),
        Command::Serve => variables().and_then(|variables| run::run(Config::for_serving(&variables)?)),
        Command::Play(args) => variables().and_then(|variables| play::run(&args, variables.pace()?)),
        Command::Replay(args) => replay::run(&args),
        Command::Advise(args) => advise::run(&args),
        Command::Arena(args) => arena::run(&args),
        Command::Doctor => variables().and_then(|variables| operate::doctor(&variables)),
        Command::Backup { file } => variables().and_then(|variables| operate::backup(&variables, &file)),
        Command::Restore { file } => variables().and_then(|variables| operate::restore(&variables, &file)),
        Command::Status => variables().and_then(|variables| operate::status(&variables)),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has seen enough.
        Err(error) if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            anstream::eprintln!("bondi: {error:#}");
            ExitCode::FAILURE
        }
    }
}

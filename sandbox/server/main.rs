//! The development sandbox: the real bot, the stand-in for Discord, and a page that plays Discord's client.

mod action;
mod bundle;
mod community;
mod view;
mod web;

use std::{fs, io, net::Ipv4Addr, sync::Arc};

use anyhow::Context;
use bondi::internals::{Clock, Config, Variables, serve};
use clap::Parser;
use standin::{Discord, Options};
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use crate::community::Community;

/// Runs the bot against a stand-in for Discord, and serves a page to play it from. Needs no token.
#[derive(Parser)]
#[command(name = "sandbox")]
struct Flags {
    /// The page's port on 127.0.0.1, or 0 for any free one
    #[arg(long, default_value_t = 8052)]
    port: u16,
    /// The pause before a computer's card, in milliseconds
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(..=60_000))]
    pace: u16,
    /// Refuse the bot's emoji uploads, to see it fall back on text
    #[arg(long)]
    no_emojis: bool,
    /// Serve the browser table too, on a free port
    #[arg(long)]
    web: bool,
    /// With --web, set the client secret, for tests of the Activity and of logging in
    #[arg(long, requires = "web")]
    accounts: bool,
    /// Take the seating, the deals and the computers' choices from this seed
    #[arg(long)]
    seed: Option<u32>,
    /// Give the bot a minute to acknowledge a press, for tests on a busy machine
    #[arg(long)]
    patient: bool,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let flags = Flags::parse();
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("warn"));
    tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr).init();

    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, flags.port)).await;
    let listener =
        listener.with_context(|| format!("can't listen on port {}: choose another with --port", flags.port))?;
    let files = bundle::load()?;

    let Options { acknowledge_within, .. } = if flags.patient { Options::steady() } else { Options::default() };
    let discord = Discord::start_with(Options { acknowledge_within, ..Options::default() }).await;
    discord.set_emoji_uploads_refused(flags.no_emojis);
    let community = Arc::new(Community::new(discord.clone()));

    // Neither the environment nor `.env` is read, so a real token or database can't get in.
    let folder = tempfile::tempdir()?;
    let mut variables = vec![
        ("DISCORD_TOKEN", discord.token().to_owned()),
        ("DISCORD_API_URL", discord.api_url()),
        ("DATABASE_URL", format!("sqlite://{}", folder.path().join("bondi.db").display())),
        ("BONDI_PACE_MS", flags.pace.to_string()),
    ];
    if flags.web {
        variables.push(("BONDI_WEB", "0".to_owned()));
    }
    if flags.accounts {
        variables.push(("DISCORD_CLIENT_SECRET", standin::CLIENT_SECRET.to_owned()));
    }
    if let Some(seed) = flags.seed {
        let file = folder.path().join("chance.json");
        fs::write(&file, serde_json::json!({ "seed": seed }).to_string())?;
        variables.push(("BONDI_CHANCE_FILE", file.display().to_string()));
    }
    let variables: Variables = variables.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
    let config = Config::for_running(&variables)?;

    let page = async {
        discord.wait_for_bot().await;
        println!("The sandbox is at http://{}/ (Ctrl-C stops it)", listener.local_addr()?);
        axum::serve(listener, web::routes(community, files)).await
    };
    let runtime = tokio::runtime::Handle::current();
    tokio::select! {
        outcome = serve(&config, Clock::system(), &runtime, async { _ = tokio::signal::ctrl_c().await }) => outcome,
        outcome = page => Ok(outcome?),
    }
}

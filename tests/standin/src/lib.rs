//! A strict stand-in for Discord: its REST API and gateway on loopback, and the people who use it.
//!
//! Point a bot at [`Discord::api_url`] with [`Discord::token`], then act as its users and look at
//! what they would see:
//!
//! ```no_run
//! # async fn example() {
//! let discord = standin::Discord::start().await;
//! let channel = discord.add_channel(discord.add_guild());
//! let host = discord.add_user("Aisha");
//! let friend = discord.add_user("Hassan");
//! // The bot is started here.
//! discord.wait_for_bot().await;
//!
//! let lobby = discord.command(host, channel, "bondi start", serde_json::json!({})).await;
//! let joined = discord.press(friend, lobby.message(), "Join").await;
//! assert!(joined.text().contains("Hassan"));
//! discord.assert_clean();
//! # }
//! ```
//!
//! Mistakes come in three kinds, which are kept apart:
//!
//! - **The bot's.** It gets the reply that Discord would give, and a line is added to
//!   [`Discord::violations`].
//! - **Nobody's**, such as an edit to a message that a user has just deleted. The bot gets the
//!   error and must cope with it, but no violation is recorded.
//! - **The test's**, such as pressing a button that is not there. These panic.
//!
//! Request bodies are also checked by code that this project did not write: `twilight-validate`,
//! and the schemas in Discord's OpenAPI description if a copy lies beside the checkout, at
//! `../shared/discord/openapi.json`.

mod check;
mod client;
mod discord;
mod error;
mod faults;
mod gateway;
mod ids;
mod observe;
pub mod permissions;
mod rest;
mod screen;
mod world;

pub use check::commands::LOCALES;
pub use client::{Answer, AnswerKind};
pub use discord::{Discord, Options};
pub use ids::{ChannelId, GuildId, MessageId, UserId};
pub use rest::{Call, CallCounts, Fault, Outage};
pub use screen::{Attachment, Button, Component, Emoji, Message, Modal, Select, SelectOption, TextInput};
pub use world::{Barrier, CLIENT_SECRET};

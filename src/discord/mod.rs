//! The Discord front end: commands, one component router, message layout and delivery.

mod accounts;
mod admission;
mod bot;
mod commands;
mod connection;
mod control;
mod delivery;
mod drafts;
mod emojis;
mod error;
mod explain;
mod front_end;
mod gateway;
mod handlers;
mod ids;
mod layout;
mod logging;
mod login;
mod new_thread;
mod outbound;
mod permissions;
mod posting_problem;
mod registration;
mod rendering_marks;
mod request;
mod screen;
mod seen_interactions;

pub use connection::{Connection, Discord};
pub use gateway::{had_fatal_close, listen_for_fatal_close};
pub use logging::secret_free_log;
pub use login::diagnose;

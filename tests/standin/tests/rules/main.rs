//! Each rule of the stand-in, shown to catch a violation. The tests make the bot's requests themselves.

mod bodies;
mod channels;
mod commands;
mod emojis;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod load;
mod scene;
mod tokens;
mod with_serenity;

//! The commands that need no Discord.

pub mod admin;
pub mod advise;
pub mod arena;
mod colour;
mod effort;
pub mod play;
mod program;
mod record_reader;
pub mod replay;

pub use record_reader::RecordReader;

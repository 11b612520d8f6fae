//! All SQL. Queries are checked at compile time against `.sqlx/`, which `.ci/queries` writes.

mod backlog;
mod commit;
mod communities;
mod database;
mod document;
mod entries;
mod error;
mod export;
mod inspect;
mod leaderboard;
mod log;
mod moderation;
mod people;
mod ratings;
mod results;
mod stats;
mod tables;
mod uptime;
mod voiding;
mod writer;

pub use commit::{Commit, Home};
pub use communities::Community;
pub use database::Store;
pub use document::{Document, write_document};
pub use error::StoreError;
pub use inspect::{Condition, back_up, examine};
pub use tables::StoredTable;

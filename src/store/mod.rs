//! All SQL. Queries are checked at compile time against `.sqlx/`, which `.ci/queries` writes.

mod backlog;
mod backup;
mod commit;
mod communities;
mod database;
mod document;
mod entries;
mod error;
mod export;
mod files;
mod inspect;
mod leaderboard;
mod log;
mod migrating;
mod moderation;
mod people;
mod ratings;
mod restore;
mod results;
mod stats;
mod tables;
mod uptime;
mod voiding;
mod writer;

pub use backup::back_up;
pub use commit::{Commit, Home};
pub use communities::Community;
pub use database::Store;
pub use document::{Document, write_document};
pub use error::StoreError;
pub use inspect::{Condition, Summary, database_file, examine, is_in_use, summarise};
pub use restore::restore;
pub use tables::StoredTable;

//! What the product does, for any front end: start-up, live tables, coaching, leaderboards, people's data, limits and
//! metrics. A front end gets an [`App`], asks it for a [`Caller`] for each request, and draws what comes back.

mod application;
mod caller;
mod chance_source;
mod clock;
mod coaching;
mod community_settings;
mod directory;
mod error;
mod flood;
mod live;
mod maintenance;
mod metrics;
mod moderation;
mod moderator_act;
mod monitor;
mod notes;
mod personal_data;
mod playing;
mod records;
mod services;
mod settings;
mod starting;
mod supervisor;
mod worker_pool;

pub use application::{App, AppOptions};
pub use caller::{Caller, Credentials};
pub use chance_source::ChanceSource;
pub use clock::{Clock, stopwatch};
pub use coaching::Review;
pub use community_settings::{CommunitySetting, CommunitySettings, Feed, LONGEST_LOSER_WORD};
pub use error::AppError;
pub use live::TableHandle;
pub use maintenance::{back_up, describe_database};
pub use moderation::ModerationList;
pub use moderator_act::ModeratorAct;
pub use monitor::FrontEndHealth;
pub use notes::DeliveryNotes;
pub use records::PlayerStats;
pub use starting::{Invitation, TablePlan};
pub use supervisor::Job;

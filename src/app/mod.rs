//! What the product does, for any front end: start-up, live tables, tournaments, coaching, leaderboards, people's data,
//! limits and metrics. A front end gets an [`App`], asks it for a [`Caller`] for each request, and draws what comes back.

mod announcements;
mod application;
mod backups;
mod caller;
mod chance_source;
mod clock;
mod coaching;
mod community_settings;
mod directory;
mod error;
mod flood;
mod live;
mod lost_time;
mod maintenance;
mod metrics;
mod moderation;
mod moderator_act;
mod monitor;
mod notes;
mod personal_data;
mod playing;
mod problem_log;
mod records;
mod rooms;
mod seasons;
mod services;
mod settings;
mod starting;
mod supervisor;
mod tournaments;
mod worker_pool;

pub use announcements::{Announcement, Occasion};
pub use application::{App, AppOptions};
pub use backups::DatabaseOptions;
pub use caller::{Caller, Credentials};
pub use chance_source::ChanceSource;
pub use clock::{Clock, stopwatch};
pub use community_settings::{CalendarSettings, CommunitySetting, CommunitySettings, LONGEST_LOSER_WORD};
pub use error::AppError;
pub use flood::{Allowance, FloodLimits};
pub use live::TableHandle;
pub use lost_time::{Delay, LostTime};
pub use maintenance::{back_up, describe_database, restore, status};
pub use moderation::ModerationList;
pub use moderator_act::ModeratorAct;
pub use monitor::FrontEndHealth;
pub use notes::DeliveryNotes;
pub use personal_data::Erasure;
pub use problem_log::ProblemLog;
pub use records::PlayerStats;
pub use rooms::{
    Account, AccountKeeper, Accounts, Browser, Links, PASS_LIFE, PassHolder, RoomState, SocketCount, UNUSED_FOR, Visit,
    Vouched,
};
pub use starting::{Invitation, TablePlan};
pub use supervisor::Job;
pub use tournaments::TournamentHandle;

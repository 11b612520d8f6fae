//! A community's settings, and what its moderators can do.

mod moderation;
mod moderator_act;
mod service;
mod settings;

pub(super) use moderation::Moderation;
pub use moderation::ModerationList;
pub use moderator_act::ModeratorAct;
pub(super) use service::Communities;
pub use settings::{CalendarSettings, CommunitySetting, CommunitySettings, LONGEST_LOSER_WORD};

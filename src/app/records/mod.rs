//! What finished rounds add up to: leaderboards, statistics, past matches, daily deals, seasons and their announcements.

mod announcements;
mod daily;
mod leaderboards;
mod own;
mod seasons;

pub(super) use announcements::Announcements;
pub use announcements::{Announcement, AnnouncementSubject};
pub(super) use daily::DailyDeals;
pub use daily::{DailyStanding, DailyStatus};
pub(super) use leaderboards::Leaderboards;
pub use leaderboards::{FinishedMatch, MatchPage, PlayerStats};
pub(super) use own::OwnRecords;
pub use seasons::SeasonEnding;
pub(super) use seasons::Seasons;

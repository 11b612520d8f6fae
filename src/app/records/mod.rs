//! What finished rounds add up to: leaderboards, statistics, past matches, seasons and their announcements.

mod announcements;
mod leaderboards;
mod seasons;

pub(super) use announcements::Announcements;
pub use announcements::{Announcement, AnnouncementSubject};
pub(super) use leaderboards::Leaderboards;
pub use leaderboards::PlayerStats;
pub use seasons::SeasonEnding;
pub(super) use seasons::Seasons;

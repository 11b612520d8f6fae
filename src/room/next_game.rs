//! When a room's members mean to play next.

use std::time::Duration;

use crate::{calendar::Zone, game::Time};

/// The members are reminded this long before the game.
pub const REMINDER_LEAD: Duration = Duration::from_mins(15);
/// A game stays in sight for this long after its start, for those who come late.
pub const GAME_LENGTH: Duration = Duration::from_hours(2);
const FURTHEST_AHEAD: Duration = Duration::from_hours(366 * 24);

#[derive(Clone, Debug, PartialEq)]
pub struct NextGame {
    pub starts_at: Time,
    /// Set for a game that comes back each week, at the same time on this zone's clocks.
    pub weekly_in: Option<Zone>,
    pub is_reminded: bool,
}

impl NextGame {
    /// When `advanced` next gives something new.
    pub fn due_at(&self) -> Time {
        if self.is_reminded { self.starts_at + GAME_LENGTH } else { self.starts_at - REMINDER_LEAD }
    }

    pub(super) fn may_be_planned(&self, now: Time) -> bool {
        now < self.starts_at && self.starts_at <= now + FURTHEST_AHEAD
    }

    /// The plan as it stands at `now`: reminded of, moved on to a later week, or over.
    pub(super) fn advanced(mut self, now: Time) -> Option<NextGame> {
        while self.starts_at + GAME_LENGTH <= now {
            self.starts_at = self.weekly_in.as_ref()?.a_week_after(self.starts_at);
        }
        self.is_reminded = self.starts_at - REMINDER_LEAD <= now;
        Some(self)
    }
}

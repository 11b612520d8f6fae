//! The daily deal.

use super::{Words, say};
use crate::{
    rules::Preset,
    table::{DAILY_SEATS, Daily, DailyNumber, DailyResult},
};

impl Words {
    /// What a match is called: its daily deal, or else its game.
    pub fn match_title(self, preset: Preset, daily: Option<Daily>) -> String {
        daily.map_or_else(|| self.preset_title(preset), |daily| self.daily_title(daily.number))
    }

    pub fn daily_title(self, number: DailyNumber) -> String {
        say!(self, "daily-title", number = number.0.to_string())
    }

    pub fn kind_of_try(self, daily: Daily) -> String {
        if daily.is_practice { say!(self, "round-practice") } else { say!(self, "daily-counted") }
    }

    pub fn daily_result(self, result: DailyResult) -> String {
        let Some(place) = result.place else { return say!(self, "daily-given-up") };
        self.row([
            say!(self, "daily-place", place = place, seats = DAILY_SEATS),
            say!(self, "daily-pick-ups", count = result.pick_ups),
        ])
    }
}

//! Why a typed day, time or zone was refused, in words.

use super::{Words, say};
use crate::calendar::Doubt;

impl Words {
    pub fn doubt(self, ambiguity: Doubt) -> String {
        match ambiguity {
            Doubt::NotADay => say!(self, "doubt-day"),
            Doubt::NotATime => say!(self, "doubt-time"),
            Doubt::NoTimeOfDay => say!(self, "doubt-no-time"),
            Doubt::MorningOrEvening => say!(self, "doubt-half"),
            Doubt::DayOrMonthFirst => say!(self, "doubt-order"),
            Doubt::WrongWeekday => say!(self, "doubt-weekday"),
            Doubt::WhichMidnight => say!(self, "doubt-midnight"),
            Doubt::HourOrDuration => say!(self, "doubt-hour-or-span"),
            Doubt::UnknownLastWord => say!(self, "doubt-last-word"),
            Doubt::SkippedTime => say!(self, "doubt-skipped"),
            Doubt::RepeatedTime => say!(self, "doubt-repeated"),
            Doubt::Past => say!(self, "doubt-past"),
            Doubt::UnknownZone => say!(self, "doubt-zone"),
            Doubt::ZoneAbbreviation => say!(self, "doubt-zone-letters"),
        }
    }
}

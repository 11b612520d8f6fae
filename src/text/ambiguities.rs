//! Why a typed day, time or zone was refused, in words.

use super::{Words, say};
use crate::calendar::Ambiguity;

impl Words {
    pub fn ambiguity(self, ambiguity: Ambiguity) -> String {
        match ambiguity {
            Ambiguity::NotADay => say!(self, "doubt-day"),
            Ambiguity::NotATime => say!(self, "doubt-time"),
            Ambiguity::NoTimeOfDay => say!(self, "doubt-no-time"),
            Ambiguity::MorningOrEvening => say!(self, "doubt-half"),
            Ambiguity::DayOrMonthFirst => say!(self, "doubt-order"),
            Ambiguity::WrongWeekday => say!(self, "doubt-weekday"),
            Ambiguity::WhichMidnight => say!(self, "doubt-midnight"),
            Ambiguity::HourOrDuration => say!(self, "doubt-hour-or-span"),
            Ambiguity::UnknownLastWord => say!(self, "doubt-last-word"),
            Ambiguity::SkippedTime => say!(self, "doubt-skipped"),
            Ambiguity::RepeatedTime => say!(self, "doubt-repeated"),
            Ambiguity::Past => say!(self, "doubt-past"),
            Ambiguity::UnknownZone => say!(self, "doubt-zone"),
            Ambiguity::ZoneAbbreviation => say!(self, "doubt-zone-letters"),
        }
    }
}

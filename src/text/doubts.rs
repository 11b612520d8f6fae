use super::{Words, say};
use crate::calendar::Doubt;

impl Words {
    pub fn doubt(self, doubt: Doubt) -> String {
        match doubt {
            Doubt::NotADay => say!(self, "doubt-day"),
            Doubt::NotATime => say!(self, "doubt-time"),
            Doubt::NoTimeOfDay => say!(self, "doubt-no-time"),
            Doubt::MorningOrEvening => say!(self, "doubt-half"),
            Doubt::DayOrMonthFirst => say!(self, "doubt-order"),
            Doubt::WrongWeekday => say!(self, "doubt-weekday"),
            Doubt::WhichMidnight => say!(self, "doubt-midnight"),
            Doubt::HourOrSpan => say!(self, "doubt-hour-or-span"),
            Doubt::LastWord => say!(self, "doubt-last-word"),
            Doubt::Skipped => say!(self, "doubt-skipped"),
            Doubt::Repeated => say!(self, "doubt-repeated"),
            Doubt::Past => say!(self, "doubt-past"),
            Doubt::UnknownZone => say!(self, "doubt-zone"),
            Doubt::ZoneLetters => say!(self, "doubt-zone-letters"),
        }
    }
}

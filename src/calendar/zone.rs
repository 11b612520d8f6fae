//! Time zones: finding one by what people call it, and converting between moments and local times.

use std::time::Duration;

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    fmt::temporal::DateTimeParser,
    tz::{AmbiguousOffset, TimeZone, TimeZoneDatabase},
};

use super::Ambiguity;
use crate::{game::Time, people::normalise_input};

pub const LONGEST_ZONE_NAME: usize = 60;

/// Other names for zones. Where the game is played, people name their country or a city that has no zone of its own.
const ALIASES: [(&str, &[&str]); 6] = [
    ("Indian/Maldives", &["male", "malé"]),
    ("Asia/Kolkata", &["india", "delhi", "new_delhi", "mumbai", "chennai"]),
    ("Asia/Karachi", &["pakistan", "lahore", "islamabad"]),
    ("Asia/Colombo", &["sri_lanka"]),
    ("Asia/Dhaka", &["bangladesh"]),
    ("Asia/Kathmandu", &["nepal"]),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    /// A name that `parse` accepts.
    name: String,
    rules: TimeZone,
}

impl Default for Zone {
    fn default() -> Zone {
        Zone { name: "UTC".into(), rules: TimeZone::UTC }
    }
}

fn timestamp(time: Time) -> Timestamp {
    Timestamp::from_millisecond(time.0).unwrap_or_default()
}

impl Zone {
    /// Accepts a zone's name, its city alone, or an offset such as `UTC+5:30`.
    pub fn parse(typed: &str) -> Result<Zone, Ambiguity> {
        if typed.len() > LONGEST_ZONE_NAME {
            return Err(Ambiguity::UnknownZone);
        }
        let text = normalise_input(typed).split_whitespace().collect::<Vec<_>>().join("_").replace('−', "-");

        let offset = text.trim_start_matches("utc").trim_start_matches("gmt").replace('_', "");
        if offset.is_empty() && !text.is_empty() {
            return Ok(Zone::default());
        }
        if offset.starts_with(['+', '-']) {
            return Zone::at_offset(&offset).ok_or(Ambiguity::UnknownZone);
        }

        let is_abbreviation = (2..=4).contains(&text.len()) && text.chars().all(|letter| letter.is_ascii_alphabetic());
        Zone::named(&text).ok_or(if is_abbreviation { Ambiguity::ZoneAbbreviation } else { Ambiguity::UnknownZone })
    }

    /// Accepts `+5`, `+5:30` and `+0530`, up to 14 hours either way.
    fn at_offset(offset: &str) -> Option<Zone> {
        let (sign, rest) = offset.split_at(1);
        let without_colon = rest.split_at_checked(2).filter(|_| rest.len() == 4);
        let (hours, minutes) = rest.split_once(':').or(without_colon).unwrap_or((rest, "00"));
        let offset = format!("{sign}{hours:0>2}:{minutes}");

        let rules = DateTimeParser::new().parse_time_zone_with(&TimeZoneDatabase::none(), &offset).ok()?;
        let seconds = rules.to_fixed_offset().ok()?.seconds();
        (seconds.abs() <= 14 * 60 * 60).then(|| Zone { name: format!("UTC{offset}"), rules })
    }

    /// Names with no region, such as `EST`, are not accepted, because they have no daylight saving.
    fn named(text: &str) -> Option<Zone> {
        let database = TimeZoneDatabase::bundled();
        let of_city = || {
            let has_that_city =
                |name: &String| name.rsplit_once('/').is_some_and(|(_, city)| city.eq_ignore_ascii_case(text));
            database.available().map(|name| name.to_string()).find(has_that_city)
        };

        let name = match ALIASES.iter().find(|(_, aliases)| aliases.contains(&text)) {
            Some(&(name, _)) => name.into(),
            None if text.contains('/') => text.into(),
            None => of_city()?,
        };
        let rules = database.get(&name).ok()?;
        Some(Zone { name: rules.iana_name()?.into(), rules })
    }

    /// The zone with a stored name. It is UTC if there is no name, or if this release doesn't know the name.
    pub fn from_stored(name: Option<&str>) -> Zone {
        name.and_then(|name| Zone::parse(name).ok()).unwrap_or_default()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The zone's name in the time zone database. A fixed offset has none.
    pub fn iana_name(&self) -> Option<&str> {
        self.rules.iana_name()
    }

    /// The same time on the wall clock, seven days later.
    pub fn a_week_after(&self, time: Time) -> Time {
        let local = self.rules.to_datetime(timestamp(time)).saturating_add(Duration::from_hours(7 * 24));
        Time(self.rules.to_timestamp(local).unwrap_or(Timestamp::MAX).as_millisecond())
    }

    /// The local date and time in ISO 8601's basic format, as `20270301T200000`.
    pub fn format_basic(&self, time: Time) -> String {
        self.rules.to_datetime(timestamp(time)).strftime("%Y%m%dT%H%M%S").to_string()
    }

    pub fn day_of(&self, time: Time) -> Date {
        self.rules.to_datetime(timestamp(time)).date()
    }

    /// The local date and time, as `2027-03-01 20:00`.
    pub fn format_local_time(&self, time: Time) -> String {
        self.rules.to_datetime(timestamp(time)).strftime("%F %R").to_string()
    }

    pub fn seconds_ahead_of_utc(&self, time: Time) -> i32 {
        self.rules.to_offset(timestamp(time)).seconds()
    }

    /// The day's first moment, which is not midnight where the clocks skip that.
    pub fn start_of(&self, day: Date) -> Time {
        Time(self.rules.to_timestamp(day.into()).unwrap_or(Timestamp::MAX).as_millisecond())
    }

    pub(super) fn moment_of(&self, local: DateTime) -> Result<Time, Ambiguity> {
        let moment = self.rules.to_ambiguous_timestamp(local);
        match moment.offset() {
            AmbiguousOffset::Gap { .. } => Err(Ambiguity::SkippedTime),
            AmbiguousOffset::Fold { .. } => Err(Ambiguity::RepeatedTime),
            _ => moment.unambiguous().map(|timestamp| Time(timestamp.as_millisecond())).or(Err(Ambiguity::NotATime)),
        }
    }
}

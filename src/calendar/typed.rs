//! Reading days and times. `parse_datetime` does that; this finds what it would only have guessed.

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, DateTime},
    tz::{Offset, TimeZone},
};

use super::{
    Doubt, Zone,
    words::{self, MIDNIGHT},
};
use crate::{game::Time, people::parse_span};

/// As in `Rio de Janeiro`.
const MOST_WORDS_IN_A_ZONE: usize = 3;

/// A moment after `now`, with the zone that it was read in: the one that it ends with, or else `zone`.
pub fn read_moment(typed: &str, zone: &Zone, now: Time) -> Result<(Time, Zone), Doubt> {
    let words = words::of_moment(typed)?;
    let text = words.join(" ");
    let exact = text.parse::<Timestamp>().ok().map(|it| Time(it.as_millisecond()));

    if let Some(moment) = exact.or(parse_span(&text).map(|span| now + span)) {
        return if moment > now { Ok((moment, zone.clone())) } else { Err(Doubt::Past) };
    }
    let (clock, own_zone) = split_off_zone(&words, zone.day_of(now))?;
    let zone = own_zone.unwrap_or_else(|| zone.clone());
    Ok((read_clock(clock, &zone, now)?, zone))
}

/// One with no year is the first from `not_before` on, or else the nearest to `today`. So is a weekday.
pub fn read_day(typed: &str, today: Date, not_before: Option<Date>) -> Result<Date, Doubt> {
    let words = words::of_day(typed)?;
    // The parser takes a lone number for an hour, and gives any time of day today's date.
    if words.iter().all(|word| words::is_number(word) || words::is_a_time(word)) {
        return Err(Doubt::NotADay);
    }

    let is_only_a_weekday = words.iter().all(|word| words::weekday(word).is_some());
    let from = not_before.filter(|_| is_only_a_weekday).map_or(today, |first| first.max(today));
    let days = Vec::from_iter(readings(&words, from).into_iter().map(|it| it.date()));

    let nearest = days.iter().min_by_key(|day| day.duration_since(today).abs());
    let first_allowed = not_before.and_then(|first| days.iter().find(|&&day| day >= first));
    let day = *first_allowed.or(nearest).ok_or(Doubt::NotADay)?;
    check_weekday(&words, day).map(|()| day)
}

/// Whatever follows the longest start that the parser can read is taken for a zone.
fn split_off_zone(words: &[String], today: Date) -> Result<(&[String], Option<Zone>), Doubt> {
    let mut splits = (0..=MOST_WORDS_IN_A_ZONE.min(words.len())).map(|count| words.split_at(words.len() - count));
    let (clock, rest) = splits.find(|(clock, _)| parse(clock, today).is_some()).ok_or(Doubt::NotATime)?;
    if rest.is_empty() {
        return Ok((clock, None));
    }

    let name = rest.join(" ");
    match Zone::read(&name) {
        Ok(zone) => Ok((clock, Some(zone))),
        // The letters of a zone end in a T, for "time".
        Err(Doubt::ZoneLetters) if name.ends_with('t') => Err(Doubt::ZoneLetters),
        Err(_) if rest.iter().any(|word| words::is_a_time(word)) => Err(Doubt::NotATime),
        Err(_) if name.contains(['/', '+', '-']) => Err(Doubt::UnknownZone),
        Err(_) => Err(Doubt::LastWord),
    }
}

fn read_clock(words: &[String], zone: &Zone, now: Time) -> Result<Time, Doubt> {
    let today = zone.day_of(now);
    if words.iter().any(|word| word == MIDNIGHT) {
        let is_the_coming_one = words.iter().all(|word| word == MIDNIGHT || word == "today");
        let tomorrow = today.saturating_add(1.day());
        return if is_the_coming_one { Ok(zone.start_of(tomorrow)) } else { Err(Doubt::WhichMidnight) };
    }

    let readings = readings(words, today);
    check_time_of_day(words, readings.first().ok_or(Doubt::NotATime)?.hour())?;

    // A day that has just gone by is a slip, and not a wish for next year.
    let mut to_come = readings.into_iter().filter(|it| (today..today.saturating_add(11.months())).contains(&it.date()));
    let reading = to_come.find(|&it| zone.moment_of(it).map_or(true, |moment| moment > now)).ok_or(Doubt::Past)?;
    check_weekday(words, reading.date())?;
    zone.moment_of(reading)
}

/// `hour` is what the parser made of the words.
fn check_time_of_day(words: &[String], hour: i8) -> Result<(), Doubt> {
    let has_leading_zero = |word: &String| word.starts_with('0') && word.contains(':');
    let is_certain = words.iter().any(|word| words::names_the_half(word) || has_leading_zero(word));
    match hour {
        0 if !is_certain && !words.iter().any(|word| word.contains(':')) => Err(Doubt::NoTimeOfDay),
        1..=11 if !is_certain => Err(Doubt::MorningOrEvening),
        _ => Ok(()),
    }
}

/// The parser drops a weekday that stands beside a date.
fn check_weekday(words: &[String], day: Date) -> Result<(), Doubt> {
    let mut named = words.iter().filter_map(|word| words::weekday(word));
    if named.all(|weekday| weekday == day.weekday()) { Ok(()) } else { Err(Doubt::WrongWeekday) }
}

/// What the words can mean, earliest first: a date in each year around, or a time or weekday from today and tomorrow on.
fn readings(words: &[String], today: Date) -> Vec<DateTime> {
    let same_year = today.saturating_add(if today.month() == 12 { -7.days() } else { 7.days() });
    let from = if parse(words, today) == parse(words, same_year) {
        vec![today.saturating_sub(1.year()), today, today.saturating_add(1.year())]
    } else if words.iter().any(|word| ["today", "yesterday"].contains(&word.as_str())) {
        vec![today]
    } else {
        vec![today, today.saturating_add(1.day())]
    };
    from.into_iter().filter_map(|day| parse(words, day)).collect()
}

/// `None` too if the words name a zone, since the parser takes letters such as `IST` for one of their meanings.
fn parse(words: &[String], today: Date) -> Option<DateTime> {
    let nowhere = Offset::from_seconds(60).ok()?;
    let from = today.to_zoned_datetime(TimeZone::fixed(nowhere)).ok().filter(|_| !words.is_empty())?;
    let read =
        parse_datetime::parse_datetime_at_date(from, words.join(" ").replace(MIDNIGHT, "00:00")).ok()?.into_zoned()?;
    (read.offset() == nowhere).then(|| read.datetime())
}

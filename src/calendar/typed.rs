//! Parsing typed days and times. The `parse_datetime` crate does the parsing, and this refuses what it would only
//! guess.

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, DateTime},
    tz::{Offset, TimeZone},
};

use super::{
    Ambiguity, Zone,
    words::{self, MIDNIGHT},
};
use crate::{game::Time, people::parse_duration};

/// As in `Rio de Janeiro`.
const MOST_WORDS_IN_A_ZONE: usize = 3;

/// Parses a moment after `now`, and returns it with its zone: the one that the text ends with, or else `zone`.
pub fn parse_moment(typed: &str, zone: &Zone, now: Time) -> Result<(Time, Zone), Ambiguity> {
    let words = words::of_moment(typed)?;
    let text = words.join(" ");
    let exact = text.parse::<Timestamp>().ok().map(|timestamp| Time(timestamp.as_millisecond()));
    let after_duration = parse_duration(&text).map(|duration| now + duration);

    if let Some(moment) = exact.or(after_duration) {
        return if moment > now { Ok((moment, zone.clone())) } else { Err(Ambiguity::Past) };
    }

    let (time_words, own_zone) = split_off_zone(&words, zone.day_of(now))?;
    let zone = own_zone.unwrap_or_else(|| zone.clone());
    let moment = parse_local_time(time_words, &zone, now)?;
    Ok((moment, zone))
}

/// A weekday, or a date with no year, means the first such day from `not_before` on, or else the nearest to `today`.
pub fn parse_day(typed: &str, today: Date, not_before: Option<Date>) -> Result<Date, Ambiguity> {
    let words = words::of_day(typed)?;
    // The parser takes a lone number for an hour, and gives any time of day today's date.
    if words.iter().all(|word| words::is_number(word) || words::is_a_time(word)) {
        return Err(Ambiguity::NotADay);
    }

    let is_only_a_weekday = words.iter().all(|word| words::weekday(word).is_some());
    let from = not_before.filter(|_| is_only_a_weekday).map_or(today, |first| first.max(today));
    let days = Vec::from_iter(interpretations(&words, from).into_iter().map(|date_time| date_time.date()));

    let nearest = days.iter().min_by_key(|day| day.duration_since(today).abs());
    let first_allowed = not_before.and_then(|first| days.iter().find(|&&day| day >= first));
    let day = *first_allowed.or(nearest).ok_or(Ambiguity::NotADay)?;
    check_weekday(&words, day)?;
    Ok(day)
}

/// Splits the words into the longest prefix that the parser can read, and the zone that the rest names.
fn split_off_zone(words: &[String], today: Date) -> Result<(&[String], Option<Zone>), Ambiguity> {
    let mut splits = (0..=MOST_WORDS_IN_A_ZONE.min(words.len())).map(|count| words.split_at(words.len() - count));
    let (time_words, rest) =
        splits.find(|(time_words, _)| parse(time_words, today).is_some()).ok_or(Ambiguity::NotATime)?;
    if rest.is_empty() {
        return Ok((time_words, None));
    }

    let name = rest.join(" ");
    match Zone::parse(&name) {
        Ok(zone) => Ok((time_words, Some(zone))),
        // A zone's abbreviation ends in a T, for "time".
        Err(Ambiguity::ZoneAbbreviation) if name.ends_with('t') => Err(Ambiguity::ZoneAbbreviation),
        Err(_) if rest.iter().any(|word| words::is_a_time(word)) => Err(Ambiguity::NotATime),
        Err(_) if name.contains(['/', '+', '-']) => Err(Ambiguity::UnknownZone),
        Err(_) => Err(Ambiguity::UnknownLastWord),
    }
}

fn parse_local_time(words: &[String], zone: &Zone, now: Time) -> Result<Time, Ambiguity> {
    let today = zone.day_of(now);
    if words.iter().any(|word| word == MIDNIGHT) {
        let is_the_coming_one = words.iter().all(|word| word == MIDNIGHT || word == "today");
        let tomorrow = today.saturating_add(1.day());
        return if is_the_coming_one { Ok(zone.start_of(tomorrow)) } else { Err(Ambiguity::WhichMidnight) };
    }

    let interpretations = interpretations(words, today);
    let earliest = interpretations.first().ok_or(Ambiguity::NotATime)?;
    check_time_of_day(words, earliest.hour())?;

    // A date in the past month is taken for a mistake, and not for the same date next year.
    let allowed_days = today..today.saturating_add(11.months());
    // A time that a clock change skips or repeats is chosen too, so that `moment_of` reports it below.
    let is_in_future = |local: DateTime| zone.moment_of(local).map_or(true, |moment| moment > now);
    let mut candidates = interpretations.into_iter().filter(|local| allowed_days.contains(&local.date()));
    let interpretation = candidates.find(|&local| is_in_future(local)).ok_or(Ambiguity::Past)?;

    check_weekday(words, interpretation.date())?;
    zone.moment_of(interpretation)
}

/// Refuses words with no time of day, or with one that could be morning or evening. `hour` is what the parser made of
/// them.
fn check_time_of_day(words: &[String], hour: i8) -> Result<(), Ambiguity> {
    let has_leading_zero = |word: &String| word.starts_with('0') && word.contains(':');
    let is_certain = words.iter().any(|word| words::has_am_or_pm(word) || has_leading_zero(word));
    match hour {
        0 if !is_certain && !words.iter().any(|word| word.contains(':')) => Err(Ambiguity::NoTimeOfDay),
        1..=11 if !is_certain => Err(Ambiguity::MorningOrEvening),
        _ => Ok(()),
    }
}

/// Refuses a weekday that doesn't match the date beside it, which the parser would ignore.
fn check_weekday(words: &[String], day: Date) -> Result<(), Ambiguity> {
    let mut named = words.iter().filter_map(|word| words::weekday(word));
    if named.all(|weekday| weekday == day.weekday()) { Ok(()) } else { Err(Ambiguity::WrongWeekday) }
}

/// What the words can mean, earliest first. A date is tried in last year, this year and the next. A time or a weekday
/// is counted from today and from tomorrow.
fn interpretations(words: &[String], today: Date) -> Vec<DateTime> {
    // Words that name a date parse the same from any other day of the year.
    let other_day_this_year = today.saturating_add(if today.month() == 12 { -7.days() } else { 7.days() });
    let names_a_date = parse(words, today) == parse(words, other_day_this_year);

    let starting_days = if names_a_date {
        vec![today.saturating_sub(1.year()), today, today.saturating_add(1.year())]
    } else if words.iter().any(|word| ["today", "yesterday"].contains(&word.as_str())) {
        vec![today]
    } else {
        vec![today, today.saturating_add(1.day())]
    };
    starting_days.into_iter().filter_map(|day| parse(words, day)).collect()
}

/// Also `None` if the words name a zone, since the parser would pick one meaning of an abbreviation such as `IST`.
fn parse(words: &[String], today: Date) -> Option<DateTime> {
    if words.is_empty() {
        return None;
    }

    // No zone is one minute ahead of UTC, so a result with any other offset shows that the words named a zone.
    let marker_offset = Offset::from_seconds(60).ok()?;
    let from = today.to_zoned_datetime(TimeZone::fixed(marker_offset)).ok()?;
    let text = words.join(" ").replace(MIDNIGHT, "00:00");
    let parsed = parse_datetime::parse_datetime_at_date(from, text).ok()?.into_zoned()?;
    (parsed.offset() == marker_offset).then(|| parsed.datetime())
}

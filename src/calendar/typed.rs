//! Reading days and times. `parse_datetime` does that; this finds what it would only have guessed.

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, DateTime},
    tz::{Offset, TimeZone},
};

use super::{Doubt, Zone};
use crate::{
    game::Time,
    people::{parse_span, tidied},
};

const LONGEST_TYPED: usize = 100;

/// A moment after `now`, with the zone that it was read in: the one that it ends with, or else `zone`.
pub fn read_moment(typed: &str, zone: &Zone, now: Time) -> Result<(Time, Zone), Doubt> {
    let words = words(typed, Doubt::NotATime)?;
    let exact = words.join(" ").parse::<Timestamp>().ok().map(|it| Time(it.as_millisecond()));
    let (moment, zone) = match (exact.or(parse_span(&words.join(" ")).map(|span| now + span)), words.split_last()) {
        (Some(moment), _) => (moment, zone.clone()),
        (None, Some((last, rest)))
            if parse(&words, zone.day_of(now)).is_none() && parse(rest, zone.day_of(now)).is_some() =>
        {
            let zone = Zone::read(last)?;
            (read_clock(rest, &zone, now)?, zone)
        }
        (None, _) => (read_clock(&words, zone, now)?, zone.clone()),
    };
    if moment > now { Ok((moment, zone)) } else { Err(Doubt::Past) }
}

/// One with no year is the first from `not_before` on, or else the nearest to `today`.
pub fn read_day(typed: &str, today: Date, not_before: Option<Date>) -> Result<Date, Doubt> {
    let words = words(typed, Doubt::NotADay)?;
    let days = Vec::from_iter(readings(&words, today).into_iter().map(|it| it.date()));
    // A lone number is an hour to the parser, and so today.
    if words.iter().all(|word| word.parse::<u16>().is_ok()) {
        return Err(Doubt::NotADay);
    }
    let nearest = days.iter().min_by_key(|day| day.duration_since(today).abs());
    not_before.and_then(|first| days.iter().find(|&&day| day >= first)).or(nearest).copied().ok_or(Doubt::NotADay)
}

fn read_clock(words: &[String], zone: &Zone, now: Time) -> Result<Time, Doubt> {
    let readings = readings(words, zone.day_of(now));
    let clock = readings.first().ok_or(Doubt::NotATime)?.time();
    let names_the_half = words.iter().any(|word| ["am", "pm", "a.m.", "p.m."].iter().any(|half| word.ends_with(half)));
    let has_leading_zero = words.iter().any(|word| word.starts_with('0') && word.contains(':'));
    if !names_the_half && !has_leading_zero {
        match clock.hour() {
            0 if !words.iter().any(|word| word.contains(':')) => return Err(Doubt::NoTimeOfDay),
            1..=11 => return Err(Doubt::MorningOrEvening),
            _ => {}
        }
    }
    let today = zone.day_of(now);
    // A day that has just gone by is a slip, and not a wish for next year.
    let to_come = readings.into_iter().filter(|it| (today..today.saturating_add(11.months())).contains(&it.date()));
    to_come.map(|it| zone.moment_of(it)).find(|moment| moment.map_or(true, |it| it > now)).unwrap_or(Err(Doubt::Past))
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
    let read = parse_datetime::parse_datetime_at_date(from, words.join(" ")).ok()?.into_zoned()?;
    (read.offset() == nowhere).then(|| read.datetime())
}

/// The words as the parser knows them.
fn words(typed: &str, too_long: Doubt) -> Result<Vec<String>, Doubt> {
    if typed.len() > LONGEST_TYPED {
        return Err(too_long);
    }
    let text = tidied(typed).replace(',', " ");
    let words = text.split_whitespace().filter(|word| !["at", "on", "in", "the", "of"].contains(word));
    words.map(known_word).collect()
}

fn known_word(word: &str) -> Result<String, Doubt> {
    let numbers: Option<Vec<u16>> = word.split(['/', '-', '.']).map(|part| part.parse().ok()).collect();
    let day = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)?.parse::<u8>().ok());
    Ok(match (word, numbers.as_deref()) {
        ("tonight", _) => "today".into(),
        ("noon" | "midday", _) => "12:00".into(),
        ("midnight", _) => "00:00".into(),
        (_, Some([_, _])) if word.contains('.') => word.replace('.', ":"),
        (_, Some([one @ 1..=12, other @ 1..=12, ..])) if one != other => return Err(Doubt::DayOrMonthFirst),
        (_, Some([one @ 1..=31, other @ 1..=31, year @ ..])) => {
            let parts = [one.min(other), one.max(other)].into_iter().chain(year);
            parts.map(ToString::to_string).collect::<Vec<_>>().join("/")
        }
        _ if word.starts_with(|sign: char| sign.is_ascii_digit()) && word.ends_with('m') => word.replace('.', ":"),
        _ => day.map_or(word.into(), |day| day.to_string()),
    })
}

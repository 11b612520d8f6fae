//! Turns what someone typed into words that `parse_datetime` knows, or finds why they could mean two things.

use jiff::civil::Weekday;

use super::Ambiguity;
use crate::people::normalise_input;

const LONGEST_TYPED: usize = 100;
const FILLERS: [&str; 5] = ["at", "on", "in", "the", "of"];
const AM_AND_PM: [&str; 4] = ["am", "pm", "a.m.", "p.m."];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// This word is not turned into `00:00`, since beside a day it is ambiguous and `00:00` is not.
pub const MIDNIGHT: &str = "midnight";

/// What a pair of numbers with a dot between them stands for.
#[derive(Clone, Copy)]
enum DottedPair {
    Time,
    Day,
}

pub fn of_day(typed: &str) -> Result<Vec<String>, Ambiguity> {
    normalise_words(&split(typed).ok_or(Ambiguity::NotADay)?, DottedPair::Day)
}

pub fn of_moment(typed: &str) -> Result<Vec<String>, Ambiguity> {
    let words = split(typed).ok_or(Ambiguity::NotATime)?;

    let is_an_hour =
        |word: &String| word.strip_suffix('h').is_some_and(|hour| matches!(hour.parse::<u8>(), Ok(0..=24)));
    let has_minutes = |word: &String| word.starts_with("min") || word.strip_suffix('m').is_some_and(is_number);
    let is_clearly_a_duration = words.iter().any(|word| word == "in" || has_minutes(word));
    if words.iter().any(is_an_hour) && !is_clearly_a_duration {
        return Err(Ambiguity::HourOrDuration);
    }

    let has_a_time = words.iter().any(|word| is_a_time(word));
    normalise_words(&words, if has_a_time { DottedPair::Day } else { DottedPair::Time })
}

/// Whether the word can only be a time of day.
pub fn is_a_time(word: &str) -> bool {
    let starts_with_a_digit = word.starts_with(|character: char| character.is_ascii_digit());
    ["noon", "midday", MIDNIGHT].contains(&word) || (starts_with_a_digit && (word.contains(':') || has_am_or_pm(word)))
}

pub fn has_am_or_pm(word: &str) -> bool {
    AM_AND_PM.iter().any(|suffix| word.ends_with(suffix))
}

pub fn is_number(word: &str) -> bool {
    word.parse::<u16>().is_ok()
}

/// The weekday whose name starts with the word, which needs at least three letters.
pub fn weekday(word: &str) -> Option<Weekday> {
    let index = WEEKDAYS.iter().position(|name| word.len() >= 3 && name.starts_with(word))?;
    Weekday::from_monday_zero_offset(index as i8).ok()
}

/// Splits text into words, of which `8 pm` is one. `None` if the text is too long.
fn split(typed: &str) -> Option<Vec<String>> {
    if typed.len() > LONGEST_TYPED {
        return None;
    }
    let text = normalise_input(typed).replace(',', " ").replace("half an hour", "30 minutes");

    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        if AM_AND_PM.contains(&word)
            && let Some(hour) = words.last_mut()
        {
            hour.push_str(&word.replace('.', ""));
        } else {
            words.push(word.into());
        }
    }
    Some(words)
}

fn normalise_words(words: &[String], dotted_pair: DottedPair) -> Result<Vec<String>, Ambiguity> {
    let meaningful = words.iter().filter(|word| !FILLERS.contains(&word.as_str()));
    meaningful.map(|word| normalise_word(word, dotted_pair)).collect()
}

fn normalise_word(word: &str, dotted_pair: DottedPair) -> Result<String, Ambiguity> {
    let numbers: Option<Vec<u16>> = word.split(['/', '-', '.']).map(|part| part.parse().ok()).collect();
    let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)?.parse::<u8>().ok());
    let has_two_digit_minutes = |separator| word.split_once(separator).is_some_and(|(_, minutes)| minutes.len() == 2);

    Ok(match (word, numbers.as_deref()) {
        ("tonight" | "tonite", _) => "today".into(),
        ("tmrw" | "tmr" | "tmw" | "tomoro" | "tomorow" | "tommorow", _) => "tomorrow".into(),
        ("noon" | "midday", _) => "12:00".into(),
        ("a" | "an", _) => "1".into(),
        // `20.30` becomes `20:30`.
        (_, Some([_, _])) if matches!(dotted_pair, DottedPair::Time) && has_two_digit_minutes('.') => {
            word.replace('.', ":")
        }
        (_, Some([one @ 1..=12, other @ 1..=12, ..])) if one != other => return Err(Ambiguity::DayOrMonthFirst),
        // The parser wants the month first, and here that can only be the smaller number.
        (_, Some([one @ 1..=31, other @ 1..=31, year @ ..])) => {
            let parts = [one.min(other), one.max(other)].into_iter().chain(year);
            parts.map(ToString::to_string).collect::<Vec<_>>().join("/")
        }
        // `8.30pm` becomes `8:30pm`.
        _ if is_a_time(word) && word.ends_with('m') => word.replace('.', ":"),
        // `21h00` becomes `21:00`.
        _ if has_two_digit_minutes('h') && word.split('h').all(is_number) => word.replace('h', ":"),
        _ => ordinal.map_or(word.into(), |day| day.to_string()),
    })
}

//! Normalising typed text, and parsing typed durations.

use std::time::Duration;

/// The text trimmed, in lower case, and with Western digits.
pub fn normalise_input(text: &str) -> String {
    text.trim().to_lowercase().chars().map(western_digit).collect()
}

/// Parses a duration such as `5m` or `1h 30m`.
pub fn parse_duration(text: &str) -> Option<Duration> {
    // Humantime panics when a sum overflows, so the text and each number in it must be short.
    let mut numbers = text.split(char::is_alphabetic);
    if text.len() > 100 || numbers.any(|digits| digits.trim().len() > 9) {
        return None;
    }
    humantime::parse_duration(text).ok()
}

/// Keyboards for South Asian languages type digits of their own.
fn western_digit(character: char) -> char {
    const ZEROS: [char; 12] = ['٠', '۰', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '０'];
    let digit = |zero: char| char::from_digit(u32::from(character).checked_sub(zero.into())?, 10);
    ZEROS.into_iter().find_map(digit).unwrap_or(character)
}

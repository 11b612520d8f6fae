//! Text as people type it.

use std::time::Duration;

pub fn tidied(text: &str) -> String {
    text.trim().to_lowercase().chars().map(western_digit).collect()
}

/// Such as `5m` or `1h 30m`. Humantime panics on a sum near the largest number, which these limits keep far off.
pub fn parse_span(text: &str) -> Option<Duration> {
    let is_modest = text.len() <= 100 && text.split(|c: char| c.is_alphabetic()).all(|digits| digits.trim().len() <= 9);
    is_modest.then(|| humantime::parse_duration(text).ok())?
}

/// Keyboards for South Asian languages type digits of their own.
fn western_digit(sign: char) -> char {
    const ZEROS: [char; 12] = ['٠', '۰', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '０'];
    let digit = |zero: char| char::from_digit(u32::from(sign).checked_sub(zero.into())?, 10);
    ZEROS.into_iter().find_map(digit).unwrap_or(sign)
}

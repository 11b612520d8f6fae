//! Reading a setting's value as people type it.

use std::{ops::RangeInclusive, str::FromStr, time::Duration};

use crate::people::parse_duration;

pub const ON: &str = "on";
pub const OFF: &str = "off";
const TIMER_SECONDS: RangeInclusive<u64> = 15..=24 * 60 * 60;

/// A turn timer in the form in which it can be typed back in, such as `1m 30s` or `off`.
pub fn timer_as_typed(timer: Option<Duration>) -> String {
    match timer {
        None => OFF.into(),
        // The library would call the longest timer `1day`.
        Some(timer) if timer.as_secs() == *TIMER_SECONDS.end() => "24h".into(),
        Some(timer) => humantime::format_duration(timer).to_string(),
    }
}

/// What was picked or typed, and the error to give if it makes no sense.
#[derive(Clone, Copy)]
pub struct TypedValue<'a, E> {
    pub text: &'a str,
    pub error: E,
}

impl<E: Copy> TypedValue<'_, E> {
    pub fn parse<T: FromStr>(self) -> Result<T, E> {
        self.text.parse().map_err(|_| self.error)
    }

    pub fn parse_into<T: FromStr>(self, field: &mut T) -> Result<(), E> {
        *field = self.parse()?;
        Ok(())
    }

    /// Reads a number that must be one of `allowed`.
    pub fn among(self, allowed: impl IntoIterator<Item = u8>) -> Result<u8, E> {
        let number: u8 = self.parse()?;
        allowed.into_iter().find(|&allowed| allowed == number).ok_or(self.error)
    }

    pub fn switch(self) -> Result<bool, E> {
        match self.text {
            ON => Ok(true),
            OFF => Ok(false),
            _ => Err(self.error),
        }
    }

    /// Gives `None` for a word that turns the setting off, and passes anything else to `read`.
    pub fn or_off<T>(self, read: impl FnOnce(Self) -> Result<T, E>) -> Result<Option<T>, E> {
        if [OFF, "none", "0"].contains(&self.text) { Ok(None) } else { read(self).map(Some) }
    }

    /// Reads a turn timer: a bare number of seconds, or a span such as `5m` or `1h 30m`.
    pub fn seconds(self) -> Result<u64, E> {
        let as_span = || parse_duration(self.text).map(|span| span.as_secs());
        let seconds = self.text.parse().ok().or_else(as_span);
        seconds.filter(|seconds| TIMER_SECONDS.contains(seconds)).ok_or(self.error)
    }
}

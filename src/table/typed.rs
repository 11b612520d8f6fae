//! Reading a setting's value as people type it.

use std::{ops::RangeInclusive, str::FromStr, time::Duration};

use crate::people::parse_span;

pub const SWITCH: &[&str] = &["on", "off"];
const TIMER_SECONDS: RangeInclusive<u64> = 15..=24 * 60 * 60;

pub fn timer_as_typed(timer: Option<Duration>) -> String {
    timer.map_or("off".into(), |timer| humantime::format_duration(timer).to_string())
}

/// What was picked or typed, and the error to give if it makes no sense.
#[derive(Clone, Copy)]
pub struct Typed<'a, E> {
    pub text: &'a str,
    pub error: E,
}

impl<E: Copy> Typed<'_, E> {
    pub fn parse<T: FromStr>(self) -> Result<T, E> {
        self.text.parse().map_err(|_| self.error)
    }

    pub fn among(self, allowed: impl IntoIterator<Item = u8>) -> Result<u8, E> {
        let number: u8 = self.parse()?;
        allowed.into_iter().find(|&allowed| allowed == number).ok_or(self.error)
    }

    pub fn switch(self) -> Result<bool, E> {
        SWITCH.contains(&self.text).then_some(self.text == "on").ok_or(self.error)
    }

    pub fn or_off<T>(self, read: impl FnOnce(Self) -> Result<T, E>) -> Result<Option<T>, E> {
        if ["off", "none", "0"].contains(&self.text) { Ok(None) } else { read(self).map(Some) }
    }

    /// A bare number of seconds, or a span such as `5m` or `1h 30m`.
    pub fn seconds(self) -> Result<u64, E> {
        let span = || parse_span(self.text).map(|span| span.as_secs());
        self.text.parse().ok().or_else(span).filter(|seconds| TIMER_SECONDS.contains(seconds)).ok_or(self.error)
    }
}

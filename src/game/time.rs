//! Wall-clock time as a plain value.

use std::{
    ops::{Add, Sub},
    time::Duration,
};

use serde::{Deserialize, Serialize};

/// A moment, in milliseconds since 1970. Pure code is told the time, and never asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    /// The time until `later`, or zero if `later` is not later.
    pub fn until(self, later: Time) -> Duration {
        Duration::from_millis((later.0 - self.0).max(0).cast_unsigned())
    }

    pub const fn seconds(self) -> i64 {
        self.0 / 1000
    }
}

impl Add<Duration> for Time {
    type Output = Time;

    fn add(self, duration: Duration) -> Time {
        Time(self.0 + duration.as_millis() as i64)
    }
}

impl Sub<Duration> for Time {
    type Output = Time;

    fn sub(self, duration: Duration) -> Time {
        Time(self.0 - duration.as_millis() as i64)
    }
}

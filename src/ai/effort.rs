//! The search's budget of playouts and time.

use std::time::Duration;

/// Returns the time since any fixed moment. It is passed in, so that the players themselves need no clock.
pub type Stopwatch = fn() -> Duration;

/// How hard Ultra thinks about one move. The other levels ignore it.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub(super) playouts: u32,
    time_limit: Option<TimeLimit>,
}

#[derive(Clone, Copy, Debug)]
struct TimeLimit {
    duration: Duration,
    stopwatch: Stopwatch,
}

impl Effort {
    /// The most that a move gets. It needs a time limit, since on a phone it could take seconds.
    pub const STRONGEST: Effort = Effort::playouts(4000);
    /// For work with no time limit, whose answer must be the same on every machine: the coach, and the page's engine.
    pub const STEADY: Effort = Effort::playouts(1500);
    const FEWEST_PLAYOUTS: u32 = 100;
    /// Leaves room under 100 ms for the work between two readings of the stopwatch.
    const TIME_LIMIT: Duration = Duration::from_millis(90);

    /// At most this many playouts and no time limit, so the move depends only on the view and the random generator.
    pub const fn playouts(playouts: u32) -> Effort {
        Effort { playouts, time_limit: None }
    }

    /// The same work, cut short if it would pass 100 ms.
    pub const fn timed(self, stopwatch: Stopwatch) -> Effort {
        Effort { time_limit: Some(TimeLimit { duration: Self::TIME_LIMIT, stopwatch }), ..self }
    }

    pub(super) const fn untimed(self) -> Effort {
        Effort::playouts(self.playouts)
    }

    /// Shares one move's work among the waiting jobs, down to a floor at which Ultra still beats Hard.
    pub fn under_load(waiting_jobs_per_thread: usize) -> Effort {
        let share = Self::STRONGEST.playouts as usize / waiting_jobs_per_thread.saturating_add(1);
        Effort::playouts(Self::FEWEST_PLAYOUTS.max(share as u32))
    }

    /// The effort for each of `parts` jobs that together may take as long as `moves` moves, and none longer than one.
    pub(super) fn share(self, moves: u32, parts: usize) -> Effort {
        let fraction = (f64::from(moves) / parts.max(1) as f64).min(1.0);
        let time_limit = self.time_limit.map(|limit| TimeLimit { duration: limit.duration.mul_f64(fraction), ..limit });
        Effort { playouts: (f64::from(self.playouts) * fraction) as u32, time_limit }
    }

    /// Starts the time limit now.
    pub(super) fn start(self) -> Deadline {
        match self.time_limit {
            Some(TimeLimit { duration, stopwatch }) => Deadline::At { end: stopwatch() + duration, stopwatch },
            None => Deadline::Never,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Deadline {
    Never,
    At { end: Duration, stopwatch: Stopwatch },
}

impl Deadline {
    /// A deadline halfway between now and this one.
    pub fn halfway(self) -> Deadline {
        let Deadline::At { end, stopwatch } = self else { return self };
        let remaining = end.saturating_sub(stopwatch());
        Deadline::At { end: end - remaining / 2, stopwatch }
    }

    pub fn has_passed(self) -> bool {
        match self {
            Deadline::Never => false,
            Deadline::At { end, stopwatch } => stopwatch() >= end,
        }
    }
}

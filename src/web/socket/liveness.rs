//! Finds out whether a socket's browser is still there. A phone that goes to sleep leaves its socket open.

use std::time::Duration;

use tokio::time::Instant;

use crate::room::Attention;

/// A browser that has sent nothing for this long is pinged.
const PING_AFTER: Duration = Duration::from_secs(15);
/// A browser that has not answered the ping within this time counts as silent.
const PONG_TIMEOUT: Duration = Duration::from_secs(4);

pub(super) struct Liveness {
    /// What the page last said of itself.
    reported: Attention,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    HeardAt(Instant),
    PingedAt(Instant),
    Silent,
}

/// What the socket must do after a check.
#[derive(Debug, PartialEq)]
pub(super) enum Finding {
    NeedsPing,
    IsSilent,
}

impl Liveness {
    pub fn new() -> Liveness {
        Liveness { reported: Attention::Looking, state: State::HeardAt(Instant::now()) }
    }

    pub const fn attention(&self) -> Attention {
        if matches!(self.state, State::Silent) { Attention::Silent } else { self.reported }
    }

    pub fn note_heard(&mut self) {
        self.state = State::HeardAt(Instant::now());
    }

    pub const fn report(&mut self, attention: Attention) {
        self.reported = attention;
    }

    /// When to call `check`, if nothing is heard before then.
    pub fn check_at(&self) -> Option<Instant> {
        match self.state {
            State::HeardAt(time) => Some(time + PING_AFTER),
            State::PingedAt(time) => Some(time + PONG_TIMEOUT),
            State::Silent => None,
        }
    }

    pub fn check(&mut self) -> Finding {
        if matches!(self.state, State::HeardAt(_)) {
            self.state = State::PingedAt(Instant::now());
            Finding::NeedsPing
        } else {
            self.state = State::Silent;
            Finding::IsSilent
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep_until;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_page_is_silent_from_an_unanswered_ping_until_it_is_heard_again() {
        let start = Instant::now();
        let mut liveness = Liveness::new();
        liveness.report(Attention::Hidden);

        for expected in [Finding::NeedsPing, Finding::IsSilent] {
            assert_eq!(liveness.attention(), Attention::Hidden);
            sleep_until(liveness.check_at().unwrap()).await;
            assert_eq!(liveness.check(), expected);
        }
        assert_eq!(start.elapsed(), Duration::from_secs(19));
        assert_eq!(liveness.attention(), Attention::Silent);
        assert_eq!(liveness.check_at(), None);

        liveness.note_heard();
        assert_eq!(liveness.attention(), Attention::Hidden);
    }
}

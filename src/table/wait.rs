//! Whom a table is waiting for, which decides when its timer must stand still.

use std::time::Duration;

use super::{Automatic, Due, Table, schedule::IDLE_AFTER};
use crate::{
    game::{Presence, Time},
    people::Person,
};

/// A longer turn timer is for a slow game, which nobody is expected to keep open.
const LONGEST_SHORT_TIMER: Duration = Duration::from_secs(10 * 60);
/// How long a tournament's table waits for anyone in the tournament to connect.
const UNATTENDED_SITTING_LIFE: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wait {
    /// The person whose turn it is. `None` in a lobby, and while nobody has a turn.
    pub awaited: Option<Person>,
    /// Whether the timer stands still while nobody is connected.
    pub is_short: bool,
    /// The people in the match who have not left it.
    pub players: Vec<Person>,
}

impl Table {
    pub fn wait(&self) -> Wait {
        let Some(seated) = self.phase.open_match() else { return Wait::default() };

        // A match that everyone is away from has a day to live, except in a tournament, where it has minutes.
        let is_ticking = seated.state.pause.until.is_none() && (!seated.is_paused() || self.setup.sitting.is_some());
        let has_short_timer = self.setup.timer().is_some_and(|timer| timer <= LONGEST_SHORT_TIMER);
        let staying = seated.people().filter(|&(.., presence)| presence != Presence::Left);

        Wait {
            awaited: seated.awaited().and_then(|awaited| self.person(awaited.person)).cloned(),
            is_short: is_ticking && has_short_timer,
            players: staying.map(|(_, person, _)| person.clone()).collect(),
        }
    }

    /// What ends a short wait that has stood still since then, so that no table is held for ever. Everyone counts as
    /// away, which plays no card and lets a new game take the table's place.
    pub fn due_when_unattended(&self, since: Time) -> Due {
        match self.setup.sitting {
            Some(_) => Due { at: since + UNATTENDED_SITTING_LIFE, step: Automatic::Expire },
            None => Due { at: since + IDLE_AFTER, step: Automatic::AllGoIdle },
        }
    }
}

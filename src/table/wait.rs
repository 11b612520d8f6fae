//! Whom a table is waiting for, which decides when its timer must stand still.

use std::time::Duration;

use super::{AutomaticStep, Due, Table, schedule::IDLE_AFTER};
use crate::{game::Time, people::Person};

/// A longer turn timer is for a slow game, which nobody is expected to keep open.
const LONGEST_SHORT_TIMER: Duration = Duration::from_secs(10 * 60);
/// How long a tournament's table waits for anyone in the tournament to connect.
const UNATTENDED_TOURNAMENT_TABLE_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

/// Whom a table is waiting for.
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
        let is_ticking = !seated.is_paused() && (!seated.is_everyone_away() || self.setup.tournament_table.is_some());
        let has_short_timer = self.setup.timer().is_some_and(|timer| timer <= LONGEST_SHORT_TIMER);

        Wait {
            awaited: seated.awaited().and_then(|awaited| self.person(awaited.person)).cloned(),
            is_short: is_ticking && has_short_timer,
            players: seated.staying_occupants().map(|occupant| occupant.person.clone()).collect(),
        }
    }

    /// The step that ends a short wait whose timer has stood still from `since`, so that no table waits for ever.
    /// Everyone then counts as away, which plays no card and lets a new table replace this one.
    pub fn due_when_unattended(&self, since: Time) -> Due {
        match self.setup.tournament_table {
            Some(_) => Due { at: since + UNATTENDED_TOURNAMENT_TABLE_LIFETIME, step: AutomaticStep::Expire },
            None => Due { at: since + IDLE_AFTER, step: AutomaticStep::AllGoIdle },
        }
    }
}

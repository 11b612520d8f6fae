//! Whom a table is waiting for, which decides when its timer must stand still.

use std::time::Duration;

use super::{AutomaticStep, Due, Setup, Table, schedule::IDLE_AFTER};
use crate::{
    game::{Presence, Time},
    people::{Person, PersonId, Preferences},
};

/// A longer turn timer is for a slow game, which nobody is expected to keep open.
const LONGEST_SHORT_TIMER: Duration = Duration::from_mins(10);
/// In a slow game, time is running short once only this fraction of the turn is left: 4 hours of 24.
const SHORT_TIME_DIVISOR: u32 = 6;
/// How long a tournament's table waits for anyone in the tournament to connect.
const UNATTENDED_TOURNAMENT_TABLE_LIFETIME: Duration = Duration::from_hours(24);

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

/// A turn that the match can't go on without.
#[derive(Clone, Debug, PartialEq)]
pub struct PendingTurn {
    pub person: Person,
    pub number: u32,
    pub deadline: Option<Time>,
    /// In a slow game, when the person's time begins to run short.
    pub runs_short_at: Option<Time>,
}

/// A lobby's host, for whom the others are waiting.
pub struct AwaitedHost<'a> {
    pub person: &'a Person,
    /// Whether the lobby has been told that they are absent.
    pub is_marked_absent: bool,
}

impl Setup {
    /// Whether the turn timer is so long that nobody is expected to keep the table open.
    pub fn is_slow(&self) -> bool {
        self.timer().is_some_and(|timer| timer > LONGEST_SHORT_TIMER)
    }
}

impl Table {
    /// The turn that a person has to take, even one who has let it wait until they count as away. `None` if their card
    /// is about to be played for them.
    pub fn pending_turn(&self, preferences: impl Fn(PersonId) -> Preferences) -> Option<PendingTurn> {
        let seated = self.phase.open_match()?;
        let number = self.turn();

        let Some(awaited) = seated.awaited() else {
            let seat = seated.board().filter(|_| !seated.is_paused())?.turn;
            let idle =
                seated.occupants().find(|occupant| occupant.seat == seat && occupant.presence == Presence::Idle)?;
            return Some(PendingTurn { person: idle.person.clone(), number, deadline: None, runs_short_at: None });
        };
        if seated.forced_card(preferences(awaited.person)).is_some() {
            return None;
        }

        let slow_timer = awaited.timer.filter(|&timer| timer > LONGEST_SHORT_TIMER);
        Some(PendingTurn {
            person: self.person(awaited.person)?.clone(),
            number,
            deadline: awaited.deadline,
            runs_short_at: awaited.deadline.zip(slow_timer).map(|(end, timer)| end - timer / SHORT_TIME_DIVISOR),
        })
    }

    /// `None` unless the table is a lobby that holds someone besides its host.
    pub fn awaited_host(&self) -> Option<AwaitedHost<'_>> {
        let lobby = self.phase.lobby().filter(|lobby| lobby.people.len() > 1)?;
        let person = self.host()?;
        Some(AwaitedHost { person, is_marked_absent: lobby.absent_host == Some(person.id) })
    }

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

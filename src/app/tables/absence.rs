//! What a table does when the person whom it is waiting for is not looking at their browser.

use std::{sync::Arc, time::Duration};

use crate::{
    app::{
        alerts::{AlertSubject, Alerts, TurnAlert},
        identity::People,
        rooms::RoomHandle,
    },
    game::Time,
    people::{PersonId, Pings},
    table::{Action, Input, PendingTurn, Table},
};

/// A page that is only being reloaded is back within this time, and needs no alert.
const ALERT_AFTER: Duration = Duration::from_secs(2);
const GONE_AFTER: Duration = Duration::from_secs(10);

/// Times how long one person has been away.
#[derive(Default)]
struct Absence(Option<(PersonId, Time)>);

impl Absence {
    /// Notes that the person is away now, and returns since when they have been.
    fn since(&mut self, person: PersonId, now: Time) -> Time {
        self.0.take_if(|(earlier, _)| *earlier != person);
        self.0.get_or_insert((person, now)).1
    }

    fn end(&mut self) {
        self.0 = None;
    }
}

/// Keeps a lobby informed of whether its host is there.
#[derive(Default)]
pub(super) struct HostWatch {
    absence: Absence,
}

impl HostWatch {
    /// The input that the lobby needs, and when it needs it.
    pub fn next_input(&mut self, table: &Table, room: &RoomHandle, now: Time) -> Option<(Time, Input)> {
        let Some(host) = table.awaited_host() else {
            self.absence.end();
            return None;
        };

        if !room.state().is_absent(host.person) {
            self.absence.end();
            return host.is_marked_absent.then_some((now, Input::SetAbsentHost(None)));
        }
        let due = self.absence.since(host.person.id, now) + GONE_AFTER;
        (!host.is_marked_absent).then_some((due, Input::SetAbsentHost(Some(host.person.id))))
    }
}

/// Takes back the seat of someone who has gone while they waited for a deal at an open table.
#[derive(Default)]
pub(super) struct StrangerWatch {
    absence: Absence,
}

impl StrangerWatch {
    /// The input that the table needs, and when it needs it.
    pub fn next_input(&mut self, table: &Table, room: &RoomHandle, now: Time) -> Option<(Time, Input)> {
        let Some(gone) = table.waiting_strangers().iter().find(|person| !room.state().is_reachable(person.id)) else {
            self.absence.end();
            return None;
        };
        let due = self.absence.since(gone.id, now) + GONE_AFTER;
        Some((due, Input::Action(gone.clone().into(), Action::Leave { confirmed: true })))
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Urgency {
    Turn,
    TimeShort,
}

/// Alerts the person whose turn it is: once for the turn, and in a slow game once more when time runs short.
pub(super) struct TurnWatch {
    alerts: Arc<Alerts>,
    people: Arc<People>,
    absence: Absence,
    /// The number of the latest turn that was alerted, and how urgently.
    raised: Option<(u32, Urgency)>,
}

impl TurnWatch {
    pub fn new(alerts: Arc<Alerts>, people: Arc<People>) -> TurnWatch {
        TurnWatch { alerts, people, absence: Absence::default(), raised: None }
    }

    /// Raises any alert that is due, and returns when the next one will be.
    pub fn raise_alerts(&mut self, table: &Table, room: &RoomHandle, now: Time) -> Option<Time> {
        let Some(turn) = self.unseen_turn(table, room) else {
            self.absence.end();
            return None;
        };
        let earliest = self.absence.since(turn.person.id, now) + ALERT_AFTER;
        if now < earliest {
            return Some(earliest);
        }

        let is_time_short = turn.runs_short_at.is_some_and(|time| time <= now);
        let urgency = if is_time_short { Urgency::TimeShort } else { Urgency::Turn };
        if self.raised < Some((turn.number, urgency)) {
            self.raised = Some((turn.number, urgency));
            self.alerts.raise_for_members(room, &[turn.person.id], subject(table, &turn, urgency));
        }
        turn.runs_short_at.filter(|_| !is_time_short)
    }

    /// The pending turn, if its person is not looking and should be alerted. A solo game waits without nagging.
    fn unseen_turn(&self, table: &Table, room: &RoomHandle) -> Option<PendingTurn> {
        let turn = table.pending_turn(|person| self.people.preferences(person))?;
        let person = turn.person.id;
        if table.setup().solo || !self.alerts.may_reach(room, person) {
            return None;
        }

        let state = room.state();
        let is_told_on_discord =
            state.is_in_the_channel(&turn.person) && self.people.preferences(person).pings != Pings::Never;
        (!is_told_on_discord && !state.is_looking(person)).then_some(turn)
    }
}

fn subject(table: &Table, turn: &PendingTurn, urgency: Urgency) -> AlertSubject {
    let opponents = table.wait().players.into_iter().filter(|player| player.id != turn.person.id);
    let alert = TurnAlert {
        table: table.id(),
        turn: turn.number,
        preset: table.setup().preset(),
        opponents: opponents.map(|player| player.name).collect(),
        deadline: turn.deadline,
    };

    match urgency {
        Urgency::Turn => AlertSubject::Turn(alert),
        Urgency::TimeShort => AlertSubject::TimeShort(alert),
    }
}

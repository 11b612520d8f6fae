//! A table as plain data.

use std::{ops::Range, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    CloseReason, DailyResult, Fingerprint, Invitees, Setup, TableId, TablePhase, lobby::Lobby, seated::SeatedMatch,
};
use crate::{
    game::MatchEvent,
    people::{Language, Person, PersonId},
};

/// The language and words of a table's public messages. A table keeps the wording that it opened with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wording {
    pub loser_word: Option<String>,
    /// A community that has chosen none follows its front end's locale.
    pub language: Option<Language>,
}

/// What a table opens with.
pub struct NewTable {
    pub id: TableId,
    pub host: Person,
    pub setup: Setup,
    pub wording: Wording,
    pub rematch_of: Option<TableId>,
    /// `None` if anyone may join.
    pub invitees: Option<Invitees>,
}

impl NewTable {
    /// A table that is open to all, and is not a rematch.
    pub fn new(id: TableId, host: Person, setup: Setup) -> NewTable {
        NewTable { id, host, setup, wording: Wording::default(), rematch_of: None, invitees: None }
    }
}

/// Something that everyone at the table may know. A table's events are numbered from 0, and never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TableEvent {
    pub number: usize,
    pub event: MatchEvent,
}

/// A lobby or a match. It holds every hand, so only its views and events may be shown.
#[derive(Clone, PartialEq)]
pub struct Table {
    pub(super) id: TableId,
    pub(super) version: u32,
    pub(super) setup: Setup,
    pub(super) wording: Wording,
    pub(super) invitees: Option<Invitees>,
    /// People who were removed, and have erased their data since.
    pub(super) kept_out: Vec<Fingerprint>,
    pub(super) phase: TablePhase<Lobby, SeatedMatch>,
}

impl Table {
    /// A table that anyone may join, before its first version.
    pub(super) fn new(id: TableId, setup: Setup, wording: Wording, phase: TablePhase<Lobby, SeatedMatch>) -> Table {
        Table { id, version: 0, setup, wording, invitees: None, kept_out: Vec::new(), phase }
    }

    pub const fn id(&self) -> TableId {
        self.id
    }

    /// 1 when the table opens, and one more with every change.
    pub const fn version(&self) -> u32 {
        self.version
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    pub const fn is_open(&self) -> bool {
        self.phase.close_reason().is_none()
    }

    pub const fn close_reason(&self) -> Option<CloseReason> {
        self.phase.close_reason()
    }

    /// `None` unless this is a daily deal that has closed.
    pub fn daily_result(&self) -> Option<DailyResult> {
        self.phase.any_match().filter(|_| !self.is_open())?.daily_result()
    }

    /// Counts deals and moves. 0 in a lobby.
    pub fn turn(&self) -> u32 {
        self.phase.any_match().map_or(0, |seated| seated.public_state().turn)
    }

    /// Everyone whose id the table stores.
    pub fn people(&self) -> Vec<PersonId> {
        let in_lobby = self.phase.lobby().into_iter().flat_map(Lobby::named_people);
        let in_match = self.phase.any_match().into_iter().flat_map(|seated| seated.state.roster.people());
        let mut people: Vec<PersonId> = in_lobby.chain(in_match).collect();

        let invitees = self.invitees.iter().flat_map(|invitees| &invitees.people);
        let other_invitees = Vec::from_iter(invitees.filter(|invitee| !people.contains(invitee)));
        people.extend(other_invitees);
        people
    }

    /// The person as they sit or wait at the table.
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        let in_lobby = self.phase.lobby().into_iter().flat_map(|lobby| &lobby.people);
        let rosters = self.phase.any_match().into_iter().map(|seated| &seated.state.roster);
        let in_match = rosters.flat_map(|roster| roster.seated().map(|(_, person)| person).chain(&roster.latecomers));
        in_lobby.chain(in_match).find(|person| person.id == id)
    }

    pub(super) fn all_events(&self) -> &[MatchEvent] {
        self.phase.any_match().map_or(&[], |seated| &seated.public_state().events)
    }

    /// The events with these numbers, as far as they have happened.
    pub fn events(&self, numbers: Range<usize>) -> Vec<TableEvent> {
        let events = self.all_events().iter().cloned().enumerate().take(numbers.end).skip(numbers.start);
        events.map(|(number, event)| TableEvent { number, event }).collect()
    }

    /// Postpones the table's timers by a time in which nobody could play.
    pub fn postpone(&mut self, by: Duration) {
        match &mut self.phase {
            TablePhase::Lobby(lobby) => lobby.postpone(by),
            TablePhase::Match(seated) => seated.state.postpone(by),
            TablePhase::Closed(..) => {}
        }
    }
}

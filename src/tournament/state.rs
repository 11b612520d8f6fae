//! A tournament as plain data.

use serde::{Deserialize, Serialize};

use super::{TournamentPlan, stage::StageTable};
use crate::{
    game::Time,
    people::{Person, PersonId},
    table::TournamentId,
};

/// It holds no card. Entrants go by their numbers, which are their order of signing up, and never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub(super) id: TournamentId,
    pub(super) version: u32,
    pub(super) plan: TournamentPlan,
    /// `None` once they have erased their data.
    pub(super) organiser: Option<Person>,
    pub(super) entrants: Vec<Entrant>,
    pub(super) phase: TournamentPhase,
    pub(super) paused_until: Option<Time>,
    /// Those that have been drawn.
    pub(super) stages: Vec<Vec<StageTable>>,
    /// By table.
    pub(super) places: Vec<Option<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entrant {
    /// `None` once they have erased their data.
    pub person: Option<Person>,
    pub attendance: Attendance,
    pub wants_start: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attendance {
    /// Before the start, and not checked in.
    SignedUp,
    /// They get a seat in the next stage.
    Ready,
    Seated,
    /// They withdrew, never checked in, or were gone when their table ended. They may come back.
    Out,
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentPhase {
    /// Until check-in opens or, with no start time, until it is given up.
    SignUp {
        until: Time,
    },
    /// It runs over once, if too few have come.
    CheckIn {
        until: Time,
        has_run_over: bool,
    },
    Stage,
    Break {
        since: Time,
    },
    Over(TournamentEnding),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentEnding {
    /// With the champion's number.
    Won(usize),
    Cancelled,
    /// Too few came, or not one round was played.
    NotPlayed,
    /// Everyone who had played was out by its end.
    NobodyLeft,
    Unreachable,
}

impl Attendance {
    pub const fn is_in(self) -> bool {
        !matches!(self, Attendance::Out | Attendance::Removed)
    }
}

impl Tournament {
    pub const fn id(&self) -> TournamentId {
        self.id
    }

    /// 1 when it opens, and one more with every change.
    pub const fn version(&self) -> u32 {
        self.version
    }

    /// For a tournament that was read from storage, whose row has the version that counts.
    pub fn with_version(self, version: u32) -> Tournament {
        Tournament { version, ..self }
    }

    pub const fn is_open(&self) -> bool {
        !matches!(self.phase, TournamentPhase::Over(_))
    }

    /// It is over, and so are all its tables.
    pub fn is_settled(&self) -> bool {
        !self.is_open() && self.tables().iter().all(StageTable::is_done)
    }

    pub const fn stages_drawn(&self) -> u32 {
        self.stages.len() as u32
    }

    /// Everyone whom it names.
    pub fn people(&self) -> Vec<PersonId> {
        self.named().map(|person| person.id).collect()
    }

    /// The entrants who have neither withdrawn nor been removed.
    pub fn people_in(&self) -> impl Iterator<Item = PersonId> {
        let still_in = self.entrants.iter().filter(|entrant| entrant.attendance.is_in());
        still_in.filter_map(|entrant| Some(entrant.person.as_ref()?.id))
    }

    pub fn name_of(&self, person: PersonId) -> Option<&str> {
        self.named().find(|named| named.id == person).map(|named| &*named.name)
    }

    fn named(&self) -> impl Iterator<Item = &Person> {
        [&self.organiser].into_iter().chain(self.entrants.iter().map(|entrant| &entrant.person)).flatten()
    }

    pub(super) fn number_of(&self, person: PersonId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.person.as_ref().is_some_and(|it| it.id == person))
    }

    pub(super) const fn has_started(&self) -> bool {
        !self.stages.is_empty()
    }

    /// It is settled at the start.
    pub(super) fn stage_count(&self) -> usize {
        self.plan.stages_for(self.count(Attendance::is_in)).into()
    }

    pub(super) fn count(&self, counts: impl Fn(Attendance) -> bool) -> usize {
        self.entrants.iter().filter(|entrant| counts(entrant.attendance)).count()
    }

    /// Of the latest stage.
    pub(super) fn tables(&self) -> &[StageTable] {
        self.stages.last().map_or(&[], Vec::as_slice)
    }

    pub(super) fn has_sat(&self, entrant: usize) -> bool {
        self.stages.iter().flatten().any(|table| table.entrants.contains(&entrant))
    }
}

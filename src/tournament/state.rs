//! A tournament as plain data.

use serde::{Deserialize, Serialize};

use super::{TournamentPlan, stage::StageTable};
use crate::{
    game::Time,
    people::{Person, PersonId},
    table::TournamentId,
};

/// A tournament. It holds no cards. An entrant's number is their index in the order of signing up, and never changes.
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
    /// The tables of each stage that has been drawn.
    pub(super) stages: Vec<Vec<StageTable>>,
    /// The key of each table's location, indexed by table.
    #[serde(rename = "places")]
    pub(super) locations: Vec<Option<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entrant {
    /// `None` once they have erased their data.
    pub person: Option<Person>,
    pub attendance: Attendance,
    /// The entrant has voted to start.
    pub wants_start: bool,
}

/// Where an entrant stands in the tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attendance {
    /// The entrant has signed up before the start, and has not checked in.
    SignedUp,
    /// The entrant gets a seat in the next stage.
    Ready,
    Seated,
    /// The entrant withdrew, never checked in, or was gone when their table ended. They may come back.
    Out,
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentPhase {
    /// Sign-up lasts until check-in opens or, with no start time, until the tournament is given up.
    SignUp {
        until: Time,
    },
    /// Check-in is extended once, if too few have come.
    CheckIn {
        until: Time,
        #[serde(rename = "has_run_over")]
        was_extended: bool,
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
    /// Holds the champion's number.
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

    /// 1 when the tournament opens, and one more with every change.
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

    /// Whether the tournament is over, and so are all its tables.
    pub fn is_settled(&self) -> bool {
        !self.is_open() && self.tables().iter().all(StageTable::is_done)
    }

    pub const fn stages_drawn(&self) -> u32 {
        self.stages.len() as u32
    }

    /// Everyone whose id the tournament stores.
    pub fn people(&self) -> Vec<PersonId> {
        self.named().map(|person| person.id).collect()
    }

    /// The entrants who have neither withdrawn nor been removed.
    pub fn active_entrants(&self) -> impl Iterator<Item = PersonId> {
        let still_in = self.entrants.iter().filter(|entrant| entrant.attendance.is_in());
        still_in.filter_map(|entrant| Some(entrant.person.as_ref()?.id))
    }

    /// While check-in is open, when it ends and who has yet to check in.
    pub fn awaited_check_ins(&self) -> Option<(Time, Vec<PersonId>)> {
        let TournamentPhase::CheckIn { until, .. } = self.phase else { return None };
        let signed_up = self.entrants.iter().filter(|entrant| entrant.attendance == Attendance::SignedUp);
        Some((until, signed_up.filter_map(|entrant| Some(entrant.person.as_ref()?.id)).collect()))
    }

    /// The name that the organiser gave the tournament, if they did.
    pub fn name(&self) -> Option<&str> {
        self.plan.name.as_deref()
    }

    pub fn name_of(&self, person: PersonId) -> Option<&str> {
        self.named().find(|named| named.id == person).map(|named| &*named.name)
    }

    fn named(&self) -> impl Iterator<Item = &Person> {
        [&self.organiser].into_iter().chain(self.entrants.iter().map(|entrant| &entrant.person)).flatten()
    }

    pub(super) fn entrant_number(&self, person: PersonId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.person.as_ref().is_some_and(|named| named.id == person))
    }

    pub(super) const fn has_started(&self) -> bool {
        !self.stages.is_empty()
    }

    /// How many stages there are, with the final. The number is fixed at the start.
    pub(super) fn stage_count(&self) -> usize {
        self.plan.stages_for(self.count(Attendance::is_in)).into()
    }

    /// Counts the entrants whose attendance passes the test.
    pub(super) fn count(&self, counts: impl Fn(Attendance) -> bool) -> usize {
        self.entrants.iter().filter(|entrant| counts(entrant.attendance)).count()
    }

    /// The tables of the latest stage.
    pub(super) fn tables(&self) -> &[StageTable] {
        self.stages.last().map_or(&[], Vec::as_slice)
    }

    pub(super) fn has_sat(&self, entrant: usize) -> bool {
        self.stages.iter().flatten().any(|table| table.entrants.contains(&entrant))
    }
}

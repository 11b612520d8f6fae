//! What people may do in a tournament.

use std::time::Duration;

use super::{
    Attendance, ENTRANTS, Tournament, TournamentAction, TournamentEnding, TournamentPhase, TournamentRefusal,
    state::Entrant,
};
use crate::{
    game::Time,
    people::{Person, PersonId},
    table::{Chance, Votes},
};

/// With those who have withdrawn.
const MOST_EVER_ENTERED: usize = 1000;
/// Long enough for a meal or for prayers. It ends by itself, in case the organiser does not come back.
const LONGEST_PAUSE: Duration = Duration::from_secs(2 * 60 * 60);

impl Tournament {
    pub(super) fn may_manage(&self, person: PersonId, is_moderator: bool) -> bool {
        is_moderator || self.organiser.as_ref().is_some_and(|organiser| organiser.id == person)
    }

    pub(super) fn attendance(&self, person: PersonId) -> Option<Attendance> {
        Some(self.entrants[self.number_of(person)?].attendance)
    }

    /// Whether the two were drawn at one table that is not done, and the second is still playing there.
    pub fn are_opponents(&self, person: PersonId, other: PersonId) -> bool {
        let Some(person) = self.number_of(person) else { return false };
        let Some(other) = self.number_of(other) else { return false };

        let mut in_play = self.tables().iter().filter(|table| !table.is_done());
        let share_a_table = in_play.any(|table| table.entrants.contains(&person) && table.entrants.contains(&other));
        person != other && share_a_table && self.entrants[other].attendance == Attendance::Seated
    }

    /// Those who would play if it started now.
    pub(super) fn starters(&self) -> usize {
        let needs_check_in = matches!(self.phase, TournamentPhase::CheckIn { .. });
        self.count(|it| it == Attendance::Ready || (it == Attendance::SignedUp && !needs_check_in))
    }

    pub(super) fn start_votes(&self) -> Votes {
        let cast = self.entrants.iter().filter(|entrant| entrant.wants_start && entrant.attendance.is_in()).count();
        Votes { cast, needed: self.starters() / 2 + 1 }
    }

    /// Whether the action would be accepted now. Views list their actions by it.
    pub fn check(
        &self,
        person: PersonId,
        is_moderator: bool,
        action: TournamentAction,
    ) -> Result<(), TournamentRefusal> {
        let (mine, may_manage) = (self.attendance(person), self.may_manage(person, is_moderator));
        let is_in = mine.is_some_and(Attendance::is_in);
        Err(match action {
            _ if !self.is_open() => TournamentRefusal::Over,
            TournamentAction::SignUp => return self.check_sign_up(person),
            TournamentAction::Withdraw { .. } if !is_in => TournamentRefusal::NotIn,
            TournamentAction::Withdraw { confirmed: false } if mine == Some(Attendance::Seated) => {
                TournamentRefusal::Unconfirmed
            }
            TournamentAction::Withdraw { .. } => return Ok(()),
            TournamentAction::Start { .. } if self.has_started() => TournamentRefusal::AlreadyStarted,
            TournamentAction::Start { .. } if !(may_manage || is_in && self.plan.starts_at.is_none()) => {
                TournamentRefusal::OnlyOrganiser
            }
            TournamentAction::Start { .. } if self.starters() < *ENTRANTS.start() => {
                TournamentRefusal::TooFew(self.starters())
            }
            TournamentAction::Start { confirmed: false } if self.plan.starts_at.is_some() => {
                TournamentRefusal::UnconfirmedStart
            }
            TournamentAction::Start { .. } => return Ok(()),
            _ if !may_manage => TournamentRefusal::OnlyOrganiser,
            TournamentAction::Remove(target) if self.attendance(target).is_none_or(|it| it == Attendance::Removed) => {
                TournamentRefusal::NobodyToRemove
            }
            TournamentAction::Remove(target) if self.are_opponents(person, target) => TournamentRefusal::OwnOpponent,
            TournamentAction::Pause if !self.has_started() => TournamentRefusal::NotStarted,
            _ => return Ok(()),
        })
    }

    fn check_sign_up(&self, person: PersonId) -> Result<(), TournamentRefusal> {
        let has_sat = self.number_of(person).is_some_and(|entrant| self.has_sat(entrant));
        // Someone with no points needs a stage before the final.
        let stages_needed = if has_sat { 1 } else { 2 };
        Err(match self.attendance(person) {
            Some(Attendance::Removed) => TournamentRefusal::Removed,
            Some(Attendance::SignedUp) if matches!(self.phase, TournamentPhase::CheckIn { .. }) => return Ok(()),
            Some(attendance) if attendance.is_in() => TournamentRefusal::AlreadyIn,
            _ if self.stages.len() + stages_needed > self.stage_count() => TournamentRefusal::TooLate,
            _ if self.count(Attendance::is_in) >= *ENTRANTS.end() => TournamentRefusal::Full,
            None if self.entrants.len() >= MOST_EVER_ENTERED => TournamentRefusal::Full,
            _ => return Ok(()),
        })
    }

    /// The action has passed `check`.
    pub(super) fn act(
        &mut self,
        person: &Person,
        is_moderator: bool,
        action: TournamentAction,
        now: Time,
        chance: &mut Chance,
    ) {
        self.rename(person);
        match action {
            TournamentAction::SignUp => {
                if self.number_of(person.id).is_none() {
                    self.entrants.push(Entrant {
                        person: Some(person.clone()),
                        attendance: Attendance::Out,
                        wants_start: false,
                    });
                }
                let is_early = matches!(self.phase, TournamentPhase::SignUp { .. });
                self.set_attendance(person.id, if is_early { Attendance::SignedUp } else { Attendance::Ready });
            }
            TournamentAction::Withdraw { .. } => self.set_attendance(person.id, Attendance::Out),
            TournamentAction::Remove(target) => self.set_attendance(target, Attendance::Removed),
            TournamentAction::Start { .. } => {
                if let Some(entrant) = self.number_of(person.id) {
                    self.entrants[entrant].wants_start = true;
                }
                let Votes { cast, needed } = self.start_votes();
                if self.may_manage(person.id, is_moderator) || cast >= needed {
                    self.start(now, chance);
                }
            }
            TournamentAction::Pause => _ = self.paused_until.get_or_insert(now + LONGEST_PAUSE),
            TournamentAction::Resume => self.resume(now),
            TournamentAction::Cancel => self.end(TournamentEnding::Cancelled),
        }
    }

    fn set_attendance(&mut self, person: PersonId, attendance: Attendance) {
        if let Some(entrant) = self.number_of(person) {
            (self.entrants[entrant].attendance, self.entrants[entrant].wants_start) = (attendance, false);
        }
    }

    fn named_mut(&mut self) -> impl Iterator<Item = &mut Option<Person>> {
        [&mut self.organiser].into_iter().chain(self.entrants.iter_mut().map(|entrant| &mut entrant.person))
    }

    pub(super) fn rename(&mut self, person: &Person) {
        self.named_mut().flatten().for_each(|named| named.take_name_of(person));
    }

    pub(super) fn forget(&mut self, person: PersonId) {
        // A finished tournament keeps its order and its podium.
        if self.is_open() {
            self.set_attendance(person, Attendance::Removed);
        }
        self.named_mut().for_each(|named| _ = named.take_if(|it| it.id == person));
    }

    /// If both have entered, the entry of the person who remains stands.
    pub(super) fn merge(&mut self, from: PersonId, into: PersonId) {
        if self.number_of(into).is_some() && self.number_of(from).is_some() {
            self.forget(from);
        }
        self.named_mut().flatten().filter(|named| named.id == from).for_each(|named| named.id = into);
    }
}

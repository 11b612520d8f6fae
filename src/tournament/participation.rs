//! What people may do in a tournament.

use std::time::Duration;

use super::{
    Attendance, ENTRANTS, Tournament, TournamentAction, TournamentEnding, TournamentPhase, TournamentRefusal,
    state::Entrant,
};
use crate::{
    game::Time,
    people::{Person, PersonId},
    table::{Authority, Chance, Votes},
};

/// The limit on all entries, counting people who have withdrawn.
const MAX_EVER_ENTERED: usize = 1000;
/// A pause is long enough for a meal or for prayers. It ends by itself, in case the organiser does not come back.
const LONGEST_PAUSE: Duration = Duration::from_hours(2);

impl Tournament {
    pub(super) fn may_manage(&self, person: PersonId, authority: Authority) -> bool {
        authority.is_moderator() || self.organiser.as_ref().is_some_and(|organiser| organiser.id == person)
    }

    pub(super) fn attendance(&self, person: PersonId) -> Option<Attendance> {
        Some(self.entrants[self.entrant_number(person)?].attendance)
    }

    /// Whether the two were drawn at one table that is not done, and the second is still playing there.
    pub fn are_opponents(&self, person: PersonId, other: PersonId) -> bool {
        let Some(person) = self.entrant_number(person) else { return false };
        let Some(other) = self.entrant_number(other) else { return false };

        let mut in_play = self.tables().iter().filter(|table| !table.is_done());
        let share_a_table = in_play.any(|table| table.entrants.contains(&person) && table.entrants.contains(&other));
        person != other && share_a_table && self.entrants[other].attendance == Attendance::Seated
    }

    /// How many entrants would play if the tournament started now.
    pub(super) fn starter_count(&self) -> usize {
        let needs_check_in = matches!(self.phase, TournamentPhase::CheckIn { .. });
        self.count(|attendance| {
            attendance == Attendance::Ready || (attendance == Attendance::SignedUp && !needs_check_in)
        })
    }

    pub(super) fn start_votes(&self) -> Votes {
        let cast = self.entrants.iter().filter(|entrant| entrant.wants_start && entrant.attendance.is_in()).count();
        Votes { cast, needed: self.starter_count() / 2 + 1 }
    }

    /// Whether the action would be accepted now. Views list their actions by it.
    pub fn check(
        &self,
        person: PersonId,
        authority: Authority,
        action: TournamentAction,
    ) -> Result<(), TournamentRefusal> {
        if !self.is_open() {
            return Err(TournamentRefusal::Over);
        }

        let attendance = self.attendance(person);
        let is_in = attendance.is_some_and(Attendance::is_in);
        let may_manage = self.may_manage(person, authority);
        let has_start_time = self.plan.starts_at.is_some();

        match action {
            TournamentAction::SignUp => self.check_sign_up(person),
            TournamentAction::Withdraw { confirmed } => {
                if !is_in {
                    Err(TournamentRefusal::NotIn)
                } else if attendance == Some(Attendance::Seated) && !confirmed {
                    Err(TournamentRefusal::Unconfirmed)
                } else {
                    Ok(())
                }
            }
            TournamentAction::Start { confirmed } => {
                let may_vote = is_in && !has_start_time;
                if self.has_started() {
                    Err(TournamentRefusal::AlreadyStarted)
                } else if !may_manage && !may_vote {
                    Err(TournamentRefusal::OnlyOrganiser)
                } else if self.starter_count() < *ENTRANTS.start() {
                    Err(TournamentRefusal::TooFew(self.starter_count()))
                } else if has_start_time && !confirmed {
                    Err(TournamentRefusal::UnconfirmedStart)
                } else {
                    Ok(())
                }
            }
            _ if !may_manage => Err(TournamentRefusal::OnlyOrganiser),
            TournamentAction::Remove(target) => self.check_removal(person, target),
            TournamentAction::Pause if !self.has_started() => Err(TournamentRefusal::NotStarted),
            TournamentAction::Pause | TournamentAction::Resume | TournamentAction::Cancel => Ok(()),
        }
    }

    fn check_removal(&self, remover: PersonId, target: PersonId) -> Result<(), TournamentRefusal> {
        match self.attendance(target) {
            None | Some(Attendance::Removed) => Err(TournamentRefusal::NobodyToRemove),
            Some(_) if self.are_opponents(remover, target) => Err(TournamentRefusal::OwnOpponent),
            Some(_) => Ok(()),
        }
    }

    fn check_sign_up(&self, person: PersonId) -> Result<(), TournamentRefusal> {
        let has_sat = self.entrant_number(person).is_some_and(|entrant| self.has_sat(entrant));
        // Someone with no points needs a stage before the final.
        let stages_needed = if has_sat { 1 } else { 2 };

        match self.attendance(person) {
            Some(Attendance::Removed) => Err(TournamentRefusal::Removed),
            Some(Attendance::SignedUp) if matches!(self.phase, TournamentPhase::CheckIn { .. }) => Ok(()),
            Some(attendance) if attendance.is_in() => Err(TournamentRefusal::AlreadyIn),
            _ if self.stages.len() + stages_needed > self.stage_count() => Err(TournamentRefusal::TooLate),
            _ if self.count(Attendance::is_in) >= *ENTRANTS.end() => Err(TournamentRefusal::Full),
            None if self.entrants.len() >= MAX_EVER_ENTERED => Err(TournamentRefusal::Full),
            _ => Ok(()),
        }
    }

    /// The action has passed `check`.
    pub(super) fn act(
        &mut self,
        person: &Person,
        authority: Authority,
        action: TournamentAction,
        now: Time,
        chance: &mut Chance,
    ) {
        self.rename(person);
        match action {
            TournamentAction::SignUp => {
                if self.entrant_number(person.id).is_none() {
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
                if let Some(entrant) = self.entrant_number(person.id) {
                    self.entrants[entrant].wants_start = true;
                }

                let Votes { cast, needed } = self.start_votes();
                if self.may_manage(person.id, authority) || cast >= needed {
                    self.start(now, chance);
                }
            }
            TournamentAction::Pause => {
                self.paused_until.get_or_insert(now + LONGEST_PAUSE);
            }
            TournamentAction::Resume => self.resume(now),
            TournamentAction::Cancel => self.end(TournamentEnding::Cancelled),
        }
    }

    fn set_attendance(&mut self, person: PersonId, attendance: Attendance) {
        if let Some(entrant) = self.entrant_number(person) {
            self.entrants[entrant].attendance = attendance;
            self.entrants[entrant].wants_start = false;
        }
    }

    /// Every field that can name a person: the organiser's, and each entrant's.
    fn named_mut(&mut self) -> impl Iterator<Item = &mut Option<Person>> {
        [&mut self.organiser].into_iter().chain(self.entrants.iter_mut().map(|entrant| &mut entrant.person))
    }

    pub(super) fn rename(&mut self, person: &Person) {
        for named in self.named_mut().flatten() {
            named.take_name_of(person);
        }
    }

    pub(super) fn forget(&mut self, person: PersonId) {
        // A finished tournament keeps its order and its podium.
        if self.is_open() {
            self.set_attendance(person, Attendance::Removed);
        }
        for field in self.named_mut() {
            field.take_if(|named| named.id == person);
        }
    }

    /// If both have entered, the entry of the person who remains stands.
    pub(super) fn merge(&mut self, from: PersonId, into: PersonId) {
        if self.entrant_number(into).is_some() && self.entrant_number(from).is_some() {
            self.forget(from);
        }
        for named in self.named_mut().flatten().filter(|named| named.id == from) {
            named.id = into;
        }
    }
}

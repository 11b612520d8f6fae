//! The one way in which a tournament changes.

use std::time::Duration;

use super::{
    CHECK_IN_DURATION, TableProgress, Tournament, TournamentEnding, TournamentInput, TournamentPhase, TournamentPlan,
    TournamentRefusal,
};
use crate::{
    game::Time,
    people::Person,
    table::{Authority, Chance, TournamentId},
};

/// How long sign-up stays open when there is no start time.
const SIGN_UP_LIFETIME: Duration = Duration::from_hours(30 * 24);

impl Tournament {
    pub fn open(id: TournamentId, organiser: Person, plan: TournamentPlan, now: Time) -> Tournament {
        let phase = match plan.starts_at {
            Some(start) if start - CHECK_IN_DURATION <= now => {
                TournamentPhase::CheckIn { until: start, was_extended: false }
            }
            Some(start) => TournamentPhase::SignUp { until: start - CHECK_IN_DURATION },
            None => TournamentPhase::SignUp { until: now + SIGN_UP_LIFETIME },
        };

        Tournament {
            id,
            version: 1,
            plan,
            organiser: Some(organiser),
            entrants: Vec::new(),
            phase,
            paused_until: None,
            stages: Vec::new(),
            locations: Vec::new(),
        }
    }

    /// Returns the next version, if there is a change. An input that comes twice changes nothing the second time.
    pub fn step(
        &self,
        input: TournamentInput,
        now: Time,
        chance: &mut Chance,
    ) -> Result<Option<Tournament>, TournamentRefusal> {
        let mut next = self.clone();
        let progress = |table: usize| self.tables().get(table).map(|table| table.progress);

        match input {
            TournamentInput::Action(actor, action) => {
                let authority = Authority::from(actor.is_moderator);
                self.check(actor.person.id, authority, action)?;
                next.act(&actor.person, authority, action, now, chance);
            }
            TournamentInput::Due(pace) if self.next_due(pace).is_some_and(|due| due <= now) => {
                next.take_due_step(now, chance)
            }
            TournamentInput::SetLocation(table, key) if progress(table).is_some() => {
                next.locations[table].get_or_insert(key);
            }
            TournamentInput::SetTableId(table, id) if matches!(progress(table), Some(TableProgress::Waiting(_))) => {
                next.set_progress(table, TableProgress::Opening(id));
            }
            TournamentInput::Opened(table) => {
                if let Some(TableProgress::Opening(id)) = progress(table) {
                    next.set_progress(table, TableProgress::Playing(id));
                }
            }
            TournamentInput::Closed(table, report) => next.close_table(table, report, now),
            TournamentInput::Abandon if self.is_open() => next.end(TournamentEnding::Unreachable),
            TournamentInput::Postpone(lost) => next.postpone(lost),
            TournamentInput::Forget(person) => next.forget(person),
            TournamentInput::Rename(person) if self.is_open() => next.rename(&person),
            TournamentInput::Merge(from, into) => next.merge(from, into),
            _ => {}
        }

        Ok((next != *self).then(|| Tournament { version: self.version + 1, ..next }))
    }

    fn set_progress(&mut self, table: usize, progress: TableProgress) {
        let stage = self.stages.len() - 1;
        self.stages[stage][table].progress = progress;
    }
}

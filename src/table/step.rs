//! The one way in which a table changes.

use std::{mem, time::Duration};

use super::{
    Action, Actor, Authority, AutomaticStep, Chance, CloseReason, Fingerprint, NewTable, Refusal, Table, TableEvent,
    TablePhase, Votes, lobby::Lobby, seated::SeatedMatch,
};
use crate::{
    game::{Entry, MatchEvent, Time},
    people::PersonId,
    ranking::RoundOutcome,
};

/// Anything that can change a table.
pub enum Input {
    Action(Actor, Action),
    /// What [`Table::next_due`] has named for this version of the table.
    Due(AutomaticStep),
    /// Sent instead of the step that is due, when people could not act for this much of the wait.
    RestoreLostTime(Duration),
    /// Closes the table to make room for a new one. Only a match that everyone is away from accepts this.
    Replace,
    /// Closes a table that can no longer be shown.
    Abandon,
    /// A tournament pauses its table until this time or, with `None`, resumes it.
    SetTournamentPause(Option<Time>),
    /// Says that a lobby's host has left their browser or, with `None`, that they are back.
    SetAbsentHost(Option<PersonId>),
    /// A tournament that is cancelled closes its table.
    Cancel,
    /// Lifts the person's removal, even at a closed table.
    Readmit(PersonId),
    /// Erases the person from the table, even a closed one. If they were removed, their fingerprint keeps them out.
    Forget(PersonId, Fingerprint),
}

/// The result of an input. A refused action changes nothing, except that it marks an absent person as present and
/// updates their name.
pub struct Step {
    pub answer: Result<(), Refusal>,
    pub change: Option<Change>,
}

/// A table's next version, with all that must be stored beside it.
pub struct Change {
    pub table: Table,
    pub events: Vec<TableEvent>,
    /// New entries for the match's log, with their numbers. They hold hidden cards.
    pub entries: Vec<(u32, Entry)>,
    pub finished_rounds: Vec<RoundOutcome>,
}

impl Table {
    /// A lobby or, for a solo game, a match that is dealt at once.
    pub fn open(new: NewTable, now: Time, chance: &mut Chance) -> Change {
        let NewTable { id, host, mut setup, wording, rematch_of, mut invitees } = new;
        setup.by_invitation = invitees.is_some();
        setup.tournament_table = None;
        if let Some(invitees) = &mut invitees {
            invitees.add(host.id);
        }

        let phase = TablePhase::Lobby(Lobby::new(host, &setup, rematch_of, now));
        let mut table = Table { invitees, ..Table::new(id, setup, wording, phase) };
        if setup.solo {
            table.start_match(now, chance);
        }
        table.into_change(0)
    }

    /// Applies the input to a copy of this table, so that a step which fails to be stored has no effect.
    ///
    /// ```
    /// # use bondi::internals::{game::Time, people::{Person, PersonId}, table::*};
    /// # use rand::{SeedableRng, rngs::StdRng};
    /// let now = Time(0);
    /// let chance = &mut Chance::new(StdRng::seed_from_u64(1));
    /// let host = Person::new(PersonId(1), "Aisha");
    /// let lobby = Table::open(NewTable::new(TableId(1), host.clone(), Setup::default()), now, chance).table;
    ///
    /// let deal = Input::Action(host.into(), Action::Deal);
    /// let dealt = lobby.step(deal, now, chance).change.unwrap();
    /// assert_eq!(dealt.events[0].number, 0);
    /// assert_eq!(dealt.table.view_for(&Viewer::person(PersonId(1)), now).own().unwrap().hand.len(), 13);
    /// assert!(dealt.table.view_for(&Viewer::person(PersonId::UNKNOWN), now).own().is_none());
    /// ```
    pub fn step(&self, input: Input, now: Time, chance: &mut Chance) -> Step {
        let mut next = self.clone();
        let answer = next.apply(input, now, chance);
        next.settle(now, chance);

        let change = (next != *self).then(|| next.into_change(self.all_events().len()));
        Step { answer, change }
    }

    /// Whether the action would be accepted now. Views list their actions by it, so the two can't disagree.
    pub fn check(&self, person: PersonId, authority: Authority, action: &Action, now: Time) -> Result<(), Refusal> {
        self.check_among_strangers(action)?;
        match &self.phase {
            TablePhase::Closed(..) => return Err(Refusal::Closed),
            TablePhase::Lobby(lobby) => lobby.check(person, authority, action, &self.setup, now)?,
            TablePhase::Match(seated) => seated.check(person, authority, action)?,
        }

        match action {
            Action::Invite(_) => self.invitees.as_ref().ok_or(Refusal::OpenToAll)?.check_not_full(),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, input: Input, now: Time, chance: &mut Chance) -> Result<(), Refusal> {
        match (input, &mut self.phase) {
            (Input::Action(actor, action), _) => return self.act(&actor, &action, now, chance),
            (Input::Readmit(person), _) => self.readmit(person),
            (Input::Forget(person, fingerprint), _) => {
                self.keep_out_by_fingerprint(person, fingerprint);
                self.forget(person, now);
            }
            (_, TablePhase::Closed(..)) => return Err(Refusal::Closed),
            (Input::RestoreLostTime(lost), _) => self.restore_lost_time(lost, now),
            (Input::SetAbsentHost(host), TablePhase::Lobby(lobby)) => lobby.absent_host = host,
            (Input::SetAbsentHost(_), TablePhase::Match(_)) => return Err(Refusal::AlreadyDealt),
            (Input::Abandon, _) => self.close(CloseReason::Unreachable, now, chance),
            (Input::Cancel, _) => self.close(CloseReason::Stopped, now, chance),
            (Input::SetTournamentPause(until), TablePhase::Match(seated)) => seated.set_tournament_pause(until, now),
            (Input::SetTournamentPause(_), TablePhase::Lobby(_)) => return Err(Refusal::NotDealtYet),
            (Input::Replace, TablePhase::Match(seated))
                if seated.is_everyone_away() && self.setup.tournament_table.is_none() =>
            {
                self.close(CloseReason::Replaced, now, chance);
            }
            (Input::Replace, _) => return Err(Refusal::InUse),
            (Input::Due(AutomaticStep::NextDeal), TablePhase::Lobby(_)) => self.start_match(now, chance),
            (Input::Due(_), TablePhase::Lobby(_)) => self.close(CloseReason::Expired, now, chance),
            (Input::Due(step), TablePhase::Match(seated)) => {
                if let Some(reason) = seated.take_automatic_step(step, now, chance) {
                    self.close(reason, now, chance);
                }
            }
        }
        Ok(())
    }

    fn act(&mut self, actor: &Actor, action: &Action, now: Time, chance: &mut Chance) -> Result<(), Refusal> {
        let person = &actor.person;
        let authority = Authority::from(actor.is_moderator);

        match &mut self.phase {
            TablePhase::Lobby(lobby) => lobby.rename(person),
            // Any press but leaving brings an absent person back, even one that is refused. `HoldResults` is no press.
            TablePhase::Match(seated) if !matches!(action, Action::Leave { .. } | Action::HoldResults) => {
                seated.state.roster.rename(person);
                seated.mark_present(person.id, now);
            }
            _ => {}
        }

        self.check(person.id, authority, action, now)?;
        if *action == Action::Join && actor.fingerprint.is_some_and(|known| self.kept_out.contains(&known)) {
            return Err(Refusal::Kicked);
        }
        match (&mut self.invitees, action) {
            (Some(invitees), Action::Join) => invitees.check_join(actor)?,
            (Some(invitees), Action::Invite(invitee)) => invitees.add(*invitee),
            _ => {}
        }

        match (&mut self.phase, action) {
            (_, Action::Stop { .. }) if authority.is_moderator() => {
                self.close_by(Some(person.id), CloseReason::Stopped, now, chance)
            }
            (_, Action::Void) => self.close(CloseReason::Voided, now, chance),
            (TablePhase::Lobby(_), Action::Deal) => self.start_match(now, chance),
            (TablePhase::Lobby(lobby), _) => lobby.act(person, action, &mut self.setup, now),
            (TablePhase::Match(seated), _) => {
                seated.act(actor, action, now);
                self.setup.pace = seated.setup.pace;
            }
            (TablePhase::Closed(..), _) => {}
        }

        if matches!(action, Action::Stop { .. }) && self.stop_votes().is_some_and(Votes::have_passed) {
            self.close(CloseReason::Stopped, now, chance);
        }
        Ok(())
    }

    /// `None` once the table is closed.
    pub(super) fn stop_votes(&self) -> Option<Votes> {
        match &self.phase {
            TablePhase::Lobby(lobby) => Some(lobby.stop_votes()),
            TablePhase::Match(seated) => Some(seated.stop_votes()),
            TablePhase::Closed(..) => None,
        }
    }

    fn start_match(&mut self, now: Time, chance: &mut Chance) {
        if let Some(lobby) = self.phase.lobby() {
            let players = lobby.seating(self.setup.seating, chance);
            let kicked = lobby.kicked.clone();
            let mut seated = SeatedMatch::start(self.setup, players, kicked, now, chance);
            if let Some(helped) = lobby.helped {
                seated.help(helped);
            }
            self.phase = TablePhase::Match(seated);
        }
    }

    fn forget(&mut self, person: PersonId, now: Time) {
        if let Some(invitees) = &mut self.invitees {
            invitees.people.retain(|&invitee| invitee != person);
        }
        match &mut self.phase {
            TablePhase::Lobby(lobby) => lobby.remove(person, now),
            TablePhase::Match(seated) => seated.leave_for_good(person, now),
            TablePhase::Closed(..) => {}
        }
        if let Some(seated) = self.phase.any_match_mut() {
            seated.state.withdraw_votes(person);
            seated.state.roster.forget(person);
        }
    }

    /// Takes the steps that follow from the last one without any wait.
    pub(super) fn settle(&mut self, now: Time, chance: &mut Chance) {
        let closing = match &mut self.phase {
            TablePhase::Lobby(lobby) if lobby.people.is_empty() => Some(CloseReason::Deserted),
            TablePhase::Lobby(lobby) => {
                self.setup.seats = lobby.seats();
                lobby.clear_lapsed_votes();
                None
            }
            TablePhase::Match(seated) => seated.settle(now, chance),
            TablePhase::Closed(..) => None,
        };
        if let Some(reason) = closing {
            self.close(reason, now, chance);
        }
    }

    fn close(&mut self, reason: CloseReason, now: Time, chance: &mut Chance) {
        self.close_by(None, reason, now, chance);
    }

    /// `moderator` is whoever stopped the table without a vote, if anyone did.
    fn close_by(&mut self, moderator: Option<PersonId>, reason: CloseReason, now: Time, chance: &mut Chance) {
        self.kept_out.clear();

        let old_phase = mem::replace(&mut self.phase, TablePhase::Closed(reason, None));
        if let TablePhase::Match(mut seated) = old_phase {
            let final_reason = seated.close(reason, moderator, now, chance);
            self.phase = TablePhase::Closed(final_reason, Some(seated));
        }
    }

    /// Makes this table the next version. `first_event` is the number of the first event that is new in it.
    pub(super) fn into_change(mut self, first_event: usize) -> Change {
        self.version += 1;
        let entries = self.phase.any_match_mut().map(|seated| mem::take(&mut seated.new_entries)).unwrap_or_default();
        let events = self.events(first_event..usize::MAX);

        let outcome = |numbered: &TableEvent| match &numbered.event {
            MatchEvent::RoundOver(result) => Some(self.phase.any_match()?.outcome_of(result)),
            _ => None,
        };
        let finished_rounds = events.iter().filter_map(outcome).collect();
        Change { table: self, events, entries, finished_rounds }
    }
}

//! The one way in which a table changes.

use std::{mem, time::Duration};

use super::{
    Action, Actor, Automatic, Chance, CloseReason, Fingerprint, NewTable, Refusal, Table, TableEvent, TablePhase,
    Votes, lobby::Lobby, seated::SeatedMatch,
};
use crate::{
    game::{Entry, MatchEvent, Time},
    people::PersonId,
    ranking::RoundOutcome,
};

pub enum Input {
    Action(Actor, Action),
    /// What [`Table::next_due`] has named for this version of the table.
    Due(Automatic),
    /// In place of what is due, when people could not act for this much of the wait.
    Excuse(Duration),
    /// Makes room for a new table, which only a paused match does.
    Replace,
    /// Closes a table that can no longer be shown.
    Abandon,
    /// A tournament pauses its table until then, or lets it play on.
    Hold(Option<Time>),
    /// A tournament that is cancelled closes its table.
    CallOff,
    /// Lifts the person's removal, even at a closed table.
    Readmit(PersonId),
    /// Erases the person from the table, even a closed one. If they were removed, their fingerprint keeps them out.
    Forget(PersonId, Fingerprint),
}

/// What came of an input. A refused action changes nothing, except that it shows an absent person to be back, and
/// under what name.
pub struct Step {
    pub answer: Result<(), Refusal>,
    pub change: Option<Change>,
}

/// A table's next version, with all that must be stored beside it.
pub struct Change {
    pub table: Table,
    pub events: Vec<TableEvent>,
    /// For the match's log, with their numbers. They hold hidden cards.
    pub entries: Vec<(u32, Entry)>,
    pub finished_rounds: Vec<RoundOutcome>,
}

impl Table {
    /// A lobby or, for a solo game, a match that is dealt at once.
    pub fn open(new: NewTable, now: Time, chance: &mut Chance) -> Change {
        let NewTable { id, host, mut setup, wording, rematch_of, mut invitees } = new;
        (setup.by_invitation, setup.sitting) = (invitees.is_some(), None);
        invitees.iter_mut().for_each(|invitees| invitees.add(host.id));
        let phase = TablePhase::Lobby(Lobby::new(host, &setup, rematch_of, now));
        let mut table = Table { invitees, ..Table::new(id, setup, wording, phase) };
        if setup.solo {
            table.start_match(now, chance);
        }
        table.into_change(0)
    }

    /// Leaves this table as it is, so that a step which is not stored never happened.
    ///
    /// ```
    /// # use bondi::internals::{game::Time, people::{Person, PersonId}, table::*};
    /// # use rand::{SeedableRng, rngs::StdRng};
    /// let (now, chance) = (Time(0), &mut Chance::new(StdRng::seed_from_u64(1)));
    /// let host = Person::new(PersonId(1), "Aisha");
    /// let lobby = Table::open(NewTable::new(TableId(1), host.clone(), Setup::default()), now, chance).table;
    ///
    /// let deal = Input::Action(host.into(), Action::Deal);
    /// let dealt = lobby.step(deal, now, chance).change.unwrap();
    /// assert_eq!(dealt.events[0].number, 0);
    /// assert_eq!(dealt.table.view_for(&Viewer::person(PersonId(1)), now).own().unwrap().hand.len(), 13);
    /// assert!(dealt.table.view_for(&Viewer::spectator(), now).own().is_none());
    /// ```
    pub fn step(&self, input: Input, now: Time, chance: &mut Chance) -> Step {
        let mut next = self.clone();
        let answer = next.apply(input, now, chance);
        next.settle(now, chance);
        Step { answer, change: (next != *self).then(|| next.into_change(self.all_events().len())) }
    }

    /// Whether the action would be accepted now. Views list their actions by it, so the two can't disagree.
    pub fn check(&self, person: PersonId, is_moderator: bool, action: &Action, now: Time) -> Result<(), Refusal> {
        match &self.phase {
            TablePhase::Closed(..) => Err(Refusal::Closed),
            TablePhase::Lobby(lobby) => lobby.check(person, is_moderator, action, &self.setup, now),
            TablePhase::Match(seated) => seated.check(person, is_moderator, action),
        }?;
        match action {
            Action::Invite(_) => self.invitees.as_ref().ok_or(Refusal::OpenToAll)?.check_room(),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, input: Input, now: Time, chance: &mut Chance) -> Result<(), Refusal> {
        match (input, &mut self.phase) {
            (Input::Action(actor, action), _) => return self.act(&actor, &action, now, chance),
            (Input::Readmit(person), _) => self.readmit(person),
            (Input::Forget(person, fingerprint), _) => {
                self.keep_out_unnamed(person, fingerprint);
                self.forget(person, now);
            }
            (_, TablePhase::Closed(..)) => return Err(Refusal::Closed),
            (Input::Excuse(lost), _) => self.excuse(lost, now),
            (Input::Abandon, _) => self.close(CloseReason::Unreachable, now, chance),
            (Input::CallOff, _) => self.close(CloseReason::Stopped, now, chance),
            (Input::Hold(until), TablePhase::Match(seated)) => seated.hold(until, now),
            (Input::Hold(_), TablePhase::Lobby(_)) => return Err(Refusal::NotDealtYet),
            (Input::Replace, TablePhase::Match(seated)) if seated.is_paused() && self.setup.sitting.is_none() => {
                self.close(CloseReason::Replaced, now, chance);
            }
            (Input::Replace, _) => return Err(Refusal::InUse),
            (Input::Due(_), TablePhase::Lobby(_)) => self.close(CloseReason::Expired, now, chance),
            (Input::Due(step), TablePhase::Match(seated)) => {
                if let Some(reason) = seated.act_alone(step, now, chance) {
                    self.close(reason, now, chance);
                }
            }
        }
        Ok(())
    }

    fn act(&mut self, actor: &Actor, action: &Action, now: Time, chance: &mut Chance) -> Result<(), Refusal> {
        let Actor { person, is_moderator, .. } = actor;
        match &mut self.phase {
            TablePhase::Lobby(lobby) => lobby.rename(person),
            // Any press but leaving brings an absent person back, even one that is refused.
            TablePhase::Match(seated) if !matches!(action, Action::Leave { .. }) => {
                seated.state.roster.rename(person);
                seated.welcome_back(person.id, now);
            }
            _ => {}
        }
        self.check(person.id, *is_moderator, action, now)?;
        if *action == Action::Join && actor.fingerprint.is_some_and(|known| self.kept_out.contains(&known)) {
            return Err(Refusal::Kicked);
        }
        match (&mut self.invitees, action) {
            (Some(invitees), Action::Join) => invitees.check_join(actor)?,
            (Some(invitees), Action::Invite(invitee)) => invitees.add(*invitee),
            _ => {}
        }
        match (&mut self.phase, action) {
            (_, Action::Stop { .. }) if *is_moderator => {
                self.close_for(Some(person.id), CloseReason::Stopped, now, chance)
            }
            (_, Action::Void) => self.close(CloseReason::Voided, now, chance),
            (TablePhase::Lobby(_), Action::Deal) => self.start_match(now, chance),
            (TablePhase::Lobby(lobby), _) => lobby.act(person, action, &mut self.setup, now),
            (TablePhase::Match(seated), _) => seated.act(actor, action, now),
            (TablePhase::Closed(..), _) => {}
        }
        if matches!(action, Action::Stop { .. }) && self.stop_votes().is_some_and(Votes::carry) {
            self.close(CloseReason::Stopped, now, chance);
        }
        Ok(())
    }

    /// `None` once the table is closed.
    pub(super) fn stop_votes(&self) -> Option<Votes> {
        self.phase.lobby().map(Lobby::stop_votes).or(self.phase.open_match().map(SeatedMatch::stop_votes))
    }

    fn start_match(&mut self, now: Time, chance: &mut Chance) {
        if let Some(lobby) = self.phase.lobby() {
            let (players, kicked) = (lobby.seating(self.setup.seating, chance), lobby.kicked.clone());
            self.phase = TablePhase::Match(SeatedMatch::start(self.setup, players, kicked, now, chance));
        }
    }

    fn forget(&mut self, person: PersonId, now: Time) {
        self.invitees.iter_mut().for_each(|invitees| invitees.people.retain(|&invitee| invitee != person));
        match &mut self.phase {
            TablePhase::Lobby(lobby) => lobby.remove(person, now),
            TablePhase::Match(seated) => seated.leave_for_good(person, now),
            TablePhase::Closed(..) => {}
        }
        if let Some(seated) = self.phase.any_match_mut() {
            seated.state.ballots().for_each(|ballot| ballot.remove(person));
            seated.state.roster.forget(person);
        }
    }

    /// Takes the steps that follow from the last one without any wait.
    pub(super) fn settle(&mut self, now: Time, chance: &mut Chance) {
        let closing = match &mut self.phase {
            TablePhase::Lobby(lobby) if lobby.people.is_empty() => Some(CloseReason::Deserted),
            TablePhase::Lobby(lobby) => {
                self.setup.seats = lobby.seats();
                lobby.let_votes_lapse();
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
        self.close_for(None, reason, now, chance);
    }

    fn close_for(&mut self, moderator: Option<PersonId>, reason: CloseReason, now: Time, chance: &mut Chance) {
        self.kept_out.clear();
        if let TablePhase::Match(mut seated) = mem::replace(&mut self.phase, TablePhase::Closed(reason, None)) {
            self.phase = TablePhase::Closed(seated.close(reason, moderator, now, chance), Some(seated));
        }
    }

    pub(super) fn into_change(mut self, first_event: usize) -> Change {
        self.version += 1;
        let entries = self.phase.any_match_mut().map(|seated| mem::take(&mut seated.new_entries)).unwrap_or_default();
        let events = self.events(first_event..usize::MAX);
        let outcome = |it: &TableEvent| match &it.event {
            MatchEvent::RoundOver(result) => Some(self.phase.any_match()?.outcome_of(result)),
            _ => None,
        };
        let finished_rounds = events.iter().filter_map(outcome).collect();
        Change { table: self, events, entries, finished_rounds }
    }
}

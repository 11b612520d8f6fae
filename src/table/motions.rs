//! What the people in a match can decide together: to pause it, or to remove one of them. `stopping.rs` has the rest.

use std::time::Duration;

use serde::Serialize;

use super::{Refusal, Votes, seated::SeatedMatch};
use crate::{
    game::{Entry, Presence, Time},
    people::PersonId,
    rules::Seat,
};

/// Long enough for a meal, and short enough that a pause keeps a place from nobody for long.
pub const LONGEST_PAUSE: Duration = Duration::from_secs(30 * 60);
pub const PAUSES_A_MATCH: u8 = 2;
/// So that one of two people can't remove the other.
const FEWEST_VOTES_TO_REMOVE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    Stop,
    StopAfterRound,
    /// Or, during a pause, to play on.
    Pause,
    Kick(Seat),
}

impl SeatedMatch {
    /// People who are away, or are being removed, have no say.
    pub(super) fn voters(&self) -> impl Iterator<Item = PersonId> {
        self.present().filter(|&(seat, _)| !self.story().leaving.contains(seat)).map(|(_, person)| person.id)
    }

    pub(super) fn check_voter(&self, person: PersonId) -> Result<(), Refusal> {
        if self.story().leaving.contains(self.seat_of(person)?) { Err(Refusal::BeingRemoved) } else { Ok(()) }
    }

    /// To pause or, during a pause, to play on. Both need everyone.
    pub(super) fn pause_votes(&self) -> Votes {
        Votes { needed: self.voters().count().max(1), ..self.state.pause.votes.count(self.voters()) }
    }

    pub(super) fn kick_votes(&self) -> impl Iterator<Item = (Seat, Votes)> {
        self.state.kick_votes.iter().map(|(target, ballot)| {
            let holder = &self.state.roster.players[target.index()];
            let votes = ballot.count(self.voters().filter(|&voter| !holder.is(voter)));
            (*target, Votes { needed: votes.needed.max(FEWEST_VOTES_TO_REMOVE), ..votes })
        })
    }

    pub(super) fn voted_on(&self, person: PersonId) -> Vec<Motion> {
        let kicks = self.state.kick_votes.iter().map(|(seat, ballot)| (Motion::Kick(*seat), ballot));
        let others = [
            (Motion::Stop, &self.state.stop_votes),
            (Motion::StopAfterRound, &self.state.last_round_votes),
            (Motion::Pause, &self.state.pause.votes),
        ];
        others.into_iter().chain(kicks).filter(|(_, ballot)| ballot.has(person)).map(|(motion, _)| motion).collect()
    }

    /// Only a vote decides a question. One that would carry because a voter has gone lapses instead.
    pub(super) fn let_votes_lapse(&mut self) {
        if self.stop_votes().carry() {
            self.state.stop_votes.clear();
        }
        if self.last_round_votes().carry() {
            self.state.last_round_votes.clear();
        }
        if self.pause_votes().carry() {
            self.state.pause.votes.clear();
        }

        let is_undecided = |seat| self.staying().any(|it| it == seat) && !self.story().leaving.contains(seat);
        let is_open = |&(seat, votes): &(Seat, Votes)| votes.cast > 0 && !votes.carry() && is_undecided(seat);
        let open: Vec<Seat> = self.kick_votes().filter(is_open).map(|(seat, _)| seat).collect();
        self.state.kick_votes.retain(|(seat, _)| open.contains(seat));
    }

    pub(super) fn check_pause(&self) -> Result<(), Refusal> {
        self.check_not_on_pause()?;
        if self.state.pause.taken < PAUSES_A_MATCH { Ok(()) } else { Err(Refusal::NoPausesLeft) }
    }

    pub(super) fn vote_on_pause(&mut self, voter: PersonId, now: Time) {
        self.state.pause.votes.add(voter);
        match self.state.pause.until {
            _ if !self.pause_votes().carry() => {}
            Some(_) => self.end_pause(now),
            None => self.state.pause.begin(now + LONGEST_PAUSE),
        }
    }

    /// Whoever is to play gets a whole turn.
    pub(super) fn end_pause(&mut self, now: Time) {
        self.state.pause.end();
        self.start_waiting(now);
    }

    /// A moderator with no stake in the match needs no vote. Anyone else needs a seat, and has one vote.
    pub(super) fn check_kick(&self, by: PersonId, is_moderator: bool, target: PersonId) -> Result<(), Refusal> {
        let overrules = is_moderator && !self.has_sat(by);
        if !overrules {
            self.check_voter(by)?;
        }
        // The one who asks is back by asking, even if they were away.
        let other_voters = self.voters().filter(|&voter| voter != target && voter != by).count();

        match self.seat_of(target) {
            _ if by == target => Err(Refusal::KicksSelf),
            Ok(seat) if self.story().leaving.contains(seat) => Err(Refusal::NobodyToKick),
            Ok(_) if !overrules && 1 + other_voters < FEWEST_VOTES_TO_REMOVE => Err(Refusal::TooFewToRemove),
            Ok(_) => Ok(()),
            Err(Refusal::NotSeatedYet) if is_moderator => Ok(()),
            Err(_) => Err(Refusal::NobodyToKick),
        }
    }

    pub(super) fn kick(&mut self, by: PersonId, is_moderator: bool, target: PersonId, now: Time) {
        let Ok(seat) = self.seat_of(target) else {
            self.state.roster.stop_waiting(target);
            return self.state.roster.kicked.push(target);
        };
        let ballots = &mut self.state.kick_votes;
        if !ballots.iter().any(|(known, _)| *known == seat) {
            ballots.push((seat, Default::default()));
        }
        ballots.iter_mut().filter(|(known, _)| *known == seat).for_each(|(_, ballot)| ballot.add(by));

        let overrules = is_moderator && !self.has_sat(by);
        if overrules || self.kick_votes().any(|(known, votes)| known == seat && votes.carry()) {
            self.state.roster.voted_out.push(target);
            self.remove_at_round_end(seat, now);
        }
    }

    /// Their cards stay theirs, but the table waits for them no longer than a minute, and not at all if they are away.
    fn remove_at_round_end(&mut self, seat: Seat, now: Time) {
        self.change_presence(Entry::Remove(seat), seat, now);
        if self.presence(seat) == Some(Presence::Idle) {
            self.set_presence(seat, Presence::Covered, now);
        }
    }
}

//! What the people in a match can decide together: to stop it, to pause it, or to remove one of them.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    Stop,
    /// Or, during a pause, to play on.
    Pause,
    Kick(Seat),
}

impl SeatedMatch {
    /// People who are away have no say.
    fn voters(&self) -> impl Iterator<Item = PersonId> {
        self.present().map(|(_, person)| person.id)
    }

    pub(super) fn stop_votes(&self) -> Votes {
        self.state.stop_votes.count(self.voters())
    }

    /// To pause or, during a pause, to play on. Both need everyone.
    pub(super) fn pause_votes(&self) -> Votes {
        Votes { needed: self.voters().count().max(1), ..self.state.pause.votes.count(self.voters()) }
    }

    pub(super) fn kick_votes(&self) -> impl Iterator<Item = (Seat, Votes)> {
        self.state.kick_votes.iter().map(|(target, ballot)| {
            let others = self.present().filter(|(seat, _)| seat != target).map(|(_, person)| person.id);
            (*target, ballot.count(others))
        })
    }

    pub(super) fn voted_on(&self, person: PersonId) -> Vec<Motion> {
        let kicks = self.state.kick_votes.iter().map(|(seat, ballot)| (Motion::Kick(*seat), ballot));
        let all =
            [(Motion::Stop, &self.state.stop_votes), (Motion::Pause, &self.state.pause.votes)].into_iter().chain(kicks);
        all.filter(|(_, ballot)| ballot.has(person)).map(|(motion, _)| motion).collect()
    }

    /// Only a vote decides a question. One that would carry because a voter has gone lapses instead.
    pub(super) fn let_votes_lapse(&mut self) {
        if self.stop_votes().carry() {
            self.state.stop_votes.clear();
        }
        if self.pause_votes().carry() {
            self.state.pause.votes.clear();
        }
        let is_open =
            |&(seat, votes): &(Seat, Votes)| votes.cast > 0 && !votes.carry() && self.staying().any(|it| it == seat);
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

    /// A moderator with no stake in the match removes people at once. Anyone else needs a seat, and has one vote.
    pub(super) fn check_kick(&self, by: PersonId, is_moderator: bool, target: PersonId) -> Result<(), Refusal> {
        if !is_moderator || self.has_sat(by) {
            self.seat_of(by)?;
        }
        match self.seat_of(target) {
            _ if by == target => Err(Refusal::KicksSelf),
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
            self.change_presence(Entry::Kick(seat), seat, now);
            self.rename_vacated_seats(self.story().events.len());
        }
    }

    /// Whether closing now has computers finish the round, so that it counts. They do once it has begun if one of its
    /// players alone could end it, so that this never dodges a loss. `moderator` is the one who closes it, if any.
    pub(super) fn closing_counts_the_round(&self, moderator: Option<PersonId>) -> bool {
        if self.board().is_none() || self.setup.sitting.is_some() {
            return false;
        }
        let story = self.story();
        let is_theirs = |seat| !story.round.vacated.contains(seat);
        let someone_left_it =
            Seat::all(story.seats()).any(|seat| story.presence(seat) == Presence::Left && is_theirs(seat));
        let has_a_stake = moderator.is_some_and(|moderator| self.has_sat(moderator));
        let alone_could_end_it = self.staying().count() <= 1 || self.present().count() == 1 || has_a_stake;
        alone_could_end_it && (story.round.a_person_played || someone_left_it)
    }
}

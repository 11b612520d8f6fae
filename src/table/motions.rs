//! Votes to pause a match or to remove a player. Votes to stop are in `stopping.rs`.

use std::time::Duration;

use serde::Serialize;

use super::{Authority, Refusal, Votes, seated::SeatedMatch, votes::Ballot};
use crate::{
    game::{Entry, Presence, Time},
    people::PersonId,
    rules::Seat,
};

/// A pause is long enough for a meal, but doesn't keep others from using the table's location for long.
pub const LONGEST_PAUSE: Duration = Duration::from_mins(30);
pub const PAUSES_PER_MATCH: u8 = 2;
/// One of two people can't remove the other.
const MIN_VOTES_TO_REMOVE: usize = 2;

/// Something that the people in a match vote on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    Stop,
    StopAfterRound,
    /// To pause or, during a pause, to resume.
    Pause,
    Kick(Seat),
}

impl SeatedMatch {
    /// The people who may vote. Those who are away, or are being removed, may not.
    pub(super) fn voters(&self) -> impl Iterator<Item = PersonId> {
        self.present().filter(|&(seat, _)| !self.public_state().leaving.contains(seat)).map(|(_, person)| person.id)
    }

    pub(super) fn check_voter(&self, person: PersonId) -> Result<(), Refusal> {
        if self.public_state().leaving.contains(self.seat_of(person)?) { Err(Refusal::BeingRemoved) } else { Ok(()) }
    }

    /// The vote to pause or, during a pause, to resume. Both must be unanimous.
    pub(super) fn pause_votes(&self) -> Votes {
        Votes { needed: self.voters().count().max(1), ..self.state.pause.votes.count(self.voters()) }
    }

    pub(super) fn kick_votes(&self) -> impl Iterator<Item = (Seat, Votes)> {
        self.state.kick_votes.iter().map(|(target, ballot)| {
            let holder = &self.state.roster.players[target.index()];
            let votes = ballot.count(self.voters().filter(|&voter| !holder.is(voter)));
            (*target, Votes { needed: votes.needed.max(MIN_VOTES_TO_REMOVE), ..votes })
        })
    }

    /// The motions that the person has voted for.
    pub(super) fn voted_on(&self, person: PersonId) -> Vec<Motion> {
        let kicks = self.state.kick_votes.iter().map(|(seat, ballot)| (Motion::Kick(*seat), ballot));
        let others = [
            (Motion::Stop, &self.state.stop_votes),
            (Motion::StopAfterRound, &self.state.last_round_votes),
            (Motion::Pause, &self.state.pause.votes),
        ];
        let ballots = others.into_iter().chain(kicks);
        ballots.filter(|(_, ballot)| ballot.has(person)).map(|(motion, _)| motion).collect()
    }

    /// Clears any vote that would pass only because a voter has gone: a motion must pass by someone's voting.
    pub(super) fn clear_lapsed_votes(&mut self) {
        if self.stop_votes().have_passed() {
            self.state.stop_votes.clear();
        }
        if self.last_round_votes().have_passed() {
            self.state.last_round_votes.clear();
        }
        if self.pause_votes().have_passed() {
            self.state.pause.votes.clear();
        }

        let is_removable =
            |seat| self.staying_seats().any(|staying| staying == seat) && !self.public_state().leaving.contains(seat);
        let is_open = |&(seat, votes): &(Seat, Votes)| votes.cast > 0 && !votes.have_passed() && is_removable(seat);
        let open: Vec<Seat> = self.kick_votes().filter(is_open).map(|(seat, _)| seat).collect();
        self.state.kick_votes.retain(|(seat, _)| open.contains(seat));
    }

    pub(super) fn check_pause(&self) -> Result<(), Refusal> {
        self.check_not_paused()?;
        if self.state.pause.taken < PAUSES_PER_MATCH { Ok(()) } else { Err(Refusal::NoPausesLeft) }
    }

    pub(super) fn vote_on_pause(&mut self, voter: PersonId, now: Time) {
        self.state.pause.votes.add(voter);
        if !self.pause_votes().have_passed() {
            return;
        }

        if self.is_paused() {
            self.end_pause(now);
        } else {
            self.state.pause.begin(now + LONGEST_PAUSE);
        }
    }

    /// Ends the pause, and gives the player to move a whole turn.
    pub(super) fn end_pause(&mut self, now: Time) {
        self.state.pause.end();
        self.start_waiting(now);
    }

    /// A moderator with no stake in the match needs no vote. Anyone else needs a seat, and has one vote.
    pub(super) fn check_kick(&self, kicker: PersonId, authority: Authority, target: PersonId) -> Result<(), Refusal> {
        let needs_vote = !self.is_impartial_moderator(kicker, authority);
        if needs_vote {
            self.check_voter(kicker)?;
        }
        if kicker == target {
            return Err(Refusal::KicksSelf);
        }

        // The kicker counts as a voter even if they were away, since asking brings them back.
        let other_voters = self.voters().filter(|&voter| voter != target && voter != kicker).count();
        let voters = 1 + other_voters;

        match self.seat_of(target) {
            Ok(seat) if self.public_state().leaving.contains(seat) => Err(Refusal::NobodyToKick),
            Ok(_) if needs_vote && voters < MIN_VOTES_TO_REMOVE => Err(Refusal::TooFewToRemove),
            Ok(_) => Ok(()),
            Err(Refusal::NotSeatedYet) if authority.is_moderator() => Ok(()),
            Err(_) => Err(Refusal::NobodyToKick),
        }
    }

    pub(super) fn kick(&mut self, kicker: PersonId, authority: Authority, target: PersonId, now: Time) {
        let Ok(seat) = self.seat_of(target) else {
            // The target is a latecomer, who has no cards yet.
            self.state.roster.stop_waiting(target);
            self.state.roster.kicked.push(target);
            return;
        };

        let ballots = &mut self.state.kick_votes;
        if !ballots.iter().any(|(ballot_seat, _)| *ballot_seat == seat) {
            ballots.push((seat, Ballot::default()));
        }
        for (ballot_seat, ballot) in ballots {
            if *ballot_seat == seat {
                ballot.add(kicker);
            }
        }

        let is_decided = self.is_impartial_moderator(kicker, authority)
            || self.kick_votes().any(|(ballot_seat, votes)| ballot_seat == seat && votes.have_passed());
        if is_decided {
            self.state.roster.voted_out.push(target);
            self.remove_at_round_end(seat, now);
        }
    }

    /// The person keeps their cards, but the table waits at most a minute for each, and not at all if they are away.
    fn remove_at_round_end(&mut self, seat: Seat, now: Time) {
        self.change_presence(Entry::Remove(seat), seat, now);
        if self.presence(seat) == Some(Presence::Idle) {
            self.set_presence(seat, Presence::Covered, now);
        }
    }
}

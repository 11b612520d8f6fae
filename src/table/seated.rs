//! A match with its players: who is there, and what each of them may do.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Action, Authority, Hints, HowToJoin, Player, Refusal, Setup,
    roster::Roster,
    votes::{Ballot, Pause},
};
use crate::{
    game::{Entry, Match, Presence, PublicState, Time},
    people::{Person, PersonId},
    rules::{Board, IllegalMove, Move, Phase, Round, Seat},
};

/// A match together with the people and computers who play it.
#[derive(Clone, PartialEq)]
pub(super) struct SeatedMatch {
    pub setup: Setup,
    pub game: Match,
    pub state: MatchState,
    /// The entries that this step has added to the log, with their numbers.
    pub new_entries: Vec<(u32, Entry)>,
}

/// A person and the seat that they have, or have left empty.
pub(super) struct Occupant<'a> {
    pub seat: Seat,
    pub person: &'a Person,
    pub presence: Presence,
}

/// When a seat may make a kind of move.
#[derive(Clone, Copy, PartialEq)]
enum Timing {
    OwnTurn,
    AnyTurn,
}

/// The part of a match that its log does not hold.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct MatchState {
    pub roster: Roster,
    pub stop_votes: Ballot,
    /// Votes to stop when the round in play ends.
    #[serde(default, skip_serializing_if = "Ballot::is_empty")]
    pub last_round_votes: Ballot,
    /// The match stops when the round in play ends.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stops_after_round: bool,
    /// Votes to remove a person, with that person's seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kick_votes: Vec<(Seat, Ballot)>,
    #[serde(default, skip_serializing_if = "Pause::is_unused")]
    pub pause: Pause,
    /// When the current wait began. Every timer counts from it.
    pub since: Time,
    /// Someone is deciding on a take during this turn.
    pub take_pending: bool,
    /// When a tournament's table runs out of time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends_at: Option<Time>,
    /// At a tournament's table, a turn that begins earlier is timed from this moment. Computers don't wait for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timers_start_at: Option<Time>,
    /// The seats whose people have a button for the next round, and want each result held until they press it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub holding_results: Vec<Seat>,
    /// Between two rounds, the seats whose people have asked for the next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ready_for_deal: Vec<Seat>,
    /// The computers play without waiting, up to the solo player's next turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_skipping: bool,
}

impl MatchState {
    pub fn new(roster: Roster, now: Time) -> MatchState {
        MatchState {
            roster,
            stop_votes: Ballot::default(),
            last_round_votes: Ballot::default(),
            stops_after_round: false,
            kick_votes: Vec::new(),
            pause: Pause::default(),
            since: now,
            take_pending: false,
            ends_at: None,
            timers_start_at: None,
            holding_results: Vec::new(),
            ready_for_deal: Vec::new(),
            is_skipping: false,
        }
    }

    pub fn ballots(&mut self) -> impl Iterator<Item = &mut Ballot> {
        let removals = self.kick_votes.iter_mut().map(|(_, ballot)| ballot);
        [&mut self.stop_votes, &mut self.last_round_votes, &mut self.pause.votes].into_iter().chain(removals)
    }

    pub fn withdraw_votes(&mut self, voter: PersonId) {
        for ballot in self.ballots() {
            ballot.remove(voter);
        }
    }

    pub fn postpone(&mut self, by: Duration) {
        self.since = self.since + by;
        for time in [&mut self.pause.until, &mut self.ends_at, &mut self.timers_start_at].into_iter().flatten() {
            *time = *time + by;
        }
    }

    /// When the timer of a person's turn starts.
    pub fn turn_timed_from(&self) -> Time {
        self.timers_start_at.map_or(self.since, |start| start.max(self.since))
    }
}

impl SeatedMatch {
    pub const fn public_state(&self) -> &PublicState {
        self.game.public_state()
    }

    /// The board of the round in play. `None` between rounds.
    pub fn board(&self) -> Option<&Board> {
        Some(&self.game.round_in_play()?.position().board)
    }

    /// Everyone who has a seat or has left it empty.
    pub fn occupants(&self) -> impl Iterator<Item = Occupant<'_>> {
        self.state.roster.seated().map(|(seat, person)| Occupant {
            seat,
            person,
            presence: self.public_state().presence(seat),
        })
    }

    /// The people who are neither away nor gone, with their seats.
    pub fn present(&self) -> impl Iterator<Item = (Seat, &Person)> {
        let present = self.occupants().filter(|occupant| occupant.presence == Presence::Present);
        present.map(|occupant| (occupant.seat, occupant.person))
    }

    /// The people who have not left.
    pub fn staying_occupants(&self) -> impl Iterator<Item = Occupant<'_>> {
        self.occupants().filter(|occupant| occupant.presence != Presence::Left)
    }

    /// The seats of the people who have not left.
    pub fn staying_seats(&self) -> impl Iterator<Item = Seat> {
        self.staying_occupants().map(|occupant| occupant.seat)
    }

    /// `None` for a computer player's own seat.
    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        self.state.roster.players.get(seat.index())?.person().map(|_| self.public_state().presence(seat))
    }

    pub fn computer_plays(&self, seat: Seat) -> bool {
        !matches!(self.presence(seat), Some(Presence::Present | Presence::Idle))
    }

    /// The seats that a latecomer can take. A removed person's is not among them, since it can still win for them.
    pub fn spare_seats(&self) -> impl Iterator<Item = Seat> {
        let public_state = self.public_state();
        let is_empty = |&seat: &Seat| matches!(self.presence(seat), None | Some(Presence::Left));
        Seat::all(public_state.seats()).filter(is_empty).filter(|&seat| !public_state.removed.contains(seat))
    }

    pub fn is_everyone_away(&self) -> bool {
        self.present().next().is_none()
    }

    /// Whether an agreed pause or a tournament's pause is on.
    pub const fn is_paused(&self) -> bool {
        self.state.pause.until.is_some()
    }

    /// `seat` is that of whoever asks, if they have one.
    pub fn gives_hints(&self, seat: Option<Seat>) -> bool {
        let is_helped = seat.is_some() && self.public_state().helped == seat;
        let people = self.state.roster.players.iter().filter(|player| !matches!(player, Player::Computer(_)));
        is_helped || self.setup.hints == Hints::On || (self.setup.hints == Hints::Solo && people.count() == 1)
    }

    pub fn check_not_paused(&self) -> Result<(), Refusal> {
        let refusal = if self.setup.tournament_table.is_some() { Refusal::TournamentPaused } else { Refusal::Paused };
        if self.is_paused() { Err(refusal) } else { Ok(()) }
    }

    /// The person's seat, or the reason why they have none.
    pub fn seat_of(&self, person: PersonId) -> Result<Seat, Refusal> {
        let roster = &self.state.roster;
        match self.occupants().find(|occupant| occupant.person.id == person) {
            Some(occupant) if occupant.presence != Presence::Left => Ok(occupant.seat),
            _ if roster.voted_out.contains(&person) => Err(Refusal::Kicked),
            Some(_) => Err(Refusal::HasLeft),
            None if roster.sat_earlier(person) => Err(Refusal::HasLeft),
            None if roster.kicked.contains(&person) => Err(Refusal::Kicked),
            None if roster.is_waiting(person) => Err(Refusal::NotSeatedYet),
            None if self.setup.tournament_table.is_some() => Err(Refusal::InTournament),
            None => Err(Refusal::NotSeated(self.how_to_join())),
        }
    }

    fn how_to_join(&self) -> HowToJoin {
        if self.setup.solo {
            HowToJoin::OwnTable
        } else if self.check_latecomer().is_ok() {
            HowToJoin::JoinNextRound
        } else if self.is_everyone_away() {
            HowToJoin::ReplaceAbandoned
        } else {
            HowToJoin::NextMatch
        }
    }

    /// Whether the person has or had a seat in this match, and so has a stake in it.
    fn has_sat(&self, person: PersonId) -> bool {
        self.occupants().any(|occupant| occupant.person.id == person) || self.state.roster.sat_earlier(person)
    }

    /// Whether the person is a moderator with no stake in this match.
    pub fn is_impartial_moderator(&self, person: PersonId, authority: Authority) -> bool {
        authority.is_moderator() && !self.has_sat(person)
    }

    /// Whether it is settled that no round follows the latest.
    pub fn is_last_round(&self) -> bool {
        let public_state = self.public_state();
        self.state.stops_after_round
            || public_state.rules.scoring.round_limit().is_some_and(|limit| public_state.round.number >= limit)
    }

    /// Whether one more person could wait for a seat at the next deal.
    fn check_latecomer(&self) -> Result<(), Refusal> {
        if self.setup.solo {
            Err(Refusal::NotSeated(HowToJoin::OwnTable))
        } else if self.is_everyone_away() {
            Err(Refusal::NotSeated(HowToJoin::ReplaceAbandoned))
        } else if self.is_last_round() {
            Err(Refusal::LastRound)
        } else if self.spare_seats().count() <= self.state.roster.latecomers.len() {
            Err(Refusal::NoSpareSeat)
        } else {
            Ok(())
        }
    }

    pub fn check(&self, person: PersonId, authority: Authority, action: &Action) -> Result<(), Refusal> {
        self.check_at_tournament_table(person, authority, action)?;

        let seat = self.seat_of(person);
        match *action {
            Action::Join | Action::Look | Action::Leave { .. } if seat == Err(Refusal::NotSeatedYet) => Ok(()),
            Action::Join => match seat {
                Err(Refusal::NotSeated(_)) => self.check_latecomer(),
                Err(refusal) => Err(refusal),
                Ok(_) => Err(Refusal::AlreadyDealt),
            },
            Action::Look | Action::WithdrawVotes | Action::Invite(_) | Action::Leave { confirmed: true } => {
                seat.map(drop)
            }
            Action::Stop { confirmed: true } => self.check_stop(person, authority),
            Action::Stop { confirmed: false } => self.check_unconfirmed_stop(person, authority),
            Action::StopAfterRound => self.check_stop_after_round(person, authority),
            Action::Void => self.check_void(person, authority),
            Action::Pause => self.check_voter(person).and(self.check_pause()),
            Action::Resume => {
                self.check_voter(person)?;
                if self.is_paused() { Ok(()) } else { Err(Refusal::NotPaused) }
            }
            Action::Kick(target) => self.check_kick(person, authority, target),
            Action::Leave { confirmed: false } if self.setup.tournament_table.is_some() => {
                seat.and(Err(Refusal::UnconfirmedWithdrawal))
            }
            Action::Leave { confirmed: false } => seat.and(Err(Refusal::Unconfirmed)),
            Action::ConsiderCard { turn, card } | Action::Play { turn, card } => {
                let round = self.round_at(seat?, turn, Timing::OwnTurn)?;
                round.position().check(Move::Play(card)).map_err(Refusal::Illegal)
            }
            Action::ConsiderTake { turn } | Action::Take { turn } => {
                let seat = seat?;
                let round = self.round_at(seat, turn, Timing::AnyTurn)?;
                round.position().check(Move::Take(seat)).map_err(Refusal::Illegal)
            }
            Action::Hint { turn } => self.check_hint(seat?, turn),
            Action::Undo { turn } => seat.and(self.check_undo(turn)),
            Action::Skip { turn } => seat.and(self.check_skip(turn)),
            Action::SetPace(_) => self.check_set_pace(person, authority),
            Action::HoldResults => self.check_hold_results(person),
            Action::NextRound { turn } => self.check_next_round(seat?, turn),
            Action::HandOver(idle) if seat? != idle && self.presence(idle) == Some(Presence::Idle) => {
                self.check_not_paused()
            }
            Action::HandOver(_) => Err(Refusal::NotIdle),
            Action::AddBot
            | Action::RemoveBot
            | Action::OpenRules
            | Action::Change(..)
            | Action::Help(_)
            | Action::Deal => Err(Refusal::AlreadyDealt),
        }
    }

    /// Whether the seat may have a hint now.
    fn check_hint(&self, seat: Seat, turn: u32) -> Result<(), Refusal> {
        if !self.gives_hints(Some(seat)) {
            return Err(Refusal::HintsOff);
        }
        let round = self.round_at(seat, turn, Timing::OwnTurn)?;
        if round.position().board.phase != Phase::Play {
            return Err(Refusal::Illegal(IllegalMove::MustDraw(seat)));
        }
        Ok(())
    }

    /// The round in play, if the seat may act in it by a button made for `turn`. Otherwise the most helpful refusal.
    fn round_at(&self, seat: Seat, turn: u32, timing: Timing) -> Result<&Round, Refusal> {
        self.check_not_paused()?;
        let round = self.game.round_in_play().ok_or(Refusal::Illegal(IllegalMove::RoundOver))?;

        let public_state = self.public_state();
        let is_outdated = turn != public_state.turn;
        let has_timed_out = public_state.timeouts_in_a_row[seat.index()] > 0;

        match public_state.timed_out_cards[seat.index()] {
            Some(card) if is_outdated && has_timed_out => Err(Refusal::TooLate(card)),
            _ if timing == Timing::OwnTurn && round.position().board.turn != seat => Err(Refusal::NotYourTurn),
            _ if is_outdated => Err(Refusal::Outdated),
            _ => Ok(round),
        }
    }
}

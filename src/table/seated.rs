//! A match with its players: who is there, and what each of them may do.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Action, Hints, Player, Refusal, Setup, WayIn,
    roster::Roster,
    votes::{Ballot, Pause},
};
use crate::{
    game::{Entry, Match, Presence, Story, Time},
    people::{Person, PersonId},
    rules::{Board, IllegalMove, Move, Phase, Round, Seat},
};

#[derive(Clone, PartialEq)]
pub(super) struct SeatedMatch {
    pub setup: Setup,
    pub game: Match,
    pub state: MatchState,
    /// The entries that this step has added to the log, with their numbers.
    pub new_entries: Vec<(u32, Entry)>,
}

/// The part of a match that its log does not hold.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct MatchState {
    pub roster: Roster,
    pub stop_votes: Ballot,
    #[serde(default, skip_serializing_if = "Ballot::is_empty")]
    pub last_round_votes: Ballot,
    /// The match stops when the round in play ends.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stops_after_round: bool,
    /// By the seat to be emptied.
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
        }
    }

    pub fn ballots(&mut self) -> impl Iterator<Item = &mut Ballot> {
        let removals = self.kick_votes.iter_mut().map(|(_, ballot)| ballot);
        [&mut self.stop_votes, &mut self.last_round_votes, &mut self.pause.votes].into_iter().chain(removals)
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
    pub const fn story(&self) -> &Story {
        self.game.story()
    }

    /// Of the round in play.
    pub fn board(&self) -> Option<&Board> {
        Some(&self.game.round_in_play()?.position().board)
    }

    /// Everyone who has a seat or has left it empty.
    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person, Presence)> {
        self.state.roster.seated().map(|(seat, person)| (seat, person, self.story().presence(seat)))
    }

    /// Those of them who are neither away nor gone.
    pub fn present(&self) -> impl Iterator<Item = (Seat, &Person)> {
        self.people().filter(|&(.., presence)| presence == Presence::Present).map(|(seat, person, _)| (seat, person))
    }

    /// The seats of the people who have not left.
    pub fn staying(&self) -> impl Iterator<Item = Seat> {
        self.people().filter(|&(.., presence)| presence != Presence::Left).map(|(seat, ..)| seat)
    }

    /// `None` for a computer player's own seat.
    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        self.state.roster.players.get(seat.index())?.person().map(|_| self.story().presence(seat))
    }

    pub fn computer_plays(&self, seat: Seat) -> bool {
        !matches!(self.presence(seat), Some(Presence::Present | Presence::Idle))
    }

    /// The seats that a latecomer can take. A removed person's is not among them, since it can still win for them.
    pub fn spare_seats(&self) -> impl Iterator<Item = Seat> {
        let story = self.story();
        let is_empty = |&seat: &Seat| matches!(self.presence(seat), None | Some(Presence::Left));
        Seat::all(story.seats()).filter(is_empty).filter(|&seat| !story.removed.contains(seat))
    }

    pub fn is_paused(&self) -> bool {
        self.present().next().is_none()
    }

    pub fn gives_hints(&self) -> bool {
        let people = self.state.roster.players.iter().filter(|player| !matches!(player, Player::Computer(_)));
        self.setup.hints == Hints::On || (self.setup.hints == Hints::Solo && people.count() == 1)
    }

    pub fn check_not_on_pause(&self) -> Result<(), Refusal> {
        let refusal = if self.setup.sitting.is_some() { Refusal::TournamentPaused } else { Refusal::OnPause };
        self.state.pause.until.map_or(Ok(()), |_| Err(refusal))
    }

    pub fn seat_of(&self, person: PersonId) -> Result<Seat, Refusal> {
        let roster = &self.state.roster;
        match self.people().find(|(_, seated, _)| seated.id == person) {
            Some((_, _, Presence::Left)) | None if roster.voted_out.contains(&person) => Err(Refusal::Kicked),
            Some((_, _, Presence::Left)) => Err(Refusal::HasLeft),
            Some((seat, ..)) => Ok(seat),
            None if roster.sat_earlier(person) => Err(Refusal::HasLeft),
            None if roster.kicked.contains(&person) => Err(Refusal::Kicked),
            None if roster.is_waiting(person) => Err(Refusal::NotSeatedYet),
            None if self.setup.sitting.is_some() => Err(Refusal::InTournament),
            None if self.setup.solo => Err(Refusal::NotSeated(WayIn::OwnTable)),
            None => self.room_for_latecomer().map_or_else(
                |_| Err(Refusal::NotSeated(if self.is_paused() { WayIn::ReplacePaused } else { WayIn::NextMatch })),
                |()| Err(Refusal::NotSeated(WayIn::JoinNextRound)),
            ),
        }
    }

    /// Whether the person has or had a seat in this match, and so has a stake in it.
    pub fn has_sat(&self, person: PersonId) -> bool {
        self.people().any(|(_, seated, _)| seated.id == person) || self.state.roster.sat_earlier(person)
    }

    /// Whether it is settled that no round follows the latest.
    pub fn is_last_round(&self) -> bool {
        let story = self.story();
        self.state.stops_after_round
            || story.rules.scoring.round_limit().is_some_and(|limit| story.round.number >= limit)
    }

    fn room_for_latecomer(&self) -> Result<(), Refusal> {
        if self.setup.solo {
            Err(Refusal::NotSeated(WayIn::OwnTable))
        } else if self.is_paused() {
            Err(Refusal::NotSeated(WayIn::ReplacePaused))
        } else if self.is_last_round() {
            Err(Refusal::LastRound)
        } else if self.spare_seats().count() <= self.state.roster.latecomers.len() {
            Err(Refusal::NoSpareSeat)
        } else {
            Ok(())
        }
    }

    pub fn check(&self, person: PersonId, is_moderator: bool, action: &Action) -> Result<(), Refusal> {
        self.check_in_sitting(person, is_moderator, action)?;
        let seat = self.seat_of(person);
        match *action {
            Action::Join | Action::Look | Action::Leave { .. } if seat == Err(Refusal::NotSeatedYet) => Ok(()),
            Action::Join => match seat {
                Err(Refusal::NotSeated(_)) => self.room_for_latecomer(),
                other => other.and(Err(Refusal::AlreadyDealt)),
            },
            Action::Look | Action::WithdrawVotes | Action::Invite(_) | Action::Leave { confirmed: true } => {
                seat.map(drop)
            }
            Action::Stop { confirmed } => self.check_stop(person, is_moderator, confirmed),
            Action::StopAfterRound => self.check_stop_after_round(person, is_moderator),
            Action::Void => self.check_void(person, is_moderator),
            Action::Pause => self.check_voter(person).and(self.check_pause()),
            Action::Resume => self.check_voter(person).and(self.state.pause.until.map(drop).ok_or(Refusal::NotOnPause)),
            Action::Kick(target) => self.check_kick(person, is_moderator, target),
            Action::Leave { confirmed: false } if self.setup.sitting.is_some() => {
                seat.and(Err(Refusal::UnconfirmedWithdrawal))
            }
            Action::Leave { confirmed: false } => seat.and(Err(Refusal::Unconfirmed)),
            Action::ConsiderCard { turn, card } | Action::Play { turn, card } => {
                self.round_at(seat?, turn, true)?.position().check(Move::Play(card)).map_err(Refusal::Illegal)
            }
            Action::ConsiderTake { turn } | Action::Take { turn } => {
                let seat = seat?;
                self.round_at(seat, turn, false)?.position().check(Move::Take(seat)).map_err(Refusal::Illegal)
            }
            Action::Hint { turn } => match seat? {
                _ if !self.gives_hints() => Err(Refusal::HintsOff),
                seat if self.round_at(seat, turn, true)?.position().board.phase == Phase::Play => Ok(()),
                seat => Err(Refusal::Illegal(IllegalMove::MustDraw(seat))),
            },
            Action::HandOver(idle) if seat? != idle && self.presence(idle) == Some(Presence::Idle) => {
                self.check_not_on_pause()
            }
            Action::HandOver(_) => Err(Refusal::NotIdle),
            Action::AddBot | Action::RemoveBot | Action::OpenRules | Action::Change(..) | Action::Deal => {
                Err(Refusal::AlreadyDealt)
            }
        }
    }

    /// Refuses a button made for another moment, with the most helpful reason.
    fn round_at(&self, seat: Seat, turn: u32, needs_the_turn: bool) -> Result<&Round, Refusal> {
        self.check_not_on_pause()?;
        let round = self.game.round_in_play().ok_or(Refusal::Illegal(IllegalMove::RoundOver))?;
        let (story, to_move) = (self.story(), round.position().board.turn);
        let outdated = turn != story.turn;
        match story.late_cards[seat.index()].filter(|_| outdated && story.timeouts_in_a_row[seat.index()] > 0) {
            Some(card) => Err(Refusal::TooLate(card)),
            None if needs_the_turn && to_move != seat => Err(Refusal::NotYourTurn),
            None if outdated => Err(Refusal::Outdated),
            None => Ok(round),
        }
    }
}

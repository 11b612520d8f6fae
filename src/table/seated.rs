//! A match with its players: who is there, and what each of them may do.

use serde::{Deserialize, Serialize};

use super::{Action, Hints, Refusal, Setup, Votes, WayIn, roster::Roster, votes::Ballot};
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
    /// When the current wait began. Every timer counts from it.
    pub since: Time,
    /// Someone is deciding on a take during this turn.
    pub take_pending: bool,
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

    /// The seats that no person will come back to.
    pub fn spare_seats(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.story().seats()).filter(|&seat| matches!(self.presence(seat), None | Some(Presence::Left)))
    }

    pub fn is_paused(&self) -> bool {
        self.present().next().is_none()
    }

    pub fn gives_hints(&self) -> bool {
        self.setup.hints == Hints::On || (self.setup.hints == Hints::Solo && self.people().count() == 1)
    }

    /// People who are away have no say.
    pub fn stop_votes(&self) -> Votes {
        self.state.stop_votes.count(self.present().map(|(_, person)| person.id))
    }

    pub fn seat_of(&self, person: PersonId) -> Result<Seat, Refusal> {
        let roster = &self.state.roster;
        match self.people().find(|(_, seated, _)| seated.id == person) {
            Some((_, _, Presence::Left)) => Err(Refusal::HasLeft),
            Some((seat, ..)) => Ok(seat),
            None if roster.sat_earlier(person) => Err(Refusal::HasLeft),
            None if roster.is_waiting(person) => Err(Refusal::NotSeatedYet),
            None => self.room_for_latecomer().map_or_else(
                |_| Err(Refusal::NotSeated(if self.is_paused() { WayIn::ReplacePaused } else { WayIn::NextMatch })),
                |()| Err(Refusal::NotSeated(WayIn::JoinNextRound)),
            ),
        }
    }

    fn room_for_latecomer(&self) -> Result<(), Refusal> {
        let story = self.story();
        if self.is_paused() {
            Err(Refusal::NotSeated(WayIn::ReplacePaused))
        } else if story.rules.scoring.round_limit().is_some_and(|limit| story.round.number >= limit) {
            Err(Refusal::LastRound)
        } else if self.setup.solo || self.spare_seats().count() <= self.state.roster.latecomers.len() {
            Err(Refusal::NoSpareSeat)
        } else {
            Ok(())
        }
    }

    pub fn check(&self, person: PersonId, action: &Action) -> Result<(), Refusal> {
        let seat = self.seat_of(person);
        match *action {
            Action::Join | Action::Look | Action::Leave { .. } if seat == Err(Refusal::NotSeatedYet) => Ok(()),
            Action::Join => match seat {
                Err(Refusal::NotSeated(_)) => self.room_for_latecomer(),
                other => other.and(Err(Refusal::AlreadyDealt)),
            },
            Action::Look | Action::Stop | Action::Leave { confirmed: true } => seat.map(drop),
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
            Action::HandOver(idle) if seat? != idle && self.presence(idle) == Some(Presence::Idle) => Ok(()),
            Action::HandOver(_) => Err(Refusal::NotIdle),
            Action::AddBot | Action::RemoveBot | Action::OpenRules | Action::Change(..) | Action::Deal => {
                Err(Refusal::AlreadyDealt)
            }
        }
    }

    /// Refuses a button made for another moment, with the most helpful reason.
    fn round_at(&self, seat: Seat, turn: u32, needs_the_turn: bool) -> Result<&Round, Refusal> {
        let round = self.game.round_in_play().ok_or(Refusal::Illegal(IllegalMove::RoundOver))?;
        let (story, to_move) = (self.story(), round.position().board.turn);
        let outdated = turn != story.turn;
        match story.late_cards[seat.index()].filter(|_| outdated && story.timeouts_in_a_row[seat.index()] > 0) {
            Some(card) => Err(Refusal::TooLate(card)),
            None if needs_the_turn && to_move != seat => {
                Err(Refusal::NotYourTurn { turn: to_move, players: self.state.roster.players.clone() })
            }
            None if outdated => Err(Refusal::Outdated),
            None => Ok(round),
        }
    }
}

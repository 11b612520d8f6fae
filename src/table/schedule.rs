//! What a table does when nobody presses anything, and when.

use std::time::Duration;

use serde::Serialize;

use super::{PacedTime, Table, TablePhase, pace::FOR_A_CONFIRMATION, seated::SeatedMatch};
use crate::{
    cards::{Card, Hand},
    game::{Presence, Time},
    people::{PersonId, Preferences, Switch},
    rules::{Event, Move, Phase, Seat},
};

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_hours(1);
const LOBBY_LIFETIME: Duration = MINUTE.saturating_mul(15);
/// With no turn timer, a person who has not moved for this long counts as idle.
pub(super) const IDLE_AFTER: Duration = MINUTE.saturating_mul(10);
/// How long a tournament's table or an open table lasts once everyone is away from it.
const SHORT_AWAY_LIFETIME: Duration = MINUTE.saturating_mul(2);
/// The least time that is given back after an outage.
const FAIR_TURN: Duration = MINUTE.saturating_add(GRACE);
/// A turn counts as slow after this long, or after a third of its timer if that is sooner.
const SLOW_AFTER: Duration = Duration::from_secs(15);
/// A press made at the deadline is still on its way to us, so the time-out comes this much later.
const GRACE: Duration = Duration::from_secs(2);

/// A step that the table takes by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum AutomaticStep {
    Expire,
    /// A tournament's table has run out of time.
    TimeUp,
    EndPause,
    NextDeal,
    /// Draws one of these cards from the waste.
    Draw(Hand),
    ComputerMove(Move),
    /// The only legal card of a person who prefers not to be asked.
    ForcedCard(Card),
    TimeOut,
    /// With no turn timer, the person to move has let it wait too long.
    GoIdle(Seat),
    /// The others have neither played on nor handed that seat over, so they are gone too.
    AllGoIdle,
}

impl AutomaticStep {
    pub const fn ends_a_wait_for_people(self) -> bool {
        matches!(
            self,
            AutomaticStep::Expire
                | AutomaticStep::TimeUp
                | AutomaticStep::TimeOut
                | AutomaticStep::GoIdle(_)
                | AutomaticStep::AllGoIdle
        )
    }
}

/// An automatic step, and when to take it.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Due {
    pub at: Time,
    pub step: AutomaticStep,
}

/// The turn of a person who is at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct AwaitedTurn {
    pub person: PersonId,
    /// When the turn starts to count as slow.
    pub slow_at: Time,
    /// How long this turn is.
    pub timer: Option<Duration>,
    pub deadline: Option<Time>,
}

impl Table {
    /// The table's next step if nobody acts first. `beat` is the unit of its waits, and `decided` is the
    /// answer to this version's [`Table::computer_decision`], once there is one.
    pub fn next_due(
        &self,
        beat: Duration,
        preferences: impl Fn(PersonId) -> Preferences,
        decided: Option<Move>,
    ) -> Option<Due> {
        if let Some(at) = self.deals_at() {
            return Some(Due { at, step: AutomaticStep::NextDeal });
        }
        if let Some(at) = self.expires_at() {
            return Some(Due { at, step: AutomaticStep::Expire });
        }
        let seated = self.phase.open_match()?;
        if let Some(at) = seated.state.pause.until {
            return Some(Due { at, step: AutomaticStep::EndPause });
        }

        let forced_card = || {
            let person = seated.awaited()?.person;
            seated.forced_card(preferences(person)).map(AutomaticStep::ForcedCard)
        };
        let automatic_move = decided.map(AutomaticStep::ComputerMove).or_else(forced_card);
        let automatic_move = automatic_move.map(|step| Due { at: seated.computer_moves_at(beat), step });
        let time_up = seated.state.ends_at.map(|at| Due { at, step: AutomaticStep::TimeUp });
        let timed_step = seated.next_timed_step(beat);

        [time_up, automatic_move, timed_step].into_iter().flatten().min_by_key(|due| due.at)
    }

    /// When the current wait began.
    pub fn waiting_since(&self) -> Option<Time> {
        match &self.phase {
            TablePhase::Lobby(lobby) => Some(lobby.since),
            TablePhase::Match(seated) => Some(seated.state.since),
            TablePhase::Closed(..) => None,
        }
    }

    /// Gives back lost time and at least a fair turn, but never more than the whole wait again.
    pub(super) fn restore_lost_time(&mut self, lost: Duration, now: Time) {
        let waited = self.waiting_since().map_or(Duration::ZERO, |since| since.until(now));
        self.postpone(lost.max(FAIR_TURN).min(waited));
    }

    /// When a lobby, or a match that everyone is away from, closes by itself.
    pub(super) fn expires_at(&self) -> Option<Time> {
        let takes_days = self.setup.timer().is_some_and(|timer| timer > HOUR);
        let closes_soon = self.setup.tournament_table.is_some() || self.setup.among_strangers;
        match &self.phase {
            // The players of such a game may not see the invitation for hours.
            TablePhase::Lobby(lobby) if takes_days => Some(lobby.since + HOUR * 24),
            TablePhase::Lobby(lobby) => Some(lobby.since + LOBBY_LIFETIME),
            TablePhase::Match(seated) if seated.is_everyone_away() && closes_soon => {
                seated.state.pause.until.is_none().then(|| seated.state.since + SHORT_AWAY_LIFETIME)
            }
            TablePhase::Match(seated) if seated.is_everyone_away() => {
                let hours = if takes_days { 48 } else { 24 };
                Some(seated.state.since + HOUR * hours)
            }
            _ => None,
        }
    }
}

impl SeatedMatch {
    pub(super) fn awaited(&self) -> Option<AwaitedTurn> {
        let board = self.board().filter(|board| board.phase == Phase::Play && !self.is_paused())?;
        let (_, person) = self.present().find(|&(seat, _)| seat == board.turn)?;

        let began = self.state.turn_timed_from();
        let timer = self.turn_timer(board.turn);
        let slow_after = timer.map_or(SLOW_AFTER, |timer| SLOW_AFTER.min(timer / 3));
        Some(AwaitedTurn {
            person: person.id,
            slow_at: began + slow_after,
            timer,
            deadline: timer.map(|timer| began + timer),
        })
    }

    /// The seat's time for a turn. Someone who is being removed gets a minute at most, so they can't stall the round.
    fn turn_timer(&self, seat: Seat) -> Option<Duration> {
        let limit = self.public_state().leaving.contains(seat).then_some(MINUTE);

        // A helped seat has no timer, unless the community limits how long a turn may take.
        let is_helped = self.public_state().helped == Some(seat);
        let timer = if is_helped { self.setup.longest_timer() } else { self.setup.timer() };
        timer.into_iter().chain(limit).min()
    }

    /// The only possible move of the person to move, if their preference is to have it made for them.
    pub(super) fn forced_card(&self, preferences: Preferences) -> Option<Card> {
        if preferences.play_forced != Switch::On {
            return None;
        }

        let position = self.game.round_in_play()?.position();
        let board = &position.board;
        let playable = board.playable(position.hand(board.turn));
        let is_only_move = playable.len() == 1 && board.check_take(board.turn).is_err();
        if is_only_move { playable.iter().next() } else { None }
    }

    /// The next step that only time brings about: a deal, a draw, a time-out, or people going idle.
    fn next_timed_step(&self, beat: Duration) -> Option<Due> {
        let after = |wait, step| Some(Due { at: self.state.since + wait, step });
        let Some(board) = self.board() else {
            return match self.next_deal() {
                Some(deal) => Some(Due { at: deal.at(beat), step: AutomaticStep::NextDeal }),
                None => after(IDLE_AFTER, AutomaticStep::AllGoIdle),
            };
        };
        if let Phase::Draw(pool) = board.phase {
            return Some(Due { at: self.computer_moves_at(beat), step: AutomaticStep::Draw(pool) });
        }

        match (self.presence(board.turn), self.turn_timer(board.turn)) {
            (Some(Presence::Present), Some(timer)) => {
                Some(Due { at: self.state.turn_timed_from() + timer + GRACE, step: AutomaticStep::TimeOut })
            }
            (Some(Presence::Present), None) => after(IDLE_AFTER, AutomaticStep::GoIdle(board.turn)),
            (Some(Presence::Idle), _) => after(IDLE_AFTER, AutomaticStep::AllGoIdle),
            _ => None,
        }
    }

    /// The earliest moment for a computer's move: people need time to see what has just happened.
    fn computer_moves_at(&self, beat: Duration) -> Time {
        let Some(round) = self.game.round_in_play() else { return self.state.since };
        let board = &round.position().board;
        let delays = self.setup.pace.delays();

        let delay = match round.events().last() {
            _ if self.state.is_skipping => 0,
            _ if !board.trick.plays().is_empty() => delays.card,
            _ if self.state.take_pending => FOR_A_CONFIRMATION,
            _ if board.takers().any(|seat| self.presence(seat) == Some(Presence::Present)) => delays.for_a_take,
            Some(Event::Trick(last)) if !last.picked_up => delays.after_clean_trick,
            _ => delays.after_deal_or_pick_up,
        };
        PacedTime { since: self.state.since, delay }.at(beat)
    }
}

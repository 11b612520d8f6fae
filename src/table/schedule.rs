//! What a table does when nobody presses anything, and when.

use std::time::Duration;

use super::{Ending, Person, PreferenceBook, Switch, Table, chance::Chance, thinking::Question};
use crate::{
    cards::Card,
    game::{self, Mover, Presence},
    rules::{Event, Phase, Seat},
    store::Time,
};

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);
const LOBBY_LIFE: Duration = MINUTE.saturating_mul(15);
const IDLE_AFTER: Duration = MINUTE.saturating_mul(10);
const SLOW_AFTER: Duration = Duration::from_secs(15);
/// A press made at the deadline is still on its way to us, so the time-out comes this much later.
const GRACE: Duration = Duration::from_secs(2);

/// Pauses, as multiples of the pause before a computer's card.
mod beats {
    pub const AFTER_CLEAN_TRICK: u32 = 2;
    pub const AFTER_DEAL_OR_PICK_UP: u32 = 3;
    pub const FOR_A_TAKE: u32 = 4;
    pub const FOR_A_CONFIRMATION: u32 = 14;
    pub const BETWEEN_ROUNDS: u32 = 6;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timer {
    Expire,
    NextDeal,
    Draw,
    TimeOut,
    /// With no turn timer, the person to move has let it wait too long.
    GoIdle(Seat),
    /// The others have neither played on nor handed that seat over, so they are gone too.
    AllGoIdle,
}

/// The turn of a person who is at the table.
pub struct Awaited<'a> {
    pub person: &'a Person,
    pub slow_at: Time,
    pub deadline: Option<Time>,
}

impl Table {
    pub fn awaited(&self) -> Option<Awaited<'_>> {
        let board = self.board().filter(|board| board.phase == Phase::Play && self.ending().is_none())?;
        let (_, person) = self.present().find(|&(seat, _)| seat == board.turn)?;
        let (began, timer) = (self.state.since, self.setup().timer());
        let slow_after = timer.map_or(SLOW_AFTER, |timer| SLOW_AFTER.min(timer / 3));
        Some(Awaited { person, slow_at: began + slow_after, deadline: timer.map(|timer| began + timer) })
    }

    /// The awaited person's only possible move, if they prefer to have it made for them.
    pub fn forced_card(&self, preferences: &PreferenceBook) -> Option<Card> {
        self.awaited().filter(|awaited| preferences.of(awaited.person.id).play_forced == Switch::On)?;
        let position = self.round_in_play()?.position();
        let board = &position.board;
        let playable = board.playable(position.hand(board.turn));
        playable.iter().next().filter(|_| playable.len() == 1 && board.check_take(board.turn).is_err())
    }

    /// When a lobby or a paused match closes by itself.
    pub fn expires_at(&self) -> Option<Time> {
        let life = match self.setup().timer() {
            _ if self.lobby().is_some() => LOBBY_LIFE,
            _ if !self.is_paused() => return None,
            Some(timer) if timer > HOUR => HOUR * 48,
            _ => HOUR * 24,
        };
        Some(self.state.since + life)
    }

    pub(super) fn timer(&self, pace: Duration) -> Option<(Time, Timer)> {
        if self.ending().is_some() {
            return None;
        }
        if let Some(expiry) = self.expires_at() {
            return Some((expiry, Timer::Expire));
        }
        let since = self.state.since;
        let Some(board) = self.board() else { return Some((since + pace * beats::BETWEEN_ROUNDS, Timer::NextDeal)) };
        match (board.phase, self.presence(board.turn), self.setup().timer()) {
            (Phase::Draw(_), ..) => Some((self.computer_moves_at(pace), Timer::Draw)),
            (_, Some(Presence::Present), Some(timer)) => Some((since + timer + GRACE, Timer::TimeOut)),
            (_, Some(Presence::Present), None) => Some((since + IDLE_AFTER, Timer::GoIdle(board.turn))),
            (_, Some(Presence::Idle), _) => Some((since + IDLE_AFTER, Timer::AllGoIdle)),
            _ => None,
        }
    }

    pub(super) fn fire(&mut self, timer: Timer, now: Time, chance: &mut Chance) {
        match timer {
            Timer::Expire => self.close(Ending::Expired, now, chance),
            Timer::NextDeal => self.deal(now, chance),
            Timer::TimeOut => self.time_out(now),
            Timer::GoIdle(seat) => self.set_presence(seat, Presence::Idle, now),
            Timer::AllGoIdle => {
                for seat in self.present().map(|(seat, _)| seat).collect::<Vec<_>>() {
                    self.set_presence(seat, Presence::Idle, now);
                }
            }
            Timer::Draw => {
                if let Some(Phase::Draw(pool)) = self.board().map(|board| board.phase) {
                    self.make_move(game::draw(pool, chance.rng()), Mover::Chance, now);
                }
            }
        }
    }

    /// The earliest moment for a computer's move: people need time to see what has just happened.
    pub(super) fn computer_moves_at(&self, pace: Duration) -> Time {
        let Some(round) = self.round_in_play() else { return self.state.since };
        let board = &round.position().board;
        let beats = match round.events().last() {
            _ if !board.trick.plays().is_empty() => 1,
            _ if self.state.take_pending => beats::FOR_A_CONFIRMATION,
            _ if board.takers().any(|seat| self.presence(seat) == Some(Presence::Present)) => beats::FOR_A_TAKE,
            Some(Event::Trick(last)) if !last.picked_up => beats::AFTER_CLEAN_TRICK,
            _ => beats::AFTER_DEAL_OR_PICK_UP,
        };
        self.state.since + pace * beats
    }

    /// What the computer players have to decide now, if anything.
    pub(super) fn question(&self) -> Option<Question> {
        let round = self.round_in_play().filter(|_| self.ending().is_none() && !self.is_paused())?;
        let board = Some(&round.position().board).filter(|board| board.phase == Phase::Play)?;
        let others = board.still_to_play().skip(1);
        let takers = others.filter(|&seat| board.check_take(seat).is_ok() && self.computer_plays(seat));
        let takers: Vec<_> = takers.map(|seat| round.seat_view(seat)).collect();
        let mover = self.computer_plays(board.turn).then(|| round.seat_view(board.turn));
        (mover.is_some() || !takers.is_empty()).then_some(Question { level: self.setup().level, takers, mover })
    }

    /// When a table that is not in memory must be loaded. A move that nobody presses for is always due.
    pub(super) fn due_at(&self, pace: Duration, preferences: &PreferenceBook) -> Option<Time> {
        self.timer(pace).filter(|_| self.forced_card(preferences).is_none()).map(|(time, _)| time)
    }
}

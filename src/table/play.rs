//! The steps of a match: moves, coming and going, and its end.

use super::{Action, Ending, Lobby, Refusal, Table, chance::Chance};
use crate::{
    ai::{self, Effort, Level},
    game::{self, Entry, EntryError, Mover, Presence},
    rules::{Board, IllegalMove, Move, Phase, Round, Seat},
    store::{PersonId, Time},
};

const TIMEOUTS_UNTIL_AWAY: u8 = 2;

impl Table {
    pub(super) fn round_in_play(&self) -> Option<&Round> {
        self.game.as_ref()?.round_in_play()
    }

    /// 0 in a lobby.
    pub(super) fn turn(&self) -> u32 {
        self.story().map_or(0, |story| story.turn)
    }

    pub(super) fn board(&self) -> Option<&Board> {
        Some(&self.round_in_play()?.position().board)
    }

    /// The seats of the people who have not left.
    fn staying(&self) -> impl Iterator<Item = Seat> {
        self.people().filter(|&(.., presence)| presence != Presence::Left).map(|(seat, ..)| seat)
    }

    /// `None` for a computer player's own seat.
    pub(super) fn presence(&self, seat: Seat) -> Option<Presence> {
        self.people().find(|&(at, ..)| at == seat).map(|(.., presence)| presence)
    }

    pub(super) fn computer_plays(&self, seat: Seat) -> bool {
        !matches!(self.presence(seat), Some(Presence::Present | Presence::Idle))
    }

    fn try_append(&mut self, entry: Entry) -> Result<(), EntryError> {
        let game = self.game.as_mut().ok_or(EntryError::NoDealDue)?;
        let number = game.entries();
        game.apply(&entry)?;
        self.unsaved.push((number, entry));
        Ok(())
    }

    /// For the table's own entries. If one is refused that is a bug, and the panic reloads the table.
    pub(super) fn append(&mut self, entry: Entry) {
        if let Err(error) = self.try_append(entry) {
            panic!("table {} made a bad entry: {error}", self.id());
        }
    }

    fn start_waiting(&mut self, now: Time) {
        self.state.since = now;
        self.state.take_pending = false;
    }

    pub(super) fn deal(&mut self, now: Time, chance: &mut Chance) {
        self.seat_latecomers();
        let Some(story) = self.story() else { return };
        let deal = chance.deal(&story.rules, story.seats(), story.scores.handicap());
        self.append(Entry::Deal(deal));
        self.state.stop_votes.clear();
        self.start_waiting(now);
    }

    pub(super) fn make_move(&mut self, step: Move, mover: Mover, now: Time) {
        self.append(Entry::Move(step, mover));
        self.start_waiting(now);
    }

    /// Starts the wait again only if that changes what the table is waiting for.
    pub(super) fn set_presence(&mut self, seat: Seat, presence: Presence, now: Time) {
        let was_paused = self.is_paused();
        self.append(Entry::Presence(seat, presence));
        let waits_for = self.board().map(|board| board.turn);
        let stalled = waits_for.is_some_and(|turn| self.presence(turn) == Some(Presence::Idle));
        if waits_for == Some(seat) || stalled || was_paused != self.is_paused() {
            self.start_waiting(now);
        }
    }

    /// Any press but leaving or replacing brings an absent person back, even one that is refused.
    pub(super) fn welcome_back(&mut self, person: PersonId, action: &Action, now: Time) {
        if let Ok(seat) = self.seat_of(person)
            && self.ending().is_none()
            && self.presence(seat) != Some(Presence::Present)
            && !matches!(action, Action::Leave { .. } | Action::Replace | Action::Forget)
        {
            self.set_presence(seat, Presence::Present, now);
        }
    }

    pub(super) fn act_in_match(&mut self, person: PersonId, action: &Action, now: Time) -> Result<(), Refusal> {
        let seat = self.seat_of(person);
        match *action {
            Action::Look => _ = seat?,
            Action::Leave { confirmed: false } => return seat.and(Err(Refusal::Unconfirmed)),
            Action::Leave { confirmed: true } => self.set_presence(seat?, Presence::Left, now),
            Action::ConsiderCard { turn, card } | Action::Play { turn, card } => {
                self.check_turn(seat?, turn, true)?;
                self.check(Move::Play(card))?;
                if matches!(action, Action::Play { .. }) {
                    self.make_move(Move::Play(card), Mover::Person, now);
                }
            }
            Action::ConsiderTake { turn } | Action::Take { turn } => {
                let seat = seat?;
                self.check_turn(seat, turn, false)?;
                self.check(Move::Take(seat))?;
                match action {
                    Action::Take { .. } => self.make_move(Move::Take(seat), Mover::Person, now),
                    _ => self.state.take_pending = true,
                }
            }
            Action::Hint { turn } => self.note_hint(seat?, turn)?,
            Action::HandOver(idle) => {
                seat?;
                if self.presence(idle) != Some(Presence::Idle) {
                    return Err(Refusal::NotIdle);
                }
                self.set_presence(idle, Presence::Covered, now);
            }
            _ => return Err(Refusal::AlreadyDealt),
        }
        Ok(())
    }

    fn check(&self, step: Move) -> Result<(), Refusal> {
        let round = self.round_in_play().ok_or(Refusal::Illegal(IllegalMove::RoundOver))?;
        round.position().check(step).map_err(Refusal::Illegal)
    }

    /// Refuses a button made for another moment, with the most helpful reason.
    fn check_turn(&self, seat: Seat, turn: u32, needs_the_turn: bool) -> Result<(), Refusal> {
        let (Some(story), Some(board)) = (self.story(), self.board()) else {
            return Err(Refusal::Illegal(IllegalMove::RoundOver));
        };
        let outdated = turn != story.turn;
        match story.late_cards[seat.index()].filter(|_| outdated && story.timeouts_in_a_row[seat.index()] > 0) {
            Some(card) => Err(Refusal::TooLate(card)),
            None if needs_the_turn && board.turn != seat => Err(Refusal::NotYourTurn(board.turn)),
            None if outdated => Err(Refusal::Outdated),
            None => Ok(()),
        }
    }

    fn note_hint(&mut self, seat: Seat, turn: u32) -> Result<(), Refusal> {
        if !self.gives_hints() {
            return Err(Refusal::HintsOff);
        }
        self.check_turn(seat, turn, true)?;
        if self.board().is_some_and(|board| board.phase != Phase::Play) {
            return Err(Refusal::Illegal(IllegalMove::MustDraw(seat)));
        }
        if self.story().is_some_and(|story| !story.round.hinted.contains(seat)) {
            self.append(Entry::Hint(seat));
        }
        Ok(())
    }

    pub(super) fn time_out(&mut self, now: Time) {
        let Some(round) = self.round_in_play() else { return };
        let seat = round.position().board.turn;
        self.make_move(Move::Play(ai::sensible_card(&round.seat_view(seat))), Mover::Timeout, now);
        if self.story().is_some_and(|story| story.timeouts_in_a_row[seat.index()] >= TIMEOUTS_UNTIL_AWAY) {
            self.set_presence(seat, Presence::Covered, now);
        }
    }

    /// Takes the steps that follow from the last one without any wait.
    pub(super) fn settle(&mut self, now: Time, chance: &mut Chance) {
        if self.ending().is_some() {
            return;
        }
        if let Some(seats) = self.lobby().map(Lobby::seats) {
            self.state.setup.seats = seats;
        }
        if self.board().is_some_and(|board| !self.staying().any(|seat| board.still_in.contains(seat))) {
            self.play_out(now, chance);
        }
        let (votes, needed) = self.stop_votes();
        if self.story().is_some_and(|story| story.scores.is_over()) {
            self.close(Ending::Finished, now, chance);
        } else if self.lobby().map_or(self.staying().count(), |lobby| lobby.people().len()) == 0 {
            self.close(Ending::Deserted, now, chance);
        } else if votes >= needed {
            self.close(Ending::Stopped, now, chance);
        }
    }

    fn play_out(&mut self, now: Time, chance: &mut Chance) {
        // A search would make "at once" take seconds.
        let level = self.setup().level.min(Level::Hard);
        let rng = chance.rng();
        while let Some(round) = self.round_in_play() {
            let board = &round.position().board;
            let step = match board.phase {
                Phase::Draw(pool) => game::draw(pool, rng),
                _ => ai::choose(level, &round.seat_view(board.turn), Effort::default(), rng),
            };
            self.make_move(step, Mover::Playout, now);
        }
    }

    /// A round is finished and counted once it has begun if one person alone could end it, so that never dodges a loss.
    pub(super) fn close(&mut self, ending: Ending, now: Time, chance: &mut Chance) {
        if let Some(notes) = self.story().map(|story| story.round) {
            let mut left = self.people().filter(|&(.., presence)| presence == Presence::Left);
            let someone_left_it = left.any(|(seat, ..)| !notes.vacated.contains(seat));
            drop(left);
            if (self.staying().count() <= 1 || self.present().count() == 1)
                && (notes.a_person_played || someone_left_it)
            {
                self.play_out(now, chance);
            }
        }
        let complete = self.story().is_some_and(|story| story.scores.is_over());
        self.state.ending = Some(if complete { Ending::Finished } else { ending });
    }
}

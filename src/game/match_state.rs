//! A match's state, and how each entry of its log changes it.

use std::sync::Arc;

use super::{
    Cut, Entry, Finish, MatchEvent, Mover, Presence, PublicState, RoundResult, public_state::RoundNotes,
    undo::UndoStack,
};
use crate::{
    cards::Card,
    rules::{Deal, DealError, Event, IllegalMove, Move, Round, Ruleset, Scoreboard, Seat, SeatSet, TrickResult},
};

/// A match: its rules and the entries applied so far. It holds every hand.
#[derive(Clone, PartialEq, Eq)]
pub struct Match {
    public: PublicState,
    round: Option<Round>,
    undo_stack: UndoStack,
    /// The turn that followed the latest deal, undo or move that a person chose.
    turn_of_last_choice: u32,
    /// How many entries have been applied.
    entries: u32,
}

/// The causes are left out of the messages, which reach the logs, because they can name hidden cards.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    #[error("no deal is due")]
    NoDealDue,
    #[error("the deal does not fit the table")]
    WrongDeal(Option<DealError>),
    #[error("the move is not legal")]
    Illegal(IllegalMove),
    #[error("there is no such seat")]
    NoSuchSeat,
    #[error("there is no move to take back")]
    NothingToUndo,
}

impl Match {
    pub fn new(rules: Ruleset, seats: usize) -> Match {
        let public = PublicState {
            rules,
            scores: Scoreboard::new(&rules, seats),
            presence: vec![Presence::Present; seats],
            changed_hands: SeatSet::default(),
            leaving: SeatSet::default(),
            removed: SeatSet::default(),
            helped: None,
            timeouts_in_a_row: vec![0; seats],
            attended: SeatSet::default(),
            timed_out_cards: vec![None; seats],
            events: Vec::new(),
            turn: 0,
            last_play: None,
            round: RoundNotes::default(),
        };
        Match { public, round: None, undo_stack: UndoStack::default(), turn_of_last_choice: 0, entries: 0 }
    }

    pub fn replay<'a>(
        rules: Ruleset,
        seats: usize,
        entries: impl IntoIterator<Item = &'a Entry>,
    ) -> Result<Match, EntryError> {
        let mut game = Match::new(rules, seats);
        for entry in entries {
            game.apply(entry)?;
        }
        Ok(game)
    }

    pub const fn public_state(&self) -> &PublicState {
        &self.public
    }

    /// The latest round, finished or not.
    pub const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub fn round_in_play(&self) -> Option<&Round> {
        self.round().filter(|round| round.position().board.seat_to_move().is_some())
    }

    pub const fn entry_count(&self) -> u32 {
        self.entries
    }

    /// A request that names an earlier turn than this was made before the latest deal, undo or chosen move.
    pub const fn turn_of_last_choice(&self) -> u32 {
        self.turn_of_last_choice
    }

    pub fn can_undo(&self) -> bool {
        self.round_in_play().is_some() && self.undo_stack.can_undo()
    }

    /// Applies the entry, or changes nothing.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), EntryError> {
        match *entry {
            Entry::Deal(ref deal) => self.start_round(deal)?,
            Entry::Move(step, mover) => self.make_move(step, mover)?,
            Entry::Presence(seat, _)
            | Entry::Hint(seat)
            | Entry::Help(seat)
            | Entry::Undo(seat)
            | Entry::Join(seat)
            | Entry::Remove(seat)
            | Entry::Kick(seat)
                if seat.index() >= self.public.seats() =>
            {
                return Err(EntryError::NoSuchSeat);
            }
            Entry::Presence(seat, presence) => {
                self.set_presence(seat, presence, MatchEvent::Presence(seat, presence));
            }
            Entry::Remove(seat) if self.round_in_play().is_some() => {
                self.public.leaving.insert(seat);
                self.public.events.push(MatchEvent::RemovalDecided(seat));
            }
            Entry::Remove(seat) => self.remove(seat),
            Entry::Kick(seat) => {
                if self.holds_cards(seat) {
                    self.public.round.vacated.insert(seat);
                }
                self.set_presence(seat, Presence::Left, MatchEvent::Kicked(seat));
            }
            Entry::Hint(seat) => self.public.round.hinted.insert(seat),
            Entry::Help(seat) => {
                self.public.helped = Some(seat);
                self.public.round.hinted.insert(seat);
                self.public.events.push(MatchEvent::Helped(seat));
            }
            Entry::Undo(seat) => self.undo(seat)?,
            Entry::Join(_) if self.round_in_play().is_some() => return Err(EntryError::NoDealDue),
            Entry::Join(seat) => {
                self.public.changed_hands.insert(seat);
                self.set_presence(seat, Presence::Present, MatchEvent::Joined(seat));
            }
        }
        self.entries += 1;
        Ok(())
    }

    /// Whether the seat is still in a round that is in play.
    pub fn holds_cards(&self, seat: Seat) -> bool {
        self.round_in_play().is_some_and(|round| round.position().board.still_in.contains(seat))
    }

    fn undo(&mut self, seat: Seat) -> Result<(), EntryError> {
        let public = &mut self.public;
        let in_play = self.round.as_ref().filter(|round| round.position().board.seat_to_move().is_some());
        let earlier = in_play.and_then(|round| self.undo_stack.pop(round, public.rules, &public.scores));
        self.round = Some(earlier.ok_or(EntryError::NothingToUndo)?);

        public.turn += 1;
        public.last_play = None;
        public.round.hinted.insert(seat);
        public.events.push(MatchEvent::Undone(seat));
        self.turn_of_last_choice = public.turn;
        Ok(())
    }

    fn remove(&mut self, seat: Seat) {
        self.public.removed.insert(seat);
        self.set_presence(seat, Presence::Left, MatchEvent::Kicked(seat));
    }

    fn set_presence(&mut self, seat: Seat, presence: Presence, event: MatchEvent) {
        if presence == Presence::Left {
            self.public.leaving.remove(seat);
            self.public.helped.take_if(|helped| *helped == seat);
            if self.holds_cards(seat) {
                self.public.changed_hands.insert(seat);
            }
        }

        self.public.presence[seat.index()] = presence;
        self.public.timeouts_in_a_row[seat.index()] = 0;
        self.public.events.push(event);
    }

    fn start_round(&mut self, deal: &Deal) -> Result<(), EntryError> {
        if self.round_in_play().is_some() || self.public.scores.is_over() {
            return Err(EntryError::NoDealDue);
        }

        let public = &mut self.public;
        if deal.hands.len() != public.seats() || deal.handicap != public.scores.handicap() {
            return Err(EntryError::WrongDeal(None));
        }
        let round = Round::new(public.rules, deal.clone()).map_err(|cause| EntryError::WrongDeal(Some(cause)))?;
        self.round = Some(round.with_scores(public.scores.clone()));

        let mut vacated = SeatSet::default();
        for seat in Seat::all(public.seats()).filter(|&seat| public.presence(seat) == Presence::Left) {
            vacated.insert(seat);
        }
        for seat in vacated.iter().filter(|&seat| !public.removed.contains(seat)) {
            public.changed_hands.insert(seat);
        }

        public.round = RoundNotes { number: public.round.number + 1, vacated, ..RoundNotes::default() };
        if let Some(seat) = public.helped {
            public.round.hinted.insert(seat);
        }

        public.turn += 1;
        public.last_play = None;
        self.undo_stack = UndoStack::default();
        self.turn_of_last_choice = public.turn;
        public.events.push(MatchEvent::Dealt {
            round: public.round.number,
            leader: deal.leader,
            handicap: deal.handicap,
        });
        Ok(())
    }

    fn make_move(&mut self, step: Move, mover: Mover) -> Result<(), EntryError> {
        let round = self.round.as_mut().ok_or(EntryError::Illegal(IllegalMove::RoundOver))?;
        let seat = round.position().board.turn;
        let event = round.play(step).map_err(EntryError::Illegal)?;

        let public = &mut self.public;
        public.turn += 1;
        public.last_play = None;
        if mover == Mover::Person {
            self.undo_stack.push(round);
            self.turn_of_last_choice = public.turn;
        }
        if let Move::Play(card) = step {
            record_play(public, seat, card, mover);
        }
        match event {
            Some(Event::Trick(trick)) if mover == Mover::Playout => count_played_out(&mut public.events, &trick),
            Some(event) if mover != Mover::Playout => public.events.push(MatchEvent::Event(event)),
            _ => {}
        }

        if round.position().board.loser().is_some()
            && let Some(finish) = Finish::of(&round.public_view())
        {
            record_result(public, round, finish);
            for seat in self.public.leaving.iter() {
                self.remove(seat);
            }
        }
        Ok(())
    }
}

/// Notes who chose a card, for the rules about time-outs, absence and ratings.
fn record_play(public: &mut PublicState, seat: Seat, card: Card, mover: Mover) {
    public.last_play = Some((seat, card));
    if mover == Mover::Person {
        public.attended.insert(seat);
    }

    let timeouts = &mut public.timeouts_in_a_row[seat.index()];
    if mover == Mover::Timeout {
        *timeouts = timeouts.saturating_add(1);
        public.events.push(MatchEvent::TimedOut(seat, card));
    } else if mover != Mover::Forced {
        *timeouts = 0;
    }
    public.timed_out_cards[seat.index()] = (mover == Mover::Timeout).then_some(card);

    // Someone who is at the table when others end the round loses no rating gain by it.
    let has_gone = public.presence[seat.index()] != Presence::Present;
    if mover == Mover::Computer || (mover == Mover::Playout && has_gone) {
        public.round.unattended.insert(seat);
    }
    public.round.a_person_played |= matches!(mover, Mover::Person | Mover::Forced);
}

fn record_result(public: &mut PublicState, round: &Round, finish: Finish) {
    public.scores.add_round(&finish.order);

    let cuts = round.events().iter().filter_map(Cut::of).collect();
    let left_holding = round.position().hand(finish.loser);
    let result = RoundResult { notes: public.round, finish, left_holding, cuts, scores: public.scores.clone() };
    public.events.push(MatchEvent::RoundOver(Arc::new(result)));
}

/// Adds a trick to the `PlayedOut` event. A play-out is committed whole, so nobody ever sees that event change.
fn count_played_out(events: &mut Vec<MatchEvent>, trick: &TrickResult) {
    match events.last_mut() {
        Some(MatchEvent::PlayedOut { tricks, pick_ups }) => {
            *tricks += 1;
            *pick_ups += u32::from(trick.picked_up);
        }
        _ => events.push(MatchEvent::PlayedOut { tricks: 1, pick_ups: trick.picked_up.into() }),
    }
}

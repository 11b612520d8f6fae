use std::sync::Arc;

use super::{Cut, Entry, Finish, MatchEvent, Mover, Presence, RoundResult, Story, story::RoundNotes};
use crate::rules::{Deal, DealError, Event, IllegalMove, Move, Round, Ruleset, Scoreboard, Seat, SeatSet};

/// A match: its rules and the entries applied so far. It holds every hand.
#[derive(Clone, PartialEq, Eq)]
pub struct Match {
    story: Story,
    round: Option<Round>,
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
}

impl Match {
    pub fn new(rules: Ruleset, seats: usize) -> Match {
        let story = Story {
            rules,
            scores: Scoreboard::new(&rules, seats),
            presence: vec![Presence::Present; seats],
            changed_hands: SeatSet::default(),
            leaving: SeatSet::default(),
            removed: SeatSet::default(),
            timeouts_in_a_row: vec![0; seats],
            attended: SeatSet::default(),
            late_cards: vec![None; seats],
            events: Vec::new(),
            turn: 0,
            last_play: None,
            round: RoundNotes::default(),
        };
        Match { story, round: None, entries: 0 }
    }

    pub fn replay<'a>(
        rules: Ruleset,
        seats: usize,
        entries: impl IntoIterator<Item = &'a Entry>,
    ) -> Result<Match, EntryError> {
        let mut game = Match::new(rules, seats);
        entries.into_iter().try_for_each(|entry| game.apply(entry))?;
        Ok(game)
    }

    pub const fn story(&self) -> &Story {
        &self.story
    }

    /// The latest round, finished or not.
    pub const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub fn round_in_play(&self) -> Option<&Round> {
        self.round().filter(|round| round.position().board.to_move().is_some())
    }

    pub const fn entries(&self) -> u32 {
        self.entries
    }

    /// Applies the entry, or changes nothing.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), EntryError> {
        match *entry {
            Entry::Deal(ref deal) => self.start_round(deal)?,
            Entry::Move(step, mover) => self.make_move(step, mover)?,
            Entry::Presence(seat, _)
            | Entry::Hint(seat)
            | Entry::Join(seat)
            | Entry::Remove(seat)
            | Entry::Kick(seat)
                if seat.index() >= self.story.seats() =>
            {
                return Err(EntryError::NoSuchSeat);
            }
            Entry::Presence(seat, presence) => {
                self.set_presence(seat, presence, MatchEvent::Presence(seat, presence));
            }
            Entry::Remove(seat) if self.round_in_play().is_some() => {
                self.story.leaving.insert(seat);
                self.story.events.push(MatchEvent::RemovalDecided(seat));
            }
            Entry::Remove(seat) => self.remove(seat),
            Entry::Kick(seat) => {
                if self.holds_cards(seat) {
                    self.story.round.vacated.insert(seat);
                }
                self.set_presence(seat, Presence::Left, MatchEvent::Kicked(seat));
            }
            Entry::Hint(seat) => self.story.round.hinted.insert(seat),
            Entry::Join(_) if self.round_in_play().is_some() => return Err(EntryError::NoDealDue),
            Entry::Join(seat) => {
                self.story.changed_hands.insert(seat);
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

    fn remove(&mut self, seat: Seat) {
        self.story.removed.insert(seat);
        self.set_presence(seat, Presence::Left, MatchEvent::Kicked(seat));
    }

    fn set_presence(&mut self, seat: Seat, presence: Presence, event: MatchEvent) {
        if presence == Presence::Left {
            self.story.leaving.remove(seat);
        }
        if presence == Presence::Left && self.holds_cards(seat) {
            self.story.changed_hands.insert(seat);
        }
        self.story.presence[seat.index()] = presence;
        self.story.timeouts_in_a_row[seat.index()] = 0;
        self.story.events.push(event);
    }

    fn start_round(&mut self, deal: &Deal) -> Result<(), EntryError> {
        if self.round_in_play().is_some() || self.story.scores.is_over() {
            return Err(EntryError::NoDealDue);
        }
        let story = &mut self.story;
        if deal.hands.len() != story.seats() || deal.handicap != story.scores.handicap() {
            return Err(EntryError::WrongDeal(None));
        }
        let round = Round::new(story.rules, deal.clone()).map_err(|cause| EntryError::WrongDeal(Some(cause)))?;
        self.round = Some(round.at_score(story.scores.clone()));
        let mut vacated = SeatSet::default();
        Seat::all(story.seats()).filter(|&seat| story.presence(seat) == Presence::Left).for_each(|s| vacated.insert(s));
        for seat in vacated.iter().filter(|&seat| !story.removed.contains(seat)) {
            story.changed_hands.insert(seat);
        }
        story.round = RoundNotes { number: story.round.number + 1, vacated, ..RoundNotes::default() };
        story.turn += 1;
        story.last_play = None;
        story.events.push(MatchEvent::Dealt {
            round: story.round.number,
            leader: deal.leader,
            handicap: deal.handicap,
        });
        Ok(())
    }

    fn make_move(&mut self, step: Move, mover: Mover) -> Result<(), EntryError> {
        let round = self.round.as_mut().ok_or(EntryError::Illegal(IllegalMove::RoundOver))?;
        let seat = round.position().board.turn;
        let event = round.play(step).map_err(EntryError::Illegal)?;
        let story = &mut self.story;
        story.turn += 1;
        story.last_play = None;
        if let Move::Play(card) = step {
            story.last_play = Some((seat, card));
            if mover == Mover::Person {
                story.attended.insert(seat);
            }
            let timeouts = &mut story.timeouts_in_a_row[seat.index()];
            if mover == Mover::Timeout {
                *timeouts = timeouts.saturating_add(1);
                story.events.push(MatchEvent::TimedOut(seat, card));
            } else if mover != Mover::Forced {
                *timeouts = 0;
            }
            story.late_cards[seat.index()] = (mover == Mover::Timeout).then_some(card);
            // Someone who is at the table when others end the round loses no rating gain by it.
            let has_gone = story.presence[seat.index()] != Presence::Present;
            if mover == Mover::Computer || (mover == Mover::Playout && has_gone) {
                story.round.unattended.insert(seat);
            }
            story.round.a_person_played |= matches!(mover, Mover::Person | Mover::Forced);
        }
        match event {
            Some(Event::Trick(trick)) if mover == Mover::Playout => sum_up(&mut story.events, trick.picked_up),
            Some(event) if mover != Mover::Playout => story.events.push(MatchEvent::Event(event)),
            _ => {}
        }
        if round.position().board.loser().is_some()
            && let Some(finish) = Finish::of(&round.public_view())
        {
            story.scores.add_round(&finish.order);
            let cuts = round.events().iter().filter_map(Cut::of).collect();
            let left_holding = round.position().hand(finish.loser);
            let result = RoundResult { notes: story.round, finish, left_holding, cuts, scores: story.scores.clone() };
            story.events.push(MatchEvent::RoundOver(Arc::new(result)));

            for seat in self.story.leaving.iter() {
                self.remove(seat);
            }
        }
        Ok(())
    }
}

/// A play-out is committed whole, so nobody ever sees its line grow.
fn sum_up(events: &mut Vec<MatchEvent>, picked_up: bool) {
    match events.last_mut() {
        Some(MatchEvent::PlayedOut { tricks, pick_ups }) => {
            *tricks += 1;
            *pick_ups += u32::from(picked_up);
        }
        _ => events.push(MatchEvent::PlayedOut { tricks: 1, pick_ups: picked_up.into() }),
    }
}

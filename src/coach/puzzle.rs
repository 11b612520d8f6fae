//! Puzzles: positions with one right card. `examples/puzzles.rs` makes the set ones, and a review's mistakes give more.

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::{
    ai::{self, Effort, Memory, Reason},
    cards::{Card, Hand, Suit},
    game::Record,
    rules::{Move, Position, Round, Seat, SeatView},
};

/// A `StoredPuzzle` on each line.
const SET_PUZZLES: &str = include_str!("../../assets/puzzles.jsonl");
/// In a puzzle from a mistake, a card is right if its chance of losing is within this of the best card's.
const TOLERANCE: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Two players are left. The right card gets the seat out whatever the other does, and every other card loses.
    GetOut,
    /// The right card can't pick this trick up, however the unseen cards lie, and every other card can.
    StaySafe,
    /// The seat once played worse here, by Ultra's estimate.
    DoBetter,
}

#[derive(Serialize, Deserialize)]
pub struct StoredPuzzle {
    pub grade: Grade,
    pub goal: Goal,
    pub answer: Card,
    /// The round up to the position.
    pub record: Record,
}

/// The seat to move in `round` has to find `answer`.
pub struct Puzzle {
    pub goal: Goal,
    pub answer: Card,
    pub round: Round,
}

/// What a puzzle tells of the other hands, besides their sizes. The seat could have worked all of it out.
pub struct Knowledge {
    /// Each other seat that is still in, with the cards that it is known to hold and the suits that it lacks.
    pub seats: Vec<(Seat, Hand, Vec<Suit>)>,
    /// The rest of their cards.
    pub unseen: Hand,
}

/// What came of a card.
pub struct Attempt {
    pub is_right: bool,
    /// Why the answer is better than that card or, if that is right, than another.
    pub reason: Option<Reason>,
    /// What the seat sees after the trick.
    pub view: SeatView,
}

impl Puzzle {
    pub fn of_grade(grade: Grade) -> Vec<Puzzle> {
        let stored = SET_PUZZLES.lines().map(|line| serde_json::from_str(line).expect("a test reads every puzzle"));
        let puzzle = |StoredPuzzle { goal, answer, record, .. }| Puzzle {
            goal,
            answer,
            round: record.replay().expect("a test replays every puzzle"),
        };
        stored.filter(|stored: &StoredPuzzle| stored.grade == grade).map(puzzle).collect()
    }

    /// The mistake that followed `moves_made` moves. `None` if there is none, or its better move is not a card.
    pub fn of_mistake(replay: &Replay, moves_made: usize) -> Option<Puzzle> {
        let (round, mistake) = replay.mistake_after(moves_made)?;
        let Move::Play(answer) = mistake.better else { return None };
        Some(Puzzle { goal: Goal::DoBetter, answer, round })
    }

    pub fn view(&self) -> SeatView {
        self.round.seat_view(self.round.position().board.turn)
    }

    pub fn knowledge(&self) -> Knowledge {
        let view = self.view();
        let board = &view.public.board;
        let memory = Memory::of(&view.public);
        let outstanding = board.held().minus(view.hand);

        let facts = |seat| {
            let known = if board.still_in.len() == 2 { outstanding } else { memory.shown(seat) };
            (seat, known, Suit::ALL.into_iter().filter(|&suit| memory.is_void(seat, suit)).collect())
        };
        let seats = Vec::from_iter(board.still_in.iter().filter(|&seat| seat != view.seat).map(facts));
        let unseen = seats.iter().fold(outstanding, |unseen, &(_, known, _)| unseen.minus(known));
        Knowledge { seats, unseen }
    }

    /// `None` if the card may not be played.
    pub fn attempt(&self, card: Card) -> Option<Attempt> {
        let view = self.view();
        let round = self.trick_after(card)?;

        let loss = |card| ai::chance_of_losing(&view, Move::Play(card), Effort::STEADY);
        let is_as_good = || self.goal == Goal::DoBetter && loss(card) <= loss(self.answer) + TOLERANCE;
        let is_right = card == self.answer || is_as_good();

        // A right card is set against the lowest other one, which is what a beginner would play.
        let lowest_other = view.playable().iter().filter(|&other| other != card).min_by_key(|other| other.rank());
        let (worse, better) = if is_right { (lowest_other, card) } else { (Some(card), self.answer) };
        let reason = worse.and_then(|worse| ai::explain(&view, Move::Play(worse), Move::Play(better), Effort::STEADY));
        Some(Attempt { is_right, reason, view: round.seat_view(view.seat) })
    }

    /// The round once `card` is played and its trick has ended. The others do their best against the goal.
    fn trick_after(&self, card: Card) -> Option<Round> {
        self.round.position().check(Move::Play(card)).ok()?;
        let line = match self.goal {
            Goal::StaySafe => vec![Move::Play(card)],
            Goal::GetOut | Goal::DoBetter => ai::typical_line(&self.round, Move::Play(card)),
        };

        let mut round = self.round.clone();
        let mut line = line.into_iter();
        while round.events().len() == self.round.events().len() {
            let step = line.next().or_else(|| lowest_card(round.position()).map(Move::Play))?;
            round.play(step).ok()?;
        }
        Some(round)
    }
}

fn lowest_card(position: &Position) -> Option<Card> {
    position.board.playable(position.hand(position.board.turn)).iter().min_by_key(|card| card.rank())
}

//! One table in one stage, and the points that it gives.

use serde::{Deserialize, Serialize};

use crate::{
    game::{MatchEvent, Presence, Story, Time},
    rules::{Scoring, Seat, SeatSet},
    table::{CloseReason, TableId},
};

/// Last place gets none, and the others are evenly between. So the average is half of it at a table of any size.
pub const POINTS_FOR_A_WIN: u8 = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StageTable {
    /// By seat.
    pub entrants: Vec<usize>,
    pub progress: TableProgress,
    /// The finishing order of each round that it has finished.
    pub rounds: Vec<Vec<Seat>>,
    /// How often it has lost its place.
    pub moves: u8,
    /// By seat, once it is done. Empty if the tournament ended first.
    pub placings: Vec<Placing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableProgress {
    /// Since then.
    Waiting(Time),
    Opening(TableId),
    Playing(TableId),
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Placing {
    /// How many finished ahead.
    pub behind: usize,
    pub points: u8,
    /// They never came, had left, or were away at the end.
    #[serde(default)]
    pub was_gone: bool,
}

/// What came of a table's match.
#[derive(Clone, Debug, Default)]
pub struct TableReport {
    /// Those that a person played in. A round that only computers played decides nothing.
    pub rounds: Vec<Vec<Seat>>,
    /// Those who never came, had left it, or were away from it at its end.
    pub gone: SeatSet,
    /// It was broken off, because its place was lost.
    pub needs_a_new_place: bool,
}

impl TableReport {
    /// `ending` is `None` for a table that could not be opened or read.
    pub fn of(story: Option<&Story>, ending: Option<CloseReason>) -> TableReport {
        let needs_a_new_place = matches!(ending, None | Some(CloseReason::Unreachable));
        let mut report = TableReport { needs_a_new_place, ..TableReport::default() };
        let Some(story) = story else { return report };
        for event in &story.events {
            if let MatchEvent::RoundOver(result) = event
                && result.notes.a_person_played
            {
                report.rounds.push(result.finish.order.to_vec());
            }
        }
        let timed_out =
            |seat| story.events.iter().any(|it| matches!(*it, MatchEvent::TimedOut(late, _) if late == seat));
        let is_gone = |&seat: &Seat| match story.presence(seat) {
            // With a long timer, the table's time can be up before one who never came counts as away.
            Presence::Present => !story.attended.contains(seat) && timed_out(seat),
            Presence::Left => story.changed_hands.contains(seat) || story.removed.contains(seat),
            Presence::Idle | Presence::Covered => true,
        };
        Seat::all(story.seats()).filter(is_gone).for_each(|seat| report.gone.insert(seat));
        report
    }
}

impl StageTable {
    pub fn new(entrants: Vec<usize>, now: Time) -> StageTable {
        StageTable {
            entrants,
            progress: TableProgress::Waiting(now),
            rounds: Vec::new(),
            moves: 0,
            placings: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.progress == TableProgress::Done
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, usize)> {
        Seat::all(self.entrants.len()).zip(self.entrants.iter().copied())
    }

    /// `None` unless the entrant sat here, and the table is done.
    pub fn placing_of(&self, entrant: usize) -> Option<Placing> {
        self.placings.get(self.entrants.iter().position(|&seated| seated == entrant)?).copied()
    }

    /// By the match's own score, then the sum of the finishing places, then the last round. Those who have gone come
    /// last, and get nothing. With no round played, the others get the average.
    pub fn finish(&mut self, scoring: Scoring, gone: SeatSet) {
        let record = |seat: Seat| {
            let places =
                self.rounds.iter().filter_map(|order| Some((order.iter().position(|&it| it == seat)?, order.len())));
            let score: u32 = places.clone().map(|(place, seats)| u32::from(scoring.points(place, seats))).sum();
            (
                gone.contains(seat),
                score,
                places.clone().map(|(place, _)| place).sum::<usize>(),
                places.clone().next_back(),
            )
        };
        let others = self.entrants.len() - 1;
        let placing = |(seat, _)| {
            let behind = self.seats().filter(|&(other, _)| record(other) < record(seat)).count();
            let points = match self.rounds.is_empty() {
                _ if gone.contains(seat) => 0,
                true => POINTS_FOR_A_WIN / 2,
                false => (usize::from(POINTS_FOR_A_WIN) * (others - behind) / others) as u8,
            };
            Placing { behind, points, was_gone: gone.contains(seat) }
        };
        self.placings = self.seats().map(placing).collect();
        self.progress = TableProgress::Done;
    }
}

//! One table in one stage, and the points that it gives.

use serde::{Deserialize, Serialize};

use crate::{
    game::{MatchEvent, Presence, PublicState, Time},
    rules::{Scoring, Seat, SeatSet},
    table::{CloseReason, TableId},
};

/// Last place gets no points, and the other places are evenly spaced. So the average is half of this at any table.
pub const POINTS_FOR_A_WIN: u8 = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StageTable {
    /// The entrants' numbers, indexed by seat.
    pub entrants: Vec<usize>,
    pub progress: TableProgress,
    /// The finishing order of each round that the table has finished.
    pub rounds: Vec<Vec<Seat>>,
    /// How often the table has lost its location.
    #[serde(rename = "moves")]
    pub relocations: u8,
    /// The results, indexed by seat, once the table is done. Empty if the tournament ended first.
    pub placings: Vec<Placing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableProgress {
    /// The table has been waiting for a location since this time.
    Waiting(Time),
    /// The table has an id, and may or may not have been opened yet.
    Opening(TableId),
    Playing(TableId),
    Done,
}

/// One entrant's result at one table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Placing {
    /// How many entrants finished ahead of this one.
    #[serde(rename = "behind")]
    pub entrants_ahead: usize,
    pub points: u8,
    /// The entrant never came, had left, or was away at the end.
    #[serde(default)]
    pub was_gone: bool,
}

/// What orders the seats of a table. Fields are compared from first to last, and lower is better.
#[derive(PartialEq, PartialOrd)]
struct RankingKey {
    is_gone: bool,
    /// The match's own score.
    score: u32,
    sum_of_places: usize,
    last_round: Option<RoundPlace>,
}

/// Where a seat finished in one round.
#[derive(PartialEq, PartialOrd)]
struct RoundPlace {
    /// Counted from 0.
    place: usize,
    /// How many seats played the round.
    seats: usize,
}

/// What came of a table's match.
#[derive(Clone, Debug, Default)]
pub struct TableReport {
    /// The finishing order of each round that a person played in. A round that only computers played decides nothing.
    pub rounds: Vec<Vec<Seat>>,
    /// The seats of people who never came, had left, or were away at the end.
    pub gone: SeatSet,
    /// The match was broken off, because the table lost its location.
    pub needs_new_location: bool,
}

impl TableReport {
    /// `ending` is `None` for a table that could not be opened or read.
    pub fn of(public_state: Option<&PublicState>, ending: Option<CloseReason>) -> TableReport {
        let needs_new_location = matches!(ending, None | Some(CloseReason::Unreachable));
        let mut report = TableReport { needs_new_location, ..TableReport::default() };
        let Some(public_state) = public_state else { return report };

        for event in &public_state.events {
            if let MatchEvent::RoundOver(result) = event
                && result.notes.a_person_played
            {
                report.rounds.push(result.finish.order.to_vec());
            }
        }

        let timed_out = |seat| {
            public_state.events.iter().any(|event| matches!(*event, MatchEvent::TimedOut(late, _) if late == seat))
        };
        let is_gone = |&seat: &Seat| match public_state.presence(seat) {
            // With a long timer, the table's time can be up before one who never came counts as away.
            Presence::Present => !public_state.attended.contains(seat) && timed_out(seat),
            Presence::Left => public_state.changed_hands.contains(seat) || public_state.removed.contains(seat),
            Presence::Idle | Presence::Covered => true,
        };
        for seat in Seat::all(public_state.seats()).filter(is_gone) {
            report.gone.insert(seat);
        }
        report
    }
}

impl StageTable {
    pub fn new(entrants: Vec<usize>, now: Time) -> StageTable {
        StageTable {
            entrants,
            progress: TableProgress::Waiting(now),
            rounds: Vec::new(),
            relocations: 0,
            placings: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.progress == TableProgress::Done
    }

    /// Each seat, with the number of its entrant.
    pub fn seats(&self) -> impl Iterator<Item = (Seat, usize)> {
        Seat::all(self.entrants.len()).zip(self.entrants.iter().copied())
    }

    /// `None` unless the entrant sat here, and the table is done.
    pub fn placing_of(&self, entrant: usize) -> Option<Placing> {
        self.placings.get(self.entrants.iter().position(|&seated| seated == entrant)?).copied()
    }

    /// Ranks the seats and awards their points. People who have gone come last, and get nothing. If no round was
    /// played, the others get the average.
    pub fn finish(&mut self, scoring: Scoring, gone: SeatSet) {
        let key = |seat| self.ranking_key(seat, scoring, gone);
        let opponents = self.entrants.len() - 1;

        let placing = |seat: Seat| {
            let entrants_ahead = self.seats().filter(|&(other, _)| key(other) < key(seat)).count();
            let was_gone = gone.contains(seat);
            let points = if was_gone {
                0
            } else if self.rounds.is_empty() {
                POINTS_FOR_A_WIN / 2
            } else {
                (usize::from(POINTS_FOR_A_WIN) * (opponents - entrants_ahead) / opponents) as u8
            };
            Placing { entrants_ahead, points, was_gone }
        };

        self.placings = Seat::all(self.entrants.len()).map(placing).collect();
        self.progress = TableProgress::Done;
    }

    fn ranking_key(&self, seat: Seat, scoring: Scoring, gone: SeatSet) -> RankingKey {
        let mut key = RankingKey { is_gone: gone.contains(seat), score: 0, sum_of_places: 0, last_round: None };
        for order in &self.rounds {
            if let Some(place) = order.iter().position(|&finisher| finisher == seat) {
                key.score += u32::from(scoring.points(place, order.len()));
                key.sum_of_places += place;
                key.last_round = Some(RoundPlace { place, seats: order.len() });
            }
        }
        key
    }
}

//! One person's record in a community.

use super::{Rating, Totals};
use crate::ai::Level;

#[derive(Clone, Debug)]
pub struct Stats {
    pub name: String,
    pub totals: Totals,
    pub first_outs: u32,
    /// Rounds in a row without a loss, up to now.
    pub streak: u32,
    pub best_streak: u32,
    pub cuts: CutCounts,
    /// Who made them pick up most often, and how often.
    pub catcher: Option<(Catcher, u32)>,
    pub rating: Rating,
    /// Their rating after each rated round.
    pub history: Vec<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct CutCounts {
    pub given: u32,
    pub taken: u32,
    /// The most cards picked up in one trick.
    pub biggest_pile: u32,
}

#[derive(Clone, Debug)]
pub enum Catcher {
    Person {
        name: String,
    },
    Hidden,
    /// All the computer players of one level, taken together.
    Computer(Level),
}

pub struct PlayedRound {
    pub seats: u8,
    /// 1 is first out.
    pub place: u8,
    pub lost: bool,
    pub won_match: bool,
    /// After the round, if it was rated.
    pub rating: Option<f64>,
}

impl Stats {
    /// `rounds` are oldest first.
    pub fn count(
        name: String,
        rounds: &[PlayedRound],
        rating: Rating,
        cuts: CutCounts,
        catcher: Option<(Catcher, u32)>,
    ) -> Stats {
        let mut totals = Totals::default();
        rounds.iter().for_each(|round| totals += Totals::of_round(round.seats.into(), round.lost, round.won_match));
        let mut streaks = rounds.split(|round| round.lost).map(|streak| streak.len() as u32);
        Stats {
            name,
            totals,
            first_outs: rounds.iter().filter(|round| round.place == 1).count() as u32,
            best_streak: streaks.clone().max().unwrap_or(0),
            streak: streaks.next_back().unwrap_or(0),
            cuts,
            catcher,
            rating,
            history: rounds.iter().filter_map(|round| round.rating).collect(),
        }
    }

    /// As many as a chart on a phone can show.
    pub fn recent_ratings(&self) -> &[f64] {
        &self.history[self.history.len().saturating_sub(100)..]
    }

    pub fn best_rating(&self) -> f64 {
        self.history.iter().copied().fold(self.rating.points, f64::max)
    }
}

/// The rounds that two people have played together. Each pair is mine, and then theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadToHead {
    pub finished_ahead: (u32, u32),
    pub losses: (u32, u32),
    /// That made the other pick up.
    pub cuts: (u32, u32),
}

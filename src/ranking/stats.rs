//! One person's statistics. The database and a device's offline ledger both supply rows, and this counts them.

use serde::{Deserialize, Serialize};

use super::{COMPUTER_RATINGS, Rating, Totals};
use crate::ai::Level;

#[derive(Clone, Debug)]
pub struct Stats {
    pub name: String,
    pub totals: Totals,
    /// How many rounds they finished in first place.
    pub first_outs: u32,
    /// Rounds in a row without a loss, up to now.
    pub streak: u32,
    pub best_streak: u32,
    pub cuts: CutCounts,
    /// Who cut them most often.
    pub top_cutter: Option<CutterCount>,
    pub rating: Rating,
    /// Their rating after each rated round.
    pub history: Vec<f64>,
    /// Their highest rating so far.
    pub best_rating: f64,
}

/// What is counted over a run of rounds. A device's ledger stores it under these names, in place of its oldest rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundTally {
    totals: Totals,
    first_outs: u32,
    streak: u32,
    best_streak: u32,
    best_rating: Option<f64>,
}

impl RoundTally {
    /// Counts the round that follows those counted so far.
    pub fn add(&mut self, round: &PlayedRound) {
        let losses = round.lost.into();
        let matches_won = round.won_match.into();
        self.totals += Totals { losses, matches_won, ..Totals::one_round(round.seats.into()) };
        self.first_outs += u32::from(round.place == 1);

        self.streak = if round.lost { 0 } else { self.streak + 1 };
        self.best_streak = self.best_streak.max(self.streak);
        self.best_rating = self.best_rating.into_iter().chain(round.rating).reduce(f64::max);
    }
}

/// A device's ledger stores these counts under these names.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct CutCounts {
    /// How often the person made someone else pick up a trick.
    pub given: u32,
    /// How often the person had to pick one up.
    pub taken: u32,
    /// The most cards picked up in one trick.
    pub biggest_pile: u32,
}

/// An opponent who made the person pick up a trick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cutter {
    Person {
        name: String,
    },
    Hidden,
    /// All the computer players of one level, taken together.
    Computer(Level),
}

/// How many times one opponent cut the person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CutterCount {
    pub cutter: Cutter,
    pub times: u32,
}

/// What a person's statistics are counted from.
pub struct StatsRows {
    /// The count of any rounds that came before `rounds`.
    pub earlier: RoundTally,
    /// Their rounds, oldest first.
    pub rounds: Vec<PlayedRound>,
    /// These are added up, so a row may cover one round or many.
    pub cuts: Vec<CutCounts>,
    /// A person has at most one row. A level of computer may have many, which are added up.
    pub cutters: Vec<CutterCount>,
}

pub struct PlayedRound {
    pub seats: u8,
    /// The finishing place, where 1 is first out.
    pub place: u8,
    pub lost: bool,
    pub won_match: bool,
    /// The rating after the round, if the round was rated.
    pub rating: Option<f64>,
}

impl Stats {
    /// `None` if there are no rounds.
    pub fn from_rows(name: String, rating: Rating, rows: StatsRows) -> Option<Stats> {
        let StatsRows { earlier: mut tally, rounds, cuts, cutters } = rows;
        if rounds.is_empty() {
            return None;
        }

        for round in &rounds {
            tally.add(round);
        }
        Some(Stats {
            name,
            totals: tally.totals,
            first_outs: tally.first_outs,
            streak: tally.streak,
            best_streak: tally.best_streak,
            cuts: cuts.into_iter().fold(CutCounts::default(), CutCounts::plus),
            top_cutter: top_cutter(cutters),
            rating,
            history: rounds.iter().filter_map(|round| round.rating).collect(),
            best_rating: tally.best_rating.map_or(rating.points, |best| best.max(rating.points)),
        })
    }

    /// The latest ratings, as many as a chart on a phone can show.
    pub fn recent_ratings(&self) -> &[f64] {
        &self.history[self.history.len().saturating_sub(100)..]
    }
}

impl CutCounts {
    /// The counts of two runs of rounds together.
    pub fn plus(self, other: CutCounts) -> CutCounts {
        CutCounts {
            given: self.given + other.given,
            taken: self.taken + other.taken,
            biggest_pile: self.biggest_pile.max(other.biggest_pile),
        }
    }
}

/// In a tie, a person comes before a computer, and a stronger computer before a weaker one.
fn top_cutter(rows: Vec<CutterCount>) -> Option<CutterCount> {
    let computers = COMPUTER_RATINGS.map(|(level, _)| {
        let cutter = Cutter::Computer(level);
        let times = rows.iter().filter(|row| row.cutter == cutter).map(|row| row.times).sum();
        CutterCount { cutter, times }
    });
    let people = rows.into_iter().filter(|row| !matches!(row.cutter, Cutter::Computer(_)));

    // Of equal counts, `max_by_key` takes the last.
    let candidates = computers.into_iter().chain(people);
    candidates.filter(|count| count.times > 0).max_by_key(|count| count.times)
}

/// How two people have done in the rounds that they played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadToHead {
    pub finished_ahead: Versus,
    pub losses: Versus,
    /// How often each made the other pick up.
    pub cuts: Versus,
}

/// The same count for the viewer and for the other person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Versus {
    pub mine: u32,
    pub theirs: u32,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_computer(level: Level, times: u32) -> CutterCount {
        CutterCount { cutter: Cutter::Computer(level), times }
    }

    #[test]
    fn a_levels_cuts_are_added_up_and_a_tie_goes_to_the_stronger_level() {
        let mut rows = vec![by_computer(Level::Easy, 2), by_computer(Level::Hard, 3), by_computer(Level::Easy, 2)];
        assert_eq!(top_cutter(rows.clone()), Some(by_computer(Level::Easy, 4)));

        rows.push(by_computer(Level::Hard, 1));
        assert_eq!(top_cutter(rows), Some(by_computer(Level::Hard, 4)));
    }

    #[test]
    fn someone_who_was_never_cut_has_no_top_cutter() {
        assert_eq!(top_cutter(vec![by_computer(Level::Ultra, 0)]), None);
    }
}

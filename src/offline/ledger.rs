//! A device's own record of its solo rounds. No server ever sees it.

use serde::{Deserialize, Serialize};

use crate::{
    ai::Level,
    ranking::{
        CutCounts, Cutter, CutterCount, Holder, PlayedRound, Rating, RatingChange, RoundOutcome, RoundTally, Stats,
        StatsRows, new_ratings,
    },
};

/// The ledger keeps this many rounds one by one, which is more than the chart of ratings shows.
const ROUNDS_KEPT: usize = 200;

/// This is a stored format, which devices keep as JSON. New fields need defaults, and existing ones must not change.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Ledger {
    rounds: Vec<LedgerRound>,
    rating: Option<StoredRating>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    earlier: Option<EarlierRounds>,
}

/// All that the statistics need of the rounds that are no longer kept one by one.
#[derive(Clone, Default, Serialize, Deserialize)]
struct EarlierRounds {
    tally: RoundTally,
    cuts: CutCounts,
    /// How often the computers of each level cut the person.
    cuts_taken: Vec<(Level, u32)>,
}

impl EarlierRounds {
    fn add(&mut self, round: &LedgerRound) {
        self.tally.add(&round.played_round());
        self.cuts = self.cuts.plus(round.cuts());
        match self.cuts_taken.iter_mut().find(|(level, _)| *level == round.level) {
            Some((_, times)) => *times += round.cuts_taken,
            None => self.cuts_taken.push((round.level, round.cuts_taken)),
        }
    }
}

/// A rating's points, uncertainty and number of rated rounds. It is a tuple because it is stored as a JSON array.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct StoredRating(f64, f64, u32);

/// One finished round.
#[derive(Serialize, Deserialize)]
struct LedgerRound {
    /// The level of the computer players.
    level: Level,
    seats: u8,
    place: u8,
    won_match: bool,
    /// The rating after the round, if the round was rated.
    rating: Option<f64>,
    /// For a rated round, the id of its game and the points that it added. Rounds from before 0.5.0 lack this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gain: Option<(i64, f64)>,
    cuts_given: u32,
    cuts_taken: u32,
    biggest_pile: u32,
}

impl LedgerRound {
    fn played_round(&self) -> PlayedRound {
        PlayedRound {
            seats: self.seats,
            place: self.place,
            lost: self.place == self.seats,
            won_match: self.won_match,
            rating: self.rating,
        }
    }

    fn cuts(&self) -> CutCounts {
        CutCounts { given: self.cuts_given, taken: self.cuts_taken, biggest_pile: self.biggest_pile }
    }

    fn cutter(&self) -> CutterCount {
        CutterCount { cutter: Cutter::Computer(self.level), times: self.cuts_taken }
    }
}

impl Ledger {
    fn rating(&self) -> Rating {
        match self.rating {
            Some(StoredRating(points, uncertainty, rounds)) => Rating { points, uncertainty, rounds },
            None => Rating::NEW,
        }
    }

    pub fn rating_change(&self, game: i64) -> RatingChange {
        let gains = self.rounds.iter().filter_map(|round| round.gain).filter(|(id, _)| *id == game);
        RatingChange { now: self.rating(), gain: gains.map(|(_, gain)| gain).reduce(|sum, gain| sum + gain) }
    }

    /// `game` is the id of the round's game.
    pub fn add(&mut self, outcome: &RoundOutcome, level: Level, game: i64) {
        let RoundOutcome { finishers, cuts, .. } = outcome;
        let mut by_place = (1..).zip(finishers);
        let Some((place, me)) = by_place.find(|(_, finisher)| matches!(finisher.holder, Holder::Person(_))) else {
            return;
        };

        let new_rating = new_ratings(finishers, |_| self.rating()).pop().map(|new| rounded(new.rating));
        let gain = new_rating.map(|rating| (game, to_three_decimals(rating.points - self.rating().points)));
        if let Some(Rating { points, uncertainty, rounds }) = new_rating {
            self.rating = Some(StoredRating(points, uncertainty, rounds));
        }

        let given = cuts.iter().filter(|cut| cut.by == me.seat);
        let taken = cuts.iter().filter(|cut| cut.victim == me.seat);
        self.rounds.push(LedgerRound {
            level,
            seats: finishers.len() as u8,
            place,
            won_match: me.won_match,
            rating: new_rating.map(|rating| rating.points),
            gain,
            cuts_given: given.count() as u32,
            cuts_taken: taken.clone().count() as u32,
            biggest_pile: taken.map(|cut| cut.pile.into()).max().unwrap_or(0),
        });
        self.sum_up_old_rounds();
    }

    fn sum_up_old_rounds(&mut self) {
        let excess = self.rounds.len().saturating_sub(ROUNDS_KEPT);
        for round in self.rounds.drain(..excess) {
            self.earlier.get_or_insert_default().add(&round);
        }
    }

    /// `None` until a round is finished.
    pub fn stats(&self, name: String) -> Option<Stats> {
        let earlier = self.earlier.clone().unwrap_or_default();
        let earlier_cutters =
            earlier.cuts_taken.into_iter().map(|(level, times)| CutterCount { cutter: Cutter::Computer(level), times });

        let rows = StatsRows {
            earlier: earlier.tally,
            rounds: self.rounds.iter().map(LedgerRound::played_round).collect(),
            cuts: self.rounds.iter().map(LedgerRound::cuts).chain([earlier.cuts]).collect(),
            cutters: self.rounds.iter().map(LedgerRound::cutter).chain(earlier_cutters).collect(),
        };
        Stats::from_rows(name, self.rating(), rows)
    }
}

/// Platforms differ in the last digit of `exp`, and a ledger must be the same on all.
fn to_three_decimals(figure: f64) -> f64 {
    (figure * 1000.0).round() / 1000.0
}

fn rounded(rating: Rating) -> Rating {
    Rating { points: to_three_decimals(rating.points), uncertainty: to_three_decimals(rating.uncertainty), ..rating }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rounds whose best rating, longest streak and biggest pile all come early.
    fn ledger_of(count: u32) -> Ledger {
        let round = |number: u32| LedgerRound {
            level: if number < 300 { Level::Hard } else { Level::Easy },
            seats: 4,
            place: if number < 50 { 1 } else { 1 + (number * number % 7 % 4) as u8 + u8::from(number % 7 == 3) },
            won_match: number.is_multiple_of(5),
            rating: Some(2000.0 - f64::from(number)),
            gain: None,
            cuts_given: number % 3,
            cuts_taken: number % 4,
            biggest_pile: 600 - number,
        };
        Ledger { rounds: (0..count).map(round).collect(), ..Ledger::default() }
    }

    #[test]
    fn summing_up_old_rounds_bounds_the_ledger_and_changes_no_statistic() {
        let whole = ledger_of(500).stats("Me".into()).unwrap();
        let mut ledger = ledger_of(500);
        ledger.sum_up_old_rounds();

        let stored: Ledger = serde_json::from_str(&serde_json::to_string(&ledger).unwrap()).unwrap();
        assert_eq!(stored.rounds.len(), ROUNDS_KEPT);

        let summed = stored.stats("Me".into()).unwrap();
        assert_eq!(summed.recent_ratings(), whole.recent_ratings());
        assert!(whole.totals.losses > 0 && whole.best_streak >= 50);
        let without_history = |stats| format!("{:?}", Stats { history: Vec::new(), ..stats });
        assert_eq!(without_history(summed), without_history(whole));
    }
}

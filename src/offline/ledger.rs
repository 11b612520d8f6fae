//! A device's own record of its solo rounds. No server ever sees it.

use serde::{Deserialize, Serialize};

use crate::{
    ai::Level,
    ranking::{
        CutCounts, Cutter, CutterCount, Holder, PlayedRound, Rating, RoundOutcome, Stats, StatsRows, new_ratings,
    },
};

/// This is a stored format, which devices keep as JSON. New fields need defaults, and existing ones must not change.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Ledger {
    rounds: Vec<LedgerRound>,
    rating: Option<StoredRating>,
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

    pub fn add(&mut self, outcome: &RoundOutcome, level: Level) {
        let RoundOutcome { finishers, cuts, .. } = outcome;
        let mut by_place = (1..).zip(finishers);
        let Some((place, me)) = by_place.find(|(_, finisher)| matches!(finisher.holder, Holder::Person(_))) else {
            return;
        };

        let new_rating = new_ratings(finishers, |_| self.rating()).pop().map(|new| rounded(new.rating));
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
            cuts_given: given.count() as u32,
            cuts_taken: taken.clone().count() as u32,
            biggest_pile: taken.map(|cut| cut.pile.into()).max().unwrap_or(0),
        });
    }

    /// `None` until a round is finished.
    pub fn stats(&self, name: String) -> Option<Stats> {
        let rows = StatsRows {
            rounds: self.rounds.iter().map(LedgerRound::played_round).collect(),
            cuts: self.rounds.iter().map(LedgerRound::cuts).collect(),
            cutters: self.rounds.iter().map(LedgerRound::cutter).collect(),
        };
        Stats::from_rows(name, self.rating(), rows)
    }
}

/// Rounds to three decimals, because platforms differ in the last digit of `exp` and a ledger must be the same on all.
fn rounded(rating: Rating) -> Rating {
    let round = |figure: f64| (figure * 1000.0).round() / 1000.0;
    Rating { points: round(rating.points), uncertainty: round(rating.uncertainty), ..rating }
}

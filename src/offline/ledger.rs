//! A device's own record of its solo rounds. No server ever sees it.

use serde::{Deserialize, Serialize};

use crate::{
    ai::Level,
    ranking::{COMPUTER_RATINGS, Catcher, CutCounts, Holder, PlayedRound, Rating, RoundOutcome, Stats, new_ratings},
};

/// Devices keep it: add fields with defaults, and change none.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Ledger {
    rounds: Vec<LedgerLine>,
    /// Its points, its uncertainty, and how many rounds were rated.
    rating: Option<(f64, f64, u32)>,
}

#[derive(Serialize, Deserialize)]
struct LedgerLine {
    level: Level,
    seats: u8,
    place: u8,
    won_match: bool,
    rating: Option<f64>,
    cuts_given: u32,
    cuts_taken: u32,
    biggest_pile: u32,
}

impl Ledger {
    fn rating(&self) -> Rating {
        self.rating.map_or(Rating::NEW, |(points, uncertainty, rounds)| Rating { points, uncertainty, rounds })
    }

    pub fn add(&mut self, RoundOutcome { finishers, cuts, .. }: &RoundOutcome, level: Level) {
        let Some((place, me)) = (1..).zip(finishers).find(|(_, it)| matches!(it.holder, Holder::Person(_))) else {
            return;
        };
        // Platforms differ in the last digit of `exp`, and a ledger must not.
        let rounded = |figure: f64| (figure * 1000.0).round() / 1000.0;
        let rating = new_ratings(finishers, |_| self.rating()).pop();
        let rating =
            rating.map(|(.., it)| Rating { points: rounded(it.points), uncertainty: rounded(it.uncertainty), ..it });
        let taken = cuts.iter().filter(|cut| cut.victim == me.seat);
        self.rating = rating.map(|it| (it.points, it.uncertainty, it.rounds)).or(self.rating);
        self.rounds.push(LedgerLine {
            level,
            seats: finishers.len() as u8,
            place,
            won_match: me.won_match,
            rating: rating.map(|it| it.points),
            cuts_given: cuts.iter().filter(|cut| cut.by == me.seat).count() as u32,
            cuts_taken: taken.clone().count() as u32,
            biggest_pile: taken.map(|cut| cut.pile.into()).max().unwrap_or(0),
        });
    }

    /// `None` until a round is finished.
    pub fn stats(&self, name: String) -> Option<Stats> {
        let all = || self.rounds.iter();
        let played = |it: &LedgerLine| PlayedRound {
            seats: it.seats,
            place: it.place,
            lost: it.place == it.seats,
            won_match: it.won_match,
            rating: it.rating,
        };
        let (given, taken) = (all().map(|it| it.cuts_given).sum(), all().map(|it| it.cuts_taken).sum());
        let cuts = CutCounts { given, taken, biggest_pile: all().map(|it| it.biggest_pile).max()? };
        let cut_by = |level: Level| {
            (Catcher::Computer(level), all().filter(|it| it.level == level).map(|it| it.cuts_taken).sum::<u32>())
        };
        let catcher = COMPUTER_RATINGS.map(|(level, _)| cut_by(level)).into_iter().max_by_key(|&(_, times)| times);
        Some(Stats::count(
            name,
            &Vec::from_iter(all().map(played)),
            self.rating(),
            cuts,
            catcher.filter(|&(_, times)| times > 0),
        ))
    }
}

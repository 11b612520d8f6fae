//! The sums of a person's rounds, and how two people's sums compare against par.

use std::{cmp::Ordering, ops::AddAssign};

use serde::{Deserialize, Serialize};

use super::{Rating, SortOrder};

/// Par is counted in these fractions of a loss. Every table size divides this number, so par is exact.
const PARTS_OF_A_LOSS: u64 = 360_360;

/// The sums of some of one person's rounds. A device's ledger stores them under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub rounds: u32,
    pub losses: u32,
    /// The losses to be expected of an average player at the same tables, in 360,360ths.
    pub par: u64,
    pub matches_won: u32,
}

/// A share of rounds lost and its par, each in whole percent.
#[derive(Debug, PartialEq)]
pub struct Percentages {
    pub lost: f64,
    pub par: f64,
}

impl Totals {
    /// One round at a table of this size, with no loss and no match won.
    pub fn one_round(seats: usize) -> Totals {
        Totals { rounds: 1, par: PARTS_OF_A_LOSS / seats.max(1) as u64, ..Totals::default() }
    }

    /// Whether there are too few rounds to tell skill from luck.
    pub const fn is_provisional(self) -> bool {
        self.rounds < Rating::PROVISIONAL_ROUNDS
    }

    /// `Less` if these totals come first. The fewest losses for their par come first, and ties go to more par and then
    /// to more wins. With `Worst`, the most losses come first, and ties go to more par and then to fewer wins.
    pub(super) fn compare(self, other: Totals, order: SortOrder) -> Ordering {
        // Cross-multiplying compares the two ratios of losses to par without rounding.
        let own_losses = u128::from(self.losses) * u128::from(other.par.max(1));
        let other_losses = u128::from(other.losses) * u128::from(self.par.max(1));

        let fewer_losses_first = own_losses.cmp(&other_losses);
        let more_par_first = other.par.cmp(&self.par);
        let more_wins_first = other.matches_won.cmp(&self.matches_won);
        if order == SortOrder::Worst {
            fewer_losses_first.reverse().then(more_par_first).then(more_wins_first.reverse())
        } else {
            fewer_losses_first.then(more_par_first).then(more_wins_first)
        }
    }

    pub fn percentages(self) -> Percentages {
        let percent = |losses: f64| (100.0 * losses / f64::from(self.rounds)).round();
        Percentages { lost: percent(self.losses.into()), par: percent(self.par as f64 / PARTS_OF_A_LOSS as f64) }
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Totals) {
        self.rounds += other.rounds;
        self.losses += other.losses;
        self.par += other.par;
        self.matches_won += other.matches_won;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn par_is_exact_at_every_table_size() {
        for seats in 2..=13 {
            assert_eq!(Totals::one_round(seats).par * seats as u64, PARTS_OF_A_LOSS);
        }
        let mut totals = Totals { losses: 1, ..Totals::one_round(2) };
        totals += Totals { matches_won: 1, ..Totals::one_round(4) };
        assert_eq!((totals.percentages(), totals.matches_won), (Percentages { lost: 50.0, par: 38.0 }, 1));
    }
}

//! The sums of a person's rounds, and how two people's sums compare against par.

use std::{cmp::Ordering, ops::AddAssign};

use super::{Order, Rating};

/// Par is counted in these fractions of a loss. Every table size divides this number, so par is exact.
const PARTS_OF_A_LOSS: u64 = 360_360;

/// The sums of some of one person's rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub rounds: u32,
    pub losses: u32,
    /// The losses to be expected of an average player at the same tables, in 360,360ths.
    pub par: u64,
    pub matches_won: u32,
}

impl Totals {
    pub fn of_round(seats: usize, lost: bool, won_match: bool) -> Totals {
        let par = PARTS_OF_A_LOSS / seats.max(1) as u64;
        Totals { rounds: 1, losses: lost.into(), par, matches_won: won_match.into() }
    }

    /// Whether there are too few rounds to tell skill from luck.
    pub const fn is_provisional(self) -> bool {
        self.rounds < Rating::PROVISIONAL_ROUNDS
    }

    /// `Less` if these totals come first. The fewest losses for their par come first, and ties go to more par and then
    /// to more wins. With `Worst`, the most losses come first, and ties go to more par and then to fewer wins.
    pub(super) fn compare(self, other: Totals, order: Order) -> Ordering {
        // Cross-multiplying compares the two ratios of losses to par without rounding.
        let own_losses = u128::from(self.losses) * u128::from(other.par.max(1));
        let other_losses = u128::from(other.losses) * u128::from(self.par.max(1));

        let fewer_losses_first = own_losses.cmp(&other_losses);
        let more_par_first = other.par.cmp(&self.par);
        let more_wins_first = other.matches_won.cmp(&self.matches_won);
        if order == Order::Worst {
            fewer_losses_first.reverse().then(more_par_first).then(more_wins_first.reverse())
        } else {
            fewer_losses_first.then(more_par_first).then(more_wins_first)
        }
    }

    /// The share of rounds lost, and par, in whole percent.
    pub fn percentages(self) -> (f64, f64) {
        let percent = |losses: f64| (100.0 * losses / f64::from(self.rounds)).round();
        (percent(self.losses.into()), percent(self.par as f64 / PARTS_OF_A_LOSS as f64))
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
            assert_eq!(Totals::of_round(seats, false, false).par * seats as u64, PARTS_OF_A_LOSS);
        }
        let mut totals = Totals::of_round(2, true, false);
        totals += Totals::of_round(4, false, true);
        assert_eq!((totals.percentages(), totals.matches_won), ((50.0, 38.0), 1));
    }
}

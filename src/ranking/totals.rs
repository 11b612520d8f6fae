use std::{
    cmp::{Ordering, Reverse},
    ops::AddAssign,
};

use super::{Order, Rating};

/// Par is a whole number of these parts of a loss, which every table size divides.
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

    /// Too few rounds to tell skill from luck.
    pub const fn is_provisional(self) -> bool {
        self.rounds < Rating::PROVISIONAL_ROUNDS
    }

    /// Fewest losses for their par come first. Between equals, more par and then more wins do.
    /// Worst first, it is most losses, more par and fewer wins.
    pub(super) fn compare(self, other: Totals, order: Order) -> Ordering {
        let sign = if order == Order::Worst { -1 } else { 1 };
        let key = |it: Totals, against: Totals| {
            let scaled_losses = i128::from(it.losses) * i128::from(against.par.max(1));
            (sign * scaled_losses, Reverse((it.par, sign * i128::from(it.matches_won))))
        };
        key(self, other).cmp(&key(other, self))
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

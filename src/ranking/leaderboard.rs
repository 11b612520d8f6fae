//! The order of a leaderboard, and its pages.

use std::cmp::Ordering;

use super::{Filter, Order, Rating, Totals};
use crate::people::PersonId;

/// Someone who has rounds under a filter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contender {
    pub person: PersonId,
    pub totals: Totals,
    /// Their rated rounds and their rating in whole points. Needed only for the order by rating.
    pub rating: Option<(u32, i64)>,
}

/// Who is on one page. Places count from 1, and equal records share one.
#[derive(Debug, PartialEq)]
pub struct Places {
    /// Counted from 0.
    pub page: u16,
    pub pages: u16,
    pub on_page: Vec<(usize, Contender)>,
    /// For a hidden person, the place that they would have.
    pub own: Option<(usize, Contender)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub person: PersonId,
    pub place: usize,
    pub name: String,
    pub totals: Totals,
    /// From all their rounds, whatever the filter.
    pub rating: Rating,
}

/// One page, as one person asked for it.
#[derive(Debug)]
pub struct Leaderboard {
    pub filter: Filter,
    /// Counted from 0.
    pub page: u16,
    pub pages: u16,
    pub rows: Vec<Standing>,
    /// On whichever page it is. For a hidden person, with the place that they would have.
    pub own: Option<Standing>,
    pub own_is_hidden: bool,
    /// A moderator has taken the asker off it.
    pub own_is_unlisted: bool,
}

impl Contender {
    /// One lucky round must not take first place, so new players come after the others.
    fn merit(&self, order: Order) -> (bool, i64) {
        match (order, self.rating) {
            (Order::Par | Order::Worst, _) => (!self.totals.is_provisional(), 0),
            (Order::Rating, Some((rounds, points))) => (rounds >= Rating::PROVISIONAL_ROUNDS, points),
            (Order::Rating, None) => (false, Rating::NEW.points as i64),
        }
    }

    pub(super) fn compare(&self, other: &Contender, order: Order) -> Ordering {
        other.merit(order).cmp(&self.merit(order)).then_with(|| self.totals.compare(other.totals, order))
    }
}

impl Places {
    /// `shown` are all who are not hidden, and `asker` need not be among them. A page past the end is the last one.
    pub fn find(mut shown: Vec<Contender>, asker: Option<Contender>, order: Order, page: u16, rows: usize) -> Places {
        let place = |it: Contender, all: &[Contender]| {
            (1 + all.iter().filter(|other| other.compare(&it, order).is_lt()).count(), it)
        };
        let compare =
            |one: &Contender, other: &Contender| one.compare(other, order).then(one.person.cmp(&other.person));
        let own = asker.map(|me| place(me, &shown));
        let pages = u16::try_from(shown.len().div_ceil(rows).max(1)).unwrap_or(u16::MAX);
        let page = page.min(pages - 1);
        let (first, end) = (usize::from(page) * rows, shown.len().min((usize::from(page) + 1) * rows));
        // Only the page itself is put in order.
        for (from, index) in [(0, first), (first, end)] {
            if index < shown.len() {
                shown[from..].select_nth_unstable_by(index - from, compare);
            }
        }
        shown[first..end].sort_unstable_by(compare);
        Places { page, pages, on_page: shown[first..end].iter().map(|&it| place(it, &shown[..end])).collect(), own }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contender(person: i64, rounds: u32, losses: u32, seats: usize) -> Contender {
        let par = Totals::of_round(seats, false, false).par * u64::from(rounds);
        Contender { person: PersonId(person), totals: Totals { rounds, losses, par, matches_won: 0 }, rating: None }
    }

    fn people(places: &Places) -> Vec<(usize, i64)> {
        places.on_page.iter().map(|(place, it)| (*place, it.person.0)).collect()
    }

    #[test]
    fn losses_count_against_par_and_new_players_come_last() {
        let all = vec![contender(1, 1, 0, 4), contender(2, 20, 4, 7), contender(3, 20, 8, 2), contender(4, 20, 5, 4)];
        assert_eq!(people(&Places::find(all.clone(), None, Order::Par, 0, 10)), [(1, 3), (2, 4), (3, 2), (4, 1)]);
        assert_eq!(people(&Places::find(all, None, Order::Worst, 0, 10)), [(1, 2), (2, 4), (3, 3), (4, 1)]);
    }

    #[test]
    fn equal_records_share_a_place_on_every_page() {
        let all = || (1..=5).map(|person| contender(person, 20, [0, 1, 5, 5, 5, 9][person as usize], 4)).collect();
        let page = |page| Places::find(all(), Some(contender(4, 20, 5, 4)), Order::Par, page, 2);
        assert_eq!([0, 1, 2].map(|it| people(&page(it))).concat(), [(1, 1), (2, 2), (2, 3), (2, 4), (5, 5)]);
        assert_eq!(page(0).own.map(|(place, _)| place), Some(2));
    }

    #[test]
    fn a_hidden_asker_learns_their_place_without_taking_one() {
        let shown = (1..=5).rev().map(|person| contender(person, 20, 2 * person as u32, 4)).collect();
        let places = Places::find(shown, Some(contender(9, 20, 5, 4)), Order::Par, 99, 2);
        assert_eq!((places.page, places.pages, people(&places)), (2, 3, vec![(5, 5)]));
        assert_eq!(places.own.map(|(place, _)| place), Some(3));
    }
}

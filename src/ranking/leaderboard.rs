//! Sorting a leaderboard, and dividing it into pages.

use std::cmp::Ordering;

use super::{Filter, Rating, SortOrder, Totals};
use crate::people::PersonId;

/// Someone who has rounds under a filter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LeaderboardEntry {
    pub person: PersonId,
    pub totals: Totals,
    /// Read only for a leaderboard that is sorted by rating.
    pub rating: Option<RatingSummary>,
}

/// The parts of a rating that sorting needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingSummary {
    /// How many rounds were rated.
    pub rounds: u32,
    /// Rounded to the whole number that is shown.
    pub points: i64,
}

/// The entries on one page, each with its place. Places count from 1, and equal records share one.
#[derive(Debug, PartialEq)]
pub struct RankedPage {
    /// The page's number, from 0.
    pub page: u16,
    pub pages: u16,
    pub on_page: Vec<(usize, LeaderboardEntry)>,
    /// The viewer's own entry. A hidden person gets the place that they would have.
    pub own: Option<(usize, LeaderboardEntry)>,
}

/// One row of a leaderboard, as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub person: PersonId,
    pub place: usize,
    pub name: String,
    pub totals: Totals,
    /// The rating comes from all the person's rounds, whatever the filter.
    pub rating: Rating,
}

/// One page of a leaderboard, for one viewer.
#[derive(Debug)]
pub struct Leaderboard {
    pub filter: Filter,
    /// The page's number, from 0.
    pub page: u16,
    pub pages: u16,
    pub rows: Vec<Standing>,
    /// The viewer's own row, on whichever page it is. A hidden person gets the place that they would have.
    pub own: Option<Standing>,
    pub own_is_hidden: bool,
    /// Whether a moderator has taken the viewer off the leaderboard.
    pub own_is_unlisted: bool,
}

/// What is compared before the totals are, in the order of these fields. Greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SortKey {
    /// One lucky round must not take first place, so new players come after the others.
    has_enough_rounds: bool,
    rating: i64,
}

impl LeaderboardEntry {
    fn sort_key(&self, order: SortOrder) -> SortKey {
        match (order, self.rating) {
            (SortOrder::Par | SortOrder::Worst, _) => {
                SortKey { has_enough_rounds: !self.totals.is_provisional(), rating: 0 }
            }
            (SortOrder::Rating, Some(RatingSummary { rounds, points })) => {
                SortKey { has_enough_rounds: rounds >= Rating::PROVISIONAL_ROUNDS, rating: points }
            }
            (SortOrder::Rating, None) => SortKey { has_enough_rounds: false, rating: Rating::NEW.points as i64 },
        }
    }

    /// `Less` if this entry has the better place, and `Equal` if the two share one.
    fn compare(&self, other: &LeaderboardEntry, order: SortOrder) -> Ordering {
        let by_key = other.sort_key(order).cmp(&self.sort_key(order));
        by_key.then_with(|| self.totals.compare(other.totals, order))
    }

    /// As `compare`, with ties broken by id so that the order is always the same.
    pub(super) fn compare_strictly(&self, other: &LeaderboardEntry, order: SortOrder) -> Ordering {
        self.compare(other, order).then(self.person.cmp(&other.person))
    }

    fn place_among(&self, others: &[LeaderboardEntry], order: SortOrder) -> usize {
        1 + others.iter().filter(|other| other.compare(self, order).is_lt()).count()
    }
}

impl RankedPage {
    /// `shown` is everyone who is not hidden, and need not include `viewer`. A page past the end is the last one.
    pub fn find(
        mut shown: Vec<LeaderboardEntry>,
        viewer: Option<LeaderboardEntry>,
        order: SortOrder,
        page: u16,
        page_size: usize,
    ) -> RankedPage {
        let own = viewer.map(|entry| (entry.place_among(&shown, order), entry));

        let pages = u16::try_from(shown.len().div_ceil(page_size).max(1)).unwrap_or(u16::MAX);
        let page = page.min(pages - 1);
        let start = usize::from(page) * page_size;
        let end = shown.len().min(start + page_size);

        // Only the page itself is sorted. The other entries are merely moved before it or after it.
        let compare = |one: &LeaderboardEntry, other: &LeaderboardEntry| one.compare_strictly(other, order);
        if start < shown.len() {
            shown.select_nth_unstable_by(start, compare);
        }
        if end < shown.len() {
            shown[start..].select_nth_unstable_by(end - start, compare);
        }
        shown[start..end].sort_unstable_by(compare);

        let on_page = shown[start..end].iter().map(|&entry| (entry.place_among(&shown[..end], order), entry));
        RankedPage { page, pages, on_page: on_page.collect(), own }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(person: i64, rounds: u32, losses: u32, seats: usize) -> LeaderboardEntry {
        let par = Totals::one_round(seats).par * u64::from(rounds);
        LeaderboardEntry {
            person: PersonId(person),
            totals: Totals { rounds, losses, par, matches_won: 0 },
            rating: None,
        }
    }

    fn people(places: &RankedPage) -> Vec<(usize, i64)> {
        places.on_page.iter().map(|(place, entry)| (*place, entry.person.0)).collect()
    }

    #[test]
    fn losses_count_against_par_and_new_players_come_last() {
        let all = vec![entry(1, 1, 0, 4), entry(2, 20, 4, 7), entry(3, 20, 8, 2), entry(4, 20, 5, 4)];
        assert_eq!(
            people(&RankedPage::find(all.clone(), None, SortOrder::Par, 0, 10)),
            [(1, 3), (2, 4), (3, 2), (4, 1)]
        );
        assert_eq!(people(&RankedPage::find(all, None, SortOrder::Worst, 0, 10)), [(1, 2), (2, 4), (3, 3), (4, 1)]);
    }

    #[test]
    fn equal_records_share_a_place_on_every_page() {
        let all = || (1..=5).map(|person| entry(person, 20, [0, 1, 5, 5, 5, 9][person as usize], 4)).collect();
        let page = |page| RankedPage::find(all(), Some(entry(4, 20, 5, 4)), SortOrder::Par, page, 2);
        assert_eq!([0, 1, 2].map(|number| people(&page(number))).concat(), [(1, 1), (2, 2), (2, 3), (2, 4), (5, 5)]);
        assert_eq!(page(0).own.map(|(place, _)| place), Some(2));
    }

    #[test]
    fn a_hidden_viewer_learns_their_place_without_taking_one() {
        let shown = (1..=5).rev().map(|person| entry(person, 20, 2 * person as u32, 4)).collect();
        let places = RankedPage::find(shown, Some(entry(9, 20, 5, 4)), SortOrder::Par, 99, 2);
        assert_eq!((places.page, places.pages, people(&places)), (2, 3, vec![(5, 5)]));
        assert_eq!(places.own.map(|(place, _)| place), Some(3));
    }
}

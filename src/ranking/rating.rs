//! Ratings from finishing order, by Weng and Lin's method, on a scale like Elo's.

use std::slice;

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use crate::ai::Level;

/// The computers' fixed ratings, weakest first. `docs/leaderboard.md` derives the gaps from measured finishing
/// positions.
pub const COMPUTER_RATINGS: [(Level, f64); 4] =
    [(Level::Easy, 920.0), (Level::Normal, 1030.0), (Level::Hard, 1130.0), (Level::Ultra, 1230.0)];

/// How far the strongest level can lift a rating.
const HIGHEST_CEILING: f64 = 1300.0;
/// A level is a fair match for someone who is rated up to this far below it. It is less than the gap between two levels.
const REACH: f64 = 25.0;
/// The method takes each opponent as separate evidence, though all were met with one hand of cards. So a round's
/// effect is scaled down to this many opponents.
const MOST_OPPONENTS_A_ROUND_IS_WORTH: f64 = 3.0;
/// The method's beta, which is how much luck one round has. With this value, 400 points are odds of about ten to one on
/// finishing ahead.
const LUCK: f64 = 120.0;
/// The method only ever grows more certain, which would freeze the rating of someone who is still improving.
const LEAST_UNCERTAINTY: f64 = 35.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    pub uncertainty: f64,
    /// How many rounds were rated.
    pub rounds: u32,
}

/// What one match did to a rating.
pub struct RatingChange {
    /// The rating as it is now, which later rounds may have moved.
    pub now: Rating,
    /// The points that the match added, or `None` if none of its rounds was rated.
    pub gain: Option<f64>,
}

/// Who sat in one seat of a round.
#[derive(Clone, Copy, Debug)]
pub(super) enum Opponent {
    Person(Rating),
    /// Beating a computer lifts nobody's rating above that computer's ceiling.
    Computer {
        points: f64,
        ceiling: f64,
    },
}

impl Rating {
    pub const NEW: Rating = Rating { points: 1000.0, uncertainty: 100.0, rounds: 0 };
    pub const PROVISIONAL_ROUNDS: u32 = 10;

    pub const fn is_provisional(self) -> bool {
        self.rounds < Rating::PROVISIONAL_ROUNDS
    }

    /// How many more rounds must be rated until the rating is no longer provisional.
    pub const fn rounds_until_settled(self) -> u32 {
        Rating::PROVISIONAL_ROUNDS.saturating_sub(self.rounds)
    }

    /// The strongest level of computer player that is a fair match. `None` while the rating is provisional.
    pub fn suitable_level(self) -> Option<Level> {
        let is_within_reach = |&&(_, points): &&(Level, f64)| self.points + REACH >= points;
        let strongest = COMPUTER_RATINGS.iter().rfind(is_within_reach).map_or(Level::Easy, |&(level, _)| level);
        (!self.is_provisional()).then_some(strongest)
    }

    /// The rating after finishing behind some opponents and ahead of others. `None` if none of them counts.
    ///
    /// A computer whose ceiling is below the person is left out both ways. If only losses to it counted, the computers
    /// that fill empty seats would drag every good player down.
    pub(super) fn after(self, behind: &[Opponent], ahead_of: &[Opponent]) -> Option<Rating> {
        let counts = |opponent: &Opponent| opponent.ceiling().is_none_or(|ceiling| self.points <= ceiling);
        let mut next = self.uncapped_after(behind, ahead_of, counts)?;

        // The highest ceiling caps the rating, but never below what the people alone would have given.
        let counted = behind.iter().chain(ahead_of).filter(|opponent| counts(opponent));
        if let Some(ceiling) = counted.filter_map(Opponent::ceiling).reduce(f64::max) {
            let is_person = |opponent: &Opponent| opponent.ceiling().is_none();
            let among_people = self.uncapped_after(behind, ahead_of, is_person).unwrap_or(self);
            next.points = next.points.min(ceiling.max(among_people.points));
        }
        Some(next)
    }

    /// Applies the method to the opponents for whom `counts` holds, with no ceiling.
    fn uncapped_after(
        self,
        behind: &[Opponent],
        ahead_of: &[Opponent],
        counts: impl Fn(&Opponent) -> bool,
    ) -> Option<Rating> {
        // The method compares seats in pairs, so three ranks are enough: those ahead, this person, and those behind.
        let ranked = |opponents: &[Opponent], rank| -> Vec<_> {
            opponents.iter().filter(|opponent| counts(opponent)).map(|opponent| (opponent.skill(), rank)).collect()
        };
        let own_seat = vec![(Opponent::Person(self).skill(), 2)];
        let seats = [own_seat, ranked(behind, 1), ranked(ahead_of, 3)].concat();
        let opponent_count = seats.len() - 1;
        if opponent_count == 0 {
            return None;
        }

        // Each seat is a team of one, and this person's is the first.
        let teams: Vec<_> =
            seats.iter().map(|(skill, rank)| (slice::from_ref(skill), MultiTeamOutcome::new(*rank))).collect();
        let config = WengLinConfig { beta: LUCK, ..WengLinConfig::new() };
        let next = weng_lin_multi_team(&teams, &config)[0][0];

        let weight = (MOST_OPPONENTS_A_ROUND_IS_WORTH / opponent_count as f64).min(1.0);
        let interpolate = |from: f64, to: f64| from + weight * (to - from);
        let variance = interpolate(self.uncertainty.powi(2), next.uncertainty.powi(2));
        Some(Rating {
            points: interpolate(self.points, next.rating),
            uncertainty: variance.sqrt().max(LEAST_UNCERTAINTY),
            rounds: self.rounds + 1,
        })
    }
}

impl Opponent {
    /// A level's ceiling is the next level's rating.
    pub fn computer(level: Level) -> Opponent {
        let index = level as usize;
        let ceiling = COMPUTER_RATINGS.get(index + 1).map_or(HIGHEST_CEILING, |&(_, next)| next);
        Opponent::Computer { points: COMPUTER_RATINGS[index].1, ceiling }
    }

    const fn ceiling(&self) -> Option<f64> {
        match *self {
            Opponent::Person(_) => None,
            Opponent::Computer { ceiling, .. } => Some(ceiling),
        }
    }

    const fn skill(&self) -> WengLinRating {
        match *self {
            Opponent::Person(Rating { points, uncertainty, .. }) => WengLinRating { rating: points, uncertainty },
            Opponent::Computer { points, .. } => WengLinRating { rating: points, uncertainty: 0.0 },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn three(level: Level) -> [Opponent; 3] {
        [Opponent::computer(level); 3]
    }

    const fn settled(points: f64) -> Rating {
        Rating { points, uncertainty: LEAST_UNCERTAINTY, rounds: 100 }
    }

    fn gain_from_200_first_outs(start: Rating, opponents: [Opponent; 3]) -> f64 {
        let end = (0..200).fold(start, |rating, _| rating.after(&[], &opponents).unwrap_or(rating));
        (end.points - start.points).round()
    }

    #[test]
    fn beating_easy_all_night_earns_next_to_nothing() {
        let hard = settled(1130.0);
        assert_eq!([Rating::NEW, hard].map(|start| gain_from_200_first_outs(start, three(Level::Easy))), [30.0, 0.0]);
        let without_a_ceiling = [Opponent::Computer { points: 920.0, ceiling: f64::INFINITY }; 3];
        assert_eq!([Rating::NEW, hard].map(|start| gain_from_200_first_outs(start, without_a_ceiling)), [679.0, 354.0]);
    }

    #[test]
    fn the_levels_are_listed_in_their_own_order() {
        assert_eq!(COMPUTER_RATINGS.map(|(level, _)| level as usize), [0, 1, 2, 3]);
    }

    #[test]
    fn each_level_lifts_to_the_next() {
        let levels = [Level::Normal, Level::Hard, Level::Ultra];
        let reached = levels.map(|level| 1000.0 + gain_from_200_first_outs(Rating::NEW, three(level)));
        assert_eq!(reached, [COMPUTER_RATINGS[2].1, COMPUTER_RATINGS[3].1, HIGHEST_CEILING]);
    }

    #[test]
    fn losses_count_up_to_the_ceiling_and_not_above_it() {
        assert!(settled(1030.0).after(&three(Level::Easy), &[]).unwrap().points < 1020.0);
        assert_eq!(settled(1031.0).after(&three(Level::Easy), &[]), None);
    }

    #[test]
    fn a_ceiling_takes_nothing_from_a_win_over_a_person() {
        let me = settled(1029.0);
        let easy = Opponent::computer(Level::Easy);
        let person = Opponent::Person(settled(1100.0));

        let duel = me.after(&[], &[person]).unwrap().points;
        assert!(duel > 1030.0);
        assert_eq!(me.after(&[], &[easy, person, easy]).unwrap().points, duel);
    }

    #[test]
    fn a_better_place_earns_more_at_every_table_size() {
        for seats in 2..=13 {
            let opponents = vec![Opponent::Person(Rating::NEW); seats - 1];
            let gain = |place| Rating::NEW.after(&opponents[..place], &opponents[place..]).unwrap().points - 1000.0;
            let gains: Vec<f64> = (0..seats).map(gain).collect();
            assert!(gains.is_sorted_by(|better, worse| better > worse), "{gains:?}");
            assert!(gains[0] < 70.0, "{gains:?}");
            assert!(gains.iter().sum::<f64>().abs() < 1e-6, "{gains:?}");
        }
    }

    #[test]
    fn a_veterans_rating_still_moves() {
        let opponents = three(Level::Ultra);
        let veteran = (0..5000).fold(Rating::NEW, |rating, round| {
            let (behind, ahead_of) = opponents.split_at(round % 4);
            rating.after(behind, ahead_of).unwrap()
        });
        assert!(veteran.after(&[], &opponents).unwrap().points > veteran.points + 5.0);
    }

    #[test]
    fn a_level_suits_a_settled_rating_that_is_close_to_its_own() {
        let suited = |points| Rating { points, rounds: Rating::PROVISIONAL_ROUNDS, ..Rating::NEW }.suitable_level();
        assert_eq!(suited(500.0), Some(Level::Easy));
        assert_eq!(suited(1100.0), Some(Level::Normal));
        assert_eq!(suited(1110.0), Some(Level::Hard));
        assert_eq!(suited(2000.0), Some(Level::Ultra));
        assert_eq!(Rating { points: 2000.0, ..Rating::NEW }.suitable_level(), None);
    }
}

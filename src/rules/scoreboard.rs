use serde::Serialize;

use super::{Handicap, Ruleset, Scoring, Seat};

/// The state of a match between rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Scoreboard {
    scoring: Scoring,
    uses_handicap: bool,
    totals: Vec<u8>,
    rounds_played: u8,
    handicap: Option<Handicap>,
}

impl Scoreboard {
    pub fn new(rules: &Ruleset, seats: usize) -> Scoreboard {
        Scoreboard {
            scoring: rules.scoring,
            uses_handicap: rules.handicap,
            totals: vec![0; seats],
            rounds_played: 0,
            handicap: None,
        }
    }

    /// Counts a round from its full finishing order.
    pub fn add_round(&mut self, order: &[Seat]) {
        for (place, seat) in order.iter().enumerate() {
            self.totals[seat.index()] += self.scoring.points(place, order.len());
        }
        self.rounds_played += 1;
        let loser = order.last().filter(|_| self.uses_handicap && !self.is_over());
        self.handicap = loser.map(|&loser| Handicap::after_loss(loser, self.handicap));
    }

    pub fn total(&self, seat: Seat) -> u8 {
        self.totals[seat.index()]
    }

    pub const fn rounds_played(&self) -> u8 {
        self.rounds_played
    }

    /// The handicap of the next deal.
    pub const fn handicap(&self) -> Option<Handicap> {
        self.handicap
    }

    pub fn is_over(&self) -> bool {
        let reached_target = matches!(self.scoring, Scoring::Penalty { target, .. }
            if self.totals.iter().any(|&total| total >= target));
        reached_target || self.scoring.round_limit().is_some_and(|limit| self.rounds_played >= limit)
    }

    /// Every seat with its place, best first. Ties share a place, and place 1 wins.
    pub fn standings(&self) -> Vec<(usize, Seat)> {
        let place = |seat| 1 + self.totals.iter().filter(|&&other| other < self.total(seat)).count();
        let mut standings: Vec<_> = Seat::all(self.totals.len()).map(|seat| (place(seat), seat)).collect();
        standings.sort();
        standings
    }

    /// Empty until the match is over.
    pub fn winners(&self) -> Vec<Seat> {
        let first = self.standings().into_iter().filter(|&(place, _)| place == 1 && self.is_over());
        first.map(|(_, seat)| seat).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    fn after(rules: Ruleset, orders: &[[u8; 3]]) -> Scoreboard {
        let mut scores = Scoreboard::new(&rules, 3);
        for order in orders {
            assert!(!scores.is_over());
            scores.add_round(&order.map(Seat));
        }
        scores
    }

    #[test]
    fn fewest_losses_wins_and_a_tie_is_shared() {
        let scores = after(Preset::Bondi.ruleset(3), &[[0, 1, 2]; 3]);
        assert_eq!(scores.winners(), [Seat(0), Seat(1)]);
        assert_eq!(scores.standings()[2], (3, Seat(2)));
    }

    #[test]
    fn a_penalty_match_ends_at_the_target() {
        let scores = after(Preset::Getaway.ruleset(3), &[[0, 1, 2], [0, 2, 1], [1, 0, 2]]);
        assert_eq!(scores.totals, [1, 4, 7]);
        assert_eq!(scores.winners(), [Seat(0)]);
        assert_eq!(scores.handicap(), None);
    }

    #[test]
    fn a_penalty_match_ends_at_its_round_limit() {
        let scoring = Scoring::Penalty { target: 30, round_limit: Some(2) };
        let rules = Ruleset { scoring, ..Preset::Donkey.ruleset(3) };
        assert_eq!(after(rules, &[[0, 1, 2]]).winners(), []);
        assert_eq!(after(rules, &[[0, 1, 2]; 2]).winners(), [Seat(0)]);
    }

    #[test]
    fn the_handicap_grows_to_eight_and_starts_again_for_a_new_loser() {
        let scoring = Scoring::Penalty { target: 30, round_limit: None };
        let rules = Ruleset { scoring, ..Preset::Bondi.ruleset(3) };
        let counts = [1, 2, 7, 8].map(|losses| after(rules, &vec![[0, 1, 2]; losses]).handicap().unwrap().count);
        assert_eq!(counts, [2, 3, 8, 8]);
        let handicap = after(rules, &[[0, 1, 2], [0, 1, 2], [0, 2, 1]]).handicap();
        assert_eq!(handicap, Some(Handicap { seat: Seat(1), count: 2 }));
    }
}

//! A match's totals, tie-breaks and next handicap.

use serde::Serialize;

use super::{Handicap, Ruleset, Scoring, Seat, Ties};

/// The state of a match between rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Scoreboard {
    scoring: Scoring,
    uses_handicap: bool,
    ties: Ties,
    totals: Vec<u8>,
    /// The sum of each seat's finishing places, where 1 is first out.
    place_sums: Vec<u16>,
    /// Each seat's place in the latest round.
    last_places: Vec<u8>,
    rounds_played: u8,
    handicap: Option<Handicap>,
}

/// What seats are ranked by, most important first. Lower is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RankingKey {
    total: u8,
    place_sum: u16,
    last_place: u8,
}

/// What put a match's winner ahead of a runner-up with the same total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    /// The lower sum of finishing places.
    Places { winner: u16, runner_up: u16 },
    /// Those sums are the same too, and the winner finished the last round sooner.
    LastRound,
}

impl Scoreboard {
    pub fn new(rules: &Ruleset, seats: usize) -> Scoreboard {
        Scoreboard {
            scoring: rules.scoring,
            uses_handicap: rules.handicap,
            ties: rules.ties,
            totals: vec![0; seats],
            place_sums: vec![0; seats],
            last_places: vec![0; seats],
            rounds_played: 0,
            handicap: None,
        }
    }

    /// Counts a round from its full finishing order.
    pub fn add_round(&mut self, order: &[Seat]) {
        for (ahead, seat) in order.iter().enumerate() {
            self.totals[seat.index()] += self.scoring.points(ahead, order.len());
            self.place_sums[seat.index()] += ahead as u16 + 1;
            self.last_places[seat.index()] = ahead as u8 + 1;
        }
        self.rounds_played += 1;

        self.handicap = match order.last() {
            Some(&loser) if self.uses_handicap && !self.is_over() => Some(Handicap::after_loss(loser, self.handicap)),
            _ => None,
        };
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
        let reached_target = match self.scoring {
            Scoring::Penalty { target, .. } => self.totals.iter().any(|&total| total >= target),
            Scoring::Losses { .. } => false,
        };
        reached_target || self.scoring.round_limit().is_some_and(|limit| self.rounds_played >= limit)
    }

    /// Every seat with its place, best first. Place 1 wins. No two seats finish a round in the same place, so after
    /// one round none is shared, unless the rules share ties.
    pub fn standings(&self) -> Vec<(usize, Seat)> {
        let seats = || Seat::all(self.totals.len());
        let place = |seat| 1 + seats().filter(|&other| self.ranking_key(other) < self.ranking_key(seat)).count();

        let mut standings: Vec<_> = seats().map(|seat| (place(seat), seat)).collect();
        standings.sort();
        standings
    }

    fn ranking_key(&self, seat: Seat) -> RankingKey {
        let total = self.total(seat);
        match self.ties {
            Ties::Shared => RankingKey { total, place_sum: 0, last_place: 0 },
            Ties::ByPlaces => RankingKey {
                total,
                place_sum: self.place_sums[seat.index()],
                last_place: self.last_places[seat.index()],
            },
        }
    }

    /// `None` unless the match is over, and was won on a tie-break.
    pub fn tie_break(&self) -> Option<TieBreak> {
        let [(_, first), (2, second), ..] = self.standings()[..] else { return None };
        if !self.is_over() || self.total(first) != self.total(second) {
            return None;
        }

        let winner = self.place_sums[first.index()];
        let runner_up = self.place_sums[second.index()];
        Some(if winner < runner_up { TieBreak::Places { winner, runner_up } } else { TieBreak::LastRound })
    }

    /// The seats in first place. Empty until the match is over.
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
    fn a_tie_goes_to_the_lower_sum_of_places_even_against_the_last_round() {
        let scores = after(Preset::Bondi.ruleset(3), &[[1, 0, 2], [1, 0, 2], [0, 1, 2]]);
        assert_eq!(scores.standings(), [(1, Seat(1)), (2, Seat(0)), (3, Seat(2))]);
        assert_eq!(scores.tie_break(), Some(TieBreak::Places { winner: 4, runner_up: 5 }));
    }

    #[test]
    fn with_the_same_sum_it_goes_to_the_better_place_in_the_last_round() {
        let scores = after(Preset::Bondi.ruleset(3), &[[0, 1, 2], [1, 2, 0], [2, 0, 1]]);
        assert_eq!(scores.standings(), [(1, Seat(2)), (2, Seat(0)), (3, Seat(1))]);
        assert_eq!(scores.tie_break(), Some(TieBreak::LastRound));
    }

    #[test]
    fn fewer_losses_come_before_any_tie_break() {
        let scores = after(Preset::Bondi.ruleset(3), &[[0, 1, 2], [0, 1, 2], [2, 1, 0]]);
        assert_eq!((scores.winners(), scores.tie_break()), (vec![Seat(1)], None));
    }

    #[test]
    fn a_match_that_was_stored_with_no_rule_for_ties_keeps_its_shared_win() {
        let stored = r#"{"preset":"bondi","decks":1,"opening":"any","first_trick":"ordinary","draw":"never","take":"off",
            "direction":"clockwise","trump":false,"scoring":{"losses":{"rounds":3}},"handicap":true}"#;
        let scores = after(serde_json::from_str(stored).unwrap(), &[[0, 1, 2]; 3]);
        assert_eq!((scores.winners(), scores.tie_break()), (vec![Seat(0), Seat(1)], None));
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

//! The order of the entrants. It follows from the tables' results alone, so nobody's going can change it.

use std::cmp::Reverse;

use super::{Tournament, TournamentEnding, TournamentPhase, stage::Placing};

const PODIUM_PLACES: usize = 3;

/// An entrant's number, with their points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Score {
    pub entrant: usize,
    pub points: u16,
}

/// The points of everyone whom an entrant has played against.
#[derive(Clone, Copy, Default)]
struct Opponents {
    total_points: u64,
    count: u64,
}

impl Opponents {
    /// In millionths of a point, so that averages compare as integers. `None` with no opponents.
    const fn average_points(self) -> Option<u64> {
        (self.total_points * 1_000_000).checked_div(self.count)
    }
}

impl Tournament {
    /// Each entrant's points in each stage that has been drawn.
    pub(super) fn points_by_stage(&self) -> Vec<Vec<Option<u8>>> {
        let mut points = vec![vec![None; self.stages.len()]; self.entrants.len()];
        for (stage, tables) in self.stages.iter().enumerate() {
            for (&entrant, placing) in tables.iter().flat_map(|table| table.entrants.iter().zip(&table.placings)) {
                points[entrant][stage] = Some(placing.points);
            }
        }
        points
    }

    /// Every entrant with their points from the first so many stages, best first. The final adds none.
    /// Ties go to the higher average points of their opponents, and then to the earlier sign-up.
    pub(super) fn ranked_after(&self, stages: usize) -> Vec<Score> {
        let stages = stages.min(self.stages.len()).min(self.stage_count() - 1);
        let total = |points: Vec<Option<u8>>| points[..stages].iter().flatten().copied().map(u16::from).sum();
        let points: Vec<u16> = self.points_by_stage().into_iter().map(total).collect();

        let mut opponents = vec![Opponents::default(); points.len()];
        for table in self.stages[..stages].iter().flatten().filter(|table| table.is_done()) {
            let table_total: u64 = table.entrants.iter().map(|&entrant| u64::from(points[entrant])).sum();
            for &entrant in &table.entrants {
                opponents[entrant].total_points += table_total - u64::from(points[entrant]);
                opponents[entrant].count += table.entrants.len() as u64 - 1;
            }
        }

        let scores = points.into_iter().enumerate().map(|(entrant, points)| Score { entrant, points });
        let mut ranked = Vec::from_iter(scores);
        ranked.sort_by_key(|score| Reverse((score.points, opponents[score.entrant].average_points())));
        ranked
    }

    /// The current ranking. The podium comes first, and then the other finalists.
    pub(super) fn ranked(&self) -> Vec<Score> {
        let podium = self.podium();
        let mut ranked = self.ranked_by_final_and_points();
        ranked.sort_by_key(|score| podium.iter().position(|&entrant| entrant == score.entrant).unwrap_or(usize::MAX));
        ranked
    }

    fn ranked_by_final_and_points(&self) -> Vec<Score> {
        let mut ranked = self.ranked_after(usize::MAX);
        ranked.sort_by_key(|score| {
            self.placing_in_final(score.entrant).map_or(usize::MAX, |placing| placing.entrants_ahead)
        });
        ranked
    }

    fn placing_in_final(&self, entrant: usize) -> Option<Placing> {
        self.stages.get(self.stage_count() - 1)?.first()?.placing_of(entrant)
    }

    /// The entrant's place in the final, counted from 1. `None` if they were not in it or were gone from it, or if no
    /// person played a round of it.
    pub(super) fn place_in_final(&self, entrant: usize) -> Option<usize> {
        let was_played = !self.stages.get(self.stage_count() - 1)?.first()?.rounds.is_empty();
        self.placing_in_final(entrant)
            .filter(|placing| was_played && !placing.was_gone)
            .map(|placing| placing.entrants_ahead + 1)
    }

    /// The entrants who can take a place on the podium, best first: they are still in, and have played a table out.
    fn contenders(&self) -> impl Iterator<Item = usize> {
        let has_played = |&entrant: &usize| {
            let mut played = self.stages.iter().flatten().filter(|table| !table.rounds.is_empty());
            played.any(|table| table.placing_of(entrant).is_some_and(|placing| !placing.was_gone))
        };
        let ranked = self.ranked_by_final_and_points().into_iter().map(|score| score.entrant);
        ranked.filter(|&entrant| self.entrants[entrant].attendance.is_in()).filter(has_played)
    }

    /// The winner of the final or, with nobody to play one against, the best who is left.
    pub(super) fn champion(&self) -> Option<usize> {
        self.contenders().next()
    }

    /// The best three entrants, with the champion first. Empty unless there is a champion.
    pub(super) fn podium(&self) -> Vec<usize> {
        let TournamentPhase::Over(TournamentEnding::Won(champion)) = self.phase else { return Vec::new() };
        let others = self.contenders().filter(|&entrant| entrant != champion);
        [champion].into_iter().chain(others).take(PODIUM_PLACES).collect()
    }

    /// How many rounds each entrant has lost.
    pub(super) fn losses(&self) -> Vec<u16> {
        let mut losses = vec![0; self.entrants.len()];
        for table in self.stages.iter().flatten() {
            let losers = table.rounds.iter().filter_map(|order| table.entrants.get(order.last()?.index()));
            for &entrant in losers {
                losses[entrant] += 1;
            }
        }
        losses
    }
}

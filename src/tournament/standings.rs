//! The order of the entrants. It follows from the tables' results alone, so nobody's going can change it.

use std::cmp::Reverse;

use super::{Tournament, TournamentEnding, TournamentPhase, stage::Placing};

const PODIUM_PLACES: usize = 3;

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
    pub(super) fn ranked_after(&self, stages: usize) -> Vec<(usize, u16)> {
        let stages = stages.min(self.stages.len()).min(self.stage_count() - 1);
        let total = |points: Vec<Option<u8>>| points[..stages].iter().flatten().copied().map(u16::from).sum();
        let points: Vec<u16> = self.points_by_stage().into_iter().map(total).collect();
        let mut opponents = vec![(0, 0); points.len()];
        for table in self.stages[..stages].iter().flatten().filter(|table| table.is_done()) {
            let all: u64 = table.entrants.iter().map(|&entrant| u64::from(points[entrant])).sum();
            for &entrant in &table.entrants {
                opponents[entrant].0 += all - u64::from(points[entrant]);
                opponents[entrant].1 += table.entrants.len() as u64 - 1;
            }
        }
        let mut ranked = Vec::from_iter(points.into_iter().enumerate());
        ranked.sort_by_key(|&(entrant, points)| {
            let (sum, count) = opponents[entrant];
            Reverse((points, (sum * 1_000_000).checked_div(count)))
        });
        ranked
    }

    /// As things stand. The podium comes first, and then the other finalists.
    pub(super) fn ranked(&self) -> Vec<(usize, u16)> {
        let podium = self.podium();
        let mut ranked = self.ranked_by_final_and_points();
        ranked.sort_by_key(|(entrant, _)| podium.iter().position(|it| it == entrant).unwrap_or(usize::MAX));
        ranked
    }

    fn ranked_by_final_and_points(&self) -> Vec<(usize, u16)> {
        let mut ranked = self.ranked_after(usize::MAX);
        ranked.sort_by_key(|&(entrant, _)| self.in_final(entrant).map_or(usize::MAX, |placing| placing.behind));
        ranked
    }

    fn in_final(&self, entrant: usize) -> Option<Placing> {
        self.stages.get(self.stage_count() - 1)?.first()?.placing_of(entrant)
    }

    /// Counted from 1. `None` too if no person played a round of the final, or if the entrant was gone from it.
    pub(super) fn place_in_final(&self, entrant: usize) -> Option<usize> {
        let was_played = !self.stages.get(self.stage_count() - 1)?.first()?.rounds.is_empty();
        self.in_final(entrant).filter(|placing| was_played && !placing.was_gone).map(|placing| placing.behind + 1)
    }

    /// Those who can take a title or a place on the podium, best first: they are still in, and have played a table out.
    fn contenders(&self) -> impl Iterator<Item = usize> {
        let has_played = |&entrant: &usize| {
            let mut played = self.stages.iter().flatten().filter(|table| !table.rounds.is_empty());
            played.any(|table| table.placing_of(entrant).is_some_and(|placing| !placing.was_gone))
        };
        let ranked = self.ranked_by_final_and_points().into_iter().map(|(entrant, _)| entrant);
        ranked.filter(|&entrant| self.entrants[entrant].attendance.is_in()).filter(has_played)
    }

    /// The winner of the final or, with nobody to play one against, the best who is left.
    pub(super) fn champion(&self) -> Option<usize> {
        self.contenders().next()
    }

    /// The champion first. Empty unless there is one.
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
            losers.for_each(|&entrant| losses[entrant] += 1);
        }
        losses
    }
}

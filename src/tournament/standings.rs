//! The order of the entrants. It follows from the tables' results alone, so nobody's going can change it.

use std::cmp::Reverse;

use super::{Attendance, Tournament, TournamentEnding, TournamentPhase, stage::Placing};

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

    /// As things stand. The champion and the other finalists come first.
    pub(super) fn ranked(&self) -> Vec<(usize, u16)> {
        let mut ranked = self.ranked_after(usize::MAX);
        let is_champion = |entrant| self.phase == TournamentPhase::Over(TournamentEnding::Won(entrant));
        ranked.sort_by_key(|&(entrant, _)| {
            (!is_champion(entrant), self.in_final(entrant).map_or(usize::MAX, |it| it.behind))
        });
        ranked
    }

    fn in_final(&self, entrant: usize) -> Option<Placing> {
        let table = self.stages.get(self.stage_count() - 1)?.first()?;
        table.placings.get(table.entrants.iter().position(|&seated| seated == entrant)?).copied()
    }

    /// The winner of the final or, with nobody to play one against, the best who is left.
    pub(super) fn champion(&self) -> Option<usize> {
        let ranked = self.ranked().into_iter().map(|(entrant, _)| entrant).filter(|&entrant| self.has_sat(entrant));
        ranked.min_by_key(|&entrant| {
            let attendance = self.entrants[entrant].attendance;
            (attendance == Attendance::Removed, self.in_final(entrant).is_none() && !attendance.is_in())
        })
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

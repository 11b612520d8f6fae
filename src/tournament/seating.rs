//! Who sits with whom in a stage.

use std::collections::HashSet;

use super::{stage::StageTable, standings::Score};

/// One repeat meeting outweighs any gaps in points.
const REPEAT_MEETING_COST: u32 = 10_000;

/// One seat at one table.
#[derive(Clone, Copy)]
struct Chair {
    table: usize,
    seat: usize,
}

/// A seating that is being improved. It refers to people by their index in the ranking.
struct SeatingPlan {
    /// The people at each table.
    tables: Vec<Vec<usize>>,
    /// `costs[one][other]` says how bad it is for those two to share a table.
    costs: Vec<Vec<u32>>,
}

/// Returns the entrants at each table. `ranked` is best first.
///
/// Neighbours in the ranking are seated together. Then pairs of people swap tables for as long as that means fewer
/// repeat meetings, or as few and closer scores.
pub(super) fn draw_tables(ranked: &[Score], earlier_stages: &[Vec<StageTable>]) -> Vec<Vec<usize>> {
    let mut indices = 0..ranked.len();
    let tables = table_sizes(ranked.len()).map(|size| indices.by_ref().take(size).collect()).collect();

    let mut plan = SeatingPlan { tables, costs: meeting_costs(ranked, earlier_stages) };
    plan.improve();

    // Tables are numbered in the order of their best entrants.
    plan.tables.sort_by_key(|table| table.iter().min().copied());
    plan.tables.iter().map(|table| table.iter().map(|&index| ranked[index].entrant).collect()).collect()
}

/// The tables' sizes, which are as near to four as can be, and never more than one apart.
fn table_sizes(people: usize) -> impl Iterator<Item = usize> {
    let tables = ((people + 2) / 4).max(1);
    (0..tables).map(move |table| people / tables + usize::from(table < people % tables))
}

fn meeting_costs(ranked: &[Score], earlier_stages: &[Vec<StageTable>]) -> Vec<Vec<u32>> {
    let mut have_met = HashSet::new();
    for table in earlier_stages.iter().flatten() {
        for &one in &table.entrants {
            have_met.extend(table.entrants.iter().map(|&other| (one, other)));
        }
    }

    let cost = |one: &Score, other: &Score| {
        let is_repeat = have_met.contains(&(one.entrant, other.entrant));
        let gap = one.points.abs_diff(other.points);
        REPEAT_MEETING_COST * u32::from(is_repeat) + u32::from(gap)
    };
    ranked.iter().map(|one| ranked.iter().map(|other| cost(one, other)).collect()).collect()
}

impl SeatingPlan {
    /// Swaps people between tables until no swap lowers the cost.
    fn improve(&mut self) {
        let mut chairs = Vec::new();
        for (table, people) in self.tables.iter().enumerate() {
            chairs.extend((0..people.len()).map(|seat| Chair { table, seat }));
        }

        let mut has_improved = true;
        while has_improved {
            has_improved = false;
            for (index, &here) in chairs.iter().enumerate() {
                for &there in &chairs[index..] {
                    if there.table != here.table {
                        has_improved |= self.swap_if_better(here, there);
                    }
                }
            }
        }
    }

    /// Returns whether the people in the two chairs were swapped.
    fn swap_if_better(&mut self, here: Chair, there: Chair) -> bool {
        let one = self.tables[here.table][here.seat];
        let other = self.tables[there.table][there.seat];

        let cost_now = self.cost_in(one, here) + self.cost_in(other, there);
        let cost_if_swapped = self.cost_in(one, there) + self.cost_in(other, here);
        let is_better = cost_if_swapped < cost_now;
        if is_better {
            self.tables[here.table][here.seat] = other;
            self.tables[there.table][there.seat] = one;
        }
        is_better
    }

    /// The cost of the person's meeting everyone else at the chair's table.
    fn cost_in(&self, person: usize, chair: Chair) -> u32 {
        let others = self.tables[chair.table].iter().enumerate().filter(|&(seat, _)| seat != chair.seat);
        others.map(|(_, &other)| self.costs[person][other]).sum()
    }
}

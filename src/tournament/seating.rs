//! Who sits with whom.

use std::collections::HashSet;

use super::stage::StageTable;

/// As near to four as can be, and never more than one apart.
fn table_sizes(people: usize) -> impl Iterator<Item = usize> {
    let tables = ((people + 2) / 4).max(1);
    (0..tables).map(move |table| people / tables + usize::from(table < people % tables))
}

/// `ranked` are entrants with their points, best first. Neighbours are seated together, and then two people change
/// tables for as long as that means fewer repeat meetings, or as few and closer scores.
pub(super) fn draw_tables(ranked: &[(usize, u16)], earlier: &[Vec<StageTable>]) -> Vec<Vec<usize>> {
    let pairs = |table: &StageTable| {
        Vec::from_iter(table.entrants.iter().flat_map(|&one| table.entrants.iter().map(move |&other| (one, other))))
    };
    let met: HashSet<(usize, usize)> = earlier.iter().flatten().flat_map(pairs).collect();
    // By position in `ranked`. One repeat outweighs any gaps in points.
    let cost = |(one, mine): (usize, u16), (other, theirs): (usize, u16)| {
        10_000 * u32::from(met.contains(&(one, other))) + u32::from(mine.abs_diff(theirs))
    };
    let costs = Vec::from_iter(ranked.iter().map(|&one| Vec::from_iter(ranked.iter().map(|&other| cost(one, other)))));
    let mut positions = 0..ranked.len();
    let mut tables =
        Vec::from_iter(table_sizes(ranked.len()).map(|size| Vec::from_iter(positions.by_ref().take(size))));
    let chairs = tables.iter().enumerate().flat_map(|(table, seated)| (0..seated.len()).map(move |seat| (table, seat)));
    let (chairs, mut has_improved) = (Vec::from_iter(chairs), true);
    while std::mem::take(&mut has_improved) {
        for (index, &here) in chairs.iter().enumerate() {
            for &there in chairs[index..].iter().filter(|there| there.0 != here.0) {
                let in_chair = |person: usize, (table, seat): (usize, usize)| -> u32 {
                    let others = tables[table].iter().enumerate().filter(|&(theirs, _)| theirs != seat);
                    others.map(|(_, &other)| costs[person][other]).sum()
                };
                let (one, other) = (tables[here.0][here.1], tables[there.0][there.1]);
                if in_chair(one, there) + in_chair(other, here) < in_chair(one, here) + in_chair(other, there) {
                    (tables[here.0][here.1], tables[there.0][there.1], has_improved) = (other, one, true);
                }
            }
        }
    }
    tables.sort_by_key(|table| table.iter().min().copied());
    tables.iter().map(|table| table.iter().map(|&position| ranked[position].0).collect()).collect()
}

//! Turns small numbers into the rows of a network: one row for each value that a fact can have.

/// Hand sizes: exact while they are small.
pub const SIZE: [u8; 23] = [0, 0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 10, 10, 10, 11];
pub const FEW: [u8; 6] = [0, 1, 2, 3, 3, 4];
pub const MANY: [u8; 9] = [0, 1, 1, 2, 2, 3, 3, 3, 4];

/// A value, and how many values there can be.
pub type Fact = (usize, usize);

#[inline(always)]
pub fn capped(value: usize, kinds: usize) -> Fact {
    (value.min(kinds - 1), kinds)
}

#[inline(always)]
pub fn graded<const N: usize>(value: usize, grades: &[u8; N]) -> Fact {
    (grades[value.min(N - 1)].into(), usize::from(grades[N - 1]) + 1)
}

#[inline(always)]
pub fn flag(value: bool) -> Fact {
    (value.into(), 2)
}

/// One row for each combination.
#[inline(always)]
pub fn joint<const N: usize>(facts: [Fact; N]) -> Fact {
    facts.into_iter().fold((0, 1), |(value, kinds), fact| (value * fact.1 + fact.0, kinds * fact.1))
}

/// The fact if it `applies`, and otherwise a row of its own.
#[inline(always)]
pub fn only_if(applies: bool, (value, kinds): Fact) -> Fact {
    ((value + 1) * usize::from(applies), kinds + 1)
}

/// Lays the facts out one after another in the `room` rows from `first`.
#[inline(always)]
pub fn rows<const N: usize>(first: usize, room: usize, facts: [Fact; N]) -> [u16; N] {
    let (mut rows, mut next) = ([0; N], first);
    for (row, (value, kinds)) in rows.iter_mut().zip(facts) {
        *row = (next + value) as u16;
        next += kinds;
    }
    debug_assert_eq!(next - first, room);
    rows
}

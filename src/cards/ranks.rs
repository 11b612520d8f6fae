//! The ranks held in one suit, as a bit set.

use super::{Rank, Suit};

/// For each byte, the indices of its set bits, lowest first, packed four bits to an index.
static BIT_INDICES: [u32; 256] = {
    let mut indices = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        indices[byte] = indices[byte & (byte - 1)] << 4 | byte.trailing_zeros();
        byte += 1;
    }
    indices
};

/// The distinct ranks that a hand holds in one suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ranks(u16);

impl Ranks {
    pub(super) const fn of_lane(bits: u64, suit: Suit) -> Ranks {
        Ranks((bits >> (16 * suit as u32)) as u16)
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn below(self, rank: Rank) -> Ranks {
        Ranks(self.0 & ((1 << rank.0) - 1))
    }

    pub const fn up_to(self, rank: Rank) -> Ranks {
        Ranks(self.0 & ((2 << rank.0) - 1))
    }

    pub const fn above(self, rank: Rank) -> Ranks {
        Ranks(self.0 & !((2 << rank.0) - 1))
    }

    pub const fn without(self, rank: Rank) -> Ranks {
        Ranks(self.0 & !(1 << rank.0))
    }

    pub const fn union(self, other: Ranks) -> Ranks {
        Ranks(self.0 | other.0)
    }

    /// The lowest rank alone, or the empty set.
    pub const fn only_lowest(self) -> Ranks {
        Ranks(self.0 & self.0.wrapping_neg())
    }

    pub const fn without_lowest(self) -> Ranks {
        Ranks(self.0 & self.0.wrapping_sub(1))
    }

    pub const fn intersects(self, other: Ranks) -> bool {
        self.0 & other.0 != 0
    }

    /// The lowest rank, or the ace if the set is empty.
    pub const fn lowest(self) -> Rank {
        Rank((self.0 | 1 << Rank::ACE.0).trailing_zeros() as u8)
    }

    /// The highest rank, or the two if the set is empty.
    pub const fn highest(self) -> Rank {
        Rank((self.0 | 1).ilog2() as u8)
    }

    /// The rank with `index` others below it. There must be that many.
    #[inline]
    pub fn nth(self, index: usize) -> Rank {
        let [low, high] = self.0.to_le_bytes().map(usize::from);
        let low_ranks = u64::from(BIT_INDICES[low]);
        // The high byte's ranks start at 8.
        let high_ranks = u64::from(BIT_INDICES[high] | 0x8888_8888);
        let ranks = low_ranks | high_ranks << (4 * low.count_ones());
        Rank((ranks >> (4 * index) & 15) as u8)
    }
}

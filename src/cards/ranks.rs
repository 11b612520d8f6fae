use super::{Rank, Suit};

/// The places of the bits of each byte, lowest first, four bits to a place.
static PLACES: [u32; 256] = {
    let mut places = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        places[byte] = places[byte & (byte - 1)] << 4 | byte.trailing_zeros();
        byte += 1;
    }
    places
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

    /// The lowest rank and the highest. An empty set gives the ace and the two.
    pub const fn ends(self) -> (Rank, Rank) {
        (Rank((self.0 | 1 << Rank::ACE.0).trailing_zeros() as u8), Rank((self.0 | 1).ilog2() as u8))
    }

    /// The rank with `place` others below it. There must be that many.
    #[inline]
    pub fn nth(self, place: usize) -> Rank {
        let [low, high] = self.0.to_le_bytes().map(usize::from);
        let places = u64::from(PLACES[low]) | u64::from(PLACES[high] | 0x8888_8888) << (4 * low.count_ones());
        Rank((places >> (4 * place) & 15) as u8)
    }
}

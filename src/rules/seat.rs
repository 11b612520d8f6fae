//! Seats, and `Copy` sets and lists of them.

use std::{fmt, iter, ops::Deref};

use serde::{Deserialize, Serialize, Serializer};

use super::Direction;

pub const MIN_SEATS: usize = 2;
pub const MAX_SEATS: usize = 13;

/// A seat's number at the table, counted from 0. Clockwise is upward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every seat of a table of this size.
    pub fn all(seats: usize) -> impl Iterator<Item = Seat> {
        (0..seats as u8).map(Seat)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeatSet(u16);

impl SeatSet {
    pub const fn all(seats: usize) -> SeatSet {
        SeatSet((1 << seats) - 1)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, seat: Seat) -> bool {
        seat.index() < MAX_SEATS && self.0 & 1 << seat.0 != 0
    }

    pub const fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    pub const fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.0);
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        Seat::all(MAX_SEATS).filter(move |&seat| self.contains(seat))
    }

    /// The member that plays after `seat`, which need not be a member. The set must not be empty.
    #[inline]
    pub const fn after(self, seat: Seat, direction: Direction) -> Seat {
        Seat(match direction {
            Direction::Clockwise => {
                let above = self.0 & !((2 << seat.0) - 1);
                (if above == 0 { self.0 } else { above }).trailing_zeros() as u8
            }
            Direction::Anticlockwise => {
                let below = self.0 & ((1 << seat.0) - 1);
                (if below == 0 { self.0 } else { below }).ilog2() as u8
            }
        })
    }

    /// Every member in playing order, starting with the member `first`.
    pub fn in_turn_from(self, first: Seat, direction: Direction) -> impl Iterator<Item = Seat> {
        iter::successors(Some(first), move |&seat| Some(self.after(seat, direction))).take(self.len())
    }
}

impl Serialize for SeatSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// Seats in an order. Unlike a `Vec` it is `Copy`, which keeps positions cheap to copy in a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeatList {
    seats: [Seat; MAX_SEATS],
    len: u8,
}

impl SeatList {
    pub const fn push(&mut self, seat: Seat) {
        self.seats[self.len as usize] = seat;
        self.len += 1;
    }

    /// The seat's place in the list, counted from 1.
    pub fn place_of(&self, seat: Seat) -> Option<u8> {
        (1..).zip(self.iter()).find_map(|(place, &other)| (other == seat).then_some(place))
    }
}

impl Deref for SeatList {
    type Target = [Seat];

    #[inline]
    fn deref(&self) -> &[Seat] {
        &self.seats[..self.len.into()]
    }
}

impl Serialize for SeatList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl FromIterator<Seat> for SeatList {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> SeatList {
        let mut list = SeatList::default();
        for seat in seats {
            list.push(seat);
        }
        list
    }
}

//! The source of randomness, which is passed to a table so that the table itself is pure.

use rand::{RngExt, rngs::StdRng};

use crate::{
    cards::Hand,
    game,
    rules::{Deal, Handicap, Ruleset, Seat},
};

/// Decides the seating, the deals, the draws and the computers' random choices.
pub struct Chance {
    pub(super) rng: StdRng,
    /// Hands that a test has fixed for the next deal.
    stacked: Option<Vec<Hand>>,
}

impl Chance {
    pub const fn new(rng: StdRng) -> Chance {
        Chance { rng, stacked: None }
    }

    /// For tests: people sit from seat 0 in the order in which they joined, the next deal is these hands, and seat 0
    /// leads.
    pub fn stacked(self, hands: Vec<Hand>) -> Chance {
        Chance { stacked: Some(hands), ..self }
    }

    pub const fn rng(&mut self) -> &mut StdRng {
        &mut self.rng
    }

    /// Inserts each person at a random position among the players who are already seated.
    pub(super) fn seating<T>(&mut self, people: impl IntoIterator<Item = T>, computers: Vec<T>) -> Vec<T> {
        let mut seated = computers;
        for (join_order, person) in people.into_iter().enumerate() {
            let position = match self.stacked {
                Some(_) => join_order,
                None => self.rng.random_range(0..seated.len() as u8 + 1).into(),
            };
            seated.insert(position, person);
        }
        seated
    }

    pub(super) fn deal(&mut self, rules: &Ruleset, seats: usize, handicap: Option<Handicap>) -> Deal {
        match self.stacked.take_if(|hands| hands.len() == seats) {
            Some(hands) => Deal { hands, leader: Seat(0), handicap },
            None => game::deal(rules, seats, handicap, &mut self.rng),
        }
    }
}

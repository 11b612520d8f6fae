//! The name and the face that strangers see a person by. Neither holds anything that the person has typed.

use std::sync::Arc;

use super::{Face, PersonId};

/// People are birds, since computer players are fruit.
const BIRDS: [&str; 19] = [
    "Koel", "Myna", "Bulbul", "Heron", "Falcon", "Sparrow", "Dove", "Crane", "Hoopoe", "Drongo", "Egret", "Ibis",
    "Kite", "Lark", "Munia", "Oriole", "Pitta", "Shama", "Tern",
];
const ANIMALS: [Face; 8] =
    [Face::Tiger, Face::Elephant, Face::Monkey, Face::Cat, Face::Rabbit, Face::Panda, Face::Turtle, Face::Crab];
const LOWEST_NUMBER: usize = 10;
/// This shares no factor with the number of birds, so every pair comes up before any comes again.
const NUMBERS: usize = 90;

impl PersonId {
    /// A name such as "Koel 47", which is the same at every open table.
    pub fn pseudonym(self) -> Arc<str> {
        let index = self.0.unsigned_abs() as usize;
        format!("{} {}", BIRDS[index % BIRDS.len()], LOWEST_NUMBER + index % NUMBERS).into()
    }

    /// The face of someone who has chosen none.
    pub fn default_face(self) -> Face {
        ANIMALS[self.0.unsigned_abs() as usize % ANIMALS.len()]
    }
}

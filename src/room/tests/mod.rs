//! Rooms as their members, their owner and strangers meet them.

mod channels;
mod claims;
mod friends;
mod game_nights;
mod properties;

use super::{Action, Attention, Connection, Input, Refusal, Room, RoomKind, RoomView, Visitor};
use crate::{
    game::Time,
    people::{Person, PersonId},
    table::{TableId, TableNews},
};

const NOW: Time = Time(1_000_000);
const CODE: &str = "first-code";
const AISHA: PersonId = PersonId(1);
const HASSAN: PersonId = PersonId(2);
const ZOYA: PersonId = PersonId(3);

fn person(id: PersonId) -> Person {
    Person::new(id, format!("Person {}", id.0))
}

/// Someone who holds the room's first link.
fn visitor(person: PersonId) -> Visitor {
    Visitor { person, alias: None, code: CODE.into(), parent_refusal: None, screen: None }
}

const fn looking(person: PersonId) -> Connection {
    Connection { person, attention: Attention::Looking }
}

fn news(kicked: &[PersonId], voted_out: &[PersonId]) -> Input {
    Input::Table(TableNews {
        leaving: Vec::new(),
        table: TableId(1),
        host: None,
        kicked: kicked.to_vec(),
        voted_out: voted_out.to_vec(),
    })
}

impl Room {
    fn take_step(&mut self, input: Input) -> Result<(), Refusal> {
        if let Some(next) = self.step(input, NOW)? {
            *self = next;
        }
        Ok(())
    }

    fn ask(&mut self, person: PersonId, action: Action) -> Result<(), Refusal> {
        self.take_step(Input::Action(visitor(person), action))
    }

    fn join(&mut self, person: PersonId) -> Result<(), Refusal> {
        self.ask(person, Action::Join("A name".into()))
    }

    fn seen_by(&self, person: PersonId) -> Result<RoomView, Refusal> {
        self.view_for(&visitor(person), |_| false, NOW)
    }

    /// Why the person may not look, if they may not.
    fn refusal_of(&self, person: PersonId) -> Option<Refusal> {
        self.seen_by(person).err()
    }
}

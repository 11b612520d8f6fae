//! Who sits where in a match. The match's log names only seats.

use serde::{Deserialize, Serialize};

use crate::{
    people::{Person, PersonId},
    rules::Seat,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Person(Person),
    /// Computers are numbered from 1, and the number picks the name.
    Computer(u8),
    /// A person who has had their data erased.
    Erased,
}

/// Who had a seat before a latecomer or a computer player, so that earlier events keep their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Predecessor {
    pub seat: Seat,
    pub player: Player,
    /// The number of the event at which the seat changed hands.
    pub until: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Roster {
    /// The current players, indexed by seat.
    pub players: Vec<Player>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub predecessors: Vec<Predecessor>,
    /// People who get a seat at the next deal, in the order in which they asked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub latecomers: Vec<Person>,
    /// People who were kicked from the lobby, or from among the latecomers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kicked: Vec<PersonId>,
    /// The seats of guests who have erased their data, and so still count for nothing in a rating.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub erased_guests: Vec<Seat>,
    /// People who were removed from their seats, or will be when the round ends.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub voted_out: Vec<PersonId>,
}

impl Player {
    pub const fn person(&self) -> Option<&Person> {
        match self {
            Player::Person(person) => Some(person),
            Player::Computer(_) | Player::Erased => None,
        }
    }

    pub const fn computer(&self) -> Option<u8> {
        match self {
            Player::Computer(number) => Some(*number),
            Player::Person(_) | Player::Erased => None,
        }
    }

    pub fn is(&self, id: PersonId) -> bool {
        self.person().is_some_and(|person| person.id == id)
    }
}

impl Roster {
    pub const fn new(players: Vec<Player>, kicked: Vec<PersonId>) -> Roster {
        Roster {
            players,
            predecessors: Vec::new(),
            latecomers: Vec::new(),
            kicked,
            erased_guests: Vec::new(),
            voted_out: Vec::new(),
        }
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Person)> {
        Seat::all(self.players.len()).zip(&self.players).filter_map(|(seat, player)| Some((seat, player.person()?)))
    }

    /// Everyone whose id the roster stores.
    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        let earlier = self.predecessors.iter().map(|earlier| &earlier.player);
        let named = self.players.iter().chain(earlier).filter_map(Player::person).chain(&self.latecomers);
        named.map(|person| person.id).chain(self.kicked.iter().copied())
    }

    pub fn is_waiting(&self, person: PersonId) -> bool {
        self.latecomers.iter().any(|waiting| waiting.id == person)
    }

    pub fn sat_earlier(&self, person: PersonId) -> bool {
        self.predecessors.iter().any(|earlier| earlier.player.is(person))
    }

    /// The player who held the seat just before its current one.
    pub fn predecessor_at(&self, seat: Seat) -> Option<&Player> {
        self.predecessors.iter().rfind(|earlier| earlier.seat == seat).map(|earlier| &earlier.player)
    }

    /// `event` is the number of the first event under the new name.
    pub fn give_seat(&mut self, seat: Seat, successor: Player, event: usize) {
        let player = std::mem::replace(&mut self.players[seat.index()], successor);
        self.predecessors.push(Predecessor { seat, player, until: event });
        self.erased_guests.retain(|&erased| erased != seat);
    }

    /// A computer player with a name that this table has not used yet.
    pub fn new_computer(&self) -> Player {
        let all = self.players.iter().chain(self.predecessors.iter().map(|earlier| &earlier.player));
        let computers = all.filter(|player| matches!(player, Player::Computer(_))).count();
        Player::Computer(1 + computers as u8)
    }

    pub fn stop_waiting(&mut self, person: PersonId) {
        self.latecomers.retain(|waiting| waiting.id != person);
    }

    pub fn readmit(&mut self, person: PersonId) {
        self.kicked.retain(|&kicked| kicked != person);
        self.voted_out.retain(|&voted_out| voted_out != person);
    }

    /// Leaves no trace of the person.
    pub fn forget(&mut self, person: PersonId) {
        self.stop_waiting(person);
        self.readmit(person);

        let as_a_guest = self.seated().find(|(_, seated)| seated.id == person && seated.is_guest);
        self.erased_guests.extend(as_a_guest.map(|(seat, _)| seat));

        let earlier = self.predecessors.iter_mut().map(|earlier| &mut earlier.player);
        for player in self.players.iter_mut().chain(earlier) {
            if player.is(person) {
                *player = Player::Erased;
            }
        }
    }

    pub fn rename(&mut self, person: &Person) {
        for player in &mut self.players {
            if let Player::Person(seated) = player {
                seated.take_name_of(person);
            }
        }
        for latecomer in &mut self.latecomers {
            latecomer.take_name_of(person);
        }
    }
}

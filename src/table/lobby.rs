use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Person, Player, Refusal, Setting, Setup, chance::Chance};
use crate::store::{PersonId, Time};

/// Once the host has pressed nothing for this long, any seated person may take their place.
pub const HOST_PATIENCE: Duration = Duration::from_secs(3 * 60);

/// The people waiting for a deal. Seats that hold neither a person nor a bot are empty.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// The host comes first.
    people: Vec<Person>,
    bots: usize,
    /// The size asked for. The table grows past it when more join, and shrinks back when they leave.
    wanted_seats: usize,
    pub(super) host_seen: Time,
}

impl Lobby {
    pub(super) fn new(host: Person, setup: &Setup, now: Time) -> Lobby {
        Lobby { people: vec![host], bots: 0, wanted_seats: setup.seats, host_seen: now }
    }

    pub fn people(&self) -> &[Person] {
        &self.people
    }

    pub const fn bots(&self) -> usize {
        self.bots
    }

    pub(super) fn seats(&self) -> usize {
        self.wanted_seats.max(self.people.len() + self.bots)
    }

    pub(super) fn index_of(&self, person: PersonId) -> Result<usize, Refusal> {
        self.people.iter().position(|seated| seated.id == person).ok_or(Refusal::NotSeated)
    }

    /// At the preset's limit, a person takes a bot's seat.
    pub(super) fn join(&mut self, person: &Person, setup: &Setup) -> Result<(), Refusal> {
        let most = *setup.preset().seats().end();
        if self.index_of(person.id).is_ok() {
            return Err(Refusal::AlreadySeated);
        }
        if self.people.len() >= most {
            return Err(Refusal::Full(setup.preset()));
        }
        self.people.push(person.clone());
        self.bots = self.bots.min(most - self.people.len());
        Ok(())
    }

    pub(super) fn leave(&mut self, person: PersonId, now: Time) -> Result<(), Refusal> {
        let index = self.index_of(person)?;
        self.people.remove(index);
        if index == 0 {
            self.host_seen = now;
        }
        Ok(())
    }

    /// Checks that the person is the host, or makes them the host if that one has gone quiet.
    pub(super) fn act_as_host(&mut self, person: PersonId, now: Time) -> Result<(), Refusal> {
        let index = self.index_of(person)?;
        if index > 0 && now < self.host_seen + HOST_PATIENCE {
            return Err(Refusal::NotHost(self.people[0].clone()));
        }
        self.people[..=index].rotate_right(1);
        self.host_seen = now;
        Ok(())
    }

    pub(super) fn add_bot(&mut self, setup: &Setup) -> Result<(), Refusal> {
        if self.people.len() + self.bots >= *setup.preset().seats().end() {
            return Err(Refusal::Full(setup.preset()));
        }
        self.bots += 1;
        Ok(())
    }

    /// With no bot seated it removes an empty seat, since the deal would put a bot there.
    pub(super) fn remove_bot(&mut self, setup: &Setup) -> Result<(), Refusal> {
        if self.bots > 0 {
            self.bots -= 1;
        } else if self.wanted_seats > self.people.len().max(*setup.preset().seats().start()) {
            self.wanted_seats -= 1;
        } else {
            return Err(Refusal::NoBotToRemove(setup.preset()));
        }
        Ok(())
    }

    pub(super) fn change(&mut self, setup: &mut Setup, setting: Setting, value: &str) -> Result<(), Refusal> {
        let seats = setup.seats;
        setup.set(setting, value, self.people.len()).map_err(Refusal::Setup)?;
        if setting == Setting::Seats || setup.seats != seats {
            self.wanted_seats = setup.seats;
            self.bots = self.bots.min(setup.seats - self.people.len());
        }
        self.wanted_seats = self.wanted_seats.max(*setup.preset().seats().start());
        Ok(())
    }

    /// Fills the empty seats with computer players, and seats the people among them.
    pub(super) fn seating(&self, chance: &mut Chance) -> Vec<Player> {
        let computers = (1..=self.seats() - self.people.len()).map(|number| Player::Computer(number as u8));
        chance.seating(self.people.iter().cloned().map(Player::Person), computers.collect())
    }
}

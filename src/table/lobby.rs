//! The people waiting for a deal, and what they may do.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Action, Chance, Player, Refusal, Seating, Setting, Setup, TableId, Votes, WayIn, votes::Ballot};
use crate::{
    game::Time,
    people::{Person, PersonId},
};

/// Once the host has pressed nothing for this long, any seated person may take their place.
const HOST_PATIENCE: Duration = Duration::from_secs(3 * 60);

/// Seats that hold neither a person nor a bot are empty.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Lobby {
    /// The host comes first.
    pub people: Vec<Person>,
    pub bots: usize,
    /// The size asked for. The table grows past it when more join, and shrinks back when they leave.
    wanted_seats: usize,
    stop_votes: Ballot,
    host_seen: Time,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kicked: Vec<PersonId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_of: Option<TableId>,
    /// The most people that it has held at once.
    #[serde(default)]
    most_people: usize,
    /// When the host last did something, or the lobby grew past `most_people`.
    pub since: Time,
}

impl Lobby {
    pub fn new(host: Person, setup: &Setup, rematch_of: Option<TableId>, now: Time) -> Lobby {
        let (wanted_seats, stop_votes) = (setup.seats, Ballot::default());
        Lobby {
            people: vec![host],
            bots: 0,
            wanted_seats,
            stop_votes,
            host_seen: now,
            kicked: Vec::new(),
            rematch_of,
            most_people: 1,
            since: now,
        }
    }

    pub fn seats(&self) -> usize {
        self.wanted_seats.max(self.people.len() + self.bots)
    }

    pub fn index_of(&self, person: PersonId) -> Result<usize, Refusal> {
        self.people.iter().position(|seated| seated.id == person).ok_or(Refusal::NotSeated(WayIn::JoinLobby))
    }

    pub fn named_people(&self) -> impl Iterator<Item = PersonId> {
        self.people.iter().map(|person| person.id).chain(self.kicked.iter().copied())
    }

    /// A vote that would carry because a voter has gone lapses instead.
    pub fn let_votes_lapse(&mut self) {
        if self.stop_votes().carry() {
            self.stop_votes.clear();
        }
    }

    pub fn stop_votes(&self) -> Votes {
        self.stop_votes.count(self.people.iter().map(|person| person.id))
    }

    pub fn postpone(&mut self, by: Duration) {
        (self.host_seen, self.since) = (self.host_seen + by, self.since + by);
    }

    pub fn check(
        &self,
        person: PersonId,
        is_moderator: bool,
        action: &Action,
        setup: &Setup,
        now: Time,
    ) -> Result<(), Refusal> {
        let (preset, taken) = (setup.preset(), self.people.len() + self.bots);
        let (fewest, most) = preset.seats().into_inner();
        if is_the_hosts(action) && self.index_of(person)? > 0 && now < self.host_seen + HOST_PATIENCE {
            return Err(Refusal::NotHost(self.people[0].clone()));
        }
        match action {
            Action::Join if self.kicked.contains(&person) && !is_moderator => Err(Refusal::Kicked),
            Action::Join if self.index_of(person).is_ok() => Err(Refusal::AlreadySeated),
            Action::Join if self.people.len() >= most => Err(Refusal::Full(preset)),
            Action::AddBot if taken >= most => Err(Refusal::Full(preset)),
            Action::RemoveBot if self.bots == 0 && self.wanted_seats <= self.people.len().max(fewest) => {
                Err(Refusal::NoBotToRemove(preset))
            }
            Action::Change(setting, value) => {
                { *setup }.set(*setting, value, self.people.len()).map_err(Refusal::Setup)
            }
            Action::Join | Action::AddBot | Action::RemoveBot | Action::OpenRules | Action::Deal => Ok(()),
            Action::Invite(_) => Ok(()),
            Action::Kick(_) if !is_moderator && self.index_of(person)? > 0 => Err(Refusal::OnlyHostKicks),
            Action::Kick(target) if *target == person => Err(Refusal::KicksSelf),
            Action::Kick(target) => self.index_of(*target).map(drop).or(Err(Refusal::NobodyToKick)),
            Action::Stop { confirmed: false } if is_moderator && self.people.iter().any(|it| it.id != person) => {
                Err(Refusal::UnconfirmedStop { counts_the_round: false })
            }
            Action::Stop { .. } if is_moderator => Ok(()),
            Action::Leave { .. } | Action::Look | Action::Stop { .. } | Action::WithdrawVotes => {
                self.index_of(person).map(drop)
            }
            _ => Err(Refusal::NotDealtYet),
        }
    }

    /// The action has passed `check`.
    pub fn act(&mut self, person: &Person, action: &Action, setup: &mut Setup, now: Time) {
        if let Some(index) = self.index_of(person.id).ok().filter(|_| is_the_hosts(action)) {
            self.people[..=index].rotate_right(1);
            (self.host_seen, self.since) = (now, now);
        }
        match action {
            Action::Stop { .. } => self.stop_votes.add(person.id),
            Action::WithdrawVotes => self.stop_votes.remove(person.id),
            Action::Invite(invitee) => self.kicked.retain(|kicked| kicked != invitee),
            Action::Kick(target) => {
                self.remove(*target, now);
                self.kicked.push(*target);
            }
            // At the preset's limit, a person takes a bot's seat.
            Action::Join => {
                self.kicked.retain(|&kicked| kicked != person.id);
                self.people.push(person.clone());
                self.bots = self.bots.min(setup.preset().seats().end() - self.people.len());
            }
            Action::Leave { .. } => self.remove(person.id, now),
            Action::AddBot => self.bots += 1,
            Action::RemoveBot if self.bots > 0 => self.bots -= 1,
            // The deal would put a bot in an empty seat.
            Action::RemoveBot => self.wanted_seats -= 1,
            Action::Change(setting, value) => self.change(setup, *setting, value),
            _ => {}
        }
        if self.people.len() > self.most_people {
            (self.most_people, self.since) = (self.people.len(), now);
        }
    }

    pub fn rename(&mut self, person: &Person) {
        self.people.iter_mut().for_each(|it| it.take_name_of(person));
    }

    /// Also forgets that they were kicked.
    pub fn remove(&mut self, person: PersonId, now: Time) {
        if self.index_of(person) == Ok(0) {
            self.host_seen = now;
        }
        self.people.retain(|seated| seated.id != person);
        self.kicked.retain(|&kicked| kicked != person);
        self.stop_votes.remove(person);
    }

    fn change(&mut self, setup: &mut Setup, setting: Setting, value: &str) {
        let seats = setup.seats;
        if setup.set(setting, value, self.people.len()).is_ok() && (setting == Setting::Seats || setup.seats != seats) {
            self.wanted_seats = setup.seats;
            self.bots = self.bots.min(setup.seats - self.people.len());
        }
        let (fewest, most) = setup.preset().seats().into_inner();
        self.wanted_seats = self.wanted_seats.clamp(fewest, most);
    }

    /// Fills the empty seats with computer players.
    pub fn seating(&self, seating: Seating, chance: &mut Chance) -> Vec<Player> {
        let computers = (1..=self.seats() - self.people.len()).map(|number| Player::Computer(number as u8));
        let people = self.people.iter().cloned().map(Player::Person);
        match seating {
            Seating::Shuffled => chance.seating(people, computers.collect()),
            Seating::Listed => people.chain(computers).collect(),
        }
    }
}

const fn is_the_hosts(action: &Action) -> bool {
    matches!(
        action,
        Action::AddBot | Action::RemoveBot | Action::OpenRules | Action::Change(..) | Action::Invite(_) | Action::Deal
    )
}

//! The people waiting for a deal, and what they may do.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Action, Authority, Chance, HowToJoin, Player, Refusal, Seating, Setting, Setup, TableId, Votes, votes::Ballot,
};
use crate::{
    game::Time,
    people::{Person, PersonId},
};

/// Once the host has pressed nothing for this long, any seated person may take over as host.
const HOST_TIMEOUT: Duration = Duration::from_mins(3);

/// A table before its deal. Seats that hold neither a person nor a bot are empty.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Lobby {
    /// The host comes first.
    pub people: Vec<Person>,
    pub bots: usize,
    /// The size asked for. The table grows past it when more join, and shrinks back when they leave.
    wanted_seats: usize,
    stop_votes: Ballot,
    /// When the host last acted as host, or became the host.
    host_seen: Time,
    /// The host, while their browser is away. Anyone who is seated may then deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent_host: Option<PersonId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kicked: Vec<PersonId>,
    /// The person who will have hints and no timer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub helped: Option<PersonId>,
    /// The table that this one is a rematch of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_of: Option<TableId>,
    /// The most people that the lobby has held at once.
    #[serde(default)]
    most_people: usize,
    /// When the host last did something, or the lobby grew past `most_people`. The lobby's expiry counts from it.
    pub since: Time,
}

impl Lobby {
    pub fn new(host: Person, setup: &Setup, rematch_of: Option<TableId>, now: Time) -> Lobby {
        Lobby {
            people: vec![host],
            bots: 0,
            wanted_seats: setup.seats,
            stop_votes: Ballot::default(),
            host_seen: now,
            absent_host: None,
            kicked: Vec::new(),
            helped: None,
            rematch_of,
            most_people: 1,
            since: now,
        }
    }

    pub fn seats(&self) -> usize {
        self.wanted_seats.max(self.people.len() + self.bots)
    }

    pub fn index_of(&self, person: PersonId) -> Result<usize, Refusal> {
        self.people.iter().position(|seated| seated.id == person).ok_or(Refusal::NotSeated(HowToJoin::JoinLobby))
    }

    /// Fails if the person is not in the lobby.
    fn is_host(&self, person: PersonId) -> Result<bool, Refusal> {
        Ok(self.index_of(person)? == 0)
    }

    /// Whether the action is the host's to take. Anyone may decline help that was given to them.
    fn is_host_action(&self, person: PersonId, action: &Action) -> bool {
        match action {
            Action::Help(None) => self.helped != Some(person),
            Action::Help(Some(_)) | Action::AddBot | Action::RemoveBot | Action::Invite(_) => true,
            Action::OpenRules | Action::Change(..) | Action::Deal => true,
            _ => false,
        }
    }

    /// Whether others may take this action of the host's. A host who has only gone to share the link keeps their rules.
    fn is_open_to_others(&self, action: &Action, now: Time) -> bool {
        let is_host_absent = self.absent_host == Some(self.people[0].id);
        now >= self.host_seen + HOST_TIMEOUT || (is_host_absent && *action == Action::Deal)
    }

    /// Everyone whose id the lobby stores.
    pub fn named_people(&self) -> impl Iterator<Item = PersonId> {
        self.people.iter().map(|person| person.id).chain(self.kicked.iter().copied())
    }

    /// Clears a vote that would pass only because a voter has gone.
    pub fn clear_lapsed_votes(&mut self) {
        if self.stop_votes().have_passed() {
            self.stop_votes.clear();
        }
    }

    pub fn stop_votes(&self) -> Votes {
        self.stop_votes.count(self.people.iter().map(|person| person.id))
    }

    pub fn postpone(&mut self, by: Duration) {
        self.host_seen = self.host_seen + by;
        self.since = self.since + by;
    }

    pub fn check(
        &self,
        person: PersonId,
        authority: Authority,
        action: &Action,
        setup: &Setup,
        now: Time,
    ) -> Result<(), Refusal> {
        let is_moderator = authority.is_moderator();
        let preset = setup.preset();
        let taken_seats = self.people.len() + self.bots;
        let (min_seats, max_seats) = preset.seats().into_inner();

        if self.is_host_action(person, action) && !self.is_host(person)? && !self.is_open_to_others(action, now) {
            return Err(Refusal::NotHost(self.people[0].clone()));
        }

        match action {
            Action::Join if self.kicked.contains(&person) && !is_moderator => Err(Refusal::Kicked),
            Action::Join if self.index_of(person).is_ok() => Err(Refusal::AlreadySeated),
            Action::Join if self.people.len() >= max_seats => Err(Refusal::Full(preset)),
            Action::AddBot if taken_seats >= max_seats => Err(Refusal::Full(preset)),
            Action::RemoveBot if self.bots == 0 && self.wanted_seats <= self.people.len().max(min_seats) => {
                Err(Refusal::NoBotToRemove(preset))
            }
            Action::Change(setting, value) => setup.check(*setting, value, self.people.len()).map_err(Refusal::Setup),
            Action::Join | Action::AddBot | Action::RemoveBot | Action::OpenRules | Action::Deal => Ok(()),
            Action::Invite(_) => Ok(()),
            Action::Help(helped) if *helped == self.helped => Err(Refusal::Outdated),
            Action::Help(Some(helped)) => self.index_of(*helped).map(drop).or(Err(Refusal::Outdated)),
            Action::Help(None) => Ok(()),
            Action::Kick(_) if !is_moderator && !self.is_host(person)? => Err(Refusal::OnlyHostKicks),
            Action::Kick(target) if *target == person => Err(Refusal::KicksSelf),
            Action::Kick(target) => self.index_of(*target).map(drop).or(Err(Refusal::NobodyToKick)),
            Action::Stop { confirmed: false } if is_moderator && self.people.iter().any(|other| other.id != person) => {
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
        // Whoever does one of the host's actions is the host from then on.
        if self.is_host_action(person.id, action)
            && let Ok(index) = self.index_of(person.id)
        {
            self.people[..=index].rotate_right(1);
            self.host_seen = now;
            self.since = now;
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
            Action::Help(helped) => self.helped = *helped,
            Action::AddBot => self.bots += 1,
            Action::RemoveBot if self.bots > 0 => self.bots -= 1,
            // The deal would put a bot in an empty seat.
            Action::RemoveBot => self.wanted_seats -= 1,
            Action::Change(setting, value) => self.change(setup, *setting, value),
            _ => {}
        }

        if self.people.len() > self.most_people {
            self.most_people = self.people.len();
            self.since = now;
        }
    }

    pub fn rename(&mut self, person: &Person) {
        for seated in &mut self.people {
            seated.take_name_of(person);
        }
    }

    /// Takes the person out of the lobby, and also off the list of those who were kicked.
    pub fn remove(&mut self, person: PersonId, now: Time) {
        if self.is_host(person) == Ok(true) {
            self.host_seen = now;
        }
        self.people.retain(|seated| seated.id != person);
        self.absent_host.take_if(|host| *host == person);
        self.helped.take_if(|helped| *helped == person);
        self.kicked.retain(|&kicked| kicked != person);
        self.stop_votes.remove(person);
    }

    fn change(&mut self, setup: &mut Setup, setting: Setting, value: &str) {
        let seats_before = setup.seats;
        let was_accepted = setup.set(setting, value, self.people.len()).is_ok();
        if was_accepted && (setting == Setting::Seats || setup.seats != seats_before) {
            self.wanted_seats = setup.seats;
            self.bots = self.bots.min(setup.seats - self.people.len());
        }

        let (min_seats, max_seats) = setup.preset().seats().into_inner();
        self.wanted_seats = self.wanted_seats.clamp(min_seats, max_seats);
    }

    /// The match's players, by seat. Computer players fill the empty seats.
    pub fn seating(&self, seating: Seating, chance: &mut Chance) -> Vec<Player> {
        let computers = (1..=self.seats() - self.people.len()).map(|number| Player::Computer(number as u8));
        let people = self.people.iter().cloned().map(Player::Person);
        match seating {
            Seating::Shuffled => chance.seating(people, computers.collect()),
            Seating::Listed => people.chain(computers).collect(),
        }
    }
}

//! One browser's access to one room. Whatever a browser sees or does in a room goes through a `Visit`.

use std::sync::Arc;

use super::RoomHandle;
use crate::{
    app::{
        error::Result,
        identity::{Browser, Caller, Credentials, People, new_room_code},
        runtime::{Clock, Cost},
        tables::TableHandle,
    },
    people::{Person, PersonId, parse_name},
    room::{Action, Input, Reaction, Refusal, Room, RoomKind, RoomView, Visitor},
    table::TableView,
};

#[derive(Clone)]
pub struct Visit {
    pub(super) room: RoomHandle,
    pub(super) browser: Browser,
    /// The code in the link that the browser opened.
    pub(super) code: Arc<str>,
    /// Whether the Discord server that the room belongs to has barred the person.
    pub(super) is_barred: bool,
    pub(super) people: Arc<People>,
    pub(super) clock: Clock,
}

impl Visit {
    /// What the browser may see of the room now, or why it may see nothing.
    pub fn view(&self) -> Result<RoomView> {
        let is_hidden = |person| self.people.is_hidden(person);
        Ok(self.state()?.view_for(&self.visitor(), is_hidden, self.clock.now())?)
    }

    pub fn check(&self, action: &Action) -> Result<()> {
        Ok(self.state()?.check(&self.visitor(), action, self.clock.now())?)
    }

    /// The caller for other services, if the room allows the action. The owner has a moderator's and a manager's
    /// powers.
    pub async fn caller(&self, action: &Action) -> Result<Caller> {
        self.check(action)?;
        let member = self.state()?.member(self.visitor().person).map(|member| member.person.clone());
        self.caller_as(member.unwrap_or_else(|| Person::new(self.browser.person, ""))).await
    }

    /// The browser's own view of one of the room's tables. Only a member is shown a hand.
    pub fn view_table(&self, table: &TableHandle) -> Result<TableView> {
        self.check(&Action::Look)?;
        let viewer = if self.check(&Action::Play).is_ok() { self.browser.person } else { PersonId::UNKNOWN };
        let is_owner = self.check(&Action::Moderate).is_ok();
        Ok(table.view_of(&table.table(), viewer, is_owner.into()))
    }

    /// From a tournament's table, the code of the room that has the tournament. Only its members are told.
    pub fn parent_code(&self) -> Option<String> {
        let parent = self.room.parent.as_ref()?.state();
        parent.member(self.browser.person).map(|_| parent.saved().code.clone())
    }

    /// Those of these people whose results this browser must not see under their names.
    pub fn hidden_among(&self, people: impl Iterator<Item = PersonId>) -> Vec<PersonId> {
        people.filter(|&person| person != self.browser.person && self.people.is_hidden(person)).collect()
    }

    /// An open table names everyone. A closed one names hidden people only to those who played with them.
    pub fn hidden_at(&self, table: &TableView) -> Vec<PersonId> {
        let Some(game) = table.phase.any_match().filter(|_| !table.is_open()) else { return Vec::new() };
        let players = game.players().chain(game.predecessors.iter().map(|earlier| &earlier.player));
        let people = Vec::from_iter(players.filter_map(|player| Some(player.person()?.id)));

        if people.contains(&self.browser.person) { Vec::new() } else { self.hidden_among(people.into_iter()) }
    }

    pub async fn lock(&self) -> Result<()> {
        self.act(Action::Lock, Cost::Press).await
    }

    pub async fn unlock(&self) -> Result<()> {
        self.act(Action::Unlock, Cost::Press).await
    }

    pub async fn replace_link(&self) -> Result<()> {
        self.act(Action::NewLink(new_room_code()), Cost::Start).await
    }

    pub fn react(&self, reaction: Reaction) -> Result<()> {
        self.check(&Action::Play)?;
        self.people.charge(self.browser.identity(), Cost::Reaction)?;
        // With no socket open, nobody is left to see it.
        let _ = self.room.own.context().reactions.send((self.browser.person, reaction));
        Ok(())
    }

    pub(super) fn state(&self) -> Result<Arc<Room>> {
        if self.room.is_deleted() { Err(Refusal::WrongLink.into()) } else { Ok(self.room.state()) }
    }

    pub(super) fn visitor(&self) -> Visitor {
        let mut visitor = Visitor {
            person: self.browser.person,
            code: self.code.clone(),
            parent_refusal: self.is_barred.then_some(Refusal::Barred),
        };

        if let Some(parent) = &self.room.parent {
            let parent = parent.state();
            visitor.parent_refusal = parent.refusal_at_its_tables(visitor.person);
            // Someone who has left the tournament's room is a stranger at its tables.
            visitor.person = parent.member(visitor.person).map_or(PersonId::UNKNOWN, |member| member.person.id);
        }
        visitor
    }

    /// The room checks the action again as it takes it.
    pub(super) async fn step(&self, action: Action) -> Result<()> {
        self.room.step(Input::Action(self.visitor(), action)).await.map(drop)
    }

    /// Like `caller`, but without asking the room. Whoever calls this must have checked the action.
    pub(super) async fn caller_as(&self, person: Person) -> Result<Caller> {
        let address = self.room.address();
        let is_owner = self.check(&Action::Moderate).is_ok();
        let credentials = self.browser.credentials(person, address.community.clone(), address.location.clone());
        self.people.caller(Credentials { is_moderator: is_owner, is_manager: is_owner, ..credentials }).await
    }

    /// The person as they would join: under the typed name, or else the one that the room knows. Someone from the
    /// channel keeps the name that they have there.
    pub(super) fn newcomer(&self, typed_name: Option<&str>) -> Result<Person> {
        let room = self.state()?;
        let is_channel = room.kind() == RoomKind::Channel;

        let known = room.member(self.browser.person).map(|member| &member.person);
        if let Some(known) = known.filter(|known| typed_name.is_none() || (is_channel && !known.is_guest)) {
            return Ok(known.clone());
        }
        let name = typed_name.and_then(parse_name).ok_or(Refusal::BadName)?;
        Ok(Person { id: self.browser.person, name, is_guest: is_channel })
    }

    async fn act(&self, action: Action, cost: Cost) -> Result<()> {
        self.check(&action)?;
        self.people.charge(self.browser.identity(), cost)?;
        self.step(action).await
    }
}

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
    people::{HiddenPeople, Person, PersonId, parse_name},
    room::{
        Action, ClaimsView, Input, LeftBehind, Reaction, Refusal, Room, RoomId, RoomKind, RoomView, ScreenKey, Visitor,
    },
    table::TableView,
};

#[derive(Clone)]
pub struct Visit {
    pub(super) room: RoomHandle,
    /// The browser as the room sees it. If it has claimed a member's seat, it has that member's person and identity.
    pub(super) browser: Browser,
    /// The browser as it is signed in, if it has claimed a seat.
    pub(super) alias: Option<Box<Browser>>,
    /// The code in the link that the browser opened.
    pub(super) code: Arc<str>,
    /// Set for a television, which has a secret in place of a link.
    pub(super) screen: Option<ScreenKey>,
    /// Whether the Discord server that the room belongs to has barred the person.
    pub(super) is_barred: bool,
    pub(super) people: Arc<People>,
    pub(super) clock: Clock,
}

/// Who is at a room's table and who is not, as one visitor sees it.
#[derive(Clone, PartialEq)]
pub struct PresenceView {
    /// The people who have a seat, and are not looking at the table.
    pub absent: Vec<PersonId>,
    pub claims: ClaimsView,
    /// For a visitor who has a seat in a lobby, whom a deal would leave behind.
    pub left_behind: Option<LeftBehind>,
}

/// The people at a room's table.
#[derive(Default)]
pub struct TableSeats {
    people: Vec<Person>,
    /// Whether the table is a lobby, and one whose players are expected to be there at the deal.
    awaits_a_prompt_deal: bool,
}

impl From<&TableView> for TableSeats {
    fn from(table: &TableView) -> TableSeats {
        let awaits_a_prompt_deal = table.phase.lobby().is_some() && !table.setup.is_slow();
        TableSeats { people: table.seated_people(), awaits_a_prompt_deal }
    }
}

impl Visit {
    /// The person whom the browser acts as in this room.
    pub const fn person(&self) -> PersonId {
        self.browser.person
    }

    pub fn room_id(&self) -> RoomId {
        self.room.id()
    }

    /// Who is absent from the room's table, and the claims to seats that the browser may know of.
    pub fn presence(&self, table: &TableSeats) -> Result<PresenceView> {
        self.check(&Action::Look)?;
        let room = self.state()?;
        let visitor = self.visitor();
        let seated = Vec::from_iter(table.people.iter().map(|person| person.id));

        // Seats are claimed in the room that holds a tournament. A stranger at one of its tables is shown no members.
        let is_hidden = |person| self.people.is_hidden(person);
        let claims = match &self.room.parent {
            Some(_) if visitor.person == PersonId::UNKNOWN => ClaimsView::default(),
            _ => self.room.outermost().state().claims_for(&visitor, &seated, is_hidden, self.clock.now()),
        };

        let may_deal = table.awaits_a_prompt_deal && seated.contains(&visitor.person);
        Ok(PresenceView {
            absent: table.people.iter().filter(|person| room.is_absent(person)).map(|person| person.id).collect(),
            claims,
            left_behind: may_deal.then(|| room.left_behind(&table.people)),
        })
    }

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

    /// The hidden people at a closed table. An open table names everyone.
    pub fn hidden_at(&self, table: &TableView) -> HiddenPeople {
        let Some(game) = table.phase.any_match().filter(|_| !table.is_open()) else { return HiddenPeople::default() };
        let players = game.players().chain(game.predecessors.iter().map(|earlier| &earlier.player));
        let people = Vec::from_iter(players.filter_map(|player| Some(player.person()?.id)));

        // Those who played together have seen each other's names.
        let has_played = people.contains(&self.browser.person);
        let hidden = self.people.hidden_among(people.into_iter(), self.browser.person);
        if has_played { HiddenPeople { from_viewer: Vec::new(), ..hidden } } else { hidden }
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
        self.browser.charge(&self.people, Cost::Reaction)?;
        // With no socket open, nobody is left to see it.
        let _ = self.room.own.context().reactions.send((self.browser.person, reaction));
        Ok(())
    }

    pub(super) fn state(&self) -> Result<Arc<Room>> {
        if self.room.is_deleted() { Err(Refusal::WrongLink.into()) } else { Ok(self.room.state()) }
    }

    /// The browser as it is signed in, whomever it acts as.
    pub(super) fn own_browser(&self) -> &Browser {
        self.alias.as_deref().unwrap_or(&self.browser)
    }

    pub(super) fn visitor(&self) -> Visitor {
        let mut visitor = Visitor {
            person: self.browser.person,
            alias: self.alias.as_ref().map(|own| own.person),
            code: self.code.clone(),
            parent_refusal: self.is_barred.then_some(Refusal::Barred),
            screen: self.screen,
        };

        if let Some(parent) = &self.room.parent {
            let parent = parent.state();
            visitor.parent_refusal = parent.refusal_at_its_tables(&visitor);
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

    /// Takes an action that only changes the room, and charges the person for it.
    pub(super) async fn act(&self, action: Action, cost: Cost) -> Result<()> {
        self.check(&action)?;
        self.browser.charge(&self.people, cost)?;
        self.step(action).await
    }
}

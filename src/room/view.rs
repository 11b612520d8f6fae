//! All that one visitor may see of a room.

use std::sync::Arc;

use super::{Action, NextGame, Refusal, Room, RoomKind, Visitor};
use crate::{
    game::Time,
    people::{Person, PersonId},
    table::{TableId, TournamentId},
};

#[derive(Clone, PartialEq)]
pub struct RoomView {
    pub code: String,
    pub kind: RoomKind,
    pub name: Option<Arc<str>>,
    pub next_game: Option<NextGame>,
    pub is_locked: bool,
    /// The visitor, if they are a member. Only a member is shown a hand.
    pub me: Option<Person>,
    /// Whether the visitor has claimed their seat from another browser.
    pub is_alias: bool,
    /// Whether other browsers have claimed the visitor's seat, and the visitor can take it away from them.
    pub has_aliases: bool,
    /// Whether a television that the visitor set up is showing the room.
    pub has_screen: bool,
    /// When the visitor's access runs out, if it does.
    pub expires_at: Option<Time>,
    pub owner: Option<PersonId>,
    /// The members, in the order in which they joined. Hidden people are listed only to members.
    pub members: Vec<Person>,
    /// The people who are banned. Only the owner gets this list.
    pub banned: Vec<Person>,
    pub may_read_records: bool,
    pub may_moderate: bool,
    pub table: Option<TableId>,
    pub tournament: Option<TournamentId>,
    /// Changes whenever results that were shown before may name someone wrongly.
    pub names_version: u32,
}

impl Room {
    /// Someone who may not enter gets the reason, and nothing else.
    pub fn view_for(
        &self,
        visitor: &Visitor,
        is_hidden: impl Fn(PersonId) -> bool,
        now: Time,
    ) -> Result<RoomView, Refusal> {
        self.check(visitor, &Action::Look, now)?;

        let me = self.member(visitor.person);
        let screen = visitor.screen.and_then(|secret| self.screen(secret, now));
        let may = |action| self.check(visitor, &action, now).is_ok();
        let may_moderate = may(Action::Moderate);
        let members = self.saved.members.iter().map(|member| &member.person);
        let listed = members.filter(|person| me.is_some() || !is_hidden(person.id));

        // Someone who is on their way out is never shown a newer link than the one that they came by.
        let is_leaving = me.is_some_and(|member| member.is_leaving) && !may_moderate;

        Ok(RoomView {
            code: if is_leaving { visitor.code.to_string() } else { self.saved.code.clone() },
            kind: self.kind,
            name: self.saved.name.clone(),
            next_game: self.saved.next_game.clone(),
            is_locked: self.saved.is_locked,
            me: me.map(|member| member.person.clone()),
            is_alias: visitor.alias.is_some(),
            has_aliases: visitor.alias.is_none() && self.aliases_of(visitor.person).next().is_some(),
            has_screen: self.has_screen(visitor.person, now),
            expires_at: screen.map(|screen| screen.expires_at).or(me.and_then(|member| member.expires_at)),
            owner: self.owner(),
            members: listed.cloned().collect(),
            banned: if may_moderate { self.saved.banned.clone() } else { Vec::new() },
            may_read_records: may(Action::ReadRecords),
            may_moderate,
            table: self.saved.table,
            tournament: self.tournament,
            names_version: self.names_version,
        })
    }
}

impl RoomView {
    /// Whose view of the table the visitor gets.
    pub fn viewer(&self) -> PersonId {
        self.me.as_ref().map_or(PersonId::UNKNOWN, |me| me.id)
    }
}

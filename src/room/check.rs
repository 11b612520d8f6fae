//! The room's one gate. Every route, socket and frame about a room passes it.

use super::{Action, Refusal, Room, RoomKind, Visitor, action::require};
use crate::{game::Time, people::PersonId, table::Actor};

/// A room holds enough members for the largest tournament.
const MAX_MEMBERS: usize = 300;
/// A room with this many sockets takes no more watchers. Members always get in.
pub const MAX_CONNECTIONS: usize = 200;

impl Room {
    /// Whether the action would be accepted now.
    pub fn check(&self, visitor: &Visitor, action: &Action, now: Time) -> Result<(), Refusal> {
        if let Some(secret) = visitor.screen {
            return self.check_screen(secret, action, now);
        }
        self.check_entry(visitor, now)?;

        let person = visitor.person;
        match action {
            Action::Look => Ok(()),
            Action::Connect => self.check_space_to_watch(person),
            Action::ReadRecords => self.check_records(person),
            Action::ReadCompetitions => self.check_is_for_friends(),
            Action::Play | Action::Leave => self.check_member(person),
            Action::Compete => self.check_is_for_friends().and(self.check_member(person)),
            Action::Join(_) => self.check_space_to_join(person),
            Action::Moderate | Action::Lock | Action::Unlock | Action::NewLink(_) => self.check_owner(visitor),
            Action::SetName(_) | Action::SetNextGame(None) => self.check_owner(visitor),
            Action::SetNextGame(Some(game)) => {
                self.check_owner(visitor).and(require(game.may_be_planned(now), Refusal::BadTime))
            }
            Action::OfferScreen(_) | Action::StopScreen => self.check_is_for_friends().and(self.check_member(person)),
            Action::Remove(target) => {
                self.check_owner(visitor)?;
                require(*target != person && self.member(*target).is_some(), Refusal::NoSuchPerson)
            }
            Action::Readmit(target) => {
                self.check_owner(visitor)?;
                self.check_readmission(*target)
            }
            Action::Claim { member, .. } => self.check_claim(person, *member, now),
            Action::AnswerClaim { claimant, seated, .. } => self.check_answer(visitor, *claimant, seated, now),
            Action::DropAliases => self.check_member(person).and(require(visitor.alias.is_none(), Refusal::NotAMember)),
        }
    }

    /// Why this room keeps the person away from the tables of its tournament, if it does. Those tables have links of
    /// their own, so this room's code is not asked for.
    pub fn refusal_at_its_tables(&self, visitor: &Visitor) -> Option<Refusal> {
        let person = visitor.person;
        if let Err(refusal) = self.check_alias(visitor) {
            return Some(refusal);
        }
        if self.is_banned(person) {
            return Some(Refusal::Removed);
        }
        if self.is_closed() {
            return Some(Refusal::Closed);
        }
        (self.saved.is_locked && self.member(person).is_none()).then_some(Refusal::Locked)
    }

    /// Whether someone in the channel may withdraw the guest link, or let a guest back.
    pub fn check_manages_guests(&self, actor: &Actor) -> Result<(), Refusal> {
        let is_host = [self.saved.host, self.saved.link_issuer].contains(&Some(actor.person.id));
        require(self.kind == RoomKind::Channel && (is_host || actor.is_moderator), Refusal::NotTheHost)
    }

    pub(super) fn check_readmission(&self, person: PersonId) -> Result<(), Refusal> {
        require(self.is_banned(person), Refusal::NoSuchPerson)?;
        self.check_space_to_join(person)
    }

    /// Neither a lock nor a new link keeps a member out.
    fn check_entry(&self, visitor: &Visitor, now: Time) -> Result<(), Refusal> {
        if let Some(refusal) = visitor.parent_refusal {
            return Err(refusal);
        }
        // A tournament's table has no aliases of its own, and its parent has checked them.
        if self.kind != RoomKind::Tournament {
            self.check_alias(visitor)?;
        }
        require(!self.is_banned(visitor.person), Refusal::Removed)?;
        if let Some(member) = self.member(visitor.person) {
            return require(member.expires_at.is_none_or(|expiry| now < expiry), Refusal::Expired);
        }

        require(!self.is_closed(), Refusal::Closed)?;
        require(!matches!(self.kind, RoomKind::Solo | RoomKind::Strangers), Refusal::Private)?;
        require(*visitor.code == self.saved.code, Refusal::OldLink)?;
        require(!self.saved.is_locked, Refusal::Locked)
    }

    /// A channel's room is unlocked from the channel, so it needs no member for that.
    fn is_closed(&self) -> bool {
        self.saved.is_locked && self.saved.members.is_empty() && self.kind != RoomKind::Channel
    }

    /// A link to one table does not open the records of the server or the room that the table belongs to.
    fn check_records(&self, person: PersonId) -> Result<(), Refusal> {
        let may_read = match self.kind {
            RoomKind::Friends | RoomKind::Solo | RoomKind::Strangers => true,
            RoomKind::Channel | RoomKind::Tournament => {
                self.member(person).is_some_and(|member| !member.person.is_guest)
            }
        };
        require(may_read, Refusal::Private)
    }

    fn check_is_for_friends(&self) -> Result<(), Refusal> {
        require(self.kind == RoomKind::Friends, Refusal::Private)
    }

    fn check_member(&self, person: PersonId) -> Result<(), Refusal> {
        require(self.member(person).is_some(), Refusal::NotAMember)
    }

    fn check_owner(&self, visitor: &Visitor) -> Result<(), Refusal> {
        require(self.is_owner(visitor), Refusal::NotTheOwner)
    }

    fn check_space_to_watch(&self, person: PersonId) -> Result<(), Refusal> {
        require(self.member(person).is_some() || self.connections.len() < MAX_CONNECTIONS, Refusal::Full)
    }

    fn check_space_to_join(&self, person: PersonId) -> Result<(), Refusal> {
        // Only the server seats an open table, even for someone who has sat there.
        require(self.kind != RoomKind::Strangers, Refusal::Private)?;
        if self.member(person).is_some() {
            return Ok(());
        }
        // Only a tournament seats its own tables.
        require(person != PersonId::UNKNOWN && self.kind != RoomKind::Tournament, Refusal::NotAMember)?;
        require(self.saved.members.len() < MAX_MEMBERS, Refusal::Full)
    }
}

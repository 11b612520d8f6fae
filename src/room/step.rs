//! The one way in which a room changes.

use std::{sync::Arc, time::Duration};

use super::{Action, Attention, Connection, Input, Member, Refusal, Room, RoomKind, Screen, Visitor};
use crate::{
    game::Time,
    people::{Person, PersonId},
    table::TableNews,
};

/// How long someone from the channel may use its room before the channel must renew their access.
pub const CHANNEL_ACCESS_LIFETIME: Duration = Duration::from_hours(24);
/// A room's `used_at` is stored at most this often, so that a reconnection writes nothing.
const RECORD_USE_EVERY: Duration = Duration::from_hours(24);

impl Room {
    /// Returns the next room, if the input changes anything. Its version is higher only if it must be stored.
    pub fn step(&self, input: Input, now: Time) -> Result<Option<Room>, Refusal> {
        let mut next = self.clone();
        next.apply(input, now)?;
        next.drop_outdated_claims();

        if next.saved != self.saved {
            next.version += 1;
        }
        Ok((next != *self).then_some(next))
    }

    /// Whether [`Action::Look`] would store that the room is still in use.
    pub fn should_record_use(&self, now: Time) -> bool {
        self.saved.used_at + RECORD_USE_EVERY < now
    }

    /// Whether this news from a table would change the room.
    pub fn is_changed_by(&self, news: &TableNews) -> bool {
        self.saved.table < Some(news.table)
            || self.new_host(news).is_some()
            || self.members_to_ban(news).chain(self.members_to_mark_as_leaving(news)).next().is_some()
    }

    fn apply(&mut self, input: Input, now: Time) -> Result<(), Refusal> {
        match input {
            Input::Action(visitor, action) => {
                self.check(&visitor, &action, now)?;
                self.act(&visitor, action, now);
            }
            Input::Disconnect(connection) => self.disconnect(connection),
            Input::SetAttention(connection, attention) => self.set_attention(connection, attention),
            Input::Admit(person) => self.admit(person, now),
            Input::OpenGuestLink(host) => {
                self.saved.link_issuer = Some(host);
                self.saved.is_locked = false;
            }
            Input::WithdrawGuestLink(actor, code) => {
                self.check_manages_guests(&actor)?;
                self.saved.members.retain(|member| !member.person.is_guest);
                self.replace_code(code);
                self.saved.is_locked = true;
            }
            Input::ReadmitGuest(actor, guest) => {
                self.check_manages_guests(&actor)?;
                self.check_readmission(guest)?;
                self.readmit_guest(guest);
            }
            Input::PairScreen { code, secret } => self.pair_screen(code, secret, now)?,
            Input::NextGameDue => {
                self.saved.next_game = self.saved.next_game.take().and_then(|game| game.advanced(now))
            }
            Input::Table(news) => self.apply_news(&news),
            Input::TournamentOpened(id) => self.tournament = self.tournament.max(Some(id)),
            Input::Close => self.close(),
            Input::NamesChanged => self.names_version += 1,
            Input::Rename(person, name) => self.rename(person, name),
            Input::Forget(person, code) => self.forget(person, code),
            Input::Merge { anonymous, account } => self.merge(anonymous, account),
        }
        Ok(())
    }

    /// The action has passed `check`.
    fn act(&mut self, visitor: &Visitor, action: Action, now: Time) {
        let person = visitor.person;
        match action {
            Action::Look if self.should_record_use(now) => self.saved.used_at = now,
            Action::Look
            | Action::ReadRecords
            | Action::ReadCompetitions
            | Action::Play
            | Action::Compete
            | Action::Moderate => {}
            Action::Connect => self.connections.push(Connection { person, attention: Attention::Looking }),
            Action::Join(name) if self.member(person).is_some() => self.rename(person, name),
            Action::Join(name) => {
                let is_guest = self.kind == RoomKind::Channel;
                self.add_member(Person { id: person, name, is_guest });
            }
            Action::Leave => match visitor.alias {
                Some(alias) => self.drop_alias(alias),
                None => drop(self.take_member(person)),
            },
            Action::Lock => self.saved.is_locked = true,
            Action::Unlock => self.saved.is_locked = false,
            Action::NewLink(code) => self.replace_code(code),
            Action::Remove(target) => self.ban(target),
            Action::Readmit(target) => {
                if let Some(person) = self.lift_ban(target) {
                    self.add_member(person);
                }
            }
            Action::Claim { member, number } => self.add_claim(person, member, number, now),
            Action::AnswerClaim { claimant, verdict, .. } => self.answer_claim(person, claimant, verdict, now),
            Action::DropAliases => self.saved.aliases.retain(|alias| alias.member != person),
            Action::SetName(name) => self.saved.name = name,
            Action::SetNextGame(game) => self.saved.next_game = game,
            Action::OfferScreen(code) => self.set_screen(person, Some(Screen::offered(code, now))),
            Action::StopScreen => self.set_screen(person, None),
        }
    }

    /// A locked room with no members lets nobody in.
    fn close(&mut self) {
        self.saved.is_locked = true;
        self.saved.members.clear();
        self.saved.aliases.clear();
        self.saved.next_game = None;
    }

    fn set_screen(&mut self, person: PersonId, screen: Option<Screen>) {
        if let Some(member) = self.member_mut(person) {
            member.screen = screen;
        }
    }

    fn add_member(&mut self, person: Person) {
        let seniority = self.saved.members.last().map_or(1, |latest| latest.seniority + 1);
        self.saved.members.push(Member { person, seniority, expires_at: None, is_leaving: false, screen: None });
    }

    fn take_member(&mut self, person: PersonId) -> Option<Member> {
        self.saved.members.extract_if(.., |member| member.person.id == person).next()
    }

    fn member_mut(&mut self, person: PersonId) -> Option<&mut Member> {
        self.saved.members.iter_mut().find(|member| member.person.id == person)
    }

    fn ban(&mut self, person: PersonId) {
        if let Some(member) = self.take_member(person) {
            self.saved.banned.push(member.person);
        }
    }

    fn lift_ban(&mut self, person: PersonId) -> Option<Person> {
        self.saved.banned.extract_if(.., |banned| banned.id == person).next()
    }

    /// A guest has access only while the guest link is open, and anyone else gets theirs from the channel.
    fn readmit_guest(&mut self, person: PersonId) {
        let unbanned = self.lift_ban(person);
        if let Some(guest) = unbanned.filter(|person| person.is_guest && self.has_guest_link()) {
            self.add_member(guest);
        }
    }

    /// Admits even a banned person. The sender outranks the room's own bans: it is the Discord server, or the room
    /// that holds the tournament.
    fn admit(&mut self, person: Person, now: Time) {
        self.lift_ban(person.id);
        if self.member(person.id).is_none() {
            self.add_member(person.clone());
        }

        let expires_at = (self.kind == RoomKind::Channel).then_some(now + CHANNEL_ACCESS_LIFETIME);
        if let Some(member) = self.member_mut(person.id) {
            member.person = person;
            member.expires_at = expires_at;
        }
    }

    /// Someone from the channel keeps the name that they have there, and strangers are never shown a typed one.
    fn rename(&mut self, person: PersonId, name: Arc<str>) {
        if self.kind == RoomKind::Strangers {
            return;
        }
        let is_channel = self.kind == RoomKind::Channel;
        if let Some(member) = self.member_mut(person).filter(|member| member.person.is_guest || !is_channel) {
            member.person.name = name;
        }
    }

    fn apply_news(&mut self, news: &TableNews) {
        // Table ids grow with time, so late news from an earlier table can't take the room back to it.
        self.saved.table = self.saved.table.max(Some(news.table));
        self.saved.host = self.new_host(news).or(self.saved.host);

        for person in Vec::from_iter(self.members_to_ban(news)) {
            self.ban(person);
        }
        for person in Vec::from_iter(self.members_to_mark_as_leaving(news)) {
            if let Some(member) = self.member_mut(person) {
                member.is_leaving = true;
            }
        }
    }

    fn members_to_mark_as_leaving(&self, news: &TableNews) -> impl Iterator<Item = PersonId> {
        let is_unmarked = |&person: &PersonId| self.member(person).is_some_and(|member| !member.is_leaving);
        news.leaving.iter().copied().filter(is_unmarked).filter(|&person| self.can_be_voted_out(person))
    }

    /// A vote costs the owner their seat, but never the room. A tournament's table leaves bans to its parent.
    fn can_be_voted_out(&self, person: PersonId) -> bool {
        self.kind != RoomKind::Tournament && self.owner() != Some(person)
    }

    /// The host that the news names, if a channel's room must store them as its new host.
    fn new_host(&self, news: &TableNews) -> Option<PersonId> {
        let is_latest = self.saved.table <= Some(news.table);
        news.host.filter(|&host| self.kind == RoomKind::Channel && is_latest && self.saved.host != Some(host))
    }

    /// The members whom the table has put out of the room.
    ///
    /// Among friends, a host's kick from a lobby holds only for that table. A channel's host answers for its guests,
    /// so any kick of a guest is a ban.
    fn members_to_ban(&self, news: &TableNews) -> impl Iterator<Item = PersonId> {
        let kicked_guests = self.guests().map(|guest| guest.id).filter(|guest| news.kicked.contains(guest));
        let voted_out = news.voted_out.iter().copied().filter(|&person| self.member(person).is_some());
        voted_out.chain(kicked_guests).filter(|&person| self.can_be_voted_out(person))
    }

    fn forget(&mut self, person: PersonId, new_code: String) {
        let was_leaving = self.take_member(person).is_some_and(|member| member.is_leaving);
        self.saved.host.take_if(|host| *host == person);
        self.saved.link_issuer.take_if(|issuer| *issuer == person);

        let was_a_banned_alias = self.member_with_alias(person).is_some_and(|member| self.is_banned(member));
        self.drop_alias(person);

        if self.lift_ban(person).is_some() || was_leaving || was_a_banned_alias {
            self.replace_code(new_code);
        }
    }

    /// The earlier of the two memberships stands, so that an owner stays one. A ban on either passes to the account,
    /// unless that would ban the owner.
    fn merge(&mut self, anonymous: PersonId, account: PersonId) {
        let is_owner = self.owner().is_some_and(|owner| owner == anonymous || owner == account);
        let anonymous_ban = self.lift_ban(anonymous);
        let account_ban = self.lift_ban(account);
        self.merge_aliases(anonymous, account);

        if let Some(mut member) = self.take_member(anonymous) {
            member.person.id = account;
            self.keep_better_membership(member);
        }

        if let Some(banned) = account_ban.or(anonymous_ban).filter(|_| !is_owner) {
            self.take_member(account);
            self.saved.banned.push(Person { id: account, ..banned });
        }
    }

    /// Gives the person the offered membership, unless they hold an earlier one, or hold any and a guest's is offered.
    fn keep_better_membership(&mut self, offered: Member) {
        let better = match self.take_member(offered.person.id) {
            Some(held) if held.seniority < offered.seniority || offered.person.is_guest => held,
            _ => offered,
        };
        self.saved.members.push(better);
        self.saved.members.sort_by_key(|member| member.seniority);
    }
}

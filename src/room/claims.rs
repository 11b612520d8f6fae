//! Getting a seat back from another browser.
//!
//! A second browser has another cookie, and so is another person. That person *claims* a member's seat. Once someone
//! else has approved, they are the member's *alias*: in this room, and nowhere else, they act as that member.
//!
//! The member's own browser keeps working, and can drop their aliases. So a false claim takes nothing from them for
//! good, and never takes the room from its owner.

use std::time::Duration;

use super::{Alias, Claim, Refusal, Room, RoomKind, Verdict, Visitor, action::require};
use crate::{
    game::Time,
    people::{Person, PersonId},
};

const CLAIM_LIFETIME: Duration = Duration::from_mins(5);
/// A room holds no more claims than this, so that strangers can't cover the players' screens with them.
const MAX_CLAIMS: usize = 4;
/// A member's oldest alias makes way for one more than this.
const MAX_ALIASES_OF_A_MEMBER: usize = 3;
/// An approval is announced for long enough to reach the players of a slow game.
const ANNOUNCED_FOR: Duration = Duration::from_hours(24);

/// What one visitor sees of a room's claims and aliases.
#[derive(Clone, Default, PartialEq)]
pub struct ClaimsView {
    /// The members whose seats the visitor could claim.
    pub claimable: Vec<Person>,
    pub own: Option<NamedClaim>,
    /// The claims that the visitor may approve or decline.
    pub to_answer: Vec<NamedClaim>,
    pub approvals: Vec<Approval>,
}

#[derive(Clone, PartialEq)]
pub struct NamedClaim {
    pub claim: Claim,
    pub member: Person,
}

/// The announcement of an approved claim.
#[derive(Clone, PartialEq)]
pub struct Approval {
    pub member: Person,
    pub approver: Option<Person>,
    pub at: Time,
    /// Whether the visitor is the member's own browser, which can undo it.
    pub may_undo: bool,
}

impl ClaimsView {
    /// When the next claim in the view expires.
    pub fn changes_at(&self) -> Option<Time> {
        self.own.iter().chain(&self.to_answer).map(|named| named.claim.expires_at).min()
    }
}

impl Room {
    /// The member whom this person acts as, if they are an alias.
    pub fn member_with_alias(&self, person: PersonId) -> Option<PersonId> {
        self.saved.aliases.iter().find(|alias| alias.person == person).map(|alias| alias.member)
    }

    /// The person's own browser, at a link with this code. If it has claimed a seat, it acts as that member.
    pub fn visitor(&self, person: PersonId, code: &str) -> Visitor {
        let member = self.member_with_alias(person);
        let alias = member.map(|_| person);
        Visitor { person: member.unwrap_or(person), alias, code: code.into(), parent_refusal: None, screen: None }
    }

    pub fn aliases_of(&self, member: PersonId) -> impl Iterator<Item = PersonId> {
        self.saved.aliases.iter().filter(move |alias| alias.member == member).map(|alias| alias.person)
    }

    /// `seated` are the people at the table that the visitor is looking at. The visitor must have been let in.
    pub fn claims_for(
        &self,
        visitor: &Visitor,
        seated: &[PersonId],
        is_hidden: impl Fn(PersonId) -> bool,
        now: Time,
    ) -> ClaimsView {
        let named = |claim: &Claim| Some(NamedClaim { claim: *claim, member: self.person(claim.member)? });

        if self.member(visitor.person).is_none() {
            // An open table names everyone at it, hidden or not.
            let is_listed = |member: &&Person| seated.contains(&member.id) || !is_hidden(member.id);
            let members = self.saved.members.iter().map(|member| &member.person).filter(is_listed);
            return ClaimsView {
                claimable: members.filter(|member| self.is_claimable(member.id)).cloned().collect(),
                own: self.claim_of(visitor.person, now).and_then(named),
                ..ClaimsView::default()
            };
        }

        let may_answer = |claim: &&Claim| self.check_answer(visitor, claim.claimant, seated, now).is_ok();
        ClaimsView {
            to_answer: self.claims.iter().filter(may_answer).filter_map(named).collect(),
            approvals: self.saved.aliases.iter().filter_map(|alias| self.approval(alias, visitor, now)).collect(),
            ..ClaimsView::default()
        }
    }

    /// The member's own browser is told for as long as the alias lasts, since it may be the last to come back.
    fn approval(&self, alias: &Alias, visitor: &Visitor, now: Time) -> Option<Approval> {
        let may_undo = visitor.person == alias.member && visitor.alias.is_none();
        let is_recent = now < alias.approved_at + ANNOUNCED_FOR;
        if visitor.alias == Some(alias.person) || !(may_undo || is_recent) {
            return None;
        }

        let approver = alias.approver.and_then(|approver| self.person(approver));
        Some(Approval { member: self.person(alias.member)?, approver, at: alias.approved_at, may_undo })
    }

    /// Whether the visitor has the owner's powers. An alias has the owner's seat, but not those.
    pub(super) fn is_owner(&self, visitor: &Visitor) -> bool {
        self.owner() == Some(visitor.person) && visitor.alias.is_none()
    }

    /// Refuses a visitor whose browser has become an alias, or has stopped being one, since it came.
    pub(super) fn check_alias(&self, visitor: &Visitor) -> Result<(), Refusal> {
        let own_person = visitor.alias.unwrap_or(visitor.person);
        let acts_as = self.member_with_alias(own_person).unwrap_or(own_person);
        require(acts_as == visitor.person, Refusal::SeatChanged)
    }

    pub(super) fn check_claim(&self, claimant: PersonId, member: PersonId, now: Time) -> Result<(), Refusal> {
        require(claimant != PersonId::UNKNOWN, Refusal::NotAMember)?;
        require(self.member(claimant).is_none(), Refusal::AlreadyAMember)?;
        require(self.is_claimable(member), Refusal::NoSuchPerson)?;
        require(!self.is_reachable(member), Refusal::SeatInUse)?;

        let was_declined = self.claim_of(claimant, now).is_some_and(|claim| claim.is_declined);
        let others = self.claims.iter().filter(|claim| claim.claimant != claimant && now < claim.expires_at);
        require(!was_declined && others.count() < MAX_CLAIMS, Refusal::TooManyClaims)
    }

    /// A claimant is never a member, and so can't answer their own claim.
    pub(super) fn check_answer(
        &self,
        visitor: &Visitor,
        claimant: PersonId,
        seated: &[PersonId],
        now: Time,
    ) -> Result<(), Refusal> {
        let approver = self.member(visitor.person).ok_or(Refusal::NotAMember)?;
        let is_seated = seated.contains(&visitor.person) && !approver.is_leaving;
        require(is_seated || self.is_owner(visitor), Refusal::MayNotApprove)?;

        let claim = self.claim_of(claimant, now).filter(|claim| !claim.is_declined).ok_or(Refusal::NoSuchPerson)?;
        require(claim.member != visitor.person, Refusal::SeatInUse)
    }

    pub(super) fn add_claim(&mut self, claimant: PersonId, member: PersonId, number: u8, now: Time) {
        self.claims.retain(|claim| claim.claimant != claimant && now < claim.expires_at);
        self.claims.push(Claim { claimant, member, number, expires_at: now + CLAIM_LIFETIME, is_declined: false });
    }

    pub(super) fn answer_claim(&mut self, approver: PersonId, claimant: PersonId, verdict: Verdict, now: Time) {
        let Some(claim) = self.claims.iter_mut().find(|claim| claim.claimant == claimant) else { return };
        if verdict == Verdict::Decline {
            claim.is_declined = true;
            return;
        }

        let member = claim.member;
        self.claims.retain(|claim| claim.member != member);
        self.saved.aliases.push(Alias { person: claimant, member, approver: Some(approver), approved_at: now });

        let aliases = Vec::from_iter(self.aliases_of(member));
        if aliases.len() > MAX_ALIASES_OF_A_MEMBER {
            self.drop_alias(aliases[0]);
        }
    }

    pub(super) fn drop_alias(&mut self, person: PersonId) {
        self.saved.aliases.retain(|alias| alias.person != person);
    }

    /// An anonymous person has logged in. If both people are aliases, the account's alias stands.
    pub(super) fn merge_aliases(&mut self, anonymous: PersonId, account: PersonId) {
        if self.member_with_alias(account).is_some() {
            self.drop_alias(anonymous);
        }
        for alias in &mut self.saved.aliases {
            let ids = [&mut alias.person, &mut alias.member].into_iter().chain(&mut alias.approver);
            for id in ids.filter(|id| **id == anonymous) {
                *id = account;
            }
        }
    }

    /// Drops the claims and aliases that the last change has outdated. A banned member's aliases stay, so that the ban
    /// keeps those browsers out too.
    pub(super) fn drop_outdated_claims(&mut self) {
        let is_member = |person| self.member(person).is_some();
        let is_known = |person| is_member(person) || self.is_banned(person);

        let stands = |claim: &&Claim| {
            self.is_claimable(claim.member) && !self.is_reachable(claim.member) && !is_known(claim.claimant)
        };
        let claims = self.claims.iter().filter(stands).copied().collect();

        let aliases = self.saved.aliases.iter().filter(|alias| is_known(alias.member) && !is_known(alias.person));
        let aliases = aliases.map(|alias| Alias { approver: alias.approver.filter(|&id| is_member(id)), ..*alias });

        self.saved.aliases = aliases.collect();
        self.claims = claims;
    }

    /// Someone from a Discord channel gets their seat back from there. A tournament's seats are claimed in its room.
    fn is_claimable(&self, person: PersonId) -> bool {
        let Some(member) = self.member(person).filter(|member| !member.is_leaving) else { return false };
        match self.kind {
            RoomKind::Friends => true,
            RoomKind::Channel => member.person.is_guest,
            RoomKind::Solo | RoomKind::Tournament | RoomKind::Strangers => false,
        }
    }

    fn claim_of(&self, claimant: PersonId, now: Time) -> Option<&Claim> {
        self.claims.iter().find(|claim| claim.claimant == claimant && now < claim.expires_at)
    }

    fn person(&self, member: PersonId) -> Option<Person> {
        self.member(member).map(|member| member.person.clone())
    }
}

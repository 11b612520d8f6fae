//! A second browser that claims a member's seat.

use std::time::Duration;

use super::{
    AISHA, Action, Attention, CODE, HASSAN, Input, NOW, Refusal, Room, RoomKind, Visitor, ZOYA, looking, visitor,
};
use crate::{people::PersonId, room::Verdict};

/// Hassan's second browser.
const SAFARI: PersonId = PersonId(9);

/// Aisha owns the room, and Hassan and Zoya are members.
fn room() -> Room {
    let mut room = Room::open(RoomKind::Friends, CODE.into(), None, NOW);
    for person in [AISHA, HASSAN, ZOYA] {
        room.join(person).unwrap();
    }
    room
}

const fn claim(member: PersonId) -> Action {
    Action::Claim { member, number: 42 }
}

fn answer(verdict: Verdict, seated: &[PersonId]) -> Action {
    Action::AnswerClaim { claimant: SAFARI, verdict, seated: seated.into() }
}

fn safari_as(member: PersonId) -> Visitor {
    Visitor { alias: Some(SAFARI), ..visitor(member) }
}

fn room_with_alias_of(member: PersonId) -> Room {
    let mut room = room();
    room.ask(SAFARI, claim(member)).unwrap();
    room.ask(ZOYA, answer(Verdict::Approve, &[ZOYA])).unwrap();
    room
}

#[test]
fn a_claim_gives_nothing_until_the_owner_or_someone_seated_approves_it() {
    let mut room = room();
    room.ask(SAFARI, claim(HASSAN)).unwrap();
    assert_eq!(room.check(&safari_as(HASSAN), &Action::Look, NOW), Err(Refusal::SeatChanged));
    assert_eq!(room.ask(SAFARI, Action::Play), Err(Refusal::NotAMember));

    assert_eq!(room.ask(SAFARI, answer(Verdict::Approve, &[SAFARI])), Err(Refusal::NotAMember));
    assert_eq!(room.ask(ZOYA, answer(Verdict::Approve, &[HASSAN])), Err(Refusal::MayNotApprove));
    room.ask(AISHA, answer(Verdict::Approve, &[])).unwrap();

    assert_eq!(room.check(&safari_as(HASSAN), &Action::Play, NOW), Ok(()));
    assert_eq!(room.refusal_of(SAFARI), Some(Refusal::SeatChanged));
}

#[test]
fn a_seat_is_claimed_only_while_no_browser_of_its_own_answers() {
    let mut room = room();
    room.ask(HASSAN, Action::Connect).unwrap();
    assert_eq!(room.ask(SAFARI, claim(HASSAN)), Err(Refusal::SeatInUse));

    room.take_step(Input::SetAttention(looking(HASSAN), Attention::Silent)).unwrap();
    room.ask(SAFARI, claim(HASSAN)).unwrap();

    room.ask(HASSAN, Action::Connect).unwrap();
    assert_eq!(room.ask(AISHA, answer(Verdict::Approve, &[])), Err(Refusal::NoSuchPerson));
}

#[test]
fn a_member_claims_no_second_seat_and_a_declined_claimant_must_wait() {
    let mut room = room();
    assert_eq!(room.ask(ZOYA, claim(HASSAN)), Err(Refusal::AlreadyAMember));

    room.ask(SAFARI, claim(HASSAN)).unwrap();
    room.ask(AISHA, answer(Verdict::Decline, &[])).unwrap();
    assert_eq!(room.ask(AISHA, answer(Verdict::Approve, &[])), Err(Refusal::NoSuchPerson));
    assert_eq!(room.ask(SAFARI, claim(ZOYA)), Err(Refusal::TooManyClaims));
    assert_eq!(room.check(&visitor(SAFARI), &claim(HASSAN), NOW + Duration::from_secs(300)), Ok(()));
}

#[test]
fn an_alias_of_the_owner_cannot_take_the_room() {
    let mut room = room_with_alias_of(AISHA);
    for action in [Action::Moderate, Action::Lock, Action::Remove(HASSAN), Action::DropAliases] {
        assert!(room.check(&safari_as(AISHA), &action, NOW).is_err(), "{action:?}");
    }

    room.take_step(Input::Action(safari_as(AISHA), Action::Leave)).unwrap();
    assert_eq!(room.owner(), Some(AISHA));
    assert_eq!(room.member_with_alias(SAFARI), None);
}

#[test]
fn the_member_is_told_for_as_long_as_it_lasts_and_can_undo_it() {
    let mut room = room_with_alias_of(HASSAN);
    let next_week = NOW + Duration::from_hours(7 * 24);
    let told = |visitor, now| {
        Vec::from_iter(
            room.claims_for(&visitor, &[], |_| false, now).approvals.iter().map(|approval| approval.may_undo),
        )
    };

    assert_eq!(told(visitor(AISHA), NOW), [false]);
    assert!(told(visitor(AISHA), next_week).is_empty());
    assert_eq!(told(visitor(HASSAN), next_week), [true]);

    room.ask(HASSAN, Action::DropAliases).unwrap();
    assert_eq!(room.check(&safari_as(HASSAN), &Action::Look, NOW), Err(Refusal::SeatChanged));
}

#[test]
fn a_ban_keeps_the_members_other_browsers_out_even_after_they_erase_their_data() {
    let mut room = room_with_alias_of(HASSAN);
    room.ask(AISHA, Action::Remove(HASSAN)).unwrap();
    assert_eq!(room.check(&safari_as(HASSAN), &Action::Look, NOW), Err(Refusal::Removed));

    room.take_step(Input::Forget(SAFARI, "second-code".into())).unwrap();
    assert_eq!(room.refusal_of(SAFARI), Some(Refusal::OldLink));
}

#[test]
fn a_stranger_is_offered_a_hidden_member_only_while_the_table_names_them() {
    let offered = |seated: &[PersonId]| {
        let claims = room().claims_for(&visitor(SAFARI), seated, |person| person == ZOYA, NOW);
        Vec::from_iter(claims.claimable.iter().map(|member| member.id))
    };
    assert_eq!(offered(&[]), [AISHA, HASSAN]);
    assert_eq!(offered(&[ZOYA]), [AISHA, HASSAN, ZOYA]);
}

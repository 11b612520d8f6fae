//! A room of friends, which has an owner.

use super::{AISHA, Action, CODE, HASSAN, Input, NOW, Refusal, Room, RoomKind, ZOYA, looking, news, person, visitor};
use crate::{people::PersonId, room::check::MAX_CONNECTIONS};

/// Aisha owns it, and Hassan is a member.
fn room() -> Room {
    let mut room = Room::open(RoomKind::Friends, CODE.into(), None, NOW);
    room.take_step(Input::Admit(person(AISHA))).unwrap();
    room.join(HASSAN).unwrap();
    room
}

#[test]
fn a_lock_and_a_new_link_keep_strangers_out_and_members_in() {
    let mut room = room();
    room.ask(AISHA, Action::Lock).unwrap();
    assert_eq!(room.refusal_of(ZOYA), Some(Refusal::Locked));

    room.ask(AISHA, Action::NewLink("second-code".into())).unwrap();
    room.ask(AISHA, Action::Unlock).unwrap();
    assert_eq!(room.refusal_of(ZOYA), Some(Refusal::OldLink));
    assert_eq!(room.seen_by(HASSAN).unwrap().code, "second-code");
}

#[test]
fn someone_voted_out_is_banned_until_the_owner_lets_them_back() {
    let mut room = room();
    room.take_step(news(&[], &[HASSAN])).unwrap();
    assert_eq!(room.refusal_of(HASSAN), Some(Refusal::Removed));
    assert_eq!(room.join(HASSAN), Err(Refusal::Removed));

    room.ask(AISHA, Action::Readmit(HASSAN)).unwrap();
    assert_eq!(room.ask(HASSAN, Action::Play), Ok(()));
}

#[test]
fn a_kick_from_a_lobby_leaves_a_friend_in_the_room() {
    let mut room = room();
    room.take_step(news(&[HASSAN], &[])).unwrap();
    assert_eq!(room.refusal_of(HASSAN), None);
}

#[test]
fn a_vote_never_costs_the_owner_the_room() {
    let mut room = room();
    room.take_step(news(&[], &[AISHA])).unwrap();
    assert_eq!(room.owner(), Some(AISHA));
    assert_eq!(room.ask(HASSAN, Action::Remove(AISHA)), Err(Refusal::NotTheOwner));
}

#[test]
fn the_earliest_member_inherits_the_room_and_an_owner_who_comes_back_does_not() {
    let mut room = room();
    room.join(ZOYA).unwrap();
    room.ask(AISHA, Action::Leave).unwrap();
    room.join(AISHA).unwrap();
    assert_eq!(room.owner(), Some(HASSAN));
}

#[test]
fn a_banned_person_who_erases_their_data_takes_the_link_with_them() {
    let mut room = room();
    room.ask(AISHA, Action::Remove(HASSAN)).unwrap();
    room.take_step(Input::Forget(HASSAN, "second-code".into())).unwrap();

    let hassan_as_someone_new = PersonId(9);
    assert_eq!(room.join(hassan_as_someone_new), Err(Refusal::OldLink));
    assert!(room.saved().banned.is_empty());
}

#[test]
fn a_member_who_erases_their_data_leaves_the_link_alone() {
    let mut room = room();
    room.take_step(Input::Forget(HASSAN, "second-code".into())).unwrap();
    assert_eq!(room.saved().code, CODE);
}

#[test]
fn a_ban_and_the_ownership_each_follow_an_anonymous_person_who_logs_in() {
    let mut room = room();
    room.ask(AISHA, Action::Remove(HASSAN)).unwrap();
    room.take_step(Input::Merge { anonymous: HASSAN, account: PersonId(20) }).unwrap();
    room.take_step(Input::Merge { anonymous: AISHA, account: PersonId(10) }).unwrap();

    assert_eq!(room.refusal_of(PersonId(20)), Some(Refusal::Removed));
    assert_eq!(room.owner(), Some(PersonId(10)));
}

#[test]
fn a_hidden_member_is_listed_only_to_members_and_the_banned_only_to_the_owner() {
    let mut room = room();
    room.join(ZOYA).unwrap();
    room.ask(AISHA, Action::Remove(ZOYA)).unwrap();

    let counts_seen_by = |viewer| {
        let view = room.view_for(&visitor(viewer), |person| person == HASSAN, NOW).unwrap();
        (view.members.len(), view.banned.len())
    };
    assert_eq!(counts_seen_by(AISHA), (2, 1));
    assert_eq!(counts_seen_by(HASSAN), (2, 0));
    assert_eq!(counts_seen_by(PersonId::UNKNOWN), (1, 0));
}

#[test]
fn a_member_is_connected_until_their_last_socket_closes_and_none_of_that_is_stored() {
    let mut room = room();
    let version = room.version();
    room.ask(HASSAN, Action::Connect).unwrap();
    room.ask(HASSAN, Action::Connect).unwrap();

    room.take_step(Input::Disconnect(looking(HASSAN))).unwrap();
    assert!(room.is_connected(HASSAN));
    room.take_step(Input::Disconnect(looking(HASSAN))).unwrap();
    assert!(!room.is_connected(HASSAN));
    assert_eq!(room.version(), version);
}

#[test]
fn a_crowd_of_watchers_cannot_keep_a_member_out() {
    let mut room = room();
    for _ in 0..MAX_CONNECTIONS {
        room.ask(PersonId::UNKNOWN, Action::Connect).unwrap();
    }
    assert_eq!(room.ask(PersonId::UNKNOWN, Action::Connect), Err(Refusal::Full));
    assert_eq!(room.ask(HASSAN, Action::Connect), Ok(()));
}

//! The room of a table in a Discord channel.

use super::{AISHA, Action, CODE, HASSAN, Input, NOW, Refusal, Room, RoomKind, Visitor, ZOYA, news, person, visitor};
use crate::{
    people::PersonId,
    room::step::CHANNEL_ACCESS_LIFETIME,
    table::{Actor, Authority},
};

fn actor(id: PersonId, authority: Authority) -> Actor {
    Actor { person: person(id), is_moderator: authority.is_moderator(), groups: Vec::new(), fingerprint: None }
}

/// Aisha and Hassan are from the channel. Aisha has opened the guest link, and Zoya has come by it.
fn room() -> Room {
    let mut room = Room::open(RoomKind::Channel, CODE.into(), None, NOW);
    room.take_step(Input::Admit(person(AISHA))).unwrap();
    room.take_step(Input::Admit(person(HASSAN))).unwrap();
    assert_eq!(room.join(ZOYA), Err(Refusal::Locked));

    room.take_step(Input::OpenGuestLink(AISHA)).unwrap();
    room.join(ZOYA).unwrap();
    room
}

#[test]
fn withdrawing_the_link_puts_its_guests_out_and_nobody_else() {
    let mut room = room();
    room.take_step(Input::WithdrawGuestLink(actor(AISHA, Authority::Player), "second-code".into())).unwrap();

    assert_eq!(room.refusal_of(ZOYA), Some(Refusal::OldLink));
    assert_eq!(room.refusal_of(HASSAN), None);
    assert!(!room.has_guest_link());
}

#[test]
fn only_the_host_or_a_moderator_withdraws_the_link() {
    let mut room = room();
    let withdrawal = |authority| Input::WithdrawGuestLink(actor(HASSAN, authority), "second-code".into());
    assert_eq!(room.take_step(withdrawal(Authority::Player)), Err(Refusal::NotTheHost));
    assert_eq!(room.take_step(withdrawal(Authority::Moderator)), Ok(()));
}

#[test]
fn any_kick_of_a_guest_is_a_ban_that_the_host_can_lift() {
    let mut room = room();
    room.take_step(news(&[ZOYA], &[])).unwrap();
    assert_eq!(room.join(ZOYA), Err(Refusal::Removed));

    room.take_step(Input::ReadmitGuest(actor(AISHA, Authority::Player), ZOYA)).unwrap();
    assert_eq!(room.ask(ZOYA, Action::Play), Ok(()));
}

#[test]
fn a_guest_plays_but_does_not_read_the_servers_records() {
    let mut room = room();
    assert_eq!(room.ask(ZOYA, Action::Play), Ok(()));
    assert_eq!(room.ask(ZOYA, Action::ReadRecords), Err(Refusal::Private));
    assert_eq!(room.ask(HASSAN, Action::ReadRecords), Ok(()));
}

#[test]
fn access_from_the_channel_runs_out_until_the_channel_renews_it() {
    let room = room();
    let later = NOW + CHANNEL_ACCESS_LIFETIME;
    assert_eq!(room.check(&visitor(HASSAN), &Action::Look, later), Err(Refusal::Expired));

    let renewed = room.step(Input::Admit(person(HASSAN)), later).unwrap().unwrap();
    assert_eq!(renewed.check(&visitor(HASSAN), &Action::Look, later), Ok(()));
}

#[test]
fn a_member_whom_the_server_has_barred_is_out() {
    let barred = Visitor { parent_refusal: Some(Refusal::Barred), ..visitor(HASSAN) };
    assert_eq!(room().check(&barred, &Action::Look, NOW), Err(Refusal::Barred));
}

//! A room's name, its next game, and its televisions.

use std::time::Duration;

use super::*;
use crate::{
    calendar::Zone,
    room::{GAME_LENGTH, NextGame, REMINDER_LEAD, SCREEN_CODE_LIFETIME, ScreenKey},
};

const SCREEN_CODE: ScreenKey = ScreenKey([1; 32]);
const SECRET: ScreenKey = ScreenKey([2; 32]);
const HOUR: Duration = Duration::from_hours(1);

fn family() -> Room {
    let mut room = Room::open(RoomKind::Friends, CODE.into(), None, NOW);
    for member in [AISHA, HASSAN] {
        room.join(member).unwrap();
    }
    room
}

/// A room with a television that Hassan has set up.
fn with_screen() -> Room {
    let mut room = family();
    room.ask(HASSAN, Action::OfferScreen(SCREEN_CODE)).unwrap();
    room.take_step(Input::PairScreen { code: SCREEN_CODE, secret: SECRET }).unwrap();
    room
}

fn screen(key: ScreenKey) -> Visitor {
    Visitor { screen: Some(key), code: "".into(), ..visitor(PersonId::UNKNOWN) }
}

fn plan(starts_at: Time, weekly_in: Option<&str>) -> Action {
    let weekly_in = weekly_in.map(|name| Zone::parse(name).unwrap());
    Action::SetNextGame(Some(NextGame { starts_at, weekly_in, is_reminded: false }))
}

fn game_at(room: &Room, now: Time) -> Option<NextGame> {
    let next = room.step(Input::NextGameDue, now).unwrap();
    next.as_ref().unwrap_or(room).saved().next_game.clone()
}

#[test]
fn only_the_owner_names_the_room_and_plans_a_game_that_is_still_to_come() {
    let mut room = family();
    assert_eq!(room.ask(HASSAN, Action::SetName(Some("Mine".into()))), Err(Refusal::NotTheOwner));
    assert_eq!(room.ask(HASSAN, plan(NOW + HOUR, None)), Err(Refusal::NotTheOwner));

    for wrong in [NOW, Time(i64::MIN), Time(i64::MAX), NOW + HOUR * 24 * 367] {
        assert_eq!(room.ask(AISHA, plan(wrong, None)), Err(Refusal::BadTime));
    }
    room.ask(AISHA, plan(NOW + HOUR, None)).unwrap();

    assert!(!game_at(&room, NOW).unwrap().is_reminded);
    assert!(game_at(&room, NOW + HOUR - REMINDER_LEAD).unwrap().is_reminded);
    assert_eq!(game_at(&room, NOW + HOUR + GAME_LENGTH), None);
}

#[test]
fn a_weekly_game_keeps_its_hour_when_the_clocks_change_and_after_weeks_of_downtime() {
    let london = Zone::parse("Europe/London").unwrap();
    // 19:00 on Sunday 21 March 2027, a week before summer time begins.
    let starts_at = Time(1_805_655_600_000);
    assert_eq!(london.format_local_time(starts_at), "2027-03-21 19:00");

    let input = Input::Action(visitor(AISHA), plan(starts_at, Some("Europe/London")));
    let room = family().step(input, starts_at - HOUR).unwrap().unwrap();

    for (days_later, expected) in [(1, "2027-03-28 19:00"), (20, "2027-04-11 19:00")] {
        let game = game_at(&room, starts_at + HOUR * 24 * days_later).unwrap();
        assert_eq!(london.format_local_time(game.starts_at), expected);
        assert!(!game.is_reminded);
    }
}

#[test]
fn a_screens_code_works_once_and_for_minutes_and_never_as_its_secret() {
    let mut room = family();
    assert_eq!(room.ask(ZOYA, Action::OfferScreen(SCREEN_CODE)), Err(Refusal::NotAMember));
    room.ask(HASSAN, Action::OfferScreen(SCREEN_CODE)).unwrap();
    assert_eq!(room.check(&screen(SCREEN_CODE), &Action::Look, NOW), Err(Refusal::ScreenEnded));

    let pair = |code| Input::PairScreen { code, secret: SECRET };
    assert_eq!(room.step(pair(SCREEN_CODE), NOW + SCREEN_CODE_LIFETIME).err(), Some(Refusal::WrongScreenCode));
    room.take_step(pair(SCREEN_CODE)).unwrap();
    for spent in [SCREEN_CODE, SECRET] {
        assert_eq!(room.take_step(pair(spent)), Err(Refusal::WrongScreenCode));
    }
}

#[test]
fn a_screen_only_watches_even_in_a_locked_room() {
    let mut room = with_screen();
    room.ask(AISHA, Action::Lock).unwrap();
    assert!(room.view_for(&screen(SECRET), |_| false, NOW).unwrap().me.is_none());

    let owners_laptop = Visitor { person: AISHA, ..screen(SECRET) };
    for action in [Action::Play, Action::Moderate, Action::ReadRecords, Action::Join("TV".into()), Action::Unlock] {
        assert_eq!(room.check(&owners_laptop, &action, NOW), Err(Refusal::NotAMember));
    }
}

#[test]
fn a_screen_ends_with_its_member_its_link_or_its_evening() {
    let is_ended = |room: &Room, now| room.check(&screen(SECRET), &Action::Look, now) == Err(Refusal::ScreenEnded);
    assert!(!is_ended(&with_screen(), NOW + HOUR * 11));
    assert!(is_ended(&with_screen(), NOW + HOUR * 12));

    for (person, action) in [
        (HASSAN, Action::StopScreen),
        (HASSAN, Action::Leave),
        (AISHA, Action::Remove(HASSAN)),
        (AISHA, Action::NewLink("second-code".into())),
    ] {
        let mut room = with_screen();
        room.ask(person, action).unwrap();
        assert!(is_ended(&room, NOW));
    }
}

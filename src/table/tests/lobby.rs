//! Joining, hosting, seating and closing a lobby.

use super::harness::*;
use crate::{people::PersonId, rules::Preset, table::*};

#[derive(Debug, PartialEq)]
struct Seats {
    people: Vec<PersonId>,
    bots: usize,
    empty: usize,
}

fn seats(harness: &Harness) -> Seats {
    let lobby = harness.view(AISHA).phase.lobby().unwrap().clone();
    let people = lobby.people.iter().map(|person| person.id).collect();
    Seats { people, bots: lobby.bots, empty: lobby.empty_seats }
}

#[test]
fn the_table_grows_for_people_and_shrinks_back() {
    let mut harness = Harness::lobby(&[HASSAN, ZOYA], &[(Setting::Seats, "2")]);
    assert_eq!(seats(&harness), Seats { people: vec![AISHA, HASSAN, ZOYA], bots: 0, empty: 0 });
    assert_eq!(harness.table.setup().seats, 3);
    assert_eq!(harness.act(ZOYA, Action::Join), Err(Refusal::AlreadySeated));
    harness.act(HASSAN, Action::Leave { confirmed: false }).unwrap();
    assert_eq!(seats(&harness), Seats { people: vec![AISHA, ZOYA], bots: 0, empty: 0 });
    assert_eq!(harness.table.setup().seats, 2);
}

#[test]
fn a_person_takes_a_bots_seat_at_a_full_table() {
    let mut harness = Harness::lobby(&[], &[]);
    for _ in 0..6 {
        harness.act(AISHA, Action::AddBot).unwrap();
    }
    assert_eq!(harness.act(AISHA, Action::AddBot), Err(Refusal::Full(Preset::Bondi)));
    for friend in 2..=7 {
        harness.act(PersonId(friend), Action::Join).unwrap();
    }
    assert_eq!(seats(&harness).bots, 0);
    assert_eq!(harness.act(PersonId(8), Action::Join), Err(Refusal::Full(Preset::Bondi)));
}

#[test]
fn removing_a_bot_takes_an_empty_seat_down_to_the_presets_fewest() {
    let mut harness = Harness::lobby(&[], &[(Setting::Preset, "getaway")]);
    harness.act(AISHA, Action::RemoveBot).unwrap();
    assert_eq!(seats(&harness), Seats { people: vec![AISHA], bots: 0, empty: 2 });
    assert_eq!(harness.act(AISHA, Action::RemoveBot), Err(Refusal::NoBotToRemove(Preset::Getaway)));
}

#[test]
fn only_the_host_deals_until_they_have_been_silent_for_three_minutes() {
    let mut harness = Harness::lobby(&[HASSAN], &[]);
    harness.wait(179);
    assert_eq!(harness.act(HASSAN, Action::Deal), Err(Refusal::NotHost(person(AISHA))));
    assert!(!harness.view(HASSAN).allows(&Action::Deal));
    harness.wait(1);
    assert_eq!(harness.act(ZOYA, Action::AddBot), Err(Refusal::NotSeated(HowToJoin::JoinLobby)));
    harness.act(HASSAN, Action::AddBot).unwrap();
    assert_eq!(
        [HASSAN, AISHA, ZOYA].map(|viewer| harness.view(viewer).role),
        [Role::Host, Role::Seated, Role::Watching]
    );
}

#[test]
fn a_lobby_closes_when_it_is_empty_or_idle_or_most_want_that() {
    let mut empty = Harness::lobby(&[], &[]);
    empty.act(AISHA, Action::Leave { confirmed: false }).unwrap();
    assert_eq!(empty.close_reason(), Some(CloseReason::Deserted));
    assert_eq!(empty.act(ZOYA, Action::Join), Err(Refusal::Closed));

    let mut idle = Harness::lobby(&[], &[]);
    idle.wait(15 * 60 - 1);
    assert_eq!(idle.close_reason(), None);
    idle.wait(1);
    assert_eq!(idle.close_reason(), Some(CloseReason::Expired));

    let mut voting = Harness::lobby(&[HASSAN, ZOYA], &[]);
    for voter in [AISHA, AISHA] {
        voting.act(voter, STOP).unwrap();
    }
    assert_eq!(voting.view(ZOYA).stop_votes, Votes { cast: 1, needed: 2 });
    voting.act(ZOYA, STOP).unwrap();
    assert_eq!(voting.close_reason(), Some(CloseReason::Stopped));
}

#[test]
fn a_refused_change_leaves_the_lobby_as_it_was() {
    let mut harness = Harness::lobby(&[HASSAN, ZOYA], &[]);
    let before = harness.table.clone();
    let refused = harness.act(AISHA, Action::Change(Setting::Seats, "2".into()));
    assert_eq!(refused, Err(Refusal::Setup(SetupError::FewerSeatsThanPeople(3))));
    assert!(harness.table == before);
}

#[test]
fn every_seat_is_as_likely_for_each_person() {
    let mut chance = Harness::lobby(&[], &[]).chance;
    let mut times = [[0; 4]; 2];
    for _ in 0..4000 {
        let seating = chance.seating([0, 1], vec![2, 2]);
        for (seat, &who) in seating.iter().enumerate().filter(|(_, who)| **who < 2) {
            times[who][seat] += 1;
        }
    }
    assert!(times.as_flattened().iter().all(|count| (900..1100).contains(count)), "{times:?}");
}

#[test]
fn the_host_can_keep_the_seating_as_it_is_listed() {
    let mut harness = Harness::lobby(&[ZOYA, HASSAN], &[(Setting::Seating, "listed"), (Setting::Seats, "7")]);
    harness.act(AISHA, Action::Deal).unwrap();
    let people = [AISHA, ZOYA, HASSAN].map(|id| Player::Person(person(id)));
    assert!(harness.game().players().cloned().eq(people.into_iter().chain((1..=4).map(Player::Computer))));
}

#[test]
fn coming_and_going_does_not_keep_a_lobby_open() {
    let mut harness = Harness::lobby(&[HASSAN], &[]);
    harness.wait(600);
    harness.act(ZOYA, Action::Join).unwrap();
    for _ in 0..14 {
        harness.wait(60);
        for action in [LEAVE, Action::Join, Action::Look] {
            harness.act(ZOYA, action).unwrap();
        }
    }
    harness.wait(60);
    assert_eq!(harness.close_reason(), Some(CloseReason::Expired));
}

#[test]
fn a_press_brings_a_persons_new_name_to_the_table() {
    let mut harness = Harness::lobby(&[HASSAN], &[(Setting::Seating, "listed")]);
    let look_as = |harness: &mut Harness, name: &str| {
        let actor = Actor::from(crate::people::Person::new(HASSAN, name));
        harness.step(Input::Action(actor, Action::Look)).unwrap();
    };
    look_as(&mut harness, "Hasan");
    assert_eq!(&*harness.view(AISHA).phase.lobby().unwrap().people[1].name, "Hasan");
    harness.act(AISHA, Action::Deal).unwrap();
    look_as(&mut harness, "Hassaan");
    assert_eq!(&*harness.game().seats[1].player.person().unwrap().name, "Hassaan");
}

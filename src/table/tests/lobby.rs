use super::bench::*;
use crate::{people::PersonId, rules::Preset, table::*};

fn seats(bench: &Bench) -> (Vec<PersonId>, usize, usize) {
    let lobby = bench.view(AISHA).phase.lobby().unwrap().clone();
    (lobby.people.iter().map(|person| person.id).collect(), lobby.bots, lobby.empty_seats)
}

#[test]
fn the_table_grows_for_people_and_shrinks_back() {
    let mut bench = Bench::lobby(&[HASSAN, ZOYA], &[(Setting::Seats, "2")]);
    assert_eq!((seats(&bench), bench.table.setup().seats), ((vec![AISHA, HASSAN, ZOYA], 0, 0), 3));
    assert_eq!(bench.act(ZOYA, Action::Join), Err(Refusal::AlreadySeated));
    bench.act(HASSAN, Action::Leave { confirmed: false }).unwrap();
    assert_eq!((seats(&bench), bench.table.setup().seats), ((vec![AISHA, ZOYA], 0, 0), 2));
}

#[test]
fn a_person_takes_a_bots_seat_at_a_full_table() {
    let mut bench = Bench::lobby(&[], &[]);
    (0..6).for_each(|_| bench.act(AISHA, Action::AddBot).unwrap());
    assert_eq!(bench.act(AISHA, Action::AddBot), Err(Refusal::Full(Preset::Bondi)));
    (2..=7).for_each(|friend| bench.act(PersonId(friend), Action::Join).unwrap());
    assert_eq!((seats(&bench).1, bench.act(PersonId(8), Action::Join)), (0, Err(Refusal::Full(Preset::Bondi))));
}

#[test]
fn removing_a_bot_takes_an_empty_seat_down_to_the_presets_fewest() {
    let mut bench = Bench::lobby(&[], &[(Setting::Preset, "getaway")]);
    bench.act(AISHA, Action::RemoveBot).unwrap();
    assert_eq!(seats(&bench), (vec![AISHA], 0, 2));
    assert_eq!(bench.act(AISHA, Action::RemoveBot), Err(Refusal::NoBotToRemove(Preset::Getaway)));
}

#[test]
fn only_the_host_deals_until_they_have_been_silent_for_three_minutes() {
    let mut bench = Bench::lobby(&[HASSAN], &[]);
    bench.wait(179);
    assert_eq!(bench.act(HASSAN, Action::Deal), Err(Refusal::NotHost(person(AISHA))));
    assert!(!bench.view(HASSAN).allows(&Action::Deal));
    bench.wait(1);
    assert_eq!(bench.act(ZOYA, Action::AddBot), Err(Refusal::NotSeated(WayIn::JoinLobby)));
    bench.act(HASSAN, Action::AddBot).unwrap();
    assert_eq!([HASSAN, AISHA, ZOYA].map(|it| bench.view(it).role), [Role::Host, Role::Seated, Role::Watching]);
}

#[test]
fn a_lobby_closes_when_it_is_empty_or_idle_or_most_want_that() {
    let mut empty = Bench::lobby(&[], &[]);
    empty.act(AISHA, Action::Leave { confirmed: false }).unwrap();
    assert_eq!(
        (empty.close_reason(), empty.act(ZOYA, Action::Join)),
        (Some(CloseReason::Deserted), Err(Refusal::Closed))
    );

    let mut idle = Bench::lobby(&[], &[]);
    idle.wait(15 * 60 - 1);
    assert_eq!(idle.close_reason(), None);
    idle.wait(1);
    assert_eq!(idle.close_reason(), Some(CloseReason::Expired));

    let mut voting = Bench::lobby(&[HASSAN, ZOYA], &[]);
    [AISHA, AISHA].into_iter().for_each(|voter| voting.act(voter, STOP).unwrap());
    assert_eq!(voting.view(ZOYA).stop_votes, Votes { cast: 1, needed: 2 });
    voting.act(ZOYA, STOP).unwrap();
    assert_eq!(voting.close_reason(), Some(CloseReason::Stopped));
}

#[test]
fn a_refused_change_leaves_the_lobby_as_it_was() {
    let mut bench = Bench::lobby(&[HASSAN, ZOYA], &[]);
    let before = bench.table.clone();
    let refused = bench.act(AISHA, Action::Change(Setting::Seats, "2".into()));
    assert_eq!(refused, Err(Refusal::Setup(SetupError::FewerSeatsThanPeople(3))));
    assert!(bench.table == before);
}

#[test]
fn every_seat_is_as_likely_for_each_person() {
    let (mut chance, mut times) = (Bench::lobby(&[], &[]).chance, [[0; 4]; 2]);
    for _ in 0..4000 {
        let seating = chance.seating([0, 1], vec![2, 2]);
        seating.iter().enumerate().filter(|(_, who)| **who < 2).for_each(|(seat, &who)| times[who][seat] += 1);
    }
    assert!(times.as_flattened().iter().all(|count| (900..1100).contains(count)), "{times:?}");
}

#[test]
fn the_host_can_keep_the_seating_as_it_is_listed() {
    let mut bench = Bench::lobby(&[ZOYA, HASSAN], &[(Setting::Seating, "listed"), (Setting::Seats, "7")]);
    bench.act(AISHA, Action::Deal).unwrap();
    let people = [AISHA, ZOYA, HASSAN].map(|id| Player::Person(person(id)));
    assert!(bench.game().players().cloned().eq(people.into_iter().chain((1..=4).map(Player::Computer))));
}

#[test]
fn coming_and_going_does_not_keep_a_lobby_open() {
    let mut bench = Bench::lobby(&[HASSAN], &[]);
    bench.wait(600);
    bench.act(ZOYA, Action::Join).unwrap();
    for _ in 0..14 {
        bench.wait(60);
        [LEAVE, Action::Join, Action::Look].into_iter().for_each(|action| bench.act(ZOYA, action).unwrap());
    }
    bench.wait(60);
    assert_eq!(bench.close_reason(), Some(CloseReason::Expired));
}

#[test]
fn a_press_brings_a_persons_new_name_to_the_table() {
    let mut bench = Bench::lobby(&[HASSAN], &[(Setting::Seating, "listed")]);
    let look_as = |bench: &mut Bench, name: &str| {
        let actor = Actor::from(crate::people::Person::new(HASSAN, name));
        bench.step(Input::Action(actor, Action::Look)).unwrap();
    };
    look_as(&mut bench, "Hasan");
    assert_eq!(&*bench.view(AISHA).phase.lobby().unwrap().people[1].name, "Hasan");
    bench.act(AISHA, Action::Deal).unwrap();
    look_as(&mut bench, "Hassaan");
    assert_eq!(&*bench.game().seats[1].player.person().unwrap().name, "Hassaan");
}

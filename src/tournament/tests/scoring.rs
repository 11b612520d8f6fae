//! Points at a table, and the seating that follows from them.

use super::harness::Harness;
use crate::{
    rules::{Scoring, Seat, SeatSet},
    tournament::{stage::StageTable, *},
};

fn points(seats: usize, rounds: &[&[u8]], gone: &[u8]) -> Vec<u8> {
    let mut table = StageTable::new((0..seats).collect(), crate::game::Time(0));
    let mut gone_seats = SeatSet::default();
    table.rounds = rounds.iter().map(|order| order.iter().copied().map(Seat).collect()).collect();
    for &seat in gone {
        gone_seats.insert(Seat(seat));
    }
    table.finish(Scoring::LOSSES, gone_seats);
    table.placings.iter().map(|placing| placing.points).collect()
}

#[test]
fn the_average_is_six_points_at_a_table_of_any_size() {
    assert_eq!(points(2, &[&[0, 1]], &[]), [12, 0]);
    assert_eq!(points(3, &[&[0, 1, 2]], &[]), [12, 6, 0]);
    assert_eq!(points(4, &[&[0, 1, 2, 3]], &[]), [12, 8, 4, 0]);
    assert_eq!(points(5, &[&[0, 1, 2, 3, 4]], &[]), [12, 9, 6, 3, 0]);
}

#[test]
fn a_table_goes_by_losses_then_places_then_the_last_round_and_leavers_come_last() {
    let rounds: [&[u8]; 3] = [&[0, 1, 2, 3], &[0, 2, 1, 3], &[3, 2, 1, 0]];
    assert_eq!(points(4, &rounds, &[]), [4, 8, 12, 0]);
    assert_eq!(points(4, &[&[0, 1, 2, 3], &[1, 0, 2, 3]], &[]), [8, 12, 4, 0]);
    assert_eq!(points(4, &rounds, &[2]), [8, 12, 0, 4]);
    assert_eq!(points(4, &[], &[1]), [6, 0, 6, 6]);
}

#[test]
fn sixteen_meet_their_equals_and_nobody_twice_and_the_best_four_play_the_final() {
    let mut harness = Harness::started(16, 3);
    let first = harness.seating();
    harness.play_stage();
    harness.wait();
    for (table, expected) in harness.seating().into_iter().zip([12, 8, 4, 0]) {
        let rows = harness.view().rows;
        let mut seated = rows.iter().filter(|row| table.contains(&row.person.as_ref().unwrap().id.0));
        assert!(seated.all(|row| row.points == expected));
        assert!(first.iter().all(|earlier| earlier.iter().filter(|person| table.contains(person)).count() == 1));
    }
    harness.play_stage();
    let mut best = Vec::from_iter(harness.view().rows[..4].iter().map(|row| row.person.as_ref().unwrap().id.0));
    harness.wait();
    let mut finalists = harness.seating().concat();
    best.sort_unstable();
    finalists.sort_unstable();
    assert_eq!(finalists, best);

    harness.play_stage();
    let view = harness.view();
    let name = |row: &EntrantRow| row.person.as_ref().unwrap().id.0;
    assert_eq!(Vec::from_iter(view.podium().iter().map(name)), best[..3]);
    assert_eq!(view.bondi().map(|row| (name(row), row.losses)), Some((16, 2)));
}

#[test]
fn a_table_that_loses_its_location_keeps_its_rounds_and_one_that_gets_none_shares_the_points() {
    let mut harness = Harness::started(8, 2);
    harness.open_table(0);
    let report = TableReport { rounds: vec![Seat::all(4).collect()], needs_new_location: true, ..Default::default() };
    harness.step(TournamentInput::Closed(0, report)).unwrap();
    let table = harness.tournament.table_instructions().remove(0);
    assert_eq!(table.location, None);
    assert_eq!(table.setup.tournament_table_rounds(), 2);
    assert_eq!(harness.wait(), 15);
    assert_eq!(Vec::from_iter(harness.view().rows.iter().map(|row| row.points)), [12, 8, 6, 6, 6, 6, 4, 0]);
}

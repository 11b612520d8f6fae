//! Tournaments of every size, with people dropping out and coming back at random.

use std::time::Duration;

use rand::{RngExt, seq::SliceRandom};

use super::harness::{Harness, ORGANISER};
use crate::{
    people::PersonId,
    rules::{Seat, SeatSet},
    tournament::{standings::Score, *},
};

/// Makes one random change to the entrants or the pause, which may be refused.
fn disturb(harness: &mut Harness, people: i64) {
    let person = harness.chance.rng().random_range(1..=people + 3);
    let kind = harness.chance.rng().random_range(0..8);
    let _ = match kind {
        0..=2 => harness.act(person, TournamentAction::Withdraw { confirmed: true }),
        3 | 4 => harness.act(person, TournamentAction::SignUp),
        5 => harness.act(ORGANISER, TournamentAction::Remove(PersonId(person))),
        6 => harness.step(TournamentInput::Forget(PersonId(person))),
        _ => harness.act(ORGANISER, TournamentAction::Pause),
    };
}

fn random_report(harness: &mut Harness, seats: usize) -> TableReport {
    let rng = harness.chance.rng();
    let mut order = Vec::from_iter(Seat::all(seats));
    let mut gone = SeatSet::default();
    order.shuffle(rng);
    for &seat in order.iter().filter(|_| rng.random_ratio(1, 12)) {
        gone.insert(seat);
    }
    TableReport { rounds: vec![order], gone, needs_new_location: rng.random_ratio(1, 20) }
}

fn check_seating(harness: &Harness, ready: usize) {
    let view = harness.view();
    let tables = harness.seating();
    let mut seated = tables.concat();
    let sizes = Vec::from_iter(tables.iter().map(Vec::len));
    seated.sort_unstable();
    seated.dedup();

    let expected = if view.stage == view.stages { ready.min(4) } else { ready };
    assert_eq!([seated.len(), sizes.iter().sum()], [expected; 2], "no byes, and one seat each");

    let smallest = *sizes.iter().min().unwrap();
    let largest = *sizes.iter().max().unwrap();
    assert!(largest - smallest <= 1 && largest <= 5 && smallest >= ready.min(3), "{sizes:?}");
}

fn check_running_timer(tournament: &Tournament) {
    let mut postponed = tournament.clone();
    postponed.postpone(Duration::from_secs(1));
    assert_eq!(tournament.has_running_timer(), postponed != *tournament, "{:?}", tournament.phase);
}

/// The ranking of the entrants who have played in the first so many stages.
fn standings_after(harness: &Harness, stages: usize) -> Vec<Score> {
    let points = harness.tournament.points_by_stage();
    let ranked = harness.tournament.ranked_after(stages).into_iter();
    ranked.filter(|score| points[score.entrant][..stages].iter().any(Option::is_some)).collect()
}

#[test]
fn a_tournament_of_any_size_ends_with_one_champion_if_anyone_is_left_and_no_finished_stage_changes() {
    for people in ENTRANTS.map(|people| people as i64) {
        let stages = (people < 40).then_some(2 + (people % 8) as u8);
        let mut harness = Harness::new(people, None, stages, people as u64);
        let mut finished = Vec::new();
        check_running_timer(&harness.tournament);
        harness.act(ORGANISER, TournamentAction::Start { confirmed: true }).unwrap();
        check_seating(&harness, people as usize);

        while harness.tournament.is_open() {
            for _ in 0..3 {
                disturb(&mut harness, people);
            }

            check_running_timer(&harness.tournament);

            let tables = harness.tournament.table_instructions();
            let stage = harness.tournament.stages.len();
            if tables.is_empty() {
                let ready = harness.tournament.count(Attendance::is_in);
                if finished.len() < stage {
                    finished.push(standings_after(&harness, stage));
                }
                harness.wait();
                if harness.tournament.stages.len() > stage {
                    check_seating(&harness, ready);
                }
            }
            for table in tables {
                let report = random_report(&mut harness, table.setup.seats);
                harness.step(TournamentInput::Closed(table.number, report)).unwrap();
            }
        }

        let view = harness.view();
        let saved = serde_json::to_string(&harness.tournament).unwrap();
        if view.phase == TournamentPhase::Over(TournamentEnding::NobodyLeft) {
            assert!(harness.tournament.count(Attendance::is_in) < 2, "{people} people");
        } else {
            assert_eq!(
                view.phase,
                TournamentPhase::Over(TournamentEnding::Won(view.rows[0].number)),
                "{people} people"
            );
        }
        assert!(view.podium().iter().all(|row| row.attendance.is_in() && row.person.is_some()), "{people} people");
        assert!(view.rows.iter().map(|row| row.place.unwrap()).eq(1..=view.rows.len()));
        assert!(harness.tournament.is_settled());
        assert!(
            (1..).zip(finished).all(|(stage, standings)| standings == standings_after(&harness, stage)),
            "{people} people"
        );
        assert_eq!(serde_json::from_str::<Tournament>(&saved).unwrap(), harness.tournament);
    }
}

//! Tournaments of every size, with people dropping out and coming back at random.

use rand::{RngExt, seq::SliceRandom};

use super::night::{Night, ORGANISER};
use crate::{
    people::PersonId,
    rules::{Seat, SeatSet},
    tournament::*,
};

/// Any of these may be refused.
fn disturb(night: &mut Night, people: i64) {
    let (person, kind) = (night.chance.rng().random_range(1..=people + 3), night.chance.rng().random_range(0..8));
    let _ = match kind {
        0..=2 => night.act(person, TournamentAction::Withdraw { confirmed: true }),
        3 | 4 => night.act(person, TournamentAction::SignUp),
        5 => night.act(ORGANISER, TournamentAction::Remove(PersonId(person))),
        6 => night.step(TournamentInput::Forget(PersonId(person))),
        _ => night.act(ORGANISER, TournamentAction::Pause),
    };
}

fn random_report(night: &mut Night, seats: usize) -> TableReport {
    let (rng, mut order, mut gone) = (night.chance.rng(), Vec::from_iter(Seat::all(seats)), SeatSet::default());
    order.shuffle(rng);
    order.iter().filter(|_| rng.random_ratio(1, 12)).for_each(|&seat| gone.insert(seat));
    TableReport { rounds: vec![order], gone, needs_a_new_place: rng.random_ratio(1, 20) }
}

fn check_seating(night: &Night, ready: usize) {
    let (view, tables) = (night.view(), night.seating());
    let (mut seated, sizes) = (tables.concat(), Vec::from_iter(tables.iter().map(Vec::len)));
    seated.sort_unstable();
    seated.dedup();
    let expected = if view.stage == view.stages { ready.min(4) } else { ready };
    assert_eq!([seated.len(), sizes.iter().sum()], [expected; 2], "no byes, and one seat each");
    let (smallest, largest) = (*sizes.iter().min().unwrap(), *sizes.iter().max().unwrap());
    assert!(largest - smallest <= 1 && largest <= 5 && smallest >= ready.min(3), "{sizes:?}");
}

/// Of those who have played in the first so many stages.
fn standings_after(night: &Night, stages: usize) -> Vec<(usize, u16)> {
    let points = night.tournament.points_by_stage();
    let ranked = night.tournament.ranked_after(stages).into_iter();
    ranked.filter(|&(entrant, _)| points[entrant][..stages].iter().any(Option::is_some)).collect()
}

#[test]
fn a_tournament_of_any_size_ends_with_one_champion_if_anyone_is_left_and_no_finished_stage_changes() {
    for people in ENTRANTS.map(|people| people as i64) {
        let stages = (people < 40).then_some(2 + (people % 8) as u8);
        let (mut night, mut finished) = (Night::new(people, None, stages, people as u64), Vec::new());
        night.act(ORGANISER, TournamentAction::Start { confirmed: true }).unwrap();
        check_seating(&night, people as usize);
        while night.tournament.is_open() {
            (0..3).for_each(|_| disturb(&mut night, people));
            let (orders, stage) = (night.tournament.orders(), night.tournament.stages.len());
            if orders.is_empty() {
                let ready = night.tournament.count(Attendance::is_in);
                finished.extend((finished.len() < stage).then(|| standings_after(&night, stage)));
                night.wait();
                if night.tournament.stages.len() > stage {
                    check_seating(&night, ready);
                }
            }
            for order in orders {
                let report = random_report(&mut night, order.setup.seats);
                night.step(TournamentInput::Closed(order.number, report)).unwrap();
            }
        }
        let (view, saved) = (night.view(), serde_json::to_string(&night.tournament).unwrap());
        if view.phase == TournamentPhase::Over(TournamentEnding::NobodyLeft) {
            assert!(night.tournament.count(Attendance::is_in) < 2, "{people} people");
        } else {
            assert_eq!(
                view.phase,
                TournamentPhase::Over(TournamentEnding::Won(view.rows[0].number)),
                "{people} people"
            );
        }
        assert!(view.podium().iter().all(|row| row.attendance.is_in() && row.person.is_some()), "{people} people");
        assert!(
            view.rows.iter().map(|row| row.place.unwrap()).eq(1..=view.rows.len()) && night.tournament.is_settled()
        );
        assert!(
            (1..).zip(finished).all(|(stage, standings)| standings == standings_after(&night, stage)),
            "{people} people"
        );
        assert_eq!(serde_json::from_str::<Tournament>(&saved).unwrap(), night.tournament);
    }
}

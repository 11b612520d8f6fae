//! What is announced is what is recorded.

use super::bench::*;
use crate::{
    people::PersonId,
    ranking::{Holder, Rating, new_ratings},
    rules::Seat,
    table::*,
};

const ONE_ROUND: &[(Setting, &str)] = &[(Setting::Rounds, "1")];

/// The people who are named as winners, and those who have the win on their record.
fn named_and_recorded(bench: &Bench) -> [Vec<PersonId>; 2] {
    let game = bench.game();
    let winners = game.outcome.iter().flat_map(|it| &it.seats).filter(|it| it.is_credited());
    let named = winners.filter_map(|it| game.seats[it.seat.index()].player.person());
    let recorded =
        bench.rounds.iter().flat_map(|it| &it.finishers).filter(|it| it.won_match).filter_map(|it| it.person());
    [named.map(|it| it.id).collect(), recorded.map(|it| it.id).collect()].map(|mut people: Vec<_>| {
        people.sort();
        people
    })
}

fn wins_with_changed_hands(bench: &Bench, seat: u8) -> bool {
    bench.game().outcome.unwrap().seats.iter().any(|it| it.seat == Seat(seat) && it.won && it.changed_hands)
}

#[test]
fn whoever_leaves_with_cards_wins_nothing() {
    let mut bench = Bench::dealt(&[HASSAN, ZOYA], &["2S", "3S", "4S 5S"], ONE_ROUND);
    bench.act(AISHA, LEAVE).unwrap();
    bench.wait(120 + 10);
    assert_eq!((named_and_recorded(&bench), wins_with_changed_hands(&bench, 0)), ([vec![], vec![]], true));
}

#[test]
fn whoever_leaves_after_going_out_in_the_last_round_keeps_their_win() {
    let mut bench = Bench::dealt(&[HASSAN, ZOYA], &["2S", "3S 6S", "4S 5S 7S"], ONE_ROUND);
    [(AISHA, "2S"), (HASSAN, "3S"), (ZOYA, "4S")].into_iter().for_each(|(who, card)| bench.play(who, card).unwrap());
    bench.act(AISHA, LEAVE).unwrap();
    [(ZOYA, "7S"), (HASSAN, "6S")].into_iter().for_each(|(who, card)| bench.play(who, card).unwrap());
    assert_eq!(named_and_recorded(&bench), [[AISHA]; 2].map(Vec::from));
}

#[test]
fn nobody_wins_by_having_computers_finish_a_solo_match() {
    for how in ["stop", "leave", "replace", "expire", "lose the place"] {
        let mut bench = Bench::dealt(&[], &["AS 2S", "3S 4S 5S"], &[(Setting::Rounds, "1"), (Setting::Timer, "off")]);
        bench.play(AISHA, "AS").unwrap();
        bench.wait(if how == "expire" {
            2 * 24 * 3600
        } else if how == "replace" {
            700
        } else {
            0
        });
        match how {
            "stop" => bench.act(AISHA, STOP).unwrap(),
            "leave" => bench.act(AISHA, LEAVE).unwrap(),
            "replace" => bench.step(Input::Replace).unwrap(),
            "lose the place" => bench.step(Input::Abandon).unwrap(),
            _ => {}
        }
        assert_eq!((named_and_recorded(&bench), wins_with_changed_hands(&bench, 0)), ([vec![], vec![]], true), "{how}");
    }
}

#[test]
fn a_moderators_stop_costs_the_other_players_no_win() {
    let mut bench = Bench::dealt(&[MODERATOR], &["AS 2S", "3S 4S 5S"], ONE_ROUND);
    bench.play(AISHA, "AS").unwrap();
    bench.act(MODERATOR, STOP).unwrap();
    assert_eq!(named_and_recorded(&bench), [[AISHA]; 2].map(Vec::from));
}

#[test]
fn a_latecomers_seat_has_changed_hands() {
    let mut bench = Bench::dealt(&[HASSAN], &["2S", "3S", "4S", "5S 6S"], &[(Setting::Timer, "15")]);
    bench.act(ZOYA, Action::Join).unwrap();
    [(AISHA, "2S"), (HASSAN, "3S")].into_iter().for_each(|(who, card)| bench.play(who, card).unwrap());
    bench.wait(2);
    bench.act(HASSAN, LEAVE).unwrap();
    while bench.table.is_open() {
        bench.wait(10);
        [AISHA, ZOYA].into_iter().for_each(|it| _ = bench.act(it, Action::Look));
    }
    let (game, [named, recorded]) = (bench.game(), named_and_recorded(&bench));
    let has_changed = |seat: usize| {
        game.outcome.iter().flat_map(|it| &it.seats).any(|it| it.seat.index() == seat && it.changed_hands)
    };
    assert_eq!([0, 1, 2, 3].map(has_changed), [false, true, false, false]);
    assert_eq!(game.players().nth(1), Some(&Player::Person(person(ZOYA))));
    assert_eq!((bench.rounds.len(), named), (3, recorded));
}

#[test]
fn a_leavers_seat_is_a_computers_by_name_from_the_next_deal() {
    let mut bench = Bench::dealt(&[HASSAN], &["2S", "3S", "4S 5S"], &[]);
    [(AISHA, "2S"), (HASSAN, "3S")].into_iter().for_each(|(who, card)| bench.play(who, card).unwrap());
    bench.wait(1);
    bench.act(HASSAN, LEAVE).unwrap();
    let next_deal = bench.events.len();
    bench.wait(6);
    let name_at = |event| bench.game().players_at(event).nth(1).cloned().unwrap();
    assert_eq!([next_deal - 1, next_deal].map(name_at), [Player::Person(person(HASSAN)), Player::Computer(2)]);
    bench.act(AISHA, STOP).unwrap();
    assert!(bench.game().outcome.unwrap().seats.iter().all(|it| it.changed_hands == (it.seat == Seat(1))));
}

#[test]
fn an_erased_person_does_not_turn_into_a_computer_or_make_the_round_solo() {
    let mut bench = Bench::dealt(&[HASSAN], &["2S", "3S 4S"], ONE_ROUND);
    bench.step(Input::Forget(HASSAN, Fingerprint(0))).unwrap();
    assert_eq!((bench.game().players().nth(1), bench.game().gives_hints), (Some(&Player::Erased), false));
    bench.play(AISHA, "2S").unwrap();
    bench.wait(1);
    assert_eq!(bench.rounds[0].finishers[1].holder, Holder::Erased);
    assert!(bench.rounds[0].totals(jiff::civil::date(2040, 1, 18)).iter().all(|(scope, ..)| scope.company != "solo"));
}

#[test]
fn a_hinted_round_can_cost_points_but_earns_none() {
    for (hands, is_rated) in [(["2S", "3S 4S"], false), (["2S 3S", "4S"], true)] {
        let mut bench = Bench::dealt(&[], &hands, ONE_ROUND);
        bench.act(AISHA, Action::Hint { turn: 1 }).unwrap();
        bench.play(AISHA, "2S").unwrap();
        bench.wait(1);
        let after = new_ratings(&bench.rounds[0].finishers, |_| Rating::NEW);
        assert_eq!(after.first().map(|(.., it)| it.points < Rating::NEW.points), is_rated.then_some(true));
    }
}

//! What is announced is what is recorded.

use super::harness::*;
use crate::{
    people::{Person, PersonId},
    ranking::{Holder, Rating, new_ratings},
    rules::Seat,
    table::*,
};

const ONE_ROUND: &[(Setting, &str)] = &[(Setting::Rounds, "1")];

/// The people who are announced as winners.
fn named_winners(harness: &Harness) -> Vec<PersonId> {
    let game = harness.game();
    let seats = game.outcome.iter().flat_map(|outcome| &outcome.seats);
    let credited = seats.filter(|result| result.is_credited());
    sorted_ids(credited.filter_map(|result| game.seats[result.seat.index()].player.person()))
}

/// The people who have the win on their record.
fn recorded_winners(harness: &Harness) -> Vec<PersonId> {
    let finishers = harness.rounds.iter().flat_map(|round| &round.finishers);
    let winners = finishers.filter(|finisher| finisher.won_match);
    sorted_ids(winners.filter_map(|finisher| finisher.person()))
}

fn sorted_ids<'a>(people: impl Iterator<Item = &'a Person>) -> Vec<PersonId> {
    let mut ids = Vec::from_iter(people.map(|person| person.id));
    ids.sort();
    ids
}

fn wins_with_changed_hands(harness: &Harness, seat: u8) -> bool {
    harness
        .game()
        .outcome
        .unwrap()
        .seats
        .iter()
        .any(|result| result.seat == Seat(seat) && result.won && result.changed_hands)
}

#[test]
fn whoever_leaves_with_cards_wins_nothing() {
    let mut harness = Harness::dealt(&[HASSAN, ZOYA], &["2S", "3S", "4S 5S"], ONE_ROUND);
    harness.act(AISHA, LEAVE).unwrap();
    harness.wait(120 + 10);
    assert!(named_winners(&harness).is_empty());
    assert!(recorded_winners(&harness).is_empty());
    assert!(wins_with_changed_hands(&harness, 0));
}

#[test]
fn whoever_leaves_after_going_out_in_the_last_round_keeps_their_win() {
    let mut harness = Harness::dealt(&[HASSAN, ZOYA], &["2S", "3S 6S", "4S 5S 7S"], ONE_ROUND);
    for (who, card) in [(AISHA, "2S"), (HASSAN, "3S"), (ZOYA, "4S")] {
        harness.play(who, card).unwrap();
    }
    harness.act(AISHA, LEAVE).unwrap();
    for (who, card) in [(ZOYA, "7S"), (HASSAN, "6S")] {
        harness.play(who, card).unwrap();
    }
    assert_eq!(named_winners(&harness), [AISHA]);
    assert_eq!(recorded_winners(&harness), [AISHA]);
}

#[test]
fn nobody_wins_by_having_computers_finish_a_solo_match() {
    #[derive(Clone, Copy, Debug)]
    enum Ending {
        Stop,
        Leave,
        Replace,
        Expire,
        LoseLocation,
    }

    for ending in [Ending::Stop, Ending::Leave, Ending::Replace, Ending::Expire, Ending::LoseLocation] {
        let mut harness =
            Harness::dealt(&[], &["AS 2S", "3S 4S 5S"], &[(Setting::Rounds, "1"), (Setting::Timer, "off")]);
        harness.play(AISHA, "AS").unwrap();

        let seconds = match ending {
            Ending::Expire => 2 * 24 * 3600,
            Ending::Replace => 700,
            Ending::Stop | Ending::Leave | Ending::LoseLocation => 0,
        };
        harness.wait(seconds);
        match ending {
            Ending::Stop => harness.act(AISHA, STOP).unwrap(),
            Ending::Leave => harness.act(AISHA, LEAVE).unwrap(),
            Ending::Replace => harness.step(Input::Replace).unwrap(),
            Ending::LoseLocation => harness.step(Input::Abandon).unwrap(),
            Ending::Expire => {}
        }

        assert!(named_winners(&harness).is_empty(), "{ending:?}");
        assert!(recorded_winners(&harness).is_empty(), "{ending:?}");
        assert!(wins_with_changed_hands(&harness, 0), "{ending:?}");
    }
}

#[test]
fn a_moderators_stop_costs_the_other_players_no_win() {
    let mut harness = Harness::dealt(&[MODERATOR], &["AS 2S", "3S 4S 5S"], ONE_ROUND);
    harness.play(AISHA, "AS").unwrap();
    harness.act(MODERATOR, STOP).unwrap();
    assert_eq!(named_winners(&harness), [AISHA]);
    assert_eq!(recorded_winners(&harness), [AISHA]);
}

#[test]
fn a_latecomers_seat_has_changed_hands() {
    let mut harness = Harness::dealt(&[HASSAN], &["2S", "3S", "4S", "5S 6S"], &[(Setting::Timer, "15")]);
    harness.act(ZOYA, Action::Join).unwrap();
    for (who, card) in [(AISHA, "2S"), (HASSAN, "3S")] {
        harness.play(who, card).unwrap();
    }
    harness.wait(2);
    harness.act(HASSAN, LEAVE).unwrap();
    while harness.table.is_open() {
        harness.wait(10);
        for who in [AISHA, ZOYA] {
            let _ = harness.act(who, Action::Look);
        }
    }

    let game = harness.game();
    let has_changed = |seat: usize| {
        let mut results = game.outcome.iter().flat_map(|outcome| &outcome.seats);
        results.any(|result| result.seat.index() == seat && result.changed_hands)
    };
    assert_eq!([0, 1, 2, 3].map(has_changed), [false, true, false, false]);
    assert_eq!(game.players().nth(1), Some(&Player::Person(person(ZOYA))));
    assert_eq!(harness.rounds.len(), 3);
    assert_eq!(named_winners(&harness), recorded_winners(&harness));
}

#[test]
fn a_leavers_seat_is_a_computers_by_name_from_the_next_deal() {
    let mut harness = Harness::dealt(&[HASSAN], &["2S", "3S", "4S 5S"], &[]);
    for (who, card) in [(AISHA, "2S"), (HASSAN, "3S")] {
        harness.play(who, card).unwrap();
    }
    harness.wait(1);
    harness.act(HASSAN, LEAVE).unwrap();
    let next_deal = harness.events.len();
    harness.wait(6);
    let name_at = |event| harness.game().players_at(event).nth(1).cloned().unwrap();
    assert_eq!([next_deal - 1, next_deal].map(name_at), [Player::Person(person(HASSAN)), Player::Computer(2)]);
    harness.act(AISHA, STOP).unwrap();
    assert!(
        harness.game().outcome.unwrap().seats.iter().all(|result| result.changed_hands == (result.seat == Seat(1)))
    );
}

#[test]
fn an_erased_person_does_not_turn_into_a_computer_or_make_the_round_solo() {
    let mut harness = Harness::dealt(&[HASSAN], &["2S", "3S 4S"], ONE_ROUND);
    harness.step(Input::Forget(HASSAN, Fingerprint(0))).unwrap();
    assert_eq!(harness.game().players().nth(1), Some(&Player::Erased));
    assert!(!harness.game().gives_hints);
    harness.play(AISHA, "2S").unwrap();
    harness.wait(1);
    assert_eq!(harness.rounds[0].finishers[1].holder, Holder::Erased);
    assert!(
        harness.rounds[0].totals(jiff::civil::date(2040, 1, 18)).iter().all(|change| change.scope.company != "solo")
    );
}

#[test]
fn a_hinted_round_can_cost_points_but_earns_none() {
    for (hands, is_rated) in [(["2S", "3S 4S"], false), (["2S 3S", "4S"], true)] {
        let mut harness = Harness::dealt(&[], &hands, ONE_ROUND);
        harness.act(AISHA, Action::Hint { turn: 1 }).unwrap();
        harness.play(AISHA, "2S").unwrap();
        harness.wait(1);
        let after = new_ratings(&harness.rounds[0].finishers, |_| Rating::NEW);
        assert_eq!(after.first().map(|new| new.rating.points < Rating::NEW.points), is_rated.then_some(true));
    }
}

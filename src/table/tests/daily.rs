//! The daily deal.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use super::harness::*;
use crate::{cards::Card, game::Time, rules::Seat, table::*};

const NUMBER: DailyNumber = DailyNumber(365);

fn daily_table(seed: u64) -> Harness {
    let setup = Setup::for_daily(Daily { number: NUMBER, is_practice: false }, Pace::Fast);
    Harness::open(setup, Chance::new(StdRng::seed_from_u64(seed)))
}

/// Aisha plays her lowest legal card, up to this many times. Returns the cards that she played.
fn play_lowest(harness: &mut Harness, most_cards: usize) -> Vec<Card> {
    let mut played = Vec::new();
    while harness.table.is_open() && played.len() < most_cards {
        match harness.view(AISHA).playable().iter().min_by_key(|card| card.rank()) {
            Some(card) => {
                harness.play(AISHA, &card.code()).unwrap();
                played.push(card);
            }
            None => harness.wait(1),
        }
    }
    played
}

#[test]
fn a_day_runs_from_midnight_to_midnight_in_utc() {
    let new_year_2027 = Time(1_798_761_600_000);
    assert_eq!(DailyNumber::at(new_year_2027 - Duration::from_millis(1)), NUMBER);
    assert_eq!(DailyNumber::at(new_year_2027), DailyNumber(366));
    assert_eq!(NUMBER.ends_at(), new_year_2027);
    assert_eq!(DailyNumber::at(Time(0)), DailyNumber(1));
}

/// If this fails, a page from before the change deals other cards than the server, which then refuses its results.
#[test]
fn a_days_deal_never_changes() {
    let hand = Vec::from_iter(NUMBER.deal().hands[0].iter().map(|card| card.code().to_string())).join(" ");
    assert_eq!(hand, "TS AS 2H 4H 3D 5D JD KD 2C 3C 7C 8C KC");
    assert_ne!(NUMBER.deal(), DailyNumber(366).deal());
}

#[test]
fn the_same_cards_get_the_same_result_at_any_table_and_with_no_table() {
    let mut first = daily_table(1);
    let mut second = daily_table(2);
    let cards = play_lowest(&mut first, usize::MAX);
    assert_eq!(play_lowest(&mut second, usize::MAX), cards);

    let result = first.table.daily_result().unwrap();
    assert_eq!(result.place, first.game().public().board.place(Seat(0)));
    assert_eq!(second.table.daily_result(), Some(result));
    assert_eq!(DailyResult::of_cards(NUMBER, &cards), Some(result));

    assert_eq!(DailyResult::of_cards(NUMBER, &cards[..3]), Some(DailyResult::GIVEN_UP));
    assert_eq!(DailyResult::of_cards(NUMBER, &[cards[0], cards[0], cards[0], Card::ACE_OF_SPADES]), None);
    assert_eq!(DailyResult::of_cards(NUMBER, &[&cards[..], &cards[..1]].concat()), None);
}

#[test]
fn there_is_no_hint_or_undo_and_no_computer_finishes_it_for_the_player() {
    for (person, action) in [(AISHA, LEAVE), (AISHA, STOP), (MODERATOR, STOP), (MODERATOR, Action::Void)] {
        let mut harness = daily_table(1);
        play_lowest(&mut harness, 2);
        let turn = harness.table.turn();
        assert_eq!(harness.act(AISHA, Action::Hint { turn }), Err(Refusal::HintsOff));
        assert_eq!(harness.act(AISHA, Action::Undo { turn }), Err(Refusal::OnlyInSolo));

        harness.act(person, action.clone()).unwrap();
        assert_eq!(harness.table.daily_result(), Some(DailyResult::GIVEN_UP), "{action:?}");
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let streak = |played: &[u32]| DailyNumber(10).streak(&Vec::from_iter(played.iter().copied().map(DailyNumber)));
    assert_eq!(streak(&[]), 0);
    assert_eq!(streak(&[10, 9, 8, 6]), 3);
    assert_eq!(streak(&[9, 8]), 2);
    assert_eq!(streak(&[8, 7]), 0);
}

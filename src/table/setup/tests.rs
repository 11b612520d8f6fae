//! Reading and changing settings, and the values that are refused.

use std::time::Duration;

use strum::VariantArray;

use super::*;
use crate::rules::{Preset, Ruleset, Scoring, Take};

fn after(changes: &[(Setting, &str)]) -> Result<Setup, SetupError> {
    let mut setup = Setup::default();
    for &(setting, value) in changes {
        setup.set(setting, value, 1)?;
    }
    Ok(setup)
}

#[test]
fn every_menu_value_reads_back() {
    for &setting in Setting::VARIANTS.iter().filter(|&&setting| setting != Setting::Seats) {
        for value in setting.values() {
            let start = [(Setting::Preset, "getaway"), (Setting::Seats, "7"), (Setting::Scoring, "losses")];
            let mut setup = after(&start).unwrap();
            assert_eq!(setup.set(setting, &value, 1), Ok(()));
            assert_eq!(setup.get(setting), Some(value));
        }
    }
}

#[test]
fn timers_are_typed_in_many_ways() {
    let seconds = |text| after(&[(Setting::Timer, text)]).map(|setup| setup.timer_seconds);
    for (text, expected) in [
        ("15", 15),
        (" 90 s", 90),
        ("5M", 300),
        ("2 minutes", 120),
        ("1h 30m", 5400),
        ("۹۰", 90),
        ("٤٥s", 45),
        ("१२०", 120),
    ] {
        assert_eq!(seconds(text), Ok(Some(expected)), "{text}");
    }
    assert_eq!(seconds("Off"), Ok(None));
    for text in ["14", "25h", "-1", "soon", ""] {
        assert_eq!(seconds(text), Err(SetupError::Value(Setting::Timer)), "{text}");
    }
}

#[test]
fn a_combination_that_cannot_be_played_is_refused_with_its_reason() {
    use Setting::{Decks, Rounds, Seats, Target};
    let getaway = (Setting::Preset, "thulla");
    for (changes, reason) in [
        (vec![(Seats, "8")], SetupError::Seats(Preset::Bondi)),
        (vec![getaway, (Seats, "2")], SetupError::Seats(Preset::Getaway)),
        (vec![(Seats, "7"), (Decks, "2")], SetupError::OneDeckOnly(Preset::Bondi)),
        (vec![getaway, (Seats, "6"), (Decks, "2")], SetupError::TooFewForTwoDecks),
        (vec![getaway, (Seats, "9"), (Decks, "1")], SetupError::TooManyForOneDeck),
        (vec![(Rounds, "4")], SetupError::Value(Rounds)),
        (vec![(Target, "9")], SetupError::OtherScoring(Target)),
        (vec![getaway, (Target, "31")], SetupError::Value(Target)),
    ] {
        assert_eq!(after(&changes), Err(reason));
    }

    let mut crowded = after(&[getaway, (Seats, "9")]).unwrap();
    assert_eq!(crowded.set(Setting::Preset, "bondi", 8), Err(SetupError::Seats(Preset::Bondi)));
    assert_eq!(crowded.set(Seats, "7", 8), Err(SetupError::FewerSeatsThanPeople(8)));
}

#[test]
fn picking_a_preset_keeps_the_house_rules() {
    let house = [(Setting::Rounds, "5"), (Setting::Take, "leader")];
    let with_preset = |preset| after(&[&house[..], &[(Setting::Preset, preset)]].concat()).unwrap();
    assert_eq!(Ok(with_preset("bondi")), after(&house));

    let expected = Ruleset { take: Take::Leader, scoring: Scoring::Losses { rounds: 5 }, ..Preset::Donkey.ruleset(4) };
    assert_eq!(with_preset("donkey").ruleset(), expected);

    let started =
        SetupOptions { rules: Some("donkey".into()), ..SetupOptions::default() }.apply_to(with_preset("bondi"));
    assert_eq!(started.unwrap().ruleset(), Preset::Donkey.ruleset(4));
}

#[test]
fn only_values_that_can_be_had_are_on_offer() {
    assert_eq!(Setup::default().possible_values(Setting::Seats, 3), ["3", "4", "5", "6", "7"]);
    assert_eq!(Setup::default().possible_values(Setting::Decks, 1), ["1"]);
}

#[test]
fn a_solo_game_has_a_timer_only_if_it_was_started_with_one() {
    let timer = |timer: Option<&str>| {
        let choices = SetupOptions { timer: timer.map(String::from), ..SetupOptions::default() };
        choices.apply_to(Setup { solo: true, ..Setup::default() }).unwrap().timer()
    };
    assert_eq!([None, Some("60"), Some("off")].map(timer), [None, Some(Duration::from_secs(60)), None]);
}

#[test]
fn the_deck_count_follows_the_table_size() {
    let decks = |changes| after(changes).unwrap().ruleset().decks;
    assert_eq!(decks(&[(Setting::Preset, "donkey"), (Setting::Seats, "9")]), 2);
    assert_eq!(decks(&[(Setting::Preset, "donkey"), (Setting::Seats, "9"), (Setting::Seats, "8")]), 1);
}

const TYPED_SAMPLES: &[&str] = &["1h 30m", "18446744073709551615s 1000ms", "90", "off", "getaway", "13"];

proptest::proptest! {
    #![proptest_config(crate::fuzz::seeded())]
    #[test]
    fn any_typed_value_is_taken_or_changes_nothing(text in crate::fuzz::damaged(TYPED_SAMPLES)) {
        for &setting in Setting::VARIANTS {
            let mut setup = Setup::default();
            match setup.set(setting, &text, 1) {
                Ok(()) => assert_eq!(setup.check(setting, &setup.get(setting).unwrap(), 1), Ok(())),
                Err(_) => assert_eq!(setup, Setup::default()),
            }
        }
    }
}

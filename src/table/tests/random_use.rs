//! Random people press random things at random times. The seed is fixed.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};
use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::Value;
use strum::VariantArray;

use super::harness::*;
use crate::{
    cards::{Card, Hand},
    game::{Entry, Match, MatchEvent},
    people::{PersonId, Switch},
    rules::{Move, Seat},
    table::*,
};

const PEOPLE: [PersonId; 5] = [AISHA, HASSAN, ZOYA, PersonId(4), MODERATOR];
const INPUTS: usize = 120;

fn any_change(rng: &mut StdRng) -> Action {
    let setting = *Setting::VARIANTS.choose(rng).unwrap();
    let typed = ["off", "15", "2h", "3", "nonsense"].map(String::from);
    let value = setting.values().into_iter().chain(typed).filter(|value| value != "ultra").choose(rng).unwrap();
    Action::Change(setting, value)
}

/// Mostly something that a view offers, and otherwise anything at all.
fn any_action(view: &TableView, rng: &mut StdRng) -> Action {
    let is_rare = |action: &&Action| {
        matches!(
            action,
            Action::Leave { .. }
                | Action::Stop { .. }
                | Action::StopAfterRound
                | Action::Void
                | Action::Kick(_)
                | Action::Pause
                | Action::WithdrawVotes
                | Action::Help(_)
                | Action::SetPace(_)
                | Action::Undo { .. }
        )
    };
    let keep_rare = rng.random_bool(0.05);
    let offered = view.actions.iter().filter(|action| keep_rare || !is_rare(action)).choose(rng).cloned();

    let turn = view.phase.any_match().map_or(0, |game| game.turn.saturating_sub(rng.random_range(0..4) / 3));
    let card = Hand::decks(1).iter().choose(rng).unwrap();
    let seat = Seat(rng.random_range(0..16));
    match (offered, rng.random_range(0..30)) {
        (Some(Action::OpenRules | Action::Deal), 3..) | (_, 0) => any_change(rng),
        (_, 1) if keep_rare => Action::Undo { turn },
        (_, 2) if keep_rare => Action::NextRound { turn },
        (_, 3) => Action::Play { turn, card },
        (_, 4) => Action::ConsiderCard { turn, card },
        (_, 5) => Action::ConsiderTake { turn },
        (_, 6) => Action::Take { turn },
        (_, 7) => Action::Hint { turn },
        (_, 8) => Action::HandOver(seat),
        (_, 9) => Action::Leave { confirmed: false },
        (_, 10) if keep_rare => Action::Kick(*PEOPLE.choose(rng).unwrap()),
        (Some(offered), 10..) => offered,
        _ => Action::Deal,
    }
}

fn cards_in(value: &Value) -> Hand {
    match value {
        Value::String(text) => text.parse::<Card>().into_iter().collect(),
        Value::Array(items) => items.iter().map(cards_in).fold(Hand::EMPTY, Hand::union),
        Value::Object(fields) => fields.values().map(cards_in).fold(Hand::EMPTY, Hand::union),
        _ => Hand::EMPTY,
    }
}

fn replay(harness: &Harness) -> Option<Match> {
    let setup = harness.table.setup();
    (!harness.log.is_empty()).then(|| Match::replay(setup.ruleset(), setup.seats, &harness.log).unwrap())
}

/// Whether `viewer`'s view shows only cards that `is_seen_as` may know. That is worked out from the log, not from the
/// views: a card may be seen once it was played, or if it was never dealt.
fn check_nothing_hidden_shows(harness: &Harness, game: &Match, viewer: PersonId, is_seen_as: PersonId) -> bool {
    let round = game.round().unwrap();
    let view = harness.view(viewer);

    let played = round.moves().iter().filter_map(|step| match *step {
        Move::Play(card) | Move::Draw(card) => Some(card),
        Move::Take(_) => None,
    });
    let is_theirs = |player: &Player| player.person().is_some_and(|person| person.id == is_seen_as);
    let own = harness.game().players().position(is_theirs).map(|seat| round.position().hand(Seat(seat as u8)));
    let undealt = round.deal().hands.iter().fold(Hand::decks(1), |rest, &hand| rest.minus(hand));
    let left_holding = round.position().board.loser().map_or(Hand::EMPTY, |loser| round.position().hand(loser));
    let known = played.collect::<Hand>().union(undealt).union(left_holding).union(own.unwrap_or(Hand::EMPTY));

    let dealt_at =
        harness.events.iter().rposition(|numbered| matches!(numbered.event, MatchEvent::Dealt { .. })).unwrap();
    let shown = cards_in(&serde_json::json!([view, harness.events[dealt_at..]]));
    shown.distinct().minus(known).is_empty()
}

fn check_the_saved_form(harness: &Harness) {
    let saved: SavedTable = serde_json::from_str(&serde_json::to_string(&harness.table.save()).unwrap()).unwrap();
    assert!(saved.restore(harness.table.id(), harness.table.version(), replay(harness)).unwrap() == harness.table);
    assert!(harness.events.iter().map(|event| event.number).eq(0..harness.view(AISHA).events));
    assert_eq!(harness.rounds.len(), harness.count_events(|event| matches!(event, MatchEvent::RoundOver(_))));
}

/// Returns how many rounds were finished.
fn use_at_random(seed: u64) -> usize {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut setup = setup(&[(Setting::Level, "easy")]);
    setup.solo = rng.random_bool(0.1);
    let mut harness = Harness::open(setup, Chance::new(StdRng::seed_from_u64(seed)));
    harness.preferences.play_forced = *[Switch::On, Switch::Off].choose(rng).unwrap();

    for _ in 0..INPUTS {
        let awaited = harness.view(AISHA).awaited().map(|awaited| awaited.person).filter(|_| rng.random_bool(0.6));
        let who = awaited.unwrap_or(*PEOPLE.choose(rng).unwrap());
        match rng.random_range(0..200) {
            0 => _ = harness.step(Input::Forget(who, Fingerprint(0))),
            1..3 => _ = harness.step(Input::Replace),
            3..7 => harness.wait(rng.random_range(0..700)),
            7..60 => harness.wait(rng.random_range(0..20)),
            _ => {
                let view = harness.view(who);
                let action = any_action(&view, rng);
                let answer = harness.act(who, action.clone());
                let is_listed_if_allowed = !matches!(
                    action,
                    Action::Change(..)
                        | Action::ConsiderCard { .. }
                        | Action::ConsiderTake { .. }
                        | Action::Leave { confirmed: false }
                );
                assert!(!is_listed_if_allowed || answer.is_ok() == view.allows(&action), "{action:?} got {answer:?}");
            }
        }

        assert_eq!(harness.table.is_open(), harness.next_due().is_some(), "an open table always has something due");
        if let Some(game) = replay(&harness) {
            let viewer = *[PersonId::UNKNOWN, who].choose(rng).unwrap();
            assert!(check_nothing_hidden_shows(&harness, &game, viewer, viewer), "{viewer:?} sees a hidden card");
        }
    }
    check_the_saved_form(&harness);

    harness.wait(30 * 24 * 3600);
    assert!(!harness.table.is_open(), "a table that is left alone closes");
    check_the_saved_form(&harness);
    assert!(harness.log.iter().filter(|entry| matches!(entry, Entry::Deal(_))).count() >= harness.rounds.len());
    harness.rounds.len()
}

#[test]
fn no_use_panics_sticks_or_shows_a_hidden_card() {
    let config = Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let rounds = std::cell::Cell::new(0);
    TestRunner::new(config)
        .run(&any::<u64>(), |seed| {
            rounds.set(rounds.get() + use_at_random(seed));
            Ok(())
        })
        .unwrap();
    assert!(rounds.get() > 50, "only {} rounds were finished", rounds.get());
}

#[test]
fn the_check_notices_a_hand_shown_to_someone_else() {
    let harness = Harness::dealt(&[HASSAN], &["9H 2C", "KH 3S"], &[]);
    let game = replay(&harness).unwrap();
    assert_eq!(
        [AISHA, HASSAN, ZOYA].map(|person| check_nothing_hidden_shows(&harness, &game, AISHA, person)),
        [true, false, false]
    );
}

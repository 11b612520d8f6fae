//! A round belongs to whoever was dealt it: no vote, removal, stop or erasure changes whose loss or win it is.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::harness::*;
use crate::{
    game::{Entry, Mover, Presence},
    people::PersonId,
    ranking::{Holder, Rating, RoundOutcome, new_ratings},
    rules::{Move, Seat},
    table::*,
};

/// Aisha is sure to be out first, and Hassan to lose.
const HANDS: [&str; 3] = ["AS 7S", "2S 3S 4S 5S 6S", "KS 9S 8S"];
const ONE_ROUND: &[(Setting, &str)] = &[(Setting::Rounds, "1")];

/// Aisha has led.
fn begun(friends: &[PersonId], changes: &[(Setting, &str)]) -> Harness {
    let mut harness = Harness::dealt(friends, &HANDS[..=friends.len()], changes);
    harness.play(AISHA, "AS").unwrap();
    harness
}

/// Each person plays a legal card, until so many rounds are finished.
fn play_rounds(harness: &mut Harness, count: usize) {
    while harness.rounds.len() < count {
        match harness.view(AISHA).awaited() {
            Some(AwaitedTurn { person, .. }) => {
                let cards = Vec::from_iter(harness.view(person).playable().iter());
                let turn = harness.table.turn();
                harness.act(person, Action::Play { turn, card: cards[turn as usize / 3 % cards.len()] }).unwrap();
            }
            None => harness.wait(1),
        }
    }
}

fn loser(round: &RoundOutcome) -> &Holder {
    &round.finishers.last().unwrap().holder
}

fn gains_rating(round: &RoundOutcome, person: PersonId) -> bool {
    let ratings = new_ratings(&round.finishers, |_| Rating::NEW);
    ratings.iter().any(|new| new.person == person && new.rating.points > Rating::NEW.points)
}

#[test]
fn one_of_two_people_cannot_remove_the_other_even_as_a_moderator() {
    for kicker in [HASSAN, MODERATOR] {
        let mut harness = begun(&[kicker], &[]);
        assert_eq!(harness.act(kicker, Action::Kick(AISHA)), Err(Refusal::TooFewToRemove));
    }
}

#[test]
fn a_removal_takes_most_of_the_others_or_an_outside_moderator_and_leaves_the_loser_their_loss() {
    for kickers in [&[AISHA, AISHA, ZOYA][..], &[MODERATOR]] {
        let mut harness = begun(&[HASSAN, ZOYA], &[]);
        assert!(matches!(harness.act(PersonId(4), Action::Kick(HASSAN)), Err(Refusal::NotSeated(_))));
        for &kicker in kickers {
            assert!(!harness.view(HASSAN).is_removed);
            harness.act(kicker, Action::Kick(HASSAN)).unwrap();
        }
        assert_eq!(harness.table.news().leaving, [HASSAN]);
        assert_eq!(harness.act(HASSAN, STOP), Err(Refusal::BeingRemoved));

        play_rounds(&mut harness, 2);
        assert_eq!(*loser(&harness.rounds[0]), Holder::Person(person(HASSAN)));
        assert!(harness.rounds[1].finishers.iter().all(|finisher| finisher.person() != Some(&person(HASSAN))));
        assert_eq!(harness.table.news().voted_out, [HASSAN]);
        assert_eq!(harness.act(HASSAN, Action::Join), Err(Refusal::Kicked));
    }
}

#[test]
fn someone_who_is_being_removed_has_a_minute_a_turn_at_most() {
    for timer in ["24h", "off"] {
        let mut harness = begun(&[HASSAN, ZOYA], &[(Setting::Timer, timer)]);
        harness.wait(300);
        harness.act(MODERATOR, Action::Kick(HASSAN)).unwrap();

        let turn = harness.table.turn();
        harness.wait(61);
        assert_eq!(harness.table.turn(), turn);
        harness.wait(1);
        assert_eq!(harness.table.turn(), turn + 1);
    }
}

#[test]
fn a_removed_person_whose_seat_wins_has_won_and_no_latecomer_takes_it() {
    let penalty = [(Setting::Scoring, "penalty"), (Setting::RoundLimit, "2"), (Setting::Handicap, "off")];
    let mut harness = begun(&[HASSAN, ZOYA], &penalty);
    for voter in [HASSAN, ZOYA] {
        harness.act(voter, Action::Kick(AISHA)).unwrap();
    }
    play_rounds(&mut harness, 1);
    assert_eq!(harness.act(PersonId(4), Action::Join), Err(Refusal::NoSpareSeat));

    let hands = ["2S", "3S", "4S 5S"].map(|hand| hand.split(' ').map(|card| card.parse().unwrap()).collect());
    harness.chance = Chance::new(StdRng::seed_from_u64(1)).stacked(hands.into());
    play_rounds(&mut harness, 2);
    assert_eq!(harness.game().scores.winners(), [Seat(0)]);
    assert_eq!(harness.rounds[1].removed_winner, Some(AISHA));
}

#[test]
fn a_vote_to_stop_has_the_round_finished_and_costs_only_its_voters_their_win() {
    let mut harness = begun(&[HASSAN, ZOYA], ONE_ROUND);
    for voter in [HASSAN, ZOYA] {
        harness.act(voter, STOP).unwrap();
    }

    let round = &harness.rounds[0];
    assert_eq!(*loser(round), Holder::Person(person(HASSAN)));
    assert!(round.finishers[0].won_match && gains_rating(round, AISHA));
}

#[test]
fn the_winner_gains_rating_when_the_loser_erases_their_data_or_stops_as_a_moderator() {
    let mut erased = begun(&[HASSAN], ONE_ROUND);
    erased.step(Input::Forget(HASSAN, Fingerprint(0))).unwrap();
    play_rounds(&mut erased, 1);

    let mut stopped = begun(&[MODERATOR], ONE_ROUND);
    stopped.act(MODERATOR, STOP).unwrap();

    for round in [&erased.rounds[0], &stopped.rounds[0]] {
        assert!(round.finishers[0].won_match && gains_rating(round, AISHA));
    }
}

#[test]
fn a_match_stops_after_the_round_once_most_agree_to_that_or_to_more() {
    let mut harness = begun(&[HASSAN, ZOYA], &[]);
    harness.act(HASSAN, STOP).unwrap();
    assert!(!harness.game().stops_after_round);
    harness.act(ZOYA, Action::StopAfterRound).unwrap();
    assert!(harness.game().stops_after_round && harness.table.is_open());

    play_rounds(&mut harness, 1);
    assert_eq!(harness.close_reason(), Some(CloseReason::Stopped));
    assert!(harness.rounds[0].finishers.iter().all(|finisher| !finisher.unattended));
}

#[test]
fn only_a_moderator_who_has_had_no_seat_voids_a_round() {
    let mut seated = begun(&[MODERATOR, ZOYA], &[]);
    seated.act(MODERATOR, LEAVE).unwrap();
    for person in [MODERATOR, ZOYA] {
        assert_eq!(seated.act(person, Action::Void), Err(Refusal::OnlyOutsidersVoid));
    }

    let mut harness = begun(&[HASSAN, ZOYA], &[]);
    harness.act(MODERATOR, Action::Void).unwrap();
    assert_eq!(harness.close_reason(), Some(CloseReason::Voided));
    assert_eq!(harness.rounds.len(), 0);
}

/// What the test itself notes of one round, as it is dealt and played.
struct DealtRound {
    /// Who was dealt each seat. `None` for a computer.
    people: Vec<Option<PersonId>>,
    has_begun: bool,
}

const PEOPLE: [PersonId; 5] = [AISHA, HASSAN, ZOYA, PersonId(4), MODERATOR];

fn do_anything(harness: &mut Harness, erased: &mut Vec<PersonId>, rng: &mut StdRng) {
    let who = *PEOPLE.choose(rng).unwrap();
    let target = *PEOPLE.choose(rng).unwrap();
    let _ = match rng.random_range(0..60) {
        _ if erased.contains(&who) => Ok(()),
        0 => {
            erased.push(who);
            harness.step(Input::Forget(who, Fingerprint(0)))
        }
        1 => harness.act(who, LEAVE),
        2 => harness.act(who, Action::Void),
        3 if rng.random_bool(0.3) => harness.step(if rng.random() { Input::Abandon } else { Input::Cancel }),
        4..6 => harness.step(Input::Replace),
        6..9 => harness.act(who, STOP),
        9..11 => harness.act(who, Action::StopAfterRound),
        11..22 => harness.act(who, Action::Kick(target)),
        22..25 => harness.act(who, Action::Join),
        25 => harness.act(who, Action::Pause),
        _ => Ok(()),
    };
}

/// Takes the step that the table or its awaited person is due to take.
fn move_on(harness: &mut Harness, rng: &mut StdRng) {
    let awaited = harness.view(AISHA).awaited().filter(|_| rng.random_bool(0.9));
    if let Some(AwaitedTurn { person, .. }) = awaited {
        let cards = Vec::from_iter(harness.view(person).playable().iter());
        harness.act(person, Action::Play { turn: harness.table.turn(), card: *cards.choose(rng).unwrap() }).unwrap();
    } else if let Some(due) = harness.next_due() {
        harness.now = harness.now.max(due.at);
        harness.step(Input::Due(due.step)).unwrap();
    }
}

/// Returns how the match closed.
fn play_with_mischief(seed: u64) -> CloseReason {
    let rng = &mut StdRng::seed_from_u64(seed);
    let friends = &[HASSAN, ZOYA, MODERATOR][..rng.random_range(1..=3)];
    let mut harness =
        Harness::lobby(friends, &[(Setting::Level, "easy"), (Setting::Timer, ["15", "off"].choose(rng).unwrap())]);
    harness.chance = Chance::new(StdRng::seed_from_u64(seed));
    harness.act(AISHA, Action::Deal).unwrap();

    let mut dealt: Vec<DealtRound> = Vec::new();
    let mut erased = Vec::new();
    let mut was_everyone_away = false;
    while harness.table.is_open() {
        let game = harness.game();
        if dealt.len() < game.round_number.into() {
            let people = game.players().map(|player| Some(player.person()?.id)).collect();
            dealt.push(DealtRound { people, has_begun: false });
        }
        was_everyone_away = game.seats.iter().all(|seat| seat.presence != Some(Presence::Present));

        let entries = harness.log.len();
        if rng.random_bool(0.1) {
            do_anything(&mut harness, &mut erased, rng)
        } else {
            move_on(&mut harness, rng)
        }
        let is_a_persons_card = |entry: &Entry| matches!(entry, Entry::Move(Move::Play(_), Mover::Person));
        dealt.last_mut().unwrap().has_begun |= harness.log[entries..].iter().any(is_a_persons_card);
    }

    let reason = harness.close_reason().unwrap();
    let is_abandoned = was_everyone_away && matches!(reason, CloseReason::Expired | CloseReason::Replaced);
    for (index, round) in dealt.iter().enumerate().filter(|(_, round)| round.has_begun) {
        let Some(result) = harness.rounds.get(index) else {
            assert!(reason == CloseReason::Voided || is_abandoned, "seed {seed}: a round was dropped as {reason:?}");
            continue;
        };
        for finisher in &result.finishers {
            let is_theirs = match (round.people[finisher.seat.index()], &finisher.holder) {
                (Some(dealt), Holder::Person(recorded)) => recorded.id == dealt,
                (Some(dealt), Holder::Erased) => erased.contains(&dealt),
                (None, Holder::Computer(_)) => true,
                _ => false,
            };
            assert!(is_theirs, "seed {seed}, round {index}: {finisher:?}");
        }
    }
    reason
}

#[test]
fn whatever_people_do_each_result_is_recorded_for_whoever_was_dealt_it() {
    let endings = Vec::from_iter((0..400).map(play_with_mischief));
    for ending in [CloseReason::Finished, CloseReason::Stopped, CloseReason::Voided, CloseReason::Unreachable] {
        assert!(endings.contains(&ending), "no match closed as {ending:?}");
    }
}

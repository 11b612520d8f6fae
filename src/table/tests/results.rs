//! A round belongs to whoever was dealt it: no vote, removal, stop or erasure changes whose loss or win it is.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::bench::*;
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
fn begun(friends: &[PersonId], changes: &[(Setting, &str)]) -> Bench {
    let mut bench = Bench::dealt(friends, &HANDS[..=friends.len()], changes);
    bench.play(AISHA, "AS").unwrap();
    bench
}

/// Each person plays a legal card, until so many rounds are finished.
fn play_rounds(bench: &mut Bench, count: usize) {
    while bench.rounds.len() < count {
        match bench.view(AISHA).awaited() {
            Some(Awaited { person, .. }) => {
                let cards = Vec::from_iter(bench.view(person).playable().iter());
                let turn = bench.table.turn();
                bench.act(person, Action::Play { turn, card: cards[turn as usize / 3 % cards.len()] }).unwrap();
            }
            None => bench.wait(1),
        }
    }
}

fn loser(round: &RoundOutcome) -> &Holder {
    &round.finishers.last().unwrap().holder
}

fn gains_rating(round: &RoundOutcome, person: PersonId) -> bool {
    let ratings = new_ratings(&round.finishers, |_| Rating::NEW);
    ratings.iter().any(|&(_, rated, after)| rated == person && after.points > Rating::NEW.points)
}

#[test]
fn one_of_two_people_cannot_remove_the_other_even_as_a_moderator() {
    for kicker in [HASSAN, MODERATOR] {
        let mut bench = begun(&[kicker], &[]);
        assert_eq!(bench.act(kicker, Action::Kick(AISHA)), Err(Refusal::TooFewToRemove));
    }
}

#[test]
fn a_removal_takes_most_of_the_others_or_an_outside_moderator_and_leaves_the_loser_their_loss() {
    for kickers in [&[AISHA, AISHA, ZOYA][..], &[MODERATOR]] {
        let mut bench = begun(&[HASSAN, ZOYA], &[]);
        assert!(matches!(bench.act(PersonId(4), Action::Kick(HASSAN)), Err(Refusal::NotSeated(_))));
        for &kicker in kickers {
            assert!(!bench.view(HASSAN).is_removed);
            bench.act(kicker, Action::Kick(HASSAN)).unwrap();
        }
        assert_eq!(bench.table.news().leaving, [HASSAN]);
        assert_eq!(bench.act(HASSAN, STOP), Err(Refusal::BeingRemoved));

        play_rounds(&mut bench, 2);
        assert_eq!(*loser(&bench.rounds[0]), Holder::Person(person(HASSAN)));
        assert!(bench.rounds[1].finishers.iter().all(|finisher| finisher.person() != Some(&person(HASSAN))));
        assert_eq!(bench.table.news().voted_out, [HASSAN]);
        assert_eq!(bench.act(HASSAN, Action::Join), Err(Refusal::Kicked));
    }
}

#[test]
fn someone_who_is_being_removed_has_a_minute_a_turn_at_most() {
    for timer in ["24h", "off"] {
        let mut bench = begun(&[HASSAN, ZOYA], &[(Setting::Timer, timer)]);
        bench.wait(300);
        bench.act(MODERATOR, Action::Kick(HASSAN)).unwrap();

        let turn = bench.table.turn();
        bench.wait(61);
        assert_eq!(bench.table.turn(), turn);
        bench.wait(1);
        assert_eq!(bench.table.turn(), turn + 1);
    }
}

#[test]
fn a_removed_person_whose_seat_wins_has_won_and_no_latecomer_takes_it() {
    let penalty = [(Setting::Scoring, "penalty"), (Setting::RoundLimit, "2"), (Setting::Handicap, "off")];
    let mut bench = begun(&[HASSAN, ZOYA], &penalty);
    [HASSAN, ZOYA].into_iter().for_each(|voter| bench.act(voter, Action::Kick(AISHA)).unwrap());
    play_rounds(&mut bench, 1);
    assert_eq!(bench.act(PersonId(4), Action::Join), Err(Refusal::NoSpareSeat));

    let hands = ["2S", "3S", "4S 5S"].map(|hand| hand.split(' ').map(|card| card.parse().unwrap()).collect());
    bench.chance = Chance::new(StdRng::seed_from_u64(1)).stacked(hands.into());
    play_rounds(&mut bench, 2);
    assert_eq!(bench.game().scores.winners(), [Seat(0)]);
    assert_eq!(bench.rounds[1].removed_winner, Some(AISHA));
}

#[test]
fn a_vote_to_stop_has_the_round_finished_and_costs_only_its_voters_their_win() {
    let mut bench = begun(&[HASSAN, ZOYA], ONE_ROUND);
    [HASSAN, ZOYA].into_iter().for_each(|voter| bench.act(voter, STOP).unwrap());

    let round = &bench.rounds[0];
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
    let mut bench = begun(&[HASSAN, ZOYA], &[]);
    bench.act(HASSAN, STOP).unwrap();
    assert!(!bench.game().stops_after_round);
    bench.act(ZOYA, Action::StopAfterRound).unwrap();
    assert!(bench.game().stops_after_round && bench.table.is_open());

    play_rounds(&mut bench, 1);
    assert_eq!(bench.close_reason(), Some(CloseReason::Stopped));
    assert!(bench.rounds[0].finishers.iter().all(|finisher| !finisher.unattended));
}

#[test]
fn only_a_moderator_who_has_had_no_seat_voids_a_round() {
    let mut seated = begun(&[MODERATOR, ZOYA], &[]);
    seated.act(MODERATOR, LEAVE).unwrap();
    for person in [MODERATOR, ZOYA] {
        assert_eq!(seated.act(person, Action::Void), Err(Refusal::OnlyOutsidersVoid));
    }

    let mut bench = begun(&[HASSAN, ZOYA], &[]);
    bench.act(MODERATOR, Action::Void).unwrap();
    assert_eq!((bench.close_reason(), bench.rounds.len()), (Some(CloseReason::Voided), 0));
}

/// What the test itself notes of one round, as it is dealt and played.
struct DealtRound {
    /// By seat. `None` for a computer.
    people: Vec<Option<PersonId>>,
    has_begun: bool,
}

const PEOPLE: [PersonId; 5] = [AISHA, HASSAN, ZOYA, PersonId(4), MODERATOR];

fn do_anything(bench: &mut Bench, erased: &mut Vec<PersonId>, rng: &mut StdRng) {
    let who = *PEOPLE.choose(rng).unwrap();
    let target = *PEOPLE.choose(rng).unwrap();
    let _ = match rng.random_range(0..60) {
        _ if erased.contains(&who) => Ok(()),
        0 => {
            erased.push(who);
            bench.step(Input::Forget(who, Fingerprint(0)))
        }
        1 => bench.act(who, LEAVE),
        2 => bench.act(who, Action::Void),
        3 if rng.random_bool(0.3) => bench.step(if rng.random() { Input::Abandon } else { Input::CallOff }),
        4..6 => bench.step(Input::Replace),
        6..9 => bench.act(who, STOP),
        9..11 => bench.act(who, Action::StopAfterRound),
        11..22 => bench.act(who, Action::Kick(target)),
        22..25 => bench.act(who, Action::Join),
        25 => bench.act(who, Action::Pause),
        _ => Ok(()),
    };
}

/// Takes the step that the table or its awaited person is due to take.
fn move_on(bench: &mut Bench, rng: &mut StdRng) {
    let awaited = bench.view(AISHA).awaited().filter(|_| rng.random_bool(0.9));
    if let Some(Awaited { person, .. }) = awaited {
        let cards = Vec::from_iter(bench.view(person).playable().iter());
        bench.act(person, Action::Play { turn: bench.table.turn(), card: *cards.choose(rng).unwrap() }).unwrap();
    } else if let Some(due) = bench.next_due() {
        bench.now = bench.now.max(due.at);
        bench.step(Input::Due(due.step)).unwrap();
    }
}

/// Returns how the match closed.
fn play_with_mischief(seed: u64) -> CloseReason {
    let rng = &mut StdRng::seed_from_u64(seed);
    let friends = &[HASSAN, ZOYA, MODERATOR][..rng.random_range(1..=3)];
    let mut bench =
        Bench::lobby(friends, &[(Setting::Level, "easy"), (Setting::Timer, ["15", "off"].choose(rng).unwrap())]);
    bench.chance = Chance::new(StdRng::seed_from_u64(seed));
    bench.act(AISHA, Action::Deal).unwrap();

    let mut dealt: Vec<DealtRound> = Vec::new();
    let mut erased = Vec::new();
    let mut was_everyone_away = false;
    while bench.table.is_open() {
        let game = bench.game();
        if dealt.len() < game.round_number.into() {
            let people = game.players().map(|player| Some(player.person()?.id)).collect();
            dealt.push(DealtRound { people, has_begun: false });
        }
        was_everyone_away = game.seats.iter().all(|seat| seat.presence != Some(Presence::Present));

        let entries = bench.log.len();
        if rng.random_bool(0.1) {
            do_anything(&mut bench, &mut erased, rng)
        } else {
            move_on(&mut bench, rng)
        }
        let is_a_persons_card = |entry: &Entry| matches!(entry, Entry::Move(Move::Play(_), Mover::Person));
        dealt.last_mut().unwrap().has_begun |= bench.log[entries..].iter().any(is_a_persons_card);
    }

    let reason = bench.close_reason().unwrap();
    let is_abandoned = was_everyone_away && matches!(reason, CloseReason::Expired | CloseReason::Replaced);
    for (index, round) in dealt.iter().enumerate().filter(|(_, round)| round.has_begun) {
        let Some(result) = bench.rounds.get(index) else {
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

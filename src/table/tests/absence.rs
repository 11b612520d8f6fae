//! People who time out, go idle, leave or are erased.

use super::harness::*;
use crate::{
    game::Presence::{self, Covered, Idle, Left, Present},
    rules::Seat,
    table::*,
};

/// Aisha leads and wins every trick.
fn duel(timer: &str) -> Harness {
    Harness::dealt(&[HASSAN], &["9S TS JS QS KS AS", "2S 3S 4S 5S 6S 7S 8S"], &[(Setting::Timer, timer)])
}

fn presence(harness: &Harness) -> [Presence; 2] {
    [0, 1].map(|seat| harness.game().presence(Seat(seat)).unwrap())
}

#[test]
fn two_time_outs_in_a_row_give_the_seat_to_a_computer_until_any_press() {
    let mut harness = duel("15");
    for (card, after) in [("AS", Present), ("KS", Covered)] {
        harness.play(AISHA, card).unwrap();
        harness.wait(17);
        assert_eq!(presence(&harness), [Present, after]);
    }
    assert_eq!(harness.act(HASSAN, Action::Leave { confirmed: false }), Err(Refusal::Unconfirmed));
    assert_eq!(presence(&harness), [Present, Covered]);
    assert!(harness.play(HASSAN, "8S").is_err());
    assert_eq!(presence(&harness), [Present, Present]);
}

#[test]
fn with_no_timer_the_others_may_hand_over_an_idle_seat() {
    let mut harness = duel("off");
    assert_eq!(harness.act(HASSAN, Action::HandOver(Seat(0))), Err(Refusal::NotIdle));
    harness.wait(600);
    assert_eq!(presence(&harness), [Idle, Present]);
    assert_eq!(
        [HASSAN, AISHA, ZOYA].map(|viewer| harness.view(viewer).allows(&Action::HandOver(Seat(0)))),
        [true, false, false]
    );
    harness.act(HASSAN, Action::HandOver(Seat(0))).unwrap();
    harness.wait(3);
    assert_eq!(harness.view(ZOYA).awaited().map(|awaited| awaited.person), Some(HASSAN));
}

#[test]
fn a_match_that_everyone_has_left_alone_waits_and_then_makes_room_or_expires() {
    let everyone_away = || {
        let mut harness = duel("off");
        assert_eq!(harness.step(Input::Replace), Err(Refusal::InUse));
        harness.wait(1200);
        assert!(harness.game().is_everyone_away);
        harness
    };
    let mut harness = everyone_away();
    harness.step(Input::Replace).unwrap();
    assert_eq!(harness.close_reason(), Some(CloseReason::Replaced));

    let mut harness = everyone_away();
    harness.wait(24 * 3600 - 1);
    assert_eq!(harness.close_reason(), None);
    harness.wait(1);
    assert_eq!(harness.close_reason(), Some(CloseReason::Expired));
}

#[test]
fn a_leaver_cannot_come_back_and_the_round_that_they_left_is_still_theirs() {
    let mut harness = duel("60");
    harness.play(AISHA, "AS").unwrap();
    harness.act(HASSAN, Action::Leave { confirmed: true }).unwrap();
    assert_eq!(presence(&harness), [Present, Left]);
    assert_eq!(harness.act(HASSAN, Action::Join), Err(Refusal::HasLeft));
    assert!(harness.view(HASSAN).own().is_none());
    harness.act(AISHA, Action::Leave { confirmed: true }).unwrap();
    let loser = harness.rounds[0].finishers.iter().find(|finisher| finisher.lost).unwrap();
    assert_eq!(loser.person(), Some(&person(HASSAN)));
    assert_eq!(harness.close_reason(), Some(CloseReason::Deserted));
}

#[test]
fn a_round_that_everyone_leaves_before_anyone_has_played_is_not_stored() {
    let mut harness = duel("60");
    for leaver in [HASSAN, AISHA] {
        harness.act(leaver, Action::Leave { confirmed: true }).unwrap();
    }
    assert!(harness.rounds.is_empty());
    assert_eq!(harness.close_reason(), Some(CloseReason::Deserted));
}

#[test]
fn a_person_who_is_forgotten_is_named_nowhere() {
    let mut harness = duel("60");
    harness.act(HASSAN, STOP).unwrap();
    harness.step(Input::Forget(HASSAN, Fingerprint(0))).unwrap();
    let saved = serde_json::to_string(&harness.table.save()).unwrap();
    assert!(saved.contains("P1") && !saved.contains("P2") && !saved.contains("[2]"), "{saved}");
    assert_eq!(harness.table.people(), [AISHA]);
}

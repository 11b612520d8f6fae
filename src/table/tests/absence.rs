use super::bench::*;
use crate::{
    game::Presence::{self, Covered, Idle, Left, Present},
    rules::Seat,
    table::*,
};

/// Aisha leads and wins every trick.
fn duel(timer: &str) -> Bench {
    Bench::dealt(&[HASSAN], &["9S TS JS QS KS AS", "2S 3S 4S 5S 6S 7S 8S"], &[(Setting::Timer, timer)])
}

fn presence(bench: &Bench) -> [Presence; 2] {
    [0, 1].map(|seat| bench.game().presence(Seat(seat)).unwrap())
}

#[test]
fn two_time_outs_in_a_row_give_the_seat_to_a_computer_until_any_press() {
    let mut bench = duel("15");
    for (card, after) in [("AS", Present), ("KS", Covered)] {
        bench.play(AISHA, card).unwrap();
        bench.wait(17);
        assert_eq!(presence(&bench), [Present, after]);
    }
    assert_eq!(bench.act(HASSAN, Action::Leave { confirmed: false }), Err(Refusal::Unconfirmed));
    assert_eq!(presence(&bench), [Present, Covered]);
    assert!(bench.play(HASSAN, "8S").is_err());
    assert_eq!(presence(&bench), [Present, Present]);
}

#[test]
fn with_no_timer_the_others_may_hand_over_an_idle_seat() {
    let mut bench = duel("off");
    assert_eq!(bench.act(HASSAN, Action::HandOver(Seat(0))), Err(Refusal::NotIdle));
    bench.wait(600);
    assert_eq!(presence(&bench), [Idle, Present]);
    assert_eq!([HASSAN, AISHA, ZOYA].map(|it| bench.view(it).allows(&Action::HandOver(Seat(0)))), [true, false, false]);
    bench.act(HASSAN, Action::HandOver(Seat(0))).unwrap();
    bench.wait(3);
    assert_eq!(bench.view(ZOYA).awaited().map(|awaited| awaited.person), Some(HASSAN));
}

#[test]
fn a_match_that_everyone_has_left_alone_pauses_and_then_makes_room_or_expires() {
    let paused = || {
        let mut bench = duel("off");
        assert_eq!(bench.step(Input::Replace), Err(Refusal::InUse));
        bench.wait(1200);
        assert!(bench.game().is_paused);
        bench
    };
    let mut bench = paused();
    bench.step(Input::Replace).unwrap();
    assert_eq!(bench.close_reason(), Some(CloseReason::Replaced));

    let mut bench = paused();
    bench.wait(24 * 3600 - 1);
    assert_eq!(bench.close_reason(), None);
    bench.wait(1);
    assert_eq!(bench.close_reason(), Some(CloseReason::Expired));
}

#[test]
fn a_leaver_cannot_come_back_and_the_round_that_they_left_is_still_theirs() {
    let mut bench = duel("60");
    bench.act(HASSAN, Action::Leave { confirmed: true }).unwrap();
    assert_eq!((presence(&bench), bench.act(HASSAN, Action::Join)), ([Present, Left], Err(Refusal::HasLeft)));
    assert!(bench.view(HASSAN).own().is_none());
    bench.act(AISHA, Action::Leave { confirmed: true }).unwrap();
    let loser = bench.rounds[0].finishers.iter().find(|it| it.lost).unwrap();
    assert_eq!((loser.person(), bench.close_reason()), (Some(&person(HASSAN)), Some(CloseReason::Deserted)));
}

#[test]
fn a_person_who_is_forgotten_is_named_nowhere() {
    let mut bench = duel("60");
    bench.act(HASSAN, STOP).unwrap();
    bench.step(Input::Forget(HASSAN, Fingerprint(0))).unwrap();
    let saved = serde_json::to_string(&bench.table.save()).unwrap();
    assert!(saved.contains("P1") && !saved.contains("P2") && !saved.contains("[2]"), "{saved}");
    assert_eq!(bench.table.people(), [AISHA]);
}

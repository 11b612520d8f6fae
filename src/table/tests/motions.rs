//! Votes to stop and to pause, and kicks from a lobby.

use super::harness::*;
use crate::{game::Presence, people::PersonId, rules::Seat, table::*};

const ASK_TO_STOP: Action = Action::Stop { confirmed: false };

/// Aisha is to lead again. Hassan is sure to lose if he plays on.
fn begun(friends: &[PersonId], changes: &[(Setting, &str)]) -> Harness {
    let mut harness = Harness::dealt(friends, &["AS KS QS", "2S 3S 4S 5S 6S", "7S 8S 9S"], changes);
    harness.play(AISHA, "AS").unwrap();
    harness.play(friends[0], "2S").unwrap();
    harness.play(friends[1], "7S").unwrap();
    harness
}

#[test]
fn a_stop_that_counts_the_round_or_overrules_the_players_asks_first() {
    let mut solo = Harness::dealt(&[], &["AS KS", "2S 3S 4S"], &[]);
    solo.play(AISHA, "AS").unwrap();
    assert_eq!(solo.act(AISHA, ASK_TO_STOP), Err(Refusal::UnconfirmedStop { counts_the_round: true }));

    let mut harness = begun(&[HASSAN, ZOYA], &[]);
    for asker in [MODERATOR, HASSAN] {
        assert_eq!(harness.act(asker, ASK_TO_STOP), Err(Refusal::UnconfirmedStop { counts_the_round: true }));
    }
    assert_eq!([solo.close_reason(), harness.close_reason()], [None; 2]);

    let mut unplayed = Harness::dealt(&[HASSAN], &["AS", "2S"], &[]);
    assert_eq!(unplayed.act(MODERATOR, ASK_TO_STOP), Err(Refusal::UnconfirmedStop { counts_the_round: false }));
    unplayed.act(MODERATOR, STOP).unwrap();
    assert_eq!(unplayed.close_reason(), Some(CloseReason::Stopped));
    assert_eq!(unplayed.rounds.len(), 0);
}

#[test]
fn a_moderator_who_holds_cards_dodges_no_loss_by_stopping_even_after_leaving() {
    for leaves_first in [false, true] {
        let mut harness = begun(&[MODERATOR, ZOYA], &[]);
        if leaves_first {
            harness.act(MODERATOR, LEAVE).unwrap();
        }
        assert_eq!(harness.act(MODERATOR, ASK_TO_STOP), Err(Refusal::UnconfirmedStop { counts_the_round: true }));
        harness.act(MODERATOR, STOP).unwrap();
        let loser = harness.rounds[0].finishers.iter().find(|finisher| finisher.lost).unwrap();
        assert_eq!(loser.person(), Some(&person(MODERATOR)));
    }
}

#[test]
fn a_vote_to_stop_can_be_withdrawn() {
    let mut harness = begun(&[HASSAN, ZOYA], &[]);
    for (voter, action) in [(HASSAN, STOP), (HASSAN, Action::WithdrawVotes), (ZOYA, STOP)] {
        harness.act(voter, action).unwrap();
    }
    assert_eq!(harness.view(AISHA).stop_votes, Votes { cast: 1, needed: 2 });
    assert_eq!(harness.close_reason(), None);
}

#[test]
fn a_vote_lapses_rather_than_carry_because_the_other_voter_has_gone() {
    let mut harness = Harness::dealt(&[HASSAN], &["9S TS JS QS", "2S 3S 4S 5S 6S"], &[(Setting::Timer, "15")]);
    harness.act(AISHA, ASK_TO_STOP).unwrap();
    harness.act(AISHA, Action::Pause).unwrap();
    for card in ["QS", "JS"] {
        harness.play(AISHA, card).unwrap();
        harness.wait(17);
    }
    assert_eq!(harness.game().presence(Seat(1)), Some(Presence::Covered));
    assert_eq!(harness.close_reason(), None);
    assert_eq!(harness.view(AISHA).stop_votes.cast, 0);
    assert_eq!(harness.game().pause_ends_at, None);

    let mut lobby = Harness::lobby(&[HASSAN], &[]);
    lobby.act(AISHA, ASK_TO_STOP).unwrap();
    lobby.act(HASSAN, LEAVE).unwrap();
    assert_eq!(lobby.close_reason(), None);
    assert_eq!(lobby.view(AISHA).stop_votes.cast, 0);
}

#[test]
fn a_pause_needs_everyone_stops_the_timer_and_ends_when_all_are_back() {
    let mut harness = begun(&[HASSAN, ZOYA], &[]);
    harness.wait(50);
    for voter in [AISHA, HASSAN] {
        harness.act(voter, Action::Pause).unwrap();
    }
    assert_eq!(harness.game().pause_votes, Votes { cast: 2, needed: 3 });
    assert_eq!(harness.game().pause_ends_at, None);
    harness.act(ZOYA, Action::Pause).unwrap();
    let turn = harness.table.turn();
    harness.wait(29 * 60);
    for voter in [AISHA, HASSAN] {
        harness.act(voter, Action::Resume).unwrap();
    }
    assert_eq!(harness.play(AISHA, "KS"), Err(Refusal::Paused));
    assert_eq!(harness.step(Input::Replace), Err(Refusal::InUse));
    harness.act(ZOYA, Action::Resume).unwrap();
    harness.wait(61);
    assert_eq!(harness.table.turn(), turn);
    assert_eq!(harness.play(AISHA, "KS"), Ok(()));
}

#[test]
fn a_pause_ends_by_itself_and_a_match_has_only_two() {
    let mut harness = Harness::dealt(&[], &["AS KS", "2S 3S 4S"], &[]);
    harness.play(AISHA, "AS").unwrap();
    let turn = harness.table.turn();
    for _ in 0..2 {
        harness.act(AISHA, Action::Pause).unwrap();
        harness.wait(30 * 60 - 1);
        assert_eq!(harness.act(AISHA, Action::Pause), Err(Refusal::Paused));
        assert_eq!(harness.table.turn(), turn);
        harness.wait(1);
    }
    assert_eq!(
        [Action::Pause, Action::Resume].map(|action| harness.act(AISHA, action)),
        [Err(Refusal::NoPausesLeft), Err(Refusal::NotPaused)]
    );
}

#[test]
fn whom_the_host_kicks_from_a_lobby_stays_out_of_it_and_its_match() {
    let mut harness = Harness::lobby(&[HASSAN, ZOYA], &[]);
    harness.wait(200);
    assert_eq!(harness.act(HASSAN, Action::Kick(AISHA)), Err(Refusal::OnlyHostKicks));
    assert_eq!(harness.act(AISHA, Action::Kick(AISHA)), Err(Refusal::KicksSelf));
    harness.act(AISHA, Action::Kick(HASSAN)).unwrap();
    assert_eq!(harness.act(AISHA, Action::Kick(HASSAN)), Err(Refusal::NobodyToKick));
    assert_eq!(harness.act(HASSAN, Action::Join), Err(Refusal::Kicked));
    harness.act(MODERATOR, Action::Kick(AISHA)).unwrap();
    harness.act(ZOYA, Action::Deal).unwrap();
    assert_eq!(harness.act(HASSAN, Action::Join), Err(Refusal::Kicked));
    harness.step(Input::Forget(HASSAN, Fingerprint(0))).unwrap();
    assert_eq!(harness.table.people(), [ZOYA, AISHA]);
}

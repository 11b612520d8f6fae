use super::bench::*;
use crate::{game::Presence, people::PersonId, rules::Seat, table::*};

const ASK_TO_STOP: Action = Action::Stop { confirmed: false };

/// Aisha is to lead again. Hassan is sure to lose if he plays on.
fn begun(friends: &[PersonId], changes: &[(Setting, &str)]) -> Bench {
    let mut bench = Bench::dealt(friends, &["AS KS QS", "2S 3S 4S 5S 6S", "7S 8S 9S"], changes);
    bench.play(AISHA, "AS").unwrap();
    bench.play(friends[0], "2S").unwrap();
    bench.play(friends[1], "7S").unwrap();
    bench
}

#[test]
fn a_stop_that_counts_the_round_or_overrules_the_players_asks_first() {
    let mut solo = Bench::dealt(&[], &["AS KS", "2S 3S 4S"], &[]);
    solo.play(AISHA, "AS").unwrap();
    assert_eq!(solo.act(AISHA, ASK_TO_STOP), Err(Refusal::UnconfirmedStop { counts_the_round: true }));

    let mut bench = begun(&[HASSAN, ZOYA], &[]);
    for asker in [MODERATOR, HASSAN] {
        assert_eq!(bench.act(asker, ASK_TO_STOP), Err(Refusal::UnconfirmedStop { counts_the_round: true }));
    }
    assert_eq!([solo.close_reason(), bench.close_reason()], [None; 2]);

    let mut unplayed = Bench::dealt(&[HASSAN], &["AS", "2S"], &[]);
    assert_eq!(unplayed.act(MODERATOR, ASK_TO_STOP), Err(Refusal::UnconfirmedStop { counts_the_round: false }));
    unplayed.act(MODERATOR, STOP).unwrap();
    assert_eq!((unplayed.close_reason(), unplayed.rounds.len()), (Some(CloseReason::Stopped), 0));
}

#[test]
fn a_moderator_who_holds_cards_dodges_no_loss_by_stopping_even_after_leaving() {
    for leaves_first in [false, true] {
        let mut bench = begun(&[MODERATOR, ZOYA], &[]);
        if leaves_first {
            bench.act(MODERATOR, LEAVE).unwrap();
        }
        assert_eq!(bench.act(MODERATOR, ASK_TO_STOP), Err(Refusal::UnconfirmedStop { counts_the_round: true }));
        bench.act(MODERATOR, STOP).unwrap();
        let loser = bench.rounds[0].finishers.iter().find(|it| it.lost).unwrap();
        assert_eq!(loser.person(), Some(&person(MODERATOR)));
    }
}

#[test]
fn a_vote_to_stop_can_be_withdrawn() {
    let mut bench = begun(&[HASSAN, ZOYA], &[]);
    for (voter, action) in [(HASSAN, STOP), (HASSAN, Action::WithdrawVotes), (ZOYA, STOP)] {
        bench.act(voter, action).unwrap();
    }
    assert_eq!((bench.view(AISHA).stop_votes, bench.close_reason()), (Votes { cast: 1, needed: 2 }, None));
}

#[test]
fn a_vote_lapses_rather_than_carry_because_the_other_voter_has_gone() {
    let mut bench = Bench::dealt(&[HASSAN], &["9S TS JS QS", "2S 3S 4S 5S 6S"], &[(Setting::Timer, "15")]);
    bench.act(AISHA, ASK_TO_STOP).unwrap();
    bench.act(AISHA, Action::Pause).unwrap();
    for card in ["QS", "JS"] {
        bench.play(AISHA, card).unwrap();
        bench.wait(17);
    }
    assert_eq!(bench.game().presence(Seat(1)), Some(Presence::Covered));
    assert_eq!((bench.close_reason(), bench.view(AISHA).stop_votes.cast, bench.game().pause_ends_at), (None, 0, None));

    let mut lobby = Bench::lobby(&[HASSAN], &[]);
    lobby.act(AISHA, ASK_TO_STOP).unwrap();
    lobby.act(HASSAN, LEAVE).unwrap();
    assert_eq!((lobby.close_reason(), lobby.view(AISHA).stop_votes.cast), (None, 0));
}

#[test]
fn a_pause_needs_everyone_stops_the_timer_and_ends_when_all_are_back() {
    let mut bench = begun(&[HASSAN, ZOYA], &[]);
    bench.wait(50);
    [AISHA, HASSAN].into_iter().for_each(|voter| bench.act(voter, Action::Pause).unwrap());
    assert_eq!((bench.game().pause_votes, bench.game().pause_ends_at), (Votes { cast: 2, needed: 3 }, None));
    bench.act(ZOYA, Action::Pause).unwrap();
    let turn = bench.table.turn();
    bench.wait(29 * 60);
    [AISHA, HASSAN].into_iter().for_each(|voter| bench.act(voter, Action::Resume).unwrap());
    assert_eq!((bench.play(AISHA, "KS"), bench.step(Input::Replace)), (Err(Refusal::OnPause), Err(Refusal::InUse)));
    bench.act(ZOYA, Action::Resume).unwrap();
    bench.wait(61);
    assert_eq!((bench.table.turn(), bench.play(AISHA, "KS")), (turn, Ok(())));
}

#[test]
fn a_pause_ends_by_itself_and_a_match_has_only_two() {
    let mut bench = Bench::dealt(&[], &["AS KS", "2S 3S 4S"], &[]);
    bench.play(AISHA, "AS").unwrap();
    let turn = bench.table.turn();
    for _ in 0..2 {
        bench.act(AISHA, Action::Pause).unwrap();
        bench.wait(30 * 60 - 1);
        assert_eq!((bench.act(AISHA, Action::Pause), bench.table.turn()), (Err(Refusal::OnPause), turn));
        bench.wait(1);
    }
    assert_eq!(
        [Action::Pause, Action::Resume].map(|it| bench.act(AISHA, it)),
        [Err(Refusal::NoPausesLeft), Err(Refusal::NotOnPause)]
    );
}

#[test]
fn whom_the_host_kicks_from_a_lobby_stays_out_of_it_and_its_match() {
    let mut bench = Bench::lobby(&[HASSAN, ZOYA], &[]);
    bench.wait(200);
    assert_eq!(bench.act(HASSAN, Action::Kick(AISHA)), Err(Refusal::OnlyHostKicks));
    assert_eq!(bench.act(AISHA, Action::Kick(AISHA)), Err(Refusal::KicksSelf));
    bench.act(AISHA, Action::Kick(HASSAN)).unwrap();
    assert_eq!(bench.act(AISHA, Action::Kick(HASSAN)), Err(Refusal::NobodyToKick));
    assert_eq!(bench.act(HASSAN, Action::Join), Err(Refusal::Kicked));
    bench.act(MODERATOR, Action::Kick(AISHA)).unwrap();
    bench.act(ZOYA, Action::Deal).unwrap();
    assert_eq!(bench.act(HASSAN, Action::Join), Err(Refusal::Kicked));
    bench.step(Input::Forget(HASSAN, Fingerprint(0))).unwrap();
    assert_eq!(bench.table.people(), [ZOYA, AISHA]);
}

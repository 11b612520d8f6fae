//! Holds what the channel shows to what the log says.

use std::ops::RangeInclusive;

use bondi::internals::rules::{Event, Scoreboard, Seat};
use standin::{Message, UserId};

use super::{Scene, Watcher};

/// Plays a match that has been dealt, watching for leaks, and checks the channel and the leaderboard against the log.
pub async fn play_and_audit(scene: &Scene, people: &[(UserId, &str)]) {
    let users: Vec<UserId> = people.iter().map(|&(user, _)| user).collect();
    let (mut watcher, seating) = (Watcher::new(scene).await, scene.seating().await);
    while let Some((user, hand)) = scene.turn_before(&users, "Final standings").await {
        watcher.check(scene).await;
        scene.play_from(user, &hand).await;
    }
    watcher.check(scene).await;
    assert!(watcher.cards_checked > 100);
    audit(scene, people, &seating).await;
}

/// A run of the same pick-up has a range.
fn trick_numbers(line: &str) -> Option<RangeInclusive<usize>> {
    let numbers = line.split_once("  ")?.0.trim_start_matches('\u{200e}');
    let (first, last) = numbers.split_once('–').unwrap_or((numbers, numbers));
    Some(first.parse().ok()?..=last.parse().ok()?)
}

/// Checks that the channel tells a finished match's every deal, trick and result exactly once.
pub async fn audit_posts(scene: &Scene) {
    let rounds = scene.stored_rounds().await;
    let transcript = scene.transcript();
    let told: Vec<&str> = transcript.split("is dealt.").skip(1).collect();
    assert_eq!((told.len(), transcript.matches(" is over.").count()), (rounds.len(), rounds.len()));
    assert_eq!(transcript.matches("Final standings").count(), 1);
    let is_live = |post: &Message| post.button("My hand").is_some() && !post.text().contains("it's your turn");
    assert!(!scene.posts().iter().any(is_live), "a live table was left behind in\n{transcript}");
    for (stored, told) in rounds.iter().zip(told) {
        let tricks = stored.round.events().iter().filter(|event| matches!(event, Event::Trick(_))).count();
        let posted: Vec<usize> = told.lines().filter_map(trick_numbers).flatten().collect();
        let summed =
            told.split_once("round out: ").map_or(0, |(_, rest)| rest.split(' ').next().unwrap().parse().unwrap());
        assert_eq!(posted, (1..=tricks - summed).collect::<Vec<_>>(), "every trick is posted once, in order");
    }
}

/// Checks the posts and the leaderboard of a server's one finished match.
pub async fn audit(scene: &Scene, people: &[(UserId, &str)], seating: &[Option<UserId>]) {
    audit_posts(scene).await;
    let rounds = scene.stored_rounds().await;
    let boards: Vec<_> = rounds.iter().map(|stored| stored.round.position().board).collect();
    let mut scores = Scoreboard::new(&boards[0].rules, seating.len());
    boards.iter().for_each(|board| scores.add_round(&board.order));
    assert!(scores.is_over());

    let mut expected: Vec<_> = people
        .iter()
        .map(|&(user, name)| {
            let seat = Seat(seating.iter().position(|&seated| seated == Some(user)).unwrap() as u8);
            let losses = boards.iter().filter(|board| board.loser() == Some(seat)).count();
            (name.to_owned(), rounds.len(), losses, usize::from(scores.winners().contains(&seat)))
        })
        .collect();
    let mut board = scene.leaderboard(people[0].0).await;
    assert!(board.is_sorted_by_key(|row| row.2), "lowest loss rate first: {board:?}");
    board.sort();
    expected.sort();
    assert_eq!(board, expected);
}

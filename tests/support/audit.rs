//! Checks a finished match: the channel's posts and the leaderboard must agree with the match's stored log.

use std::ops::RangeInclusive;

use bondi::internals::rules::{Event, Scoreboard, Seat};
use standin::{Message, UserId};

use super::{BoardRow, LeakChecker, Scene};

/// Plays a dealt match to its end, checks for leaked cards before every press, and then audits it.
pub async fn play_and_audit(scene: &Scene, people: &[(UserId, &str)]) {
    let users: Vec<UserId> = people.iter().map(|&(user, _)| user).collect();
    let mut leak_checker = LeakChecker::new(scene).await;
    let seating = scene.seating().await;

    while let Some((user, hand)) = scene.next_turn_before(&users, "Final standings").await {
        leak_checker.check(scene).await;
        scene.play_any_card(user, &hand).await;
    }
    leak_checker.check(scene).await;
    assert!(leak_checker.cards_checked > 100);

    audit(scene, people, &seating).await;
}

/// Checks the posts and the leaderboard of a server's only finished match. `people` has each user with their name.
pub async fn audit(scene: &Scene, people: &[(UserId, &str)], seating: &[Option<UserId>]) {
    audit_posts(scene).await;

    let rounds = scene.stored_rounds().await;
    let boards: Vec<_> = rounds.iter().map(|stored| stored.round.position().board).collect();
    let mut scores = Scoreboard::new(&boards[0].rules, seating.len());
    for board in &boards {
        scores.add_round(&board.order);
    }
    assert!(scores.is_over());

    let mut expected = Vec::new();
    for &(user, name) in people {
        let seat_index = seating.iter().position(|&seated| seated == Some(user)).unwrap();
        let seat = Seat(seat_index as u8);
        let losses = boards.iter().filter(|board| board.loser() == Some(seat)).count();
        let wins = usize::from(scores.winners().contains(&seat));
        expected.push(BoardRow { name: name.to_owned(), rounds: rounds.len(), losses, wins });
    }

    let (first_user, _) = people[0];
    let mut shown = scene.leaderboard(first_user).await;
    assert!(shown.is_sorted_by_key(|row| row.losses), "lowest loss rate first: {shown:?}");
    shown.sort();
    expected.sort();
    assert_eq!(shown, expected);
}

/// Checks that the channel has every deal, trick and result of a finished match exactly once.
pub async fn audit_posts(scene: &Scene) {
    let rounds = scene.stored_rounds().await;
    let transcript = scene.transcript();
    let round_texts: Vec<&str> = transcript.split("is dealt.").skip(1).collect();
    assert_eq!(round_texts.len(), rounds.len());
    assert_eq!(transcript.matches(" is over.").count(), rounds.len());
    assert_eq!(transcript.matches("Final standings").count(), 1);

    let is_live = |post: &Message| post.button("My hand").is_some() && !post.text().contains("it's your turn");
    assert!(!scene.posts().iter().any(is_live), "a live table was left behind in\n{transcript}");

    for (stored, text) in rounds.iter().zip(round_texts) {
        let tricks = stored.round.events().iter().filter(|event| matches!(event, Event::Trick(_))).count();
        let expected: Vec<usize> = (1..=tricks - summarised_tricks(text)).collect();
        let posted: Vec<usize> = text.lines().filter_map(trick_numbers).flatten().collect();
        assert_eq!(posted, expected, "every trick is posted once, in order");
    }
}

/// The tricks that a line of the channel covers. Repeats of the same pick-up share a line, numbered like "1–3".
fn trick_numbers(line: &str) -> Option<RangeInclusive<usize>> {
    let (numbers, _) = line.split_once("  ")?;
    let numbers = numbers.trim_start_matches('\u{200e}');
    let (first, last) = numbers.split_once('–').unwrap_or((numbers, numbers));
    Some(first.parse().ok()?..=last.parse().ok()?)
}

/// How many tricks computers played after the last person was out. The channel gives only their number.
fn summarised_tricks(round_text: &str) -> usize {
    let Some((_, rest)) = round_text.split_once("round out: ") else { return 0 };
    rest.split(' ').next().unwrap().parse().unwrap()
}

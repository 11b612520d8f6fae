//! Timers, mentions, and people who go away.

use serde_json::json;
use standin::UserId;

use crate::support::Scene;

const LONG_HANDS: [&str; 2] = ["9♠10♠J♠Q♠K♠A♠", "2♠3♠4♠5♠6♠7♠"];

/// A match for two with this turn timer, in which Aisha leads and wins every trick.
async fn duel(timer: &str) -> (Scene, [UserId; 2]) {
    let scene = Scene::new().await;
    let people = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "timer": timer }), &[], &LONG_HANDS).await;
    scene.wait_for_hand(people[0], "Your turn").await;
    (scene, people)
}

/// Lets a turn of this many seconds run out, with its 2 s of grace, and waits until the channel says so.
async fn time_out(scene: &Scene, seconds: u64) {
    let count = || scene.transcript().matches("ran out of time").count();
    let before = count();
    let outlasts_tokens = seconds > 15 * 60;
    if outlasts_tokens {
        scene.advance_far(seconds + 2).await;
    } else {
        scene.advance(seconds + 2);
    }
    scene.discord.wait_until("a time-out", |_| (count() > before).then_some(())).await;
}

#[tokio::test]
async fn a_slow_player_is_mentioned_once_and_the_mention_goes_with_the_turn() {
    let (scene, [aisha, hassan]) = duel("30").await;
    scene.advance(9);
    scene.play_card(aisha, "A♠").await;
    scene.wait_for_post("**Hassan** to play").await;
    scene.advance(10);
    let mention = scene.wait_for_post(&format!("<@{hassan}>, it's your turn")).await;
    scene.advance(10);
    scene.discord.press(hassan, &mention, "My hand").await;
    scene.play_card(hassan, "2♠").await;
    scene.wait_for_post("clean, Aisha leads").await;
    scene.discord.wait_until("the mention to go", |discord| discord.message(mention.id).is_none().then_some(())).await;
    assert_eq!(scene.discord.pings(aisha), vec![]);
    assert_eq!(scene.discord.pings(hassan), vec![mention.id]);
}

#[tokio::test]
async fn players_choose_to_be_mentioned_at_once_or_never() {
    let (scene, [aisha, hassan]) = duel("60").await;
    for (user, choice) in [(aisha, "Never"), (hassan, "At once")] {
        scene.set_preference(user, "Mention me on my turn", choice).await;
    }
    time_out(&scene, 60).await;
    scene.wait_for_post(&format!("<@{hassan}>")).await;
    assert_eq!(scene.discord.pings(aisha), []);
}

#[tokio::test]
async fn a_player_who_moves_right_at_the_deadline_is_not_also_timed_out() {
    let (scene, [aisha, hassan]) = duel("60").await;
    scene.advance(61);
    assert!(!scene.play_card(aisha, "A♠").await.text().contains('⚠'));
    scene.advance(1);
    let late = scene.wait_for_hand(hassan, "Your turn").await;
    assert_eq!(scene.first_round_moves().await, 1);

    // Whichever comes first, the press or the timer, exactly one card leaves the hand.
    let (answer, ()) = tokio::join!(scene.discord.press(hassan, &late, "2♠"), async { scene.advance(61) });
    scene.wait_for_post("clean, Aisha leads").await;
    assert_eq!(answer.text().contains("Your time had run out"), scene.transcript().contains("ran out of time"));
    assert_eq!(scene.first_round_moves().await, 2);
}

#[tokio::test]
async fn after_two_time_outs_a_computer_holds_the_seat_until_any_press() {
    let (scene, [aisha, hassan]) = duel("15").await;
    for card in ["A♠", "K♠"] {
        scene.play_card(aisha, card).await;
        time_out(&scene, 15).await;
    }

    scene.wait_for_post("Hassan is away. A computer holds the seat").await;
    scene.play_card(aisha, "Q♠").await;
    let hand = scene.wait_for_hand(hassan, "3  Aisha Q♠").await;
    assert!(hand.text().contains("A computer is playing for you"));

    scene.discord.press(hassan, &hand, "Refresh").await;
    scene.wait_for_post("Hassan is back").await;
    scene.play_card(aisha, "J♠").await;
    scene.wait_for_hand(hassan, "Your turn").await;
    assert_eq!(scene.transcript().matches("ran out of time").count(), 2);
}

#[tokio::test]
async fn an_abandoned_match_pauses_and_can_be_resumed_or_replaced() {
    let (scene, [aisha, _]) = duel("15").await;
    let [zoya] = scene.people(["Zoya"]);

    assert!(scene.start(zoya, json!({})).await.text().contains("already going on"));
    for _ in 0..4 {
        time_out(&scene, 15).await;
    }

    let paused = scene.wait_for_post("Paused: everyone is away").await;
    scene.advance_far(23 * 60 * 60).await;
    assert!(scene.discord.press(aisha, &paused, "My hand").await.text().contains("Your turn"));

    for _ in 0..2 {
        time_out(&scene, 15).await;
    }

    scene.wait_for_post("Paused: everyone is away").await;
    assert!(scene.start(zoya, json!({})).await.text().contains("You are the host"));
    scene.wait_for_post("made room for a new one").await;
    assert_eq!(scene.leaderboard(zoya).await, []);
}

#[tokio::test]
async fn a_match_with_everyone_away_closes_after_a_day_or_two_with_a_long_timer() {
    for (timer, hours) in [(3600, 24), (3601, 48)] {
        let (scene, [aisha, _]) = duel(&timer.to_string()).await;
        for _ in 0..4 {
            time_out(&scene, timer).await;
        }

        scene.advance_far(hours * 60 * 60 - 1).await;
        let [zoya] = scene.people(["Zoya"]);
        assert!(scene.run(zoya, "stop").await.text().contains("it is paused"));

        scene.advance(1);
        scene.wait_for_post("Nobody came back").await;
        assert!(scene.run(aisha, "hand").await.text().contains("no game here"));
    }
}

#[tokio::test]
async fn with_no_timer_the_others_may_hand_an_idle_seat_to_a_computer() {
    let (scene, [_, hassan]) = duel("off").await;
    let [zoya] = scene.people(["Zoya"]);
    scene.advance_far(10 * 60).await;
    let table = scene.wait_for_button("Let a computer play").await;
    assert!(scene.discord.press(zoya, &table, "Let a computer play").await.text().contains("no seat"));
    assert_eq!(scene.first_round_moves().await, 0);

    scene.discord.press(hassan, &table, "Let a computer play").await;
    scene.wait_for_hand(hassan, "Your turn").await;
}

#[tokio::test]
async fn with_no_timer_a_table_that_everyone_has_forgotten_still_pauses() {
    let (scene, _) = duel("off").await;
    scene.advance_far(10 * 60).await;
    scene.wait_for_post("Aisha is away").await;
    scene.advance_far(10 * 60).await;
    scene.wait_for_post("Paused: everyone is away").await;
}

#[tokio::test]
async fn time_spent_down_is_not_charged_to_a_players_clock() {
    let (mut scene, [aisha, _]) = duel("60").await;
    scene.advance(20);
    scene.wait_for_post("it's your turn").await;
    scene.stop_bot();
    scene.advance(60 * 60);
    scene.start_bot().await;
    scene.advance(40);
    scene.run(aisha, "hand").await;
    assert_eq!(scene.first_round_moves().await, 0);
    time_out(&scene, 0).await;
}

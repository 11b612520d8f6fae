//! Confirming each card, and having forced cards played.

use serde_json::json;
use standin::{Message, UserId};

use crate::support::Scene;

/// A match for two, in which Hassan has this preference switched on.
async fn duel(mut scene: Scene, preference: &str, hands: [&str; 2]) -> (Scene, [UserId; 2]) {
    let people = scene.people(["Aisha", "Hassan"]);
    scene.set_preference(people[1], preference, "On").await;
    // After a restart, the preference is read back from the database.
    scene.restart().await;
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &hands).await;
    (scene, people)
}

#[tokio::test]
async fn a_card_that_needs_confirming_is_played_only_by_the_play_button() {
    let (scene, [aisha, hassan]) = duel(Scene::new().await, "Confirm each card", ["9♥ 2♣", "4♥ K♥ 3♠"]).await;
    scene.play_card(aisha, "9♥").await;
    for card in ["K♥", "K♥", "4♥"] {
        let hand = scene.play_card(hassan, card).await;
        let labels: Vec<_> = hand.message().buttons().iter().map(|button| button.label.clone()).collect();
        assert_eq!(labels, ["3♠", "4♥", "K♥", "Refresh", &format!("Play {card}")]);
    }

    assert_eq!(scene.first_round_moves().await, 1);
    let picked = scene.hands_of(hassan).pop().unwrap();
    assert!(scene.play_card(hassan, "Play 4♥").await.message().button("Play 4♥").is_none());

    scene.wait_for_post("Aisha 9♥ · Hassan 4♥").await;
    assert!(scene.discord.press(hassan, &picked, "K♥").await.text().contains("not your turn"));
}

#[tokio::test]
async fn only_a_forced_card_is_played_unasked_after_a_delay_and_with_no_mention() {
    let hands = ["9♥ J♣ 2♦", "4♥ 3♣ 4♣"];
    let (scene, [aisha, hassan]) = duel(Scene::paced(1000).await, "Play forced cards for me", hands).await;
    scene.set_preference(hassan, "Mention me on my turn", "At once").await;
    scene.play_card(aisha, "9♥").await;
    scene.wait_for_hand(hassan, "Only 4♥ is legal").await;
    scene.wait_for_post("**Hassan** to play").await;
    assert_eq!(scene.first_round_moves().await, 1);

    scene.advance(1);
    scene.wait_for_post("Aisha 9♥ · Hassan 4♥").await;
    assert_eq!(scene.discord.pings(hassan), []);

    scene.play_card(aisha, "J♣").await;
    scene.advance(30);
    scene.wait_for_post(&format!("<@{hassan}>")).await;
    assert_eq!(scene.first_round_moves().await, 3);
    assert!(!scene.transcript().contains("ran out of time"));
}

#[tokio::test]
async fn a_change_takes_effect_in_the_middle_of_my_turn() {
    let (scene, [aisha, hassan]) = duel(Scene::new().await, "Confirm each card", ["9♥ 2♣", "4♥ 3♠"]).await;
    scene.set_preference(aisha, "Confirm each card", "On").await;
    let picks = |hand: &Message| hand.button("9♥").is_some_and(|card| card.custom_id.contains("pick"));
    scene.discord.wait_until("a hand that asks first", |_| scene.hands_of(aisha).pop().filter(picks)).await;
    scene.play_card(aisha, "9♥").await;
    scene.play_card(aisha, "Play 9♥").await;
    scene.wait_for_hand(hassan, "Your turn").await;
    scene.set_preference(hassan, "Play forced cards for me", "On").await;
    scene.wait_for_post("Aisha 9♥ · Hassan 4♥").await;
}

#[tokio::test]
async fn a_tap_that_a_forced_card_overtook_is_not_blamed_on_an_earlier_time_out() {
    let hands = ["9♥ J♣ 2♦", "4♥ 5♥ 3♣"];
    let (scene, [aisha, hassan]) = duel(Scene::paced(1000).await, "Play forced cards for me", hands).await;
    scene.play_card(aisha, "9♥").await;
    scene.advance(62);
    scene.play_card(aisha, "J♣").await;
    let hand = scene.wait_for_hand(hassan, "Only 3♣").await;
    scene.advance(1);
    scene.wait_for_post("Hassan 3♣").await;
    assert!(scene.discord.press(hassan, &hand, "3♣").await.text().contains("not your turn"));
}

#[tokio::test]
async fn a_value_that_no_menu_offers_changes_nothing() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    let menu = scene.run(aisha, "preferences").await;
    let forged = scene.discord.press_id(aisha, menu.message(), r#"{"edit":["me",{"set":"language"}]}"#).await;
    assert!(forged.text().contains("out of date") && forged.text().contains("Language: Automatic"));
}

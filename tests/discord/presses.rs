//! Presses that must change nothing.

use serde_json::json;
use standin::{AnswerKind, UserId};

use crate::support::{Scene, cards_in};

async fn duel() -> (Scene, [UserId; 2]) {
    let scene = Scene::new().await;
    let people = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &["9♥ 2♣ 7♦", "3♠ K♥ 4♣"]).await;
    (scene, people)
}

#[tokio::test]
async fn a_press_out_of_turn_or_against_the_rules_is_explained() {
    let (scene, [aisha, hassan]) = duel().await;
    let hand = scene.wait_for_hand(hassan, "Cards:").await;
    let answer = scene.discord.press_id(hassan, &hand, &hand.button("K♥").unwrap().custom_id).await;
    assert!(answer.is_private() && answer.text().contains("It's not your turn"));

    scene.play_card(aisha, "9♥").await;
    let hand = scene.wait_for_hand(hassan, "Your turn").await;
    let spade = &hand.button("3♠").unwrap().custom_id;
    assert!(scene.discord.press_id(hassan, &hand, spade).await.text().contains("You must follow ♥ hearts"));
    assert!(scene.discord.press_id(hassan, &hand, &spade.replace("3S", "AH")).await.text().contains("don't hold"));
    assert_eq!(scene.first_round_moves().await, 1);
}

#[tokio::test]
async fn a_double_tap_on_a_winning_card_does_not_also_lead() {
    let (scene, [aisha, hassan]) = duel().await;
    scene.play_card(aisha, "9♥").await;
    let hand = scene.wait_for_hand(hassan, "Your turn").await;
    let (first, second) =
        tokio::join!(scene.discord.press(hassan, &hand, "K♥"), scene.discord.press(hassan, &hand, "K♥"));
    assert!([first.text(), second.text()].iter().any(|text| text.contains("nothing was played")));

    let now = scene.hands_of(hassan).pop().unwrap();
    let buttons: Vec<_> = now.buttons().iter().map(|button| (button.label.as_str(), button.disabled)).collect();
    assert_eq!(buttons, [("3♠", false), ("K♥", true), ("4♣", false), ("Refresh", false)]);

    // A card that is legal now, pressed on the old message.
    let late = scene.discord.press_id(hassan, &hand, &hand.button("4♣").unwrap().custom_id).await;
    assert!(late.text().contains("nothing was played"));
    assert_eq!(scene.first_round_moves().await, 2);
}

#[tokio::test]
async fn a_stranger_learns_nothing_and_changes_nothing() {
    let (scene, [aisha, _]) = duel().await;
    let [zoya] = scene.people(["Zoya"]);
    let table = scene.wait_for_button("My hand").await;
    let hand = scene.wait_for_hand(aisha, "Your turn").await;
    for answer in [
        scene.discord.press(zoya, &table, "My hand").await,
        scene.discord.press_id(zoya, &table, &hand.button("9♥").unwrap().custom_id).await,
        scene.run(zoya, "hand").await,
        scene.run(zoya, "leave").await,
        scene.run(zoya, "stop").await,
    ] {
        assert!(answer.is_private() && answer.text().contains("You have no seat"), "{}", answer.text());
        assert!(cards_in(&answer.text()).is_empty());
    }
    assert_eq!(scene.first_round_moves().await, 0);
}

#[tokio::test]
async fn a_forged_id_never_plays_or_puts_a_hand_on_a_public_message() {
    let (mut scene, [aisha, _]) = duel().await;
    let table = scene.wait_for_button("My hand").await;
    let hand = scene.wait_for_hand(aisha, "Your turn").await;
    for id in ["", "play", r#"{"hand":[1,"refresh"]}"#, r#"{"rematch":1}"#, r#"{"edit":["me",{"set":"feed"}]}"#] {
        assert!(scene.discord.press_id(aisha, &table, id).await.is_private(), "{id}");
    }

    let answer = scene.discord.press_id(aisha, &table, &hand.button("Refresh").unwrap().custom_id).await;
    assert!(answer.kind == AnswerKind::Message && answer.is_private());

    scene.move_to_new_channel();
    let elsewhere = scene.run(aisha, "rules").await;
    let answer = scene.discord.press_id(aisha, elsewhere.message(), &hand.button("9♥").unwrap().custom_id).await;
    assert!(answer.text().contains("That game is over"));
    assert_eq!(scene.first_round_moves().await, 0);
}

#[tokio::test]
async fn buttons_of_a_lobby_that_was_dealt_or_a_match_that_is_over_say_so() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby = scene.open_lobby(&people, json!({})).await;
    let hand = scene.discord.press(aisha, &lobby, "Deal").await.message().clone();
    for label in ["Join", "Deal", "Add bot", "Remove bot", "House rules"] {
        assert!(scene.discord.press(aisha, &lobby, label).await.text().contains("already dealt"), "{label}");
    }

    assert!(scene.discord.press(hassan, &lobby, "Leave").await.text().contains("Leave this match?"));
    scene.run(aisha, "stop").await;
    scene.run(hassan, "stop").await;
    scene.wait_for_post("The match was stopped").await;
    let text = scene.discord.press(aisha, &hand, "Refresh").await.text();
    assert!(text.contains("`/bondi start` opens a new one"), "{text}");
}

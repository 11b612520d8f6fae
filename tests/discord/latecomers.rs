//! People who arrive after the deal.

use serde_json::json;
use standin::UserId;

use crate::support::{BoardRow, Scene};

const JOIN: &str = "Join next round";

/// Deals a match to Aisha, Hassan and one computer player. Hassan loses the first round with his one card.
async fn short_first_round(scene: Scene, rounds: u8) -> (Scene, [UserId; 4]) {
    let people = scene.people(["Aisha", "Hassan", "Zoya", "Imran"]);
    scene.deal_hands(&people[..2], json!({ "seats": 3, "rounds": rounds }), &[], &["2♥", "9♥", "5♥"]).await;
    (scene, people)
}

async fn finish_first_round(scene: &Scene, [aisha, hassan, ..]: [UserId; 4]) {
    scene.play_card(aisha, "2♥").await;
    scene.play_card(hassan, "9♥").await;
}

#[tokio::test]
async fn a_latecomer_takes_the_computers_seat_at_the_next_deal_and_only_those_rounds_are_theirs() {
    let (mut scene, people @ [aisha, hassan, zoya, imran]) = short_first_round(Scene::new().await, 3).await;
    assert!(scene.run(zoya, "hand").await.text().contains(JOIN));
    let table = scene.wait_for_button(JOIN).await;
    let waiting = scene.discord.press(zoya, &table, JOIN).await;
    assert!(waiting.text().contains("at the next deal") && waiting.message().rows.is_empty());
    assert!(scene.wait_for_post("Joining next round: Zoya").await.button(JOIN).is_none());
    assert!(scene.run(zoya, "stop").await.text().contains("at the next deal"));
    assert!(scene.discord.press(imran, &table, JOIN).await.text().contains("no seat to give"));
    assert!(scene.discord.press(aisha, &table, JOIN).await.text().contains("already dealt"));

    scene.restart().await;
    for user in [aisha, hassan, zoya] {
        scene.run(user, "hand").await;
    }

    finish_first_round(&scene, people).await;
    scene.wait_for_hand(zoya, "Cards: Zoya").await;
    assert_eq!(scene.seating().await, [Some(aisha), Some(hassan), Some(zoya)]);
    scene.play_until(&people[..3], "Final standings").await;

    let transcript = scene.transcript();
    let (before, after) = transcript.split_once("Zoya joins").unwrap();
    assert!(before.contains("Finishing order: Aisha, Mango, Hassan") && !before.contains("Zoya"), "{before}");

    let (after, standings) = after.split_once("Final standings").unwrap();
    assert!(standings.contains("Mango (round 1) / Zoya (rounds 2–3)"), "{standings}");
    assert!(!after.contains("Mango"), "{after}");

    let board = scene.leaderboard(zoya).await;
    let row = |name: &str| board.iter().find(|row| row.name == name).unwrap();
    let losses = after.matches("Zoya is the Bondi").count();
    assert_eq!(row("Aisha").rounds, 3);
    assert_eq!(*row("Zoya"), BoardRow { name: "Zoya".into(), rounds: 2, losses, wins: 0 });
}

#[tokio::test]
async fn a_latecomer_can_think_again_and_is_too_late_in_the_last_round() {
    let (scene, people @ [aisha, hassan, zoya, _]) = short_first_round(Scene::new().await, 3).await;
    scene.discord.press(zoya, &scene.wait_for_button(JOIN).await, JOIN).await;
    assert!(scene.run(zoya, "leave").await.text().contains("no longer waiting"));
    finish_first_round(&scene, people).await;
    scene.wait_for_post("Round 2 of 3 is dealt").await;
    assert_eq!(scene.seating().await, [Some(aisha), Some(hassan), None]);

    let scene = Scene::new().await;
    let [aisha, zoya] = scene.people(["Aisha", "Zoya"]);
    let lobby = scene.open_lobby(&[aisha], json!({ "rounds": 1 })).await;
    scene.discord.press(aisha, &lobby, "Deal").await;
    assert!(scene.wait_for_button("My hand").await.button(JOIN).is_none());
    assert!(scene.discord.press(zoya, &lobby, "Join").await.text().contains("last round"));
}

#[tokio::test]
async fn a_seat_that_someone_left_can_be_taken_and_its_first_holder_erased() {
    let scene = Scene::new().await;
    let [aisha, hassan, zoya] = scene.people(["Aisha", "Hassan", "Zoya"]);
    scene.deal_hands(&[aisha, hassan], json!({ "seats": 2 }), &[], &["2♥", "9♥"]).await;

    let asked = scene.run(hassan, "leave").await;
    scene.discord.press(hassan, asked.message(), "Yes, leave").await;
    let table = scene.wait_for_button(JOIN).await;
    scene.discord.press(zoya, &table, JOIN).await;
    scene.play_card(aisha, "2♥").await;
    scene.wait_for_post("Zoya joins").await;
    assert!(scene.transcript().contains("Hassan is the Bondi"), "{}", scene.transcript());
    assert!(scene.discord.press(hassan, &table, JOIN).await.text().contains("You left this match"));

    assert!(scene.run(hassan, "hand").await.text().contains("You left this match"));

    let menu = scene.run(hassan, "preferences").await;
    let asked = scene.discord.press(hassan, menu.message(), "Erase my data").await;
    scene.discord.press(hassan, asked.message(), "Yes, erase it").await;
    let state = scene.stored_state().await;
    assert!(state.contains("Zoya") && !state.contains("Hassan") && !state.contains(&hassan.to_string()), "{state}");
}

#[tokio::test]
async fn a_solo_table_stays_solo() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    scene.start(aisha, json!({ "solo": true })).await;
    assert!(scene.wait_for_button("My hand").await.button(JOIN).is_none());
}

//! What an interaction's token reaches, and for how long.

use std::time::Duration;

use serde_json::{Value, json};
use standin::Message;

use crate::scene::*;

/// Shows Aisha an ephemeral message. Returns the message and the path of its `@original`.
async fn hand(scene: &mut Scene) -> (Message, String) {
    let pending = scene.command(json!({})).await;
    let mut body = with_rows(json!([row([button("Join")])]));
    body["flags"] = json!(EPHEMERAL);
    scene.answer(&pending, 4, body).await.ok();
    (pending.answer.await.unwrap().message.unwrap(), pending.original)
}

#[tokio::test]
async fn a_token_works_from_the_acknowledgement_until_fifteen_minutes() {
    let mut scene = Scene::new().await;
    let pending = scene.command(json!({})).await;
    scene.assert_violation(scene.call("POST", &pending.webhook, say("Early")).await, 404, 10015);
    scene.answer(&pending, 4, say("Lobby")).await.ok();
    scene.discord.advance(Duration::from_secs(14 * 60));
    scene.call("PATCH", &pending.original, say("In time")).await.ok();
    scene.discord.advance(Duration::from_secs(60));
    scene.assert_violation(scene.call("PATCH", &pending.original, say("Late")).await, 401, 50027);
}

#[tokio::test]
async fn an_ephemeral_message_is_one_persons_and_out_of_other_routes_reach() {
    let mut scene = Scene::new().await;
    let (hand, original) = hand(&mut scene).await;
    assert_eq!(scene.discord.view(scene.aisha, scene.channel).len(), 1);
    assert_eq!(scene.discord.view(scene.hassan, scene.channel), []);
    assert_eq!(scene.discord.public(scene.channel), []);

    let discord = scene.discord.clone();
    let hassan = scene.hassan;
    let seen = hand.clone();
    let snooping = tokio::spawn(async move { discord.press(hassan, &seen, "Join").await });
    assert!(panic_of(snooping).await.contains("could never see"));

    scene.assert_violation(scene.call("PATCH", &path_of(&hand), say("Hi")).await, 404, 10008);
    scene.assert_violation(scene.call("DELETE", &path_of(&hand), Value::Null).await, 404, 10008);
    let other = scene.press(&hand).await;
    scene.answer(&other, 4, say("Something else")).await.ok();
    let by_other = format!("{}/messages/{}", other.webhook, hand.id);
    scene.assert_violation(scene.call("PATCH", &by_other, say("Hi")).await, 404, 10008);

    scene.discord.restart_app(scene.aisha);
    assert_eq!(scene.discord.message(hand.id), None);
    scene.assert_excused(scene.call("PATCH", &original, say("Hi")).await, 404, 10008);
}

#[tokio::test]
async fn a_press_brings_a_new_token_for_the_pressed_message() {
    let mut scene = Scene::new().await;
    let (hand, _) = hand(&mut scene).await;
    scene.discord.advance(Duration::from_secs(3600));
    let press = scene.press(&hand).await;
    assert_eq!(press.event["message"]["flags"], EPHEMERAL);
    scene.answer(&press, 6, Value::Null).await.ok();
    assert_eq!(scene.call("PATCH", &press.original, say("Your turn")).await.id(), hand.id);
    scene.call("DELETE", &press.original, Value::Null).await.ok();

    let versions: Vec<_> = scene.discord.history().iter().map(Message::text).collect();
    assert_eq!(versions, ["Hello", "Your turn"]);
    scene.discord.assert_clean();
}

#[tokio::test]
async fn the_first_follow_up_fills_a_deferral_and_keeps_its_privacy() {
    let mut scene = Scene::new().await;
    let pending = scene.command(json!({})).await;
    scene.answer(&pending, 5, json!({"flags": EPHEMERAL})).await.ok();
    let placeholder = scene.discord.view(scene.aisha, scene.channel).remove(0);
    assert!(placeholder.loading);
    assert_eq!(scene.call("POST", &pending.webhook, say("First")).await.id(), placeholder.id);
    let answer = pending.answer.await.unwrap();
    assert!(answer.is_private() && answer.text() == "First");

    let second = scene.call("POST", &pending.webhook, say("Second")).await.id();
    scene.call("PATCH", &format!("{}/messages/{second}", pending.webhook), say("Edited")).await.ok();
    assert_eq!(scene.discord.public(scene.channel)[0].content, "Edited");
    scene.discord.assert_clean();
}

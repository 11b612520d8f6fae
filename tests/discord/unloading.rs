//! A table in a channel leaves memory while nobody is at it, and nobody can tell.

use serde_json::json;
use standin::{Discord, Message, MessageId, UserId};

use crate::support::Scene;

/// A slow game in which Aisha has been mentioned, and has not come back.
async fn unloaded_game(scene: &Scene) -> [UserId; 2] {
    let people @ [aisha, _] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "timer": "24h" }), &[], &["9♥ 2♣ 3♣", "4♥ 3♠ 4♣"]).await;
    scene.wait_for_hand(aisha, "Your turn").await;

    scene.advance_far(16 * 60).await;
    scene.wait_for_post(&format!("<@{aisha}>")).await;
    scene.advance_until_tables_in_memory(0).await;
    people
}

async fn table_below(scene: &Scene, message: MessageId) -> Message {
    let is_table = |post: &Message| post.id > message && post.text().contains("Hassan 3");
    scene.discord.wait_until("the table to be posted", |_: &Discord| scene.posts().into_iter().find(is_table)).await
}

fn chat(scene: &Scene, user: UserId, messages: usize) -> MessageId {
    (0..messages).map(|_| scene.discord.chat(user, scene.channel, "hello")).max().unwrap()
}

#[tokio::test]
async fn a_table_stays_in_memory_while_a_hand_can_still_be_updated() {
    let scene = Scene::with_web().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "timer": "24h" }), &[], &["9♥ 2♣", "4♥ 3♠"]).await;

    for _ in 0..10 {
        scene.advance(60);
        scene.settle().await;
    }
    scene.play_card(aisha, "9♥").await;
    scene.wait_for_hand(hassan, "Your turn").await;
}

#[tokio::test]
async fn a_press_brings_the_table_back_and_its_timer_runs_meanwhile() {
    let scene = Scene::with_web().await;
    let [aisha, hassan] = unloaded_game(&scene).await;

    scene.run(aisha, "hand").await;
    scene.play_card(aisha, "9♥").await;
    scene.wait_for_post(&format!("<@{hassan}>")).await;

    scene.advance_far(16 * 60).await;
    scene.advance_until_tables_in_memory(0).await;
    scene.advance_far(24 * 60 * 60).await;
    scene.wait_for_post("clean, Aisha leads").await;
}

#[tokio::test]
async fn an_unloaded_table_moves_below_chat_once_a_turn_and_comes_back_when_deleted() {
    let scene = Scene::with_web().await;
    let [aisha, _] = unloaded_game(&scene).await;

    let moved = table_below(&scene, chat(&scene, aisha, 6)).await;
    scene.advance_until_tables_in_memory(0).await;

    scene.discord.delete_message(moved.id);
    let posted_again = table_below(&scene, moved.id).await;
    scene.advance_until_tables_in_memory(0).await;

    let last_chat = chat(&scene, aisha, 6);
    scene.advance_until_tables_in_memory(1).await;
    scene.advance_until_tables_in_memory(0).await;
    assert!(scene.discord.message(posted_again.id).is_some());

    scene.run(aisha, "hand").await;
    scene.play_card(aisha, "9♥").await;
    table_below(&scene, last_chat).await;
}

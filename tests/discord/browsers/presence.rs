//! Who is shown to be at a table, and what follows when someone is not.

use serde_json::{Value, json};

use super::{
    ONE_TRICK,
    player::{Player, current_table},
};
use crate::support::{Scene, eventually_true};

fn names_in(lobby: &Value) -> Vec<&str> {
    lobby["people"].as_array().unwrap().iter().map(|person| person["name"].as_str().unwrap()).collect()
}

fn may_deal(lobby: &Value) -> bool {
    lobby["can"].as_array().is_some_and(|can| can.contains(&json!("deal")))
}

#[tokio::test]
async fn the_host_is_asked_about_whoever_a_deal_would_leave_behind() {
    let scene = Scene::with_web().await;
    let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({})).await;
    let mut hassan = Player::join(&scene, &room, "Hassan").await;
    let mut zoya = Player::join(&scene, &room, "Zoya").await;

    hassan.act(json!({ "type": "attention", "is_looking": false })).await;
    zoya.leave().await;
    let newcomer = scene.visitor().await.socket(&room).await;
    let question = "Seated, but not here just now: Hassan. Here, but with no seat: Zoya. \
        Someone has opened the link, and has not joined yet.";
    let presence = aisha.socket.wait_for_view("presence", |presence| presence["deal_question"] == question).await;
    assert_eq!(presence["absent"], json!([hassan.person]));

    drop((newcomer, zoya));
    hassan.act(json!({ "type": "attention", "is_looking": true })).await;
    let presence = aisha.socket.wait_for_view("presence", |presence| presence["deal_question"].is_null()).await;
    assert_eq!(presence["absent"], json!([]));
}

#[tokio::test]
async fn others_may_deal_but_not_change_the_rules_while_the_host_is_gone() {
    let scene = Scene::with_web().await;
    let (room, aisha) = Player::open_room(&scene, "Aisha", json!({})).await;
    let mut hassan = Player::join(&scene, &room, "Hassan").await;
    drop(aisha.socket);
    scene.wait_for_sockets(1).await;

    scene.advance(9);
    assert_eq!(hassan.socket.try_intent(json!({ "type": "deal" })).await["code"], "refused");
    scene.advance(1);
    hassan.socket.wait_for_view("stage", may_deal).await;
    assert_eq!(hassan.socket.try_intent(json!({ "type": "add-bot" })).await["code"], "refused");

    let back = Player::connect(aisha.browser, &room).await;
    let lobby = hassan.socket.wait_for_view("stage", |lobby| !may_deal(lobby)).await;
    assert_eq!(names_in(&lobby), ["Aisha", "Hassan"]);

    drop(back);
    scene.wait_for_sockets(1).await;
    scene.advance(10);
    hassan.socket.wait_for_view("stage", may_deal).await;
    hassan.deal(&scene, &ONE_TRICK).await;
}

#[tokio::test]
async fn a_rematch_seats_the_players_who_are_still_there() {
    let scene = Scene::with_web().await;
    let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({ "seats": "3", "rounds": "1" })).await;
    let mut hassan = Player::join(&scene, &room, "Hassan").await;
    let mut zoya = Player::join(&scene, &room, "Zoya").await;
    aisha.deal(&scene, &["A♠", "2♠", "3♠4♠"]).await;
    aisha.play(1, "AS").await;
    hassan.play(2, "2S").await;
    zoya.play(3, "3S").await;

    drop(zoya);
    scene.wait_for_sockets(2).await;
    hassan.browser.join(&room, "Hassan").await;
    assert_eq!(names_in(&current_table(&aisha.browser, &room).await), ["Hassan", "Aisha"]);
}

#[tokio::test]
async fn the_lobby_of_a_slow_game_waits_a_day_for_its_players() {
    let scene = Scene::with_web().await;
    let (room, aisha) = Player::open_room(&scene, "Aisha", json!({ "timer": "24h" })).await;
    drop(aisha.socket);

    scene.advance(23 * 60 * 60);
    scene.settle().await;
    let hassan = Player::join(&scene, &room, "Hassan").await;
    assert_eq!(names_in(&current_table(&hassan.browser, &room).await), ["Aisha", "Hassan"]);

    scene.advance(24 * 60 * 60);
    eventually_true("its end", async || current_table(&hassan.browser, &room).await["type"] == "empty").await;
}

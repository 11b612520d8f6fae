//! The browser table serves while the bot can't log in.

use serde_json::json;
use standin::{
    Fault::Before,
    Outage::{self, LongLimit, Status},
};

use super::{LONG_HANDS, player::Player};
use crate::support::{Scene, eventually_true};

const RETRYING: &str = "the bot is not connected, and tries again";

/// Checks that a room opens, and that its first turn runs out on time.
async fn assert_rooms_work(scene: &Scene) {
    let (_, mut aisha) = Player::open_room(scene, "Aisha", json!({ "seats": "2" })).await;
    aisha.deal(scene, &LONG_HANDS).await;
    scene.settle().await;
    scene.advance(62);
    aisha.socket.wait_for_text("You ran out of time").await;
}

async fn site_started_during(outage: Outage) -> Scene {
    let mut scene = Scene::prepare().await.serving_browsers();
    scene.discord.inject_fault(usize::MAX, |_, _| true, Before(outage));
    scene.start_site().await;
    scene
}

#[tokio::test]
async fn the_site_serves_through_a_503_at_the_start_and_the_bot_logs_in_once_it_is_over() {
    let scene = site_started_during(Status(503)).await;
    assert_rooms_work(&scene).await;
    scene.wait_for_log(RETRYING, 1).await;
    assert!(scene.monitoring("/health").await.contains("not connected to Discord"));

    scene.discord.clear_faults();
    scene.discord.wait_for_bot().await;
    let [aisha] = scene.people(["Aisha"]);
    assert!(scene.start(aisha, json!({})).await.text().contains("You are the host"));
    eventually_true("good health", async || scene.monitoring("/health").await.starts_with("ok")).await;
}

#[tokio::test]
async fn the_site_serves_through_a_long_rate_limit_which_the_bot_waits_out() {
    let scene = site_started_during(LongLimit { seconds: 3600, global: true }).await;
    scene.wait_for_log(RETRYING, 1).await;
    assert_rooms_work(&scene).await;
    assert!(scene.monitoring("/health").await.contains("limited"));
    assert_eq!(scene.discord.calls().len(), 1);
}

#[tokio::test]
async fn the_site_serves_with_a_wrong_token_and_says_what_to_do() {
    let mut scene = Scene::prepare().await.serving_browsers();
    scene.set_variable("DISCORD_TOKEN", "wrong.secret");
    scene.start_site().await;
    scene.wait_for_log("does not accept DISCORD_TOKEN", 1).await;
    assert_rooms_work(&scene).await;

    let health = scene.monitoring("/health").await;
    assert!(health.contains("does not accept DISCORD_TOKEN") && !health.contains("secret"), "{health}");
    scene.stop_bot();
}

#[tokio::test]
async fn a_revoked_token_does_not_end_a_match_in_browsers() {
    let mut scene = Scene::prepare_binary().await.serving_browsers().started().await;
    let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({ "seats": "2", "timer": "24h" })).await;
    let mut hassan = Player::join(&scene, &room, "Hassan").await;
    aisha.deal(&scene, &LONG_HANDS).await;

    scene.discord.close_connections(4004);
    scene.wait_for_log("does not accept DISCORD_TOKEN", 1).await;
    aisha.play(1, "AS").await;
    hassan.play(2, "2S").await;
    assert!(scene.monitoring("/health").await.contains("does not accept DISCORD_TOKEN"));
    assert_eq!(scene.discord.logins(), 1);
    scene.stop_bot();
}

#[tokio::test]
async fn a_rooms_timer_runs_out_while_the_gateway_is_down() {
    let scene = Scene::with_web().await;
    scene.discord.set_gateway_down(true);
    let is_away = async || scene.monitoring("/health").await.contains("not connected");
    eventually_true("the bot to notice", is_away).await;
    assert_rooms_work(&scene).await;
}

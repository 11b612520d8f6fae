//! Rate limits. Discord's clock is frozen, so no window closes by itself.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use standin::Options;

use crate::scene::*;

async fn limited() -> Scene {
    Scene::with(Options { rate_limits: true, ..Options::steady() }).await
}

/// Returns the first 429, after at least `allowed` successes.
async fn exhaust(scene: &Scene, method: &str, path: &str, allowed: usize) -> Reply {
    for sent in 0..100 {
        let reply = scene.call(method, path, say("Hello")).await;
        assert_eq!(reply.headers["x-ratelimit-limit"], allowed.to_string());
        if reply.status == 429 {
            assert!(sent >= allowed);
            assert_eq!(reply.headers["x-ratelimit-remaining"], "0");
            return reply;
        }
    }
    panic!("{path} has no limit");
}

#[tokio::test]
async fn limits_are_off_by_default() {
    let scene = Scene::new().await;
    for _ in 0..10 {
        assert!(!scene.post(say("Hello")).await.headers.contains_key("x-ratelimit-limit"));
    }
    assert_eq!(scene.discord.rate_limited(), 0);
}

#[tokio::test]
async fn each_channel_has_a_limit_that_waiting_lifts() {
    let scene = limited().await;
    let refusal = exhaust(&scene, "POST", &messages(scene.channel), 5).await;
    scene.call("POST", &messages(scene.discord.add_channel(scene.guild)), say("Hi")).await.ok();
    scene.discord.advance(Duration::from_secs_f64(refusal.body["retry_after"].as_f64().unwrap()));
    scene.post(say("Hello")).await.ok();
    assert_eq!(scene.discord.rate_limited(), 1);
    scene.discord.assert_clean();
}

#[tokio::test]
async fn each_token_has_a_limit() {
    let mut scene = limited().await;
    for _ in 0..2 {
        let pending = scene.command(json!({})).await;
        scene.answer(&pending, 4, say("Hand")).await.ok();
        exhaust(&scene, "PATCH", &pending.original, 5).await;
    }
}

#[tokio::test]
async fn the_global_limit_spares_interactions() {
    let mut scene = limited().await;
    let burst = join_all((0..150).map(|_| scene.call("GET", "/users/@me", Value::Null))).await;
    let refusal = burst.iter().find(|reply| reply.status == 429).unwrap();
    assert_eq!(refusal.body["global"], true);
    let pending = scene.command(json!({})).await;
    scene.answer(&pending, 4, say("Hand")).await.ok();
    scene.call("PATCH", &pending.original, say("Hand")).await.ok();
}

#[tokio::test]
async fn room_under_the_global_limit_carries_over_if_asked() {
    let scene = limited().await;
    scene.discord.carry_over_global_limit();
    scene.discord.advance(Duration::from_secs(1));
    let burst = join_all((0..110).map(|_| scene.call("GET", "/users/@me", Value::Null))).await;
    assert_eq!(burst.iter().filter(|reply| reply.status == 429).count(), 10);
}

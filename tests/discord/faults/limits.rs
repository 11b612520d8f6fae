//! Discord's rate limits and bans that last minutes to days. Each is reported, and holds up nothing else.

use serde_json::json;
use standin::{
    Fault::Before,
    Outage::{Ban, LongLimit},
};

use super::deal;
use crate::support::Scene;

const DAY: u64 = 24 * 60 * 60;

#[tokio::test]
async fn a_limit_on_new_threads_is_explained_and_the_channels_game_goes_on() {
    let scene = Scene::new().await;
    let people = deal(&scene, 1).await;
    let [zoya] = scene.people(["Zoya"]);

    scene.discord.inject_fault(
        1,
        |_, route| route.ends_with("threads"),
        Before(LongLimit { seconds: 300, global: false }),
    );
    for _ in 0..2 {
        assert!(scene.start(zoya, json!({ "thread": true })).await.text().contains("no new thread here for now"));
    }

    assert_eq!(scene.discord.calls().iter().filter(|call| call.route.ends_with("threads")).count(), 1);
    scene.play_until(&people, "Final standings").await;
}

#[tokio::test]
async fn a_limit_on_the_commands_keeps_nobody_from_playing() {
    let mut scene = Scene::new().await;
    scene.discord.inject_fault(
        1,
        |_, route| route.ends_with("commands"),
        Before(LongLimit { seconds: DAY, global: false }),
    );
    scene.restart().await;
    scene.wait_for_log("could not register the commands", 1).await;
    let people = deal(&scene, 1).await;
    scene.play_until(&people, "Final standings").await;
}

#[tokio::test]
async fn a_long_global_limit_is_logged_told_to_hosts_and_unhealthy() {
    for seconds in [DAY, 10_u64.pow(19)] {
        let mut scene = Scene::prepare().await;
        scene.set_variable("BONDI_METRICS", "0");
        scene.start_bot().await;
        let limit = Before(LongLimit { seconds, global: true });
        let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
        scene.discord.inject_fault(1, |_, route| route.starts_with("/channels"), limit);
        scene.start(aisha, json!({ "solo": true })).await;
        scene.wait_for_log("Discord has limited the whole bot", 1).await;
        assert!(scene.start(hassan, json!({})).await.text().contains("told me to wait"));
        assert!(scene.monitoring("/health").await.contains("limited or banned"));
    }
}

#[tokio::test]
async fn after_a_cloudflare_ban_no_call_is_made() {
    let mut scene = Scene::prepare().await;
    scene.set_variable("BONDI_METRICS", "0");
    let scene = scene.started().await;
    let people = deal(&scene, 1).await;
    scene.wait_for_turn(&people).await;
    scene.settle().await;
    scene.discord.inject_fault(usize::MAX, |_, _| true, Before(Ban { seconds: 3600 }));
    scene.advance(70);
    scene.wait_for_log("Cloudflare has banned this address", 1).await;
    scene.wait_for_log("could not show a table", 1).await;
    scene.settle().await;
    let calls = scene.discord.calls().len();
    scene.advance(70);
    scene.wait_for_log("could not show a table", 2).await;
    assert_eq!(scene.discord.calls().len(), calls);
    assert!(scene.monitoring("/health").await.contains("limited or banned"));
}

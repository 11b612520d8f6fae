//! REST calls that are limited, fail, hang or lose their answers.

use serde_json::json;
use standin::{
    Discord, Fault,
    Fault::{After, Before},
    Options,
    Outage::{Disconnect, GlobalLimit, Silence, Status},
};
use tokio::task::JoinSet;

use super::{deal, deal_hands, named, seed};
use crate::support::{Scene, audit, play_and_audit};

const QUICK_MISHAPS: [Fault; 7] = [
    Before(Status(429)),
    Before(GlobalLimit),
    Before(Status(500)),
    Before(Status(503)),
    Before(Disconnect),
    After(Status(502)),
    After(Disconnect),
];

#[tokio::test]
async fn a_match_is_whole_though_calls_fail_and_every_interaction_comes_twice() {
    let scene = Scene::new().await;
    scene.discord.repeat_interactions();
    scene.discord.inject_random_faults(seed(), 4, &QUICK_MISHAPS);
    let people = deal(&scene, 1).await;
    play_and_audit(&scene, &named(people)).await;
    assert!(scene.discord.faults().len() >= 5, "{:?}", scene.discord.faults());
}

#[tokio::test]
async fn a_post_whose_answer_is_lost_is_not_repeated_and_a_limit_is_waited_out() {
    let scene = Scene::new().await;
    for mishap in QUICK_MISHAPS {
        scene.discord.inject_fault(1, |method, route| method == "POST" && route.starts_with("/channels"), mishap);
    }

    scene.discord.fail_next(1, |_, route| route.starts_with("/webhooks"), 429);
    let people = deal(&scene, 1).await;
    play_and_audit(&scene, &named(people)).await;
    assert_eq!(scene.discord.faults().len(), QUICK_MISHAPS.len() + 1);
    assert!(!scene.transcript().contains("press Join"), "the lobby's message became the table");
}

#[tokio::test]
async fn hung_calls_are_given_up_and_hold_up_neither_presses_nor_play() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = deal_hands(&scene, &["9♥ 2♣", "K♥ 4♣ 5♣"]).await;
    let seating = scene.seating().await;
    scene.discord.inject_fault(1, |_, route| route.starts_with("/channels"), After(Silence));
    scene.discord.inject_fault(1, |_, route| route.starts_with("/interactions"), Before(Silence));
    assert!(scene.play_card(aisha, "9♥").await.text().contains("Aisha 1"));

    scene.wait_for_hand(hassan, "Your turn").await;
    scene.play_card(hassan, "K♥").await;
    scene.wait_for_hand(aisha, "clean").await;
    scene.discord.inject_fault(1, |_, route| route.starts_with("/webhooks"), Before(Silence));
    scene.play_card(hassan, "4♣").await;
    scene.play_until(&people, "Final standings").await;
    audit(&scene, &named(people), &seating).await;
    assert_eq!(scene.discord.faults().len(), 3);
}

async fn limited_scene() -> Scene {
    // The bot waits out limits in real time, so Discord's clock must run.
    Scene::prepare_with(Options { rate_limits: true, frozen_time: None, ..Options::steady() }).await.started().await
}

#[tokio::test]
async fn a_quick_match_earns_no_429_from_the_limits_on_channels_and_tokens() {
    let scene = limited_scene().await;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.open_lobby(&[aisha], json!({ "seats": 2, "rounds": 1 })).await;

    // Each press edits the lobby, and one window of the channel's rate limit has room for five requests.
    for seats in 3..8 {
        scene.discord.press(aisha, &lobby, if seats % 2 == 1 { "Add bot" } else { "Remove bot" }).await;
    }

    scene.discord.press(aisha, &lobby, "Deal").await;
    let seating = scene.seating().await;
    scene.play_until(&[aisha], "Final standings").await;
    audit(&scene, &[(aisha, "Aisha")], &seating).await;
    let in_channel = scene.discord.calls().iter().filter(|call| call.route.starts_with("/channels")).count();
    assert!(in_channel > 5 && scene.discord.rate_limited() == 0, "{:?}", scene.discord.calls());
}

#[tokio::test]
async fn a_rush_of_new_tables_earns_no_global_429() {
    let mut scene = limited_scene().await;
    scene.discord.carry_over_global_limit();
    let mut hosts = JoinSet::new();
    for _ in 0..40 {
        scene.move_to_new_channel();
        let discord = scene.discord.clone();
        let channel = scene.channel;
        let [host] = scene.people(["Aisha"]);
        hosts.spawn(async move {
            discord.command(host, channel, "bondi start", json!({})).await;
            let is_edited = |discord: &Discord| discord.public(channel).pop().filter(|lobby| lobby.edits > 0);
            discord.wait_until("a lobby with its link", is_edited).await
        });
    }

    hosts.join_all().await;
    assert_eq!(scene.discord.call_counts().global_429, 0);
}

#[tokio::test]
async fn a_token_that_expires_early_is_tried_once_and_a_mention_calls_the_player() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = deal_hands(&scene, &["9♥ 2♣", "K♥ 4♣ 5♣"]).await;
    let seating = scene.seating().await;
    let pings = scene.discord.pings(hassan).len();
    scene.settle().await;

    // Only Discord's clock moves, so the bot still takes its tokens for valid.
    scene.discord.advance(std::time::Duration::from_secs(16 * 60));
    scene.play_card(aisha, "9♥").await;
    scene.discord.wait_until("a mention", |discord| (discord.pings(hassan).len() > pings).then_some(())).await;
    scene.discord.press(hassan, &scene.wait_for_post("it's your turn").await, "My hand").await;
    scene.play_until(&people, "Final standings").await;
    audit(&scene, &named(people), &seating).await;
    let violations = scene.discord.take_violations();
    let is_expiry = |violation: &String| violation.contains("the token has expired");

    // One try for each person's token, at most.
    assert!((1..=2).contains(&violations.len()) && violations.iter().all(is_expiry), "{violations:?}");
}

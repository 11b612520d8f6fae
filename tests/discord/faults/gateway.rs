//! A gateway that drops the bot's connection, forgets its session or closes it for good, and the pitfalls of serenity.

use serde_json::json;
use standin::{
    Discord,
    Fault::{After, Before},
    Outage::{Disconnect, Status},
};

use super::{deal, deal_hands, named, seed};
use crate::support::{Scene, audit, cards_in, eventually, eventually_true, play_and_audit};

#[tokio::test]
async fn presses_made_while_the_connection_is_down_arrive_when_it_is_resumed() {
    let scene = Scene::binary().await;
    let people = deal(&scene, 1).await;
    let seating = scene.seating().await;
    for hang_up in [Discord::drop_connections, Discord::cut_connections].repeat(2) {
        let (user, hand) = scene.wait_for_turn(&people).await;
        scene.discord.wait_for_bot().await;
        hang_up(&scene.discord);
        assert!(!scene.play_any_card(user, &hand).await.text().contains('⚠'));
    }

    scene.play_until(&people, "Final standings").await;
    audit(&scene, &named(people), &seating).await;
    assert_eq!(scene.discord.logins(), 1);
}

#[tokio::test]
async fn a_session_is_resumed_at_the_address_that_discord_gave_for_it() {
    let scene = Scene::new().await;
    // The bot starts to use that address only a moment after it has logged in, so this may take several tries.
    let has_resumed_there = async || {
        scene.discord.wait_for_bot().await;
        scene.discord.drop_connections();
        scene.discord.connections_to_resume_url() > 0
    };
    eventually_true("a resume at its own address", has_resumed_there).await;
}

#[tokio::test]
async fn after_close_code_4003_the_bot_logs_in_again() {
    let scene = Scene::binary().await;
    let people = deal(&scene, 1).await;
    scene.wait_for_turn(&people).await;
    scene.discord.close_connections(4003);
    scene.wait_for_log("not logged in (4003)", 1).await;
    scene.discord.wait_for_logins(2).await;
    scene.play_until(&people, "Final standings").await;
}

#[tokio::test]
async fn after_a_fresh_login_play_goes_on_and_a_missed_deletion_is_mended() {
    let scene = Scene::binary().await;
    let people = deal(&scene, 1).await;
    let seating = scene.seating().await;
    let table = scene.wait_for_post("is dealt").await;
    scene.wait_for_turn(&people).await;
    scene.discord.invalidate_sessions();
    scene.discord.delete_message(table.id);
    scene.discord.wait_for_logins(2).await;
    scene.play_until(&people, "Final standings").await;
    audit(&scene, &named(people), &seating).await;
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_process_without_another_login() {
    let mut scene = Scene::prepare_binary().await;
    // The codes must be noticed even if the operator has turned serenity's log off.
    scene.set_variable("RUST_LOG", "bondi=info");
    for (starts, code) in (1..).zip([4004, 4010, 4011, 4012, 4014]) {
        scene.start_bot().await;
        scene.discord.close_connections(code);
        let status = eventually("the bot to exit", async || scene.process().try_wait().unwrap()).await;
        assert_eq!(status.code(), Some(1), "after {code}");
        assert_eq!(scene.discord.logins(), starts, "after {code}");
    }
    assert!(scene.log().contains("does not accept DISCORD_TOKEN") && scene.log().contains("more shards"));
}

/// Serenity then falls back to the real gateway's address, which the bot replaces before any shard starts.
#[tokio::test]
async fn when_serenitys_own_request_for_the_gateway_fails_the_bot_stays_on_the_configured_one() {
    let scene = Scene::prepare_binary().await;
    scene.discord.fail_next(1, |_, route| route == "/gateway", 500);
    let scene = scene.started().await;
    assert_eq!(scene.discord.faults(), [Before(Status(500))]);

    let mut routes: Vec<_> = scene.discord.calls().into_iter().map(|call| call.route).collect();
    routes.retain(|route| !route.ends_with("emojis") && !route.ends_with("commands"));
    assert_eq!(routes.last().unwrap(), "/gateway", "serenity makes no other call of its own");
    assert!(scene.start(scene.people(["Aisha"])[0], json!({})).await.text().contains("You are the host"));
}

#[tokio::test]
async fn an_interaction_that_serenity_cannot_read_is_answered_and_logged() {
    let scene = Scene::binary().await;
    let [aisha, _] = deal_hands(&scene, &["9♥ 2♣", "K♥ 4♣"]).await;
    scene.discord.garble_next_interaction(|press| press["message"]["timestamp"] = json!("soon"));
    let answer = scene.play_card(aisha, "9♥").await;
    assert!(answer.is_private() && answer.text().contains("Something went wrong"), "{}", answer.text());
    assert!(scene.log().contains("could not read an interaction"));
    assert!(scene.play_card(aisha, "9♥").await.text().contains("Aisha 1"));
}

#[tokio::test]
async fn the_fullest_log_holds_no_token_and_no_card() {
    let mut scene = Scene::prepare_binary().await;
    scene.set_variable("RUST_LOG", "trace,serenity::gateway=trace");
    let scene = scene.started().await;
    scene.discord.inject_random_faults(seed(), 10, &[Before(Disconnect), After(Disconnect)]);

    // Eight failures are enough for the bot to give up on one of the two hands, and say why.
    scene.discord.inject_fault(
        8,
        |method, route| method != "DELETE" && route.starts_with("/webhooks"),
        Before(Disconnect),
    );
    let people = deal(&scene, 1).await;
    scene.discord.send_broken_event(&json!({ "token": "interaction-token-1", "message": { "content": "A♠" } }));
    scene.discord.garble_next_interaction(|press| press["message"]["timestamp"] = json!("soon"));
    play_and_audit(&scene, &named(people)).await;

    let log = scene.log();
    assert!(log.contains("DEBUG") && log.contains("could not update a hand"), "the log is not at its fullest");
    for line in log.lines() {
        let has_token = line.contains(scene.discord.token()) || line.contains("interaction-token");
        assert!(!has_token && cards_in(&line.replace('\\', "")).is_empty(), "{line}");
    }
}

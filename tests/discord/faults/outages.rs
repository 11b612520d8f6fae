//! An outage of the bot, of Discord or of the database never costs a player a turn.

use std::{process::Command, time::Duration};

use serde_json::json;
use sqlx::Executor;
use standin::{Options, UserId};
use tokio::time::sleep;

use super::NAMES;
use crate::support::{Scene, eventually_true};

/// Enough seconds to outlast a timer of 15 s and its grace.
const WHOLE_TURN: u64 = 18;

/// Deals a match for two with a timer of 15 s, and Aisha to lead.
async fn duel(scene: &Scene) -> [UserId; 2] {
    let people = scene.people(NAMES);
    scene.deal_hands(&people, json!({ "seats": 2, "timer": "15" }), &[], &["9♥ 2♣ 3♣", "K♥ 4♥ 4♣"]).await;
    scene.wait_for_hand(people[0], "Your turn").await;
    people
}

/// Lets a whole turn pass, and waits for the table to act on it.
async fn let_the_timer_run(scene: &Scene) {
    let version = async || scene.query_number("SELECT version FROM tables").await;
    let before = version().await;
    scene.advance(WHOLE_TURN);
    eventually_true("the table's step", async || version().await > before).await;

    // The table's task starts counting lost time anew just after it stores a step, and the clock must not move before
    // that. It refuses a stranger only once it has done so.
    let [stranger] = scene.people(["Stranger"]);
    scene.run(stranger, "pause").await;
}

#[tokio::test]
async fn nobody_is_timed_out_while_calls_fail_and_the_timer_runs_again_afterwards() {
    for (route, complaint) in [("/channels", "could not show a table"), ("/webhooks", "could not update a hand")] {
        let scene = Scene::new().await;
        let [aisha, hassan] = duel(&scene).await;
        scene.set_preference(hassan, "Mention me on my turn", "Never").await;
        scene.discord.fail_next(usize::MAX, move |_, called| called.starts_with(route), 503);
        scene.play_card(aisha, "9♥").await;
        scene.wait_for_log(complaint, 1).await;
        for _ in 0..7 {
            let_the_timer_run(&scene).await;
        }
        assert_eq!(scene.time_outs().await, 0, "{route}");

        scene.advance(10);
        scene.discord.clear_faults();
        scene.wait_for_post("**Hassan** to play").await;
        scene.wait_for_hand(hassan, "Your turn").await;
        let_the_timer_run(&scene).await;
        assert_eq!(scene.time_outs().await, 0, "a whole turn follows the outage of {route}");

        let has_timed_out = async || {
            let_the_timer_run(&scene).await;
            scene.time_outs().await > 0
        };
        eventually_true("a time-out", has_timed_out).await;
    }
}

#[tokio::test]
async fn a_move_that_the_database_refused_earns_another_turn() {
    let scene = Scene::new().await;
    let [aisha, _] = duel(&scene).await;
    let mut other_program = scene.open_database().await;
    other_program.execute("BEGIN IMMEDIATE").await.unwrap();
    scene.play_card(aisha, "9♥").await;
    scene.wait_for_hand(aisha, "I couldn't use my database").await;
    other_program.execute("ROLLBACK").await.unwrap();
    let_the_timer_run(&scene).await;
    assert_eq!(scene.time_outs().await, 0);

    let_the_timer_run(&scene).await;
    assert_eq!(scene.time_outs().await, 1);
}

#[tokio::test]
async fn a_restart_keeps_the_time_that_a_turn_has_lost() {
    let mut scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(NAMES);
    scene.set_preference(hassan, "Mention me on my turn", "Never").await;
    scene.deal_hands(&people, json!({ "seats": 2, "timer": "5m" }), &[], &["9♥ 2♣ 3♣", "K♥ 4♥ 4♣"]).await;
    scene.wait_for_hand(aisha, "Your turn").await;

    // The channel is not shown Hassan's turn for 280 of its 300 seconds.
    scene.discord.fail_next(usize::MAX, |_, route| route.starts_with("/channels"), 503);
    scene.play_card(aisha, "9♥").await;
    scene.wait_for_log("could not show a table", 1).await;
    scene.advance(280);
    scene.stop_bot();
    scene.discord.clear_faults();
    scene.start_bot().await;
    scene.wait_for_post("**Hassan** to play").await;

    let version = async || scene.query_number("SELECT version FROM tables").await;
    let before = version().await;
    scene.advance(200);
    eventually_true("the table's step", async || version().await > before).await;
    assert_eq!(scene.time_outs().await, 0);

    let has_timed_out = async || {
        scene.advance(WHOLE_TURN);
        scene.time_outs().await > 0
    };
    eventually_true("a time-out", has_timed_out).await;
}

#[tokio::test]
async fn a_shard_that_goes_silent_stops_the_clocks_of_its_own_servers_and_no_others() {
    let scene = Scene::prepare_binary_with(Options { shards: 2, ..Options::steady() }).await;
    let server_on_the_other_shard = scene.discord.add_guild();
    let mut scene = scene.started().await;
    scene.discord.wait_for_bot().await;
    duel(&scene).await;
    scene.discord.silence_shard_of(scene.guild);

    // This table's deadline comes after the first one's.
    scene.channel = scene.discord.add_channel(server_on_the_other_shard);
    duel(&scene).await;
    scene.wait_for_log("the gateway has gone silent", 1).await;
    scene.wait_for_post("ran out of time").await;

    // By now the first table has been given its time back, or has played a card.
    let is_past_its_deadline = async || scene.query_number("SELECT min(version) FROM tables").await > 3;
    eventually_true("the first deadline", is_past_its_deadline).await;

    let in_the_first_match =
        "SELECT count(*) FROM entries WHERE kind = 'timeout' AND match_id = (SELECT min(id) FROM matches)";
    assert_eq!(scene.query_number(in_the_first_match).await, 0);
}

/// Waits for the first turn's deadline, and checks that nobody was timed out.
///
/// The tests that use this take real time, because the bot does not count a jump of a manual clock as an outage.
async fn assert_no_time_out_at_the_deadline(scene: &Scene) {
    let version = async || scene.query_number("SELECT version FROM tables").await;
    // The table is stored for its lobby, Hassan's seat and the deal, and a fourth time at its deadline.
    eventually_true("the deadline", async || version().await > 3).await;
    assert_eq!(scene.time_outs().await, 0);
}

#[tokio::test]
async fn nobody_is_timed_out_while_the_gateway_is_down() {
    let scene = Scene::binary().await;
    let [aisha, _] = duel(&scene).await;
    scene.discord.set_gateway_down(true);
    assert_no_time_out_at_the_deadline(&scene).await;
    scene.discord.set_gateway_down(false);
    scene.discord.wait_for_bot().await;
    assert!(scene.play_card(aisha, "9♥").await.text().contains("Aisha 9♥"));
}

#[cfg(unix)]
#[tokio::test]
async fn nobody_is_timed_out_for_a_frozen_process() {
    let mut scene = Scene::binary().await;
    duel(&scene).await;
    let process = scene.process().id().to_string();
    let signal = |name: &str| assert!(Command::new("kill").args([name, &process]).status().unwrap().success());

    // The bot detects a freeze only on the real clock, so the whole turn has to pass in real time.
    signal("-STOP");
    sleep(Duration::from_secs(WHOLE_TURN)).await;
    signal("-CONT");
    assert_no_time_out_at_the_deadline(&scene).await;
}

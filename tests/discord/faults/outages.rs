//! Our outage never costs a player a turn.

use std::{process::Command, time::Duration};

use serde_json::json;
use sqlx::Executor;
use standin::{Options, UserId};
use tokio::time::sleep;

use super::{NAMES, count};
use crate::support::{Scene, eventually};

const TIME_OUTS: &str = "SELECT count(*) FROM entries WHERE kind = 'timeout'";
/// Past a timer of 15 s and its grace.
const WHOLE_TURN: u64 = 18;

/// Aisha is to lead.
async fn duel(scene: &Scene) -> [UserId; 2] {
    let people = scene.people(NAMES);
    scene.deal_hands(&people, json!({ "seats": 2, "timer": "15" }), &[], &["9♥ 2♣ 3♣", "K♥ 4♥ 4♣"]).await;
    scene.hand_saying(people[0], "Your turn").await;
    people
}

/// Lets a whole turn pass, and waits for the table to act on it.
async fn let_the_timer_run(scene: &Scene) {
    let version = async || count(scene, "SELECT version FROM tables").await;
    let before = version().await;
    scene.advance(WHOLE_TURN);
    eventually("the table's step", async || (version().await > before).then_some(())).await;
    // The task starts counting lost time anew just after it stores a step, and the clock must not move before that.
    // It refuses a stranger only once it has done so.
    let [stranger] = scene.people(["Stranger"]);
    scene.run(stranger, "pause").await;
}

#[tokio::test]
async fn nobody_is_timed_out_while_calls_fail_and_the_timer_runs_again_afterwards() {
    for (route, complaint) in [("/channels", "could not show a table"), ("/webhooks", "could not update a hand")] {
        let scene = Scene::new().await;
        let [aisha, hassan] = duel(&scene).await;
        scene.prefer(hassan, "Mention me on my turn", "Never").await;
        scene.discord.fail_next(usize::MAX, move |_, called| called.starts_with(route), 503);
        scene.play_card(aisha, "9♥").await;
        scene.logs(complaint, 1).await;
        for _ in 0..7 {
            let_the_timer_run(&scene).await;
        }
        assert_eq!(count(&scene, TIME_OUTS).await, 0, "{route}");

        scene.advance(10);
        scene.discord.behave();
        scene.sees("**Hassan** to play").await;
        scene.hand_saying(hassan, "Your turn").await;
        let_the_timer_run(&scene).await;
        assert_eq!(count(&scene, TIME_OUTS).await, 0, "a whole turn follows the outage of {route}");
        eventually("a time-out", async || {
            let_the_timer_run(&scene).await;
            (count(&scene, TIME_OUTS).await > 0).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn a_move_that_the_database_refused_earns_another_turn() {
    let scene = Scene::new().await;
    let [aisha, _] = duel(&scene).await;
    let mut other_program = scene.connect().await;
    other_program.execute("BEGIN IMMEDIATE").await.unwrap();
    scene.play_card(aisha, "9♥").await;
    scene.hand_saying(aisha, "I couldn't use my database").await;
    other_program.execute("ROLLBACK").await.unwrap();
    let_the_timer_run(&scene).await;
    assert_eq!(count(&scene, TIME_OUTS).await, 0);
    let_the_timer_run(&scene).await;
    assert_eq!(count(&scene, TIME_OUTS).await, 1);
}

#[tokio::test]
async fn a_restart_keeps_the_time_that_a_turn_has_lost() {
    let mut scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(NAMES);
    scene.prefer(hassan, "Mention me on my turn", "Never").await;
    scene.deal_hands(&people, json!({ "seats": 2, "timer": "5m" }), &[], &["9♥ 2♣ 3♣", "K♥ 4♥ 4♣"]).await;
    scene.hand_saying(aisha, "Your turn").await;

    // The channel is not shown Hassan's turn for 280 of its 300 seconds.
    scene.discord.fail_next(usize::MAX, |_, route| route.starts_with("/channels"), 503);
    scene.play_card(aisha, "9♥").await;
    scene.logs("could not show a table", 1).await;
    scene.advance(280);
    scene.stop_bot();
    scene.discord.behave();
    scene.start_bot().await;
    scene.sees("**Hassan** to play").await;

    let version = async || count(&scene, "SELECT version FROM tables").await;
    let before = version().await;
    scene.advance(200);
    eventually("the table's step", async || (version().await > before).then_some(())).await;
    assert_eq!(count(&scene, TIME_OUTS).await, 0);

    eventually("a time-out", async || {
        scene.advance(WHOLE_TURN);
        (count(&scene, TIME_OUTS).await > 0).then_some(())
    })
    .await;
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
    scene.logs("the gateway has gone silent", 1).await;
    scene.sees("ran out of time").await;
    // By now the first table has been given its time back, or has played a card.
    let is_past_its_deadline = async || count(&scene, "SELECT min(version) FROM tables").await > 3;
    eventually("the first deadline", async || is_past_its_deadline().await.then_some(())).await;

    let in_the_first_match =
        "SELECT count(*) FROM entries WHERE kind = 'timeout' AND match_id = (SELECT min(id) FROM matches)";
    assert_eq!(count(&scene, in_the_first_match).await, 0);
}

/// These two take real time, since a manual clock's leaps say nothing of an outage.
async fn is_excused(scene: &Scene) {
    let version = async || count(scene, "SELECT version FROM tables").await;
    // The lobby, Hassan's seat and the deal.
    eventually("the deadline", async || (version().await > 3).then_some(())).await;
    assert_eq!(count(scene, TIME_OUTS).await, 0);
}

#[tokio::test]
async fn nobody_is_timed_out_while_the_gateway_is_down() {
    let scene = Scene::binary().await;
    let [aisha, _] = duel(&scene).await;
    scene.discord.take_gateway_down(true);
    is_excused(&scene).await;
    scene.discord.take_gateway_down(false);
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
    signal("-STOP");
    sleep(Duration::from_secs(WHOLE_TURN)).await;
    signal("-CONT");
    is_excused(&scene).await;
}

//! A room's tournament leaves memory with its tables while nobody is at it, and nobody can tell.

use serde_json::{Value, json};

use super::{Tournament, act, tournament_view};
use crate::{
    browsers::{
        DAY,
        clocks::{let_time_pass, let_time_pass_until_a_time_out},
        player::Player,
    },
    support::{Browser, Scene, eventually_true},
};

/// Starts a tournament, closes its only page, and waits for it to leave memory. Returns its room and its entrants.
async fn unloaded_stage(scene: &Scene) -> (String, Vec<Browser>) {
    let mut tournament = Tournament::open(scene).await;
    tournament.start().await;
    let Tournament { room, entrants, owner } = tournament;
    drop(owner);

    scene.advance_until_tournaments_in_memory(0).await;
    scene.advance_until_tables_in_memory(0).await;
    (room, entrants)
}

async fn wait_until_over(scene: &Scene) {
    let is_over = async || scene.query_number("SELECT count(*) FROM tournaments WHERE NOT settled").await == 0;
    eventually_true("the tournament to end", is_over).await;
}

async fn wait_for_check_in(scene: &Scene) {
    let in_check_in = "SELECT count(*) FROM tournaments WHERE state LIKE '%has_run_over%'";
    eventually_true("check-in", async || scene.query_number(in_check_in).await == 1).await;
}

#[tokio::test]
async fn a_flood_of_tournaments_leaves_memory_and_stays_out_after_a_restart_while_a_bystanders_goes_on() {
    let mut scene = Scene::with_web().await;
    let mut bystanders = Tournament::open(&scene).await;
    for _ in 0..20 {
        let mut guest = scene.visitor().await.with_header("x-forwarded-for", "192.0.2.1").signed_in().await;
        let room = guest.open_room("Guest", json!({})).await;
        assert_eq!(guest.post(&format!("rooms/{room}/tournament"), json!({})).await.status, 200);
    }
    assert!(scene.monitoring("/metrics").await.contains("bondi_tournaments 21\n"));

    scene.advance_until_tournaments_in_memory(1).await;
    let table = bystanders.start().await;
    bystanders.play_out(&table).await;
    bystanders.table_of("The final").await;

    scene.restart().await;
    let has_only_the_final = async || scene.monitoring("/metrics").await.contains("bondi_tournaments 1\n");
    eventually_true("the final to be loaded", has_only_the_final).await;
    scene.settle().await;
    assert!(has_only_the_final().await);
}

#[tokio::test]
async fn check_in_opens_on_time_with_or_without_a_restart() {
    for restarts in [false, true] {
        let mut scene = Scene::with_web().await;
        let mut aisha = scene.anonymous_user().await;
        let room = aisha.open_room("Aisha", json!({})).await;
        let plan = json!({ "start": "in 20 hours", "confirmed": true });
        assert_eq!(aisha.post(&format!("rooms/{room}/tournament"), plan).await.body, Value::Null);
        scene.advance_until_tournaments_in_memory(0).await;
        if restarts {
            scene.restart().await;
        }

        scene.advance(20 * 60 * 60 - 15 * 60);
        wait_for_check_in(&scene).await;
    }
}

#[tokio::test]
async fn an_entrant_who_opens_only_the_room_starts_the_timers_again_with_the_time_given_back() {
    let scene = Scene::with_web().await;
    let (room, entrants) = unloaded_stage(&scene).await;
    scene.advance(3 * 60 * 60);

    let _entrants_page = Player::connect(entrants[0].clone(), &room).await;
    let is_loaded = async || scene.monitoring("/metrics").await.contains("bondi_tables 1\n");
    eventually_true("the table to be loaded", is_loaded).await;
    let_time_pass(&scene, 15).await;
    assert_eq!(scene.time_outs().await, 0);

    let_time_pass_until_a_time_out(&scene).await;
}

#[tokio::test]
async fn a_table_that_left_memory_while_its_tournament_was_watched_is_followed_to_its_end() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    let table = tournament.start().await;
    scene.advance_until_tables_in_memory(0).await;
    scene.advance(3 * 60 * 60);

    tournament.play_out(&table).await;
    tournament.table_of("The final").await;
    assert_eq!(scene.time_outs().await, 0);
}

#[tokio::test]
async fn an_unattended_table_closes_after_a_day_even_if_a_stranger_looks_in_between() {
    let scene = Scene::with_web().await;
    let (room, _) = unloaded_stage(&scene).await;

    scene.advance(DAY / 2);
    assert_eq!(tournament_view(&scene.visitor().await, &room).await["is_open"], true);
    scene.settle().await;
    scene.advance_until_tournaments_in_memory(0).await;

    scene.advance(DAY / 2);
    wait_until_over(&scene).await;
    assert_eq!(scene.time_outs().await, 0);
}

#[tokio::test]
async fn withdrawals_reach_a_table_that_has_left_memory() {
    let scene = Scene::with_web().await;
    let (room, entrants) = unloaded_stage(&scene).await;

    for mut entrant in entrants {
        assert_eq!(act(&mut entrant, &room, json!({ "type": "withdraw", "confirmed": true })).await, Value::Null);
    }
    wait_until_over(&scene).await;
}

#[tokio::test]
async fn a_table_that_is_damaged_while_out_of_memory_is_replaced_within_a_day() {
    let scene = Scene::with_web().await;
    unloaded_stage(&scene).await;
    scene.execute("UPDATE tables SET state = 'damaged'").await;

    scene.advance(DAY);
    let is_replaced = async || scene.query_number("SELECT count(*) FROM tables WHERE state != 'damaged'").await == 1;
    eventually_true("a new table", is_replaced).await;
}

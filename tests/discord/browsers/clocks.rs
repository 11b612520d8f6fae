//! A timer stands still for people who can't reach their table, and for nobody else.

use serde_json::{Value, json};

use super::{
    LONG_HANDS,
    player::{Player, code_in, current_table},
};
use crate::support::{Scene, eventually_true};

/// Deals a match for two with this turn timer, and Aisha to lead. Returns the room's code and the players.
async fn duel(scene: &Scene, timer: &str) -> (String, [Player; 2]) {
    let (room, mut aisha) = Player::open_room(scene, "Aisha", json!({ "seats": "2", "timer": timer })).await;
    let hassan = Player::join(scene, &room, "Hassan").await;
    aisha.deal(scene, &LONG_HANDS).await;
    (room, [aisha, hassan])
}

/// Lets the time pass in steps, so that every timer in it has the chance to run out.
pub async fn let_time_pass(scene: &Scene, seconds: u64) {
    const STEP: u64 = 15;
    for _ in 0..seconds.div_ceil(STEP) {
        scene.advance(STEP);
        scene.settle().await;
    }
}

pub async fn let_time_pass_until_a_time_out(scene: &Scene) {
    let has_timed_out = async || {
        let_time_pass(scene, 15).await;
        scene.time_outs().await > 0
    };
    eventually_true("a time-out", has_timed_out).await;
}

fn seconds_left(table: &Value) -> u64 {
    table["ms_left"].as_u64().unwrap_or(0) / 1000
}

#[tokio::test]
async fn with_both_pages_closed_no_card_is_played_and_the_lost_time_is_shown_on_return() {
    let scene = Scene::with_web().await;
    let (room, players) = duel(&scene, "60s").await;
    scene.advance(20);
    let [aisha, _] = players.map(|player| player.browser);
    scene.wait_for_sockets(0).await;

    // A spectator's socket does not keep the timer running.
    let _watching = scene.visitor().await.socket(&room).await;
    let_time_pass(&scene, 135).await;

    let mut aisha = Player::connect(aisha, &room).await;
    let table = aisha.socket.wait_for_view("stage", |table| seconds_left(table) >= 40).await;
    assert_eq!(table["turn"], 1);
    assert_eq!(scene.time_outs().await, 0);

    scene.settle().await;
    scene.advance(62);
    aisha.socket.wait_for_text("You ran out of time").await;
}

#[tokio::test]
async fn a_timer_that_stands_still_out_of_memory_loses_no_time_with_or_without_a_restart() {
    for restarts in [false, true] {
        let mut scene = Scene::with_web().await;
        let (room, players) = duel(&scene, "5m").await;
        let [mut aisha, _] = players.map(|player| player.browser);
        scene.wait_for_sockets(0).await;
        scene.advance_until_tables_in_memory(0).await;
        let_time_pass(&scene, 120).await;
        if restarts {
            scene.stop_bot();
            aisha = aisha.on_port(scene.start_site().await);
        }

        let mut aisha = Player::connect(aisha, &room).await;
        aisha.socket.wait_for_view("stage", |table| seconds_left(table) >= 295).await;
    }
}

#[tokio::test]
async fn a_sleeping_phone_is_timed_out_while_the_other_player_waits() {
    let scene = Scene::with_web().await;
    let (_, [aisha, mut hassan]) = duel(&scene, "60s").await;
    drop(aisha);
    scene.wait_for_sockets(1).await;

    scene.advance(62);
    hassan.socket.wait_for_text("Aisha ran out of time").await;
}

/// This test takes real time, because the server pings its sockets only on the real clock.
#[tokio::test]
async fn sockets_that_stay_open_but_answer_no_ping_do_not_let_a_timer_run_out() {
    let scene = Scene::prepare_binary().await.serving_browsers().started().await;
    // A socket answers a ping only while it is being read.
    let (_, [mut unheard, _also_unheard]) = duel(&scene, "15s").await;
    let (_, [mut heard, asleep]) = duel(&scene, "15s").await;
    heard.socket.wait_for_text("You ran out of time").await;
    heard.socket.wait_for_view("presence", |presence| presence["absent"] == json!([asleep.person])).await;

    // The first table is stored for its lobby, Hassan's seat and the deal, and a fourth time at its deadline.
    let version = async || scene.query_number("SELECT version FROM tables ORDER BY id").await;
    eventually_true("the first table's deadline", async || version().await > 3).await;
    unheard.play(1, "AS").await;
}

#[tokio::test]
async fn a_slow_games_timer_runs_with_every_page_closed() {
    let scene = Scene::with_web().await;
    drop(duel(&scene, "1h").await);
    scene.wait_for_sockets(0).await;

    scene.advance(60 * 60 + 2);
    eventually_true("a time-out", async || scene.time_outs().await == 1).await;
}

#[tokio::test]
async fn a_table_that_nobody_comes_back_to_makes_way_with_no_card_played() {
    let scene = Scene::with_web().await;
    let (room, players) = duel(&scene, "60s").await;
    drop(players);
    scene.wait_for_sockets(0).await;

    scene.advance(10 * 60);
    let mut watching = scene.visitor().await.socket(&room).await.unwrap();
    watching.wait_for_view("stage", |table| table["is_deserted"] == true).await;
    assert_eq!(scene.time_outs().await, 0);
}

#[tokio::test]
async fn the_bot_alone_plays_no_card_for_people_in_browsers_however_long_their_timer() {
    for (timer, seconds) in [("60s", 135), ("15m", 20 * 60)] {
        let mut scene = Scene::with_web().await;
        let (room, [aisha, _]) = duel(&scene, timer).await;
        scene.unset_variable("BONDI_WEB");
        scene.restart().await;
        let_time_pass(&scene, seconds).await;

        scene.stop_bot();
        scene.set_variable("BONDI_WEB", "0");
        let port = scene.start_site().await;
        scene.settle().await;
        Player::connect(aisha.browser.on_port(port), &room).await.play(1, "AS").await;
        assert_eq!(scene.time_outs().await, 0, "{timer}");
    }
}

#[tokio::test]
async fn the_bot_alone_times_out_a_member_of_the_channel_but_not_a_guest_at_the_same_table() {
    let mut scene = Scene::with_web().await;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.open_lobby(&[aisha], json!({ "seats": 2 })).await;
    let link = code_in(&scene.discord.press(aisha, &lobby, "Invite guests").await);
    let zoya = Player::join(&scene, &link, "Zoya").await;
    scene.stack_hands(&LONG_HANDS);
    scene.discord.press(aisha, &lobby, "Deal").await;
    scene.wait_for_post("is dealt").await;

    scene.unset_variable("BONDI_WEB");
    scene.restart().await;
    let_time_pass_until_a_time_out(&scene).await;
    let_time_pass(&scene, 135).await;

    scene.stop_bot();
    scene.set_variable("BONDI_WEB", "0");
    let port = scene.start_site().await;
    let table = current_table(&zoya.browser.on_port(port), &link).await;
    assert_eq!(table["felt"]["playable"].as_array().unwrap().len(), 6);
    assert_eq!(scene.time_outs().await, 1);
}

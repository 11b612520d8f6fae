//! A timer stands still for people who can't reach their table, and for nobody else.

use serde_json::{Value, json};

use super::{
    LONG_HANDS,
    player::{Player, code_in, stage_for},
};
use crate::support::{Scene, eventually};

/// Aisha is to lead.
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
        scene.calls_land().await;
    }
}

pub async fn time_outs(scene: &Scene) -> i64 {
    let count = sqlx::query_scalar("SELECT count(*) FROM entries WHERE kind = 'timeout'");
    count.fetch_one(&mut scene.connect().await).await.unwrap()
}

fn seconds_left(stage: &Value) -> u64 {
    stage["ms_left"].as_u64().unwrap_or(0) / 1000
}

#[tokio::test]
async fn with_both_pages_closed_no_card_is_played_and_the_lost_time_is_shown_on_return() {
    let scene = Scene::with_web().await;
    let (room, players) = duel(&scene, "60s").await;
    scene.advance(20);
    let [aisha, _] = players.map(|player| player.browser);
    scene.has_sockets(0).await;

    // Someone who only watches is nobody at the table.
    let _watching = scene.visitor().await.socket(&room).await;
    let_time_pass(&scene, 135).await;

    let mut aisha = Player::connect(aisha, &room).await;
    let stage = aisha.socket.view("stage", |stage| seconds_left(stage) >= 40).await;
    assert_eq!(stage["turn"], 1);
    assert_eq!(time_outs(&scene).await, 0);

    scene.calls_land().await;
    scene.advance(62);
    aisha.socket.until("Aisha ran out of time").await;
}

#[tokio::test]
async fn a_sleeping_phone_is_timed_out_while_the_other_player_waits() {
    let scene = Scene::with_web().await;
    let (_, [aisha, mut hassan]) = duel(&scene, "60s").await;
    drop(aisha);
    scene.has_sockets(1).await;

    scene.advance(62);
    hassan.socket.until("Aisha ran out of time").await;
}

/// It takes real time, since only then does the server ping its sockets.
#[tokio::test]
async fn sockets_that_stay_open_but_answer_no_ping_do_not_let_a_timer_run_out() {
    let scene = Scene::prepare_binary(0).await.serving_browsers().started().await;
    // A socket answers a ping only while it is being read.
    let (_, [mut unheard, _also_unheard]) = duel(&scene, "15s").await;
    let (_, [mut heard, _]) = duel(&scene, "15s").await;
    heard.socket.until("Aisha ran out of time").await;

    // The lobby, Hassan's seat, the deal, and then the deadline.
    let is_past_its_deadline = async || {
        let version = sqlx::query_scalar::<_, i64>("SELECT version FROM tables ORDER BY id");
        (version.fetch_one(&mut scene.connect().await).await.unwrap() > 3).then_some(())
    };
    eventually("the first table's deadline", is_past_its_deadline).await;
    unheard.play(1, "AS").await;
}

#[tokio::test]
async fn a_slow_games_timer_runs_with_every_page_closed() {
    let scene = Scene::with_web().await;
    drop(duel(&scene, "1h").await);
    scene.has_sockets(0).await;

    scene.advance(60 * 60 + 2);
    eventually("a time-out", async || (time_outs(&scene).await == 1).then_some(())).await;
}

#[tokio::test]
async fn a_table_that_nobody_comes_back_to_makes_way_with_no_card_played() {
    let scene = Scene::with_web().await;
    let (room, players) = duel(&scene, "60s").await;
    drop(players);
    scene.has_sockets(0).await;

    scene.advance(10 * 60);
    let mut watching = scene.visitor().await.socket(&room).await.unwrap();
    watching.view("stage", |stage| stage["is_deserted"] == true).await;
    assert_eq!(time_outs(&scene).await, 0);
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
        scene.calls_land().await;
        Player::connect(aisha.browser.at(port), &room).await.play(1, "AS").await;
        assert_eq!(time_outs(&scene).await, 0, "{timer}");
    }
}

#[tokio::test]
async fn the_bot_alone_times_out_a_member_of_the_channel_but_not_a_guest_at_the_same_table() {
    let mut scene = Scene::with_web().await;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.lobby(&[aisha], json!({ "seats": 2 })).await;
    let link = code_in(&scene.discord.press(aisha, &lobby, "Invite guests").await);
    let zoya = Player::join(&scene, &link, "Zoya").await;
    scene.stack_hands(&LONG_HANDS);
    scene.discord.press(aisha, &lobby, "Deal").await;
    scene.sees("is dealt").await;

    scene.unset_variable("BONDI_WEB");
    scene.restart().await;
    let has_timed_out = async || {
        let_time_pass(&scene, 15).await;
        (time_outs(&scene).await > 0).then_some(())
    };
    eventually("Aisha's time-out", has_timed_out).await;
    let_time_pass(&scene, 135).await;

    scene.stop_bot();
    scene.set_variable("BONDI_WEB", "0");
    let port = scene.start_site().await;
    let stage = stage_for(&zoya.browser.at(port), &link).await;
    assert_eq!(stage["felt"]["playable"].as_array().unwrap().len(), 6);
    assert_eq!(time_outs(&scene).await, 1);
}

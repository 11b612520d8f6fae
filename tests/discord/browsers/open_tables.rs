//! Strangers are seated together, under names that the server gives them.

use serde_json::{Value, json};

use super::play;
use crate::support::{Browser, Reply, Scene, Socket, eventually_true};

/// Seat 0 leads, and each round is over in one trick. Seat 3 loses it.
const ONE_TRICK: [&str; 4] = ["A♠", "2♠", "3♠", "4♠5♠"];

struct Stranger {
    browser: Browser,
    room: String,
    socket: Socket,
}

async fn with_open_tables() -> Scene {
    let mut scene = Scene::prepare().await.serving_browsers();
    scene.set_variable("BONDI_OPEN_TABLES", "on");
    scene.stack_hands(&ONE_TRICK);
    scene.started().await
}

async fn ask_for_a_seat(browser: &mut Browser, preset: &str) -> Reply {
    browser.post("open-tables", json!({ "preset": preset })).await
}

async fn sit(mut browser: Browser, preset: &str) -> Stranger {
    let reply = ask_for_a_seat(&mut browser, preset).await;
    let room = reply.body["code"].as_str().filter(|_| reply.status == 200).unwrap_or_else(|| panic!("{reply:?}"));
    let mut socket = browser.socket(room).await.unwrap();
    socket.next_view("room").await;
    Stranger { room: room.into(), browser, socket }
}

async fn newcomer(scene: &Scene, preset: &str) -> Stranger {
    sit(scene.anonymous_user().await, preset).await
}

async fn dealt(stranger: &mut Stranger) -> Value {
    stranger.socket.wait_for_view("stage", |table| table["type"] == "game").await
}

fn holders(game: &Value) -> Vec<&str> {
    game["felt"]["seats"].as_array().unwrap().iter().map(|seat| seat["holder"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn open_tables_are_off_unless_the_operator_turns_them_on() {
    let scene = Scene::with_web().await;
    let mut aisha = scene.anonymous_user().await;
    assert_eq!(aisha.get("me").await.body["has_open_tables"], false);
    assert_eq!(ask_for_a_seat(&mut aisha, "bondi").await.body["code"], "no-open-tables");
}

#[tokio::test]
async fn people_meet_in_their_own_game_and_computers_fill_in_after_a_wait() {
    let scene = with_open_tables().await;
    let (mut first, second) = tokio::join!(newcomer(&scene, "bondi"), newcomer(&scene, "Bondi"));
    assert_eq!(first.room, second.room);
    let other_game = newcomer(&scene, "donkey").await;
    assert_ne!(other_game.room, first.room);
    assert_eq!(ask_for_a_seat(&mut first.browser, "donkey").await.body["code"], first.room);
    assert_eq!(ask_for_a_seat(&mut first.browser, "chess").await.status, 400);

    let lobby = first.browser.socket(&first.room).await.unwrap().next_view("stage").await;
    assert_eq!((&lobby["ms_until_deal"], &lobby["can"]), (&json!(15_000), &json!(["leave"])));
    scene.advance(15);
    let game = dealt(&mut first).await;
    assert_eq!(holders(&game), ["person", "person", "computer", "computer"]);
    assert_eq!(game["timer_ms"], 20_000);
}

#[tokio::test]
async fn a_full_table_is_dealt_at_once_and_nobody_there_can_stop_it_or_remove_anyone() {
    let scene = with_open_tables().await;
    let mut four = Vec::new();
    for _ in 0..4 {
        four.push(newcomer(&scene, "bondi").await);
    }
    let game = dealt(&mut four[0]).await;
    assert_eq!(holders(&game), ["person"; 4]);
    assert_ne!(newcomer(&scene, "bondi").await.room, four[0].room);

    let neighbour = &game["felt"]["seats"][1]["person"];
    for intent in [
        json!({ "type": "stop", "confirmed": true }),
        json!({ "type": "pause" }),
        json!({ "type": "remove", "person": neighbour }),
        json!({ "type": "set-pace", "pace": "slow" }),
    ] {
        let problem = four[0].socket.try_intent(intent).await;
        assert!(problem["message"].as_str().unwrap().starts_with("Nobody is host"), "{problem}");
    }

    let room = four[0].room.clone();
    let mut outsider = scene.anonymous_user().await;
    assert_eq!(outsider.join(&room, "Zoya").await.body["code"], "private");
    assert_eq!(outsider.socket(&room).await.unwrap().wait_for_close().await.code, "private");
}

#[tokio::test]
async fn a_newcomer_takes_a_computers_seat_at_the_next_deal_even_after_a_restart() {
    let mut scene = with_open_tables().await;
    let mut first = newcomer(&scene, "bondi").await;
    scene.advance(15);
    dealt(&mut first).await;

    scene.stop_bot();
    let port = scene.start_site().await;
    let mut first = sit(first.browser.on_port(port), "bondi").await;
    let mut second = newcomer(&scene, "bondi").await;
    assert_eq!(second.room, first.room);
    assert_eq!(dealt(&mut second).await["is_waiting"], true);

    play(&mut first.socket, 1, "AS").await;
    let game = second.socket.wait_for_view("stage", |game| game["felt"]["me"].is_number()).await;
    assert_eq!(game["round"], "Round 2 of 3");
}

#[tokio::test]
async fn no_name_that_someone_types_reaches_a_stranger_and_their_own_name_is_kept() {
    let scene = with_open_tables().await;
    let mut aisha = scene.anonymous_user().await;
    aisha.open_room("Typed", json!({})).await;
    let mut aisha = sit(aisha, "bondi").await;
    let mut stranger = newcomer(&scene, "bondi").await;
    let room = aisha.room.clone();
    assert_eq!(aisha.browser.get("me").await.body["name"], "Typed");

    let type_a_name = async |browser: &mut Browser| {
        assert_eq!(browser.post("me/name", json!({ "name": "Typed again" })).await.status, 200);
        assert_eq!(browser.join(&room, "Typed at the door").await.body["code"], "private");
    };
    type_a_name(&mut aisha.browser).await;
    scene.advance(15);
    dealt(&mut aisha).await;
    play(&mut aisha.socket, 1, "AS").await;
    play(&mut stranger.socket, 2, "2S").await;
    stranger.socket.wait_for_view("stage", |game| game["round_end"].is_object()).await;
    type_a_name(&mut aisha.browser).await;

    let mut fresh = stranger.browser.socket(&room).await.unwrap();
    let mut seen = vec![fresh.next_view("room").await, fresh.next_view("stage").await];
    for route in ["history", "leaderboard"] {
        seen.push(stranger.browser.get(&format!("rooms/{room}/{route}")).await.body);
    }
    for text in seen.iter().map(Value::to_string) {
        assert!(text.contains("Myna 11") && !text.contains("Typed"), "{text}");
    }
    assert_eq!(aisha.browser.get("me/records").await.body["places"][0]["title"], "Online games");
}

#[tokio::test]
async fn someone_who_closes_the_page_before_the_deal_is_not_dealt_in() {
    let scene = with_open_tables().await;
    let mut staying = newcomer(&scene, "bondi").await;
    drop(newcomer(&scene, "bondi").await);
    scene.wait_for_sockets(1).await;

    scene.advance(10);
    eventually_true("one person", async || scene.query_number("SELECT count(*) FROM table_people").await == 1).await;
    scene.advance(5);
    assert_eq!(holders(&dealt(&mut staying).await), ["person", "computer", "computer", "computer"]);
}

#[tokio::test]
async fn someone_who_keeps_walking_out_waits_longer_each_time_and_whoever_is_left_does_not() {
    let scene = with_open_tables().await;
    let mut leaver = scene.anonymous_user().await;
    let left_behind = scene.anonymous_user().await;

    for minutes_to_wait in [0, 0, 2, 4] {
        let pair = [sit(leaver.clone(), "bondi").await, sit(left_behind.clone(), "bondi").await];
        scene.advance(15);
        for mut stranger in pair {
            dealt(&mut stranger).await;
            assert!(stranger.socket.try_intent(json!({ "type": "leave", "confirmed": true })).await.is_null());
        }

        if minutes_to_wait > 0 {
            let refusal = ask_for_a_seat(&mut leaver, "bondi").await.body.to_string();
            assert!(refusal.contains(&format!("again in {minutes_to_wait} min")), "{refusal}");
            scene.advance(60 * minutes_to_wait);
        }
    }
    assert_eq!(scene.query_number("SELECT count(DISTINCT person_id) FROM walkouts").await, 1);
    assert_eq!(leaver.get("me/export").await.body["walkouts"].as_array().unwrap().len(), 4);
}

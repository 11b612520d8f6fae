//! A room's tournament, through the API.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use super::{
    clocks::{let_time_pass, time_outs},
    player::{Player, has_standings, play_until, refusal_of_socket, stage_for},
};
use crate::support::{Guest, Scene, eventually};

const NAMES: [&str; 4] = ["Ali", "Hawwa", "Moosa", "Sana"];

/// A tournament of one round a stage in Aisha's room. She has not signed up, and four others have.
struct Night {
    room: String,
    owner: Player,
    entrants: Vec<Guest>,
}

impl Night {
    async fn open(scene: &Scene) -> Night {
        let (room, mut owner) = Player::open_room(scene, "Aisha", json!({})).await;
        let plan = json!({ "name": "Night", "rounds": "1" });
        assert_eq!(owner.browser.post(&format!("rooms/{room}/tournament"), plan).await, (200, Value::Null));

        let mut entrants = Vec::new();
        for name in NAMES {
            let mut entrant = scene.guest().await;
            assert_eq!(act(&mut entrant, &room, json!({ "type": "sign-up", "name": name })).await, Value::Null);
            entrants.push(entrant);
        }
        Night { room, owner, entrants }
    }

    /// Returns the code of the first stage's table, once it is dealt.
    async fn start(&mut self) -> String {
        assert_eq!(act(&mut self.owner.browser, &self.room, json!({ "type": "start" })).await, Value::Null);
        self.table_of("Stage 1 of 2").await
    }

    async fn table_of(&mut self, stage: &str) -> String {
        let is_in_play = |sheet: &Value| sheet["status"][0] == stage && sheet["tables"][0].is_object();
        self.owner.socket.view("tournament", is_in_play).await["tables"][0]["code"].as_str().unwrap().into()
    }

    async fn play_out(&self, table: &str) {
        join_all(self.entrants.iter().map(|entrant| play_until(entrant, table, has_standings))).await;
    }
}

/// Returns the refusal's code, or null.
async fn act(browser: &mut Guest, room: &str, intent: Value) -> Value {
    browser.post(&format!("rooms/{room}/tournament/act"), intent).await.1["code"].take()
}

async fn sheet(browser: &Guest, room: &str) -> Value {
    browser.get(&format!("rooms/{room}/tournament")).await.1["tournament"].take()
}

async fn csv(browser: &Guest, room: &str) -> String {
    let response = browser.request(Method::GET, &format!("/api/v1/rooms/{room}/tournament/csv"), String::new()).await;
    response.text().await.unwrap()
}

#[tokio::test]
async fn the_rooms_socket_follows_a_tournament_from_sign_up_to_the_podium() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    night.owner.socket.view("tournament", |sheet| sheet["rows"].as_array().unwrap().len() == 4).await;
    let first = night.start().await;
    night.play_out(&first).await;

    let last = night.table_of("The final").await;
    night.play_out(&last).await;
    let end = night.owner.socket.view("tournament", |sheet| sheet["is_open"] == false).await;

    let champion = end["podium"][0].as_str().unwrap();
    assert_eq!(end["status"][0], format!("{champion} is the champion!"));
    assert_eq!(sheet(&night.owner.browser, &night.room).await, end);
    let file = csv(&night.owner.browser, &night.room).await;
    assert!(file.lines().count() == 5 && file.lines().nth(1).unwrap().contains(champion), "{file}");
}

#[tokio::test]
async fn a_read_is_answered_at_once_and_only_the_organiser_manages() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    let room = &night.room;
    let (_, page) = night.owner.browser.get(&format!("rooms/{room}/tournament")).await;
    assert!(page.get("mark").is_none() && page["tournament"]["title"] == "Night", "{page}");

    let mut stranger = scene.guest().await;
    assert_eq!(stranger.post(&format!("rooms/{room}/tournament"), json!({})).await.1["code"], "not-a-member");
    assert_eq!(act(&mut stranger, room, json!({ "type": "start" })).await, "not-a-member");
    assert_eq!(act(&mut scene.visitor().await, room, json!({ "type": "sign-up", "name": "X" })).await, "no-cookie");
    assert_eq!(act(&mut night.entrants[0], room, json!({ "type": "cancel" })).await, "refused");
    assert_eq!(night.entrants[0].post(&format!("rooms/{room}/tournament"), json!({})).await.1["code"], "refused");

    assert_eq!(act(&mut night.owner.browser, room, json!({ "type": "cancel" })).await, Value::Null);
    assert_eq!(sheet(&stranger, room).await["status"][0], "The tournament was cancelled.");
}

#[tokio::test]
async fn someone_who_is_removed_from_the_room_is_out_of_its_tournament_and_its_tables() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    let table = night.start().await;
    let mut ali = Player::connect(night.entrants[0].clone(), &table).await;

    night.owner.remove(&ali).await;
    assert_eq!(ali.socket.end().await.0, "removed");
    assert_eq!(refusal_of_socket(&ali.browser, &table).await, "removed");
    assert_eq!(act(&mut ali.browser, &night.room, json!({ "type": "sign-up" })).await, "removed");

    let is_out = async || {
        let rows = sheet(&night.owner.browser, &night.room).await["rows"].take();
        let row = rows.as_array().unwrap().iter().find(|row| row["name"] == "Ali")?;
        row["removable"].is_null().then_some(())
    };
    eventually("Ali to be out of the tournament", is_out).await;
}

#[tokio::test]
async fn a_closed_tournament_names_a_hidden_entrant_neither_on_an_open_page_nor_in_its_export() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    act(&mut night.owner.browser, &night.room, json!({ "type": "cancel" })).await;
    let stranger = scene.visitor().await;
    let mut page = stranger.socket(&night.room).await.unwrap();
    page.view("tournament", |sheet| sheet.to_string().contains("Hawwa")).await;

    night.entrants[1].post("me/preferences", json!({ "preference": "board", "value": "hidden" })).await;
    page.view("tournament", |sheet| !sheet.to_string().contains("Hawwa")).await;
    let file = csv(&stranger, &night.room).await;
    assert!(file.contains("Moosa") && !file.contains("Hawwa"), "{file}");
}

#[tokio::test]
async fn a_tables_timer_runs_only_while_someone_in_the_tournament_is_connected() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    night.start().await;
    let_time_pass(&scene, 135).await;
    assert_eq!(time_outs(&scene).await, 0);

    // This page is the room's, and not the table's.
    let _entrants_page = Player::connect(night.entrants[0].clone(), &night.room).await;
    let has_timed_out = async || {
        let_time_pass(&scene, 15).await;
        (time_outs(&scene).await > 0).then_some(())
    };
    eventually("a time-out", has_timed_out).await;
}

#[tokio::test]
async fn the_bot_alone_records_no_loss_and_drops_nobody_in_a_rooms_tournament() {
    let mut scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    let table = night.start().await;
    let rows_before = sheet(&night.owner.browser, &night.room).await["rows"].take();
    let turn_before = stage_for(&night.owner.browser, &table).await["turn"].take();

    scene.unset_variable("BONDI_WEB");
    scene.restart().await;
    let_time_pass(&scene, 60 * 60).await;
    scene.stop_bot();
    scene.set_variable("BONDI_WEB", "0");
    let port = scene.start_site().await;
    let_time_pass(&scene, 15).await;

    let owner = night.owner.browser.at(port);
    assert_eq!(sheet(&owner, &night.room).await["rows"], rows_before);
    let stage = stage_for(&owner, &table).await;
    assert!(stage["turn"] == turn_before && !has_standings(&stage), "{stage}");
    assert_eq!(owner.get(&format!("rooms/{}/leaderboard", night.room)).await.1["rows"], json!([]));
}

#[tokio::test]
async fn a_room_or_a_tournament_whose_row_was_changed_from_outside_is_loaded_again() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    let meddle = "UPDATE tournaments SET version = version + 5; UPDATE rooms SET version = version + 5";
    sqlx::query(meddle).execute(&mut scene.connect().await).await.unwrap();

    let withdraw = json!({ "type": "withdraw", "confirmed": false });
    assert_eq!(act(&mut night.entrants[0], &night.room, withdraw.clone()).await, "trouble");
    assert_eq!(act(&mut night.entrants[0], &night.room, withdraw).await, Value::Null);

    let lock = json!({ "type": "lock", "locked": true });
    assert_eq!(night.owner.socket.ask(lock.clone()).await["code"], "trouble");
    night.owner.act(lock).await;
    assert_eq!(scene.log().matches("row was changed from outside").count(), 2);
}

#[tokio::test]
async fn an_owner_who_plays_cannot_get_rid_of_an_opponent_by_removing_them_from_the_room() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    act(&mut night.owner.browser, &night.room, json!({ "type": "sign-up" })).await;
    act(&mut night.entrants[3], &night.room, json!({ "type": "withdraw", "confirmed": false })).await;
    let table = night.start().await;
    let ali = Player::connect(night.entrants[0].clone(), &table).await;

    let refusal = night.owner.socket.ask(json!({ "type": "remove", "person": ali.person })).await;
    assert!(refusal["message"].as_str().unwrap().contains("at your own table"), "{refusal}");
}

#[tokio::test]
async fn when_all_withdraw_before_a_card_nobody_is_the_champion() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    night.start().await;
    for entrant in &mut night.entrants {
        act(entrant, &night.room, json!({ "type": "withdraw", "confirmed": true })).await;
    }

    let end = night.owner.socket.view("tournament", |sheet| sheet["is_open"] == false).await;
    assert!(end["status"][0].as_str().unwrap().contains("called off") && end["podium"] == json!([]), "{end}");
}

#[tokio::test]
async fn cancelling_has_the_round_in_play_finished_and_it_counts() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    let table = night.start().await;
    let has_begun = |stage: &Value| stage["turn"].as_u64() > Some(2);
    join_all(night.entrants.iter().map(|entrant| play_until(entrant, &table, has_begun))).await;

    act(&mut night.owner.browser, &night.room, json!({ "type": "cancel" })).await;
    let board = format!("rooms/{}/leaderboard", night.room);
    let has_everyone = async || (night.owner.browser.get(&board).await.1["rows"].as_array()?.len() == 4).then_some(());
    eventually("the round's results", has_everyone).await;
}

#[tokio::test]
async fn leaving_a_table_says_that_it_costs_the_entry_and_the_page_shows_it_at_once() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    let table = night.start().await;
    let mut ali = Player::connect(night.entrants[0].clone(), &table).await;

    let question = ali.socket.ask(json!({ "type": "leave", "confirmed": false })).await;
    assert!(question["message"].as_str().unwrap().contains("out of the tournament"), "{question}");
    ali.leave().await;

    let is_listed_without_ali =
        |sheet: &Value| sheet["tables"][0]["players"].as_str().is_some_and(|it| !it.contains("Ali"));
    night.owner.socket.view("tournament", is_listed_without_ali).await;
    assert!(sheet(&ali.browser, &night.room).await["own"].as_str().unwrap().starts_with("You are out"));
}

#[tokio::test]
async fn someone_removed_before_the_start_and_someone_too_late_are_each_told() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    let mut pest = scene.guest().await;
    act(&mut pest, &night.room, json!({ "type": "sign-up", "name": "Pest" })).await;
    let person = Player::connect(pest.clone(), &night.room).await.person;
    act(&mut night.owner.browser, &night.room, json!({ "type": "remove", "person": person })).await;
    assert_eq!(sheet(&pest, &night.room).await["own"], "You were removed from this tournament.");

    night.start().await;
    assert_eq!(
        sheet(&scene.guest().await, &night.room).await["own"],
        "No stage is left for you to enter. You can watch."
    );
}

#[tokio::test]
async fn a_new_tournament_leaves_the_last_ones_podium_and_export_within_reach() {
    let scene = Scene::with_web().await;
    let mut night = Night::open(&scene).await;
    let first = night.start().await;
    night.play_out(&first).await;
    let last = night.table_of("The final").await;
    night.play_out(&last).await;
    let end = night.owner.socket.view("tournament", |sheet| sheet["is_open"] == false).await;
    assert_eq!(end["rows"][1]["note"], "#2 in the final");

    let route = format!("rooms/{}/tournament", night.room);
    assert_eq!(night.entrants[0].post(&route, json!({ "name": "Next" })).await.0, 200);
    let id = end["id"].as_str().unwrap();
    let (_, page) = night.owner.browser.get(&format!("{route}?id={id}")).await;
    assert_eq!((&page["tournament"], &page["all"][0][1], &page["all"][1][1]), (&end, &json!("Next"), &json!("Night")));

    let export = night.owner.browser.request(Method::GET, &format!("/api/v1/{route}/csv?id={id}"), String::new()).await;
    let file = export.text().await.unwrap();
    let last_column = Vec::from_iter(file.lines().map(|line| line.rsplit(',').next().unwrap()));
    assert_eq!(last_column, ["final_place", "1", "2", "3", "4"]);

    let (other_room, other_owner) = Player::open_room(&scene, "Imran", json!({})).await;
    let (_, elsewhere) = other_owner.browser.get(&format!("rooms/{other_room}/tournament?id={id}")).await;
    assert_eq!(elsewhere["tournament"], Value::Null);
}

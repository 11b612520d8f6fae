//! A room's tournament, through the API.

mod unloading;

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{
    clocks::{let_time_pass, let_time_pass_until_a_time_out},
    player::{Player, current_table, has_standings, play_until, refusal_of_socket},
};
use crate::support::{Browser, Reply, Scene, eventually};

const NAMES: [&str; 4] = ["Ali", "Hawwa", "Moosa", "Sana"];

/// A tournament of one round a stage in Aisha's room. She has not signed up, and four others have.
struct Tournament {
    room: String,
    owner: Player,
    entrants: Vec<Browser>,
}

impl Tournament {
    async fn open(scene: &Scene) -> Tournament {
        let (room, mut owner) = Player::open_room(scene, "Aisha", json!({})).await;
        let plan = json!({ "name": "Night", "rounds": "1" });
        assert_eq!(
            owner.browser.post(&format!("rooms/{room}/tournament"), plan).await,
            Reply { status: 200, body: Value::Null }
        );

        let mut entrants = Vec::new();
        for name in NAMES {
            let mut entrant = scene.anonymous_user().await;
            assert_eq!(act(&mut entrant, &room, json!({ "type": "sign-up", "name": name })).await, Value::Null);
            entrants.push(entrant);
        }
        Tournament { room, owner, entrants }
    }

    /// Returns the code of the first stage's table, once it is dealt.
    async fn start(&mut self) -> String {
        assert_eq!(act(&mut self.owner.browser, &self.room, json!({ "type": "start" })).await, Value::Null);
        self.table_of("Stage 1 of 2").await
    }

    /// Waits until this stage is in play, and returns the code of its table.
    async fn table_of(&mut self, stage: &str) -> String {
        let is_in_play = |view: &Value| view["status"][0] == stage && view["tables"][0].is_object();
        let view = self.owner.socket.wait_for_view("tournament", is_in_play).await;
        view["tables"][0]["code"].as_str().unwrap().into()
    }

    async fn play_out(&self, table: &str) {
        join_all(self.entrants.iter().map(|entrant| play_until(entrant, table, has_standings))).await;
    }
}

/// Acts in the room's tournament. Returns the refusal's code, or null if there is none.
async fn act(browser: &mut Browser, room: &str, intent: Value) -> Value {
    browser.post(&format!("rooms/{room}/tournament/act"), intent).await.body["code"].take()
}

async fn tournament_view(browser: &Browser, room: &str) -> Value {
    browser.get(&format!("rooms/{room}/tournament")).await.body["tournament"].take()
}

async fn csv(browser: &Browser, room: &str) -> String {
    browser.get_text(&format!("rooms/{room}/tournament/csv")).await
}

#[tokio::test]
async fn the_rooms_socket_follows_a_tournament_from_sign_up_to_the_podium() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    tournament.owner.socket.wait_for_view("tournament", |view| view["rows"].as_array().unwrap().len() == 4).await;
    let first = tournament.start().await;
    tournament.play_out(&first).await;

    let last = tournament.table_of("The final").await;
    tournament.play_out(&last).await;
    let end = tournament.owner.socket.wait_for_view("tournament", |view| view["is_open"] == false).await;

    let champion = end["podium"][0].as_str().unwrap();
    assert_eq!(end["status"][0], format!("{champion} is the champion!"));
    assert_eq!(tournament_view(&tournament.owner.browser, &tournament.room).await, end);
    let file = csv(&tournament.owner.browser, &tournament.room).await;
    assert!(file.lines().count() == 5 && file.lines().nth(1).unwrap().contains(champion), "{file}");
}

#[tokio::test]
async fn a_read_is_answered_at_once_and_only_the_organiser_manages() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    let room = &tournament.room;
    let page = tournament.owner.browser.get(&format!("rooms/{room}/tournament")).await.body;
    assert!(page.get("mark").is_none() && page["tournament"]["title"] == "Night", "{page}");

    let mut stranger = scene.anonymous_user().await;
    assert_eq!(stranger.post(&format!("rooms/{room}/tournament"), json!({})).await.body["code"], "not-a-member");
    assert_eq!(act(&mut stranger, room, json!({ "type": "start" })).await, "not-a-member");
    assert_eq!(act(&mut scene.visitor().await, room, json!({ "type": "sign-up", "name": "X" })).await, "no-cookie");
    assert_eq!(act(&mut tournament.entrants[0], room, json!({ "type": "cancel" })).await, "refused");
    assert_eq!(
        tournament.entrants[0].post(&format!("rooms/{room}/tournament"), json!({})).await.body["code"],
        "refused"
    );

    assert_eq!(act(&mut tournament.owner.browser, room, json!({ "type": "cancel" })).await, Value::Null);
    assert_eq!(tournament_view(&stranger, room).await["status"][0], "The tournament was cancelled.");
}

#[tokio::test]
async fn someone_who_is_removed_from_the_room_is_out_of_its_tournament_and_its_tables() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    let table = tournament.start().await;
    let mut ali = Player::connect(tournament.entrants[0].clone(), &table).await;

    tournament.owner.remove(&ali).await;
    assert_eq!(ali.socket.wait_for_close().await.code, "removed");
    assert_eq!(refusal_of_socket(&ali.browser, &table).await, "removed");
    assert_eq!(act(&mut ali.browser, &tournament.room, json!({ "type": "sign-up" })).await, "removed");

    let is_out = async || {
        let rows = tournament_view(&tournament.owner.browser, &tournament.room).await["rows"].take();
        let row = rows.as_array().unwrap().iter().find(|row| row["name"] == "Ali")?;
        row["removable"].is_null().then_some(())
    };
    eventually("Ali to be out of the tournament", is_out).await;
}

#[tokio::test]
async fn a_closed_tournament_names_a_hidden_entrant_neither_on_an_open_page_nor_in_its_export() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    act(&mut tournament.owner.browser, &tournament.room, json!({ "type": "cancel" })).await;
    let stranger = scene.visitor().await;
    let mut page = stranger.socket(&tournament.room).await.unwrap();
    page.wait_for_view("tournament", |view| view.to_string().contains("Hawwa")).await;

    tournament.entrants[1].post("me/preferences", json!({ "preference": "board", "value": "hidden" })).await;
    page.wait_for_view("tournament", |view| !view.to_string().contains("Hawwa")).await;
    let file = csv(&stranger, &tournament.room).await;
    assert!(file.contains("Moosa") && !file.contains("Hawwa"), "{file}");
}

#[tokio::test]
async fn a_tables_timer_runs_only_while_someone_in_the_tournament_is_connected() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    tournament.start().await;
    let_time_pass(&scene, 135).await;
    assert_eq!(scene.time_outs().await, 0);

    // This page is the room's, and not the table's.
    let _entrants_page = Player::connect(tournament.entrants[0].clone(), &tournament.room).await;
    let_time_pass_until_a_time_out(&scene).await;
}

#[tokio::test]
async fn the_bot_alone_records_no_loss_and_drops_nobody_in_a_rooms_tournament() {
    let mut scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    let table = tournament.start().await;
    let rows_before = tournament_view(&tournament.owner.browser, &tournament.room).await["rows"].take();
    let turn_before = current_table(&tournament.owner.browser, &table).await["turn"].take();

    scene.unset_variable("BONDI_WEB");
    scene.restart().await;
    let_time_pass(&scene, 60 * 60).await;
    scene.stop_bot();
    scene.set_variable("BONDI_WEB", "0");
    let port = scene.start_site().await;
    let_time_pass(&scene, 15).await;

    let owner = tournament.owner.browser.on_port(port);
    assert_eq!(tournament_view(&owner, &tournament.room).await["rows"], rows_before);
    let now = current_table(&owner, &table).await;
    assert!(now["turn"] == turn_before && !has_standings(&now), "{now}");
    assert_eq!(owner.get(&format!("rooms/{}/leaderboard", tournament.room)).await.body["rows"], json!([]));
}

#[tokio::test]
async fn a_room_or_a_tournament_whose_row_was_changed_from_outside_is_loaded_again() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    let meddle = "UPDATE tournaments SET version = version + 5; UPDATE rooms SET version = version + 5";
    scene.execute(meddle).await;

    let withdraw = json!({ "type": "withdraw", "confirmed": false });
    assert_eq!(act(&mut tournament.entrants[0], &tournament.room, withdraw.clone()).await, "trouble");
    assert_eq!(act(&mut tournament.entrants[0], &tournament.room, withdraw).await, Value::Null);

    let lock = json!({ "type": "lock", "locked": true });
    assert_eq!(tournament.owner.socket.try_intent(lock.clone()).await["code"], "trouble");
    tournament.owner.act(lock).await;
    assert_eq!(scene.log().matches("row was changed from outside").count(), 2);
}

#[tokio::test]
async fn an_owner_who_plays_cannot_get_rid_of_an_opponent_by_removing_them_from_the_room() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    act(&mut tournament.owner.browser, &tournament.room, json!({ "type": "sign-up" })).await;
    act(&mut tournament.entrants[3], &tournament.room, json!({ "type": "withdraw", "confirmed": false })).await;
    let table = tournament.start().await;
    let ali = Player::connect(tournament.entrants[0].clone(), &table).await;

    let refusal = tournament.owner.socket.try_intent(json!({ "type": "remove", "person": ali.person })).await;
    assert!(refusal["message"].as_str().unwrap().contains("at your own table"), "{refusal}");
}

#[tokio::test]
async fn when_all_withdraw_before_a_card_nobody_is_the_champion() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    tournament.start().await;
    for entrant in &mut tournament.entrants {
        act(entrant, &tournament.room, json!({ "type": "withdraw", "confirmed": true })).await;
    }

    let end = tournament.owner.socket.wait_for_view("tournament", |view| view["is_open"] == false).await;
    assert!(end["status"][0].as_str().unwrap().contains("called off") && end["podium"] == json!([]), "{end}");
}

#[tokio::test]
async fn cancelling_has_the_round_in_play_finished_and_it_counts() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    let table = tournament.start().await;
    let has_begun = |view: &Value| view["turn"].as_u64() > Some(2);
    join_all(tournament.entrants.iter().map(|entrant| play_until(entrant, &table, has_begun))).await;

    act(&mut tournament.owner.browser, &tournament.room, json!({ "type": "cancel" })).await;
    let board = format!("rooms/{}/leaderboard", tournament.room);
    let has_everyone =
        async || (tournament.owner.browser.get(&board).await.body["rows"].as_array()?.len() == 4).then_some(());
    eventually("the round's results", has_everyone).await;
}

#[tokio::test]
async fn leaving_a_table_says_that_it_costs_the_entry_and_the_page_shows_it_at_once() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    let table = tournament.start().await;
    let mut ali = Player::connect(tournament.entrants[0].clone(), &table).await;

    let question = ali.socket.try_intent(json!({ "type": "leave", "confirmed": false })).await;
    assert!(question["message"].as_str().unwrap().contains("out of the tournament"), "{question}");
    ali.leave().await;

    let is_listed_without_ali =
        |view: &Value| view["tables"][0]["players"].as_str().is_some_and(|names| !names.contains("Ali"));
    tournament.owner.socket.wait_for_view("tournament", is_listed_without_ali).await;
    assert!(tournament_view(&ali.browser, &tournament.room).await["own"].as_str().unwrap().starts_with("You are out"));
}

#[tokio::test]
async fn someone_removed_before_the_start_and_someone_too_late_are_each_told() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    let mut pest = scene.anonymous_user().await;
    act(&mut pest, &tournament.room, json!({ "type": "sign-up", "name": "Pest" })).await;
    let person = Player::connect(pest.clone(), &tournament.room).await.person;
    act(&mut tournament.owner.browser, &tournament.room, json!({ "type": "remove", "person": person })).await;
    assert_eq!(tournament_view(&pest, &tournament.room).await["own"], "You were removed from this tournament.");

    tournament.start().await;
    let latecomer = scene.anonymous_user().await;
    assert_eq!(
        tournament_view(&latecomer, &tournament.room).await["own"],
        "No stage is left for you to enter. You can watch."
    );
}

#[tokio::test]
async fn a_new_tournament_leaves_the_last_ones_podium_and_export_within_reach() {
    let scene = Scene::with_web().await;
    let mut tournament = Tournament::open(&scene).await;
    let first = tournament.start().await;
    tournament.play_out(&first).await;
    let last = tournament.table_of("The final").await;
    tournament.play_out(&last).await;
    let end = tournament.owner.socket.wait_for_view("tournament", |view| view["is_open"] == false).await;
    assert_eq!(end["rows"][1]["note"], "#2 in the final");

    let route = format!("rooms/{}/tournament", tournament.room);
    assert_eq!(tournament.entrants[0].post(&route, json!({ "name": "Next" })).await.status, 200);
    let id = end["id"].as_str().unwrap();
    let page = tournament.owner.browser.get(&format!("{route}?id={id}")).await.body;
    assert_eq!(page["tournament"], end);
    assert_eq!(page["all"][0][1], json!("Next"));
    assert_eq!(page["all"][1][1], json!("Night"));

    let file = tournament.owner.browser.get_text(&format!("{route}/csv?id={id}")).await;
    let last_column = Vec::from_iter(file.lines().map(|line| line.rsplit(',').next().unwrap()));
    assert_eq!(last_column, ["final_place", "1", "2", "3", "4"]);

    let (other_room, other_owner) = Player::open_room(&scene, "Imran", json!({})).await;
    let elsewhere = other_owner.browser.get(&format!("rooms/{other_room}/tournament?id={id}")).await.body;
    assert_eq!(elsewhere["tournament"], Value::Null);
}

//! A room's name and next game, its television, and a person's records across their rooms.

use serde_json::{Value, json};
use tokio::net::TcpSocket;

use super::{
    DAY, LONG_HANDS, ONE_TRICK,
    player::{Player, current_table, has_standings},
};
use crate::support::{Browser, Scene, Socket};

/// Aisha's room with Hassan in it, for one round at two seats.
async fn family(scene: &Scene) -> (String, Player, Player) {
    let (room, aisha) = Player::open_room(scene, "Aisha", json!({ "seats": "2", "rounds": "1" })).await;
    let hassan = Player::join(scene, &room, "Hassan").await;
    (room, aisha, hassan)
}

/// Aisha wins in one trick.
async fn play_a_match(scene: &Scene, aisha: &mut Player, hassan: &mut Player) {
    aisha.deal(scene, &ONE_TRICK).await;
    aisha.play(1, "AS").await;
    hassan.play(2, "2S").await;
}

async fn screen_socket(television: &Browser, secret: &Value) -> Socket {
    let path = format!("screens/{}/socket", secret.as_str().unwrap());
    television.socket_at(TcpSocket::new_v4().unwrap(), &path).await.unwrap()
}

#[tokio::test]
async fn a_rooms_name_and_next_game_head_its_list_and_calendar_and_outlast_a_restart() {
    let mut scene = Scene::with_web().await;
    let (room, mut aisha, mut hassan) = family(&scene).await;
    assert_eq!(hassan.browser.get("me").await.body["rooms"][0]["title"], "Aisha's room");
    assert_eq!(hassan.browser.get(&format!("rooms/{room}/calendar")).await.body["code"], "no-next-game");

    let name = json!({ "type": "name-room", "name": " Khan;\nfamily, <b> " });
    assert_eq!(hassan.socket.try_intent(name.clone()).await["code"], "not-the-owner");
    aisha.act(name).await;

    let now = hassan.browser.get("me").await.body["rooms"][0]["used_at"].as_i64().unwrap();
    let starts_at = now + 1000 * DAY as i64;
    aisha.act(json!({ "type": "plan-game", "starts_at": starts_at, "weekly_in": "Asia/Karachi" })).await;

    scene.restart().await;
    let hassan = hassan.browser.on_port(scene.visitor().await.port);
    let listed = hassan.get("me").await.body["rooms"][0].take();
    assert_eq!((&listed["title"], &listed["next_game_at"]), (&json!("Khan; family, <b>"), &json!(starts_at)));

    let calendar = hassan.get_text(&format!("rooms/{room}/calendar")).await;
    for line in
        ["SUMMARY:Bondi: Khan\\; family\\, <b>\r\n", "DTSTART;TZID=Asia/Karachi:", "RRULE:FREQ=WEEKLY", "BEGIN:VALARM"]
    {
        assert!(calendar.contains(line), "{line} in {calendar}");
    }
}

#[tokio::test]
async fn a_television_in_a_players_own_browser_gets_no_hand_and_ends_with_a_new_link() {
    let scene = Scene::with_web().await;
    let (room, mut aisha, mut hassan) = family(&scene).await;
    aisha.act(json!({ "type": "lock", "locked": true })).await;

    let offer = hassan.browser.post(&format!("rooms/{room}/screen"), json!({})).await.body;
    let typed = json!({ "code": format!(" {} ", offer["code"].as_str().unwrap().to_uppercase()) });
    let mut television = hassan.browser.clone();
    let paired = television.post("screens", typed.clone()).await.body;
    assert_eq!(television.post("screens", typed).await.body["code"], "wrong-screen-code");

    let mut socket = screen_socket(&television, &paired["secret"]).await;
    assert!(socket.next_view("room").await["me"].is_null());
    let presence = aisha.browser.socket(&room).await.unwrap().next_view("presence").await;
    assert!(presence["deal_question"].is_null(), "a television is not someone who waits for a seat");

    aisha.deal(&scene, &LONG_HANDS).await;
    let table = socket.wait_for_view("stage", |table| table["type"] == "game").await;
    assert_eq!((&table["felt"]["hand"], &table["felt"]["me"]), (&json!([]), &Value::Null));
    assert_eq!(socket.try_intent(json!({ "type": "look" })).await["code"], "not-a-member");

    aisha.act(json!({ "type": "new-link" })).await;
    let closed = socket.wait_for_close().await;
    assert_eq!((closed.code.as_str(), closed.frames.len()), ("screen-ended", 0));
}

#[tokio::test]
async fn an_address_gets_ten_tries_at_a_televisions_code() {
    let scene = Scene::with_web().await;
    let mut guesser = scene.visitor().await;
    for _ in 0..10 {
        assert_eq!(guesser.post("screens", json!({ "code": "000000" })).await.status, 404);
    }
    assert_eq!(guesser.post("screens", json!({ "code": "000000" })).await.status, 429);
}

#[tokio::test]
async fn own_records_cover_rooms_and_solo_games_but_no_room_that_one_is_out_of() {
    let scene = Scene::with_web().await;
    let (room, mut aisha, mut hassan) = family(&scene).await;
    play_a_match(&scene, &mut aisha, &mut hassan).await;

    scene.stack_hands(&ONE_TRICK);
    let choices = json!({ "values": { "seats": "2", "rounds": "1" } });
    let solo = hassan.browser.request_room(json!({ "solo": true, "choices": choices })).await;
    let mut alone = Player::connect(hassan.browser.clone(), &solo).await;
    alone.play(1, "AS").await;
    let ended = alone.socket.wait_for_view("stage", has_standings).await;
    assert_eq!(ended["standings"]["headline"], "🏆 You win the match!");
    assert_eq!(
        (&ended["standings"]["rows"][0]["name"], &ended["standings"]["rows"][0]["public_name"]),
        (&json!("You"), &json!("Me"))
    );
    assert_eq!(hassan.browser.get("me").await.body["name"], "Hassan");

    let records = hassan.browser.get("me/records").await.body;
    assert_eq!(records["places"], json!([null, { "code": room, "title": "Aisha's room" }]));
    assert_eq!((&records["totals"]["rounds"], &records["totals"]["losses"]), (&json!(2), &json!(1)));

    let newest = hassan.browser.get("me/matches?limit=1").await.body;
    assert!(newest.as_array().unwrap().len() == 1 && newest[0]["room"].is_null());
    let older = hassan.browser.get(&format!("me/matches?before={}", newest[0]["id"].as_str().unwrap())).await.body;
    assert_eq!(older[0]["room"]["code"], room);

    aisha.remove(&hassan).await;
    assert_eq!(hassan.browser.get("me/records").await.body["places"], json!([null]));
    assert_eq!(hassan.browser.get("me/matches").await.body.as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn the_ending_gives_each_their_rating_and_names_nobody_hidden_for_sharing() {
    let scene = Scene::with_web().await;
    let (room, mut aisha, mut hassan) = family(&scene).await;
    hassan.browser.post("me/preferences", json!({ "preference": "board", "value": "hidden" })).await;
    play_a_match(&scene, &mut aisha, &mut hassan).await;

    let standings = aisha.socket.wait_for_view("stage", has_standings).await["standings"].take();
    let loser = &standings["rows"][1];
    assert_eq!((&loser["name"], &loser["public_name"]), (&json!("Hassan"), &json!("Unnamed player")));
    assert_eq!(standings["loser_title"], "The Bondi");

    let path = format!("rooms/{room}/rating?match={}", standings["id"].as_str().unwrap());
    let won = aisha.browser.get(&path).await.body;
    let change = won["change"].as_f64().unwrap();
    assert!(change > 0.0 && won["rating"] == 1000.0 + change, "{won}");
    assert_eq!(hassan.browser.get(&path).await.body["change"], -change);

    let board = hassan.browser.get(&format!("rooms/{room}/leaderboard?order=worst")).await.body;
    let places = Vec::from_iter(board["rows"].as_array().unwrap().iter().map(|row| (&row["name"], &row["place"])));
    assert_eq!(places, [(&json!("Aisha"), &json!(1)), (&json!("Hassan"), &Value::Null)]);
}

#[tokio::test]
async fn a_rematch_helps_the_same_player_and_a_face_reaches_everyone() {
    let scene = Scene::with_web().await;
    let (room, mut aisha, mut hassan) = family(&scene).await;
    aisha.act(json!({ "type": "help", "person": hassan.person })).await;
    play_a_match(&scene, &mut aisha, &mut hassan).await;

    aisha.browser.join(&room, "Aisha").await;
    assert_eq!(current_table(&aisha.browser, &room).await["helped"], hassan.person);

    hassan.browser.post("me/preferences", json!({ "preference": "face", "value": "tiger" })).await;
    let faces = json!([[hassan.person, "tiger"]]);
    aisha.socket.wait_for_view("room", |room| room["faces"] == faces).await;
}

#[tokio::test]
async fn a_match_that_one_has_left_is_no_longer_in_progress() {
    let scene = Scene::with_web().await;
    let (_, mut aisha, mut hassan) = family(&scene).await;
    aisha.deal(&scene, &LONG_HANDS).await;
    assert_eq!(hassan.browser.get("me").await.body["rooms"][0]["progress"], "Round 1 of 1 · 2 seats");

    hassan.leave().await;
    assert!(hassan.browser.get("me").await.body["rooms"][0]["playing"].is_null());
    assert_eq!(aisha.browser.get("me").await.body["rooms"][0]["playing"], "Bondi");
}

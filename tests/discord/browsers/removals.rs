//! Who is in a room of friends: someone who is removed stays out, and the owner is never locked out.

use serde_json::{Value, json};

use super::{
    LONG_HANDS,
    player::{Player, current_table, refusal_of_socket},
};
use crate::support::{Browser, Scene};

/// Zoya loses after one trick.
const THREE_HANDS: [&str; 3] = ["A♠", "2♠", "5♠6♠7♠"];

/// Deals a match to Aisha, who owns the room, Hassan and Zoya. Returns the room's code and the players.
async fn three_in_a_match(scene: &Scene) -> (String, [Player; 3]) {
    let (room, mut aisha) = Player::open_room(scene, "Aisha", json!({ "seats": "3" })).await;
    let hassan = Player::join(scene, &room, "Hassan").await;
    let zoya = Player::join(scene, &room, "Zoya").await;
    aisha.deal(scene, &THREE_HANDS).await;
    (room, [aisha, hassan, zoya])
}

async fn play_the_round(aisha: &mut Player, hassan: &mut Player, zoya: &mut Player) {
    aisha.play(1, "AS").await;
    hassan.play(2, "2S").await;
    // Whoever is removed with this card gets no answer to it.
    zoya.socket.send(json!({ "id": 2, "intent": { "type": "play", "turn": 3, "card": "5S" } }).to_string()).await;
    hassan.socket.wait_for_text("Round 2 of 3 is dealt").await;
}

async fn room_view(browser: &Browser, room: &str) -> Value {
    browser.socket(room).await.unwrap().next_view("room").await
}

/// Checks that every way to see or do something in the room gives this refusal.
async fn assert_shut_out(browser: &mut Browser, room: &str, refusal: &str) {
    assert_eq!(refusal_of_socket(browser, room).await, refusal);

    for page in [
        "history",
        "rules",
        "matches",
        "review",
        "leaderboard",
        "statistics",
        "tournament",
        "tournament/csv",
        "season",
        "season/csv",
    ] {
        assert_eq!(browser.get(&format!("rooms/{room}/{page}")).await.body["code"], refusal, "{page}");
    }

    for (route, body) in [
        ("join", json!({ "name": "Someone else" })),
        ("join", json!({ "name": "Someone else", "replace": true })),
        ("tournament", json!({})),
        ("tournament/act", json!({ "type": "sign-up", "name": "Someone else" })),
        ("season", json!({ "confirmed": true })),
        ("season/end", json!({ "id": 1, "keep": false })),
    ] {
        assert_eq!(browser.post(&format!("rooms/{room}/{route}"), body).await.body["code"], refusal, "{route}");
    }
}

#[tokio::test]
async fn someone_who_is_voted_out_is_out_of_the_room_and_never_sees_its_new_link() {
    let mut scene = Scene::with_web().await;
    let (old_link, [mut aisha, mut hassan, mut zoya]) = three_in_a_match(&scene).await;
    aisha.remove(&zoya).await;
    hassan.remove(&zoya).await;
    aisha.act(json!({ "type": "lock", "locked": true })).await;
    aisha.act(json!({ "type": "new-link" })).await;

    let view = hassan.socket.wait_for_view("room", |room| room["code"] != old_link).await;
    let new_link = view["code"].as_str().unwrap();

    // Zoya has her cards until the round ends, on an open page and on a new one.
    assert_eq!(room_view(&zoya.browser, &old_link).await["code"], old_link);
    assert_eq!(zoya.browser.get("me").await.body["rooms"], json!([]));
    play_the_round(&mut aisha, &mut hassan, &mut zoya).await;

    let closed = zoya.socket.wait_for_close().await;
    assert_eq!(closed.code, "removed");
    assert!(!closed.frames.concat().contains(new_link));
    assert_eq!(room_view(&hassan.browser, new_link).await["members"].as_array().unwrap().len(), 2);
    assert_eq!(zoya.browser.get("me").await.body["rooms"], json!([]));
    assert!(!zoya.browser.get("me/export").await.body.to_string().contains(new_link));
    assert_shut_out(&mut zoya.browser, &old_link, "removed").await;

    scene.stop_bot();
    let port = scene.start_site().await;
    assert_shut_out(&mut zoya.browser.on_port(port), new_link, "removed").await;
}

#[tokio::test]
async fn only_the_owner_is_told_who_was_removed_and_can_let_them_back() {
    let scene = Scene::with_web().await;
    let (room, [mut aisha, mut hassan, mut zoya]) = three_in_a_match(&scene).await;
    aisha.remove(&zoya).await;
    hassan.remove(&zoya).await;
    play_the_round(&mut aisha, &mut hassan, &mut zoya).await;
    assert_eq!(room_view(&aisha.browser, &room).await["removed"][0]["name"], "Zoya");
    assert_eq!(room_view(&hassan.browser, &room).await["removed"], json!([]));

    let readmit = json!({ "type": "readmit", "person": zoya.person });
    assert_eq!(hassan.socket.try_intent(readmit.clone()).await["code"], "not-the-owner");
    assert_eq!(zoya.browser.join(&room, "Zoya").await.body["code"], "removed");

    aisha.act(readmit).await;
    // The table's next step must not put her out again.
    aisha.act(json!({ "type": "pause" })).await;
    assert_eq!(room_view(&zoya.browser, &room).await["me"], zoya.person);
}

#[tokio::test]
async fn the_owner_closes_a_table_that_she_has_no_seat_at_and_its_timer_does_not_become_the_rooms() {
    let scene = Scene::with_web().await;
    let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({ "seats": "2", "timer": "30s" })).await;
    let mut hassan = Player::join(&scene, &room, "Hassan").await;
    aisha.leave().await;
    hassan.act(json!({ "type": "change", "setting": "timer", "value": "24h" })).await;
    hassan.deal(&scene, &LONG_HANDS).await;

    let abilities = current_table(&aisha.browser, &room).await["can"].take();
    assert!(abilities.as_array().unwrap().contains(&json!("close")), "{abilities}");
    assert_eq!(aisha.socket.try_intent(json!({ "type": "stop", "confirmed": false })).await["code"], "unconfirmed");
    aisha.act(json!({ "type": "stop", "confirmed": true })).await;

    assert_eq!(hassan.browser.join(&room, "Hassan").await.status, 200);
    let summary = current_table(&hassan.browser, &room).await["summary"].to_string();
    assert!(summary.contains("30s a turn"), "{summary}");
}

#[tokio::test]
async fn a_vote_costs_the_owner_her_seat_but_not_her_room() {
    let scene = Scene::with_web().await;
    let (room, [mut aisha, mut hassan, mut zoya]) = three_in_a_match(&scene).await;
    hassan.remove(&aisha).await;
    zoya.remove(&aisha).await;
    play_the_round(&mut aisha, &mut hassan, &mut zoya).await;
    assert_eq!(current_table(&aisha.browser, &room).await["felt"]["hand"], json!([]));
    assert_eq!(room_view(&aisha.browser, &room).await["owner"], aisha.person);

    // She has a stake in this match, so she can't pick its players. She can close it, and the room is hers again.
    assert_eq!(current_table(&aisha.browser, &room).await["can_remove"], json!([]));
    aisha.act(json!({ "type": "stop", "confirmed": true })).await;
    aisha.remove(&hassan).await;
    assert_eq!(hassan.socket.wait_for_close().await.code, "removed");
}

#[tokio::test]
async fn someone_who_is_kicked_from_a_lobby_does_not_get_back_in_by_erasing_their_data() {
    let scene = Scene::with_web().await;
    let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({})).await;
    let friend = Player::join(&scene, &room, "Hassan").await;
    let mut pest = Player::join(&scene, &room, "Pest").await;
    aisha.remove(&pest).await;
    assert_eq!(pest.socket.wait_for_close().await.code, "removed");

    assert_eq!(pest.browser.post("me/erase", json!({})).await.status, 200);
    assert_shut_out(&mut pest.browser.signed_in().await, &room, "old-link").await;
    // A member's old link still leads to the room.
    assert_eq!(room_view(&friend.browser, &room).await["me"], friend.person);
}

#[tokio::test]
async fn someone_who_erases_their_data_between_the_vote_and_the_end_of_the_round_is_out_too() {
    let scene = Scene::with_web().await;
    let (room, [mut aisha, mut hassan, mut zoya]) = three_in_a_match(&scene).await;
    aisha.remove(&zoya).await;
    hassan.remove(&zoya).await;
    zoya.browser.post("me/erase", json!({})).await;
    assert_shut_out(&mut zoya.browser.signed_in().await, &room, "old-link").await;
}

#[tokio::test]
async fn a_round_that_the_owner_voids_is_announced_and_listed_among_past_matches() {
    let scene = Scene::with_web().await;
    let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({ "seats": "2" })).await;
    let mut hassan = Player::join(&scene, &room, "Hassan").await;
    aisha.leave().await;
    hassan.deal(&scene, &LONG_HANDS).await;
    hassan.play(1, "AS").await;
    assert_eq!(hassan.socket.try_intent(json!({ "type": "void" })).await["code"], "refused");

    aisha.act(json!({ "type": "void" })).await;
    let announced = hassan.socket.wait_for_text("voided its last round").await["stage"]["standings"].take();
    assert_eq!(hassan.browser.get(&format!("rooms/{room}/matches")).await.body[0]["standings"], announced);
}

#[tokio::test]
async fn a_lock_closes_a_strangers_open_socket_and_no_members() {
    let scene = Scene::with_web().await;
    let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({})).await;
    let mut hassan = Player::join(&scene, &room, "Hassan").await;
    let mut stranger = scene.anonymous_user().await;
    let mut watching = stranger.socket(&room).await.unwrap();
    watching.wait_for_text("Hassan").await;

    aisha.act(json!({ "type": "lock", "locked": true })).await;
    assert_eq!(watching.wait_for_close().await.code, "locked");
    assert_shut_out(&mut stranger, &room, "locked").await;
    hassan.socket.wait_for_view("room", |room| room["is_locked"] == true).await;
}

#[tokio::test]
async fn signing_out_or_erasing_closes_a_second_tab_before_it_can_play() {
    for route in ["me/sign-out", "me/erase"] {
        let scene = Scene::with_web().await;
        let (_, [mut aisha, ..]) = three_in_a_match(&scene).await;
        assert_eq!(aisha.browser.post(route, json!({})).await.status, 200);

        let card = json!({ "id": 9, "intent": { "type": "play", "turn": 1, "card": "AS" } });
        aisha.socket.send(card.to_string()).await;
        let closed = aisha.socket.wait_for_close().await;
        assert_eq!(closed.code, "signed-out", "{route}");
        assert!(!closed.frames.concat().contains(r#""id":9"#), "{route}");

        let played = scene.query_number("SELECT count(*) FROM entries WHERE kind = 'person'").await;
        assert_eq!(played, 0, "{route}");
    }
}

#[tokio::test]
async fn signing_out_leaves_the_persons_other_device_in_the_game() {
    let scene = Scene::with_web().await;
    let (room, [mut aisha, ..]) = three_in_a_match(&scene).await;
    let pass = aisha.browser.post("passes", json!({})).await.body;
    let mut tablet = scene.visitor().await;
    tablet.post("passes/use", pass).await;
    let mut on_the_tablet = Player::connect(tablet, &room).await;

    aisha.browser.post("me/sign-out", json!({})).await;
    assert_eq!(aisha.socket.wait_for_close().await.code, "signed-out");
    on_the_tablet.play(1, "AS").await;
}

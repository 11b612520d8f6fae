//! Getting a seat back in another browser: by a claim that someone approves, or by a personal link.

use serde_json::{Value, json};

use super::{
    LONG_HANDS, ONE_TRICK,
    player::{Player, current_table, refusal_of_socket},
};
use crate::support::{Browser, Scene};

/// A match of Aisha's and Dadi's, with Aisha to lead. Dadi has closed the page in her chat app.
struct Match {
    room: String,
    aisha: Player,
    chat_app: Browser,
    dadi: i64,
}

impl Match {
    async fn deal(scene: &Scene, hands: &[&str]) -> Match {
        let (room, mut aisha) = Player::open_room(scene, "Aisha", json!({ "seats": "2", "rounds": "1" })).await;
        let Player { browser: chat_app, person: dadi, socket } = Player::join(scene, &room, "Dadi").await;
        aisha.deal(scene, hands).await;

        drop(socket);
        scene.wait_for_sockets(1).await;
        Match { room, aisha, chat_app, dadi }
    }

    /// Returns the refusal's code, or null if there is none.
    async fn claim(&self, browser: &mut Browser, person: i64) -> Value {
        browser.post(&format!("rooms/{}/claim", self.room), json!({ "person": person })).await.body["code"].take()
    }

    /// Waits until Aisha is shown a claim, and returns the intent that approves it.
    async fn approval(&mut self) -> Value {
        let presence = self.aisha.socket.wait_for_view("presence", |presence| presence["claims"][0].is_object()).await;
        json!({ "type": "answer-claim", "claimant": presence["claims"][0]["claimant"], "approve": true })
    }

    /// A new browser that has been given Dadi's seat.
    async fn second_browser(&mut self, scene: &Scene) -> Browser {
        let mut safari = scene.anonymous_user().await;
        assert_eq!(self.claim(&mut safari, self.dadi).await, Value::Null);
        let approval = self.approval().await;
        self.aisha.act(approval).await;
        safari
    }
}

#[tokio::test]
async fn a_claimed_seat_shows_no_hand_before_approval_and_then_plays_onto_the_same_record() {
    let scene = Scene::with_web().await;
    let mut game = Match::deal(&scene, &ONE_TRICK).await;
    let mut safari = scene.anonymous_user().await;
    assert_eq!(game.claim(&mut safari, game.aisha.person).await, "seat-in-use");
    assert_eq!(game.claim(&mut safari, game.dadi).await, Value::Null);

    let mut waiting = safari.socket(&game.room).await.unwrap();
    assert_eq!(waiting.next_view("stage").await["felt"]["hand"], json!([]));
    let approval = game.approval().await;
    assert_eq!(waiting.try_intent(approval.clone()).await["code"], "not-a-member");

    game.aisha.act(approval).await;
    let closed = waiting.wait_for_close().await;
    assert!(closed.code == "seat-changed" && !closed.frames.concat().contains("3S"));
    game.aisha.socket.wait_for_text("Dadi now plays from another browser. Aisha agreed to it.").await;

    let mut dadi = Player::connect(safari, &game.room).await;
    assert_eq!(dadi.person, game.dadi);
    game.aisha.play(1, "AS").await;
    assert_eq!(dadi.browser.get("me").await.body["rooms"][0]["is_my_turn"], true);
    dadi.play(2, "2S").await;

    for browser in [&dadi.browser, &game.chat_app] {
        let rows = browser.get(&format!("rooms/{}/leaderboard", game.room)).await.body["rows"].take();
        assert_eq!(rows.as_array().unwrap().len(), 2);
        assert_eq!(json!([rows[1]["name"], rows[1]["is_me"]]), json!(["Dadi", true]));
    }
}

#[tokio::test]
async fn a_claim_outlasts_a_restart_and_reaches_nothing_outside_its_room() {
    let mut scene = Scene::with_web().await;
    let mut game = Match::deal(&scene, &LONG_HANDS).await;
    let solo = game.chat_app.open_solo_room("Dadi", json!({ "seats": "2" })).await;
    let safari = game.second_browser(&scene).await;

    scene.stop_bot();
    let mut safari = safari.on_port(scene.start_site().await);
    assert_eq!(current_table(&safari, &game.room).await["felt"]["hand"].as_array().unwrap().len(), 6);
    assert_eq!(refusal_of_socket(&safari, &solo).await, "private");

    let export = safari.get("me/export").await.body;
    assert!(export["rooms"] == json!([]) && export["seat_claims"][0]["role"] == "claimant", "{export}");

    safari.post("me/erase", json!({})).await;
    let table = current_table(&game.chat_app.on_port(safari.port), &game.room).await;
    assert_eq!(table["felt"]["hand"].as_array().unwrap().len(), 6);
}

#[tokio::test]
async fn someone_whose_seat_was_taken_while_they_slept_is_told_and_takes_it_back() {
    let scene = Scene::with_web().await;
    let mut game = Match::deal(&scene, &LONG_HANDS).await;
    let mut thief = Player::connect(game.second_browser(&scene).await, &game.room).await;
    assert_eq!(thief.socket.try_intent(json!({ "type": "drop-aliases" })).await["code"], "not-a-member");

    let mut dadi = Player::connect(game.chat_app, &game.room).await;
    dadi.socket.wait_for_text("Another browser was given your seat. Aisha agreed to it.").await;
    dadi.act(json!({ "type": "drop-aliases" })).await;

    assert_eq!(thief.socket.wait_for_close().await.code, "seat-changed");
    assert_eq!(current_table(&thief.browser, &game.room).await["felt"]["hand"], json!([]));
}

#[tokio::test]
async fn a_seat_in_a_tournament_is_claimed_in_its_room_and_approved_at_a_table() {
    let scene = Scene::with_web().await;
    let (room, mut owner) = Player::open_room(&scene, "Aisha", json!({})).await;
    let act = format!("rooms/{room}/tournament/act");
    owner.browser.post(&format!("rooms/{room}/tournament"), json!({})).await;

    let mut entrants = Vec::new();
    for name in ["Ali", "Hawwa", "Moosa", "Dadi"] {
        let mut entrant = scene.anonymous_user().await;
        entrant.post(&act, json!({ "type": "sign-up", "name": name })).await;
        entrants.push(entrant);
    }
    owner.browser.post(&act, json!({ "type": "start" })).await;
    let tournament = owner.socket.wait_for_view("tournament", |view| view["tables"][0].is_object()).await;
    let table = tournament["tables"][0]["code"].as_str().unwrap();

    let mut safari = scene.anonymous_user().await;
    let presence = safari.socket(&room).await.unwrap().next_view("presence").await;
    let claim = json!({ "person": presence["claimable"][4]["person"] });
    assert_eq!(safari.post(&format!("rooms/{room}/claim"), claim).await.status, 200);

    let mut ali = Player::connect(entrants[0].clone(), table).await;
    let claimant = ali.socket.next_view("presence").await["claims"][0]["claimant"].take();
    ali.act(json!({ "type": "answer-claim", "claimant": claimant, "approve": true })).await;

    let hand = current_table(&safari, table).await["felt"]["hand"].take();
    assert_eq!(hand.as_array().unwrap().len(), 13);
    assert_eq!(hand, current_table(&entrants[3], table).await["felt"]["hand"]);
    assert_eq!(safari.get("me").await.body["rooms"][0]["code"], table);
}

#[tokio::test]
async fn a_personal_link_works_again_and_again_until_it_is_withdrawn() {
    let scene = Scene::with_web().await;
    let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({})).await;
    let link = json!({ "code": aisha.browser.post("me/link", json!({})).await.body["code"] });
    scene.advance(100 * super::DAY);

    let mut others = Vec::new();
    for _ in 0..2 {
        let mut browser = scene.visitor().await;
        assert_eq!(browser.post("passes/use", link.clone()).await.body["name"], "Aisha");
        others.push(Player::connect(browser, &room).await);
    }
    assert_eq!(others[1].person, aisha.person);

    others[0].browser.post("me/link/withdraw", json!({})).await;
    assert_eq!(others[1].socket.wait_for_close().await.code, "signed-out");
    for browser in [&aisha.browser, &others[0].browser] {
        let me = browser.get("me").await.body;
        assert!(me["is_signed_in"] == true && me["has_personal_link"] == false, "{me}");
    }

    let refusal = scene.visitor().await.post("passes/use", link.clone()).await.body;
    assert!(refusal["message"].as_str().unwrap().contains("withdrawn"), "{refusal}");
    assert!(!scene.log().contains(link["code"].as_str().unwrap()));
}

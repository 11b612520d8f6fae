//! One address can't spoil the site for a bystander. `cargo bench --bench load -- floods` times the floods of searches.

use serde_json::{Value, json};
use tokio::{
    io::AsyncReadExt,
    net::{TcpSocket, TcpStream},
};

use super::{DAY, LONG_HANDS, play};
use crate::support::{Browser, Scene, eventually_true};

async fn flooder(scene: &Scene) -> Browser {
    scene.visitor().await.with_header("x-forwarded-for", "192.0.2.1").signed_in().await
}

#[tokio::test]
async fn every_way_to_deal_counts_against_the_address_and_a_round_that_nobody_played_is_not_stored() {
    let scene = Scene::with_web().await;
    scene.stack_hands(&LONG_HANDS);
    let leave = json!({ "type": "leave", "confirmed": true });

    // Renaming is charged as a deal is, and uses up all but five of the address's two hundred.
    for _ in 0..13 {
        let mut guest = flooder(&scene).await;
        for _ in 0..15 {
            assert_eq!(guest.post("me/name", json!({ "name": "A" })).await.status, 200);
        }
    }

    let mut guest = flooder(&scene).await;
    let room = guest.open_solo_room("Aisha", json!({ "seats": "2" })).await;
    let mut statuses = Vec::new();
    for _ in 0..5 {
        assert!(guest.socket(&room).await.unwrap().try_intent(leave.clone()).await.is_null());
        statuses.push(guest.join(&room, "Aisha").await.status);
    }
    assert_eq!(statuses, [200, 200, 200, 200, 429]);
    assert_eq!(scene.query_number("SELECT count(*) FROM rounds").await, 0);

    scene.anonymous_user().await.open_solo_room("Zoya", json!({ "seats": "2" })).await;
}

#[tokio::test]
async fn leaving_a_round_after_playing_in_it_still_counts() {
    let scene = Scene::with_web().await;
    scene.stack_hands(&LONG_HANDS);
    let mut aisha = scene.anonymous_user().await;
    let room = aisha.open_solo_room("Aisha", json!({ "seats": "2" })).await;

    let mut socket = aisha.socket(&room).await.unwrap();
    play(&mut socket, 1, "AS").await;
    assert!(socket.try_intent(json!({ "type": "leave", "confirmed": true })).await.is_null());
    assert_eq!(scene.query_number("SELECT count(*) FROM rounds").await, 1);
}

#[tokio::test]
async fn one_address_has_few_connections_and_a_bystander_still_gets_in() {
    let scene = Scene::with_web().await;
    let bystander = scene.visitor().await;
    let connect = async || -> TcpStream {
        // 127.0.0.1 is the scene's proxy.
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 2], 0).into()).unwrap();
        socket.connect(([127, 0, 0, 1], bystander.port).into()).await.unwrap()
    };

    let mut idle = Vec::new();
    for _ in 0..300 {
        idle.push(connect().await);
    }
    assert_eq!(connect().await.read(&mut [0]).await.unwrap(), 0);
    assert!(idle[0].try_read(&mut [0]).is_err(), "the first is still open");
    assert_eq!(bystander.get("me").await.status, 200);
}

#[tokio::test]
async fn a_hint_that_is_waiting_holds_up_no_card_and_every_intent_is_answered() {
    let scene = Scene::with_web().await;
    scene.stack_hands(&LONG_HANDS);
    let mut aisha = scene.anonymous_user().await;
    let room = aisha.open_solo_room("Aisha", json!({ "seats": "2" })).await;
    let mut socket = aisha.socket(&room).await.unwrap();

    let hint = json!({ "type": "hint", "turn": 1 });
    let intents = [hint.clone(), hint, json!({ "type": "play", "turn": 1, "card": "AS" })];
    for (id, intent) in intents.into_iter().enumerate() {
        socket.send(json!({ "id": id, "intent": intent }).to_string()).await;
    }

    let mut answers: Vec<Value> = Vec::new();
    for _ in 0..3 {
        answers.push(socket.wait_for_text(r#""type":"answer""#).await);
    }
    answers.sort_by_key(|answer| answer["id"].as_u64());
    assert_eq!(Vec::from_iter(answers.iter().map(|answer| answer["id"].clone())), [0, 1, 2]);
    assert!(answers[2]["problem"].is_null(), "{}", answers[2]);
}

#[tokio::test]
async fn a_game_that_nobody_is_at_leaves_memory_and_goes_on_when_its_player_is_back() {
    let scene = Scene::with_web().await;
    scene.stack_hands(&LONG_HANDS);
    let mut aisha = scene.anonymous_user().await;
    let room = aisha.open_solo_room("Aisha", json!({ "seats": "2" })).await;
    let mut watched = scene.anonymous_user().await;
    let watched_room = watched.open_solo_room("Zoya", json!({ "seats": "2" })).await;
    let mut watching = watched.socket(&watched_room).await.unwrap();
    watching.next_view("stage").await;

    scene.advance_until_tables_in_memory(1).await;
    play(&mut watching, 1, "AS").await;
    play(&mut aisha.socket(&room).await.unwrap(), 1, "AS").await;
}

#[tokio::test]
async fn a_slow_game_that_has_left_memory_still_times_out_and_expires() {
    let scene = Scene::with_web().await;
    let mut aisha = scene.anonymous_user().await;
    let room = aisha.open_room("Aisha", json!({ "seats": "2", "timer": "24h" })).await;
    assert_eq!(scene.anonymous_user().await.join(&room, "Hassan").await.status, 200);
    scene.stack_hands(&LONG_HANDS);
    assert!(aisha.socket(&room).await.unwrap().try_intent(json!({ "type": "deal" })).await.is_null());

    scene.advance_until_tables_in_memory(0).await;
    assert_eq!(scene.time_outs().await, 0);
    scene.advance(DAY);
    eventually_true("a time-out", async || scene.time_outs().await == 1).await;

    scene.advance_until_tables_in_memory(0).await;
    let has_expired = async || {
        scene.advance(DAY);
        scene.query_number("SELECT count(*) FROM tables").await == 0
    };
    eventually_true("the table to expire", has_expired).await;
}

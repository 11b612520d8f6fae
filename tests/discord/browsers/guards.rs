//! Bad input gets a clear answer, and loses nothing.

use reqwest::Method;
use serde_json::json;
use tokio::net::TcpSocket;

use super::{Duel, ONE_TRICK, duel, play};
use crate::support::{Scene, eventually_true};

#[tokio::test]
async fn the_page_has_a_strict_policy_and_looking_at_it_stores_nothing() {
    let scene = Scene::with_web().await;
    let room = scene.anonymous_user().await.open_room("Aisha", json!({})).await;
    let preview = scene.visitor().await.with_header("accept-encoding", "gzip");
    let room_page = format!("/r/{room}");
    for (path, status) in [("/", 200), (&room_page, 200), ("/assets/gone.js", 404), ("/../Cargo.toml", 404)] {
        let page = preview.request(Method::GET, path, String::new()).await;
        let policy = page.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'; script-src 'self';") && !policy.contains("unsafe"));
        assert_eq!(page.status().as_u16(), status);
        assert_eq!(page.headers()["content-encoding"].as_bytes(), &b"gzip"[..]);
        assert!(!page.headers().contains_key("set-cookie"));
    }

    preview.socket(&room).await.unwrap().wait_for_text("Aisha").await;
    assert_eq!(preview.get("me").await.body["is_signed_in"], false);
    assert_eq!(scene.query_number("SELECT count(*) FROM people").await, 1);
}

#[tokio::test]
async fn a_file_is_sent_again_only_if_it_has_changed_and_a_hashed_one_is_cached_for_ever() {
    let scene = Scene::with_web().await;
    let visitor = scene.visitor().await;

    let page = visitor.request(Method::GET, "/", String::new()).await;
    assert_eq!(page.headers()["cache-control"], "no-cache");
    assert_eq!(page.headers()["content-type"], "text/html; charset=utf-8");
    let etag = page.headers()["etag"].to_str().unwrap().to_owned();
    let html = page.text().await.unwrap();
    assert!(html.contains(&format!("http://127.0.0.1:{}/preview.png", visitor.port)), "{html}");

    let script = html.split('"').find(|part| part.starts_with("/assets/") && part.ends_with(".js")).unwrap();
    let script = visitor.request(Method::GET, script, String::new()).await;
    assert_eq!(script.status(), 200);
    assert_eq!(script.headers()["cache-control"], "max-age=31536000, immutable");

    let returning = visitor.with_header("if-none-match", &etag);
    assert_eq!(returning.request(Method::GET, "/learn", String::new()).await.status(), 304);
}

#[tokio::test]
async fn secrets_are_neither_stored_nor_logged() {
    let mut scene = Scene::with_web().await;
    let mut aisha = scene.anonymous_user().await;
    let room = aisha.open_solo_room("Aisha", json!({})).await;
    let pass = aisha.post("passes", json!({})).await.body;
    let cookie = aisha.headers["cookie"].to_str().unwrap();
    let secrets = [cookie.strip_prefix("bondi=").unwrap(), pass["code"].as_str().unwrap()];

    scene.stop_bot();
    let stored = String::from_utf8_lossy(&std::fs::read(scene.database()).unwrap()).into_owned();
    assert!(stored.contains(&room) && !scene.log().contains(&room));
    assert!(secrets.iter().all(|secret| !stored.contains(secret) && !scene.log().contains(secret)));
}

#[tokio::test]
async fn another_sites_page_can_neither_act_nor_listen() {
    let scene = Scene::with_web().await;
    let mut aisha = scene.anonymous_user().await;
    let room = aisha.open_solo_room("Aisha", json!({})).await;
    for origin in ["https://elsewhere.example", "null", "http://127.0.0.1:1"] {
        let mut elsewhere = aisha.clone().with_header("origin", origin);
        assert_eq!(elsewhere.post("me/erase", json!({})).await.body["code"], "origin");
        assert!(elsewhere.socket(&room).await.is_none());
    }

    let behind_https = aisha.clone().with_header("origin", &format!("https://127.0.0.1:{}", aisha.port));
    let renewed = behind_https.request(Method::POST, "/api/v1/guests", String::new()).await;
    assert!(renewed.headers()["set-cookie"].to_str().unwrap().contains("; Secure"));
    behind_https.socket(&room).await.unwrap().wait_for_text("Aisha").await;
}

#[tokio::test]
async fn a_malformed_or_oversized_message_is_explained_and_the_game_goes_on() {
    let scene = Scene::with_web().await;
    let Duel { room, browsers: [mut aisha, _], sockets: [mut socket, _] } = duel(&scene, &ONE_TRICK).await;
    for junk in
        ["", "{", r#"{"id":1,"intent":{"type":"win"}}"#, r#"{"id":1,"intent":{"type":"play","turn":-1,"card":"ZZ"}}"#]
    {
        socket.send(junk.into()).await;
        assert_eq!(socket.wait_for_text("problem").await["problem"]["code"], "unreadable");
    }

    for intent in [json!({ "type": "hand-over", "seat": 255 }), json!({ "type": "play", "turn": 9, "card": "AS" })] {
        assert_eq!(socket.try_intent(intent).await["code"], "refused");
    }

    socket.send("x".repeat(3000)).await;
    assert_eq!(socket.wait_for_text("problem").await["problem"]["code"], "too-long");

    for (path, body, status, code) in [
        ("rooms", json!({ "name": "x".repeat(3000) }), 413, "too-long"),
        ("rooms", json!([]), 400, "unreadable"),
        ("rooms", json!({ "name": "\u{200b}", "solo": true }), 400, "bad-name"),
        ("rooms", json!({ "name": "A", "solo": true, "choices": { "values": { "seats": "99" } } }), 409, "refused"),
        ("rooms/nothing/join", json!({}), 404, "wrong-link"),
        ("rooms/%ff/join", json!({}), 404, "wrong-link"),
        ("me/preferences", json!({ "preference": "board", "value": "';--" }), 400, "unreadable"),
        ("passes/use", json!({ "code": "" }), 404, "wrong-pass"),
        ("me", json!({}), 405, "unreadable"),
        ("nothing", json!({}), 404, "unreadable"),
    ] {
        let reply = aisha.post(path, body).await;
        assert_eq!(reply.status, status, "{path}");
        assert_eq!(reply.body["code"], code, "{path}");
    }

    let mut unknown = scene.visitor().await.with_header("cookie", "bondi=made-up");
    assert_eq!(unknown.join(&room, "Aisha").await.body["code"], "no-cookie");
    play(&mut aisha.socket(&room).await.unwrap(), 1, "AS").await;
}

#[tokio::test]
async fn a_flood_slows_its_own_address_and_never_a_legal_card() {
    let scene = Scene::with_web().await;
    let Duel { room, sockets: [mut aisha, mut hassan], .. } = duel(&scene, &ONE_TRICK).await;
    let mut answers = 0;
    while hassan.try_intent(json!("junk")).await["code"] == "unreadable" {
        answers += 1;
    }

    assert_eq!(answers, 999);
    assert_eq!(hassan.next().await, None);
    play(&mut aisha, 1, "AS").await;

    let flooder = scene.visitor().await.with_header("x-forwarded-for", "192.0.2.1");
    for _ in 0..200 {
        flooder.clone().signed_in().await;
    }

    let reply = flooder.clone().post("guests", json!({})).await;
    assert_eq!(reply.status, 429);
    assert_eq!(reply.body["message"], "Slow down: that was too many in a row. Try again in 11 seconds.");

    // Another address can still sign in.
    scene.anonymous_user().await;

    let mut watchers = Vec::new();
    while let Some(mut socket) = flooder.socket(&room).await
        && !socket.next().await.unwrap().contains("This room is full")
    {
        watchers.push(socket);
    }
    assert!((198..=199).contains(&watchers.len()), "{}", watchers.len());
}

#[tokio::test]
async fn a_full_table_says_so_and_can_be_watched() {
    let scene = Scene::with_web().await;
    let room = scene.anonymous_user().await.open_room("Aisha", json!({})).await;
    for _ in 1..7 {
        assert_eq!(scene.anonymous_user().await.join(&room, "Ali").await.status, 200);
    }

    let mut late = scene.anonymous_user().await;
    assert_eq!(late.join(&room, "Zoya").await.body["message"], "The table is full: Bondi seats at most 7.");
    late.socket(&room).await.unwrap().wait_for_text("Ali(6)").await;
}

#[tokio::test]
async fn a_reader_who_stops_reading_is_dropped_and_holds_nobody_up() {
    let scene = Scene::with_web().await;
    let mut aisha = scene.anonymous_user().await;
    let room = aisha.open_room("Aisha", json!({})).await;
    let narrow = TcpSocket::new_v4().unwrap();
    narrow.set_recv_buffer_size(1).unwrap();
    let _stalled = aisha.socket_on(narrow, &room).await;
    let mut lively = aisha.socket(&room).await.unwrap();
    for seats in ["3", "4"].repeat(100) {
        assert!(lively.try_intent(json!({ "type": "change", "setting": "seats", "value": seats })).await.is_null());
        scene.advance(1);
    }

    eventually_true("one socket", async || scene.monitoring("/metrics").await.contains("bondi_sockets 1\n")).await;
    assert!(lively.try_intent(json!({ "type": "deal" })).await.is_null());
}

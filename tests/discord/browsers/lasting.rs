//! What a room and a guest keep, and for how long.

use serde_json::json;

use super::{DAY, LONG_HANDS, ONE_TRICK, duel, play};
use crate::support::{Guest, Scene, eventually};

async fn count(scene: &Scene, table: &'static str) -> i64 {
    let sql = sqlx::AssertSqlSafe(format!("SELECT count(*) FROM {table}"));
    sqlx::query_scalar(sql).fetch_one(&mut scene.connect().await).await.unwrap()
}

#[tokio::test]
async fn next_week_the_same_link_has_the_leaderboard_the_past_match_and_the_house_rules() {
    let mut scene = Scene::with_web().await;
    let (room, [aisha, hassan], mut sockets) = duel(&scene, &ONE_TRICK).await;
    play(&mut sockets[0], 1, "AS").await;
    play(&mut sockets[1], 2, "2S").await;
    let end = sockets[0].until("wins the match").await["stage"].take();
    assert_eq!(
        (&end["round_end"]["headline"], &end["round_end"]["left_holding"]),
        (&json!("Hassan is the Bondi!"), &json!(["3S"]))
    );
    scene.advance(7 * DAY);
    scene.restart().await;
    let port = scene.visitor().await.port;
    let [mut aisha, mut hassan] = [aisha, hassan].map(|guest| Guest { port, ..guest });

    let mut socket = aisha.socket(&room).await.unwrap();
    assert_eq!(socket.until(r#""empty""#).await["stage"]["last"], end["standings"]);
    let board = hassan.get(&format!("rooms/{room}/leaderboard")).await.1;
    assert_eq!([&board["rows"][0]["name"], &board["rows"][1]["percent_lost"]], [&json!("Aisha"), &json!(100.0)]);
    hassan.post("me/preferences", json!({ "preference": "board", "value": "hidden" })).await;
    let past = aisha.get(&format!("rooms/{room}/matches")).await.1.to_string();
    assert!(past.contains("Aisha wins") && !past.contains("Hassan"), "{past}");

    assert_eq!(aisha.post(&format!("rooms/{room}/join"), json!({})).await.0, 200);
    socket.ask(json!({ "type": "change", "setting": "trump", "value": "on" })).await;
    scene.advance(DAY);
    socket.until(r#""empty""#).await;
    hassan.join(&room, "Hassan").await;
    let summary = socket.until(r#""lobby""#).await["stage"]["summary"].to_string();
    assert!(summary.contains("1 round") && summary.contains("sets trump"), "{summary}");
}

#[tokio::test]
async fn a_match_that_everyone_is_away_from_makes_room_and_no_other_does() {
    let scene = Scene::with_web().await;
    let (room, _, [mut socket, _]) = duel(&scene, &LONG_HANDS).await;
    let (mut zoya, replace) = (scene.guest().await, json!({ "name": "Zoya", "replace": true }));
    assert_eq!(zoya.post(&format!("rooms/{room}/join"), replace.clone()).await.0, 409);
    for _ in 0..4 {
        scene.advance(62);
        socket.until("ran out of time").await;
    }
    assert_eq!(zoya.post(&format!("rooms/{room}/join"), replace).await.0, 200);
    assert_eq!(socket.until(r#""lobby""#).await["stage"]["people"][0]["name"], "Zoya");
}

#[tokio::test]
async fn a_pass_runs_out_and_signing_out_kills_the_cookie() {
    let scene = Scene::with_web().await;
    let mut aisha = scene.guest().await;
    let pass = aisha.post("passes", json!({})).await.1;
    scene.advance(599);
    assert_eq!(scene.visitor().await.post("passes/look", pass.clone()).await.0, 200);
    scene.advance(1);
    assert_eq!(scene.visitor().await.post("passes/use", pass).await.1["code"], "wrong-pass");
    let copy = aisha.clone();
    aisha.post("me/sign-out", json!({})).await;
    assert_eq!(copy.get("me").await.1["is_signed_in"], false);
}

#[tokio::test]
async fn guests_and_rooms_go_after_400_days_without_use_and_those_in_use_stay() {
    let scene = Scene::with_web().await;
    let (gone, [_, hassan], mut sockets) = duel(&scene, &ONE_TRICK).await;
    play(&mut sockets[0], 1, "AS").await;
    play(&mut sockets[1], 2, "2S").await;
    let mut zoya = scene.guest().await;
    let kept = zoya.open_room("Zoya", false, json!({})).await;
    scene.advance(399 * DAY);
    zoya.socket(&kept).await.unwrap().until("Zoya").await;
    assert_eq!((count(&scene, "people").await, count(&scene, "rooms").await), (3, 2));

    let only_one_is_left = async || {
        scene.advance(DAY);
        (count(&scene, "rooms").await == 1).then_some(())
    };
    eventually("the room to go", only_one_is_left).await;
    for (table, rows) in
        [("people", 1), ("communities", 1), ("members", 1), ("matches", 0), ("entries", 0), ("names", 0)]
    {
        assert_eq!(count(&scene, table).await, rows, "{table}");
    }
    assert_eq!(hassan.get("me").await.1["is_signed_in"], false);
    zoya.socket(&gone).await.unwrap().until("wrong-link").await;
    assert_eq!(zoya.get("me").await.1["rooms"][0]["code"], kept);
}

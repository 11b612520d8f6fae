//! What is kept of a room and of an anonymous person, and for how long.

use serde_json::json;

use super::{DAY, Duel, LONG_HANDS, ONE_TRICK, duel, play};
use crate::support::{Scene, eventually_true};

async fn count_rows(scene: &Scene, table: &'static str) -> i64 {
    let sql = sqlx::AssertSqlSafe(format!("SELECT count(*) FROM {table}"));
    sqlx::query_scalar(sql).fetch_one(&mut scene.open_database().await).await.unwrap()
}

#[tokio::test]
async fn next_week_the_same_link_has_the_leaderboard_the_past_match_and_the_house_rules() {
    let mut scene = Scene::with_web().await;
    let Duel { room, browsers: [aisha, hassan], mut sockets } = duel(&scene, &ONE_TRICK).await;
    play(&mut sockets[0], 1, "AS").await;
    play(&mut sockets[1], 2, "2S").await;
    let end = sockets[0].wait_for_text("the match!").await["stage"].take();
    assert_eq!(end["round_end"]["headline"], json!("Hassan is the Bondi!"));
    assert_eq!(end["round_end"]["left_holding"], json!(["3S"]));

    scene.advance(7 * DAY);
    scene.restart().await;
    let port = scene.visitor().await.port;
    let mut aisha = aisha.on_port(port);
    let mut hassan = hassan.on_port(port);

    let mut socket = aisha.socket(&room).await.unwrap();
    assert_eq!(socket.wait_for_text(r#""empty""#).await["stage"]["last"], end["standings"]);
    let board = hassan.get(&format!("rooms/{room}/leaderboard")).await.body;
    assert_eq!(board["rows"][0]["name"], json!("Aisha"));
    assert_eq!(board["rows"][1]["percent_lost"], json!(100.0));

    hassan.post("me/preferences", json!({ "preference": "board", "value": "hidden" })).await;
    let past = aisha.get(&format!("rooms/{room}/matches")).await.body.to_string();
    assert!(past.contains("You win") && !past.contains("Hassan"), "{past}");

    assert_eq!(aisha.post(&format!("rooms/{room}/join"), json!({})).await.status, 200);
    socket.try_intent(json!({ "type": "change", "setting": "trump", "value": "on" })).await;
    scene.advance(DAY);
    socket.wait_for_text(r#""empty""#).await;
    hassan.join(&room, "Hassan").await;
    let summary = socket.wait_for_text(r#""lobby""#).await["stage"]["summary"].to_string();
    assert!(summary.contains("1 round") && summary.contains("sets trump"), "{summary}");
}

#[tokio::test]
async fn a_match_that_everyone_is_away_from_makes_room_and_no_other_does() {
    let scene = Scene::with_web().await;
    let Duel { room, sockets: [mut socket, _], .. } = duel(&scene, &LONG_HANDS).await;
    let mut zoya = scene.anonymous_user().await;
    let replace = json!({ "name": "Zoya", "replace": true });
    assert_eq!(zoya.post(&format!("rooms/{room}/join"), replace.clone()).await.status, 409);

    for _ in 0..4 {
        scene.advance(62);
        socket.wait_for_text("ran out of time").await;
    }

    assert_eq!(zoya.post(&format!("rooms/{room}/join"), replace).await.status, 200);
    assert_eq!(socket.wait_for_text(r#""lobby""#).await["stage"]["people"][0]["name"], "Zoya");
}

#[tokio::test]
async fn a_pass_runs_out_and_signing_out_kills_the_cookie() {
    let scene = Scene::with_web().await;
    let mut aisha = scene.anonymous_user().await;
    let pass = aisha.post("passes", json!({})).await.body;
    scene.advance(599);
    assert_eq!(scene.visitor().await.post("passes/look", pass.clone()).await.status, 200);

    scene.advance(1);
    assert_eq!(scene.visitor().await.post("passes/use", pass).await.body["code"], "wrong-pass");
    let copy = aisha.clone();
    aisha.post("me/sign-out", json!({})).await;
    assert_eq!(copy.get("me").await.body["is_signed_in"], false);
}

#[tokio::test]
async fn anonymous_people_and_rooms_go_after_400_days_without_use_and_those_in_use_stay() {
    let scene = Scene::with_web().await;
    let Duel { room: gone, browsers: [_, hassan], mut sockets } = duel(&scene, &ONE_TRICK).await;
    play(&mut sockets[0], 1, "AS").await;
    play(&mut sockets[1], 2, "2S").await;
    let mut zoya = scene.anonymous_user().await;
    let kept = zoya.open_room("Zoya", json!({})).await;
    scene.advance(399 * DAY);
    zoya.socket(&kept).await.unwrap().wait_for_text("Zoya").await;
    assert_eq!(count_rows(&scene, "people").await, 3);
    assert_eq!(count_rows(&scene, "rooms").await, 2);

    let only_one_is_left = async || {
        scene.advance(DAY);
        count_rows(&scene, "rooms").await == 1
    };
    eventually_true("the room to go", only_one_is_left).await;
    for (table, rows) in
        [("people", 1), ("communities", 1), ("members", 1), ("matches", 0), ("entries", 0), ("names", 0)]
    {
        assert_eq!(count_rows(&scene, table).await, rows, "{table}");
    }

    assert_eq!(hassan.get("me").await.body["is_signed_in"], false);
    zoya.socket(&gone).await.unwrap().wait_for_text("wrong-link").await;
    assert_eq!(zoya.get("me").await.body["rooms"][0]["code"], kept);
}

//! A room's seasons, through the API.

use serde_json::{Value, json};

use super::{DAY, ONE_TRICK, player::Player};
use crate::support::{Browser, Reply, Scene, eventually};

fn league() -> Value {
    json!({ "name": "League", "zone": "Male", "qualify": "1", "confirmed": true })
}

/// Aisha's room has a season, in which she has beaten Hassan once. Returns the season's route, and the two of them.
async fn season_with_one_match(scene: &Scene) -> (String, [Browser; 2]) {
    let (room, mut aisha) = Player::open_room(scene, "Aisha", json!({ "seats": "2", "rounds": "1" })).await;
    let mut hassan = Player::join(scene, &room, "=Hassan").await;
    let route = format!("rooms/{room}/season");
    assert_eq!(aisha.browser.post(&route, league()).await, Reply { status: 200, body: Value::Null });

    aisha.deal(scene, &ONE_TRICK).await;
    aisha.play(1, "AS").await;
    hassan.play(2, "2S").await;
    aisha.socket.wait_for_text("the match!").await;
    (route, [aisha.browser, hassan.browser])
}

async fn season(browser: &Browser, route: &str) -> Value {
    browser.get(route).await.body["season"].take()
}

#[tokio::test]
async fn a_season_is_previewed_first_and_only_the_owner_sets_it() {
    let scene = Scene::with_web().await;
    let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({})).await;
    let mut hassan = Player::join(&scene, &room, "Hassan").await;
    let route = format!("rooms/{room}/season");

    assert_eq!(hassan.browser.get(&route).await.body["form"], json!([]));
    assert_eq!(hassan.browser.post(&route, league()).await.status, 409);

    let preview = aisha.browser.post(&route, json!({ "name": "League", "zone": "Male" })).await.body;
    assert!(preview["lines"].to_string().contains("Indian/Maldives"), "{preview}");
    let refusal =
        aisha.browser.post(&route, json!({ "zone": "Male", "qualify": "many", "confirmed": true })).await.body;
    assert!(refusal["message"].as_str().unwrap().contains("rounds to qualify"), "{refusal}");
    assert_eq!(season(&hassan.browser, &route).await, Value::Null);

    aisha.browser.post(&route, league()).await;
    assert_eq!(season(&hassan.browser, &route).await["title"], "League");
}

#[tokio::test]
async fn the_owner_crowns_a_champion_and_the_export_keeps_names_as_text() {
    let scene = Scene::with_web().await;
    let (route, [mut aisha, mut hassan]) = season_with_one_match(&scene).await;
    let crown = json!({ "id": season(&aisha, &route).await["id"], "keep": true });
    scene.advance(1);

    assert_eq!(hassan.post(&format!("{route}/end"), crown.clone()).await.status, 409);
    assert_eq!(aisha.post(&format!("{route}/end"), crown).await.status, 200);
    let is_over = async || Some(season(&hassan, &route).await).filter(|season| season["is_over"] == true);
    let ended = eventually("the season's end", is_over).await;
    assert_eq!(ended["honours"][0], "🏆 Aisha is the season's champion!");

    let file = hassan.get_text(&format!("{route}/csv")).await;
    assert!(file.lines().nth(1).unwrap().contains("Aisha") && file.contains("\u{200b}=Hassan"), "{file}");
}

#[tokio::test]
async fn a_season_names_nobody_who_is_hidden_and_deleting_it_keeps_its_games() {
    let scene = Scene::with_web().await;
    let (route, [mut aisha, mut hassan]) = season_with_one_match(&scene).await;
    let stranger = scene.visitor().await;
    assert_eq!(season(&stranger, &route).await["rows"][1]["name"], "=Hassan");

    hassan.post("me/preferences", json!({ "preference": "board", "value": "hidden" })).await;
    let shown = season(&stranger, &route).await;
    assert!(!shown.to_string().contains("Hassan"), "{shown}");

    aisha.post(&format!("{route}/end"), json!({ "id": shown["id"], "keep": false })).await;
    assert_eq!(season(&stranger, &route).await, Value::Null);
    assert_eq!(stranger.get(&route.replace("season", "leaderboard")).await.body["rows"][0]["name"], "Aisha");
}

#[tokio::test]
async fn the_next_season_is_planned_beside_the_running_one_and_takes_over_from_it() {
    let scene = Scene::with_web().await;
    let (route, [mut aisha, hassan]) = season_with_one_match(&scene).await;
    aisha.post(&route, json!({ "last": "tomorrow", "confirmed": true })).await;

    let overlap = aisha.post(&route, json!({ "name": "Next", "first": "tomorrow", "confirmed": true })).await.body;
    assert!(overlap["message"].as_str().unwrap().starts_with("Another season runs"), "{overlap}");
    let change = aisha.post(&route, json!({ "name": "Next" })).await.body;
    assert!(change["lines"].to_string().contains("This changes League"), "{change}");

    aisha.post(&route, json!({ "name": "Next", "first": "in 2 days", "confirmed": true })).await;
    let page = hassan.get(&route).await.body;
    assert_eq!(page["season"]["title"], json!("League"));
    assert_eq!(page["season"]["rows"][0]["name"], json!("Aisha"));

    let refusal = aisha.post(&format!("{route}/end"), json!({ "id": page["all"][0][0], "keep": true })).await.body;
    assert!(refusal["message"].as_str().unwrap().contains("has not begun"), "{refusal}");

    scene.advance(2 * DAY);
    assert_eq!(season(&hassan, &route).await["title"], "Next");
    let ended = season(&hassan, &format!("{route}?id={}", page["season"]["id"])).await;
    assert_eq!(ended["honours"][0], "🏆 Aisha is the season's champion!");
}

#[tokio::test]
async fn a_champion_is_told_apart_from_a_namesake_in_the_honours_and_the_export() {
    let scene = Scene::with_web().await;
    let (route, [mut aisha, mut hassan]) = season_with_one_match(&scene).await;
    hassan.post("me/name", json!({ "name": "aisha" })).await;
    scene.advance(1);
    aisha.post(&format!("{route}/end"), json!({ "id": season(&hassan, &route).await["id"], "keep": true })).await;

    let honours = season(&hassan, &route).await["honours"].take();
    assert_eq!(honours, json!(["🏆 Aisha(1) is the season's champion!", "The season's Bondi: aisha(2)"]));
    assert!(hassan.get_text(&format!("{route}/csv")).await.contains("aisha(2)"));
}

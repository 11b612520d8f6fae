//! The real binary plays whole matches, with the bot and the browser table both running.

use serde_json::json;

use super::player::{Player, has_standings, play_until};
use crate::support::{Scene, play_and_audit};

#[tokio::test]
async fn from_the_start_command_to_the_leaderboard_and_from_an_invite_link_to_the_standings() {
    let scene = Scene::prepare_binary().await.serving_browsers().started().await;
    let members @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal(&members, json!({}), &[]).await;
    play_and_audit(&scene, &[(aisha, "Aisha"), (hassan, "Hassan")]).await;
    let rounds_on_discord = Vec::from_iter(scene.leaderboard(aisha).await.into_iter().map(|row| row.rounds));
    assert_eq!(rounds_on_discord, [3, 3]);

    let (room, mut zoya) = Player::open_room(&scene, "Zoya", json!({ "timer": "24h" })).await;
    let imran = Player::join(&scene, &room, "Imran").await;
    zoya.act(json!({ "type": "deal" })).await;
    let (hers, his) =
        tokio::join!(play_until(&zoya.browser, &room, has_standings), play_until(&imran.browser, &room, has_standings));

    let standings = &hers["standings"];
    assert_eq!(standings["headline"], his["standings"]["headline"]);
    let rows = standings["rows"].as_array().unwrap();
    for round in 0..3 {
        let mut places = Vec::from_iter(rows.iter().map(|row| row["places"][round].as_u64().unwrap()));
        places.sort_unstable();
        assert_eq!(places, [1, 2, 3, 4], "{standings}");
    }

    let board = zoya.browser.get(&format!("rooms/{room}/leaderboard")).await.body;
    for name in ["Zoya", "Imran"] {
        let places = rows.iter().find(|row| row["name"] == name).unwrap()["places"].as_array().unwrap();
        let losses = places.iter().filter(|&place| place == 4).count();
        let line = board["rows"].as_array().unwrap().iter().find(|line| line["name"] == name).unwrap();
        assert_eq!((line["percent_lost"].as_f64().unwrap() * 3.0 / 100.0).round() as usize, losses, "{board}");
    }
}

//! The real binary plays whole matches, with the bot and the browser table both running.

use serde_json::json;
use tokio::net::TcpSocket;

use super::{
    Duel, LONG_HANDS, duel, play,
    player::{Player, has_standings, play_until},
};
use crate::support::{Scene, apply_changes, play_and_audit};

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

#[tokio::test]
async fn a_socket_that_asks_for_changes_has_the_same_views_in_far_fewer_bytes() {
    let scene = Scene::with_web().await;
    let Duel { room, browsers: [aisha, _], mut sockets } = duel(&scene, &LONG_HANDS).await;
    let path = format!("rooms/{room}/socket?views=changes");
    let mut changing = aisha.socket_at(TcpSocket::new_v4().unwrap(), &path).await.unwrap();
    let mut whole = aisha.socket(&room).await.unwrap();
    let mut view = changing.next_view("stage").await;
    assert_eq!(view, whole.next_view("stage").await);

    for (turn, card) in (1..).zip(["AS", "2S", "KS", "3S", "QS", "4S"]) {
        play(&mut sockets[(turn as usize + 1) % 2], turn, card).await;
        let changes = changing.next_view("changes").await;
        apply_changes(&mut view, &changes);
        assert_eq!(view, whole.next_view("stage").await);
        assert!(2 * changes.to_string().len() < view.to_string().len(), "{changes}");
    }
}

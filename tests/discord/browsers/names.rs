//! A result reads the same everywhere, and names nobody who has hidden or erased themselves.

use serde_json::{Value, json};

use super::{
    DAY, LONG_HANDS, ONE_TRICK, duel, play,
    player::{Player, has_standings, play_until, stage_for},
};
use crate::support::{Guest, Scene, Socket, eventually};

/// Aisha has beaten Hassan, and both still have the standings open.
async fn finished_duel(scene: &Scene) -> (String, [Guest; 2], [Socket; 2]) {
    let (room, browsers, mut sockets) = duel(scene, &ONE_TRICK).await;
    play(&mut sockets[0], 1, "AS").await;
    play(&mut sockets[1], 2, "2S").await;
    sockets[0].until("wins the match").await;
    (room, browsers, sockets)
}

async fn latest_past_match(browser: &Guest, room: &str) -> Value {
    let read = async || Some(browser.get(&format!("rooms/{room}/matches")).await.1.get(0)?["standings"].clone());
    eventually("a past match", read).await
}

fn names_in(standings: &Value) -> Vec<&str> {
    standings["rows"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn a_hidden_player_is_not_named_to_a_stranger_who_opens_an_idle_room_or_has_it_open() {
    let scene = Scene::with_web().await;
    let (room, [_, mut hassan], _sockets) = finished_duel(&scene).await;
    let stranger = scene.visitor().await;
    let mut open_page = stranger.socket(&room).await.unwrap();
    open_page.until("Hassan").await;

    hassan.post("me/preferences", json!({ "preference": "board", "value": "hidden" })).await;
    let redrawn = open_page.until("Unnamed player").await.to_string();
    assert!(!redrawn.contains("Hassan"), "{redrawn}");

    let mut new_page = stranger.socket(&room).await.unwrap();
    let members = new_page.view("room", |_| true).await.to_string();
    let stage = new_page.view("stage", |_| true).await;
    assert!(members.contains("Aisha") && !members.contains("Hassan"), "{members}");
    assert_eq!(names_in(&stage["last"]), ["Aisha", "Unnamed player"]);
    assert_eq!(names_in(&latest_past_match(&stranger, &room).await), ["Aisha", "Unnamed player"]);

    assert_eq!(names_in(&stage_for(&hassan, &room).await["last"]), ["Aisha", "Hassan"]);
}

#[tokio::test]
async fn an_erased_name_leaves_the_standings_that_a_friend_has_open() {
    let scene = Scene::with_web().await;
    let (room, [aisha, mut hassan], [mut open_page, _]) = finished_duel(&scene).await;
    hassan.post("me/erase", json!({})).await;

    let redrawn = open_page.until("Former player").await;
    assert_eq!(names_in(&redrawn["stage"]["last"]), ["Aisha", "Former player"]);
    assert!(!redrawn.to_string().contains("Hassan"), "{redrawn}");
    assert_eq!(latest_past_match(&aisha, &room).await, redrawn["stage"]["last"]);
}

#[tokio::test]
async fn seats_that_changed_hands_read_the_same_in_the_final_standings_and_in_past_matches() {
    let scene = Scene::with_web().await;
    let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({ "seats": "4", "rounds": "3" })).await;
    let mut hassan = Player::join(&scene, &room, "Hassan").await;
    aisha.act(json!({ "type": "deal" })).await;

    let is_round_two = |stage: &Value| stage["round"] == "Round 2 of 3";
    tokio::join!(play_until(&aisha.browser, &room, is_round_two), play_until(&hassan.browser, &room, is_round_two));
    hassan.leave().await;
    let zoya = Player::join(&scene, &room, "Zoya").await;
    let (end, _) =
        tokio::join!(play_until(&aisha.browser, &room, has_standings), play_until(&zoya.browser, &room, has_standings));

    let names = names_in(&end["standings"]);
    assert!(names.iter().any(|name| name.starts_with("Hassan (rounds 1–2) / ")), "{names:?}");
    assert!(names.iter().any(|name| name.ends_with(" (rounds 1–2) / Zoya (round 3)")), "{names:?}");
    assert_eq!(latest_past_match(&aisha.browser, &room).await, end["standings"]);
    assert_eq!(stage_for(&aisha.browser, &room).await["last"], end["standings"]);
}

#[tokio::test]
async fn a_past_match_says_why_it_ended_early() {
    for (ending, headline) in
        [("stopped", "The match was stopped"), ("deserted", "Everybody left"), ("expired", "Nobody came back")]
    {
        let scene = Scene::with_web().await;
        let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({ "seats": "2", "timer": "off" })).await;
        aisha.deal(&scene, &LONG_HANDS).await;
        play_until(&aisha.browser, &room, |stage| stage["round"] == "Round 2 of 3").await;

        match ending {
            "stopped" => aisha.act(json!({ "type": "stop", "confirmed": true })).await,
            "deserted" => aisha.leave().await,
            _ => {
                let has_closed = async || {
                    scene.advance(DAY);
                    (stage_for(&aisha.browser, &room).await["type"] == "empty").then_some(())
                };
                eventually("the match to expire", has_closed).await;
            }
        }
        let past = latest_past_match(&aisha.browser, &room).await;
        assert!(past["headline"].as_str().unwrap().starts_with(headline), "{ending}: {past}");
    }
}

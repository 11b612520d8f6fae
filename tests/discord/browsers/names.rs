//! A result reads the same everywhere, and names nobody who has hidden or erased themselves.

use serde_json::{Value, json};

use super::{
    DAY, Duel, LONG_HANDS, ONE_TRICK, duel, play,
    player::{Player, current_table, has_standings, play_until},
};
use crate::support::{Browser, Scene, eventually, eventually_true};

/// Aisha has beaten Hassan, and both still have the standings open.
async fn finished_duel(scene: &Scene) -> Duel {
    let mut duel = duel(scene, &ONE_TRICK).await;
    play(&mut duel.sockets[0], 1, "AS").await;
    play(&mut duel.sockets[1], 2, "2S").await;
    duel.sockets[0].wait_for_text("the match!").await;
    duel
}

async fn latest_past_match(browser: &Browser, room: &str) -> Value {
    let read = async || Some(browser.get(&format!("rooms/{room}/matches")).await.body.get(0)?["standings"].clone());
    eventually("a past match", read).await
}

fn names_in(standings: &Value) -> Vec<&str> {
    standings["rows"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn a_hidden_player_is_not_named_to_a_stranger_who_opens_an_idle_room_or_has_it_open() {
    let scene = Scene::with_web().await;
    let Duel { room, browsers: [_, mut hassan], sockets: _sockets } = finished_duel(&scene).await;
    let stranger = scene.visitor().await;
    let mut open_page = stranger.socket(&room).await.unwrap();
    open_page.wait_for_text("Hassan").await;

    hassan.post("me/preferences", json!({ "preference": "board", "value": "hidden" })).await;
    let redrawn = open_page.wait_for_text("Unnamed player").await.to_string();
    assert!(!redrawn.contains("Hassan"), "{redrawn}");

    let mut new_page = stranger.socket(&room).await.unwrap();
    let members = new_page.next_view("room").await.to_string();
    let table = new_page.next_view("stage").await;
    assert!(members.contains("Aisha") && !members.contains("Hassan"), "{members}");
    assert_eq!(names_in(&table["last"]), ["Aisha", "Unnamed player"]);
    assert_eq!(names_in(&latest_past_match(&stranger, &room).await), ["Aisha", "Unnamed player"]);

    assert_eq!(names_in(&current_table(&hassan, &room).await["last"]), ["Aisha", "Hassan"]);
}

#[tokio::test]
async fn an_erased_name_leaves_the_standings_that_a_friend_has_open() {
    let scene = Scene::with_web().await;
    let Duel { room, browsers: [aisha, mut hassan], sockets: [mut open_page, _] } = finished_duel(&scene).await;
    hassan.post("me/erase", json!({})).await;

    let redrawn = open_page.wait_for_text("Former player").await;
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

    let is_round_two = |table: &Value| table["round"] == "Round 2 of 3";
    tokio::join!(play_until(&aisha.browser, &room, is_round_two), play_until(&hassan.browser, &room, is_round_two));
    hassan.leave().await;
    let zoya = Player::join(&scene, &room, "Zoya").await;
    let (end, _) =
        tokio::join!(play_until(&aisha.browser, &room, has_standings), play_until(&zoya.browser, &room, has_standings));

    let names = names_in(&end["standings"]);
    assert!(names.iter().any(|name| name.starts_with("Hassan (rounds 1–2) / ")), "{names:?}");
    assert!(names.iter().any(|name| name.ends_with(" (rounds 1–2) / Zoya (round 3)")), "{names:?}");
    assert_eq!(latest_past_match(&aisha.browser, &room).await, end["standings"]);
    assert_eq!(current_table(&aisha.browser, &room).await["last"], end["standings"]);
}

#[tokio::test]
async fn a_past_match_says_why_it_ended_early() {
    #[derive(Debug)]
    enum Ending {
        Stopped,
        Deserted,
        Expired,
    }

    for (ending, headline) in [
        (Ending::Stopped, "The match was stopped"),
        (Ending::Deserted, "Everybody left"),
        (Ending::Expired, "Nobody came back"),
    ] {
        let scene = Scene::with_web().await;
        let (room, mut aisha) = Player::open_room(&scene, "Aisha", json!({ "seats": "2", "timer": "off" })).await;
        aisha.deal(&scene, &LONG_HANDS).await;
        play_until(&aisha.browser, &room, |table| table["round"] == "Round 2 of 3").await;

        match ending {
            Ending::Stopped => aisha.act(json!({ "type": "stop", "confirmed": true })).await,
            Ending::Deserted => aisha.leave().await,
            Ending::Expired => {
                let has_closed = async || {
                    scene.advance(DAY);
                    current_table(&aisha.browser, &room).await["type"] == "empty"
                };
                eventually_true("the match to expire", has_closed).await;
            }
        }
        let past = latest_past_match(&aisha.browser, &room).await;
        assert!(past["headline"].as_str().unwrap().starts_with(headline), "{ending:?}: {past}");
    }
}

//! Pausing and kicking.

use serde_json::json;
use standin::UserId;

use crate::support::{Scene, legal_buttons};

async fn kick(scene: &Scene, by: UserId, player: UserId) -> String {
    scene.discord.command(by, scene.channel, "bondi kick", json!({ "player": player })).await.text()
}

#[tokio::test]
async fn an_agreed_pause_outlasts_the_timer_and_a_restart() {
    let mut scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "rounds": 1 }), &[], &["2♠", "3♠ 4♠"]).await;

    assert!(scene.run(aisha, "pause").await.text().contains("1 of 2 needed"));
    let table = scene.wait_for_button("Agree to pause").await;
    assert!(scene.discord.press(hassan, &table, "Agree to pause").await.text().contains("for 30m at most"));
    assert!(legal_buttons(&scene.wait_for_hand(aisha, "Paused by agreement").await).is_empty());

    scene.advance_far(20 * 60).await;
    scene.restart().await;
    for user in people {
        scene.discord.press(user, &scene.wait_for_button("Ready to play on").await, "Ready to play on").await;
    }

    scene.fetch_hands(&people).await;
    scene.play_until(&people, "Final standings").await;
    assert!(!scene.transcript().contains("ran out of time"));
}

#[tokio::test]
async fn the_host_kicks_from_a_lobby_and_most_of_the_others_from_a_match() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan, zoya, imran] = scene.people(["Aisha", "Hassan", "Zoya", "Imran"]);
    let lobby = scene.open_lobby(&people, json!({})).await;
    assert!(kick(&scene, hassan, imran).await.contains("Only the host or a moderator"));
    assert!(kick(&scene, aisha, imran).await.contains("They are off this table"));
    assert!(scene.discord.press(imran, &lobby, "Join").await.text().contains("You were removed"));
    scene.discord.press(aisha, &lobby, "Deal").await;

    assert!(kick(&scene, aisha, imran).await.contains("They have no seat"));
    assert!(kick(&scene, aisha, hassan).await.contains("1 of 2 needed"));
    scene.wait_for_post("Remove Hassan? 1 of 2 votes").await;
    assert!(kick(&scene, zoya, hassan).await.contains("removed when this round ends"));
    scene.fetch_hands(&[aisha, hassan, zoya]).await;
    scene.play_until(&[aisha, hassan, zoya], "Final standings").await;

    let transcript = scene.transcript();
    let (_, later) = transcript.split_once("Round 2 of 3 is dealt").unwrap();
    assert!(!later.split_once("Final standings").unwrap().0.contains("Hassan"), "{later}");
    let mut rounds = Vec::from_iter(scene.leaderboard(aisha).await.into_iter().map(|row| row.rounds));
    rounds.sort_unstable();
    assert_eq!(rounds, [1, 3, 3]);
}

//! Results that nobody can undo, as they reach the channel and the leaderboard.

use serde_json::json;
use standin::UserId;

use crate::{
    moderation::moderator,
    support::{BoardRow, Scene},
};

/// Deals a match to Aisha, Hassan and Zoya. Aisha has led, and is sure to be out first. Hassan is sure to lose.
async fn begin_match(scene: &Scene, options: serde_json::Value) -> [UserId; 3] {
    let people @ [aisha, ..] = scene.people(["Aisha", "Hassan", "Zoya"]);
    scene.deal_hands(&people, options, &[], &["2♠", "3♠ 4♠ 5♠", "6♠"]).await;
    scene.play_card(aisha, "2♠").await;
    people
}

/// The row with this name on the leaderboard that the user sees.
async fn row_of(scene: &Scene, user: UserId, name: &str) -> BoardRow {
    scene.leaderboard(user).await.into_iter().find(|row| row.name == name).unwrap()
}

async fn vote_out(scene: &Scene, target: UserId, name: &str, [first, second]: [UserId; 2]) {
    scene.discord.command(first, scene.channel, "bondi kick", json!({ "player": target })).await;
    let label = format!("Remove {name}");
    let answer = scene.discord.press(second, &scene.wait_for_button(&label).await, &label).await.text();
    assert!(answer.contains("removed when this round ends"), "{answer}");
}

#[tokio::test]
async fn a_loser_who_is_voted_out_keeps_the_loss_and_is_told_that_they_were_removed() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan, zoya] = begin_match(&scene, json!({ "seats": 3 })).await;
    vote_out(&scene, hassan, "Hassan", [aisha, zoya]).await;
    scene.wait_for_hand(hassan, "You are removed when this round ends").await;

    scene.play_until(&people, "Round 2 of 3 is dealt").await;
    assert!(scene.transcript().contains("Hassan is the Bondi"), "{}", scene.transcript());
    assert!(scene.run(hassan, "hand").await.text().contains("You were removed"));
    assert_eq!(
        row_of(&scene, aisha, "Hassan").await,
        BoardRow { name: "Hassan".into(), rounds: 1, losses: 1, wins: 0 }
    );
}

#[tokio::test]
async fn a_leader_who_is_voted_out_has_won_if_her_seat_wins() {
    let mut outcomes = Vec::new();
    for seed in 1..=4 {
        let scene = Scene::new().await;
        scene.set_seed(seed);
        let people @ [aisha, hassan, zoya] = begin_match(&scene, json!({ "seats": 3 })).await;
        vote_out(&scene, aisha, "Aisha", [hassan, zoya]).await;
        scene.play_until(&people, "Final standings").await;

        let has_won = scene.wait_for_post("Final standings").await.text().contains("🏆 Aisha (round 1) / ");
        let expected = BoardRow { name: "Aisha".into(), rounds: 1, losses: 0, wins: has_won.into() };
        assert_eq!(row_of(&scene, hassan, "Aisha").await, expected, "seed {seed}");
        outcomes.push(has_won);
    }
    assert!(outcomes.contains(&true), "her seat won with none of these seeds");
}

#[tokio::test]
async fn stopping_offers_the_end_of_the_round_first_and_a_vote_to_stop_now_drops_no_round() {
    let scene = Scene::new().await;
    let [aisha, hassan, zoya] = begin_match(&scene, json!({ "seats": 3 })).await;
    for voter in [hassan, zoya] {
        let question = scene.run(voter, "stop").await;
        let labels = Vec::from_iter(question.message().buttons().into_iter().map(|button| &button.label));
        assert_eq!(labels, ["After this round", "Yes, stop", "Cancel"]);
        scene.discord.press(voter, question.message(), "Yes, stop").await;
    }

    scene.wait_for_post("The match was stopped").await;
    assert_eq!(
        row_of(&scene, aisha, "Hassan").await,
        BoardRow { name: "Hassan".into(), rounds: 1, losses: 1, wins: 0 }
    );
    assert!(scene.export(aisha).await["ratings"][0]["rating"].as_f64().unwrap() > 1000.0);
}

#[tokio::test]
async fn the_players_finish_the_last_round_themselves() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan, zoya] = begin_match(&scene, json!({ "seats": 3 })).await;
    scene.discord.press(hassan, scene.run(hassan, "stop").await.message(), "After this round").await;
    scene.discord.press(zoya, &scene.wait_for_button("After this round").await, "After this round").await;
    scene.wait_for_post("The match stops after this round").await;

    scene.play_until(&people, "The match was stopped").await;
    assert!(!scene.transcript().contains("Computers played") && !scene.transcript().contains("Round 2"));
    assert_eq!(
        row_of(&scene, aisha, "Hassan").await,
        BoardRow { name: "Hassan".into(), rounds: 1, losses: 1, wins: 0 }
    );
}

#[tokio::test]
async fn a_round_that_a_moderator_voids_is_announced_and_listed() {
    let scene = Scene::new().await;
    let [aisha, ..] = begin_match(&scene, json!({ "seats": 3 })).await;
    let moderator = moderator(&scene);
    scene.discord.press(moderator, scene.run(moderator, "stop").await.message(), "Void the round").await;

    scene.wait_for_post("voided its last round").await;
    assert_eq!(scene.leaderboard(aisha).await, []);
    assert!(scene.run(moderator, "moderate").await.text().contains("voided a round"));
}

#[tokio::test]
async fn the_standings_say_what_broke_a_tie() {
    let scene = Scene::new().await;
    let people = begin_match(&scene, json!({ "seats": 3, "rounds": 1 })).await;
    scene.play_until(&people, "Final standings").await;
    let standings = scene.wait_for_post("🏆 Aisha wins the match!").await.text();
    assert!(
        standings.contains("Aisha and Zoya are level on 0 losses. Their finishing places add up to 1 and 2"),
        "{standings}"
    );
}

#[tokio::test]
async fn a_new_name_reaches_the_leaderboard_and_an_open_lobby_at_the_next_command() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan, _] = begin_match(&scene, json!({ "seats": 3, "rounds": 1 })).await;
    scene.play_until(&people, "Final standings").await;
    scene.open_lobby(&[aisha, hassan], json!({})).await;

    // The new name's first letter is Cyrillic, so it only looks like Aisha's.
    scene.discord.rename_user(hassan, "\u{410}ISHA");
    scene.run(hassan, "rules").await;
    scene.wait_for_post("👤 \u{410}ISHA(2)").await;
    let names = Vec::from_iter(scene.leaderboard(aisha).await.into_iter().map(|row| row.name));
    assert_eq!(names, ["Aisha(1)", "Zoya", "\u{410}ISHA(2)"]);
}

//! Solo games, which leave their channel free for everyone else.

use serde_json::json;
use standin::permissions::MANAGE_MESSAGES;

use crate::support::Scene;

#[tokio::test]
async fn two_solo_games_and_a_shared_table_share_a_channel_across_a_restart() {
    let mut scene = Scene::new().await;
    let [aisha, hassan, zoya, imran] = scene.people(["Aisha", "Hassan", "Zoya", "Imran"]);
    let solo = json!({ "solo": true, "rounds": 1, "level": "easy" });
    scene.start(aisha, solo.clone()).await;
    let hers = scene.wait_for_button("My hand").await;
    assert!(scene.discord.press(zoya, &hers, "My hand").await.text().contains("someone's solo game"));
    assert!(scene.run(zoya, "hand").await.text().contains("There is no game here"));
    assert!(scene.start(hassan, solo.clone()).await.text().contains("Hassan 13"));
    assert!(scene.start(aisha, solo).await.text().contains("already going on"));
    scene.deal(&[zoya, imran], json!({ "rounds": 1, "level": "easy" }), &[]).await;

    scene.restart().await;
    let people = [aisha, hassan, zoya, imran];
    for user in people {
        scene.discord.restart_app(user);
    }

    scene.fetch_hands(&people).await;
    let next = |_: &_| match scene.transcript().matches("Final standings").count() {
        3 => Some(None),
        _ => scene.whose_turn(&people).map(Some),
    };
    while let Some((user, hand)) = scene.discord.wait_until("a turn or three ends", next).await {
        scene.play_any_card(user, &hand).await;
    }
    assert!(scene.leaderboard(aisha).await.iter().map(|row| row.rounds).eq([1; 4]));
}

#[tokio::test]
async fn a_second_learner_can_play_and_a_moderator_can_stop_a_solo_game() {
    let scene = Scene::new().await;
    let [aisha, hassan, moderator] = scene.people(["Aisha", "Hassan", "Zoya"]);
    scene.discord.set_user_permissions(scene.guild, moderator, MANAGE_MESSAGES);
    scene.start(aisha, json!({ "solo": true })).await;
    let rules = scene.run(hassan, "rules").await;
    let end = scene.discord.press_id(hassan, rules.message(), r#"{"lesson":{"play":["get-out","6D"]}}"#).await;
    assert!(scene.discord.press(hassan, end.message(), "Play against computers").await.text().contains("Cards:"));

    assert!(scene.run(moderator, "stop").await.text().contains("Stopped"));
    assert!(scene.run(hassan, "hand").await.text().contains("There is no game here"));
    assert!(scene.run(aisha, "hand").await.text().contains("Cards:"));
}

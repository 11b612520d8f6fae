//! Acknowledging interactions: the deadline, and which responses fit which interaction.

use std::time::Duration;

use serde_json::{Value, json};
use standin::{AnswerKind, Options};

use crate::scene::*;

fn short_deadline() -> Options {
    Options { acknowledge_within: Duration::from_millis(20), ..Options::steady() }
}

#[tokio::test]
async fn an_interaction_is_acknowledged_once_and_needs_no_permission() {
    let mut scene = Scene::new().await;
    scene.discord.set_bot_permissions(scene.channel, 0);
    let pending = scene.command(json!({})).await;
    assert_eq!(pending.event["app_permissions"], "0");
    assert_eq!(scene.answer(&pending, 4, say("Lobby")).await.status, 204);
    scene.assert_violation(scene.answer(&pending, 5, json!({})).await, 400, 40060);

    let answer = pending.answer.await.unwrap();
    assert_eq!((answer.kind, answer.text().as_str()), (AnswerKind::Message, "Lobby"));
    assert_eq!(scene.discord.view(scene.hassan, scene.channel), [answer.message().clone()]);
}

#[tokio::test]
async fn silence_and_lateness_are_both_violations() {
    let mut scene = Scene::with(short_deadline()).await;
    let pending = scene.command(json!({})).await;
    assert!(panic_of(pending.answer).await.starts_with("interaction failed"));
    assert!(scene.take_violation().contains("not acknowledged"));
    scene.assert_violation(scene.call("POST", &pending.callback, json!({"type": 5})).await, 404, 10062);
}

#[tokio::test]
async fn trying_excuses_only_a_bot_that_is_down() {
    let scene = Scene::with(short_deadline()).await;
    let discord = scene.discord.clone();
    let lobby = scene.lobby().await;
    assert!(discord.try_press_id(scene.aisha, &lobby, "Join").await.is_none());
    scene.take_violation();

    drop(scene.socket);
    discord.wait_until("the bot to go", |discord| (!discord.is_online()).then_some(())).await;
    assert!(discord.try_command(scene.aisha, scene.channel, "bondi start", json!({})).await.is_none());
    discord.assert_clean();
}

#[tokio::test]
async fn the_response_comes_back_when_asked_for() {
    let mut scene = Scene::new().await;
    let pending = scene.command(json!({})).await;
    let path = format!("{}?with_response=true", pending.callback);
    let response = scene.call("POST", &path, json!({"type": 4, "data": say("Lobby")})).await.ok();
    let id = json!(pending.answer.await.unwrap().message().id);
    assert_eq!(response["interaction"]["response_message_id"], id);
    assert_eq!(response["resource"]["message"]["id"], id);
}

#[tokio::test]
async fn an_update_needs_a_pressed_message() {
    let mut scene = Scene::new().await;
    let command = scene.command(json!({})).await;
    scene.assert_violation(scene.answer(&command, 6, Value::Null).await, 400, 50035);
    scene.assert_violation(scene.answer(&command, 7, say("Hi")).await, 400, 50035);
    scene.assert_violation(scene.answer(&command, 8, json!({"choices": []})).await, 400, 50035);
    scene.answer(&command, 4, say("Hi")).await.ok();

    let lobby = scene.lobby().await;
    let press = scene.press(&lobby).await;
    scene.answer(&press, 7, say("Joined")).await.ok();
    let updated = press.answer.await.unwrap().message.unwrap();
    assert_eq!((updated.id, updated.content.as_str(), &updated.rows), (lobby.id, "Joined", &lobby.rows));
}

#[tokio::test]
async fn a_press_on_a_message_that_has_just_gone_must_be_answered_another_way() {
    let mut scene = Scene::new().await;
    let lobby = scene.lobby().await;
    let press = scene.press(&lobby).await;
    scene.call("DELETE", &path_of(&lobby), Value::Null).await.ok();
    scene.assert_excused(scene.answer(&press, 7, say("Joined")).await, 404, 10008);
    scene.answer(&press, 6, Value::Null).await.ok();
    scene.assert_excused(scene.call("PATCH", &press.original, say("Joined")).await, 404, 10008);
}

#[tokio::test]
async fn a_form_updates_only_the_message_that_opened_it() {
    let mut scene = Scene::new().await;
    let lobby = scene.lobby().await;
    for from_press in [true, false] {
        let opening = if from_press { scene.press(&lobby).await } else { scene.command(json!({})).await };
        let mut untitled = form();
        untitled["title"] = json!("");
        scene.assert_violation(scene.answer(&opening, 9, untitled).await, 400, 50035);
        scene.answer(&opening, 9, form()).await.ok();
        let modal = opening.answer.await.unwrap().modal.unwrap();

        let discord = scene.discord.clone();
        let user = scene.aisha;
        let submit = scene.receive(async move { discord.submit(user, &modal, &["90"]).await }).await;
        scene.assert_violation(scene.answer(&submit, 9, form()).await, 400, 50035);
        let update = scene.answer(&submit, 7, say("90 s")).await;
        if from_press {
            update.ok();
        } else {
            scene.assert_violation(update, 400, 50035);
        }
    }
}

#[tokio::test]
async fn waiting_in_vain_shows_how_things_stand() {
    let scene = Scene::with(Options { wait_timeout: Duration::from_millis(20), ..Options::steady() }).await;
    scene.lobby().await;
    let discord = scene.discord.clone();
    let wait = tokio::spawn(async move { discord.wait_until("a deal", |_| None::<()>).await });
    let report = panic_of(wait).await;
    assert!(report.contains("a deal") && report.contains("[Join]"), "{report}");
}

#[tokio::test]
async fn an_interaction_carries_the_locales_of_its_user_and_its_server() {
    let mut scene = Scene::new().await;
    scene.discord.set_guild_locale(scene.guild, "hi");
    scene.discord.set_locale(scene.aisha, "fr");
    let event = scene.command(json!({})).await.event;
    assert_eq!([&event["locale"], &event["guild_locale"], &event["guild"]["locale"]], ["fr", "hi", "hi"]);
}

#[tokio::test]
async fn a_press_that_is_deferred_late_returns_what_follows() {
    let mut scene = Scene::new().await;
    let lobby = scene.lobby().await;
    let press = scene.press(&lobby).await;
    tokio::time::sleep(Duration::from_secs(1)).await;
    scene.answer(&press, 6, Value::Null).await.ok();
    scene.call("POST", &press.webhook, say("Joined")).await.ok();
    assert_eq!(press.answer.await.unwrap().text(), "Joined");
}

#[tokio::test]
async fn a_test_may_choose_ids_and_give_a_channel_its_servers() {
    let mut scene = Scene::new().await;
    let discord = scene.discord.clone();
    let guild = discord.add_guild_with_id(41);
    scene.aisha = discord.add_user_with_id("Zoya", 42);
    for (channel, id) in [(discord.add_original_channel(guild), "41"), (discord.add_channel_with_id(guild, 43), "43")] {
        scene.channel = channel;
        let event = scene.command(json!({})).await.event;
        assert_eq!([&event["guild_id"], &event["channel_id"], &event["member"]["user"]["id"]], ["41", id, "42"]);
    }
    let next = discord.add_user("Imran").0 + 1;
    assert_ne!(discord.add_user_with_id("Mariyam", next), discord.add_user("Ibrahim"));
}

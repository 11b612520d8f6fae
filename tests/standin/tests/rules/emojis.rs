//! The application's emojis: uploading, listing, deleting and using them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use standin::{Emoji, Fault, Outage};

use crate::scene::*;

const LIMIT: usize = 256 << 10;

fn png(size: usize) -> Vec<u8> {
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    file.resize(size, 0);
    file
}

fn data_uri(kind: &str, file: &[u8]) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(file))
}

fn emojis(scene: &Scene) -> String {
    format!("/applications/{}/emojis", scene.discord.bot())
}

async fn upload(scene: &Scene, name: &str) -> Reply {
    scene.call("POST", &emojis(scene), json!({"name": name, "image": data_uri("image/png", &png(20))})).await
}

/// The bodies of two messages: one with the emoji on a button, and one with it on a select's option.
fn messages_with_emoji(id: u64) -> [Value; 2] {
    let emoji = json!({"id": id.to_string(), "name": "ace"});
    let mut card = button("A♠");
    card["emoji"] = emoji.clone();
    let menu = json!({"type": 3, "custom_id": "menu", "options": [{"label": "A♠", "value": "AS", "emoji": emoji}]});
    [card, menu].map(|component| with_rows(json!([row([component])])))
}

#[tokio::test]
async fn an_emoji_is_listed_from_its_upload_to_its_deletion() {
    let scene = Scene::new().await;
    let name = "A_1".repeat(10) + "zz";
    let reply =
        scene.call("POST", &emojis(&scene), json!({"name": name, "image": data_uri("image/png", &png(LIMIT))})).await;
    assert_eq!(reply.status, 201);
    assert_eq!(scene.call("GET", &emojis(&scene), Value::Null).await.ok(), json!({"items": [reply.body]}));
    let id = reply.id().0;
    assert_eq!(scene.discord.emojis(), [Emoji { id, name, image: png(LIMIT) }]);

    let path = format!("{}/{id}", emojis(&scene));
    assert_eq!(scene.call("DELETE", &path, Value::Null).await.status, 204);
    assert_eq!(scene.call("GET", &emojis(&scene), Value::Null).await.ok(), json!({"items": []}));
    scene.assert_violation(scene.call("DELETE", &path, Value::Null).await, 404, 10014);
    scene.assert_violation(scene.call("GET", "/applications/1/emojis", Value::Null).await, 403, 20012);
}

#[tokio::test]
async fn uploads_past_the_limits_are_refused() {
    let scene = Scene::new().await;
    upload(&scene, "taken").await.ok();
    let good = data_uri("image/png", &png(20));
    for (name, image, reason) in [
        ("a", good.clone(), "name is 1"),
        (&"a".repeat(33), good.clone(), "name is 33"),
        ("ace-high", good.clone(), "underscores"),
        ("taken", good, "already"),
        ("ace", BASE64_STANDARD.encode(png(20)), "data URI"),
        ("ace", "data:image/png;base64,?".to_owned(), "base64"),
        ("ace", data_uri("image/png", &png(LIMIT + 1)), "image is 262145"),
        ("ace", data_uri("image/gif", &png(20)), "declared type"),
        ("ace", data_uri("image/svg+xml", b"<svg/>"), "declared type"),
    ] {
        let reply = scene.call("POST", &emojis(&scene), json!({"name": name, "image": image})).await;
        let violation = scene.assert_violation(reply, 400, 50035);
        assert!(violation.contains(reason), "{violation}");
    }
    assert_eq!(scene.discord.emojis().len(), 1);
}

#[tokio::test]
async fn a_full_application_takes_no_more() {
    let scene = Scene::new().await;
    scene.discord.set_emoji_uploads_refused(true);
    scene.assert_excused(upload(&scene, "ace").await, 400, 30008);
    scene.discord.set_emoji_uploads_refused(false);
    for number in 0..2000 {
        upload(&scene, &format!("e{number}")).await.ok();
    }
    scene.assert_excused(upload(&scene, "ace").await, 400, 30008);
}

#[tokio::test]
async fn a_lost_answer_excuses_a_second_upload_of_the_name() {
    let scene = Scene::new().await;
    scene.discord.inject_fault(1, |_, _| true, Fault::After(Outage::Status(502)));
    assert_eq!(upload(&scene, "ace").await.status, 502);
    scene.assert_excused(upload(&scene, "ace").await, 400, 50035);
}

#[tokio::test]
async fn a_component_needs_its_emoji_to_exist() {
    let scene = Scene::new().await;
    let id = upload(&scene, "ace").await.id().0;
    let [on_button, on_option] = messages_with_emoji(id);
    let on_button = scene.discord.message(scene.post(on_button).await.id()).unwrap();
    let on_option = scene.discord.message(scene.post(on_option).await.id()).unwrap();
    assert_eq!(on_button.button("A♠").unwrap().emoji.as_deref(), Some("ace"));
    assert_eq!(on_option.selects()[0].options[0].emoji_id, Some(id));

    scene.discord.delete_emoji(id);
    for (deleted, invented) in messages_with_emoji(id).into_iter().zip(messages_with_emoji(id + 1)) {
        let reply = scene.call("PATCH", &path_of(&on_button), deleted).await;
        assert!(reply.body.to_string().contains("BUTTON_COMPONENT_INVALID_EMOJI"));
        scene.assert_excused(reply, 400, 50035);
        assert!(scene.assert_violation(scene.post(invented).await, 400, 50035).contains("never was"));
    }
}

#[tokio::test]
async fn text_may_name_any_emoji_but_an_invented_one_is_a_mistake() {
    let scene = Scene::new().await;
    let id = upload(&scene, "ace").await.id().0;
    let text = say(&format!("<:ace:{id}> \\<:escaped:1> <t:1:R>"));
    scene.post(text.clone()).await.ok();
    scene.discord.delete_emoji(id);
    scene.post(text).await.ok();
    scene.discord.assert_clean();

    scene.post(say("Lead <:ace:1>")).await.ok();
    assert!(scene.take_violation().contains("never was an emoji 1"));
}

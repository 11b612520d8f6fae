//! What a message may hold.

use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};

use crate::scene::*;

fn buttons(row_number: usize, count: usize) -> Value {
    row((0..count).map(|n| button(&format!("{row_number}-{n}"))))
}

fn select(options: usize) -> Value {
    let options = (0..options).map(|n| json!({"label": n.to_string(), "value": n.to_string()}));
    json!({"type": 3, "custom_id": "menu", "options": Value::from_iter(options)})
}

fn button_with(key: &str, value: Value) -> Value {
    let mut button = button("Join");
    button[key] = value;
    with_rows(json!([row([button])]))
}

#[tokio::test]
async fn bodies_at_the_limits_are_accepted() {
    let scene = Scene::new().await;
    for body in [
        say(&"💥".repeat(1000)),
        with_rows((0..5).map(|n| buttons(n, 5)).collect()),
        with_rows(json!([row([select(25)])])),
        button_with("label", json!("♥".repeat(80))),
        button_with("custom_id", json!("x".repeat(100))),
        button_with("emoji", json!({"name": "💥"})),
        button_with("url", Value::Null),
        with("embeds", json!([{"description": "x".repeat(4096)}])),
        with("embeds", json!([{"fields": [{"name": "a", "value": "x".repeat(1024)}]}])),
        with("nonce", json!("x".repeat(25))),
    ] {
        scene.post(body).await.ok();
    }
    scene.discord.assert_clean();
}

#[tokio::test]
async fn bodies_past_the_limits_are_refused() {
    let scene = Scene::new().await;
    let long_embed = json!({"description": "x".repeat(3001)});
    let long_field = json!({"name": "a", "value": "x".repeat(1025)});
    for (body, reason) in [
        (say(&"💥".repeat(1001)), "content is 2002"),
        (with_rows((0..6).map(|n| buttons(n, 1)).collect()), "rows is 6"),
        (with_rows(json!([buttons(0, 6)])), "row is 6"),
        (with_rows(json!([buttons(0, 0)])), "row is 0"),
        (with_rows(json!([buttons(0, 1), buttons(0, 1)])), "used twice"),
        (with_rows(json!([button("Join")])), "outside a row"),
        (with_rows(json!([row([select(1), button("Join")])])), "shares its row"),
        (with_rows(json!([row([select(26)])])), "options is 26"),
        (button_with("label", json!("x".repeat(81))), "label is 81"),
        (button_with("label", json!("")), "neither label nor emoji"),
        (button_with("custom_id", json!("x".repeat(101))), "custom_id is 101"),
        (button_with("emoji", json!({"name": ":spades:"})), "not an emoji"),
        (button_with("url", json!("https://example.invalid")), "twilight"),
        (with("embeds", json!([{"description": "x".repeat(4097)}])), "description is 4097"),
        (with("embeds", json!([long_embed, long_embed])), "embeds is 6002"),
        (with("embeds", json!([{"fields": [long_field]}])), "value is 1025"),
        (with("embeds", json!([{}])), "embed is empty"),
        (with("nonce", json!("x".repeat(26))), "nonce is 26"),
        (with("attachments", json!([{"id": 0}])), "neither uploaded"),
        (with("allowed_mentions", json!({"parse": ["users"], "users": ["1"]})), "both"),
    ] {
        let violation = scene.assert_violation(scene.post(body).await, 400, 50035);
        assert!(violation.contains(reason), "{violation}");
    }
    scene.assert_violation(scene.post(say(" ")).await, 400, 50006);
    assert!(scene.discord.history().is_empty());
}

#[tokio::test]
async fn discords_schema_catches_what_nothing_else_looks_at() {
    let scene = Scene::new().await;
    let reply = scene.post(with("tts", json!("yes"))).await;
    if scene.discord.checks_schemas() {
        assert!(scene.assert_violation(reply, 400, 50035).contains("/tts"));
    } else {
        reply.ok();
    }
}

#[tokio::test]
async fn mistakes_that_discord_lets_through_are_still_violations() {
    let scene = Scene::new().await;
    let lobby = scene.lobby().await;
    for (body, reason) in [
        (json!({"content": "Hello"}), "allowed_mentions"),
        (with("flags", json!(EPHEMERAL)), "everyone sees this"),
        (with("embeds", json!([{"image": {"url": "attachment://a.png"}}])), "not attached"),
    ] {
        scene.post(body.clone()).await.ok();
        assert!(scene.take_violation().contains(reason));
        scene.call("PATCH", &path_of(&lobby), body).await.ok();
        assert!(scene.take_violation().contains(reason));
    }
}

#[tokio::test]
async fn an_edit_keeps_only_the_files_that_it_lists() {
    let scene = Scene::new().await;
    let payload = with("attachments", json!([{"id": 0, "description": "A♠"}]));
    let form = Form::new()
        .text("payload_json", payload.to_string())
        .part("files[0]", Part::bytes(b"picture".as_slice()).file_name("hand.png"));
    let id = Reply::to(scene.request("POST", &messages(scene.channel)).multipart(form)).await.id();
    let message = scene.discord.message(id).unwrap();
    let file = &message.attachments[0];
    assert_eq!((&*file.bytes, file.description.as_deref()), (b"picture".as_slice(), Some("A♠")));

    for (edit, files) in [
        (say("Unlisted"), 1),
        (with("attachments", json!([{"id": file.id.to_string()}])), 1),
        (with("attachments", json!([])), 0),
    ] {
        scene.call("PATCH", &path_of(&message), edit).await.ok();
        assert_eq!(scene.discord.message(id).unwrap().attachments.len(), files);
    }
    scene.discord.assert_clean();
}

#[tokio::test]
async fn a_message_reads_as_its_text_and_rows() {
    let scene = Scene::new().await;
    let mut played = button("K♥");
    played["disabled"] = json!(true);
    let mut body = with_rows(json!([row([button("A♠"), played])]));
    body["embeds"] = json!([{"title": "Hand", "footer": {"text": "Trick 3"}}]);
    let message = scene.discord.message(scene.post(body).await.id()).unwrap();
    assert!(message.to_string().ends_with("Hello\nHand\nTrick 3\n[A♠] [K♥ (disabled)]"));
}

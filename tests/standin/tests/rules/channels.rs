//! What the bot does under its own token.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};
use standin::permissions::*;

use crate::scene::*;

#[tokio::test]
async fn a_wrong_token_is_excused_and_a_wrong_request_is_not() {
    let scene = Scene::new().await;
    let url = format!("{}/api/v10/users/@me", scene.discord.api_url());
    let plain_client = reqwest::Client::builder().no_proxy().build().unwrap();
    let wrong = plain_client.get(&url).header("authorization", "Bot wrong");
    scene.assert_excused(
        Reply::to(wrong.header("user-agent", "DiscordBot (https://example.invalid, 1)")).await,
        401,
        0,
    );

    Reply::to(plain_client.get(&url).header("authorization", format!("Bot {}", scene.discord.token()))).await.ok();
    assert!(scene.take_violation().contains("User-Agent"));
    scene.assert_violation(scene.call("GET", "/nowhere", Value::Null).await, 404, 0);
    scene.assert_violation(scene.call("POST", "/channels/1/messages", say("Hello")).await, 404, 10003);
    let broken = scene.request("POST", &messages(scene.channel)).body("{");
    scene.assert_violation(Reply::to(broken.header("content-type", "application/json")).await, 400, 50109);
}

#[tokio::test]
async fn each_permission_is_needed() {
    let scene = Scene::new().await;
    let discord = &scene.discord;
    let channel = scene.channel;
    let posts = messages(channel);
    let threads = format!("/channels/{channel}/threads");

    let in_thread = messages(discord.add_thread(channel));

    for (missing, path, body, code) in [
        (VIEW_CHANNEL, &posts, say("Hello"), 50001),
        (SEND_MESSAGES, &posts, say("Hello"), 50013),
        (SEND_MESSAGES_IN_THREADS, &in_thread, say("Hello"), 50013),
        (EMBED_LINKS, &posts, with("embeds", json!([{"title": "Table"}])), 50013),
        (CREATE_PUBLIC_THREADS, &threads, json!({"name": "Bondi", "type": 11}), 50013),
        (CREATE_PRIVATE_THREADS, &threads, json!({"name": "Bondi"}), 50013),
    ] {
        discord.set_bot_permissions(channel, ALL & !missing);
        scene.assert_violation(scene.call("POST", path, body.clone()).await, 403, code);
        discord.set_bot_permissions(channel, ALL);
        scene.call("POST", path, body).await.ok();
    }
}

async fn send_with_file(scene: &Scene, method: &str, path: &str, body: &serde_json::Value) -> Reply {
    let file = Part::text("{}").file_name("round.json");
    let form = Form::new().text("payload_json", body.to_string()).part("files[0]", file);
    Reply::to(scene.request(method, path).multipart(form)).await
}

#[tokio::test]
async fn files_need_attach_files_but_trying_is_no_violation() {
    let scene = Scene::new().await;
    for (method, path) in [("POST", messages(scene.channel)), ("PATCH", path_of(&scene.lobby().await))] {
        send_with_file(&scene, method, &path, &say("Round")).await.ok();
        scene.discord.set_bot_permissions(scene.channel, ALL & !ATTACH_FILES);
        scene.assert_excused(send_with_file(&scene, method, &path, &say("Round")).await, 403, 50013);
        scene.discord.set_bot_permissions(scene.channel, ALL);
    }
}

#[tokio::test]
async fn a_nonce_holds_for_a_post_with_files() {
    let scene = Scene::new().await;
    let mut body = with("nonce", json!("standings"));
    body["enforce_nonce"] = json!(true);
    let first = send_with_file(&scene, "POST", &messages(scene.channel), &body).await.id();
    assert_eq!(send_with_file(&scene, "POST", &messages(scene.channel), &body).await.id(), first);
    let files: Vec<_> = scene.discord.public(scene.channel).iter().map(|post| post.attachments.len()).collect();
    assert_eq!(files, [1]);
}

#[tokio::test]
async fn an_enforced_nonce_makes_a_repeat_harmless_for_a_while() {
    let scene = Scene::new().await;
    let mut body = with("nonce", json!("trick-7"));
    body["enforce_nonce"] = json!(true);
    let first = scene.post(body.clone()).await.id();
    assert_eq!(scene.post(body.clone()).await.id(), first);
    assert_eq!(scene.discord.public(scene.channel).len(), 1);

    scene.discord.advance(Duration::from_secs(600));
    let later = scene.post(body).await.id();
    assert!(later > first);
    assert!(scene.post(with("nonce", json!("trick-7"))).await.id() > later);
}

#[tokio::test]
async fn only_allowed_mentions_in_posts_notify() {
    let scene = Scene::new().await;
    let aisha = scene.aisha;
    let hassan = scene.hassan;
    let both = format!("<@{aisha}> <@{hassan}>");
    let to_aisha = json!({"content": both, "allowed_mentions": {"users": [aisha]}});
    scene.post(say(&format!("{both} @everyone"))).await.ok();
    scene.call("PATCH", &path_of(&scene.lobby().await), to_aisha.clone()).await.ok();
    let nudge = scene.post(to_aisha).await.id();
    scene.discord.delete_message(nudge);
    let shout = json!({"content": "@everyone", "allowed_mentions": {"parse": ["everyone"]}});
    let shout = scene.post(shout).await.id();

    assert_eq!(scene.discord.pings(aisha), [nudge, shout]);
    assert_eq!(scene.discord.pings(hassan), [shout]);
}

#[tokio::test]
async fn a_missing_message_is_a_violation_only_if_the_bot_deleted_it() {
    let scene = Scene::new().await;
    let moderated = scene.lobby().await;
    let tidied = scene.lobby().await;
    scene.discord.delete_message(moderated.id);
    scene.assert_excused(scene.call("PATCH", &path_of(&moderated), say("Hi")).await, 404, 10008);
    scene.assert_excused(scene.call("DELETE", &path_of(&moderated), Value::Null).await, 404, 10008);

    scene.call("DELETE", &path_of(&tidied), Value::Null).await.ok();
    scene.assert_violation(scene.call("PATCH", &path_of(&tidied), say("Hi")).await, 404, 10008);
    let _restarted = Socket::log_in(&scene.discord, 0, [0, 1]).await;
    scene.assert_excused(scene.call("DELETE", &path_of(&tidied), Value::Null).await, 404, 10008);
    assert_eq!(scene.discord.history().len(), 2);
}

#[tokio::test]
async fn peoples_messages_are_listed_without_their_text_and_cannot_be_edited() {
    let scene = Scene::new().await;
    let lobby = scene.lobby().await;
    let chat = scene.discord.chat(scene.aisha, scene.channel, "Who's in?");
    let path = messages(scene.channel);
    let page = scene.call("GET", &format!("{path}?after={}", lobby.id), Value::Null).await.ok();
    assert_eq!((&page[0]["id"], &page[0]["content"], &page[1]), (&json!(chat), &json!(""), &Value::Null));
    let page = scene.call("GET", &path, Value::Null).await.ok();
    assert_eq!((&page[0]["id"], &page[1]["id"]), (&json!(chat), &json!(lobby.id)));
    scene.assert_violation(scene.call("PATCH", &format!("{path}/{chat}"), say("Me")).await, 403, 50005);
}

#[tokio::test]
async fn threads_start_once_and_close_when_archived() {
    let scene = Scene::new().await;
    let start = format!("{}/threads", path_of(&scene.lobby().await));
    let name = json!({"name": "Bondi"});
    scene.call("POST", &start, name.clone()).await.ok();
    scene.assert_violation(scene.call("POST", &start, name.clone()).await, 400, 160004);
    let thread = scene.discord.threads(scene.channel)[0];
    scene.assert_violation(scene.call("POST", &format!("/channels/{thread}/threads"), name).await, 400, 50024);

    let posts = messages(thread);
    let table = format!("{posts}/{}", scene.call("POST", &posts, say("Table")).await.id());
    scene.discord.archive_thread(thread);
    scene.assert_excused(scene.call("PATCH", &table, say("Hi")).await, 400, 50083);
    scene.call("POST", &posts, say("Reopened")).await.ok();
    scene.call("PATCH", &table, say("Hi")).await.ok();
    scene.discord.lock_thread(thread);
    scene.assert_excused(scene.call("POST", &posts, say("Hi")).await, 403, 160005);
    scene.discord.delete_channel(scene.channel);
    scene.assert_excused(scene.call("POST", &posts, say("Hi")).await, 404, 10003);
}

#[tokio::test]
async fn an_injected_fault_stops_only_the_requests_that_it_matches() {
    let scene = Scene::new().await;
    scene.discord.fail_next(1, |method, route| (method, route) == ("POST", "/channels/{id}/messages"), 500);
    scene.call("GET", "/users/@me", Value::Null).await.ok();
    scene.assert_excused(scene.post(say("Lost")).await, 500, 0);
    scene.post(say("Kept")).await.ok();

    assert_eq!(scene.discord.public(scene.channel).len(), 1);
    let statuses: Vec<_> = scene.discord.calls().iter().map(|call| call.status).collect();
    assert_eq!(statuses, [200, 200, 500, 200]);
}

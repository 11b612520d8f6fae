//! Logging in, resuming, and who gets which event.

use serde_json::json;
use standin::{Discord, Options};

use crate::scene::*;

#[tokio::test]
async fn a_bad_login_is_closed_with_its_code() {
    let discord = Discord::start_with(Options { shards: 2, ..Options::steady() }).await;
    let token = discord.token();
    for (login, code, violations) in [
        (json!({"token": "wrong", "intents": 0, "shard": [0, 2]}), 4004, 0),
        (json!({"token": token, "intents": 1 << 15, "shard": [0, 2]}), 4014, 1),
        (json!({"token": token, "shard": [0, 2]}), 4013, 1),
        (json!({"token": token, "intents": 0}), 4011, 1),
        (json!({"token": token, "intents": 0, "shard": [2, 2]}), 4010, 1),
    ] {
        let mut socket = Socket::connect(&discord).await;
        socket.send(2, login).await;
        assert_eq!(socket.next().await, Err(code));
        assert_eq!(discord.take_violations().len(), violations);
    }
    assert_eq!(discord.logins(), 0);
}

#[tokio::test]
async fn message_events_need_their_intent() {
    let mut scene = Scene::new().await;
    let discord = scene.discord.clone();
    let dm = scene.discord.open_dm(scene.aisha);
    let talk = |channel| discord.delete_message(discord.chat(scene.aisha, channel, "Hello"));

    talk(dm);
    talk(scene.channel);
    assert_eq!(scene.socket.drain().await, ["MESSAGE_CREATE", "MESSAGE_DELETE"]);

    let (mut restarted, _) = Socket::log_in(&discord, 0, [0, 1]).await;
    discord.wait_for_logins(2).await;
    talk(scene.channel);
    assert!(restarted.drain().await.is_empty());
    assert_eq!(discord.intents(), 0);
}

#[tokio::test]
async fn events_go_to_their_servers_shard() {
    let discord = Discord::start_with(Options { shards: 2, ..Options::steady() }).await;
    let user = discord.add_user("Aisha");
    let mut sockets = Vec::new();
    for shard in 0..2 {
        sockets.push(Socket::log_in(&discord, GUILD_MESSAGES, [shard, 2]).await.0);
    }
    for shard in 0..2 {
        let guild = discord.add_guild();
        assert_eq!((guild.0 >> 22) as usize % 2, shard);
        discord.chat(user, discord.add_channel(guild), "Hello");
        assert_eq!(sockets[shard].drain().await.len(), 1);
        assert_eq!(sockets[1 - shard].drain().await.len(), 0);
    }
}

#[tokio::test]
async fn resuming_replays_what_was_missed() {
    let discord = Discord::start_with(Options::steady()).await;
    let user = discord.add_user("Aisha");
    let channel = discord.add_channel(discord.add_guild());
    let (mut socket, ready) = Socket::log_in(&discord, GUILD_MESSAGES, [0, 1]).await;
    discord.drop_connections();
    assert_eq!(socket.next().await, Err(4000));
    discord.chat(user, channel, "Anyone there?");

    let mut socket = Socket::connect(&discord).await;
    let resume = |session| json!({"token": discord.token(), "session_id": session, "seq": 1});
    socket.send(6, resume(json!("unknown"))).await;
    assert_eq!(socket.next().await.unwrap()["op"], 9);
    socket.send(6, resume(ready["session_id"].clone())).await;
    assert_eq!(socket.drain().await, ["MESSAGE_CREATE", "RESUMED"]);
    assert_eq!(discord.logins(), 1);
}

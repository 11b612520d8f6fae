//! Registering commands, and typing them.

use serde_json::{Value, json};

use crate::scene::*;

#[tokio::test]
async fn bad_commands_are_refused() {
    let scene = Scene::new().await;
    let many: Value = (0..26).map(|n| json!({"name": n.to_string(), "value": n})).collect();
    for (pointer, value) in [
        ("/0/name", json!("Bondi")),
        ("/0/description", json!("x".repeat(101))),
        ("/0/options/0/name", json!("new game")),
        ("/0/options/0/description", json!("")),
        ("/0/options/0/options/0/choices", many),
        ("/0/options/0/options/0/choices/0/value", json!("three")),
        ("/0/options/0/options/1/min_value", json!(8)),
        ("/0/options/0/options/1/name", json!("rounds")),
        ("/0/options/0/options/3/type", json!(1)),
        ("/0", json!({"name": "bondi", "description": "Play", "name_localizations": {"dv": "b"}})),
    ] {
        let mut commands = commands();
        *commands.pointer_mut(pointer).unwrap() = value;
        scene.assert_violation(scene.register(commands).await, 400, 50035);
    }
    assert_eq!(scene.discord.commands()[0]["description"], "Play");
}

#[tokio::test]
async fn a_choice_is_found_by_its_name_before_its_value() {
    let mut scene = Scene::new().await;
    for (given, sent) in [(json!("7"), 3), (json!(3), 1), (json!(1), 1)] {
        let pending = scene.command(json!({"rounds": given})).await;
        assert_eq!(pending.event["data"]["options"][0]["options"][0]["value"], sent);
    }
}

#[tokio::test]
async fn what_the_client_would_not_send_panics() {
    let scene = Scene::new().await;
    for (name, options, reason) in [
        ("bondi deal", json!({}), "not a registered command"),
        ("bondi", json!({}), "needs a sub-command"),
        ("bondi start", json!({"speed": 1}), "no option speed"),
        ("bondi start", json!({"rounds": 4}), "does not fit"),
        ("bondi start", json!({"seats": 8}), "does not fit"),
        ("bondi start", json!({"solo": "yes"}), "does not fit"),
    ] {
        let discord = scene.discord.clone();
        let user = scene.aisha;
        let channel = scene.channel;
        let typing = tokio::spawn(async move { discord.command(user, channel, name, options).await });
        assert!(panic_of(typing).await.contains(reason), "{reason}");
    }
    scene.discord.assert_clean();
}

#[tokio::test]
async fn autocomplete_takes_only_fitting_choices() {
    let mut scene = Scene::new().await;
    let discord = scene.discord.clone();
    let user = scene.aisha;
    let channel = scene.channel;

    let typing = discord.autocomplete(user, channel, "bondi start", "rules", "bha");
    let bot = async {
        let path = callback_path(&scene.socket.event("INTERACTION_CREATE").await);
        let offer = |value| json!({"type": 8, "data": {"choices": [{"name": "Bhabhi", "value": value}]}});
        scene.assert_violation(scene.call("POST", &path, json!({"type": 5})).await, 400, 50035);
        scene.assert_violation(scene.call("POST", &path, offer(json!(1))).await, 400, 50035);
        scene.call("POST", &path, offer(json!("bhabhi"))).await.ok();
    };

    let (choices, ()) = tokio::join!(typing, bot);
    assert_eq!(choices, [("Bhabhi".to_owned(), json!("bhabhi"))]);
}

//! Chats that the bot is not in, where a user has installed the application for themselves.

use serde_json::json;
use standin::{Answer, CLIENT_SECRET, ChannelId, UserId};

use super::player::{Player, current_table};
use crate::support::{Scene, eventually_true};

async fn start(scene: &Scene, user: UserId, chat: ChannelId) -> Answer {
    scene.discord.command(user, chat, "bondi start", json!({ "rules": "getaway" })).await
}

fn room_in(answer: &Answer) -> String {
    answer.text().split("/r/").nth(1).unwrap().split('>').next().unwrap().into()
}

#[tokio::test]
async fn start_answers_with_the_chats_own_browser_room() {
    let scene = Scene::with_web().await;
    let [aisha] = scene.people(["Aisha"]);

    for chat in [scene.discord.add_group_dm(), scene.discord.add_channel_without_bot()] {
        let answer = start(&scene, aisha, chat).await;
        assert!(!answer.is_private());
        let room = room_in(&answer);

        let mut owner = Player::join(&scene, &room, "Aisha").await;
        let pest = Player::join(&scene, &room, "Pest").await;
        assert_eq!(current_table(&pest.browser, &room).await["title"], "Getaway");
        let again = start(&scene, aisha, chat).await;
        assert!(room_in(&again) == room && again.text().contains("keeps its own rules"));

        // Someone who was removed can still read the chat.
        owner.remove(&pest).await;
        owner.act(json!({ "type": "new-link" })).await;
        let after_removal = start(&scene, aisha, chat).await;
        assert!(after_removal.is_private() && room_in(&after_removal) != room);

        owner.act(json!({ "type": "lock", "locked": true })).await;
        assert!(start(&scene, aisha, chat).await.text().contains("locked"));
        let tournament = scene.discord.command(aisha, chat, "bondi tournament", json!({})).await;
        assert!(tournament.text().contains("I'm not in this chat"));
    }
}

#[tokio::test]
async fn the_activity_leads_everyone_there_to_that_room() {
    let scene = Scene::with_client_secret(CLIENT_SECRET).await;
    let people = scene.people(["Aisha", "Hassan"]);

    for chat in [scene.discord.add_group_dm(), scene.discord.add_channel_without_bot()] {
        let instance = scene.discord.activity_instance(chat);
        let mut rooms = Vec::new();
        for user in people {
            scene.discord.run_entry_point(user, chat).await;
            let grant = json!({ "code": scene.discord.authorize(user, None), "instance": instance });
            let entered = scene.visitor().await.post("activity/enter", grant).await.body;

            let bearer = format!("Bearer {}", entered["secret"].as_str().unwrap());
            let mut browser = scene.visitor().await.with_header("authorization", &bearer);
            rooms.push(browser.post("activity/room", json!({ "instance": instance })).await.body);
        }

        let posted = room_in(&start(&scene, people[0], chat).await);
        assert_eq!(json!(rooms), json!([posted, posted]));
    }
}

#[tokio::test]
async fn commands_are_offered_to_users_only_with_a_site_and_the_portals_consent() {
    let with_no_site = Scene::new().await;
    let forbidden = Scene::prepare().await.serving_browsers();
    forbidden.discord.forbid_user_install();

    for scene in [with_no_site, forbidden.started().await] {
        eventually_true("the commands", async || scene.discord.commands()[0].is_object()).await;
        assert_eq!(scene.discord.commands()[0]["integration_types"], json!([0]));
    }
}

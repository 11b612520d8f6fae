//! The daily deal on Discord.

use bondi::internals::cards::Hand;
use serde_json::json;
use standin::UserId;

use crate::support::{Scene, cards_in, cards_on_buttons};

const DAY: u64 = 24 * 60 * 60;

/// Starts the person's try, and returns the cards that they were dealt.
async fn start(scene: &Scene, user: UserId) -> Hand {
    scene.run(user, "daily").await;
    let (_, hand) = scene.wait_for_turn(&[user]).await;
    cards_on_buttons(&hand)
}

async fn give_up(scene: &Scene, user: UserId) {
    let question = scene.run(user, "leave").await;
    scene.discord.press(user, question.message(), "Yes, leave").await;
}

#[tokio::test]
async fn everyone_gets_the_same_cards_and_one_try_that_spoils_nothing_and_moves_no_rating() {
    let mut scene = Scene::with_web().await;
    let [aisha, hassan, zoya] = scene.people(["Aisha", "@everyone", "Zoya"]);
    let dealt = start(&scene, aisha).await;

    let table = scene.wait_for_post("**Aisha** is playing").await;
    assert!(scene.discord.press(zoya, &table, "Open in browser").await.text().contains("someone's solo game"));
    scene.restart().await;
    assert!(scene.run(aisha, "daily").await.message().button("Refresh").is_some(), "it leads back to her hand");
    scene.play_until(&[aisha], " of 4").await;
    assert_eq!(cards_in(&scene.transcript()), Hand::EMPTY);
    assert!(scene.run(aisha, "review").await.text().contains("Round 1"));

    assert_eq!(start(&scene, hassan).await, dealt);
    give_up(&scene, hassan).await;
    let results = scene.run(aisha, "daily").await;
    let text = results.text();
    assert!(results.is_private() && text.contains("#1 Aisha") && text.contains("🔥 1 day"), "{text}");
    assert!(text.contains("#2 @\u{200b}everyone · 🏳️ Given up"), "{text}");

    scene.discord.press(aisha, results.message(), "Play again for practice").await;
    scene.wait_for_post("Practice").await;
    give_up(&scene, aisha).await;
    assert_eq!(scene.run(aisha, "daily").await.text(), text);

    assert!(scene.leaderboard(aisha).await.is_empty());
    assert_eq!(scene.query_number("SELECT count(*) FROM ratings").await, 0);
}

#[tokio::test]
async fn a_try_goes_with_its_player_and_each_server_lists_only_those_who_ask_there() {
    let mut scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let first_deal = start(&scene, aisha).await;
    let first_channel = scene.channel;

    scene.move_to_new_channel();
    assert!(scene.run(aisha, "daily").await.text().contains("You have started today's deal in"));
    scene.channel = first_channel;
    give_up(&scene, aisha).await;

    let other_server = scene.discord.add_guild();
    scene.channel = scene.discord.add_channel(other_server);
    start(&scene, hassan).await;
    give_up(&scene, hassan).await;
    assert!(!scene.run(hassan, "daily").await.text().contains("Aisha"));
    assert!(scene.run(aisha, "daily").await.text().contains("#1 Aisha"));

    scene.advance_far(DAY).await;
    assert_ne!(start(&scene, aisha).await, first_deal);
    give_up(&scene, aisha).await;
    let text = scene.run(aisha, "daily").await.text();
    assert!(text.contains("2 days in a row") && !text.contains("Hassan"), "{text}");
}

#[tokio::test]
async fn a_try_that_was_played_offline_is_checked_and_counts_once_and_is_erased_with_its_player() {
    let scene = Scene::with_web().await;
    let mut browser = scene.anonymous_user().await;
    let today = browser.get("me/daily").await.body;
    assert_eq!(today["places"], json!(null));
    let number = today["number"].as_u64().unwrap();

    let forged =
        [json!({ "number": number, "cards": ["AS", "AS", "AS", "KD"] }), json!({ "number": number + 1, "cards": [] })];
    for report in forged {
        assert_eq!(browser.post("me/daily/offline", report).await.body["code"], "unreadable");
    }
    browser.post("me/daily/offline", json!({ "number": number - 1, "cards": [] })).await;

    let room = browser.post("me/daily", json!({})).await.body;
    assert_eq!(browser.post("me/daily", json!({})).await.body, room);
    browser.post("me/daily/offline", json!({ "number": number, "cards": [] })).await;
    let today = browser.get("me/daily").await.body;
    assert_eq!(today["progress"], json!({ "type": "in-play", "room": room["code"] }));
    assert_eq!(today["streak"], 2);

    assert_eq!(browser.get("me/export").await.body["daily_deals"].as_array().unwrap().len(), 2);
    browser.post("me/erase", json!({})).await;
    assert_eq!(scene.query_number("SELECT count(*) FROM daily_tries").await, 0);
}

//! Bars, the timer's limit, the leaderboard's upkeep, and the list of what moderators did.

use serde_json::{Value, json};
use standin::{
    Message, UserId,
    permissions::{MANAGE_GUILD, MANAGE_MESSAGES},
};

use crate::support::{BoardRow, Scene};

/// Adds a person who has the Manage Messages permission.
pub fn moderator(scene: &Scene) -> UserId {
    let [moderator] = scene.people(["Mariyam"]);
    scene.discord.set_user_permissions(scene.guild, moderator, MANAGE_MESSAGES);
    moderator
}

/// Runs `/bondi moderate`, and returns its private panel.
async fn panel(scene: &Scene, user: UserId, options: Value) -> Message {
    // This keeps the user under the rate limit.
    scene.advance(2);
    let answer = scene.discord.command(user, scene.channel, "bondi moderate", options).await;
    assert!(answer.is_private());
    answer.message().clone()
}

/// Presses a button on the panel about this player, and returns the answer.
pub async fn sanction(scene: &Scene, by: UserId, player: UserId, label: &str) -> String {
    let panel = panel(scene, by, json!({ "player": player })).await;
    scene.discord.press(by, &panel, label).await.text()
}

/// Plays a match of one round in a new channel. The second of the two people loses.
async fn one_round(scene: &mut Scene, people: [UserId; 2]) {
    scene.move_to_new_channel();
    scene.advance(60);
    scene.deal_hands(&people, json!({ "seats": 2, "rounds": 1 }), &[], &["2♠", "3♠ 4♠"]).await;
    scene.play_until(&people, "Final standings").await;
}

/// Picks the match at this index in the menu, which has the newest first.
async fn ask_to_void(scene: &Scene, by: UserId, index: usize) -> Message {
    let panel = panel(scene, by, json!({})).await;
    let label = panel.selects()[0].options[index].label.clone();
    scene.discord.select(by, &panel, "Void a match", &[&label]).await.message().clone()
}

#[tokio::test]
async fn a_bar_takes_someone_from_their_table_and_outlasts_erasure_until_it_is_lifted() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let moderator = moderator(&scene);
    scene.deal(&people, json!({}), &[]).await;

    assert!(panel(&scene, aisha, json!({ "player": hassan })).await.text().contains("Manage Messages"));
    assert!(sanction(&scene, moderator, hassan, "Bar from games").await.contains("can't start or join"));
    scene.wait_for_post("Hassan is removed when this round ends").await;
    assert_eq!(scene.export(hassan).await["sanctions"][0]["sanction"], "barred");

    scene.advance(30);
    let menu = scene.run(hassan, "preferences").await;
    let answer = scene.discord.press_id(hassan, menu.message(), r#"{"data":"confirm-erase"}"#).await;
    assert!(answer.text().contains("erased"));
    assert!(scene.start(hassan, json!({ "solo": true })).await.text().contains("barred you"));

    let table = scene.wait_for_button("Join next round").await;
    assert!(scene.discord.press(hassan, &table, "Join next round").await.text().contains("barred you"));
    let direct = scene.discord.open_dm(hassan);
    assert!(scene.discord.command(hassan, direct, "bondi start", json!({})).await.text().contains("Cards:"));

    assert!(panel(&scene, moderator, json!({})).await.text().contains(&format!("Barred from games: <@{hassan}>")));
    sanction(&scene, moderator, hassan, "Let them play again").await;
    assert!(scene.start(hassan, json!({ "solo": true })).await.text().contains("Cards:"));
}

#[tokio::test]
async fn a_moderator_takes_someone_off_the_leaderboard_and_puts_them_back() {
    let mut scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let moderator = moderator(&scene);

    one_round(&mut scene, people).await;
    let whole = scene.leaderboard(aisha).await;
    sanction(&scene, moderator, aisha, "Take off the leaderboard").await;
    assert_eq!(scene.leaderboard(aisha).await, whole[1..]);
    assert_eq!(scene.leaderboard(hassan).await, whole[1..]);

    let is_told = |message: &Message| message.text().contains("taken you off this leaderboard");
    scene.wait_for_message(aisha, "the reason", is_told).await;
    sanction(&scene, moderator, aisha, "Put back on the leaderboard").await;
    assert_eq!(scene.leaderboard(aisha).await, whole);
}

#[tokio::test]
async fn a_void_match_leaves_totals_and_ratings_and_the_channel_is_told() {
    let mut scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let moderator = moderator(&scene);

    // Aisha's rating, and her number of rated rounds.
    let rating = async |scene: &Scene| {
        scene.advance(60);
        let own = scene.export(aisha).await["ratings"][0].take();
        (own["rating"].as_f64().unwrap(), own["rated_rounds"].as_u64().unwrap())
    };
    one_round(&mut scene, people).await;
    let (first, _) = rating(&scene).await;
    one_round(&mut scene, [hassan, aisha]).await;
    let (second, _) = rating(&scene).await;

    let question = ask_to_void(&scene, moderator, 1).await;
    assert!(question.text().contains("Bondi, 1 round") && question.text().contains("Hassan"), "{question}");
    scene.discord.press(moderator, &question, "Yes, void it").await;
    scene.wait_for_post("Mariyam has voided a match").await;
    assert_eq!(
        scene.leaderboard(aisha).await,
        [
            BoardRow { name: "Hassan".into(), rounds: 1, losses: 0, wins: 1 },
            BoardRow { name: "Aisha".into(), rounds: 1, losses: 1, wins: 0 }
        ]
    );

    let (after, rated) = rating(&scene).await;
    assert!(first > 1000.0 && (after - (1000.0 + second - first)).abs() < 1e-6 && rated == 1, "{after}");
    let again = question.button("Yes, void it").unwrap().custom_id.clone();
    let list = panel(&scene, moderator, json!({})).await;
    assert!(scene.discord.press_id(moderator, &list, &again).await.text().contains("nothing on the leaderboard"));

    scene.discord.set_user_permissions(scene.guild, aisha, MANAGE_MESSAGES);
    assert!(ask_to_void(&scene, aisha, 0).await.text().contains("You lost a round of that match"));
    scene.discord.set_user_permissions(scene.guild, aisha, MANAGE_GUILD);
    scene.discord.press(aisha, &ask_to_void(&scene, aisha, 0).await, "Yes, void it").await;
    assert_eq!(scene.leaderboard(aisha).await, []);
    let (last, rated) = rating(&scene).await;
    assert!((last - 1000.0).abs() < 1e-6 && rated == 0, "{last}");
}

#[tokio::test]
async fn a_server_limits_the_timer_of_every_table_but_a_solo_game() {
    let scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);

    assert!(scene.set_server_setting("Longest turn timer", "45s").await.contains("Longest turn timer: 45s"));
    for timer in ["46", "off"] {
        assert!(scene.start(hassan, json!({ "timer": timer })).await.text().contains("of at most 45s"));
    }

    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    assert!(lobby.text().contains("45s"), "{lobby}");
    let menu = scene.discord.press(aisha, &lobby, "House rules").await;
    assert!(scene.change_setting(aisha, menu.message(), "Turn timer", "1h").await.contains("of at most 45s"));
    assert!(scene.start(hassan, json!({ "solo": true, "timer": "1h" })).await.text().contains("Cards:"));
}

#[tokio::test]
async fn every_use_of_authority_is_on_a_list_that_turns_pages() {
    let scene = Scene::new().await;
    let people @ [_, hassan] = scene.people(["Aisha", "Hassan"]);
    let moderator = moderator(&scene);

    assert!(panel(&scene, moderator, json!({})).await.text().contains("No moderator has done anything"));
    scene.set_server_setting("Word for the loser", "**@everyone**").await;
    scene.open_lobby(&people, json!({})).await;
    scene.discord.command(moderator, scene.channel, "bondi kick", json!({ "player": hassan })).await;
    scene.run(moderator, "stop").await;
    for label in ["Bar from games", "Let them play again"].repeat(4) {
        sanction(&scene, moderator, hassan, label).await;
    }

    let newest = panel(&scene, moderator, json!({})).await;
    assert_eq!(newest.text().matches(&format!("<@{moderator}> barred <@{hassan}>")).count(), 4);
    let older = scene.discord.press(moderator, &newest, "Older").await.text();
    let channel = scene.channel;
    for act in [
        format!("<@{moderator}> stopped a game in <#{channel}>"),
        format!("<@{moderator}> removed <@{hassan}> from a table in <#{channel}>"),
        "set Word for the loser: \\*\\*@\u{200b}everyone".into(),
    ] {
        assert!(older.contains(&act), "{act} in {older}");
    }
}

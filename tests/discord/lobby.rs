//! Lobbies: opening one, joining it, adding computer players, and closing it.

use serde_json::json;
use standin::permissions::{ALL, CREATE_PUBLIC_THREADS, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS};

use crate::support::Scene;

#[tokio::test]
async fn a_lobby_shows_its_rules_seats_and_link_and_a_second_start_links_to_it() {
    let scene = Scene::new().await;
    let people @ [_, hassan] = scene.people(["Aisha", "Hassan"]);
    let id = scene.open_lobby(&people, json!({})).await.id;
    let link = format!("https://discord.com/channels/{}/{}/{id}", scene.guild, scene.channel);
    let lobby = scene.wait_for_post("👑 Aisha (host)\n👤 Hassan\n▫️ 2 empty seats").await;
    for fact in [&link, "3 rounds, fewest losses wins", "handicap", "1m a turn"] {
        assert!(lobby.text().contains(fact), "{fact} in {lobby}");
    }

    let busy = scene.start(hassan, json!({})).await;
    assert!(busy.is_private() && busy.text().contains(&link));
    assert!(scene.discord.press(hassan, &lobby, "Join").await.text().contains("already have a seat"));
}

#[tokio::test]
async fn a_channel_that_has_its_servers_id_is_no_direct_message() {
    let mut scene = Scene::new().await;
    scene.channel = scene.discord.add_original_channel(scene.guild);
    let people = scene.people(["Aisha", "Hassan"]);
    scene.open_lobby(&people, json!({})).await;
    let link = format!("https://discord.com/channels/{0}/{0}/", scene.guild);
    scene.discord.wait_until("a link", |_| scene.transcript().contains(&link).then_some(())).await;
    scene.wait_for_post("👑 Aisha (host)\n👤 Hassan").await;
    scene.set_server_setting("Seats", "5").await;
}

#[tokio::test]
async fn two_starts_at_once_open_one_table() {
    let mut scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    for _ in 0..12 {
        scene.move_to_new_channel();
        let (first, second) = tokio::join!(scene.start(aisha, json!({})), scene.start(hassan, json!({})));
        assert_eq!([first, second].iter().filter(|answer| answer.text().contains("already going on")).count(), 1);
        scene.wait_for_button("Join").await;
        assert_eq!(scene.posts().len(), 1);
    }
}

#[tokio::test]
async fn bots_fill_seats_grow_the_table_and_give_way_to_people() {
    let scene = Scene::new().await;
    let people = scene.people(["A", "B", "C", "D", "E", "F", "G", "H"]);
    let host = people[0];
    let lobby = scene.open_lobby(&people[..1], json!({ "seats": 3 })).await;
    scene.discord.press(host, &lobby, "Remove bot").await;
    scene.wait_for_post("1 empty seat,").await;
    assert!(scene.discord.press(host, &lobby, "Remove bot").await.text().contains("at least 2 players"));

    for _ in 0..6 {
        scene.discord.press(host, &lobby, "Add bot").await;
    }

    assert!(scene.discord.press(host, &lobby, "Add bot").await.text().contains("at most 7"));
    for &joiner in &people[1..7] {
        scene.discord.press(joiner, &lobby, "Join").await;
    }

    assert!(!scene.wait_for_post("👤 G").await.text().contains('🤖'));
    assert!(scene.discord.press(people[7], &lobby, "Join").await.text().contains("at most 7"));
}

#[tokio::test]
async fn the_next_person_hosts_when_the_host_leaves() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby = scene.open_lobby(&people, json!({})).await;
    for label in ["Deal", "Add bot", "Remove bot", "House rules"] {
        assert!(scene.discord.press(hassan, &lobby, label).await.text().contains("Only the host, Aisha"));
    }

    scene.run(aisha, "leave").await;
    scene.wait_for_post("👑 Hassan (host)").await;
    scene.discord.press(hassan, &lobby, "Leave").await;
    assert!(scene.wait_for_post("everybody left").await.buttons().is_empty());
    assert!(scene.start(aisha, json!({})).await.text().contains("You are the host"));
}

#[tokio::test]
async fn the_others_can_deal_when_the_host_vanishes() {
    let scene = Scene::new().await;
    let people @ [_, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby = scene.open_lobby(&people, json!({})).await;
    scene.advance(179);
    assert!(scene.discord.press(hassan, &lobby, "Deal").await.text().contains("Only the host"));
    scene.advance(1);
    assert!(scene.discord.press(hassan, &lobby, "Deal").await.text().contains("Cards:"));
}

#[tokio::test]
async fn an_idle_lobby_closes_after_15_minutes_even_across_a_restart() {
    let mut scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    scene.advance_far(15 * 60 - 1).await;
    assert!(scene.discord.press(hassan, &lobby, "Join").await.text().contains("You have a seat"));

    scene.wait_for_post("👤 Hassan").await;
    scene.restart().await;
    scene.advance_far(15 * 60).await;
    scene.wait_for_post("nothing happened for 15 minutes").await;
}

#[tokio::test]
async fn start_names_a_missing_permission_or_a_bad_option() {
    let mut scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    for (missing, options, reason) in [
        (SEND_MESSAGES, json!({}), "**Send Messages**"),
        (CREATE_PUBLIC_THREADS, json!({ "thread": true }), "**Create Public Threads**"),
        (0, json!({ "seats": 8 }), "Bondi is for 2 to 7 players"),
        (0, json!({ "rules": "thulla", "seats": 2 }), "Getaway is for 3 to 13 players"),
        (0, json!({ "timer": "5s" }), "Turn timer can be: 15s to 24h"),
    ] {
        scene.discord.set_bot_permissions(scene.channel, ALL & !missing);
        let answer = scene.start(aisha, options).await;
        assert!(answer.is_private() && answer.text().contains(reason), "{}", answer.text());
    }

    assert_eq!(scene.posts(), []);
    scene.discord.set_bot_permissions(scene.channel, ALL & !SEND_MESSAGES_IN_THREADS);
    scene.channel = scene.discord.add_thread(scene.channel);
    assert!(scene.start(aisha, json!({})).await.text().contains("**Send Messages in Threads**"));
}

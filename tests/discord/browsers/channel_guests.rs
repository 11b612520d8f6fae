//! The room of a channel's table obeys what is decided on Discord: votes, bars and withdrawn links.

use serde_json::json;
use standin::{Message, UserId};

use super::{
    DAY, LONG_HANDS, ONE_TRICK,
    player::{Player, code_in, current_table, open_in_browser, refusal_of_socket},
};
use crate::{
    moderation::{moderator, sanction},
    support::Scene,
};

const WITHDRAW: &str = "Withdraw the link";

struct GuestLobby {
    lobby: Message,
    /// The code in the link for guests.
    link: String,
    zoya: Player,
}

/// The members open a lobby, and Zoya joins it as a guest.
async fn lobby_with_a_guest(scene: &Scene, members: &[UserId]) -> GuestLobby {
    let lobby = scene.open_lobby(members, json!({ "seats": members.len() + 1, "rounds": 1 })).await;
    let link = code_in(&scene.discord.press(members[0], &lobby, "Invite guests").await);
    let zoya = Player::join(scene, &link, "Zoya").await;
    GuestLobby { lobby, link, zoya }
}

/// Presses the public button, and then the private one that confirms it.
async fn withdraw_link(scene: &Scene, user: UserId) {
    let question = scene.discord.press(user, &scene.wait_for_button(WITHDRAW).await, WITHDRAW).await;
    let answer = scene.discord.press(user, question.message(), WITHDRAW).await.text();
    assert!(answer.contains("no longer works"), "{answer}");
}

#[tokio::test]
async fn a_guest_who_was_voted_out_gets_no_seat_in_the_rematch_until_the_host_lets_them_back() {
    let scene = Scene::with_web().await;
    let members @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let GuestLobby { lobby, link, mut zoya } = lobby_with_a_guest(&scene, &members).await;
    scene.stack_hands(&["A♠", "2♠", "3♠4♠"]);
    scene.discord.press(aisha, &lobby, "Deal").await;

    let controls = scene.discord.press(aisha, &scene.wait_for_button("My hand").await, "Open in browser").await;
    scene.discord.press(aisha, controls.message(), "Remove Zoya").await;
    scene.discord.press(hassan, &scene.wait_for_button("Remove Zoya").await, "Remove Zoya").await;

    scene.fetch_hands(&members).await;
    scene.play_card(aisha, "A♠").await;
    scene.play_card(hassan, "2♠").await;
    zoya.socket.send(json!({ "id": 2, "intent": { "type": "play", "turn": 3, "card": "3S" } }).to_string()).await;
    assert_eq!(zoya.socket.wait_for_close().await.code, "removed");

    scene.discord.press(hassan, &scene.wait_for_button("Rematch").await, "Rematch").await;
    scene.wait_for_button("Deal").await;
    assert_eq!(zoya.browser.join(&link, "Zoya").await.body["code"], "removed");

    let controls = scene.discord.press(aisha, &scene.wait_for_button(WITHDRAW).await, WITHDRAW).await;
    scene.discord.press(aisha, controls.message(), "Let Zoya back").await;
    assert_eq!(zoya.browser.join(&link, "Zoya").await.status, 200);
}

#[tokio::test]
async fn the_link_is_withdrawn_between_matches_and_seats_nobody_in_the_rematch() {
    let scene = Scene::with_web().await;
    let [aisha] = scene.people(["Aisha"]);
    let GuestLobby { lobby, link, mut zoya } = lobby_with_a_guest(&scene, &[aisha]).await;

    scene.stack_hands(&ONE_TRICK);
    scene.discord.press(aisha, &lobby, "Deal").await;
    scene.fetch_hands(&[aisha]).await;
    scene.play_card(aisha, "A♠").await;
    zoya.play(2, "2S").await;
    let standings = scene.wait_for_button("Rematch").await;

    withdraw_link(&scene, aisha).await;
    assert_eq!(zoya.socket.wait_for_close().await.code, "old-link");

    scene.discord.press(aisha, &standings, "Rematch").await;
    let rematch = scene.wait_for_button("Deal").await;
    assert!(rematch.button(WITHDRAW).is_none());
    assert_eq!(zoya.browser.join(&link, "Zoya").await.body["code"], "old-link");

    // A new invitation is a new link, which the old guest is not shown.
    assert_ne!(code_in(&scene.discord.press(aisha, &rematch, "Invite guests").await), link);
    assert_eq!(refusal_of_socket(&zoya.browser, &link).await, "old-link");
    assert_eq!(zoya.browser.get("me").await.body["rooms"], json!([]));
}

#[tokio::test]
async fn the_host_or_a_moderator_withdraws_the_link_in_mid_match_after_their_app_has_restarted() {
    for is_host in [true, false] {
        let scene = Scene::with_web().await;
        let members @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
        let GuestLobby { lobby, mut zoya, .. } = lobby_with_a_guest(&scene, &members).await;
        scene.discord.press(aisha, &lobby, "Deal").await;
        let table = scene.wait_for_button("My hand").await;
        scene.discord.restart_app(aisha);

        let refusal = scene.discord.press(hassan, &table, WITHDRAW).await.text();
        assert!(refusal.contains("Only the host or a moderator"), "{refusal}");

        let withdrawer = if is_host { aisha } else { moderator(&scene) };
        withdraw_link(&scene, withdrawer).await;
        assert_eq!(zoya.socket.wait_for_close().await.code, "old-link", "by the host: {is_host}");
        scene.wait_for_post("left. A computer takes the seat").await;
    }
}

#[tokio::test]
async fn a_barred_member_gets_no_link_no_table_and_no_records() {
    let scene = Scene::with_web().await;
    let members @ [_, hassan] = scene.people(["Aisha", "Hassan"]);
    let moderator = moderator(&scene);
    let [watcher] = scene.people(["Imran"]);
    scene.deal_hands(&members, json!({ "seats": 2 }), &[], &LONG_HANDS).await;

    for barred in [watcher, hassan] {
        let (browser, room) = open_in_browser(&scene, barred, &scene.wait_for_button("My hand").await).await;
        let mut page = Player::connect(browser, &room).await;
        assert_eq!(page.browser.get(&format!("rooms/{room}/leaderboard")).await.status, 200);
        let unused = scene.discord.press(barred, &scene.wait_for_button("My hand").await, "Open in browser").await;

        sanction(&scene, moderator, barred, "Bar from games").await;
        assert_eq!(page.socket.wait_for_close().await.code, "barred");
        for records in ["leaderboard", "statistics", "matches", "history"] {
            assert_eq!(page.browser.get(&format!("rooms/{room}/{records}")).await.body["code"], "barred");
        }
        assert_eq!(page.browser.get("me").await.body["rooms"], json!([]));

        let mut other_browser = scene.visitor().await;
        other_browser.post("passes/use", json!({ "code": code_in(&unused) })).await;
        assert_eq!(refusal_of_socket(&other_browser, &room).await, "barred");

        let answer =
            scene.discord.press(barred, &scene.wait_for_button("My hand").await, "Open in browser").await.text();
        assert!(answer.contains("barred you") && !answer.contains("http"), "{answer}");
    }
}

#[tokio::test]
async fn a_members_access_from_a_browser_lasts_a_day_and_is_renewed_only_from_discord() {
    let scene = Scene::with_web().await;
    let members @ [aisha, _] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&members, json!({ "seats": 2, "timer": "24h" }), &[], &LONG_HANDS).await;
    let (browser, room) = open_in_browser(&scene, aisha, &scene.wait_for_button("My hand").await).await;
    let mut page = Player::connect(browser, &room).await;

    scene.advance_far(DAY - 1).await;
    page.play(1, "AS").await;
    scene.wait_for_post("**Hassan** to play").await;
    scene.advance(1);
    assert_eq!(page.socket.wait_for_close().await.code, "expired");
    assert_eq!(page.browser.join(&room, "Aisha").await.body["code"], "expired");
    assert_eq!(page.browser.get(&format!("rooms/{room}/leaderboard")).await.body["code"], "expired");

    let (renewed, _) = open_in_browser(&scene, aisha, &scene.wait_for_button("Open in browser").await).await;
    assert_eq!(current_table(&renewed, &room).await["felt"]["hand"].as_array().unwrap().len(), 5);
}

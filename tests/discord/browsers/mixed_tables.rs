//! Tables that have players both on Discord and in browsers.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use serde_json::json;

use super::{
    play,
    player::{code_in, open_in_browser},
};
use crate::support::{BoardRow, Scene, command};

#[tokio::test]
async fn a_guest_is_labelled_and_off_the_records_and_the_room_follows_the_rematch() {
    let scene = Scene::with_web().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby = scene.open_lobby(&[aisha], json!({ "seats": 2, "rounds": 1, "invite": format!("<@{hassan}>") })).await;
    let (mut browser, room) = open_in_browser(&scene, aisha, &lobby).await;
    let mut zoya = scene.anonymous_user().await;
    assert_eq!(zoya.join(&room, "Zoya").await.body["code"], "locked");
    assert!(scene.discord.press(hassan, &lobby, "Invite guests").await.text().contains("no seat"));
    assert_eq!(code_in(&scene.discord.press(aisha, &lobby, "Invite guests").await), room);
    assert_eq!(zoya.join(&room, "@everyone **Z**").await.status, 200);

    scene.wait_for_post("@\u{200b}everyone \\*\\*Z\\*\\* (guest)").await;
    zoya.post("me/name", json!({ "name": "Zoya" })).await;
    scene.wait_for_post("Zoya (guest)").await;

    scene.stack_hands(&["A♠K♠", "2♠3♠4♠"]);
    scene.discord.press(aisha, &lobby, "Deal").await;

    // Neither request makes a guest of Aisha, or gives her another name.
    browser.post("me/name", json!({ "name": "Moderator" })).await;
    assert_eq!(browser.join(&room, "Moderator").await.status, 200);

    let mut hers = browser.socket(&room).await.unwrap();
    let mut theirs = zoya.socket(&room).await.unwrap();
    play(&mut hers, 1, "AS").await;
    play(&mut theirs, 2, "2S").await;
    scene.wait_for_hand(aisha, "clean, Aisha leads").await;
    scene.play_card(aisha, "K♠").await;
    play(&mut theirs, 4, "3S").await;
    let end = scene.wait_for_button("Rematch").await;
    for told in ["Aisha A♠ · Zoya🌐 2♠", "Aisha K♠ · Zoya🌐 3♠", "Zoya🌐 is the Bondi"] {
        assert!(scene.transcript().contains(told), "{}", scene.transcript());
    }

    assert_eq!(scene.leaderboard(aisha).await, [BoardRow { name: "Aisha".into(), rounds: 1, losses: 0, wins: 1 }]);
    assert_eq!(scene.export(aisha).await["ratings"], json!([]));
    assert_eq!(zoya.get(&format!("rooms/{room}/leaderboard")).await.body["code"], "private");
    assert_eq!(browser.get(&format!("rooms/{room}/leaderboard")).await.body["rows"][0]["name"], "Aisha");

    let past = browser.get(&format!("rooms/{room}/matches")).await.body;
    assert_eq!(past[0]["standings"]["rows"][1]["name"], "Zoya");
    assert_eq!(zoya.get("me/export").await.body["rounds_as_guest"][0]["place"], 2);

    assert_eq!(zoya.join(&room, "Zoya").await.body["code"], "starts-elsewhere");
    scene.discord.press(aisha, &end, "Rematch").await;
    theirs.wait_for_text(r#""lobby""#).await;
    assert_eq!(zoya.join(&room, "Zoya").await.status, 200);
}

#[tokio::test]
async fn the_host_removes_a_guest_and_withdraws_the_link_and_a_server_can_forbid_guests() {
    let scene = Scene::with_web().await;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    let invite = async || scene.discord.press(aisha, &lobby, "Invite guests").await;
    let room = code_in(&invite().await);
    let mut pest = scene.anonymous_user().await;
    pest.join(&room, "Pest").await;
    let controls = invite().await;
    scene.discord.press(aisha, controls.message(), "Remove Pest").await;
    assert_eq!(pest.join(&room, "Pest").await.body["code"], "removed");

    scene.discord.press(aisha, controls.message(), "Withdraw the link").await;
    let new = code_in(&invite().await);
    assert_eq!(scene.anonymous_user().await.join(&room, "Zoya").await.body["code"], "old-link");

    scene.set_server_setting("Guests with no Discord", "forbidden").await;
    assert_eq!(scene.anonymous_user().await.join(&new, "Zoya").await.body["code"], "guests-forbidden");
    assert!(invite().await.text().contains("doesn't allow guests"));
}

#[tokio::test]
async fn someone_in_a_browser_is_mentioned_only_when_slow() {
    let scene = Scene::with_web().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&[aisha, hassan], json!({ "seats": 2, "timer": "1h" }), &[], &["Q♠K♠A♠", "2♠3♠4♠5♠"]).await;

    let (browser, room) = open_in_browser(&scene, hassan, &scene.wait_for_button("My hand").await).await;
    let mut socket = browser.socket(&room).await.unwrap();
    socket.wait_for_text("2S").await;

    // By now his hand on Discord can't be edited, which would have him mentioned at once.
    scene.advance_far(20 * 60).await;
    scene.fetch_hands(&[aisha]).await;
    scene.play_card(aisha, "A♠").await;
    scene.wait_for_post("**Hassan** to play").await;
    scene.settle().await;
    assert_eq!(scene.discord.pings(hassan), []);

    scene.advance(15);
    scene.wait_for_post(&format!("<@{hassan}>, it's your turn")).await;
}

#[tokio::test]
async fn with_no_browser_table_no_button_or_setting_leads_to_one() {
    let scene = Scene::new().await;
    let lobby = scene.open_lobby(&scene.people(["Aisha"]), json!({})).await;
    assert!(lobby.button("Open in browser").is_none() && lobby.button("Invite guests").is_none());
    assert!(!scene.set_server_setting("Feed", "every-trick").await.contains("Guests"));
}

#[test]
fn serve_prints_its_link_and_on_a_network_a_qr_code() {
    let folder = tempfile::tempdir().unwrap();
    let printed = |variables: &[(&str, &str)]| {
        let mut server = command(folder.path());
        server.arg("serve").envs(variables.iter().copied()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = server.spawn().unwrap();

        let output = BufReader::new(server.stdout.as_mut().unwrap());
        let lines: Vec<String> = output.lines().take(2).map(Result::unwrap).collect();
        server.kill().unwrap();
        server.wait().unwrap();
        lines.join("\n")
    };
    let local = printed(&[("BONDI_WEB", "0")]);
    assert!(local.starts_with("Bondi is open at http://127.0.0.1:") && local.contains("Only this computer"), "{local}");
    let public = printed(&[("BONDI_WEB", "0"), ("BONDI_PUBLIC_URL", "https://Bondi.example.org/")]);
    assert!(public.starts_with("Bondi is open at https://bondi.example.org/\n████"), "{public}");
}

#[tokio::test]
async fn with_no_token_a_table_on_discord_times_nobody_out() {
    let mut scene = Scene::with_web().await;
    let people = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &["Q♠K♠A♠", "2♠3♠4♠5♠"]).await;

    let (browser, room) = open_in_browser(&scene, people[0], &scene.wait_for_button("My hand").await).await;
    scene.stop_bot();
    scene.unset_variable("DISCORD_TOKEN");
    let port = scene.start_site().await;
    let mut socket = browser.on_port(port).socket(&room).await.unwrap();
    socket.wait_for_text("QS").await;
    scene.advance(100);
    assert_eq!(socket.wait_for_text("stage").await["stage"]["felt"]["playable"], json!(["QS", "KS", "AS"]));
}

//! One table, on Discord and in browsers.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use serde_json::json;

use super::{
    play,
    player::{code_in, open_in_browser},
};
use crate::support::{Scene, command};

#[tokio::test]
async fn a_guest_is_marked_and_off_the_records_and_the_room_follows_the_rematch() {
    let scene = Scene::with_web().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby = scene.lobby(&[aisha], json!({ "seats": 2, "rounds": 1, "invite": format!("<@{hassan}>") })).await;
    let (mut browser, room) = open_in_browser(&scene, aisha, &lobby).await;
    let mut zoya = scene.guest().await;
    assert_eq!(zoya.join(&room, "Zoya").await.1["code"], "locked");
    assert!(scene.discord.press(hassan, &lobby, "Invite guests").await.text().contains("no seat"));
    assert_eq!(code_in(&scene.discord.press(aisha, &lobby, "Invite guests").await), room);
    assert_eq!(zoya.join(&room, "@everyone **Z**").await.0, 200);
    scene.sees("@\u{200b}everyone \\*\\*Z\\*\\* (guest)").await;
    zoya.post("me/name", json!({ "name": "Zoya" })).await;
    scene.sees("Zoya (guest)").await;

    scene.stack_hands(&["A♠K♠", "2♠3♠4♠"]);
    scene.discord.press(aisha, &lobby, "Deal").await;
    // Neither makes a guest of her, or gives her another name.
    browser.post("me/name", json!({ "name": "Moderator" })).await;
    assert_eq!(browser.join(&room, "Moderator").await.0, 200);
    let [mut hers, mut theirs] = [browser.socket(&room).await.unwrap(), zoya.socket(&room).await.unwrap()];
    play(&mut hers, 1, "AS").await;
    play(&mut theirs, 2, "2S").await;
    scene.hand_saying(aisha, "clean, Aisha leads").await;
    scene.play_card(aisha, "K♠").await;
    play(&mut theirs, 4, "3S").await;
    let end = scene.public_with("Rematch").await;
    for told in ["Aisha A♠ · Zoya🌐 2♠", "Aisha K♠ · Zoya🌐 3♠", "Zoya🌐 is the Bondi"] {
        assert!(scene.transcript().contains(told), "{}", scene.transcript());
    }
    assert_eq!(scene.leaderboard(aisha).await, [("Aisha".into(), 1, 0, 1)]);
    assert_eq!(scene.export(aisha).await["ratings"], json!([]));
    assert_eq!(zoya.get(&format!("rooms/{room}/leaderboard")).await.1["code"], "private");
    assert_eq!(browser.get(&format!("rooms/{room}/leaderboard")).await.1["rows"][0]["name"], "Aisha");

    let (_, past) = browser.get(&format!("rooms/{room}/matches")).await;
    assert_eq!(past[0]["standings"]["rows"][1]["name"], "Zoya");
    assert_eq!(zoya.get("me/export").await.1["rounds_as_guest"][0]["place"], 2);

    assert_eq!(zoya.join(&room, "Zoya").await.1["code"], "starts-elsewhere");
    scene.discord.press(aisha, &end, "Rematch").await;
    theirs.until(r#""lobby""#).await;
    assert_eq!(zoya.join(&room, "Zoya").await.0, 200);
}

#[tokio::test]
async fn the_host_removes_a_guest_and_withdraws_the_link_and_a_server_can_forbid_guests() {
    let scene = Scene::with_web().await;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.lobby(&[aisha], json!({})).await;
    let invite = async || scene.discord.press(aisha, &lobby, "Invite guests").await;
    let (room, mut pest) = (code_in(&invite().await), scene.guest().await);
    pest.join(&room, "Pest").await;
    let controls = invite().await;
    scene.discord.press(aisha, controls.message(), "Remove Pest").await;
    assert_eq!(pest.join(&room, "Pest").await.1["code"], "removed");
    scene.discord.press(aisha, controls.message(), "Withdraw the link").await;
    let new = code_in(&invite().await);
    assert_eq!(scene.guest().await.join(&room, "Zoya").await.1["code"], "old-link");

    scene.configure("guests", "forbidden").await;
    assert_eq!(scene.guest().await.join(&new, "Zoya").await.1["code"], "guests-forbidden");
    assert!(invite().await.text().contains("doesn't allow guests"));
}

#[tokio::test]
async fn someone_in_a_browser_is_mentioned_only_when_slow() {
    let scene = Scene::with_web().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&[aisha, hassan], json!({ "seats": 2, "timer": "1h" }), &[], &["Q♠K♠A♠", "2♠3♠4♠5♠"]).await;
    let (browser, room) = open_in_browser(&scene, hassan, &scene.public_with("My hand").await).await;
    let mut socket = browser.socket(&room).await.unwrap();
    socket.until("2S").await;
    // By now his hand on Discord can't be edited, which would have him mentioned at once.
    scene.leap(20 * 60).await;
    scene.fetch_hands(&[aisha]).await;
    scene.play_card(aisha, "A♠").await;
    scene.sees("**Hassan** to play").await;
    scene.calls_land().await;
    assert_eq!(scene.discord.pings(hassan), []);
    scene.advance(15);
    scene.sees(&format!("<@{hassan}>, it's your turn")).await;
}

#[tokio::test]
async fn with_no_browser_table_no_button_or_setting_leads_to_one() {
    let scene = Scene::new().await;
    let lobby = scene.lobby(&scene.people(["Aisha"]), json!({})).await;
    assert!(lobby.button("Open in browser").is_none() && lobby.button("Invite guests").is_none());
    assert!(!scene.configure("feed", "every-trick").await.contains("Guests"));
}

#[test]
fn serve_prints_its_link_and_on_a_network_a_qr_code() {
    let folder = tempfile::tempdir().unwrap();
    let printed = |variables: &[(&str, &str)]| {
        let mut server = command(folder.path());
        server.arg("serve").envs(variables.iter().copied()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = server.spawn().unwrap();
        let lines =
            BufReader::new(server.stdout.as_mut().unwrap()).lines().take(2).map(Result::unwrap).collect::<Vec<_>>();
        server.kill().and_then(|()| server.wait()).unwrap();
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
    let (browser, room) = open_in_browser(&scene, people[0], &scene.public_with("My hand").await).await;
    scene.stop_bot();
    scene.unset_variable("DISCORD_TOKEN");
    let port = scene.start_site().await;
    let mut socket = browser.at(port).socket(&room).await.unwrap();
    socket.until("QS").await;
    scene.advance(100);
    assert_eq!(socket.until("stage").await["stage"]["felt"]["playable"], json!(["QS", "KS", "AS"]));
}

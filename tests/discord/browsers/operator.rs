//! The About page, and `bondi admin` and `bondi doctor` beside a running site.

use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    task::block_in_place,
};

use super::{Duel, LONG_HANDS, ONE_TRICK, duel, play};
use crate::{
    operating::{Run, bondi},
    support::{Scene, eventually_true},
};

/// The real binary, with a browser table and no token.
async fn site_alone() -> Scene {
    let mut scene = Scene::prepare_binary().await.serving_browsers();
    scene.unset_variable("DISCORD_TOKEN");
    scene.start_site().await;
    scene
}

fn admin(scene: &Scene, args: &[&str]) -> Run {
    bondi(scene, &[&["admin"], args].concat(), &[])
}

#[tokio::test]
async fn the_about_page_has_the_sites_name_its_contact_and_how_long_backups_last() {
    let mut scene = Scene::prepare().await.serving_browsers();
    scene.set_variable("BONDI_SITE_NAME", "“Malé <cards>”");
    scene.set_variable("BONDI_CONTACT", "cards@example.org");
    scene.set_variable("BONDI_BACKUP_EVERY", "12h");
    scene.start_bot().await;

    let about = scene.visitor().await.get("about").await.body;
    assert_eq!((&about["site_name"], &about["contact"]), (&json!("Malé <cards>"), &json!("cards@example.org")));
    assert_eq!(about["days_in_backups"], 4);
}

#[tokio::test]
async fn the_operator_finds_a_room_and_closes_it_in_the_middle_of_a_game() {
    let scene = site_alone().await;
    let Duel { room, browsers: [mut aisha, _], sockets: [mut socket, _] } = duel(&scene, &LONG_HANDS).await;
    let mut bystander = scene.anonymous_user().await;
    let other_room = bystander.open_room("Zoya", json!({})).await;
    play(&mut socket, 1, "AS").await;

    let link = format!(" https://bondi.example.org/r/{}/?from=chat", room.to_uppercase());
    for search in ["hass", "1", &link] {
        let text = admin(&scene, &["rooms", search]).text;
        assert!(text.starts_with("room 1: friends") && text.ends_with("\"Aisha\" (1), \"Hassan\" (2)\n"), "{text}");
    }
    assert_eq!(admin(&scene, &["rooms", "%"]).text, "no room matches\n");
    assert!(!admin(&scene, &["close", "Aisha", "--yes"]).succeeded);
    assert!(admin(&scene, &["close", &link]).text.contains("add --yes"));
    assert_eq!(aisha.get(&format!("rooms/{room}/rules")).await.status, 200);

    assert!(admin(&scene, &["close", &link, "--yes"]).text.ends_with("done\n"));
    assert_eq!(socket.wait_for_close().await.code, "locked");
    let refusal = aisha.join(&room, "Aisha").await.body;
    assert_eq!([&refusal["code"], &refusal["message"]], ["locked", "This room has been closed."]);
    assert_eq!(scene.query_number("SELECT count(*) FROM tables WHERE open").await, 1);
    assert_eq!(bystander.get(&format!("rooms/{other_room}/rules")).await.status, 200);
}

#[tokio::test]
async fn the_operator_renames_and_erases_a_guest_and_sees_use_by_day() {
    let mut scene = site_alone().await;
    let Duel { sockets: [mut aisha, mut hassan], .. } = duel(&scene, &ONE_TRICK).await;
    play(&mut aisha, 1, "AS").await;
    play(&mut hassan, 2, "2S").await;
    assert!(admin(&scene, &["usage"]).text.ends_with("       2       1         1           0             1\n"));

    assert!(admin(&scene, &["guests", "HASSAN"]).text.starts_with("guest 2 \"Hassan\": 1 round(s)"));
    assert!(admin(&scene, &["rename", "2", "..."]).text.contains("a name needs a letter"));
    assert!(admin(&scene, &["rename", "9", "Ali"]).text.contains("no guest has that id"));
    assert!(admin(&scene, &["rename", "2", "Ali"]).succeeded);
    aisha.wait_for_view("room", |room| room["members"][1]["name"] == "Ali").await;

    assert!(!admin(&scene, &["erase", "2"]).succeeded);
    assert!(admin(&scene, &["erase", "2", "--yes"]).succeeded);
    assert!(["signed-out", "old-link"].contains(&&*hassan.wait_for_close().await.code));

    scene.stop_bot();
    assert!(admin(&scene, &["erase", "1", "--yes"]).text.contains("will do this when it starts"));
    scene.start_site().await;
    eventually_true("nobody", async || scene.query_number("SELECT count(*) FROM people").await == 0).await;
}

/// Passes requests on as nginx does by default, without their `Upgrade` header. Returns its port.
async fn proxy_that_drops_sockets(upstream: u16) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();

    tokio::spawn(async move {
        while let Ok((mut client, _)) = listener.accept().await {
            let mut request = Vec::new();
            while !request.ends_with(b"\r\n\r\n") {
                request.push(client.read_u8().await.unwrap());
            }
            let request = String::from_utf8(request).unwrap().replace("upgrade: websocket\r\n", "");

            let mut server = TcpStream::connect(("127.0.0.1", upstream)).await.unwrap();
            server.write_all(request.as_bytes()).await.unwrap();
            tokio::spawn(async move { tokio::io::copy_bidirectional(&mut client, &mut server).await });
        }
    });
    port
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_passes_a_site_with_no_token_and_tries_its_public_address() {
    let scene = site_alone().await;
    let port = scene.visitor().await.port;
    let doctor = |public_url: &str| {
        block_in_place(|| bondi(&scene, &["doctor"], &[("BONDI_WEB", ""), ("BONDI_PUBLIC_URL", public_url)]))
    };

    let Run { succeeded, text } = doctor("");
    assert!(succeeded && text.contains(&format!("a WebSocket works at http://127.0.0.1:{port}")), "{text}");

    let proxy = proxy_that_drops_sockets(port).await;
    for (public_url, problem) in [
        (format!("http://127.0.0.1:{proxy}"), "problem  socket: "),
        (format!("https://127.0.0.1:{port}"), "problem  public address: can't reach"),
    ] {
        let Run { succeeded, text } = doctor(&public_url);
        assert!(!succeeded && text.contains(problem) && text.contains("ok       site: "), "{text}");
    }
}

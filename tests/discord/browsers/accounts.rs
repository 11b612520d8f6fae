//! The Activity, and logging in with Discord.

use reqwest::{Method, Url, header};
use serde_json::{Value, json};
use standin::{AnswerKind, CLIENT_SECRET, Options, UserId};

use super::{ONE_TRICK, duel, play};
use crate::support::{Guest, Scene};

async fn enter(scene: &Scene, user: UserId, instance: &str) -> Value {
    let grant = json!({ "code": scene.discord.authorize(user, None), "instance": instance });
    scene.visitor().await.post("activity/enter", grant).await.1
}

/// Goes to Discord's page and back. `forge` may change what comes back.
async fn log_in(scene: &Scene, browser: &mut Guest, user: UserId, forge: fn(&mut Value)) -> Value {
    let mut starting = browser.clone();
    let page = Url::parse(starting.post("login/start", json!({})).await.1.as_str().unwrap()).unwrap();
    let asked = |key| page.query_pairs().find(|(name, _)| name == key).unwrap().1;
    let mut grant =
        json!({ "code": scene.discord.authorize(user, Some(&asked("redirect_uri"))), "state": asked("state") });
    forge(&mut grant);
    let cookies = [&*browser, &starting].map(|it| it.headers.get(header::COOKIE).map_or("", |it| it.to_str().unwrap()));
    let finishing = starting.clone().with("cookie", &cookies.join("; "));
    let response = finishing.request(Method::POST, "/api/v1/login/finish", grant.to_string()).await;
    let set = response.headers().get_all(header::SET_COOKIE).iter().map(|it| it.to_str().unwrap());
    if let Some(cookie) = set.filter_map(|it| it.split(';').next()).find(|it| it.starts_with("bondi=")) {
        *browser = browser.clone().with("cookie", cookie);
    }
    response.json().await.unwrap()
}

#[tokio::test]
async fn the_activity_seats_only_those_whom_discord_shows_in_it() {
    let scene = Scene::with_client_secret(CLIENT_SECRET).await;
    let ([aisha, hassan], instance) =
        (scene.people(["Aisha", "Hassan"]), scene.discord.activity_instance(scene.channel));
    assert_eq!(enter(&scene, aisha, &instance).await["code"], "not-in-activity");
    assert_eq!(scene.discord.run_entry_point(aisha, scene.channel).await.kind, AnswerKind::Activity);
    for (user, claimed) in [(hassan, &*instance), (aisha, "../../../users/@me"), (aisha, "")] {
        assert_eq!(enter(&scene, user, claimed).await["code"], "not-in-activity");
    }
    let forged = json!({ "code": "made-up", "instance": instance });
    assert_eq!(scene.visitor().await.post("activity/enter", forged).await.1["code"], "login-failed");

    let (entered, here) = (enter(&scene, aisha, &instance).await, json!({ "instance": instance }));
    let secret = entered["secret"].as_str().unwrap();
    let mut hers = scene.visitor().await.with("authorization", &format!("Bearer {secret}"));
    assert_eq!(hers.post("activity/room", here.clone()).await, (200, Value::Null));
    scene.deal_hands(&[aisha, hassan], json!({ "seats": 2, "rounds": 1 }), &[], &ONE_TRICK).await;
    assert_eq!(scene.guest().await.post("activity/room", here.clone()).await.1["code"], "not-in-activity");
    let room = hers.post("activity/room", here).await.1;
    let with_no_cookie = scene.visitor().await.with("sec-websocket-protocol", &format!("bondi, bearer.{secret}"));
    play(&mut with_no_cookie.socket(room.as_str().unwrap()).await.unwrap(), 1, "AS").await;
    let table = scene.public_with("Open table").await;
    assert_eq!(scene.discord.press(hassan, &table, "Open table").await.kind, AnswerKind::Activity);
    assert_eq!(enter(&scene, hassan, &instance).await["name"], "Hassan");
    scene.play_card(hassan, "2♠").await;
    scene.sees("Hassan is the Bondi").await;
    for kept_out in [secret, CLIENT_SECRET, entered["access_token"].as_str().unwrap()] {
        assert!(!scene.log().contains(kept_out));
    }
}

#[tokio::test]
async fn only_discord_may_frame_the_page_and_only_with_the_secret() {
    for (secret, is_on) in [("", false), (CLIENT_SECRET, true)] {
        let scene = Scene::with_client_secret(secret).await;
        let (visitor, lobby) = (scene.visitor().await, scene.lobby(&scene.people(["Aisha"]), json!({})).await);
        let page = visitor.request(Method::GET, "/", String::new()).await;
        let policy = page.headers()[header::CONTENT_SECURITY_POLICY].to_str().unwrap();
        assert_eq!([policy.contains("https://discord.com"), !policy.contains("frame-ancestors 'none'")], [is_on; 2]);
        let discord = visitor.get("me").await.1["discord"].take();
        assert_eq!([lobby.button("Open table").is_some(), discord.is_object()], [is_on; 2]);
        let from = async |id: &str| {
            visitor.clone().with("origin", &format!("https://{id}.discordsays.com")).post("guests", json!({})).await.0
        };
        assert_eq!(
            [from("1").await, from(discord["client_id"].as_str().unwrap_or("2")).await],
            [403, if is_on { 200 } else { 403 }]
        );
    }
}

#[tokio::test]
async fn the_secret_alone_adds_no_button() {
    let mut scene = Scene::prepare(Options::steady(), 0).await;
    scene.set_variable("DISCORD_CLIENT_SECRET", CLIENT_SECRET);
    let scene = scene.started().await;
    let [aisha] = scene.people(["Aisha"]);
    assert!(scene.lobby(&[aisha], json!({})).await.button("Open table").is_none());
    assert!(scene.discord.run_entry_point(aisha, scene.channel).await.text().contains("not switched on"));
}

#[tokio::test]
async fn a_wrong_secret_is_named_in_the_log() {
    let scene = Scene::with_client_secret("stale").await;
    let [aisha] = scene.people(["Aisha"]);
    assert_eq!(log_in(&scene, &mut scene.guest().await, aisha, |_| ()).await["code"], "accounts-unreachable");
    scene.logs("does not accept DISCORD_CLIENT_SECRET", 1).await;
}

/// Returns once its one round is lost or won.
async fn play_solo(scene: &Scene, guest: &mut Guest) {
    scene.stack_hands(&ONE_TRICK);
    let room = guest.open_room("Me", true, json!({ "seats": "2", "rounds": "1" })).await;
    let mut socket = guest.socket(&room).await.unwrap();
    let play = json!({ "id": 1, "intent": { "type": "play", "turn": 1, "card": "AS" } });
    socket.send(play.to_string()).await;
    socket.until("wins the match").await;
}

#[tokio::test]
async fn logging_in_joins_guests_to_the_account_and_counts_each_round_once() {
    let scene = Scene::with_client_secret(CLIENT_SECRET).await;
    let [account] = scene.people(["Aisha K"]);
    let (room, [mut phone, mut laptop], mut sockets) = duel(&scene, &ONE_TRICK).await;
    assert_eq!(log_in(&scene, &mut phone, account, |_| ()).await["code"], "plays-as-guest");
    play(&mut sockets[0], 1, "AS").await;
    play(&mut sockets[1], 2, "2S").await;
    play_solo(&scene, &mut phone).await;
    play_solo(&scene, &mut laptop).await;
    laptop.post("me/preferences", json!({ "preference": "board", "value": "hidden" })).await;

    let as_guest = phone.clone();
    assert_eq!(log_in(&scene, &mut phone, account, |it| it["state"] = json!("another")).await["code"], "login-failed");
    assert_eq!(log_in(&scene, &mut phone, account, |it| it["code"] = json!("made-up")).await["code"], "login-failed");
    assert_eq!(log_in(&scene, &mut phone, account, |_| ()).await["name"], "Aisha K");
    assert_eq!(as_guest.get("me").await.1["is_signed_in"], false);
    assert_eq!(phone.get(&format!("rooms/{room}/leaderboard")).await.1["rows"][0]["is_me"], true);
    // The second guest sat in the same round, and logs in twice.
    for _ in 0..2 {
        assert_eq!(log_in(&scene, &mut laptop, account, |_| ()).await["name"], "Aisha K");
    }

    let export = scene.export(account).await;
    assert_eq!(export["rounds"].as_array().unwrap().len(), 3, "{export}");
    assert_eq!(export["preferences"]["board"], "hidden");
    assert!(laptop.get("me/statistics").await.1["lines"].to_string().contains("in 2 rounds"));
    let seen = laptop.socket(&room).await.unwrap().until(r#""members""#).await["room"].take();
    assert_eq!((seen["members"].as_array().unwrap().len(), &seen["owner"]), (1, &seen["me"]));
    let miscounted = "SELECT (SELECT count(*) FROM (SELECT * FROM totals EXCEPT SELECT * FROM recounted_totals))
        + (SELECT count(*) FROM (SELECT * FROM recounted_totals EXCEPT SELECT * FROM totals)), (SELECT count(*) FROM people)";
    let counts: (i64, i64) = sqlx::query_as(miscounted).fetch_one(&mut scene.connect().await).await.unwrap();
    assert_eq!(counts, (0, 1));
}

#[tokio::test]
async fn a_review_leads_to_the_replay_of_a_finished_round_and_of_no_other() {
    let scene = Scene::with_web().await;
    let (room, [aisha, _], mut sockets) = duel(&scene, &ONE_TRICK).await;
    let id = aisha.socket(&room).await.unwrap().until(r#""felt""#).await["stage"]["id"].take();
    let review = format!("rooms/{room}/review?match={}&round=1", id.as_str().unwrap());
    assert_eq!(aisha.get(&review).await.0, 409);
    play(&mut sockets[0], 1, "AS").await;
    play(&mut sockets[1], 2, "2S").await;
    assert!(aisha.get(&review).await.1["replay"].is_string());
    assert_eq!(scene.guest().await.get(&review).await.0, 409);

    let people = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "rounds": 1 }), &[], &ONE_TRICK).await;
    scene.play_until(&people, "is the Bondi").await;
    scene.run(people[0], "review").await;
    let has_link = |message: &standin::Message| message.only_for.is_some() && message.text().contains("/replay#");
    scene
        .discord
        .wait_until("the link", |discord| discord.view(people[0], scene.channel).into_iter().find(has_link))
        .await;
}

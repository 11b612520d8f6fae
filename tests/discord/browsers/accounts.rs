//! The Activity, and logging in with Discord.

use reqwest::{Method, Url, header};
use serde_json::{Value, json};
use standin::{AnswerKind, CLIENT_SECRET, Fault, Outage, UserId, permissions};
use tokio::net::TcpSocket;

use super::{Duel, ONE_TRICK, duel, play};
use crate::support::{Browser, Reply, Scene};

/// Enters the Activity as this user, claiming to be in this instance of it.
async fn enter(scene: &Scene, user: UserId, instance: &str) -> Value {
    let grant = json!({ "code": scene.discord.authorize(user, None), "instance": instance });
    scene.visitor().await.post("activity/enter", grant).await.body
}

/// Logs in by way of Discord's authorisation page, and returns the body of the server's answer.
async fn log_in(scene: &Scene, browser: &mut Browser, user: UserId) -> Value {
    log_in_with(scene, browser, user, |_| ()).await
}

/// Like `log_in`, but `change_grant` may alter what the browser brings back from Discord.
async fn log_in_with(scene: &Scene, browser: &mut Browser, user: UserId, change_grant: fn(&mut Value)) -> Value {
    // A test's browser holds only one cookie, so a copy takes the one that holds the login's state.
    let mut with_state = browser.clone();
    let started = with_state.post("login/start", json!({})).await;
    let page = Url::parse(started.body.as_str().unwrap()).unwrap();
    let parameter = |key| page.query_pairs().find(|(name, _)| name == key).unwrap().1;

    let code = scene.discord.authorize(user, Some(&parameter("redirect_uri")));
    let mut grant = json!({ "code": code, "state": parameter("state") });
    change_grant(&mut grant);

    let both_cookies = format!("{}; {}", cookie_of(browser), cookie_of(&with_state));
    let finishing = with_state.with_header("cookie", &both_cookies);
    let response = finishing.request(Method::POST, "/api/v1/login/finish", grant.to_string()).await;

    let set_cookies = response.headers().get_all(header::SET_COOKIE).iter();
    let mut cookies = set_cookies.filter_map(|value| value.to_str().unwrap().split(';').next());
    if let Some(cookie) = cookies.find(|cookie| cookie.starts_with("bondi=")) {
        *browser = browser.clone().with_header("cookie", cookie);
    }
    response.json().await.unwrap()
}

fn cookie_of(browser: &Browser) -> &str {
    browser.headers.get(header::COOKIE).map_or("", |cookie| cookie.to_str().unwrap())
}

#[tokio::test]
async fn the_activity_seats_only_those_whom_discord_shows_in_it() {
    let scene = Scene::with_client_secret(CLIENT_SECRET).await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let instance = scene.discord.activity_instance(scene.channel);
    assert_eq!(enter(&scene, aisha, &instance).await["code"], "not-in-activity");
    assert_eq!(scene.discord.run_entry_point(aisha, scene.channel).await.kind, AnswerKind::Activity);

    for (user, claimed) in [(hassan, &*instance), (aisha, "../../../users/@me"), (aisha, "")] {
        assert_eq!(enter(&scene, user, claimed).await["code"], "not-in-activity");
    }

    let forged = json!({ "code": "made-up", "instance": instance });
    assert_eq!(scene.visitor().await.post("activity/enter", forged).await.body["code"], "login-failed");

    let entered = enter(&scene, aisha, &instance).await;
    let here = json!({ "instance": instance });
    let secret = entered["secret"].as_str().unwrap();
    let mut hers = scene.visitor().await.with_header("authorization", &format!("Bearer {secret}"));
    assert_eq!(hers.post("activity/room", here.clone()).await, Reply { status: 200, body: Value::Null });

    scene.deal_hands(&[aisha, hassan], json!({ "seats": 2, "rounds": 1 }), &[], &ONE_TRICK).await;
    assert_eq!(scene.anonymous_user().await.post("activity/room", here.clone()).await.body["code"], "not-in-activity");
    let room = hers.post("activity/room", here).await.body;
    let with_no_cookie =
        scene.visitor().await.with_header("sec-websocket-protocol", &format!("bondi, bearer.{secret}"));
    play(&mut with_no_cookie.socket(room.as_str().unwrap()).await.unwrap(), 1, "AS").await;

    // A proxy may drop that header, so the page sends its token as the first message.
    let by_message = format!("rooms/{}/socket?sign_in=message", room.as_str().unwrap());
    let mut socket = scene.visitor().await.socket_at(TcpSocket::new_v4().unwrap(), &by_message).await.unwrap();
    socket.send(json!({ "bearer": secret }).to_string()).await;
    assert!(socket.next_view("room").await["me"].is_i64());

    let table = scene.wait_for_button("Open table").await;
    assert_eq!(scene.discord.press(hassan, &table, "Open table").await.kind, AnswerKind::Activity);
    assert_eq!(enter(&scene, hassan, &instance).await["name"], "Hassan");

    scene.play_card(hassan, "2♠").await;
    scene.wait_for_post("Hassan is the Bondi").await;
    for kept_out in [secret, CLIENT_SECRET, entered["access_token"].as_str().unwrap()] {
        assert!(!scene.log().contains(kept_out));
    }
}

#[tokio::test]
async fn only_the_activitys_address_may_be_framed_and_only_with_the_secret() {
    for (secret, is_on) in [("", false), (CLIENT_SECRET, true)] {
        let scene = Scene::with_client_secret(secret).await;
        let visitor = scene.visitor().await;
        let lobby = scene.open_lobby(&scene.people(["Aisha"]), json!({})).await;
        for (path, may_be_framed) in [("/?instance_id=i&frame_id=f", is_on), ("/", false), ("/data?frame_id=f", false)]
        {
            let page = visitor.request(Method::GET, path, String::new()).await;
            let policy = page.headers()[header::CONTENT_SECURITY_POLICY].to_str().unwrap();
            assert!(policy.starts_with("default-src 'none'"));
            assert_eq!(policy.contains("frame-ancestors"), !may_be_framed, "{path}");
            assert_eq!(policy.contains("frame-ancestors 'none'"), !may_be_framed, "{path}");
        }

        let discord = visitor.get("me").await.body["discord"].take();
        assert_eq!(lobby.button("Open table").is_some(), is_on);
        assert_eq!(discord.is_object(), is_on);

        let status_from_application = async |id: &str| {
            let mut framed = visitor.clone().with_header("origin", &format!("https://{id}.discordsays.com"));
            framed.post("guests", json!({})).await.status
        };
        let own_id = discord["client_id"].as_str().unwrap_or("2");
        assert_eq!(status_from_application("1").await, 403);
        assert_eq!(status_from_application(own_id).await, if is_on { 200 } else { 403 });
    }
}

#[tokio::test]
async fn the_secret_alone_adds_no_button() {
    let mut scene = Scene::prepare().await;
    scene.set_variable("DISCORD_CLIENT_SECRET", CLIENT_SECRET);
    let scene = scene.started().await;
    let [aisha] = scene.people(["Aisha"]);
    assert!(scene.open_lobby(&[aisha], json!({})).await.button("Open table").is_none());
    assert!(scene.discord.run_entry_point(aisha, scene.channel).await.text().contains("not switched on"));
}

#[tokio::test]
async fn a_wrong_secret_is_named_in_the_log() {
    let scene = Scene::with_client_secret("stale").await;
    let [aisha] = scene.people(["Aisha"]);
    assert_eq!(log_in(&scene, &mut scene.anonymous_user().await, aisha).await["code"], "accounts-unreachable");
    scene.wait_for_log("does not accept DISCORD_CLIENT_SECRET", 1).await;
}

#[tokio::test]
async fn logins_wait_out_a_rate_limit_and_a_refused_token_does_not_blame_the_secret() {
    let scene = Scene::with_client_secret(CLIENT_SECRET).await;
    let [aisha] = scene.people(["Aisha"]);
    let try_to_log_in = async || log_in(&scene, &mut scene.visitor().await, aisha).await;
    let is_the_exchange = |_: &str, route: &str| route == "/oauth2/token";

    scene.discord.fail_next(1, |_, route| route == "/users/@me", 401);
    assert_eq!(try_to_log_in().await["code"], "login-failed");
    assert!(!scene.log().contains("DISCORD_CLIENT_SECRET"));

    // The stand-in fails the test if a request is repeated before its `retry_after`.
    scene.discord.fail_next(1, is_the_exchange, 429);
    assert_eq!(try_to_log_in().await["name"], "Aisha");

    scene.discord.inject_fault(1, is_the_exchange, Fault::Before(Outage::LongLimit { seconds: 600, global: false }));
    for _ in 0..3 {
        assert_eq!(try_to_log_in().await["code"], "accounts-unreachable");
    }
    let exchanges = scene.discord.calls().into_iter().filter(|call| call.route == "/oauth2/token");
    assert_eq!(Vec::from_iter(exchanges.map(|call| call.status)), [200, 429, 200, 429]);
}

#[tokio::test]
async fn the_activity_is_not_offered_in_a_thread_and_a_missing_permission_is_named() {
    let mut scene = Scene::with_client_secret(CLIENT_SECRET).await;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    scene.discord.set_user_permissions(scene.guild, aisha, permissions::MEMBER & !permissions::USE_EMBEDDED_ACTIVITIES);
    assert!(scene.discord.press(aisha, &lobby, "Open table").await.text().contains("Use Activities"));

    scene.start(aisha, json!({ "thread": true })).await;
    scene.channel = scene.discord.threads(scene.channel)[0];
    let in_thread = scene.wait_for_button("Open in browser").await;
    assert!(in_thread.button("Open table").is_none());
    assert!(scene.discord.run_entry_point(aisha, scene.channel).await.text().contains("no Activity in a thread"));
    assert!(!scene.log().contains("portal"));
}

/// Plays a solo match of one round to its end.
async fn play_solo(scene: &Scene, browser: &mut Browser) {
    scene.stack_hands(&ONE_TRICK);
    let room = browser.open_solo_room("Me", json!({ "seats": "2", "rounds": "1" })).await;
    let mut socket = browser.socket(&room).await.unwrap();
    let play = json!({ "id": 1, "intent": { "type": "play", "turn": 1, "card": "AS" } });
    socket.send(play.to_string()).await;
    socket.wait_for_text("the match!").await;
}

#[tokio::test]
async fn logging_in_joins_anonymous_people_to_the_account_and_counts_each_round_once() {
    let scene = Scene::with_client_secret(CLIENT_SECRET).await;
    let [account] = scene.people(["Aisha K"]);
    let Duel { room, browsers: [mut phone, mut laptop], mut sockets } = duel(&scene, &ONE_TRICK).await;

    assert_eq!(log_in(&scene, &mut phone, account).await["code"], "plays-as-guest");
    play(&mut sockets[0], 1, "AS").await;
    play(&mut sockets[1], 2, "2S").await;
    play_solo(&scene, &mut phone).await;
    play_solo(&scene, &mut laptop).await;
    laptop.post("me/preferences", json!({ "preference": "board", "value": "hidden" })).await;

    let with_old_cookie = phone.clone();
    let wrong_state = log_in_with(&scene, &mut phone, account, |grant| grant["state"] = json!("another")).await;
    assert_eq!(wrong_state["code"], "login-failed");

    let wrong_code = log_in_with(&scene, &mut phone, account, |grant| grant["code"] = json!("made-up")).await;
    assert_eq!(wrong_code["code"], "login-failed");
    assert_eq!(log_in(&scene, &mut phone, account).await["name"], "Aisha K");
    assert_eq!(with_old_cookie.get("me").await.body["is_signed_in"], false);
    assert_eq!(phone.get(&format!("rooms/{room}/leaderboard")).await.body["rows"][0]["is_me"], true);

    // The second anonymous person sat in the same round, and logs in twice.
    for _ in 0..2 {
        assert_eq!(log_in(&scene, &mut laptop, account).await["name"], "Aisha K");
    }

    let export = scene.export(account).await;
    assert_eq!(export["rounds"].as_array().unwrap().len(), 3, "{export}");
    assert_eq!(export["preferences"]["board"], "hidden");
    assert!(laptop.get("me/statistics").await.body["lines"].to_string().contains("in 2 rounds"));

    let seen = laptop.socket(&room).await.unwrap().wait_for_text(r#""members""#).await["room"].take();
    assert_eq!(seen["members"].as_array().unwrap().len(), 1);
    assert_eq!(seen["owner"], seen["me"]);

    let miscounted = "SELECT (SELECT count(*) FROM (SELECT * FROM totals EXCEPT SELECT * FROM recounted_totals))
        + (SELECT count(*) FROM (SELECT * FROM recounted_totals EXCEPT SELECT * FROM totals))";
    assert_eq!(scene.query_number(miscounted).await, 0);
    assert_eq!(scene.query_number("SELECT count(*) FROM people").await, 1);
}

#[tokio::test]
async fn a_review_leads_to_the_replay_of_a_finished_round_and_of_no_other() {
    let scene = Scene::with_web().await;
    let Duel { room, browsers: [aisha, _], mut sockets } = duel(&scene, &ONE_TRICK).await;
    let id = aisha.socket(&room).await.unwrap().wait_for_text(r#""felt""#).await["stage"]["id"].take();
    let review = format!("rooms/{room}/review?match={}&round=1", id.as_str().unwrap());
    assert_eq!(aisha.get(&review).await.status, 409);

    play(&mut sockets[0], 1, "AS").await;
    play(&mut sockets[1], 2, "2S").await;
    assert!(aisha.get(&review).await.body["replay"].is_string());
    assert_eq!(scene.anonymous_user().await.get(&review).await.status, 409);

    let people = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "rounds": 1 }), &[], &ONE_TRICK).await;
    scene.play_until(&people, "is the Bondi").await;
    scene.run(people[0], "review").await;
    let has_link = |message: &standin::Message| message.only_for.is_some() && message.text().contains("/replay#");
    scene.wait_for_message(people[0], "the link", has_link).await;
}

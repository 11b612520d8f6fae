//! Web Push alerts, against a stand-in for the push services.

use serde_json::json;

use super::{
    DAY, LONG_HANDS, ONE_TRICK,
    player::{Player, code_in, open_in_browser},
};
use crate::support::{Browser, Push, PushAnswer, PushService, Scene, eventually, eventually_true};

const ALL_KINDS: [&str; 4] = ["turn", "time-short", "table-opened", "tournament"];
const HOUR: u64 = 60 * 60;

/// A site whose pushes all go to the stand-in.
struct Site {
    scene: Scene,
    service: PushService,
}

impl Site {
    async fn start() -> Site {
        let service = PushService::start().await;
        let mut scene = Scene::prepare().await.serving_browsers();
        scene.set_variable("BONDI_PUSH_URL", &service.origin);
        Site { scene: scene.started().await, service }
    }

    /// Deals a match with a 24-hour timer, with Aisha to lead. Each player's device has their name and every alert on.
    async fn slow_duel(&self, hands: &[&str]) -> (String, [Player; 2]) {
        let rules = json!({ "seats": "2", "rounds": "1", "timer": "24h" });
        let (room, mut aisha) = Player::open_room(&self.scene, "Aisha", rules).await;
        let mut hassan = Player::join(&self.scene, &room, "Hassan").await;
        subscribe(&mut aisha.browser, "aisha", &ALL_KINDS).await;
        subscribe(&mut hassan.browser, "hassan", &ALL_KINDS).await;

        aisha.deal(&self.scene, hands).await;
        (room, [aisha, hassan])
    }

    /// Lets seconds pass until the device has had this many pushes, and returns the last.
    async fn wait_for_push(&self, device: &str, number: usize) -> Push {
        eventually("a push", async || {
            self.scene.advance(1);
            self.service.pushes(device).get(number - 1).cloned()
        })
        .await
    }

    async fn subscriptions(&self) -> i64 {
        self.scene.query_number("SELECT count(*) FROM subscriptions").await
    }
}

async fn subscribe(browser: &mut Browser, device: &str, kinds: &[&str]) {
    let reply = browser.post("me/subscribe", PushService::subscription(device, kinds)).await;
    assert_eq!(reply.status, 200, "{}", reply.body);
}

async fn look_away(player: &mut Player) {
    player.act(json!({ "type": "attention", "is_looking": false })).await;
}

#[tokio::test]
async fn a_turn_is_pushed_once_to_whoever_is_not_looking_and_again_when_time_runs_short() {
    let mut site = Site::start().await;
    let (room, [mut aisha, hassan]) = site.slow_duel(&LONG_HANDS).await;
    drop(hassan.socket);
    site.scene.advance(60);
    aisha.play(1, "AS").await;

    let push = site.wait_for_push("hassan", 1).await;
    assert_eq!(push.message["title"], "Your turn");
    assert_eq!(push.message["path"], format!("/r/{room}"));
    assert_eq!(push.message["badge"], 1);
    let body = push.message["body"].as_str().unwrap();
    assert!(body.starts_with("Bondi · Aisha · 2") && body.ends_with(" left") && !body.contains('♠'), "{body}");
    assert_eq!(push.headers["topic"], push.message["tag"].as_str().unwrap());
    let seconds_to_live: u64 = push.headers["ttl"].to_str().unwrap().parse().unwrap();
    assert!((23 * HOUR..=DAY).contains(&seconds_to_live));

    let listed = hassan.browser.get("me").await.body["rooms"][0].take();
    assert!(listed["is_my_turn"] == true && listed["ms_left"].as_u64().unwrap() > 23 * HOUR * 1000, "{listed}");
    assert_eq!(aisha.browser.get("me").await.body["rooms"][0]["is_my_turn"], false);

    // A restart neither repeats the first alert nor loses the second.
    site.scene.restart().await;
    site.scene.advance(10);
    site.scene.settle().await;
    site.scene.advance(20 * HOUR);
    let reminder = site.wait_for_push("hassan", 2).await;
    assert_eq!(reminder.message["tag"], push.message["tag"]);
    assert_eq!(site.service.titles("hassan"), ["Your turn", "Your time is running out"]);
    assert!(site.service.titles("aisha").is_empty());
}

#[tokio::test]
async fn a_hidden_page_is_alerted_in_its_language_and_a_kind_that_is_off_is_not_sent() {
    let site = Site::start().await;
    let (_, [mut aisha, _hassan]) = site.slow_duel(&LONG_HANDS).await;
    aisha.browser.post("me/subscribe?language=hi", PushService::subscription("aisha", &["time-short"])).await;
    look_away(&mut aisha).await;

    site.scene.settle().await;
    site.scene.advance(HOUR);
    site.scene.settle().await;
    site.scene.advance(20 * HOUR);
    assert_eq!(site.wait_for_push("aisha", 1).await.message["title"], "आपका समय ख़त्म हो रहा है");
}

#[tokio::test]
async fn home_lists_the_most_urgent_turn_first() {
    let site = Site::start().await;
    let (slow, [mut aisha, _hassan]) = site.slow_duel(&LONG_HANDS).await;

    let mut quicker = Vec::new();
    for timer in ["1h", "2h"] {
        let room = aisha.browser.open_room("Aisha", json!({ "seats": "2", "timer": timer })).await;
        Player::connect(aisha.browser.clone(), &room).await.deal(&site.scene, &LONG_HANDS).await;
        quicker.push(room);
    }
    let solo = aisha.browser.open_solo_room("Aisha", json!({ "seats": "2" })).await;

    let rooms = aisha.browser.get("me").await.body["rooms"].take();
    let listed = Vec::from_iter(rooms.as_array().unwrap().iter().map(|room| json!([room["code"], room["is_my_turn"]])));
    assert_eq!(json!(listed), json!([[quicker[0], true], [quicker[1], true], [slow, true], [solo, false]]));
}

#[tokio::test]
async fn a_friends_new_table_is_pushed_to_members_but_not_to_someone_who_was_removed() {
    let site = Site::start().await;
    let (room, mut aisha) = Player::open_room(&site.scene, "Aisha", json!({})).await;
    let mut pest = Player::join(&site.scene, &room, "Pest").await;
    let mut hassan = Player::join(&site.scene, &room, "Hassan").await;
    subscribe(&mut pest.browser, "pest", &ALL_KINDS).await;
    subscribe(&mut hassan.browser, "hassan", &ALL_KINDS).await;

    aisha.remove(&pest).await;
    hassan.leave().await;
    look_away(&mut hassan).await;
    aisha.leave().await;
    aisha.browser.join(&room, "Aisha").await;

    assert_eq!(site.wait_for_push("hassan", 1).await.message["title"], "Aisha has opened a table");
    assert_eq!(site.scene.query_number("SELECT count(*) FROM latest_alerts").await, 1);
}

#[tokio::test]
async fn a_tournaments_check_in_and_seat_are_pushed() {
    let site = Site::start().await;
    let (room, mut owner) = Player::open_room(&site.scene, "Aisha", json!({})).await;
    let plan = json!({ "name": "Night", "start": "in 2 hours", "confirmed": true });
    assert_eq!(owner.browser.post(&format!("rooms/{room}/tournament"), plan).await.status, 200);

    let act = format!("rooms/{room}/tournament/act");
    let mut entrants = Vec::new();
    for name in ["Ali", "Hawwa", "Moosa", "Sana"] {
        let mut entrant = site.scene.anonymous_user().await;
        entrant.post(&act, json!({ "type": "sign-up", "name": name })).await;
        entrants.push(entrant);
    }
    subscribe(&mut entrants[0], "ali", &["tournament"]).await;

    site.scene.advance(2 * HOUR - 9 * 60);
    let check_in = eventually("the call", async || site.service.pushes("ali").pop()).await.message;
    assert_eq!(json!([check_in["title"], check_in["body"]]), json!(["Check in now", "Night · 9m left"]));
    assert_eq!(check_in["path"], format!("/t/{room}"));

    for entrant in &mut entrants {
        assert_eq!(entrant.post(&act, json!({ "type": "sign-up" })).await.status, 200);
    }
    site.scene.advance(9 * 60);
    let seat = site.wait_for_push("ali", 2).await.message;
    assert_eq!(seat["title"], "Your table is ready");

    let table_room = seat["path"].as_str().unwrap().trim_start_matches("/r/");
    let table = entrants[0].socket(table_room).await.unwrap().next_view("stage").await;
    assert_eq!(table["felt"]["hand"].as_array().unwrap().len(), 13);
}

#[tokio::test]
async fn at_a_channels_table_a_guest_is_pushed_and_a_member_is_only_mentioned() {
    let site = Site::start().await;
    let scene = &site.scene;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.open_lobby(&[aisha], json!({ "seats": 2, "timer": "24h" })).await;
    let (mut hers, _) = open_in_browser(scene, aisha, &lobby).await;
    let link = code_in(&scene.discord.press(aisha, &lobby, "Invite guests").await);
    let mut zoya = scene.anonymous_user().await;
    zoya.join(&link, "Zoya").await;
    subscribe(&mut hers, "aisha", &ALL_KINDS).await;
    subscribe(&mut zoya, "zoya", &ALL_KINDS).await;

    scene.stack_hands(&LONG_HANDS);
    scene.discord.press(aisha, &lobby, "Deal").await;
    let is_mentioned = async || {
        scene.advance(5);
        !scene.discord.pings(aisha).is_empty()
    };
    eventually_true("the mention", is_mentioned).await;
    scene.advance(5);
    scene.settle().await;

    scene.fetch_hands(&[aisha]).await;
    scene.play_card(aisha, "A♠").await;
    site.wait_for_push("zoya", 1).await;
    assert!(site.service.titles("aisha").is_empty());
}

#[tokio::test]
async fn a_hanging_service_delays_no_play_a_busy_one_is_retried_and_a_dead_subscription_goes() {
    let site = Site::start().await;
    site.service.answer_next("aisha", PushAnswer::Hang);
    site.service.answer_next("hassan", PushAnswer::TooManyRequests);
    site.service.answer_next("hassan", PushAnswer::Gone);
    let (_, [mut aisha, mut hassan]) = site.slow_duel(&ONE_TRICK).await;

    look_away(&mut aisha).await;
    look_away(&mut hassan).await;
    site.wait_for_push("aisha", 1).await;
    aisha.play(1, "AS").await;

    site.wait_for_push("hassan", 2).await;
    eventually_true("the deletion", async || site.subscriptions().await == 1).await;
    assert_eq!(hassan.browser.get("me").await.body["is_subscribed"], false);
    assert!(!site.scene.log().contains("fcm.googleapis.com"));
}

#[tokio::test]
async fn only_a_known_service_and_usable_keys_are_accepted() {
    let site = Site::start().await;
    let mut browser = site.scene.anonymous_user().await;
    let good = PushService::subscription("phone", &ALL_KINDS);

    for (field, value) in [("/endpoint", site.service.origin.as_str()), ("/keys/p256dh", "AAAA"), ("/keys/auth", "!")] {
        let mut bad = good.clone();
        *bad.pointer_mut(field).unwrap() = json!(value);
        assert_eq!(browser.post("me/subscribe", bad).await.body["code"], "bad-subscription", "{field}");
    }
    assert_eq!(site.scene.visitor().await.post("me/subscribe", good).await.status, 401);
    assert_eq!(site.subscriptions().await, 0);
}

#[tokio::test]
async fn the_key_lasts_and_a_subscription_is_exported_and_ends_with_its_session() {
    let mut site = Site::start().await;
    let key = site.scene.visitor().await.get("me").await.body["push_key"].take();

    for ending in ["me/unsubscribe", "me/sign-out", "me/erase"] {
        let mut browser = site.scene.anonymous_user().await;
        subscribe(&mut browser, "phone", &["turn"]).await;
        let exported = json!([{ "endpoint": "https://fcm.googleapis.com/phone", "language": "en", "kinds": ["turn"] }]);
        assert_eq!(browser.get("me/export").await.body["subscriptions"], exported);

        assert_eq!(browser.post(ending, json!({})).await.status, 200);
        assert_eq!(site.subscriptions().await, 0, "{ending}");
    }

    site.scene.restart().await;
    assert_eq!(key.as_str().unwrap().len(), 87);
    assert_eq!(site.scene.visitor().await.get("me").await.body["push_key"], key);
}

#[tokio::test]
async fn a_weekly_game_is_pushed_once_a_week_to_the_members_who_are_not_looking() {
    let mut site = Site::start().await;
    let (room, mut aisha) = Player::open_room(&site.scene, "Aisha", json!({})).await;
    let mut hassan = Player::join(&site.scene, &room, "Hassan").await;
    subscribe(&mut aisha.browser, "aisha", &["next-game"]).await;
    subscribe(&mut hassan.browser, "hassan", &["next-game"]).await;
    look_away(&mut hassan).await;

    let now = aisha.browser.get("me").await.body["rooms"][0]["used_at"].as_u64().unwrap();
    aisha.act(json!({ "type": "name-room", "name": "Sunday Bondi" })).await;
    aisha.act(json!({ "type": "plan-game", "starts_at": now + 1000 * HOUR, "weekly_in": "Indian/Maldives" })).await;

    site.scene.advance(HOUR - 15 * 60);
    let push = site.wait_for_push("hassan", 1).await;
    assert_eq!(push.message["title"], "Sunday Bondi");
    assert!(push.message["body"].as_str().unwrap().starts_with("The game starts in 1"), "{}", push.message);
    assert_eq!(site.service.titles("aisha"), Vec::<String>::new());

    site.scene.restart().await;
    site.scene.advance(7 * DAY);
    site.wait_for_push("hassan", 2).await;
    assert_eq!(site.service.titles("hassan").len(), 2);
}

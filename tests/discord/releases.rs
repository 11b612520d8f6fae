//! Databases that earlier releases made must open whole.

use std::{env, fs, path::Path, time::SystemTime};

use serde_json::json;
use sha2::{Digest, Sha256};
use sqlx::Row;
use standin::{ChannelId, Options, UserId};

use crate::{
    operating::bondi,
    support::{BoardRow, PushService, Scene, audit, eventually_true, play_and_audit},
};

/// A scene with an earlier release's database, whose bot is not started yet.
struct Fixture {
    /// The scene's channel has the database's match in play.
    scene: Scene,
    /// Aisha and Hassan.
    people: [UserId; 2],
    lobby_channel: ChannelId,
}

/// Each file in `tests/fixtures` was made by `make_a_fixture` in one release, and is never changed.
async fn made_by(release: &str) -> Fixture {
    let scene = Scene::prepare().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby_channel = scene.discord.add_channel(scene.guild);
    let file = Path::new(env!("BONDI_ROOT")).join(format!("tests/fixtures/{release}.sqlite"));
    fs::copy(file, scene.database()).unwrap();

    // This stand-in has other ids than the one that the file was made with. The schema is still that release's here.
    let ids = [scene.guild.0, aisha.0, hassan.0, scene.channel.0, lobby_channel.0];
    match release {
        "0.1.0" | "0.2.0" => replace_ids_in_every_row(&scene, release, ids).await,
        _ => replace_outside_ids(&scene, ids).await,
    }
    Fixture { scene, people, lobby_channel }
}

/// The Discord ids of a fixture: its server, Aisha, Hassan, the match's channel and the lobby's channel.
type Ids = [u64; 5];

/// From 0.3.0 on, rows refer to each other by the bot's own ids, so only a few hold Discord's.
async fn replace_outside_ids(scene: &Scene, ids: Ids) {
    let replace = "UPDATE communities SET key = ?1 ->> 0 WHERE front_end = 'discord';
        UPDATE identities SET key = ?1 ->> iif(person_id IN (SELECT person_id FROM names WHERE name = 'Aisha'), 1, 2)
            WHERE person_id IN (SELECT person_id FROM names);
        UPDATE tables SET place = ?1 ->> iif(id = (SELECT min(id) FROM tables), 3, 4) WHERE front_end = 'discord';
        UPDATE deliveries SET shown = 0,
            notes = json_set(json_remove(notes, '$.live', '$.from', '$.nudge'), '$.server', ?1 ->> 0)";
    let ids = json!(ids.map(|id| id.to_string())).to_string();
    sqlx::query(replace).bind(ids).execute(&mut scene.open_database().await).await.unwrap();
}

/// Before 0.3.0, Discord's ids were the keys of the rows.
async fn replace_ids_in_every_row(scene: &Scene, release: &str, new: Ids) {
    let mut db = scene.open_database().await;
    let find_ids = "SELECT (SELECT id FROM servers), min(person_id), max(person_id),
        (SELECT min(channel_id) FROM tables), (SELECT max(channel_id) FROM tables) FROM names";
    let old_ids = sqlx::query(find_ids).fetch_one(&mut db).await.unwrap();

    for (column, new) in new.into_iter().enumerate() {
        let old: i64 = old_ids.get(column);
        let renumber = "UPDATE servers SET id = ?2 WHERE id = ?1; UPDATE people SET id = ?2 WHERE id = ?1;
            UPDATE matches SET server_id = ?2 WHERE server_id = ?1; UPDATE results SET person_id = ?2 WHERE person_id = ?1;
            UPDATE names SET server_id = iif(server_id = ?1, ?2, server_id), person_id = iif(person_id = ?1, ?2, person_id);
            UPDATE totals SET server_id = iif(server_id = ?1, ?2, server_id), person_id = iif(person_id = ?1, ?2, person_id);
            UPDATE tables SET channel_id = iif(channel_id = ?1, ?2, channel_id), state = replace(state, ?1, ?2),
                posting = NULL, shown = 0";
        sqlx::query(renumber).bind(old).bind(new.cast_signed()).execute(&mut db).await.unwrap();
        if release != "0.1.0" {
            let renumber = "UPDATE ratings
                SET server_id = iif(server_id = ?1, ?2, server_id), person_id = iif(person_id = ?1, ?2, person_id)";
            sqlx::query(renumber).bind(old).bind(new.cast_signed()).execute(&mut db).await.unwrap();
        }
    }
}

#[tokio::test]
async fn earlier_rounds_get_ratings_and_statistics_once_even_past_an_unreadable_log() {
    let Fixture { mut scene, people: [aisha, hassan], .. } = made_by("0.1.0").await;

    // Three copies of its one finished match. Hassan loses each, and in the last he is cut on the way.
    let more = r#"
        CREATE TEMP TABLE copies AS SELECT column1 AS copy FROM (VALUES (2), (3), (4));
        INSERT INTO matches SELECT copy, server_id, iif(copy = 3, '{', rules), seats, setup, started_at
            FROM copies, matches WHERE id = (SELECT match_id FROM rounds);
        INSERT INTO rounds SELECT copy, copy, 1, 0, finished_at FROM copies, rounds;
        INSERT INTO results SELECT copy, seat, person_id, level, place, lost, hinted, won_match FROM copies, results;
        INSERT INTO entries VALUES (2, 0, 'deal', 'damaged'),
            (4, 0, 'deal', '{"hands":[["2H"],["3S","4S"]],"leader":1}'), (4, 1, 'person', '3S'), (4, 2, 'person', '2H')"#;
    scene.execute(more).await;
    scene.start_bot().await;
    let stats = scene.run(hassan, "stats").await.text();
    for fact in
        ["Rating **924?**", "6 more rated", "4 losses in 4 rounds", "**0** given, **1** taken", "**Aisha**, once"]
    {
        assert!(stats.contains(fact), "{fact} in {stats}");
    }

    assert!(scene.run(aisha, "stats").await.text().contains("Rating **1076?**"));
    scene.restart().await;
    assert_eq!(scene.run(hassan, "stats").await.text(), stats);
    assert_eq!(scene.log().matches("a log can't be read").count(), 2);
}

#[tokio::test]
async fn a_database_of_release_0_1_0_opens_whole() {
    opens_whole("0.1.0", "Play forced cards for me: Off").await;
}

#[tokio::test]
async fn a_database_of_release_0_2_0_opens_whole() {
    opens_whole("0.2.0", "Play forced cards for me: On").await;
}

#[tokio::test]
async fn a_database_of_release_0_3_0_opens_whole() {
    opens_whole("0.3.0", "Play forced cards for me: On").await;
}

#[tokio::test]
async fn a_database_of_release_0_4_0_opens_whole_with_its_guests_rooms_tournament_and_season() {
    opens_whole("0.4.0", "Play forced cards for me: On").await;
    rooms_open_whole("0.4.0").await;
}

#[tokio::test]
async fn a_database_of_release_0_5_0_opens_whole_with_its_guests_rooms_tournament_and_season() {
    opens_whole("0.5.0", "Play forced cards for me: On").await;
    let scene = rooms_open_whole("0.5.0").await;

    let zoya = scene.visitor().await.with_header("cookie", "bondi=fixture").get("me").await.body;
    assert!(zoya["is_subscribed"] == true && zoya["has_personal_link"] == true, "{zoya}");

    let alias = scene.visitor().await.with_header("cookie", "bondi=alias");
    let rooms = alias.get("me").await.body["rooms"].take();
    let room = rooms.as_array().unwrap().iter().find(|room| room["kind"] == "friends").unwrap();
    let view = alias.socket(room["code"].as_str().unwrap()).await.unwrap().next_view("room").await;
    assert_eq!(view["is_alias"], true);
    assert!(view["name"] == "Cousins" && view["next_game"].is_object() && view["faces"][0][1] == "tiger", "{view}");
}

#[tokio::test]
async fn a_saved_choice_of_plain_donkey_is_corrected_and_a_match_in_play_keeps_its_rules() {
    let Fixture { mut scene, people: [aisha, hassan], lobby_channel } = made_by("0.4.0").await;
    // The server's default and the match in play get the old Donkey of the fixture's lobby. The rooms get it with a
    // house rule.
    let more = r#"
        CREATE TEMP TABLE old AS SELECT state -> '$.setup.rules' AS rules FROM tables WHERE state ->> '$.setup.rules.preset' = 'donkey';
        UPDATE communities SET settings = json_set(settings, '$.defaults.rules', json((SELECT rules FROM old)))
            WHERE front_end = 'discord';
        UPDATE communities SET settings = json_set(settings, '$.defaults.rules', json_set((SELECT rules FROM old), '$.take', 'leader'))
            WHERE front_end != 'discord' AND settings IS NOT NULL;
        UPDATE matches SET rules = json_set(rules, '$.preset', 'donkey', '$.trump', json('true'))
            WHERE id IN (SELECT id FROM tables WHERE open AND front_end = 'discord')"#;
    scene.execute(more).await;
    scene.set_variable("BONDI_WEB", "0");
    scene.start_bot().await;

    scene.fetch_hands(&[aisha, hassan]).await;
    scene.play_card(aisha, "2♦").await;
    // Under forced trump, nobody could pick this trick up yet.
    scene.wait_for_hand(hassan, "Would pick up: Aisha").await;

    scene.channel = lobby_channel;
    let lobby = scene.wait_for_post("👑 Hassan (host)").await.text();
    assert!(lobby.contains("forced trump") && !lobby.contains("anticlockwise"), "{lobby}");
    scene.move_to_new_channel();
    assert!(scene.open_lobby(&[aisha], json!({})).await.text().contains("forced trump"));

    let others = "SELECT DISTINCT settings ->> '$.defaults.rules.direction' FROM communities
                  WHERE settings ->> '$.defaults.rules.take' = 'leader'";
    let directions: Vec<String> = sqlx::query_scalar(others).fetch_all(&mut scene.open_database().await).await.unwrap();
    assert_eq!(directions, ["anticlockwise"]);
}

async fn rooms_open_whole(release: &str) -> Scene {
    let mut scene = made_by(release).await.scene;
    scene.set_variable("BONDI_WEB", "0");
    scene.start_bot().await;
    let zoya = scene.visitor().await.with_header("cookie", "bondi=fixture");
    let me = zoya.get("me").await.body;
    let mut socket = zoya.socket(me["rooms"][0]["code"].as_str().unwrap()).await.unwrap();
    assert_eq!(socket.wait_for_text("stage").await["stage"]["felt"]["playable"], json!(["KH", "2D"]));

    let room = sqlx::query_scalar("SELECT code FROM rooms WHERE kind = 'friends'");
    let room: String = room.fetch_one(&mut scene.open_database().await).await.unwrap();
    let tournament = zoya.get(&format!("rooms/{room}/tournament")).await.body["tournament"].take();
    assert_eq!(tournament["status"][0], json!("Stage 1 of 2"));
    assert_eq!(tournament["rows"][3]["name"], json!("Sana"));
    zoya.socket(tournament["tables"][0]["code"].as_str().unwrap()).await.unwrap().wait_for_text("Hawwa").await;
    assert_eq!(zoya.get(&format!("rooms/{room}/season")).await.body["season"]["title"], "League");

    // Members keep their order, so the room keeps its owner.
    let view = zoya.socket(&room).await.unwrap().next_view("room").await;
    let members = view["members"].as_array().unwrap();
    assert!(members.iter().map(|member| &member["name"]).eq(["Imran", "Ali", "Hawwa", "Moosa", "Sana"]), "{view}");
    assert_eq!(view["owner"], members[0]["person"]);
    assert_eq!(socket.try_intent(json!({ "type": "play", "turn": 1, "card": "KH" })).await, json!(null));
    scene
}

/// The ids are as 0.2.0 wrote them for the fixture's match and lobby.
#[tokio::test]
async fn buttons_that_release_0_2_0_posted_still_play() {
    let Fixture { mut scene, people: [aisha, hassan], lobby_channel } = made_by("0.2.0").await;
    scene.start_bot().await;
    let table = scene.wait_for_post("Hassan ran out of time").await;
    let press = async |user, message, id: &str| scene.discord.press_id(user, message, id).await.text();
    let hand = scene.discord.press_id(hassan, &table, r#"{"table":[1585950308868030464,"my-hand"]}"#).await;
    assert!(["5♦", "6♦"].iter().all(|card| hand.message().button(card).is_some()));
    assert!(press(aisha, &table, r#"{"hand":[1585950308868030464,{"play":[3,"9D"]}]}"#).await.contains("Aisha 9♦"));

    let board = r#"{"board":[{"period":"all","preset":null,"company":"people","order":"par"},0]}"#;
    assert!(press(aisha, &table, board).await.contains("1 match won"));

    let lobby = scene.discord.wait_until("the lobby", |discord| discord.public(lobby_channel).pop()).await;
    assert!(press(aisha, &lobby, r#"{"table":[1585950572068995074,"join"]}"#).await.contains("You have a seat"));
    let elsewhere =
        scene.discord.command(aisha, scene.discord.add_channel(scene.guild), "bondi rules", json!({})).await;
    assert!(press(aisha, elsewhere.message(), r#"{"rematch":1585950302819844096}"#).await.contains("You are the host"));
}

#[tokio::test]
async fn votes_latecomers_settings_and_even_damage_of_release_0_2_0_are_carried_over() {
    let Fixture { mut scene, people: [aisha, hassan], lobby_channel } = made_by("0.2.0").await;
    let [zoya, imran] = scene.people(["Zoya", "Imran"]);
    let more = r#"
        UPDATE tables SET state = json_set(state, '$.stop_votes', json_array(?1),
            '$.latecomers', json_array(json_object('id', ?2, 'name', 'Zoya')),
            '$.predecessors', json_array(json_object('seat', 1, 'until', 1, 'player',
                json_object('person', json_object('id', ?3, 'name', 'Imran')))))
            WHERE state ->> '$.stage.match' IS NOT NULL;
        UPDATE tables SET state = substr(state, 2) WHERE state ->> '$.stage.lobby' IS NOT NULL;
        UPDATE servers SET settings = json_set(settings, '$.defaults.timer_seconds', NULL, '$.channels', json_array(?4),
            '$.style.feed', 'every-trick')"#;
    let mut query = sqlx::query(more);
    for id in [hassan.0, zoya.0, imran.0, lobby_channel.0] {
        query = query.bind(id.cast_signed());
    }

    query.execute(&mut scene.open_database().await).await.unwrap();
    scene.start_bot().await;

    let table = scene.wait_for_post("Joining next round: Zoya").await.text();
    assert!(table.contains("1 of 2 votes"), "{table}");
    assert!(scene.run(imran, "hand").await.text().contains("You left this match"));
    assert!(scene.start(aisha, json!({})).await.text().contains(&format!("Play in <#{lobby_channel}>")));

    scene.channel = lobby_channel;
    assert!(scene.open_lobby(&[aisha], json!({})).await.text().contains("no turn timer"));
    assert!(scene.set_server_setting("Seats", "3").await.contains("Feed: Every trick"));

    let kept = "SELECT state FROM tables JOIN table_people ON table_id = id WHERE set_aside";
    let kept: String = sqlx::query_scalar(kept).fetch_one(&mut scene.open_database().await).await.unwrap();
    assert!(kept.starts_with("\"place\"") && kept.contains("Hassan"), "{kept}");
}

#[tokio::test]
#[ignore = "needs BONDI_EARLIER_BINARY, the path of an earlier release's binary"]
async fn a_match_goes_on_across_an_upgrade_with_the_messages_of_the_earlier_release() {
    let mut scene = Scene::prepare_binary().await;
    scene.shell_prelude = Some(format!("exec '{}'", env::var("BONDI_EARLIER_BINARY").unwrap()));
    scene.start_bot().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal(&people, json!({}), &[]).await;
    scene.play_until(&people, "Round 2 of 3 is dealt").await;
    let (user, hand) = scene.wait_for_turn(&people).await;
    let board = scene.leaderboard(aisha).await;
    let other = if user == aisha { hassan } else { aisha };
    let table = scene.wait_for_button("My hand").await;
    let export = scene.export(aisha).await;
    scene.shell_prelude = None;
    scene.restart().await;

    assert_eq!(scene.leaderboard(aisha).await, board);
    let now = scene.export(aisha).await;
    assert!(export.as_object().unwrap().iter().all(|(field, value)| now[field] == *value), "{export} and {now}");
    assert!(!scene.play_any_card(user, &hand).await.text().contains('⚠'));

    scene.discord.press(other, &table, "My hand").await;
    let seating = scene.seating().await;
    scene.play_until(&people, "Final standings").await;
    audit(&scene, &[(aisha, "Aisha"), (hassan, "Hassan")], &seating).await;
}

async fn opens_whole(release: &str, aishas_preference: &str) {
    let Fixture { mut scene, people: people @ [aisha, hassan], lobby_channel } = made_by(release).await;
    scene.start_bot().await;

    assert_eq!(
        scene.leaderboard(aisha).await,
        [
            BoardRow { name: "Aisha".into(), rounds: 1, losses: 0, wins: 1 },
            BoardRow { name: "Hassan".into(), rounds: 1, losses: 1, wins: 0 }
        ]
    );
    assert!(scene.run(hassan, "preferences").await.text().contains("Never"));
    assert!(scene.run(aisha, "preferences").await.text().contains(aishas_preference));
    assert!(scene.run(aisha, "stats").await.text().contains("Rating **1023?**"));
    assert!(scene.run(hassan, "review").await.text().contains("you lost it"));

    scene.wait_for_post("Hassan ran out of time, so 3♥ was played").await;
    let hand = scene.run(aisha, "hand").await;
    assert!(hand.message().buttons().iter().map(|button| &button.label).take(3).eq(["2♦", "9♦", "Refresh"]));

    scene.run(hassan, "hand").await;
    scene.play_until(&people, "is the Kalhu!").await;
    scene.channel = lobby_channel;
    let lobby = scene.wait_for_post("👑 Hassan (host)").await;
    assert!(lobby.text().contains("Donkey") && lobby.text().contains("5m a turn"));

    scene.channel = scene.discord.add_channel(scene.discord.add_guild());
    scene.start(aisha, json!({ "solo": true, "rounds": 1 })).await;
    play_and_audit(&scene, &[(aisha, "Aisha")]).await;
}

#[tokio::test]
#[ignore = "writes this release's fixture; run it once, just before a release that changes what is stored"]
async fn make_a_fixture() {
    // The fixture is made on today's date, so that its matches are older than those of the tests that open it.
    let today = SystemTime::UNIX_EPOCH.elapsed().ok();
    let mut scene = Scene::prepare_with(Options { frozen_time: today, ..Options::steady() }).await;
    scene.set_variable("BONDI_WEB", "0");
    scene.start_bot().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.set_server_setting("Word for the loser", "Kalhu").await;
    scene.set_preference(hassan, "Mention me on my turn", "Never").await;
    scene.deal_hands(&people, json!({ "seats": 2, "rounds": 1 }), &[], &["2♠", "3♠ 4♠"]).await;
    scene.set_preference(aisha, "Play forced cards for me", "On").await;
    scene.play_card(hassan, "3♠").await;
    scene.wait_for_post("Final standings").await;
    scene.deal_hands(&people, json!({ "seats": 2, "rounds": 1 }), &[], &["K♥ 2♦ 9♦", "3♥ 5♦ 6♦"]).await;
    scene.play_card(aisha, "K♥").await;
    scene.advance(62);
    scene.wait_for_post("ran out of time").await;
    scene.move_to_new_channel();
    scene.open_lobby(&[hassan], json!({ "rules": "donkey", "timer": "5m" })).await;
    scene.stack_hands(&["K♥ 2♦", "3♥ 5♦"]);
    scene.anonymous_user().await.open_solo_room("Zoya", json!({ "seats": "2" })).await;
    scene.advance(1);
    open_a_room_with_a_season_a_tournament_and_an_alias(&scene).await;
    scene.stop_bot();

    // The tests sign in as the first browser, which is Zoya's, and as the last, which is the alias.
    let set_cookies = "UPDATE browsers SET secret_hash = ?1 WHERE person_id = (SELECT min(person_id) FROM browsers);
        UPDATE browsers SET secret_hash = ?2 WHERE person_id = (SELECT max(person_id) FROM browsers)";
    let set_cookies =
        sqlx::query(set_cookies).bind(Sha256::digest("fixture").to_vec()).bind(Sha256::digest("alias").to_vec());
    set_cookies.execute(&mut scene.open_database().await).await.unwrap();

    scene.start_bot().await;
    let mut zoya = scene.visitor().await.with_header("cookie", "bondi=fixture");
    zoya.post("me/subscribe", PushService::subscription("zoya", &[])).await;
    zoya.post("me/link", json!({})).await;
    scene.stop_bot();

    let target = format!("{}/tests/fixtures/{}.sqlite", env!("BONDI_ROOT"), env!("CARGO_PKG_VERSION"));
    let _ = std::fs::remove_file(&target);
    let backup = bondi(&scene, &["backup", &target], &[]);
    assert!(backup.succeeded, "{}", backup.text);
}

async fn open_a_room_with_a_season_a_tournament_and_an_alias(scene: &Scene) {
    let mut owner = scene.anonymous_user().await;
    let code = owner.open_room("Imran", json!({})).await;
    let room = format!("rooms/{code}");
    owner.post(&format!("{room}/season"), json!({ "name": "League", "zone": "Male", "confirmed": true })).await;
    owner.post(&format!("{room}/tournament"), json!({ "name": "Night" })).await;
    for name in ["Ali", "Hawwa", "Moosa", "Sana"] {
        let mut entrant = scene.anonymous_user().await;
        entrant.post(&format!("{room}/tournament/act"), json!({ "type": "sign-up", "name": name })).await;
    }

    owner.post(&format!("{room}/tournament/act"), json!({ "type": "start" })).await;
    let page = format!("{room}/tournament");
    eventually_true("a table", async || owner.get(&page).await.body["tournament"]["tables"].get(0).is_some()).await;

    let mut socket = owner.socket(&code).await.unwrap();
    let ali = socket.next_view("room").await["members"][1]["person"].take();
    scene.anonymous_user().await.post(&format!("{room}/claim"), json!({ "person": ali })).await;
    let presence = socket.wait_for_view("presence", |presence| presence["claims"][0].is_object()).await;
    let approval = json!({ "type": "answer-claim", "claimant": presence["claims"][0]["claimant"], "approve": true });
    assert_eq!(socket.try_intent(approval).await, json!(null));

    let tomorrow = (SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() + 24 * 3600) * 1000;
    let weekly_game = json!({ "type": "plan-game", "starts_at": tomorrow, "weekly_in": "Indian/Maldives" });
    for intent in [json!({ "type": "name-room", "name": "Cousins" }), weekly_game] {
        assert_eq!(socket.try_intent(intent).await, json!(null));
    }
    owner.post("me/preferences", json!({ "preference": "face", "value": "tiger" })).await;
}

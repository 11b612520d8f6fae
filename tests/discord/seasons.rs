//! Seasons, the weekly post, and weeks and months in a community's own time zone.
//! Each scene starts at noon UTC on Wednesday 18 January 2040.

use serde_json::{Value, json};
use standin::{Message, Options, UserId, permissions::MANAGE_GUILD};

use crate::support::{Scene, board_rows};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

/// Plays a match of one round, in a channel of its own.
async fn beat(scene: &mut Scene, winner: UserId, loser: UserId) {
    let channel_before = scene.channel;
    scene.move_to_new_channel();
    scene.advance(10);
    scene.deal_hands(&[winner, loser], json!({ "seats": 2, "rounds": 1 }), &[], &["2♠", "3♠ 4♠"]).await;
    scene.play_card(winner, "2♠").await;
    scene.play_card(loser, "3♠").await;
    scene.wait_for_post("Final standings").await;
    scene.channel = channel_before;
}

/// Runs a subcommand, after enough time to stay under the rate limit.
async fn command(scene: &Scene, user: UserId, subcommand: &str, options: Value) -> Message {
    scene.advance(5);
    scene.discord.command(user, scene.channel, &format!("bondi {subcommand}"), options).await.message().clone()
}

fn manager(scene: &Scene) -> UserId {
    let [manager] = scene.people(["Zoya"]);
    scene.discord.set_user_permissions(scene.guild, manager, MANAGE_GUILD);
    manager
}

async fn set_season(scene: &Scene, options: Value) {
    let manager = manager(scene);
    let preview = command(scene, manager, "season", options).await;
    scene.discord.press(manager, &preview, "Yes, that's right").await;
}

async fn csv(scene: &Scene, user: UserId, page: &Message) -> String {
    scene.download(user, page, "Export as CSV").await
}

#[tokio::test]
async fn a_season_ends_at_its_own_midnight_freezes_and_is_announced_once() {
    let mut scene = Scene::new().await;
    let [aisha, hassan, imran] = scene.people(["ޢާއިޝާ", "=1+1", "Imran"]);
    assert!(command(&scene, aisha, "season", json!({})).await.text().contains("no season here yet"));
    assert!(command(&scene, aisha, "season", json!({ "name": "Mine" })).await.text().contains("Manage Server"));

    let league = json!({ "name": "League", "last": "20 January", "zone": "Indian/Maldives", "qualify": 2 });
    set_season(&scene, league).await;
    beat(&mut scene, aisha, hassan).await;
    beat(&mut scene, imran, hassan).await;
    scene.deal_hands(&[imran], json!({ "solo": true, "seats": 2, "rounds": 1 }), &[], &["2♠", "3♠ 4♠"]).await;
    scene.play_card(imran, "2♠").await;
    scene.wait_for_post("Final standings").await;

    // It is now half past eleven on the last night, in the Maldives.
    scene.advance_far(2 * DAY + 6 * HOUR + HOUR / 2).await;
    beat(&mut scene, aisha, hassan).await;
    assert!(!scene.transcript().contains("season's champion"));
    scene.advance_far(HOUR).await;
    let post = scene.wait_for_post("ޢާއިޝާ").await;
    assert!(post.text().contains("is the season's champion") && post.text().contains("The season's Bondi"), "{post}");

    let frozen = csv(&scene, aisha, &command(&scene, aisha, "season", json!({})).await).await;
    let rows = Vec::from_iter(frozen.split_terminator("\r\n").map(|row| row.rsplit_once(',').unwrap().0));
    let headings = "\u{feff}place,name,rounds,losses,percent_lost,percent_par,matches_won";
    assert_eq!(rows, [headings, "1,ޢާއިޝާ,2,0,0,50,2", "2,\u{200b}=1+1,3,3,100,50,0", ",Imran,1,0,0,50,1"]);
    assert_eq!(scene.export(hassan).await["seasons"][0]["place"], 2);

    scene.restart().await;
    let rating = command(&scene, aisha, "stats", json!({})).await.text();
    set_season(&scene, json!({ "name": "Next" })).await;
    assert_eq!(command(&scene, aisha, "stats", json!({})).await.text(), rating);

    beat(&mut scene, hassan, aisha).await;
    let next = command(&scene, aisha, "season", json!({})).await;
    let past = scene.discord.select(aisha, &next, "Other seasons", &["League"]).await;
    assert_eq!(csv(&scene, aisha, past.message()).await, frozen);
    assert_eq!(scene.posts().iter().filter(|post| post.button("Final standings").is_some()).count(), 1);

    let menu = command(&scene, hassan, "preferences", json!({})).await;
    let question = scene.discord.press(hassan, &menu, "Erase my data").await.message().clone();
    scene.discord.press(hassan, &question, &question.buttons().last().unwrap().label).await;
    assert_eq!(csv(&scene, aisha, past.message()).await, frozen.replace("\u{200b}=1+1", "Unnamed player"));
}

#[tokio::test]
async fn a_season_is_previewed_across_a_change_of_the_clocks_and_counts_only_once_agreed() {
    let scene = Scene::new().await;
    let manager = manager(&scene);
    let preview =
        command(&scene, manager, "season", json!({ "first": "1 March", "last": "31 March", "zone": "London" })).await;
    let first = Options::STEADY_TIME.as_secs() + 42 * DAY + 12 * HOUR;
    for moment in [first, first + 31 * DAY - HOUR] {
        assert!(preview.text().contains(&format!("<t:{moment}:")), "{moment} in {preview}");
    }

    assert!(command(&scene, manager, "season", json!({})).await.text().contains("no season here yet"));
    let backwards = command(&scene, manager, "season", json!({ "first": "2040-03-02", "last": "2040-03-01" })).await;
    assert!(backwards.text().contains("comes before the first"), "{backwards}");
}

#[tokio::test]
async fn weeks_and_months_follow_the_zone_even_when_it_is_set_afterwards() {
    let mut scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let rounds = async |scene: &Scene, periods: [&str; 2]| {
        let mut rounds = Vec::new();
        for period in periods {
            let rows = board_rows(&command(scene, aisha, "leaderboard", json!({ "period": period })).await.text());
            rounds.push(rows.first().map_or(0, |row| row.rounds));
        }
        rounds
    };
    beat(&mut scene, aisha, hassan).await;

    // Sunday evening in UTC, and Monday in the Maldives.
    scene.advance_far(4 * DAY + 8 * HOUR).await;
    beat(&mut scene, aisha, hassan).await;
    assert_eq!(rounds(&scene, ["last-week", "week"]).await, [0, 2]);

    scene.set_server_setting("Time zone", "indian/maldives").await;
    assert_eq!(rounds(&scene, ["last-week", "week"]).await, [1, 1]);
    // The last evening of January in UTC.
    scene.advance_far(9 * DAY).await;
    beat(&mut scene, aisha, hassan).await;
    assert_eq!(rounds(&scene, ["last-month", "month"]).await, [2, 1]);

    scene.set_server_setting("Time zone", "New York").await;
    assert_eq!(rounds(&scene, ["last-month", "month"]).await, [0, 3]);
    let differences = "SELECT (SELECT count(*) FROM (SELECT * FROM totals EXCEPT SELECT * FROM recounted_totals))
        + (SELECT count(*) FROM (SELECT * FROM recounted_totals EXCEPT SELECT * FROM totals))";
    assert_eq!(scene.query_number(differences).await, 0);
}

#[tokio::test]
async fn the_weekly_post_comes_once_on_monday_morning_and_names_no_hidden_player() {
    let mut scene = Scene::new().await;
    let [aisha, hassan, imran] = scene.people(["Aisha", "Hassan", "Imran"]);
    scene.set_server_setting("Time zone", "UTC+5").await;
    scene.set_server_setting("Weekly post", "On").await;
    for (winner, loser) in [(aisha, hassan), (aisha, imran), (hassan, imran)] {
        beat(&mut scene, winner, loser).await;
    }

    scene.set_preference(imran, "Me on leaderboards", "Hidden").await;
    scene.advance_far(4 * DAY + 15 * HOUR).await;
    command(&scene, aisha, "preferences", json!({})).await;
    assert!(scene.posts().is_empty());

    scene.advance_far(HOUR).await;
    let post = scene.wait_for_post("The week from Monday 2040-01-16").await.text();
    assert!(
        post.contains("Champion of the week: **Aisha**") && post.contains("Bondi of the week: **Hassan**"),
        "{post}"
    );

    scene.restart().await;
    // A week with no games has no post, and the one after it has.
    scene.advance_far(7 * DAY).await;
    beat(&mut scene, hassan, aisha).await;
    scene.advance_far(7 * DAY).await;
    scene.wait_for_post("The week from Monday 2040-01-30").await;
    assert_eq!(scene.posts().len(), 2);
}

#[tokio::test]
async fn the_leaderboard_reads_worst_first_and_statistics_show_my_record_against_another() {
    let mut scene = Scene::new().await;
    let [aisha, hassan, imran] = scene.people(["Aisha", "Hassan", "Imran"]);
    for (winner, loser) in [(aisha, hassan), (aisha, hassan), (hassan, aisha), (imran, aisha)] {
        beat(&mut scene, winner, loser).await;
    }

    let board = command(&scene, aisha, "leaderboard", json!({ "order": "worst" })).await.text();
    assert_eq!(Vec::from_iter(board_rows(&board).into_iter().map(|row| row.name)), ["Hassan", "Aisha", "Imran"]);
    let stats = command(&scene, aisha, "stats", json!({ "player": hassan })).await.text();
    assert!(stats.contains("ahead in 2, and they in 1") && stats.contains("you lost 1, and they lost 2"), "{stats}");
    assert!(!command(&scene, aisha, "stats", json!({})).await.text().contains("Rounds together"));
}

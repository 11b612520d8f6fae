//! Seasons, the weekly post, and weeks and months in a community's own time zone.
//! Each scene starts at noon UTC on Wednesday 18 January 2040.

use serde_json::{Value, json};
use standin::{Message, Options, UserId, permissions::MANAGE_GUILD};

use crate::support::{Scene, board_rows};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

/// One round, in a channel of its own.
async fn beats(scene: &mut Scene, winner: UserId, loser: UserId) {
    let home = scene.channel;
    scene.move_to_new_channel();
    scene.advance(10);
    scene.deal_hands(&[winner, loser], json!({ "seats": 2, "rounds": 1 }), &[], &["2♠", "3♠ 4♠"]).await;
    scene.play_card(winner, "2♠").await;
    scene.play_card(loser, "3♠").await;
    scene.sees("Final standings").await;
    scene.channel = home;
}

async fn ask(scene: &Scene, user: UserId, command: &str, options: Value) -> Message {
    scene.advance(5);
    scene.discord.command(user, scene.channel, &format!("bondi {command}"), options).await.message().clone()
}

fn manager(scene: &Scene) -> UserId {
    let [manager] = scene.people(["Zoya"]);
    scene.discord.set_user_permissions(scene.guild, manager, MANAGE_GUILD);
    manager
}

async fn set_season(scene: &Scene, options: Value) {
    let manager = manager(scene);
    scene.discord.press(manager, &ask(scene, manager, "season", options).await, "Yes, that's right").await;
}

async fn csv(scene: &Scene, user: UserId, page: &Message) -> String {
    scene.download(user, page, "Export as CSV").await
}

#[tokio::test]
async fn a_season_ends_at_its_own_midnight_freezes_and_is_announced_once() {
    let mut scene = Scene::new().await;
    let [aisha, hassan, imran] = scene.people(["ޢާއިޝާ", "=1+1", "Imran"]);
    assert!(ask(&scene, aisha, "season", json!({})).await.text().contains("no season here yet"));
    assert!(ask(&scene, aisha, "season", json!({ "name": "Mine" })).await.text().contains("Manage Server"));
    set_season(&scene, json!({ "name": "League", "last": "20 January", "zone": "Indian/Maldives", "qualify": 2 }))
        .await;
    beats(&mut scene, aisha, hassan).await;
    beats(&mut scene, imran, hassan).await;
    scene.deal_hands(&[imran], json!({ "solo": true, "seats": 2, "rounds": 1 }), &[], &["2♠", "3♠ 4♠"]).await;
    scene.play_card(imran, "2♠").await;
    scene.sees("Final standings").await;
    // Half past eleven at night, there.
    scene.leap(2 * DAY + 6 * HOUR + HOUR / 2).await;
    beats(&mut scene, aisha, hassan).await;
    assert!(!scene.transcript().contains("season's champion"));
    scene.leap(HOUR).await;
    let post = scene.sees("ޢާއިޝާ").await;
    assert!(post.text().contains("is the season's champion") && post.text().contains("The season's Bondi"), "{post}");

    let frozen = csv(&scene, aisha, &ask(&scene, aisha, "season", json!({})).await).await;
    let rows = Vec::from_iter(frozen.split_terminator("\r\n").map(|row| row.rsplit_once(',').unwrap().0));
    let headings = "\u{feff}place,name,rounds,losses,percent_lost,percent_par,matches_won";
    assert_eq!(rows, [headings, "1,ޢާއިޝާ,2,0,0,50,2", "2,\u{200b}=1+1,3,3,100,50,0", ",Imran,1,0,0,50,1"]);
    assert_eq!(scene.export(hassan).await["seasons"][0]["place"], 2);

    scene.restart().await;
    let rating = ask(&scene, aisha, "stats", json!({})).await.text();
    set_season(&scene, json!({ "name": "Next" })).await;
    assert_eq!(ask(&scene, aisha, "stats", json!({})).await.text(), rating);
    beats(&mut scene, hassan, aisha).await;
    let next = ask(&scene, aisha, "season", json!({})).await;
    let past = scene.discord.select(aisha, &next, "Other seasons", &["League"]).await;
    assert_eq!(csv(&scene, aisha, past.message()).await, frozen);
    assert_eq!(scene.posts().iter().filter(|post| post.button("Final standings").is_some()).count(), 1);

    let menu = ask(&scene, hassan, "preferences", json!({})).await;
    let question = scene.discord.press(hassan, &menu, "Erase my data").await.message().clone();
    scene.discord.press(hassan, &question, &question.buttons().last().unwrap().label).await;
    assert_eq!(csv(&scene, aisha, past.message()).await, frozen.replace("\u{200b}=1+1", "Unnamed player"));
}

#[tokio::test]
async fn a_season_is_shown_back_across_a_change_of_the_clocks_and_counts_only_once_agreed() {
    let scene = Scene::new().await;
    let manager = manager(&scene);
    let draft =
        ask(&scene, manager, "season", json!({ "first": "1 March", "last": "31 March", "zone": "London" })).await;
    let first = Options::STEADY_TIME.as_secs() + 42 * DAY + 12 * HOUR;
    for moment in [first, first + 31 * DAY - HOUR] {
        assert!(draft.text().contains(&format!("<t:{moment}:")), "{moment} in {draft}");
    }
    assert!(ask(&scene, manager, "season", json!({})).await.text().contains("no season here yet"));
    let backwards = ask(&scene, manager, "season", json!({ "first": "2040-03-02", "last": "2040-03-01" })).await;
    assert!(backwards.text().contains("comes before the first"), "{backwards}");
}

#[tokio::test]
async fn weeks_and_months_follow_the_zone_even_when_it_is_set_afterwards() {
    let mut scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let rounds = async |scene: &Scene, periods: [&str; 2]| {
        let mut rounds = Vec::new();
        for period in periods {
            let rows = board_rows(&ask(scene, aisha, "leaderboard", json!({ "period": period })).await.text());
            rounds.push(rows.first().map_or(0, |row| row.1));
        }
        rounds
    };
    beats(&mut scene, aisha, hassan).await;
    // Sunday evening in UTC, and Monday in the Maldives.
    scene.leap(4 * DAY + 8 * HOUR).await;
    beats(&mut scene, aisha, hassan).await;
    assert_eq!(rounds(&scene, ["last-week", "week"]).await, [0, 2]);
    scene.configure("Time zone", "indian/maldives").await;
    assert_eq!(rounds(&scene, ["last-week", "week"]).await, [1, 1]);
    // The last evening of January in UTC.
    scene.leap(9 * DAY).await;
    beats(&mut scene, aisha, hassan).await;
    assert_eq!(rounds(&scene, ["last-month", "month"]).await, [2, 1]);
    scene.configure("Time zone", "New York").await;
    assert_eq!(rounds(&scene, ["last-month", "month"]).await, [0, 3]);
    let differences = "SELECT (SELECT count(*) FROM (SELECT * FROM totals EXCEPT SELECT * FROM recounted_totals))
        + (SELECT count(*) FROM (SELECT * FROM recounted_totals EXCEPT SELECT * FROM totals))";
    assert_eq!(sqlx::query_scalar(differences).fetch_one(&mut scene.connect().await).await.ok(), Some(0));
}

#[tokio::test]
async fn the_weekly_post_comes_once_on_monday_morning_and_names_no_hidden_player() {
    let mut scene = Scene::new().await;
    let [aisha, hassan, imran] = scene.people(["Aisha", "Hassan", "Imran"]);
    scene.configure("Time zone", "UTC+5").await;
    scene.configure("Weekly post", "On").await;
    for (winner, loser) in [(aisha, hassan), (aisha, imran), (hassan, imran)] {
        beats(&mut scene, winner, loser).await;
    }
    scene.prefer(imran, "Me on leaderboards", "Hidden").await;
    scene.leap(4 * DAY + 15 * HOUR).await;
    ask(&scene, aisha, "preferences", json!({})).await;
    assert!(scene.posts().is_empty());
    scene.leap(HOUR).await;
    let post = scene.sees("The week from Monday 2040-01-16").await.text();
    assert!(
        post.contains("Champion of the week: **Aisha**") && post.contains("Bondi of the week: **Hassan**"),
        "{post}"
    );
    scene.restart().await;
    // A week with no games has no post, and the one after it has.
    scene.leap(7 * DAY).await;
    beats(&mut scene, hassan, aisha).await;
    scene.leap(7 * DAY).await;
    scene.sees("The week from Monday 2040-01-30").await;
    assert_eq!(scene.posts().len(), 2);
}

#[tokio::test]
async fn the_leaderboard_reads_worst_first_and_statistics_show_my_record_against_another() {
    let mut scene = Scene::new().await;
    let [aisha, hassan, imran] = scene.people(["Aisha", "Hassan", "Imran"]);
    for (winner, loser) in [(aisha, hassan), (aisha, hassan), (hassan, aisha), (imran, aisha)] {
        beats(&mut scene, winner, loser).await;
    }
    let board = ask(&scene, aisha, "leaderboard", json!({ "order": "worst" })).await.text();
    assert_eq!(Vec::from_iter(board_rows(&board).into_iter().map(|row| row.0)), ["Hassan", "Aisha", "Imran"]);
    let stats = ask(&scene, aisha, "stats", json!({ "player": hassan })).await.text();
    assert!(stats.contains("ahead in 2, and they in 1") && stats.contains("you lost 1, and they lost 2"), "{stats}");
    assert!(!ask(&scene, aisha, "stats", json!({})).await.text().contains("Rounds together"));
}

//! `doctor`, `backup`, the monitoring endpoint, and logs.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Scene, command, eventually, legal_buttons};

/// Whether the subcommand succeeded, and all that it printed.
pub fn bondi(scene: &Scene, args: &[&str], changes: &[(&str, &str)]) -> (bool, String) {
    let mut bot = command(scene.folder.path());
    let ran = bot.args(args).envs(scene.variables.iter().cloned()).envs(changes.iter().copied()).output().unwrap();
    (ran.status.success(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
}

#[tokio::test]
async fn the_doctor_passes_a_good_set_up_and_names_every_problem_of_a_bad_one() {
    let mut scene = Scene::prepare_binary(0).await;
    let (healthy, said) = bondi(&scene, &["doctor"], &[]);
    assert!(healthy && said.contains("will be created") && said.contains("oauth2/authorize"), "{said}");
    assert!(!scene.database().exists());
    scene.start_bot().await;
    let (healthy, said) = bondi(&scene, &["doctor"], &[]);
    assert!(healthy && said.contains("is sound") && said.contains("a bot is running"), "{said}");

    fs::write(scene.folder.path().join("notes.db"), "These are not the pages of a database.".repeat(40)).unwrap();
    for (changes, problems) in [
        (&[("DISCORD_TOKEN", "wrong"), ("DATABASE_URL", "notes.db")][..], &["does not accept", "not a database"][..]),
        (&[("DISCORD_TOKEN", ""), ("BONDI_PACE_MS", "slow")], &["DISCORD_TOKEN is not set", "BONDI_PACE_MS is"]),
        (&[("DATABASE_URL", "sqlite://no/such/folder.db")], &["problem  database: sqlite://no/such/folder.db"]),
    ] {
        let (healthy, said) = bondi(&scene, &["doctor"], changes);
        assert!(!healthy && problems.iter().all(|problem| said.contains(problem)), "{said}");
    }
}

#[tokio::test]
async fn a_backup_taken_during_play_restores_to_that_moment() {
    let mut scene = Scene::binary().await;
    let [aisha] = scene.people(["Aisha"]);
    scene.start(aisha, json!({ "solo": true })).await;
    scene.play_until(&[aisha], "Round 2 of 3 is dealt").await;
    scene.turn(&[aisha]).await;
    let (rounds, board) = (scene.stored_rounds().await, scene.leaderboard(aisha).await);
    assert!(bondi(&scene, &["backup", "copy.db"], &[("DISCORD_TOKEN", "")]).0);
    assert!(bondi(&scene, &["backup", "copy.db"], &[]).1.contains("exists already"));
    assert!(!bondi(&scene, &["backup", "other.db"], &[("DATABASE_URL", "missing.db")]).0);
    scene.play_until(&[aisha], "Final standings").await;

    scene.stop_bot();
    fs::rename(scene.folder.path().join("copy.db"), scene.database()).unwrap();
    for suffix in ["db-wal", "db-shm"] {
        let _ = fs::remove_file(scene.database().with_extension(suffix));
    }
    scene.start_bot().await;
    assert_eq!(scene.leaderboard(aisha).await, board);
    assert!(scene.stored_rounds().await.iter().map(|it| &it.round).eq(rounds.iter().map(|it| &it.round)));
    let hand = scene.run(aisha, "hand").await.message().clone();
    assert!(hand.text().contains("Round 2 of 3") && !legal_buttons(&hand).is_empty());
    assert!(!scene.play_from(aisha, &hand).await.text().contains('⚠'));
}

#[tokio::test]
async fn logs_can_be_json_and_the_endpoint_reports_health_on_loopback() {
    let mut scene = Scene::prepare_binary(0).await;
    scene.variables.extend([("BONDI_METRICS", "0"), ("BONDI_LOG_FORMAT", "json")].map(|(k, v)| (k.into(), v.into())));
    scene.start_bot().await;
    let [aisha] = scene.people(["Aisha"]);
    scene.start(aisha, json!({})).await;
    let lines: Vec<Value> = scene.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let address = lines.iter().find_map(|line| line["fields"]["address"].as_str()).unwrap();
    assert!(address.starts_with("127.0.0.1:"));
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async |path| client.get(format!("http://{address}/{path}")).send().await.unwrap();
    assert_eq!(get("health").await.status(), 200);
    // A call is counted only once its answer is back.
    for line in ["bondi_tables 1\n", "bondi_shards_connected 1\n", r#"calls_total{route="interaction",outcome="ok"}"#] {
        eventually(line, async || get("metrics").await.text().await.unwrap().contains(line).then_some(())).await;
    }

    let broken = "CREATE TRIGGER broken BEFORE UPDATE ON uptime BEGIN SELECT raise(FAIL, 'disk full'); END";
    sqlx::query(broken).execute(&mut scene.connect().await).await.unwrap();
    eventually("the endpoint to notice the database", async || (get("health").await.status() == 503).then_some(()))
        .await;
}

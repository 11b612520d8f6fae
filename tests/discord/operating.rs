//! `doctor`, `status`, the monitoring endpoint, and logs.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Scene, command, eventually};

/// Whether the subcommand succeeded, and all that it printed.
pub fn bondi(scene: &Scene, args: &[&str], changes: &[(&str, &str)]) -> (bool, String) {
    let mut bot = command(scene.folder.path());
    let ran = bot.args(args).envs(scene.variables.iter().cloned()).envs(changes.iter().copied()).output().unwrap();
    (ran.status.success(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
}

/// What `/health` says, for a bot with `BONDI_METRICS`.
pub async fn health(scene: &Scene) -> String {
    let address = regex::Regex::new(r"127\.0\.0\.1:\d+").unwrap().find(&scene.log()).unwrap().as_str().to_owned();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    client.get(format!("http://{address}/health")).send().await.unwrap().text().await.unwrap()
}

#[tokio::test]
async fn the_doctor_notices_an_endpoint_url_and_a_disk_with_no_room() {
    let scene = Scene::prepare_binary(0).await;
    scene.discord.set_endpoint_url("https://example.invalid/interactions");
    let (healthy, said) = bondi(&scene, &["doctor"], &[]);
    assert!(!healthy && said.contains("problem  presses: the application has an Interactions Endpoint URL"), "{said}");
    if cfg!(unix) {
        let mut limited = crate::support::command_after("trap '' XFSZ; ulimit -f 2000", scene.folder.path());
        let said = limited.arg("doctor").envs(scene.variables.clone()).output().unwrap().stdout;
        assert!(String::from_utf8_lossy(&said).contains("its disk can't take 16 MB more"));
    }
}

#[tokio::test]
async fn status_counts_what_there_is_and_remembers_recent_errors() {
    let mut scene = Scene::prepare_binary(0).await;
    assert!(bondi(&scene, &["status"], &[]).1.contains("has not run on it yet"));
    scene.start_bot().await;
    scene.lobby(&scene.people(["Aisha", "Hassan"]), json!({})).await;
    scene.logs("could not upload the card pictures", 1).await;
    assert!(bondi(&scene, &["status"], &[]).1.contains("bot          running"));
    scene.stop_bot();
    fs::write(scene.folder.path().join("other.env"), "BONDI_BACKUPS_KEPT=none").unwrap();
    assert!(bondi(&scene, &["status", "--env-file", "other.env"], &[]).1.contains("BONDI_BACKUPS_KEPT is"));
    let said = bondi(&scene, &["status"], &[]).1;
    for fact in
        ["not running", "servers      1", "people       2", "live tables  1", "is off", "code 30008: Maximum number"]
    {
        assert!(said.contains(fact), "{fact} in {said}");
    }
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

//! `doctor`, `status`, the monitoring endpoint, and logs.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Scene, command, command_after, eventually_true};

/// The outcome of one run of the binary.
pub struct Run {
    pub succeeded: bool,
    /// Its standard output, followed by its standard error.
    pub text: String,
}

/// Runs the binary with these arguments, and the scene's variables with these changes.
pub fn bondi(scene: &Scene, args: &[&str], changes: &[(&str, &str)]) -> Run {
    let mut bot = command(scene.folder.path());
    bot.args(args).envs(scene.variables.iter().cloned()).envs(changes.iter().copied());

    let output = bot.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    Run { succeeded: output.status.success(), text }
}

#[tokio::test]
async fn the_doctor_notices_an_endpoint_url_and_a_disk_with_no_room() {
    let scene = Scene::prepare_binary().await;
    scene.discord.set_endpoint_url("https://example.invalid/interactions");
    let Run { succeeded, text } = bondi(&scene, &["doctor"], &[]);
    assert!(
        !succeeded && text.contains("problem  presses: the application has an Interactions Endpoint URL"),
        "{text}"
    );
    if cfg!(unix) {
        let mut limited = command_after("trap '' XFSZ; ulimit -f 2000", scene.folder.path());
        let text = limited.arg("doctor").envs(scene.variables.clone()).output().unwrap().stdout;
        assert!(String::from_utf8_lossy(&text).contains("its disk can't take 16 MB more"));
    }
}

#[tokio::test]
async fn status_counts_what_there_is_and_remembers_recent_errors() {
    let mut scene = Scene::prepare_binary().await;
    assert!(bondi(&scene, &["status"], &[]).text.contains("has not run on it yet"));
    scene.start_bot().await;
    scene.open_lobby(&scene.people(["Aisha", "Hassan"]), json!({})).await;
    scene.wait_for_log("could not upload the card pictures", 1).await;
    assert!(bondi(&scene, &["status"], &[]).text.contains("bot          running"));

    scene.stop_bot();
    fs::write(scene.folder.path().join("other.env"), "BONDI_BACKUPS_KEPT=none").unwrap();
    assert!(bondi(&scene, &["status", "--env-file", "other.env"], &[]).text.contains("BONDI_BACKUPS_KEPT is"));

    let text = bondi(&scene, &["status"], &[]).text;
    for fact in
        ["not running", "servers      1", "people       2", "live tables  1", "is off", "code 30008: Maximum number"]
    {
        assert!(text.contains(fact), "{fact} in {text}");
    }
}

#[tokio::test]
async fn the_doctor_passes_a_good_set_up_and_names_every_problem_of_a_bad_one() {
    let mut scene = Scene::prepare_binary().await;
    let Run { succeeded, text } = bondi(&scene, &["doctor"], &[]);
    assert!(succeeded && text.contains("will be created") && text.contains("oauth2/authorize"), "{text}");
    assert!(!scene.database().exists());
    scene.start_bot().await;
    let Run { succeeded, text } = bondi(&scene, &["doctor"], &[]);
    assert!(succeeded && text.contains("is sound") && text.contains("bondi is running"), "{text}");

    fs::write(scene.folder.path().join("notes.db"), "These are not the pages of a database.".repeat(40)).unwrap();
    for (changes, problems) in [
        (&[("DISCORD_TOKEN", "wrong"), ("DATABASE_URL", "notes.db")][..], &["does not accept", "not a database"][..]),
        (&[("DISCORD_TOKEN", ""), ("BONDI_PACE_MS", "slow")], &["DISCORD_TOKEN is not set", "BONDI_PACE_MS is"]),
        (&[("DATABASE_URL", "sqlite://no/such/folder.db")], &["problem  database: sqlite://no/such/folder.db"]),
    ] {
        let Run { succeeded, text } = bondi(&scene, &["doctor"], changes);
        assert!(!succeeded && problems.iter().all(|problem| text.contains(problem)), "{text}");
    }
}

#[tokio::test]
async fn logs_can_be_json_and_the_endpoint_reports_health_on_loopback() {
    let mut scene = Scene::prepare_binary().await;
    scene.set_variable("BONDI_METRICS", "0");
    scene.set_variable("BONDI_LOG_FORMAT", "json");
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
        eventually_true(line, async || get("metrics").await.text().await.unwrap().contains(line)).await;
    }
}

#[tokio::test]
async fn the_endpoint_reports_a_database_that_takes_no_writes() {
    let mut scene = Scene::prepare().await;
    scene.set_variable("BONDI_METRICS", "0");
    scene.start_bot().await;
    let status = async || scene.monitoring_response("/health").await.status();
    eventually_true("good health", async || status().await == 200).await;

    let broken = "CREATE TRIGGER broken BEFORE UPDATE ON uptime BEGIN SELECT raise(FAIL, 'disk full'); END";
    scene.execute(broken).await;
    let has_noticed = async || {
        // The bot writes to the database at each heartbeat, which is every 5 s.
        scene.advance(5);
        status().await == 503
    };
    eventually_true("the endpoint to notice the database", has_noticed).await;
}

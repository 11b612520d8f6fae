//! Starting the bot: its token, its database, its commands and its invite link.

use serde_json::json;
use sqlx::migrate::Migrator;
use standin::permissions::{
    ATTACH_FILES, CREATE_PUBLIC_THREADS, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS, VIEW_CHANNEL,
};

use crate::support::{Scene, command};

/// Runs the binary with these variables changed, and returns its complaint.
fn refusal(scene: &Scene, changes: &[(&str, &str)]) -> String {
    let mut bot = command(scene.folder.path());
    let output = bot.envs(scene.variables.iter().cloned()).envs(changes.iter().copied()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn with_no_token_or_a_wrong_one_it_says_what_to_do() {
    let scene = Scene::prepare_binary().await;
    for (token, problem) in [("", "DISCORD_TOKEN is not set"), ("wrong.secret", "does not accept DISCORD_TOKEN")] {
        let said = refusal(&scene, &[("DISCORD_TOKEN", token)]);
        assert!(said.contains(problem) && said.contains("Reset Token") && !said.contains("secret"), "{said}");
    }
}

#[tokio::test]
async fn it_reads_dotenv_creates_its_database_and_asks_for_little() {
    let mut scene = Scene::prepare_binary().await;
    let dotenv = format!("\u{feff}DISCORD_TOKEN = Bot {}\r\n", scene.discord.token());
    std::fs::write(scene.folder.path().join(".env"), dotenv).unwrap();
    scene.variables.retain(|(name, _)| name == "DISCORD_API_URL");
    scene.start_bot().await;
    assert!(scene.database().exists());

    let guilds = 1 << 0;
    let guild_messages = 1 << 9;
    assert_eq!(scene.discord.intents(), guilds | guild_messages);

    let permissions = VIEW_CHANNEL | SEND_MESSAGES | SEND_MESSAGES_IN_THREADS | CREATE_PUBLIC_THREADS | ATTACH_FILES;
    let log = scene.log();
    assert!(log.contains("oauth2/authorize?client_id=") && log.contains(&format!("&permissions={permissions}\n")));
    scene.stop_bot();
}

#[tokio::test]
async fn a_second_process_or_a_newer_database_is_refused() {
    let mut scene = Scene::binary().await;
    assert!(refusal(&scene, &[]).contains("another bondi process is using it"));
    scene.stop_bot();
    let future = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                  VALUES (9999, 'from a later release', 1, x'00', 0)";
    scene.execute(future).await;
    assert!(refusal(&scene, &[]).contains("newer release"));
}

#[tokio::test]
async fn commands_are_registered_beside_an_entry_point_and_only_when_they_have_changed() {
    let scene = Scene::prepare().await;
    scene.discord.add_entry_point();
    let mut scene = scene.started().await;
    let command = &scene.discord.commands()[0];
    assert_eq!(command["integration_types"], json!([0]));
    assert_eq!(command["contexts"], json!([0, 1]));

    scene.restart().await;
    let methods = |scene: &Scene| {
        let calls = scene.discord.calls().into_iter().filter(|call| call.route.ends_with("commands"));
        Vec::from_iter(calls.map(|call| call.method))
    };
    scene.discord.wait_until("the second look", |_| (methods(&scene).len() > 2).then_some(())).await;
    scene.settle().await;
    assert_eq!(methods(&scene), ["GET", "POST", "GET"]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_second_process_does_not_get_in_through_a_link() {
    let scene = Scene::binary().await;
    std::os::unix::fs::symlink(scene.database(), scene.folder.path().join("link.db")).unwrap();
    assert!(refusal(&scene, &[("DATABASE_URL", "link.db")]).contains("another bondi process is using it"));
}

#[tokio::test]
async fn a_database_that_was_cut_short_is_not_taken_for_a_new_one() {
    let scene = Scene::prepare_binary().await;
    for remains in ["", "S"] {
        std::fs::write(scene.database(), remains).unwrap();
        assert!(refusal(&scene, &[]).contains("restore a backup, or delete it"));
        assert_eq!(std::fs::read_to_string(scene.database()).unwrap(), remains);
    }
}

#[tokio::test]
async fn a_database_made_by_a_build_with_other_line_ends_opens() {
    let mut scene = Scene::prepare().await;
    let migrations = scene.folder.path().join("migrations");
    std::fs::create_dir(&migrations).unwrap();
    for name in ["0001_initial.sql", "0002_ratings.sql"] {
        let sql = std::fs::read_to_string(format!("{}/migrations/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        std::fs::write(migrations.join(name), sql.replace('\n', "\r\n")).unwrap();
    }

    std::fs::write(scene.database(), "").unwrap();
    Migrator::new(migrations).await.unwrap().run(&mut scene.open_database().await).await.unwrap();
    scene.start_bot().await;
    assert!(scene.start(scene.people(["Aisha"])[0], json!({})).await.text().contains("You are the host"));
    assert!(scene.folder.path().join("bondi.db.backups/before-upgrade-from-2.db").exists());
}

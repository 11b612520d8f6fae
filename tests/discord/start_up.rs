//! What an operator meets.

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
    let scene = Scene::prepare_binary(0).await;
    for (token, problem) in [("", "DISCORD_TOKEN is not set"), ("wrong.secret", "does not accept DISCORD_TOKEN")] {
        let said = refusal(&scene, &[("DISCORD_TOKEN", token)]);
        assert!(said.contains(problem) && said.contains("Reset Token") && !said.contains("secret"), "{said}");
    }
}

#[tokio::test]
async fn it_reads_dotenv_creates_its_database_and_asks_for_little() {
    let mut scene = Scene::prepare_binary(0).await;
    let dotenv = format!("\u{feff}DISCORD_TOKEN = Bot {}\r\n", scene.discord.token());
    std::fs::write(scene.folder.path().join(".env"), dotenv).unwrap();
    scene.variables.retain(|(name, _)| name == "DISCORD_API_URL");
    scene.start_bot().await;
    assert!(scene.database().exists());
    let (guilds, guild_messages) = (1 << 0, 1 << 9);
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
    sqlx::query(future).execute(&mut scene.connect().await).await.unwrap();
    assert!(refusal(&scene, &[]).contains("newer release"));
}

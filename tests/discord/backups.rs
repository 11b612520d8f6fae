//! Backups by hand and on a schedule, and restoring them.

use std::{fs, thread};

use serde_json::json;

use crate::{
    operating::bondi,
    support::{Scene, command, eventually_true, legal_buttons},
};

#[tokio::test]
async fn a_backup_taken_during_play_restores_to_that_moment() {
    let mut scene = Scene::binary().await;
    let [aisha] = scene.people(["Aisha"]);
    scene.start(aisha, json!({ "solo": true })).await;
    scene.play_until(&[aisha], "Round 2 of 3 is dealt").await;
    scene.wait_for_turn(&[aisha]).await;
    let rounds = scene.stored_rounds().await;
    let board = scene.leaderboard(aisha).await;
    assert!(bondi(&scene, &["backup", "copy.db"], &[("DISCORD_TOKEN", "")]).succeeded);
    assert!(bondi(&scene, &["backup", "copy.db"], &[]).text.contains("exists already"));
    assert!(!bondi(&scene, &["backup", "other.db"], &[("DATABASE_URL", "missing.db")]).succeeded);
    scene.play_until(&[aisha], "Final standings").await;

    assert!(bondi(&scene, &["restore", "copy.db"], &[]).text.contains("another bondi process is using it"));
    // A kill leaves the old database with a write-ahead log, which must not be replayed into the new one.
    scene.kill_bot();
    let restore = bondi(&scene, &["restore", "copy.db"], &[]);
    assert!(restore.succeeded, "{}", restore.text);

    let (_, replaced_file) = restore.text.split_once("is now ").unwrap();
    let doctor = bondi(&scene, &["doctor"], &[("DATABASE_URL", replaced_file.trim())]);
    assert!(doctor.text.contains("3 finished"), "{}", restore.text);

    scene.start_bot().await;
    assert_eq!(scene.leaderboard(aisha).await, board);
    let restored_rounds = scene.stored_rounds().await;
    assert!(restored_rounds.iter().map(|stored| &stored.round).eq(rounds.iter().map(|stored| &stored.round)));
    let hand = scene.run(aisha, "hand").await.message().clone();
    assert!(!legal_buttons(&hand).is_empty());
    assert!(!scene.play_any_card(aisha, &hand).await.text().contains('⚠'));
}

#[tokio::test]
async fn a_file_that_is_no_sound_backup_replaces_nothing() {
    let mut scene = Scene::new().await;
    scene.stop_bot();
    let whole = fs::read(scene.database()).unwrap();
    for bytes in [&b""[..], &b"some notes".repeat(100), &whole[..whole.len() / 2]] {
        fs::write(scene.folder.path().join("bad.db"), bytes).unwrap();
        let restore = bondi(&scene, &["restore", "bad.db"], &[]);
        assert!(!restore.succeeded && restore.text.contains("can't restore bad.db"), "{}", restore.text);
        assert!(fs::read(scene.database()).unwrap() == whole);
    }
}

#[tokio::test]
async fn of_two_backups_to_one_name_one_is_whole_and_no_other_file_is_touched() {
    let scene = Scene::new().await;
    let folder = scene.folder.path();
    let variables = &scene.variables;
    fs::write(folder.join("copy.db.partial"), "mine").unwrap();
    let back_up = || command(folder).args(["backup", "copy.db"]).envs(variables.clone()).output().unwrap();
    let runs = thread::scope(|scope| [scope.spawn(back_up), scope.spawn(back_up)].map(|run| run.join().unwrap()));
    let failed_runs = runs.iter().filter(|run| !run.status.success());
    let refusals = Vec::from_iter(failed_runs.map(|run| String::from_utf8_lossy(&run.stderr)));
    assert!(refusals.len() == 1 && refusals[0].contains("exists"), "{refusals:?}");
    assert!(bondi(&scene, &["doctor"], &[("DATABASE_URL", "copy.db")]).text.contains("is sound"));
    assert_eq!(fs::read_to_string(folder.join("copy.db.partial")).unwrap(), "mine");
}

#[tokio::test]
async fn scheduled_backups_are_rotated_and_keep_their_rhythm_across_a_restart() {
    let mut scene = Scene::prepare().await;
    scene.set_variable("BONDI_BACKUP_EVERY", "6h");
    scene.set_variable("BONDI_BACKUPS_KEPT", "2");

    let folder = scene.folder.path().join("bondi.db.backups");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("notes.db"), "mine").unwrap();
    let names = || {
        let files = fs::read_dir(&folder).unwrap().map(Result::unwrap);
        let mut names = Vec::from_iter(files.map(|file| file.file_name().into_string().unwrap()));
        names.sort();
        names
    };
    scene.start_bot().await;

    let mut oldest = None;
    for (made, hours) in (1..).zip([1, 6, 6]) {
        scene.advance((hours - 1) * 3600);
        scene.restart().await;
        assert_eq!(scene.log().matches("backed up the database").count(), made - 1);
        scene.advance(3600);
        scene.wait_for_log("backed up the database", made).await;
        oldest.get_or_insert_with(|| names()[0].clone());
    }

    let oldest = oldest.unwrap();
    eventually_true("the oldest to go", async || !names().contains(&oldest)).await;
    assert_eq!(names().len(), 3);
    assert_eq!(names()[2], "notes.db");
    assert!(bondi(&scene, &["status"], &[]).text.contains(&names()[1]));
}

//! Backups by hand and on a schedule, and restoring them.

use std::{fs, thread};

use serde_json::json;
use standin::Options;

use crate::{
    operating::bondi,
    support::{Scene, eventually, legal_buttons},
};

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

    assert!(bondi(&scene, &["restore", "copy.db"], &[]).1.contains("another bondi process is using it"));
    // So that the old database has a write-ahead log, which must not be played into the new one.
    scene.kill_bot();
    let (is_restored, said) = bondi(&scene, &["restore", "copy.db"], &[]);
    let replaced = said.split_once("is now ").unwrap().1.trim();
    assert!(
        is_restored && bondi(&scene, &["doctor"], &[("DATABASE_URL", replaced)]).1.contains("3 finished"),
        "{said}"
    );
    scene.start_bot().await;
    assert_eq!(scene.leaderboard(aisha).await, board);
    assert!(scene.stored_rounds().await.iter().map(|it| &it.round).eq(rounds.iter().map(|it| &it.round)));
    let hand = scene.run(aisha, "hand").await.message().clone();
    assert!(!legal_buttons(&hand).is_empty());
    assert!(!scene.play_from(aisha, &hand).await.text().contains('⚠'));
}

#[tokio::test]
async fn a_file_that_is_no_sound_backup_replaces_nothing() {
    let mut scene = Scene::new().await;
    scene.stop_bot();
    let whole = fs::read(scene.database()).unwrap();
    for bytes in [&b""[..], &b"some notes".repeat(100), &whole[..whole.len() / 2]] {
        fs::write(scene.folder.path().join("bad.db"), bytes).unwrap();
        let (is_restored, said) = bondi(&scene, &["restore", "bad.db"], &[]);
        assert!(!is_restored && said.contains("can't restore bad.db"), "{said}");
        assert!(fs::read(scene.database()).unwrap() == whole);
    }
}

#[tokio::test]
async fn of_two_backups_to_one_name_one_is_whole_and_no_other_file_is_touched() {
    let scene = Scene::new().await;
    let (folder, variables) = (scene.folder.path(), &scene.variables);
    fs::write(folder.join("copy.db.partial"), "mine").unwrap();
    let back_up =
        || crate::support::command(folder).args(["backup", "copy.db"]).envs(variables.clone()).output().unwrap();
    let runs = thread::scope(|scope| [scope.spawn(back_up), scope.spawn(back_up)].map(|run| run.join().unwrap()));
    let refusals =
        Vec::from_iter(runs.iter().filter(|run| !run.status.success()).map(|run| String::from_utf8_lossy(&run.stderr)));
    assert!(refusals.len() == 1 && refusals[0].contains("exists"), "{refusals:?}");
    assert!(bondi(&scene, &["doctor"], &[("DATABASE_URL", "copy.db")]).1.contains("is sound"));
    assert_eq!(fs::read_to_string(folder.join("copy.db.partial")).unwrap(), "mine");
}

#[tokio::test]
async fn scheduled_backups_are_rotated_and_keep_their_rhythm_across_a_restart() {
    let mut scene = Scene::prepare(Options::steady(), 0).await;
    scene.set_variable("BONDI_BACKUP_EVERY", "6h");
    scene.set_variable("BONDI_BACKUPS_KEPT", "2");
    let folder = scene.folder.path().join("bondi.db.backups");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("notes.db"), "mine").unwrap();
    let names = || {
        let mut names =
            Vec::from_iter(fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    };
    scene.start_bot().await;
    let mut first = None;
    for (made, hours) in (1..).zip([1, 6, 6]) {
        scene.advance((hours - 1) * 3600);
        scene.restart().await;
        assert_eq!(scene.log().matches("backed up the database").count(), made - 1);
        scene.advance(3600);
        scene.logs("backed up the database", made).await;
        first.get_or_insert_with(|| names()[0].clone());
    }
    eventually("the oldest to go", async || (!names().contains(first.as_ref()?)).then_some(())).await;
    assert_eq!((names().len(), &*names()[2]), (3, "notes.db"));
    assert!(bondi(&scene, &["status"], &[]).1.contains(&names()[1]));
}

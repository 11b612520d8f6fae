//! What the other tests rely on: a seed repeats a match, and a bot's panic fails its test.

use std::{
    fs,
    panic::{self, AssertUnwindSafe},
};

use bondi::internals::rules::Round;
use serde_json::json;

use crate::support::Scene;

const WARNING: &str = "BONDI_CHANCE_FILE is for tests only";

/// Plays a match of one round with this seed, and returns the round.
async fn play_round(scene: Scene, seed: u64) -> Round {
    scene.set_seed(seed);
    let people = scene.people(["Aisha", "Hassan"]);
    scene.deal(&people, json!({ "rounds": 1, "level": "easy" }), &[]).await;
    scene.play_until(&people, "Final standings").await;
    assert!(scene.log().contains(WARNING));
    scene.stored_rounds().await.remove(0).round
}

#[tokio::test]
async fn one_seed_gives_one_match_in_this_process_and_in_the_binary() {
    let round = play_round(Scene::new().await, 7).await;
    let again = play_round(Scene::binary().await, 7).await;
    assert_eq!(round.deal(), again.deal());
    assert_eq!(round.moves(), again.moves());
    assert_ne!(round.deal(), play_round(Scene::new().await, 8).await.deal());
}

#[tokio::test]
async fn without_a_chance_file_deals_differ() {
    let mut scene = Scene::prepare().await;
    scene.unset_variable("BONDI_CHANCE_FILE");
    scene.start_bot().await;
    let [aisha] = scene.people(["Aisha"]);
    let mut deals = Vec::new();
    for _ in 0..2 {
        scene.move_to_new_channel();
        scene.start(aisha, json!({ "solo": true })).await;
        deals.push(scene.stored_rounds().await[0].round.deal().clone());
    }
    assert!(deals[0] != deals[1] && !scene.log().contains(WARNING));
}

#[tokio::test]
async fn a_panic_in_a_tables_task_fails_its_own_scene_and_no_other() {
    let bystander = Scene::new().await;
    for scene in [Scene::new().await, Scene::binary().await] {
        let [aisha] = scene.people(["Aisha"]);
        let lobby = scene.open_lobby(&[aisha], json!({})).await;
        fs::remove_file(scene.chance_file()).unwrap();
        scene.discord.press(aisha, &lobby, "Deal").await;
        let failure = panic::catch_unwind(AssertUnwindSafe(|| drop(scene))).unwrap_err();
        let said = failure.downcast_ref::<String>().unwrap();
        assert!(said.starts_with("the bot panicked") && said.contains("the chance file can be read"), "{said}");
    }
    drop(bystander);
}

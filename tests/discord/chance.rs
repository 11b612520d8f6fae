//! What the other tests rely on: a seed repeats a match, and a bot's panic fails its test.

use std::{
    fs,
    panic::{self, AssertUnwindSafe},
};

use bondi::internals::rules::Round;
use serde_json::json;
use standin::Options;

use crate::support::Scene;

const WARNING: &str = "BONDI_CHANCE_FILE is for tests only";

async fn played(scene: Scene, seed: u64) -> Round {
    scene.set_seed(seed);
    let people = scene.people(["Aisha", "Hassan"]);
    scene.deal(&people, json!({ "rounds": 1, "level": "easy" }), &[]).await;
    scene.play_until(&people, "Final standings").await;
    assert!(scene.log().contains(WARNING));
    scene.stored_rounds().await.remove(0).round
}

#[tokio::test]
async fn one_seed_gives_one_match_in_this_process_and_in_the_binary() {
    let round = played(Scene::new().await, 7).await;
    let again = played(Scene::binary().await, 7).await;
    assert_eq!((round.deal(), round.moves()), (again.deal(), again.moves()));
    assert_ne!(round.deal(), played(Scene::new().await, 8).await.deal());
}

#[tokio::test]
async fn without_a_chance_file_deals_differ() {
    let mut scene = Scene::prepare(Options::steady(), 0).await;
    scene.variables.retain(|(name, _)| name != "BONDI_CHANCE_FILE");
    scene.start_bot().await;
    let ([aisha], mut deals) = (scene.people(["Aisha"]), Vec::new());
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
        let lobby = scene.lobby(&[aisha], json!({})).await;
        fs::remove_file(scene.chance_file()).unwrap();
        scene.discord.press(aisha, &lobby, "Deal").await;
        let failure = panic::catch_unwind(AssertUnwindSafe(|| drop(scene))).unwrap_err();
        let said = failure.downcast_ref::<String>().unwrap();
        assert!(said.starts_with("the bot panicked") && said.contains("the chance file can be read"), "{said}");
    }
    drop(bystander);
}

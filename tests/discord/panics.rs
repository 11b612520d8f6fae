//! After a panic, the bot restarts the failed task within a second, and nothing stays frozen.

use serde_json::json;

use crate::support::Scene;

#[tokio::test]
async fn a_table_whose_step_panicked_is_loaded_again() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.open_lobby(&[aisha], json!({ "seats": 2 })).await;

    // No deck has two aces of spades, so this deal panics.
    std::fs::write(scene.chance_file(), json!({ "seed": 1, "hands": [["AS"], ["AS"]] }).to_string()).unwrap();
    assert!(scene.discord.press(aisha, &lobby, "Deal").await.text().contains("Something went wrong"));

    scene.expect_panic("a table's step").await;
    scene.set_seed(1);
    scene.discord.press(aisha, &lobby, "Deal").await;
    scene.wait_for_post("Round 1 of 3 is dealt").await;
}

/// The panic is an overflow, which only a debug build checks.
#[cfg(debug_assertions)]
#[tokio::test]
async fn a_tables_message_goes_on_after_its_writer_panicked() {
    let mut scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    scene.stop_bot();
    let set_notes = async |scene: &Scene, live: Option<String>, posts: u32| {
        let sql = "UPDATE deliveries SET shown = 0, notes = json_set(notes, '$.live', json(?), '$.posts', ?)";
        sqlx::query(sql).bind(live).bind(posts).execute(&mut scene.open_database().await).await.unwrap();
    };
    set_notes(&scene, None, u32::MAX).await;
    scene.start_bot().await;
    scene.expect_panic("a table's writer").await;
    set_notes(&scene, Some(lobby.id.to_string()), 1).await;
    scene.discord.press(hassan, &lobby, "Join").await;
    assert_eq!(scene.wait_for_post("👤 Hassan").await.id, lobby.id);
}

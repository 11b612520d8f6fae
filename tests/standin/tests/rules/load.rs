//! The stand-in with no history and no body checks, as the benchmarks run it.

use serde_json::json;
use standin::{CallCounts, Options};

use crate::scene::*;

#[tokio::test]
async fn without_a_history_messages_are_still_followed_and_calls_counted() {
    let mut scene = Scene::with(Options { check_bodies: false, keep_history: false, ..Options::steady() }).await;
    let mut versions = scene.discord.subscribe();
    let lobby = scene.lobby().await;
    for count in 1..=5 {
        let pending = scene.press(&lobby).await;
        scene.answer(&pending, 7, say(&count.to_string())).await.ok();
    }
    scene.call("DELETE", &path_of(&lobby), json!(null)).await.ok();
    let late = scene.press(&lobby).await;
    scene.answer(&late, 4, say("Too late")).await.ok();

    let shown: Vec<_> = std::iter::from_fn(|| versions.try_recv().ok()).map(|version| version.text()).collect();
    assert_eq!(shown, ["Hello", "1", "2", "3", "4", "5", "Too late"]);
    assert_eq!(scene.discord.call_counts(), CallCounts { channel: 3, interaction: 6, global_429: 0, other_429: 0 });
    assert!(scene.discord.history().is_empty() && scene.discord.calls().is_empty());
    scene.assert_violation(scene.post(say(&"x".repeat(2001))).await, 400, 50035);
}

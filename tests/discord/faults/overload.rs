//! A process with more work than it can do. `cargo bench --bench load -- overload` measures the real thing.

use std::{future, thread};

use standin::{AnswerKind, Options};
use tokio::runtime;

use super::deal_hands;
use crate::support::Scene;

/// The runtime lasts as long as the tests' process.
fn runtime_on_its_own_thread() -> runtime::Handle {
    let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let handle = runtime.handle().clone();
    thread::spawn(move || runtime.block_on(future::pending::<()>()));
    handle
}

#[tokio::test]
async fn a_bot_that_is_far_behind_acknowledges_a_press_and_plays_its_card_later() {
    let mut scene = Scene::prepare_with(Options { awaits_late_answers: false, ..Options::steady() }).await;
    scene.gateway_runtime = Some(runtime_on_its_own_thread());
    scene.start_bot().await;
    let [aisha, hassan] = deal_hands(&scene, &["9♥ 2♣", "K♥ 4♣"]).await;
    let hand = scene.wait_for_hand(aisha, "Your turn").await;

    let stall = scene.stall_bot();
    assert_eq!(scene.discord.press(aisha, &hand, "9♥").await.kind, AnswerKind::DeferredUpdate);
    assert_eq!(scene.query_number("SELECT count(*) FROM entries WHERE kind = 'person'").await, 0);

    drop(stall);
    scene.wait_for_hand(aisha, "Aisha 9♥").await;
    scene.wait_for_hand(hassan, "Your turn").await;
}

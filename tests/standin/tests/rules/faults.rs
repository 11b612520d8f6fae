//! The faults that a test can inject.

use serde_json::json;
use standin::{Fault, Outage};

use crate::scene::*;

#[tokio::test]
async fn a_dropped_request_takes_effect_or_not_as_injected() {
    let scene = Scene::new().await;
    for (mishap, posts) in [(Fault::Before(Outage::Disconnect), 0), (Fault::After(Outage::Disconnect), 1)] {
        scene.discord.inject_fault(1, |_, _| true, mishap);
        assert!(scene.request("POST", &messages(scene.channel)).json(&say("Hello")).send().await.is_err());
        assert_eq!(scene.discord.public(scene.channel).len(), posts);
    }
}

#[tokio::test]
async fn a_lost_answer_excuses_one_repeat() {
    let mut scene = Scene::new().await;
    let pending = scene.command(json!({})).await;
    scene.discord.inject_fault(1, |_, _| true, Fault::After(Outage::Status(502)));
    assert_eq!(scene.answer(&pending, 4, say("Hand")).await.status, 502);
    scene.assert_excused(scene.answer(&pending, 4, say("Hand")).await, 400, 40060);
    scene.assert_violation(scene.answer(&pending, 5, json!({})).await, 400, 40060);
}

#[tokio::test]
async fn a_late_repeat_of_the_same_answer_is_taken_for_a_retry() {
    let mut scene = Scene::new().await;
    let pending = scene.command(json!({})).await;
    scene.answer(&pending, 4, say("Hand")).await.ok();
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    scene.assert_excused(scene.answer(&pending, 4, say("Hand")).await, 400, 40060);
    scene.assert_violation(scene.answer(&pending, 5, json!({})).await, 400, 40060);
}

#[tokio::test]
async fn retrying_too_soon_after_a_429_is_a_violation() {
    let scene = Scene::new().await;
    // A slow machine may outlast one wait by accident, but not twenty.
    scene.discord.fail_next(20, |_, _| true, 429);
    for _ in 0..20 {
        assert_eq!(scene.post(say("Hello")).await.status, 429);
    }
    assert!(scene.discord.take_violations()[0].contains("retry_after"));
}

#[tokio::test]
async fn one_seed_gives_one_run_of_faults() {
    let statuses = async |seed| {
        let scene = Scene::new().await;
        scene.discord.inject_random_faults(seed, 2, &[Fault::Before(Outage::Status(500))]);
        let mut statuses = Vec::new();
        for _ in 0..40 {
            statuses.push(scene.post(say("Hello")).await.status);
        }
        statuses
    };
    let run = statuses(1).await;
    assert!(run.contains(&500) && !run.windows(3).any(|three| three == [500; 3]));
    assert!(run == statuses(1).await && run != statuses(2).await);
}

//! Whole matches through a Discord, a disk and a crowd that misbehave. `docs/faults.md` has the commands.

mod crowd;
mod database;
mod gateway;
mod kills;
mod limits;
mod names;
mod network;
mod outages;
mod places;

use serde_json::json;
use standin::UserId;

use crate::support::{Scene, number_from};

const NAMES: [&str; 2] = ["Aisha", "Hassan"];

/// It picks the faults and the presses.
fn seed() -> u64 {
    number_from("BONDI_FAULT_SEED", 1)
}

/// Deals two people and two computer players a match.
async fn deal(scene: &Scene, rounds: u8) -> [UserId; 2] {
    let people = scene.people(NAMES);
    scene.deal(&people, json!({ "rounds": rounds }), &[]).await;
    people
}

/// Gives two people one round with these hands. Any further hand is a computer player's.
async fn deal_hands(scene: &Scene, hands: &[&str]) -> [UserId; 2] {
    let people = scene.people(NAMES);
    scene.deal_hands(&people, json!({ "seats": hands.len(), "rounds": 1 }), &[], hands).await;
    people
}

fn named(people: [UserId; 2]) -> Vec<(UserId, &'static str)> {
    people.into_iter().zip(NAMES).collect()
}

async fn count(scene: &Scene, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql).fetch_one(&mut scene.connect().await).await.unwrap()
}

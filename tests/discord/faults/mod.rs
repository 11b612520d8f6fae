//! Whole matches through a Discord, a disk and a crowd that misbehave. `docs/faults.md` has the commands.

mod crowd;
mod database;
mod gateway;
mod kills;
mod limits;
mod locations;
mod names;
mod network;
mod outages;
mod overload;

use serde_json::json;
use standin::UserId;

use crate::support::{Scene, env_number};

const NAMES: [&str; 2] = ["Aisha", "Hassan"];

/// The seed that picks the faults and the presses.
fn seed() -> u64 {
    env_number("BONDI_FAULT_SEED", 1)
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

/// Each of the two people with their name, as an audit takes them.
fn named(people: [UserId; 2]) -> Vec<(UserId, &'static str)> {
    people.into_iter().zip(NAMES).collect()
}

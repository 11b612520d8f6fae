//! The browser table's server, through its API. `client/browser` tests the page.

mod accounts;
mod both_worlds;
mod channel_guests;
mod clocks;
mod guards;
mod lasting;
mod names;
mod player;
mod removals;
mod seasons;
mod tournaments;
mod whole_matches;
mod without_discord;

use serde_json::json;

use crate::support::{Guest, Scene, Socket};

/// Aisha leads, and Hassan is left holding a card after one trick.
const ONE_TRICK: [&str; 2] = ["A♠", "2♠3♠"];
/// Aisha leads, and wins each of six tricks.
const LONG_HANDS: [&str; 2] = ["9♠10♠J♠Q♠K♠A♠", "2♠3♠4♠5♠6♠7♠"];
const DAY: u64 = 24 * 60 * 60;

/// Aisha's room of two seats and one round, with Hassan in it, dealt from these hands.
async fn duel(scene: &Scene, hands: &[&str]) -> (String, [Guest; 2], [Socket; 2]) {
    let (mut aisha, mut hassan) = (scene.guest().await, scene.guest().await);
    let room = aisha.open_room("Aisha", false, json!({ "seats": "2", "rounds": "1" })).await;
    assert_eq!(hassan.join(&room, "Hassan").await.0, 200);
    let mut sockets = [aisha.socket(&room).await.unwrap(), hassan.socket(&room).await.unwrap()];
    scene.stack_hands(hands);
    assert!(sockets[0].ask(json!({ "type": "deal" })).await.is_null());
    (room, [aisha, hassan], sockets)
}

async fn play(socket: &mut Socket, turn: u32, card: &str) {
    assert_eq!(socket.ask(json!({ "type": "play", "turn": turn, "card": card })).await, json!(null));
}

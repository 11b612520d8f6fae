//! The browser table's server, through its API. `client/browser` tests the page.

mod accounts;
mod alerts;
mod channel_guests;
mod clocks;
mod floods;
mod game_nights;
mod guards;
mod mixed_tables;
mod names;
mod open_tables;
mod operator;
mod player;
mod presence;
mod removals;
mod retention;
mod seasons;
mod seat_claims;
mod tournaments;
mod user_installs;
mod whole_matches;
mod without_discord;

use serde_json::json;

use crate::support::{Browser, Scene, Socket};

/// Aisha leads, and Hassan is left holding a card after one trick.
const ONE_TRICK: [&str; 2] = ["A♠", "2♠3♠"];
/// Aisha leads, and wins each of six tricks.
const LONG_HANDS: [&str; 2] = ["9♠10♠J♠Q♠K♠A♠", "2♠3♠4♠5♠6♠7♠"];
const DAY: u64 = 24 * 60 * 60;

/// A room in which Aisha and Hassan play each other. Each array has hers first.
struct Duel {
    room: String,
    browsers: [Browser; 2],
    sockets: [Socket; 2],
}

/// Aisha opens a room for one round at two seats, Hassan joins, and they are dealt these hands.
async fn duel(scene: &Scene, hands: &[&str]) -> Duel {
    let mut aisha = scene.anonymous_user().await;
    let mut hassan = scene.anonymous_user().await;
    let room = aisha.open_room("Aisha", json!({ "seats": "2", "rounds": "1" })).await;
    assert_eq!(hassan.join(&room, "Hassan").await.status, 200);

    let mut sockets = [aisha.socket(&room).await.unwrap(), hassan.socket(&room).await.unwrap()];
    scene.stack_hands(hands);
    assert!(sockets[0].try_intent(json!({ "type": "deal" })).await.is_null());
    Duel { room, browsers: [aisha, hassan], sockets }
}

/// Plays a card, which must be accepted.
async fn play(socket: &mut Socket, turn: u32, card: &str) {
    assert_eq!(socket.try_intent(json!({ "type": "play", "turn": turn, "card": card })).await, json!(null));
}

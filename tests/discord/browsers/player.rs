//! A person with a room open in their browser.

use serde_json::{Value, json};
use standin::{Answer, Message, UserId};

use crate::support::{Guest, Scene, Socket};

pub struct Player {
    pub browser: Guest,
    pub socket: Socket,
    pub person: i64,
}

impl Player {
    /// Returns the new room's code, and its owner.
    pub async fn open_room(scene: &Scene, name: &str, rules: Value) -> (String, Player) {
        let mut browser = scene.guest().await;
        let room = browser.open_room(name, false, rules).await;
        let owner = Player::connect(browser, &room).await;
        (room, owner)
    }

    /// A new guest follows the room's link, and sits down.
    pub async fn join(scene: &Scene, room: &str, name: &str) -> Player {
        let mut browser = scene.guest().await;
        let (status, answer) = browser.join(room, name).await;
        assert_eq!(status, 200, "{answer}");
        Player::connect(browser, room).await
    }

    /// For someone who is a member already.
    pub async fn connect(browser: Guest, room: &str) -> Player {
        let mut socket = browser.socket(room).await.unwrap();
        let person = socket.view("room", |_| true).await["me"].as_i64().expect("they are a member");
        Player { browser, socket, person }
    }

    /// Sends an intent that must be accepted.
    pub async fn act(&mut self, intent: Value) {
        let problem = self.socket.ask(intent.clone()).await;
        assert!(problem.is_null(), "{intent} was refused: {problem}");
    }

    pub async fn deal(&mut self, scene: &Scene, hands: &[&str]) {
        scene.stack_hands(hands);
        self.act(json!({ "type": "deal" })).await;
    }

    pub async fn play(&mut self, turn: u32, card: &str) {
        self.act(json!({ "type": "play", "turn": turn, "card": card })).await;
    }

    pub async fn remove(&mut self, other: &Player) {
        self.act(json!({ "type": "remove", "person": other.person })).await;
    }

    pub async fn leave(&mut self) {
        self.act(json!({ "type": "leave", "confirmed": true })).await;
    }
}

/// The stage as a page that is opened now would show it.
pub async fn stage_for(browser: &Guest, room: &str) -> Value {
    browser.socket(room).await.unwrap().view("stage", |_| true).await
}

/// Opens a socket that must be refused before it is sent anything, and returns the refusal's code.
pub async fn refusal_of_socket(browser: &Guest, room: &str) -> String {
    let (code, frames) = browser.socket(room).await.unwrap().end().await;
    assert_eq!(frames, [""; 0]);
    code
}

/// Plays each of the browser's turns on a new socket, until a stage passes the test. Returns that stage.
pub async fn play_until(browser: &Guest, room: &str, is_done: impl Fn(&Value) -> bool) -> Value {
    let mut socket = browser.socket(room).await.unwrap();
    loop {
        let stage = socket.view("stage", |_| true).await;
        if is_done(&stage) {
            return stage;
        }

        let Some(playable) = stage["felt"]["playable"].as_array().filter(|cards| !cards.is_empty()) else { continue };
        // The choice varies with the turn, or the same cards could go round for ever.
        let turn = stage["turn"].as_u64().unwrap();
        let card = &playable[(turn * turn / 7) as usize % playable.len()];
        socket.send(json!({ "id": 1, "intent": { "type": "play", "turn": turn, "card": card } }).to_string()).await;
    }
}

pub fn has_standings(stage: &Value) -> bool {
    stage["standings"].is_object()
}

/// The code at the end of the link in a private answer.
pub fn code_in(answer: &Answer) -> String {
    assert!(answer.is_private());
    answer.text().rsplit(['/', '#']).next().unwrap().trim_end_matches('>').into()
}

/// Returns the browser of someone from Discord, and the code of the room that it is led to.
pub async fn open_in_browser(scene: &Scene, user: UserId, message: &Message) -> (Guest, String) {
    let pass = code_in(&scene.discord.press(user, message, "Open in browser").await);
    let mut browser = scene.visitor().await;
    let (_, found) = browser.post("passes/use", json!({ "code": pass })).await;
    (browser, found["room"].as_str().unwrap().into())
}

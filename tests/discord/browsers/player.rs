//! A person with a room open in their browser.

use serde_json::{Value, json};
use standin::{Answer, Message, UserId};

use crate::support::{Browser, Scene, Socket};

/// A member of a room, with a socket open to it.
pub struct Player {
    pub browser: Browser,
    pub socket: Socket,
    /// The id by which the room's view names this person.
    pub person: i64,
}

impl Player {
    /// Returns the new room's code, and its owner.
    pub async fn open_room(scene: &Scene, name: &str, rules: Value) -> (String, Player) {
        let mut browser = scene.anonymous_user().await;
        let room = browser.open_room(name, rules).await;
        let owner = Player::connect(browser, &room).await;
        (room, owner)
    }

    /// A new anonymous person follows the room's link, and sits down.
    pub async fn join(scene: &Scene, room: &str, name: &str) -> Player {
        let mut browser = scene.anonymous_user().await;
        let reply = browser.join(room, name).await;
        assert_eq!(reply.status, 200, "{}", reply.body);
        Player::connect(browser, room).await
    }

    /// Opens a socket for someone who is a member already.
    pub async fn connect(browser: Browser, room: &str) -> Player {
        let mut socket = browser.socket(room).await.unwrap();
        let person = socket.next_view("room").await["me"].as_i64().expect("they are a member");
        Player { browser, socket, person }
    }

    /// Sends an intent that must be accepted.
    pub async fn act(&mut self, intent: Value) {
        let problem = self.socket.try_intent(intent.clone()).await;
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

/// The room's current table, as a page that is opened now would show it.
pub async fn current_table(browser: &Browser, room: &str) -> Value {
    browser.socket(room).await.unwrap().next_view("stage").await
}

/// Opens a socket that must be refused before it is sent anything, and returns the refusal's code.
pub async fn refusal_of_socket(browser: &Browser, room: &str) -> String {
    let closed = browser.socket(room).await.unwrap().wait_for_close().await;
    assert_eq!(closed.frames, Vec::<String>::new());
    closed.code
}

/// Plays each of the browser's turns on a new socket, until `is_done` accepts a view of the table.
/// Returns that view.
pub async fn play_until(browser: &Browser, room: &str, is_done: impl Fn(&Value) -> bool) -> Value {
    let mut socket = browser.socket(room).await.unwrap();
    loop {
        let table = socket.next_view("stage").await;
        if is_done(&table) {
            return table;
        }

        let Some(playable) = table["felt"]["playable"].as_array().filter(|cards| !cards.is_empty()) else { continue };
        // The choice varies with the turn, or the same cards could go round for ever.
        let turn = table["turn"].as_u64().unwrap();
        let card = &playable[(turn * turn / 7) as usize % playable.len()];
        socket.send(json!({ "id": 1, "intent": { "type": "play", "turn": turn, "card": card } }).to_string()).await;
    }
}

pub fn has_standings(table: &Value) -> bool {
    table["standings"].is_object()
}

/// The code at the end of the link in a private answer.
pub fn code_in(answer: &Answer) -> String {
    assert!(answer.is_private());
    answer.text().rsplit(['/', '#']).next().unwrap().trim_end_matches('>').into()
}

/// Returns the browser of someone from Discord, and the code of the room that it is led to.
pub async fn open_in_browser(scene: &Scene, user: UserId, message: &Message) -> (Browser, String) {
    let pass = code_in(&scene.discord.press(user, message, "Open in browser").await);
    let mut browser = scene.visitor().await;
    let found = browser.post("passes/use", json!({ "code": pass })).await.body;
    (browser, found["room"].as_str().unwrap().into())
}

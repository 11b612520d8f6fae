//! The `floods` scenario: one address floods the site in each way in turn, while a bystander plays Ultra.
//!
//! The bystander skips the computers' waits, so what is timed is how long the server takes over each of their moves.

use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use strum::VariantArray;
use tokio::time::{Instant, sleep, timeout};

use crate::{
    browser::{Browser, Socket},
    instruments::{Latencies, ProcessStats},
    server::Server,
};

const MEASURED_FOR: Duration = Duration::from_secs(15);
const GUESTS: usize = 40;

#[derive(Clone, Copy, Debug, VariantArray)]
enum Flood {
    None,
    /// Each guest asks for reviews, and hangs up at once.
    AbandonedReviews,
    AwaitedReviews,
    Hints,
    /// Each guest plays three games against Ultra at once, as fast as they go.
    UltraGames,
    /// Each guest changes a lobby's rules again and again, with nine more sockets watching.
    Views,
}

/// Someone's solo game, followed on a socket.
struct SoloGame {
    socket: Socket,
    view: Value,
}

impl SoloGame {
    async fn open(browser: &mut Browser, level: &str, rounds: &str) -> SoloGame {
        let values = json!({ "level": level, "rounds": rounds, "pace": "fast" });
        let room = browser.request_room(json!({ "solo": true, "choices": { "values": values } })).await;
        let mut game = SoloGame { socket: browser.socket(&room).await.unwrap(), view: Value::Null };
        game.next_view().await;
        game
    }

    async fn next_view(&mut self) {
        self.view = self.socket.wait_for_text(r#""type":"stage""#).await["stage"].take();
    }

    fn is_over(&self) -> bool {
        self.view["standings"].is_object()
    }

    fn playable_card(&self) -> Option<Value> {
        self.view["felt"]["playable"].get(0).cloned()
    }

    /// Plays a card, or asks the table not to wait. Returns how long the next move took, if it was a computer's.
    async fn advance(&mut self) -> Option<Duration> {
        let turn = self.view["turn"].clone();
        let is_in_a_round = self.view["felt"]["to_move"].is_number();
        let is_computers_turn = is_in_a_round && self.playable_card().is_none();

        let intent = match self.playable_card() {
            Some(card) => json!({ "type": "play", "turn": turn, "card": card }),
            None if is_in_a_round => json!({ "type": "skip", "turn": turn }),
            None => json!({ "type": "next-round", "turn": turn }),
        };
        let began = Instant::now();
        let is_skipping_already = is_computers_turn && !self.view["can"].as_array().unwrap().contains(&json!("skip"));
        if !is_skipping_already {
            self.socket.send(json!({ "id": 1, "intent": intent }).to_string()).await;
        }

        // A refused intent brings no new view, but then the table moves on by itself.
        while self.view["turn"] == turn && !self.is_over() {
            self.next_view().await;
        }
        is_computers_turn.then(|| began.elapsed())
    }

    async fn play_to_the_end(mut self) {
        while !self.is_over() {
            self.advance().await;
        }
    }
}

/// Does what the flood needs first, and returns the flood itself.
async fn prepare(flood: Flood, mut guest: Browser) -> tokio::task::JoinHandle<()> {
    match flood {
        Flood::None => tokio::spawn(async {}),
        Flood::AbandonedReviews | Flood::AwaitedReviews => {
            SoloGame::open(&mut guest, "easy", "1").await.play_to_the_end().await;
            let patience =
                if matches!(flood, Flood::AwaitedReviews) { MEASURED_FOR } else { Duration::from_millis(50) };
            tokio::spawn(async move {
                loop {
                    let _ = timeout(patience, guest.request(Method::GET, "/api/v1/me/review", String::new())).await;
                    sleep(Duration::from_secs(2)).await;
                }
            })
        }
        Flood::Hints => {
            let mut game = SoloGame::open(&mut guest, "easy", "1").await;
            while game.view["felt"]["playable"].get(2).is_none() && !game.is_over() {
                game.advance().await;
            }
            tokio::spawn(async move {
                loop {
                    game.socket.try_intent(json!({ "type": "hint", "turn": game.view["turn"] })).await;
                    sleep(Duration::from_secs(1)).await;
                }
            })
        }
        Flood::UltraGames => {
            let mut games = Vec::new();
            for _ in 0..3 {
                games.push(SoloGame::open(&mut guest, "ultra", "7").await);
            }
            // The address's rate limit may close a socket, which ends only that game.
            tokio::spawn(async { drop(join_all(games.into_iter().map(SoloGame::play_to_the_end)).await) })
        }
        Flood::Views => tokio::spawn(flood_with_views(guest)),
    }
}

async fn flood_with_views(mut guest: Browser) {
    let room = guest.open_room("Guest", json!({})).await;
    let mut host = guest.socket(&room).await.unwrap();

    let watch = async |_| {
        let mut socket = guest.socket(&room).await.unwrap();
        while socket.next().await.is_some() {}
    };
    let change_rules = async {
        for seats in ["3", "4"].into_iter().cycle() {
            host.try_intent(json!({ "type": "change", "setting": "seats", "value": seats })).await;
            sleep(Duration::from_millis(400)).await;
        }
    };
    tokio::join!(join_all((0..9).map(watch)), change_rules);
}

async fn time_a_bystander(mut bystander: Browser) -> Latencies {
    let end = Instant::now() + MEASURED_FOR;
    let mut moves = Vec::new();

    let mut game = SoloGame::open(&mut bystander, "ultra", "7").await;
    while Instant::now() < end {
        if game.is_over() {
            game = SoloGame::open(&mut bystander, "ultra", "7").await;
        }
        moves.extend(game.advance().await);
    }
    Latencies(moves)
}

pub async fn run() {
    for &flood in Flood::VARIANTS {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let server = Server::start(folder.path(), 0);
        let stats = ProcessStats { pid: server.process.id() };
        let at = |address| Browser::new(server.port).with_header("x-forwarded-for", address);

        let flooders =
            join_all((0..GUESTS).map(async |_| prepare(flood, at("192.0.2.1").signed_in().await).await)).await;
        let moves = time_a_bystander(at("198.51.100.7").signed_in().await).await;
        println!("  {flood:?}: a bystander's computer moves {moves}; peak memory {:.0} MB", stats.peak_megabytes());

        for flooder in flooders {
            flooder.abort();
            let _ = flooder.await;
        }
    }
}

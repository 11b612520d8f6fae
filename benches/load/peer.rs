//! The `peer` scenario: our server and then boardgame.io, each with 1,000 rooms and 1,000 moves a second.
//!
//! The peer is `benches/peer/server.ts`, so this needs Node and `npm ci`.

use std::{
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use crate::{
    browser::{Browser, Socket},
    duel::{Measurements, Player, View, play_all, texts},
    instruments::ProcessStats,
    rooms::{open_rooms, socket_on_any_loopback_address},
    server::Server,
};

const ROOMS: u32 = 1000;
const MOVE_EVERY: Duration = Duration::from_secs(1);
/// Long enough for Node to compile its hot code. A round has at least 50 moves, so none ends.
const WARM_UP_MOVES: u32 = 15;
const MEASURED_MOVES: u32 = 30;
/// Starts each Socket.IO event in the game's namespace.
const EVENT: &str = "42/bondi,";
const PING: &str = "2";
const PONG: &str = "3";

/// Someone in one of the peer's matches, on Socket.IO over a WebSocket.
struct PeerPlayer {
    socket: Socket,
    match_id: String,
    seat: &'static str,
    view: View,
    owes_a_pong: bool,
}

impl PeerPlayer {
    /// The first to ask for a match creates it.
    async fn connect(browser: &Browser, match_id: String, seat: &'static str) -> PeerPlayer {
        let path = "/socket.io/?EIO=4&transport=websocket";
        let mut socket = browser.socket_at_path(socket_on_any_loopback_address(), path).await.unwrap();
        socket.next().await.expect("the server greets");
        socket.send("40/bondi,".into()).await;
        socket.next().await.expect("the namespace is open");
        socket.send(format!("{EVENT}{}", json!(["sync", match_id, seat, null, 2]))).await;

        let mut player = PeerPlayer { socket, match_id, seat, view: View::default(), owes_a_pong: false };
        while player.view.bytes == 0 {
            player.read_frame().await;
        }
        player
    }
}

impl Player for PeerPlayer {
    fn view(&self) -> &View {
        &self.view
    }

    async fn read_frame(&mut self) {
        if self.owes_a_pong {
            self.socket.send(PONG.into()).await;
            self.owes_a_pong = false;
        }

        let text = self.socket.next().await.expect("the socket stays open");
        self.owes_a_pong = text == PING;
        let Some(event) = text.strip_prefix(EVENT) else { return };

        let event: Value = serde_json::from_str(event).unwrap();
        let state = match event[0].as_str().unwrap() {
            "sync" => &event[2]["state"],
            "update" => &event[2],
            _ => return,
        };
        let turn = state["_stateID"].as_u64().unwrap();
        self.view = View { turn, playable: texts(&state["G"]["playable"]), bytes: text.len() };
    }

    async fn play(&mut self, card: &str) {
        let action =
            json!({ "type": "MAKE_MOVE", "payload": { "type": "play", "args": [card], "playerID": self.seat } });
        let event = json!(["update", action, self.view.turn, self.match_id, self.seat]);
        self.socket.send(format!("{EVENT}{event}")).await;
    }
}

/// Compiles the peer first, so that no TypeScript loader counts towards its memory.
fn start_peer() -> Server {
    let root = Path::new(env!("BONDI_ROOT"));
    let script = "node_modules/.cache/peer.mjs";
    let compile = ["esbuild", "benches/peer/server.ts", "--log-level=error", &format!("--outfile={script}")];
    assert!(Command::new("npx").args(compile).current_dir(root).status().unwrap().success(), "run `npm ci` first");

    let mut node = Command::new("node");
    Server::spawn(node.arg(script).current_dir(root).env("NODE_ENV", "production").stdout(Stdio::piped()))
}

async fn measure(name: &str, server: &Server, mut tables: Vec<[impl Player; 2]>) {
    let stats = ProcessStats { pid: server.process.id() };
    play_all(&mut tables, WARM_UP_MOVES, MOVE_EVERY).await;

    let cpu_before = stats.cpu();
    let Measurements { latencies, bytes_per_view } = play_all(&mut tables, MEASURED_MOVES, MOVE_EVERY).await;
    let cpu = (stats.cpu() - cpu_before) / latencies.0.len() as u32;

    println!("  {name}: {latencies}");
    println!("    CPU {cpu:.2?} a move; peak memory {:.0} MB; {bytes_per_view} bytes a view", stats.peak_megabytes());
}

pub async fn run() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let ours = Server::start(folder.path(), 0);
    measure("Bondi", &ours, open_rooms(ours.port, ROOMS).await).await;
    drop(ours);

    let peer = start_peer();
    let browser = Browser::new(peer.port);
    let open_match = async |number: u32| {
        let first = PeerPlayer::connect(&browser, number.to_string(), "0").await;
        [first, PeerPlayer::connect(&browser, number.to_string(), "1").await]
    };
    measure("boardgame.io", &peer, stream::iter(0..ROOMS).map(open_match).buffer_unordered(16).collect().await).await;
}

//! The `N-rooms` scenario: rooms of two people, each on a WebSocket.
//!
//! Every table has a move every five seconds, however long the last one took. Then the server is killed and restarted.

use std::{net::Ipv4Addr, time::Duration};

use futures_util::{StreamExt, future::join_all, stream};
use serde_json::{Value, json};
use tokio::{
    net::TcpSocket,
    time::{Instant, sleep, sleep_until},
};

use crate::{
    browser::{Browser, Socket, apply_changes},
    duel::{Player, View, play_all, texts},
    instruments::{Latencies, ProcessStats},
    server::Server,
};

const MOVE_EVERY: Duration = Duration::from_secs(5);
const WARM_UP_MOVES: u32 = 3;
const MEASURED_MOVES: u32 = 6;
/// About as long as the page waits between its tries to reconnect.
const RETRY_AFTER: Duration = Duration::from_millis(1250);

/// Someone in one of our rooms, who asks for changes as the page does.
pub struct RoomPlayer {
    browser: Browser,
    room: String,
    socket: Socket,
    table: Value,
    view: View,
}

/// With every socket on one address, the kernel's search for a free port would cost more than the server.
pub fn socket_on_any_loopback_address() -> TcpSocket {
    let tcp = TcpSocket::new_v4().unwrap();
    tcp.bind(([127, 1, rand::random(), rand::random_range(1..255)], 0).into()).unwrap();
    tcp
}

impl RoomPlayer {
    /// Opens a socket, and retries until one has sent a view of the game.
    async fn connect(browser: Browser, room: String) -> RoomPlayer {
        let path = format!("rooms/{room}/socket?views=changes");
        loop {
            if let Some(mut socket) = browser.socket_at(socket_on_any_loopback_address(), &path).await
                && let Some(mut frame) = socket.find(|text| text.starts_with(r#"{"type":"stage""#)).await
            {
                let table = frame["stage"].take();
                let view = View {
                    turn: table["turn"].as_u64().unwrap(),
                    playable: texts(&table["felt"]["playable"]),
                    bytes: 0,
                };
                return RoomPlayer { browser, room, socket, table, view };
            }
            sleep(RETRY_AFTER).await;
        }
    }
}

impl Player for RoomPlayer {
    fn view(&self) -> &View {
        &self.view
    }

    async fn read_frame(&mut self) {
        let text = self.socket.next().await.expect("the socket stays open");
        let mut frame: Value = serde_json::from_str(&text).unwrap();
        match frame["type"].as_str().unwrap() {
            "stage" => self.table = frame["stage"].take(),
            "changes" => apply_changes(&mut self.table, &frame["changes"]),
            _ => return,
        }

        let turn = self.table["turn"].as_u64().unwrap();
        self.view = View { turn, playable: texts(&self.table["felt"]["playable"]), bytes: text.len() };
    }

    async fn play(&mut self, card: &str) {
        let turn = self.view.turn;
        self.socket
            .send(json!({ "id": turn, "intent": { "type": "play", "turn": turn, "card": card } }).to_string())
            .await;
    }
}

async fn open_room(visitor: Browser) -> [RoomPlayer; 2] {
    let mut aisha = visitor.clone().signed_in().await;
    let mut hassan = visitor.signed_in().await;

    let code = aisha.open_room("Aisha", json!({ "seats": "2", "rounds": "7", "timer": "1h" })).await;
    assert_eq!(hassan.join(&code, "Hassan").await.status, 200);
    assert!(aisha.socket(&code).await.unwrap().try_intent(json!({ "type": "deal" })).await.is_null());

    [RoomPlayer::connect(aisha, code.clone()).await, RoomPlayer::connect(hassan, code).await]
}

/// Each room is behind an IP address of its own, as real ones are.
pub async fn open_rooms(port: u16, count: u32) -> Vec<[RoomPlayer; 2]> {
    let file_limit = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    assert!(file_limit > u64::from(2 * count + 200), "raise `ulimit -n`, which is {file_limit}");

    let visitor = Browser::new(port);
    let open = |number: u32| {
        let address = Ipv4Addr::from(10 << 24 | number);
        open_room(visitor.clone().with_header("x-forwarded-for", &address.to_string()))
    };
    stream::iter(0..count).map(open).buffer_unordered(16).collect().await
}

/// Reconnects everyone, spread evenly over the page's wait between tries. Returns how long after the restart each was
/// back.
async fn reconnect_all(rooms: Vec<[RoomPlayer; 2]>, restarted_at: Instant) -> Latencies {
    let count = rooms.len() as u32;
    let mut tasks = Vec::new();

    for (number, room) in (0..).zip(rooms) {
        // The old sockets are closed first, or their file descriptors would count twice.
        for RoomPlayer { browser, room, .. } in room {
            tasks.push(tokio::spawn(async move {
                sleep_until(restarted_at + RETRY_AFTER * number / count).await;
                (RoomPlayer::connect(browser, room).await, restarted_at.elapsed())
            }));
        }
    }

    let (_players, latencies): (Vec<_>, _) = join_all(tasks).await.into_iter().map(Result::unwrap).unzip();
    Latencies(latencies)
}

pub async fn run(count: u32) {
    // The folder is beside the build, because the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::start(folder.path(), 0);
    let port = server.port;
    let stats = ProcessStats { pid: server.process.id() };

    let mut rooms = open_rooms(port, count).await;
    play_all(&mut rooms, WARM_UP_MOVES, MOVE_EVERY).await;

    let cpu_before = stats.cpu();
    let latencies = play_all(&mut rooms, MEASURED_MOVES, MOVE_EVERY).await.latencies;
    let cpu = stats.cpu() - cpu_before;

    let moves = latencies.0.len() as u32;
    let seconds = (MOVE_EVERY * MEASURED_MOVES).as_secs() as u32;
    println!("  {} sockets, {} moves a second: {latencies}", 2 * count, moves / seconds);
    println!("  server's CPU: {:.2?} a move; peak memory {:.0} MB", cpu / moves, stats.peak_megabytes());

    drop(server);
    let restarted_at = Instant::now();
    let server = Server::start(folder.path(), port);
    let latencies = reconnect_all(rooms, restarted_at).await;
    println!("  back at the table, from the start of a new process after kill -9: {latencies}");
    println!("  server's CPU for that: {:.2?}", ProcessStats { pid: server.process.id() }.cpu());
}

//! The `N-rooms` scenario: rooms of two people, each on a WebSocket.
//!
//! Every table has a move every five seconds, however long the last one took. Then the server is killed and restarted.

use std::{
    env,
    io::{BufRead, BufReader},
    net::Ipv4Addr,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use futures_util::{StreamExt, future::join_all, stream};
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::json;
use tokio::{
    net::TcpSocket,
    time::{Instant, sleep, sleep_until},
};

use crate::{
    browser::{Browser, Socket},
    instruments::{Latencies, ProcessStats},
};

const MOVE_EVERY: Duration = Duration::from_secs(5);
const WARM_UP_MOVES: u32 = 3;
const MEASURED_MOVES: u32 = 6;
/// About as long as the page waits between its tries to reconnect.
const RETRY_AFTER: Duration = Duration::from_millis(1250);

/// A `bondi serve` process, which is killed when dropped.
struct Server {
    process: Child,
    port: u16,
}

impl Server {
    /// Port 0 asks for any free port.
    fn start(folder: &Path, port: u16) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bondi"));
        command.arg("serve").current_dir(folder).env_clear().stdout(Stdio::piped());
        command.env("BONDI_WEB", port.to_string()).env("BONDI_PROXY", "127.0.0.0/8").env("RUST_LOG", "warn");
        if let Ok(durable) = env::var("BONDI_DURABLE") {
            command.env("BONDI_DURABLE", durable);
        }
        let mut process = command.spawn().unwrap();

        // The first line of output ends with the site's link.
        let first_line = BufReader::new(process.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let (_, port) = first_line.trim_end_matches('/').rsplit_once(':').unwrap();
        Server { process, port: port.parse().unwrap() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The few fields of a socket's frame that a player needs.
#[derive(Deserialize)]
struct Frame {
    #[serde(rename = "stage")]
    game: Option<Game>,
}

#[derive(Deserialize)]
struct Game {
    turn: u32,
    #[serde(rename = "felt")]
    view: TableView,
}

#[derive(Deserialize)]
struct TableView {
    playable: Vec<String>,
}

struct Player {
    browser: Browser,
    socket: Socket,
    game: Game,
}

impl Player {
    /// Opens a socket, and retries until one has sent a view of the game.
    async fn connect(browser: Browser, room: &str) -> Player {
        loop {
            // With every socket on one address, the kernel's search for a free port would cost more than the server.
            let tcp = TcpSocket::new_v4().unwrap();
            tcp.bind(([127, 1, rand::random(), rand::random_range(1..255)], 0).into()).unwrap();

            if let Some(mut socket) = browser.socket_on(tcp, room).await {
                while let Some(text) = socket.next().await {
                    if let Ok(Frame { game: Some(game) }) = serde_json::from_str(&text) {
                        return Player { browser, socket, game };
                    }
                }
            }
            sleep(RETRY_AFTER).await;
        }
    }

    async fn read_frame(&mut self) {
        let text = self.socket.next().await.expect("the socket stays open");
        let frame: Frame = serde_json::from_str(&text).unwrap();
        if let Some(game) = frame.game {
            self.game = game;
        }
    }
}

struct Room {
    code: String,
    players: [Player; 2],
}

impl Room {
    async fn open(visitor: Browser) -> Room {
        let mut aisha = visitor.clone().signed_in().await;
        let mut hassan = visitor.signed_in().await;

        let code = aisha.open_room("Aisha", json!({ "seats": "2", "rounds": "7", "timer": "1h" })).await;
        assert_eq!(hassan.join(&code, "Hassan").await.status, 200);
        assert!(aisha.socket(&code).await.unwrap().try_intent(json!({ "type": "deal" })).await.is_null());

        let players = [Player::connect(aisha, &code).await, Player::connect(hassan, &code).await];
        Room { code, players }
    }

    /// Plays so many moves. Each move's latency runs from when it was due until the other player has seen it.
    async fn play(mut self, start: Instant, moves: u32) -> (Room, Vec<Duration>) {
        let mut latencies = Vec::new();
        let [one, other] = &mut self.players;
        for number in 0..moves {
            let due = start + MOVE_EVERY * number;
            loop {
                tokio::select! {
                    biased;
                    () = one.read_frame() => {}
                    () = other.read_frame() => {}
                    () = sleep_until(due) => break,
                }
            }

            let (mover, watcher) =
                if one.game.view.playable.is_empty() { (&mut *other, &mut *one) } else { (&mut *one, &mut *other) };
            let turn = mover.game.turn;
            let Some(card) = mover.game.view.playable.choose(&mut rand::rng()) else { continue };
            let frame = json!({ "id": turn, "intent": { "type": "play", "turn": turn, "card": card } }).to_string();
            mover.socket.send(frame).await;

            while watcher.game.turn <= turn {
                watcher.read_frame().await;
            }
            latencies.push(due.elapsed());

            while mover.game.turn <= turn {
                mover.read_frame().await;
            }
        }
        (self, latencies)
    }

    /// Reconnects both players, and returns how long after the restart each was back.
    /// `delay` stands for what was left of the page's wait between tries.
    async fn reconnect(self, restarted_at: Instant, delay: Duration) -> (Room, [Duration; 2]) {
        let Room { code, players } = self;
        // The old sockets are closed first, or their file descriptors would count twice.
        let [one, other] = players.map(|player| player.browser);
        sleep_until(restarted_at + delay).await;

        let connect = async |browser: Browser| {
            let player = Player::connect(browser, &code).await;
            (player, restarted_at.elapsed())
        };
        let ((one, one_took), (other, other_took)) = tokio::join!(connect(one), connect(other));
        (Room { code, players: [one, other] }, [one_took, other_took])
    }
}

/// Plays so many moves in every room, with the rooms spread evenly over the time between two moves.
async fn play_all(rooms: Vec<Room>, moves: u32) -> (Vec<Room>, Latencies) {
    let start = Instant::now() + Duration::from_millis(200);
    let gap = MOVE_EVERY / rooms.len() as u32;

    let tasks = (0..).zip(rooms).map(|(number, room)| tokio::spawn(room.play(start + gap * number, moves)));
    let (rooms, latencies): (_, Vec<_>) = join_all(tasks).await.into_iter().map(Result::unwrap).unzip();
    (rooms, Latencies(latencies.concat()))
}

/// Reconnects every room, with the rooms spread evenly over the page's wait between tries.
async fn reconnect_all(rooms: Vec<Room>, restarted_at: Instant) -> Latencies {
    let count = rooms.len() as u32;
    let reconnect = |number: u32, room: Room| room.reconnect(restarted_at, RETRY_AFTER * number / count);

    let tasks = (0..).zip(rooms).map(|(number, room)| tokio::spawn(reconnect(number, room)));
    let (_rooms, latencies): (Vec<_>, Vec<_>) = join_all(tasks).await.into_iter().map(Result::unwrap).unzip();
    Latencies(latencies.concat())
}

pub async fn run(count: u32) {
    let sockets = 2 * count;
    let file_limit = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    assert!(file_limit > u64::from(sockets + 200), "raise `ulimit -n`, which is {file_limit}");

    // The folder is beside the build, because the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::start(folder.path(), 0);
    let port = server.port;
    let stats = ProcessStats { pid: server.process.id() };

    // Each room is behind an IP address of its own, as real ones are.
    let visitor = Browser::new(port);
    let open_room = |number: u32| {
        let address = Ipv4Addr::from(10 << 24 | number);
        Room::open(visitor.clone().with_header("x-forwarded-for", &address.to_string()))
    };
    let rooms = stream::iter(0..count).map(open_room).buffer_unordered(16).collect().await;
    let (rooms, _) = play_all(rooms, WARM_UP_MOVES).await;

    let cpu_before = stats.cpu();
    let (rooms, latencies) = play_all(rooms, MEASURED_MOVES).await;
    let cpu = stats.cpu() - cpu_before;

    let moves = latencies.0.len() as u32;
    let seconds = (MOVE_EVERY * MEASURED_MOVES).as_secs() as u32;
    println!("  {sockets} sockets, {} moves a second: {latencies}", moves / seconds);
    println!("  server's CPU: {:.2?} a move; peak memory {:.0} MB", cpu / moves, stats.peak_megabytes());

    drop(server);
    let restarted_at = Instant::now();
    let _server = Server::start(folder.path(), port);
    let latencies = reconnect_all(rooms, restarted_at).await;
    println!("  back at the table, from the start of a new process after kill -9: {latencies}");
}

//! Rooms of two people, each on a socket. Every table has a move every five seconds, whatever came of the last.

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
    guest::{Guest, Socket},
    instruments::{Gauges, Latencies},
};

const MOVE_EVERY: Duration = Duration::from_secs(5);
const WARM_UP_MOVES: u32 = 3;
const MEASURED_MOVES: u32 = 6;
/// About as long as the page waits between tries.
const RETRY_AFTER: Duration = Duration::from_millis(1250);

/// Killed when dropped.
struct Server(Child, u16);

impl Server {
    fn start(folder: &Path, port: u16) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bondi"));
        command.arg("serve").current_dir(folder).env_clear().stdout(Stdio::piped());
        command.envs([("BONDI_WEB", &*port.to_string()), ("BONDI_PROXY", "127.0.0.0/8"), ("RUST_LOG", "warn")]);
        let mut child = command.envs(env::var("BONDI_DURABLE").map(|value| ("BONDI_DURABLE", value))).spawn().unwrap();
        let link = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Server(child, link.trim_end_matches('/').rsplit(':').next().unwrap().parse().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[derive(Deserialize)]
struct Frame {
    stage: Option<Game>,
}

#[derive(Default, Deserialize)]
struct Game {
    turn: u32,
    felt: Felt,
}

#[derive(Default, Deserialize)]
struct Felt {
    playable: Vec<String>,
}

struct Player {
    guest: Guest,
    socket: Socket,
    game: Game,
}

impl Player {
    /// Tries until it has a view of the game.
    async fn connect(guest: Guest, room: &str) -> Player {
        loop {
            // From one address, the kernel's search for a free port would cost more than the server does.
            let tcp = TcpSocket::new_v4().unwrap();
            tcp.bind(([127, 1, rand::random(), rand::random_range(1..255)], 0).into()).unwrap();
            if let Some(mut socket) = guest.socket_on(tcp, room).await {
                while let Some(text) = socket.next().await {
                    if let Ok(Frame { stage: Some(game) }) = serde_json::from_str(&text) {
                        return Player { guest, socket, game };
                    }
                }
            }
            sleep(RETRY_AFTER).await;
        }
    }

    async fn listen(&mut self) {
        let frame: Frame = serde_json::from_str(&self.socket.next().await.expect("the socket stays open")).unwrap();
        if let Some(game) = frame.stage {
            self.game = game;
        }
    }
}

struct Room(String, [Player; 2]);

impl Room {
    async fn open(visitor: Guest) -> Room {
        let (mut aisha, mut hassan) = (visitor.clone().signed_in().await, visitor.signed_in().await);
        let code = aisha.open_room("Aisha", false, json!({ "seats": "2", "rounds": "7", "timer": "1h" })).await;
        assert_eq!(hassan.join(&code, "Hassan").await.0, 200);
        assert!(aisha.socket(&code).await.unwrap().ask(json!({ "type": "deal" })).await.is_null());
        let players = [Player::connect(aisha, &code).await, Player::connect(hassan, &code).await];
        Room(code, players)
    }

    /// Each time counts from when the move was due until the other player has its view.
    async fn play(mut self, start: Instant, moves: u32) -> (Room, Vec<Duration>) {
        let (mut times, [one, other]) = (Vec::new(), &mut self.1);
        for due in (0..moves).map(|number| start + MOVE_EVERY * number) {
            loop {
                tokio::select! {
                    biased;
                    () = one.listen() => {}
                    () = other.listen() => {}
                    () = sleep_until(due) => break,
                }
            }
            let (mover, watcher) =
                if one.game.felt.playable.is_empty() { (&mut *other, &mut *one) } else { (&mut *one, &mut *other) };
            let (turn, card) = (mover.game.turn, mover.game.felt.playable.choose(&mut rand::rng()).cloned());
            let Some(card) = card else { continue };
            mover
                .socket
                .send(json!({ "id": turn, "intent": { "type": "play", "turn": turn, "card": card } }).to_string())
                .await;
            while watcher.game.turn <= turn {
                watcher.listen().await;
            }
            times.push(due.elapsed());
            while mover.game.turn <= turn {
                mover.listen().await;
            }
        }
        (self, times)
    }

    /// `lag` is how far through its wait between tries the page was. Returns how long each player took.
    async fn come_back(self, since: Instant, lag: Duration) -> (Room, [Duration; 2]) {
        let Room(code, players) = self;
        // The old sockets are closed first, or their files would count twice.
        let [one, other] = players.map(|player| player.guest);
        sleep_until(since + lag).await;
        let back = async |guest: Guest| (Player::connect(guest, &code).await, since.elapsed());
        let ((one, first), (other, second)) = tokio::join!(back(one), back(other));
        (Room(code, [one, other]), [first, second])
    }
}

/// Spreads the rooms evenly over the time between two moves.
async fn play_all(rooms: Vec<Room>, moves: u32) -> (Vec<Room>, Latencies) {
    let (start, gap) = (Instant::now() + Duration::from_millis(200), MOVE_EVERY / rooms.len() as u32);
    let tasks = (0..).zip(rooms).map(|(number, room)| tokio::spawn(room.play(start + gap * number, moves)));
    let (rooms, times): (_, Vec<_>) = join_all(tasks).await.into_iter().map(Result::unwrap).unzip();
    (rooms, Latencies(times.concat()))
}

pub async fn run(count: u32) {
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    assert!(files > u64::from(2 * count + 200), "raise `ulimit -n`, which is {files}");
    // Beside the build, because the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::start(folder.path(), 0);
    let (port, gauges, visitor) = (server.1, Gauges(server.0.id()), Guest::visiting(server.1));
    // Each room is behind an address of its own, as real ones are.
    let from = |number: u32| visitor.clone().with("x-forwarded-for", &Ipv4Addr::from(10 << 24 | number).to_string());
    let rooms = stream::iter(0..count).map(|number| Room::open(from(number))).buffer_unordered(16).collect().await;

    let (rooms, _) = play_all(rooms, WARM_UP_MOVES).await;
    let cpu = gauges.cpu();
    let (rooms, times) = play_all(rooms, MEASURED_MOVES).await;
    let (cpu, moves) = (gauges.cpu() - cpu, times.0.len() as u32);
    println!(
        "  {} sockets, {} moves a second: {times}",
        2 * count,
        moves / (MOVE_EVERY * MEASURED_MOVES).as_secs() as u32
    );
    println!("  server's CPU: {:.2?} a move; peak memory {:.0} MB", cpu / moves, gauges.peak_megabytes());

    drop(server);
    let (since, _server) = (Instant::now(), Server::start(folder.path(), port));
    let tasks = (0..)
        .zip(rooms)
        .map(|(number, room): (u32, Room)| tokio::spawn(room.come_back(since, RETRY_AFTER * number / count)));
    let (_rooms, times): (Vec<_>, Vec<_>) = join_all(tasks).await.into_iter().map(Result::unwrap).unzip();
    println!("  back at the table, from the start of a new process after kill -9: {}", Latencies(times.concat()));
}

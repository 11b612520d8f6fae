//! The driver of two-seat games on sockets, which plays our server and the peer in the same way.

use std::time::Duration;

use futures_util::future::join_all;
use rand::seq::IndexedRandom;
use tokio::time::{Instant, sleep_until};

use crate::instruments::Latencies;

/// What a player needs of their view.
#[derive(Default)]
pub struct View {
    /// Grows with every move.
    pub turn: u64,
    pub playable: Vec<String>,
    /// The size of the frame that brought it.
    pub bytes: usize,
}

/// One player's socket, in some server's protocol.
pub trait Player: Send + 'static {
    fn view(&self) -> &View;

    /// Reads one frame of any kind. It is safe to cancel.
    fn read_frame(&mut self) -> impl Future<Output = ()> + Send;

    fn play(&mut self, card: &str) -> impl Future<Output = ()> + Send;
}

pub struct Measurements {
    /// From when a move was due until the other player had seen it.
    pub latencies: Latencies,
    pub bytes_per_view: usize,
}

struct Sample {
    latency: Duration,
    bytes: usize,
}

/// Plays so many moves at every table, each on schedule however long the last one took. The tables are spread evenly
/// over the time between two moves.
pub async fn play_all<P: Player>(tables: &mut Vec<[P; 2]>, moves: u32, move_every: Duration) -> Measurements {
    let start = Instant::now() + Duration::from_millis(200);
    let gap = move_every / tables.len() as u32;
    let spawn = |(number, table)| tokio::spawn(play(table, start + gap * number, moves, move_every));
    let tasks = Vec::from_iter((0..).zip(tables.drain(..)).map(spawn));

    let mut samples = Vec::new();
    for (table, its_samples) in join_all(tasks).await.into_iter().map(Result::unwrap) {
        tables.push(table);
        samples.extend(its_samples);
    }

    Measurements {
        bytes_per_view: samples.iter().map(|sample| sample.bytes).sum::<usize>() / samples.len(),
        latencies: Latencies(samples.iter().map(|sample| sample.latency).collect()),
    }
}

async fn play<P: Player>(mut table: [P; 2], start: Instant, moves: u32, move_every: Duration) -> ([P; 2], Vec<Sample>) {
    let mut samples = Vec::new();
    let [one, other] = &mut table;

    for number in 0..moves {
        let due = start + move_every * number;
        loop {
            tokio::select! {
                biased;
                () = one.read_frame() => {}
                () = other.read_frame() => {}
                () = sleep_until(due) => break,
            }
        }

        let (mover, watcher) =
            if one.view().playable.is_empty() { (&mut *other, &mut *one) } else { (&mut *one, &mut *other) };
        let turn = mover.view().turn;
        let Some(card) = mover.view().playable.choose(&mut rand::rng()).cloned() else { continue };
        mover.play(&card).await;

        while watcher.view().turn <= turn {
            watcher.read_frame().await;
        }
        let latency = due.elapsed();

        while mover.view().turn <= turn {
            mover.read_frame().await;
        }
        samples.push(Sample { latency, bytes: (mover.view().bytes + watcher.view().bytes) / 2 });
    }
    (table, samples)
}

/// The texts in a JSON list.
pub fn texts(list: &serde_json::Value) -> Vec<String> {
    list.as_array().into_iter().flatten().filter_map(|text| text.as_str().map(String::from)).collect()
}

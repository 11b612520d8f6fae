//! Writes the tables' steps in batches. Those that arrive during one transaction share the next, so a busy bot
//! pays for one commit instead of hundreds, and a locked database holds everyone up once rather than in turn.

use std::{
    io,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use sqlx::{SqliteConnection, SqlitePool};
use tokio::{
    runtime,
    sync::{mpsc, oneshot},
};

use super::{Commit, StoreError, error::Result};
use crate::table::TableId;

const LARGEST_BATCH: usize = 128;
/// Under load, waiting this long for more writes saves more than it costs: each transaction wakes two threads many times.
const LINGER: Duration = Duration::from_millis(4);
const CHECKPOINT_EVERY: Duration = Duration::from_millis(500);

pub(super) enum Write {
    Step(Box<Commit>),
    /// A front end's notes on a table, as JSON.
    Notes(TableId, String),
}

type Job = (Write, oneshot::Sender<Result<()>>);

/// Each caller waits for its own write, which bounds the queue.
#[derive(Clone)]
pub(super) struct Batches(mpsc::UnboundedSender<Job>);

impl Batches {
    /// On a thread of its own: among the busy async threads, each statement would wait its turn, and every move with it.
    pub fn start(writer: SqlitePool, readers: SqlitePool) -> io::Result<Batches> {
        let (jobs, mut queue) = mpsc::unbounded_channel();
        let runtime = runtime::Builder::new_current_thread().enable_time().build()?;
        let work = async move {
            let (mut batch, mut checkpointed) = (Vec::new(), Instant::now());
            while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let is_busy = (3..LARGEST_BATCH / 2).contains(&batch.len());
                serve(&writer, &mut batch).await;
                if is_busy {
                    tokio::time::sleep(LINGER).await;
                }
                if checkpointed.elapsed() > CHECKPOINT_EVERY {
                    checkpointed = Instant::now();
                    tokio::spawn(checkpoint(readers.clone()));
                }
            }
        };
        // It logs where its starter does, which keeps apart the logs of bots that share a process.
        let log = tracing::dispatcher::get_default(Clone::clone);
        let run = move || tracing::dispatcher::with_default(&log, || runtime.block_on(work));
        thread::Builder::new().name("store".into()).spawn(run)?;
        Ok(Batches(jobs))
    }

    /// Returns once the write is committed.
    pub async fn write(&self, write: Write) -> Result<()> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.0.send((write, reply));
        outcome.await.unwrap_or_else(|_| Err(sqlx::Error::PoolClosed.into()))
    }
}

/// Waits for the disk beside the writer, which leaves little for the checkpoints that it must make itself.
async fn checkpoint(readers: SqlitePool) {
    if let Err(error) = sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&readers).await {
        tracing::debug!(%error, "could not checkpoint the database");
    }
}

async fn serve(pool: &SqlitePool, batch: &mut Vec<Job>) {
    let (mut refused, mut together) = (Vec::new(), true);
    while !batch.is_empty() {
        match attempt(pool, batch, together).await {
            Ok(()) => batch.drain(..).for_each(|(_, reply)| _ = reply.send(Ok(()))),
            // The others are tried again without it.
            Err(Failed::One(index, error)) => refused.push((batch.remove(index).1, error)),
            Err(Failed::Some) => together = false,
            Err(Failed::All(error)) => {
                let error = Arc::new(error);
                batch.drain(..).for_each(|(_, reply)| _ = reply.send(Err(StoreError::Database(error.clone()))));
            }
        }
    }
    // Only now, because whoever was refused a place will look for the table that got it.
    refused.into_iter().for_each(|(reply, error)| _ = reply.send(Err(error)));
}

enum Failed {
    One(usize, StoreError),
    /// Among the steps that were written together. Writing them one by one tells which.
    Some,
    All(sqlx::Error),
}

async fn attempt(pool: &SqlitePool, batch: &[Job], together: bool) -> std::result::Result<(), Failed> {
    let mut transaction = pool.begin_with("BEGIN IMMEDIATE").await.map_err(Failed::All)?;
    let mut routine = Vec::new();
    for (index, (write, _)) in batch.iter().enumerate() {
        match write {
            // A table waits for each of its steps, so no batch has two whose order matters.
            Write::Step(commit) if together && commit.is_routine() => routine.push(&**commit),
            _ => apply(&mut transaction, write).await.map_err(|error| Failed::One(index, error))?,
        }
    }
    if !routine.is_empty() {
        Commit::write_routine(&mut transaction, &routine).await.map_err(|_| Failed::Some)?;
    }
    transaction.commit().await.map_err(Failed::All)
}

async fn apply(db: &mut SqliteConnection, write: &Write) -> Result<()> {
    match write {
        Write::Step(commit) => commit.write(db).await,
        Write::Notes(id, notes) => {
            let id = id.0.cast_signed();
            sqlx::query!("UPDATE deliveries SET notes = ? WHERE table_id = ?", notes, id).execute(db).await?;
            Ok(())
        }
    }
}

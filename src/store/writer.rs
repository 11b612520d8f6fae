//! Writes the tables' steps in batches. Those that arrive during one transaction share the next, so a busy bot
//! pays for one commit instead of hundreds, and a locked database delays everyone once rather than in turn.

use std::{
    io,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use libsqlite3_sys::SQLITE_BUSY;
use sqlx::{SqliteConnection, SqlitePool, error::DatabaseError};
use tokio::{
    runtime,
    sync::{mpsc, oneshot},
};

use super::{Commit, StoreError, error::Result};
use crate::table::TableId;

const LARGEST_BATCH: usize = 128;
/// Under load, waiting this long for more writes saves more than it costs: each transaction wakes two threads many
/// times.
const LINGER: Duration = Duration::from_millis(4);
/// Batches stay smaller than this up to about 1,000 writes a second, and there a move should not wait.
const SMALLEST_BUSY_BATCH: usize = 8;
const CHECKPOINT_EVERY: Duration = Duration::from_millis(500);

pub(super) enum Write {
    Step(Box<Commit>),
    /// A front end's delivery notes on a table, as JSON.
    Notes(TableId, String),
}

struct Job {
    write: Write,
    reply: oneshot::Sender<Result<()>>,
}

impl Job {
    fn finish(self, outcome: Result<()>) {
        // The caller may have stopped waiting.
        let _ = self.reply.send(outcome);
    }
}

/// The queue to the writing thread. Each caller waits for its own write, which bounds the queue.
#[derive(Clone)]
pub(super) struct BatchWriter(mpsc::UnboundedSender<Job>);

impl BatchWriter {
    /// Starts a dedicated thread. On the busy async threads, each statement would wait its turn, and so would every
    /// move.
    pub fn start(writer: SqlitePool, readers: SqlitePool) -> io::Result<BatchWriter> {
        let (jobs, queue) = mpsc::unbounded_channel();
        let runtime = runtime::Builder::new_current_thread().enable_time().build()?;
        let work = write_until_closed(queue, writer, readers);

        // The thread logs to its starter's subscriber, which keeps apart the logs of bots that share a process.
        let log = tracing::dispatcher::get_default(Clone::clone);
        let run = move || tracing::dispatcher::with_default(&log, || runtime.block_on(work));
        thread::Builder::new().name("store".into()).spawn(run)?;
        Ok(BatchWriter(jobs))
    }

    /// Returns once the write is committed.
    pub async fn write(&self, write: Write) -> Result<()> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.0.send(Job { write, reply });
        outcome.await.unwrap_or_else(|_| Err(sqlx::Error::PoolClosed.into()))
    }
}

async fn write_until_closed(mut queue: mpsc::UnboundedReceiver<Job>, writer: SqlitePool, readers: SqlitePool) {
    let mut batch = Vec::new();
    let mut last_checkpoint = Instant::now();

    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let is_busy = (SMALLEST_BUSY_BATCH..LARGEST_BATCH / 2).contains(&batch.len());
        write_batch(&writer, &mut batch).await;
        if is_busy {
            tokio::time::sleep(LINGER).await;
        }

        if last_checkpoint.elapsed() > CHECKPOINT_EVERY {
            last_checkpoint = Instant::now();
            tokio::spawn(checkpoint(readers.clone()));
        }
    }
}

/// Checkpoints on a reader's connection, so that the writer's own checkpoints have little left to write to disk.
async fn checkpoint(readers: SqlitePool) {
    if let Err(error) = sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&readers).await {
        tracing::debug!(%error, "could not checkpoint the database");
    }
}

/// Writes the batch and answers each job. A write that fails by itself does not fail the others.
async fn write_batch(pool: &SqlitePool, batch: &mut Vec<Job>) {
    let mut refused = Vec::new();
    let mut routine_steps = RoutineSteps::Together;

    while !batch.is_empty() {
        match try_transaction(pool, batch, routine_steps).await {
            Ok(()) => {
                for job in batch.drain(..) {
                    job.finish(Ok(()));
                }
            }
            // The other jobs are retried without this one.
            Err(Failure::Job { index, error }) => refused.push((batch.remove(index), error)),
            Err(Failure::AmongRoutineSteps) => routine_steps = RoutineSteps::OneByOne,
            Err(Failure::Transaction(error)) => {
                for job in batch.drain(..) {
                    job.finish(Err(StoreError::Database(error.clone())));
                }
            }
        }
    }

    // Refusals are sent after the commit, because a caller who was refused a location will look for the table that got
    // it.
    for (job, error) in refused {
        job.finish(Err(error));
    }
}

/// How to write the steps for which `Commit::is_routine` holds.
#[derive(Clone, Copy, PartialEq)]
enum RoutineSteps {
    Together,
    OneByOne,
}

enum Failure {
    /// The job at this index of the batch failed.
    Job { index: usize, error: StoreError },
    /// One of the steps that were written together failed. Writing them one by one tells which.
    AmongRoutineSteps,
    /// The transaction could not begin or commit.
    Transaction(Arc<sqlx::Error>),
}

impl Failure {
    fn of_routine_steps(error: StoreError) -> Failure {
        let is_locked = |error: &sqlx::Error| {
            let code = error.as_database_error().and_then(DatabaseError::code);
            code.is_some_and(|code| code.parse() == Ok(SQLITE_BUSY))
        };
        match error {
            // Writing them one by one would only wait for the lock a second time.
            StoreError::Database(error) if is_locked(&error) => Failure::Transaction(error),
            _ => Failure::AmongRoutineSteps,
        }
    }
}

async fn try_transaction(
    pool: &SqlitePool,
    batch: &[Job],
    routine_steps: RoutineSteps,
) -> std::result::Result<(), Failure> {
    // A table waits for each of its steps, so no batch has two whose order matters.
    let mut routine = Vec::new();
    let mut others = Vec::new();
    for (index, Job { write, .. }) in batch.iter().enumerate() {
        match write {
            Write::Step(commit) if routine_steps == RoutineSteps::Together && commit.is_routine() => {
                routine.push(&**commit)
            }
            _ => others.push((index, write)),
        }
    }

    // A single statement is a transaction by itself.
    if others.is_empty() {
        return Commit::write_steps(pool, &routine).await.map_err(Failure::of_routine_steps);
    }

    let begin = pool.begin_with("BEGIN IMMEDIATE");
    let mut transaction = begin.await.map_err(|error| Failure::Transaction(Arc::new(error)))?;
    for (index, write) in others {
        apply(&mut transaction, write).await.map_err(|error| Failure::Job { index, error })?;
    }
    if !routine.is_empty() {
        Commit::write_steps(&mut *transaction, &routine).await.map_err(Failure::of_routine_steps)?;
    }
    transaction.commit().await.map_err(|error| Failure::Transaction(Arc::new(error)))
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

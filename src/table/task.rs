//! The one task that owns a table. It checks, commits, and only then shows.

use std::{future, pin::Pin, sync::Arc, time::Duration};

use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;

use super::{
    Action, ChanceSource, Clock, Ending, Person, PreferenceBook, Refusal, Table, chance::Chance, thinking::Thinkers,
};
use crate::{
    game::{Match, Mover},
    rules::Move,
    store::{Store, StoreError, Time},
};

const QUEUE: usize = 64;
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// What every table's task works with.
#[derive(Clone)]
pub(super) struct Services {
    pub store: Store,
    pub preferences: PreferenceBook,
    pub clock: Clock,
    pub chance: ChanceSource,
    pub pace: Duration,
    pub thinkers: Thinkers,
    pub stopping: CancellationToken,
}

enum Request {
    Act(Person, Action, oneshot::Sender<Result<Arc<Table>, Refusal>>),
    /// The sender is dropped once it has been tried.
    Abandon(oneshot::Sender<()>),
    Wake,
}

/// The way to a table's task.
#[derive(Clone)]
pub struct Handle {
    requests: mpsc::Sender<Request>,
    tables: watch::Receiver<Arc<Table>>,
}

impl Handle {
    /// The table as last stored.
    pub fn table(&self) -> Arc<Table> {
        self.tables.borrow().clone()
    }

    /// Yields each stored change, and closes when the task ends.
    pub fn watch(&self) -> watch::Receiver<Arc<Table>> {
        self.tables.clone()
    }

    pub fn is_alive(&self) -> bool {
        !self.requests.is_closed()
    }

    /// Returns the table as the action left it, once that is stored.
    pub async fn act(&self, person: &Person, action: Action) -> Result<Arc<Table>, Refusal> {
        let (reply, outcome) = oneshot::channel();
        self.requests.try_send(Request::Act(person.clone(), action, reply)).map_err(|_| Refusal::Overloaded)?;
        outcome.await.unwrap_or(Err(Refusal::Overloaded))
    }

    /// Makes the task look again at what is due, after a change of preferences. A full queue does that anyway.
    pub fn wake(&self) {
        let _ = self.requests.try_send(Request::Wake);
    }

    /// Closes a table that can no longer be shown, and waits for that so that the caller doesn't show it again.
    pub async fn abandon(&self) {
        let (tried, wait) = oneshot::channel();
        let _ = self.requests.send(Request::Abandon(tried)).await;
        let _ = wait.await;
    }
}

impl Services {
    /// Stores `next` as the version after `stored`.
    pub(super) async fn save(&self, next: &mut Table, stored: Option<&Table>) -> Result<(), StoreError> {
        let stored_feed = stored.and_then(Table::story).map_or(0, |story| story.feed.len());
        let due_at = next.due_at(self.pace, &self.preferences);
        self.store.commit(next.commit(stored_feed, due_at, self.clock.now())).await
    }

    /// The task ends when the bot stops or the last handle is dropped.
    pub(super) fn spawn(&self, table: Table) -> Handle {
        let (requests, inbox) = mpsc::channel(QUEUE);
        let (published, tables) = watch::channel(Arc::new(table));
        tokio::spawn(Task { services: self.clone(), published, not_before: Time(0) }.run(inbox));
        Handle { requests, tables }
    }
}

struct Task {
    services: Services,
    published: watch::Sender<Arc<Table>>,
    /// Holds the table's own steps back after one could not be stored.
    not_before: Time,
}

/// The computer players' work on one position.
struct Thought {
    /// The length of the log that it is about.
    entries: Option<u32>,
    search: Pin<Box<dyn Future<Output = Option<Move>> + Send>>,
    answer: Option<Move>,
}

impl Thought {
    fn none(entries: Option<u32>, answer: Option<Move>) -> Thought {
        Thought { entries, search: Box::pin(future::pending()), answer }
    }
}

impl Task {
    async fn run(mut self, mut inbox: mpsc::Receiver<Request>) {
        let Services { clock, chance, pace, preferences, thinkers, stopping, .. } = self.services.clone();
        let mut thought = Thought::none(None, None);
        loop {
            let table = self.published.borrow().clone();
            let entries = table.game.as_ref().filter(|_| table.ending().is_none()).map(Match::entries);
            if thought.entries != entries {
                thought = Thought::none(entries, None);
                if let Some(question) = table.question() {
                    thought.search =
                        Box::pin(thinkers.clone().answer(question, chance.at(table.turn()), chance.fixed_effort()));
                }
            }
            let timer = table.timer(pace);
            let timer_at = timer.map(|(time, _)| time.max(self.not_before));
            let forced = || table.forced_card(&preferences).map(|card| (Move::Play(card), Mover::Forced));
            let next_move = thought.answer.map(|step| (step, Mover::Computer)).or_else(forced);
            let move_at = next_move.map(|_| table.computer_moves_at(pace).max(self.not_before));
            tokio::select! {
                // A press that is already here beats a timer that is due.
                biased;
                request = inbox.recv() => match request {
                    Some(Request::Act(person, action, reply)) => {
                        let outcome = self.act(&person, &action).await;
                        let not_saved = matches!(outcome, Err(Refusal::NotSaved(_)));
                        let _ = reply.send(outcome);
                        if not_saved {
                            self.turn_away(&mut inbox).await;
                        }
                    }
                    Some(Request::Abandon(_tried)) => self.abandon().await,
                    Some(Request::Wake) => {}
                    None => return,
                },
                () = stopping.cancelled() => return,
                answer = &mut thought.search => thought = Thought::none(entries, answer),
                () = clock.sleep_until(move_at) => if let Some((step, mover)) = next_move {
                    self.step_alone(|table, now, _| table.make_move(step, mover, now)).await;
                },
                () = clock.sleep_until(timer_at) => if let Some((_, timer)) = timer {
                    self.step_alone(|table, now, chance| table.fire(timer, now, chance)).await;
                },
            }
        }
    }

    async fn act(&mut self, person: &Person, action: &Action) -> Result<Arc<Table>, Refusal> {
        let step = |table: &mut Table, now, chance: &mut Chance| {
            table.welcome_back(person.id, action, now);
            table.act(person, action, now, chance)
        };
        self.step(step).await??;
        Ok(self.published.borrow().clone())
    }

    /// Refuses the presses that queued behind a failed write. Each would otherwise wait for a lock in its turn.
    async fn turn_away(&mut self, inbox: &mut mpsc::Receiver<Request>) {
        for _ in 0..inbox.len() {
            match inbox.try_recv() {
                Ok(Request::Act(_, _, reply)) => _ = reply.send(Err(Refusal::Overloaded)),
                Ok(Request::Abandon(_tried)) => self.abandon().await,
                Ok(Request::Wake) => {}
                Err(_) => return,
            }
        }
    }

    async fn abandon(&mut self) {
        if self.published.borrow().ending().is_none() {
            self.step_alone(|table, now, chance| table.close(Ending::Unreachable, now, chance)).await;
        }
    }

    /// A step that nobody asked for, so a failure is logged and tried again later.
    async fn step_alone(&mut self, change: impl FnOnce(&mut Table, Time, &mut Chance)) {
        if let Err(error) = self.step(change).await {
            tracing::error!(table = %self.published.borrow().id(), %error, "could not store a step");
            self.not_before = self.services.clock.now() + RETRY_AFTER;
        }
    }

    /// Works on a copy, so that a step that is not stored never happened.
    async fn step<T>(&mut self, change: impl FnOnce(&mut Table, Time, &mut Chance) -> T) -> Result<T, StoreError> {
        let stored = self.published.borrow().clone();
        let (mut next, now) = (Table::clone(&stored), self.services.clock.now());
        let mut chance = self.services.chance.at(stored.turn());
        let outcome = change(&mut next, now, &mut chance);
        next.settle(now, &mut chance);
        if next.differs_from(&stored) {
            self.services.save(&mut next, Some(&stored)).await?;
            self.published.send_replace(Arc::new(next));
            self.not_before = Time(0);
        }
        Ok(outcome)
    }
}

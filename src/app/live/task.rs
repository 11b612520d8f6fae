//! The one task that owns a table. It steps, commits, and only then publishes.

use std::{future, mem, pin::Pin, sync::Arc, time::Duration};

use tokio::sync::{mpsc, watch};

use super::handle::{TableHandle, TaskMessage};
use crate::{
    ai::Effort,
    app::{AppError, Delay, Job, LostTime, error::Result, services::Services, supervisor::RESTART_AFTER},
    game::Time,
    rules::Move,
    store::{Commit, Home, StoreError, StoredTable},
    table::{Automatic, Change, Due, Input, Table, TableId},
};

const QUEUE: usize = 64;
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(super) struct TableTask {
    services: Arc<Services>,
    home: Arc<Home>,
    /// A front end says when it has shown the table's end. Otherwise the table goes as soon as it closes.
    is_delivered: bool,
    inbox: mpsc::Receiver<TaskMessage>,
    published: watch::Sender<Arc<Table>>,
    /// Holds the table's own steps back after one could not be stored.
    not_before: Time,
    /// What is in memory may not be what is stored.
    in_doubt: bool,
    lost_time: LostTime,
    /// All lost time, as it stood when the table's current wait began.
    lost_before: Duration,
    /// Since a step could not be stored.
    storing: Option<Delay>,
}

/// The computer players' work on one version of the table.
struct Decision {
    version: u32,
    search: Pin<Box<dyn Future<Output = Option<Move>> + Send>>,
    answer: Option<Move>,
}

impl Decision {
    fn settled(version: u32, answer: Option<Move>) -> Decision {
        Decision { version, search: Box::pin(future::pending()), answer }
    }

    fn start(table: &Table, services: &Arc<Services>) -> Decision {
        let Some(question) = table.question() else { return Decision::settled(table.version(), None) };
        let mut chance = services.chance.at(table.turn());
        if !question.needs_search() {
            return Decision::settled(table.version(), question.answer(Effort::FULL, &mut chance));
        }
        let services = services.clone();
        let search = async move { services.workers.run(move |effort| question.answer(effort, &mut chance)).await };
        Decision { version: table.version(), search: Box::pin(search), answer: None }
    }
}

impl Services {
    fn next_due(&self, table: &Table, decided: Option<Move>) -> Option<Due> {
        table.next_due(self.pace, |person| self.people.preferences(person), decided)
    }

    /// What must be stored for the change, and the table as it then is.
    pub(super) fn commit_for(&self, change: Change, before: Option<&Table>, home: &Home) -> (Commit, Table) {
        let (commit, table) = Commit::of(change, before, home, self.clock.now());
        // With no time, the table is loaded at once after a restart, as any move that nobody presses for needs.
        let due = self.next_due(&table, None).filter(|due| !matches!(due.step, Automatic::ForcedCard(_)));
        (commit.timed(due.map(|due| due.at), self.downtime), table)
    }

    /// `None` when the table is gone. One that can't be read is set aside, which frees its place.
    pub(super) async fn load(&self, id: TableId) -> Result<Option<StoredTable>> {
        match self.store.read_table(id).await {
            Ok(stored) => Ok(stored.map(|mut stored| {
                stored.table.postpone(self.downtime.saturating_sub(stored.downtime));
                stored
            })),
            Err(error @ StoreError::Unreadable(_)) => {
                tracing::error!(table = %id, %error, "setting a table aside to free its place; its row and log are kept");
                self.store.set_aside(id).await?;
                Ok(None)
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl Job for TableTask {
    const NAME: &'static str = "a table's task";

    async fn run(&mut self) {
        let stopping = self.services.stopping.clone();
        loop {
            if mem::replace(&mut self.in_doubt, true) && !Box::pin(self.reload()).await {
                return;
            }
            if self.serve().await == Exit::Done || stopping.is_cancelled() {
                return;
            }
        }
    }
}

#[derive(PartialEq)]
enum Exit {
    Done,
    Reload,
}

impl TableTask {
    pub fn new(services: Arc<Services>, table: Table, home: Home, is_delivered: bool) -> (TableTask, TableHandle) {
        let (messages, inbox) = mpsc::channel(QUEUE);
        // One that is loaded was already waiting when the process started.
        let lost_before = if table.version() == 1 { services.lost_time.total() } else { Duration::ZERO };
        let ((published, stored), home) = (watch::channel(Arc::new(table)), Arc::new(home));
        let lost_time = LostTime::new(services.clock.clone());
        let handle = TableHandle {
            messages,
            stored,
            home: home.clone(),
            services: services.clone(),
            lost_time: lost_time.clone(),
        };
        let (not_before, in_doubt, storing) = (Time(0), false, None);
        (
            TableTask {
                services,
                home,
                is_delivered,
                inbox,
                published,
                not_before,
                in_doubt,
                lost_time,
                lost_before,
                storing,
            },
            handle,
        )
    }

    fn table(&self) -> Arc<Table> {
        self.published.borrow().clone()
    }

    /// False if the table is gone.
    async fn reload(&mut self) -> bool {
        let id = self.table().id();
        while !self.services.stopping.is_cancelled() {
            match self.services.load(id).await {
                Ok(stored) => return stored.map(|it| self.published.send_replace(Arc::new(it.table))).is_some(),
                Err(error) => tracing::error!(table = %id, %error, "could not load a table; trying again"),
            }
            tokio::time::sleep(RESTART_AFTER).await;
        }
        false
    }

    async fn serve(&mut self) -> Exit {
        let (services, mut decision) = (self.services.clone(), Decision::settled(0, None));
        loop {
            let table = self.table();
            if !table.is_open() && !self.is_delivered {
                return self.remove().await;
            }
            if decision.version != table.version() {
                decision = Decision::start(&table, &services);
            }
            let due = services.next_due(&table, decision.answer);
            let (input, reply) = tokio::select! {
                // A press that is already here beats a timer that is due.
                biased;
                message = self.inbox.recv() => match message {
                    Some(TaskMessage::Input(input, reply)) => (*input, Some(reply)),
                    Some(TaskMessage::Refresh) => {
                        self.published.send_modify(|_| {});
                        continue;
                    }
                    Some(TaskMessage::Release) => return self.remove().await,
                    None => return Exit::Done,
                },
                () = services.stopping.cancelled() => return Exit::Done,
                answer = &mut decision.search => {
                    decision = Decision::settled(decision.version, answer);
                    continue;
                }
                () = services.clock.sleep_until(due.map(|due| due.at.max(self.not_before))) => match due {
                    Some(due) => (self.fair_input(due.step), None),
                    None => continue,
                },
            };
            // Boxed, so that an idle table does not hold room for a step in flight.
            match (Box::pin(self.step(&table, input)).await, reply) {
                (Err(AppError::Database(StoreError::Conflict)), _) => {
                    tracing::error!(table = %table.id(), "a table's row was changed from outside, so it is loaded again");
                    return Exit::Reload;
                }
                (outcome, Some(reply)) => {
                    if matches!(outcome, Err(AppError::Database(_))) {
                        self.turn_away_waiting_presses();
                    }
                    let _ = reply.send(outcome);
                }
                (Err(error), None) => {
                    tracing::error!(table = %table.id(), %error, "could not store a step");
                    self.not_before = services.clock.now() + RETRY_AFTER;
                }
                (Ok(_), None) => {}
            }
        }
    }

    fn all_lost_time(&self) -> Duration {
        self.services.lost_time.total() + self.lost_time.total()
    }

    /// A wait runs out only if people could act throughout it.
    fn fair_input(&self, step: Automatic) -> Input {
        match self.all_lost_time().saturating_sub(self.lost_before) {
            lost if step.ends_a_wait_for_people() && !lost.is_zero() => Input::Excuse(lost),
            _ => Input::Due(step),
        }
    }

    async fn step(&mut self, table: &Table, input: Input) -> Result<Arc<Table>> {
        let services = &self.services;
        let step = table.step(input, services.clock.now(), &mut services.chance.at(table.turn()));
        if let Some(change) = step.change {
            let (commit, next) = services.commit_for(change, Some(table), &self.home);
            let storing = self.storing.get_or_insert_with(|| self.lost_time.begin());
            services.store.commit(commit).await.inspect_err(|_| storing.fail())?;
            self.storing = None;
            if next.waiting_since() != table.waiting_since() {
                self.lost_before = self.all_lost_time();
            }
            self.published.send_replace(Arc::new(next));
            self.not_before = Time(0);
        }
        step.answer?;
        Ok(self.table())
    }

    /// Each would otherwise wait for a locked database in its turn. A release can't be among them: it comes last.
    fn turn_away_waiting_presses(&mut self) {
        if self.table().is_open() {
            (0..self.inbox.len()).for_each(|_| drop(self.inbox.try_recv()));
            self.published.send_modify(|_| {});
        }
    }

    async fn remove(&self) -> Exit {
        let id = self.table().id();
        if let Err(error) = Box::pin(self.services.store.remove_table(id)).await {
            tracing::warn!(table = %id, %error, "could not remove a finished table");
        }
        Exit::Done
    }
}

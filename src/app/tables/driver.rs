//! The task that takes a table's own steps: computers' moves, deals and time-outs.

use std::{future, pin::Pin, sync::Arc, time::Duration};

use super::{
    TableHandle,
    absence::{HostWatch, StrangerWatch, TurnWatch},
    machine::{TableContext, TableInput, TableMachine},
    wait_clock::Sockets,
};
use crate::{
    ai::Effort,
    app::{
        error::Result,
        rooms::RoomHandle,
        runtime::{Delay, Handle, Job, TOO_SLOW, Tasks, UNLOAD_AFTER, WorkerPool},
    },
    game::Time,
    rules::Move,
    store::UnloadedTable,
    table::{Due, Input, Table},
};

const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(super) struct Driver {
    table: Handle<TableMachine>,
    room: Option<RoomHandle>,
    workers: Arc<WorkerPool>,
    tasks: Tasks,
    /// After a step could not be stored, when to retry it.
    not_before: Time,
    /// When the table was loaded, or last found in use by an attempt to unload it.
    last_in_use: Time,
    standstill: Option<Standstill>,
    /// Whether the timer may have stood still since anyone last saw it.
    has_stood_still: bool,
    had_guest_link: bool,
    host_watch: HostWatch,
    stranger_watch: StrangerWatch,
    turn_watch: TurnWatch,
}

/// A short timer that stands still because nobody is connected.
struct Standstill {
    since: Time,
    _lost_time: Delay,
}

impl Standstill {
    fn begin(context: &TableContext, since: Time) -> Standstill {
        Standstill { since, _lost_time: context.wait_clock.stand_still() }
    }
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
}

impl Job for Driver {
    const NAME: &'static str = "a table's task";

    async fn run(&mut self) {
        let tasks = self.tasks.clone();
        tokio::select! {
            biased;
            () = tasks.stopping() => self.table.retire(),
            () = self.drive() => {}
        }
    }
}

impl Driver {
    pub fn new(table: Handle<TableMachine>, workers: Arc<WorkerPool>, tasks: Tasks, turn_watch: TurnWatch) -> Driver {
        let context = table.context();
        Driver {
            standstill: context.standing_still_since.map(|since| Standstill::begin(context, since)),
            last_in_use: table.machine().clock.now(),
            had_guest_link: TableHandle(table.clone()).has_guest_link(),
            table,
            room: None,
            workers,
            tasks,
            not_before: Time(0),
            has_stood_still: true,
            host_watch: HostWatch::default(),
            stranger_watch: StrangerWatch::default(),
            turn_watch,
        }
    }

    /// Returns when the table has left memory. Work in flight is boxed, so that an idle table holds no room for it.
    async fn drive(&mut self) {
        let clock = self.table.machine().clock.clone();
        let mut decision = Decision::settled(0, None);

        loop {
            self.table.mark_seen();
            let table = self.table.state();
            if !table.is_open() && !self.table.context().is_delivered {
                return Box::pin(TableHandle(self.table.clone()).release()).await;
            }

            let follow_again_at = Box::pin(self.follow_room(&table)).await.unwrap_or_else(|error| {
                tracing::error!(table = %table.id(), %error, "could not store a step");
                Some(clock.now() + RETRY_AFTER)
            });
            if decision.version != table.version() {
                decision = self.start_deciding(&table);
                self.not_before = Time(0);
            }
            let due = self.next_due(&table, decision.answer);
            let needed_at = self.needed_at(&table, due).into_iter().chain(follow_again_at).min();
            let unload_at = needed_at.and_then(|needed_at| self.unload_time(&table, needed_at));

            tokio::select! {
                biased;
                is_in_memory = self.table.changed() => if !is_in_memory { return },
                () = room_changes(&mut self.room) => {}
                answer = &mut decision.search => decision = Decision::settled(decision.version, answer),
                () = clock.sleep_until(follow_again_at) => {}
                () = clock.sleep_until(due.map(|due| due.at.max(self.not_before))) => {
                    if let Some(due) = due && let Err(error) = Box::pin(self.take(&table, due)).await {
                        tracing::error!(table = %table.id(), %error, "could not store a step");
                        self.not_before = clock.now() + RETRY_AFTER;
                    }
                }
                () = clock.sleep_until(unload_at) => {
                    if needed_at.is_some_and(|needed_at| self.unload(&table, needed_at)) {
                        return;
                    }
                    self.last_in_use = clock.now();
                }
            }
        }
    }

    /// When a table that had left memory would have to be back. A timer that stands still needs nothing until its
    /// table is given up.
    fn needed_at(&self, table: &Table, due: Option<Due>) -> Option<Time> {
        let due = due?;
        let giving_up = self.giving_up(table).filter(|_| due.step.ends_a_wait_for_people());
        Some(giving_up.unwrap_or(due).at)
    }

    /// When to try to unload a table whose next work is at `needed_at`. `None` if it must stay in memory until then.
    fn unload_time(&self, table: &Table, needed_at: Time) -> Option<Time> {
        let now = self.table.machine().clock.now();
        let needed_until = self.table.context().delivery.lock().needed_until;

        // The steps that give back time in a standstill don't count as use.
        let unused_since = match &self.standstill {
            Some(standstill) => standstill.since.max(self.last_in_use),
            None => now,
        };
        let unload_at = needed_until.map_or(unused_since, |until| until.max(unused_since)) + UNLOAD_AFTER;

        let is_dormant = unload_at.max(now) + UNLOAD_AFTER < needed_at && table.computer_decision().is_none();
        is_dormant.then_some(unload_at)
    }

    /// False if someone is at the table, or its front end still needs it.
    fn unload(&self, table: &Table, needed_at: Time) -> bool {
        let context = self.table.context();
        let delivery = *context.delivery.lock();
        let is_posted = !context.is_delivered || delivery.idle_at == Some(table.version());
        let now = self.table.machine().clock.now();
        if !is_posted || delivery.needed_until.is_some_and(|until| now < until) {
            return false;
        }

        let unloaded = UnloadedTable {
            table: table.id(),
            version: table.version(),
            due: needed_at,
            community: context.wait_clock.community().clone(),
            lost: context.lost_time(table),
        };
        let standing_still_since = self.standstill.as_ref().map(|standstill| standstill.since);
        self.table.unload_if_unused(|| self.table.machine().unloaded.insert(unloaded, standing_still_since))
    }

    fn start_deciding(&self, table: &Table) -> Decision {
        let Some(question) = table.computer_decision() else { return Decision::settled(table.version(), None) };
        let mut chance = self.table.machine().chance.at(table.turn());
        if !question.needs_search() {
            return Decision::settled(table.version(), question.decide(Effort::STEADY, &mut chance));
        }

        let workers = self.workers.clone();
        let client = self.table.context().client.lock().clone();
        let search =
            async move { workers.computer_move(client, move |effort| question.decide(effort, &mut chance)).await };
        Decision { version: table.version(), search: Box::pin(search), answer: None }
    }

    /// Keeps the room informed, and the timer standing still for exactly as long as nobody is connected to it.
    /// Returns when it must be called again, if nothing changes before then.
    async fn follow_room(&mut self, table: &Table) -> Result<Option<Time>> {
        if self.room.is_none() {
            self.room = self.table.context().room.get().cloned();
        }
        let Some(room) = &self.room else { return Ok(None) };

        let has_guest_link = room.state().has_guest_link();
        if self.had_guest_link != has_guest_link {
            self.had_guest_link = has_guest_link;
            self.table.touch();
        }

        self.update_standstill(table);
        if self.standstill.is_none() && self.has_stood_still {
            self.has_stood_still = false;
            self.show_time_given_back(table).await?;
        }
        self.table.context().inform_room(table).await?;
        self.follow_absence(table).await
    }

    /// Acts on the absence of a lobby's host, of a waiting stranger, or of the person to play.
    /// Returns when it next has to.
    async fn follow_absence(&mut self, table: &Table) -> Result<Option<Time>> {
        let Some(room) = &self.room else { return Ok(None) };
        let now = self.table.machine().clock.now();

        let for_the_host = self.host_watch.next_input(table, room, now);
        match for_the_host.or_else(|| self.stranger_watch.next_input(table, room, now)) {
            Some((due, input)) if due <= now => self.step(table, input).await.map(|()| None),
            Some((due, _)) => Ok(Some(due)),
            None => Ok(self.turn_watch.raise_alerts(table, room, now)),
        }
    }

    fn update_standstill(&mut self, table: &Table) {
        let context = self.table.context();
        let wait = table.wait();

        if !context.needs_a_socket(&wait) || context.sockets(&wait) == Sockets::SomeOpen {
            self.standstill = None;
        } else if self.standstill.is_none() {
            self.standstill = Some(Standstill::begin(context, self.table.machine().clock.now()));
            self.has_stood_still = true;
        }
    }

    /// Lost time is usually given back when the timer runs out. Someone who returns should see it at once.
    async fn show_time_given_back(&self, table: &Table) -> Result<()> {
        let context = self.table.context();
        let lost = context.lost_time(table);
        if lost > TOO_SLOW && context.needs_a_socket(&table.wait()) {
            self.give_back(table, lost).await?;
        }
        Ok(())
    }

    fn next_due(&self, table: &Table, decided: Option<Move>) -> Option<Due> {
        let due = self.table.machine().next_due(table, decided);
        self.giving_up(table).into_iter().chain(due).min_by_key(|due| due.at)
    }

    /// The step that ends a standstill which has lasted too long.
    fn giving_up(&self, table: &Table) -> Option<Due> {
        self.standstill.as_ref().map(|standstill| table.due_when_unattended(standstill.since))
    }

    /// A wait for people runs out only if they could act throughout it.
    async fn take(&self, table: &Table, due: Due) -> Result<()> {
        if due.step.ends_a_wait_for_people() && self.giving_up(table) != Some(due) {
            let lost = self.find_lost_time(table).await;
            if !lost.is_zero() {
                return self.give_back(table, lost).await;
            }
        }
        self.step(table, Input::Due(due.step)).await
    }

    /// A connection can die without closing, so connections are tested before a wait runs out.
    async fn find_lost_time(&self, table: &Table) -> Duration {
        let context = self.table.context();
        let known = context.lost_time(table);
        if !known.is_zero() || !self.table.machine().clock.runs_by_itself() {
            return known;
        }

        let wait = table.wait();
        if let Some(room) = self.room.as_ref().filter(|_| context.needs_a_socket(&wait))
            && !room.does_anyone_answer_a_ping(&context.people_keeping_timer_running(&wait)).await
        {
            // Nothing says when the sockets died, so the whole wait is given back.
            return Duration::MAX;
        }
        context.wait_clock.probe_front_end().await;
        context.lost_time(table)
    }

    async fn give_back(&self, table: &Table, lost: Duration) -> Result<()> {
        let wait_clock = &self.table.context().wait_clock;
        let totals = wait_clock.read();
        self.step(table, Input::RestoreLostTime(lost)).await?;

        // A wait that has only just begun can't be moved on, and must not be excused again and again.
        if self.table.state().version() == table.version() {
            wait_clock.start_wait(totals);
        }
        Ok(())
    }

    async fn step(&self, table: &Table, input: Input) -> Result<()> {
        self.table.step(TableInput { input, for_version: Some(table.version()) }).await.map(drop)
    }
}

async fn room_changes(room: &mut Option<RoomHandle>) {
    if let Some(room) = room
        && room.changed().await
    {
        return;
    }
    future::pending().await
}

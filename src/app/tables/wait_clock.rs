//! How much of a table's current wait was lost, and so must be given back before a timer may run out.
//!
//! Time is lost only for the people whose front end was down: a guest comes through the browser table, and anyone else
//! through the front end that the table is in.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;

use crate::{
    app::runtime::{Clock, Delay, LostTime, Outages},
    people::ExternalId,
    table::Wait,
};

pub(super) struct WaitClock {
    outages: Arc<Outages>,
    community: ExternalId,
    /// Time lost to all at this table: the database refused a step, or nobody was connected.
    everyone: LostTime,
    /// Time in which the table's own front end failed to show it.
    deliveries: LostTime,
    at_start_of_wait: Mutex<LostTotals>,
    /// A delay that lasts from the start of a commit until one succeeds.
    storing: Mutex<Option<Delay>>,
}

/// The running totals of lost time at one moment.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct LostTotals {
    everyone: Duration,
    /// Time lost by the people who come through the table's own front end.
    members: Duration,
    guests: Duration,
}

/// Whether any of the table's people has a socket open.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sockets {
    SomeOpen,
    NoneOpen,
}

impl WaitClock {
    /// For a table whose wait begins now.
    pub fn new(outages: Arc<Outages>, community: ExternalId, clock: &Clock) -> WaitClock {
        let wait_clock = WaitClock {
            outages,
            community,
            everyone: LostTime::new(clock.clone()),
            deliveries: LostTime::new(clock.clone()),
            at_start_of_wait: Mutex::default(),
            storing: Mutex::default(),
        };
        wait_clock.start_wait(wait_clock.read());
        wait_clock
    }

    pub const fn community(&self) -> &ExternalId {
        &self.community
    }

    /// For a table that was already waiting outside memory. It had lost this much when its community's outages
    /// totalled `outages_before`.
    pub fn carry_over(&self, lost: Duration, outages_before: Duration) {
        self.start_wait(LostTotals { members: outages_before, ..LostTotals::default() });
        self.everyone.add(lost);
    }

    pub fn read(&self) -> LostTotals {
        LostTotals {
            everyone: self.everyone.total(),
            members: self.outages.lost_in(&self.community) + self.deliveries.total(),
            guests: self.outages.lost_by_guests(),
        }
    }

    /// Only what is lost after this reading counts from now on.
    pub fn start_wait(&self, totals: LostTotals) {
        *self.at_start_of_wait.lock() = totals;
    }

    pub fn may_have_lost_time(&self) -> bool {
        self.read() != *self.at_start_of_wait.lock()
    }

    pub fn lost(&self, wait: &Wait, sockets: Sockets) -> Duration {
        let start = *self.at_start_of_wait.lock();
        let now = self.read();
        let by_everyone = now.everyone.saturating_sub(start.everyone);
        let by_members = now.members.saturating_sub(start.members);
        let by_guests = now.guests.saturating_sub(start.guests);

        let awaits_a_guest = wait.awaited.as_ref().is_some_and(|person| person.is_guest);
        if !awaits_a_guest {
            by_everyone + by_members
        } else if wait.is_short && sockets == Sockets::NoneOpen {
            // With no browser at the table, nobody was connected while the members' front end was down.
            by_everyone + by_guests + by_members
        } else {
            by_everyone + by_guests
        }
    }

    /// Makes the front end of the table's community find out whether it has failed silently.
    pub async fn probe_front_end(&self) {
        self.outages.probe(&self.community).await;
    }

    pub fn begin_delivery(&self) -> Delay {
        self.deliveries.begin()
    }

    /// The timer stands still for everyone until the delay is dropped.
    pub fn stand_still(&self) -> Delay {
        let delay = self.everyone.begin();
        delay.fail();
        delay
    }

    pub fn begin_commit(&self) {
        self.storing.lock().get_or_insert_with(|| self.everyone.begin());
    }

    pub fn note_failed_commit(&self) {
        if let Some(delay) = self.storing.lock().as_ref() {
            delay.fail();
        }
    }

    pub fn end_commit(&self) {
        self.storing.lock().take();
    }
}

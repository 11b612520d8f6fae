//! A queue for a few threads, in which clients take turns however many jobs each has sent.
//!
//! A job first waits among its client's own jobs, and only then among everyone's. So one client never has more jobs
//! ahead of another's than there are threads.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::people::ExternalId;

/// Who gets one share of the server's time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::app) enum Client {
    /// Everyone at this address who has no account, since one visitor can be any number of anonymous people.
    Address(IpAddr),
    Account(ExternalId),
    /// Work that nobody in particular has asked for.
    Server,
}

pub(super) struct FairQueue {
    threads: usize,
    free_threads: Arc<Semaphore>,
    clients: Arc<Mutex<Clients>>,
}

/// The clients that have a job waiting or running.
#[derive(Default)]
struct Clients {
    queues: HashMap<Client, ClientQueue>,
    jobs: usize,
}

struct ClientQueue {
    jobs: usize,
    places: Arc<Semaphore>,
}

/// A job's place in the queue, which it gives up when this is dropped.
pub(super) struct Ticket {
    client: Client,
    threads: usize,
    places: Arc<Semaphore>,
    free_threads: Arc<Semaphore>,
    clients: Arc<Mutex<Clients>>,
}

/// The right to use one thread, until this is dropped.
pub(super) struct Turn {
    /// The other clients or this client's other jobs, whichever are more, divided by the number of threads.
    pub rivals_per_thread: usize,
    _thread: OwnedSemaphorePermit,
    _place: OwnedSemaphorePermit,
    _ticket: Ticket,
}

impl FairQueue {
    pub fn new(threads: usize) -> FairQueue {
        FairQueue { threads, free_threads: Arc::new(Semaphore::new(threads)), clients: Arc::default() }
    }

    pub const fn threads(&self) -> usize {
        self.threads
    }

    /// Counts the jobs that are waiting or running.
    pub fn jobs(&self) -> usize {
        self.clients.lock().jobs
    }

    pub fn jobs_of(&self, client: &Client) -> usize {
        self.clients.lock().queues.get(client).map_or(0, |queue| queue.jobs)
    }

    pub fn enter(&self, client: Client) -> Ticket {
        let mut clients = self.clients.lock();
        clients.jobs += 1;

        let new_queue = || ClientQueue { jobs: 0, places: Arc::new(Semaphore::new(self.threads)) };
        let queue = clients.queues.entry(client.clone()).or_insert_with(new_queue);
        queue.jobs += 1;

        Ticket {
            client,
            threads: self.threads,
            places: queue.places.clone(),
            free_threads: self.free_threads.clone(),
            clients: self.clients.clone(),
        }
    }
}

impl Ticket {
    pub async fn wait(self) -> Turn {
        let place = self.places.clone().acquire_owned().await.expect("the semaphore is never closed");
        let thread = self.free_threads.clone().acquire_owned().await.expect("the semaphore is never closed");
        Turn { rivals_per_thread: self.rivals() / self.threads, _thread: thread, _place: place, _ticket: self }
    }

    fn rivals(&self) -> usize {
        let clients = self.clients.lock();
        clients.queues.len().max(clients.queues[&self.client].jobs) - 1
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut clients = self.clients.lock();
        clients.jobs -= 1;

        let queue = clients.queues.get_mut(&self.client).expect("a ticket keeps its client listed");
        queue.jobs -= 1;
        if queue.jobs == 0 {
            clients.queues.remove(&self.client);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, future::join_all};

    use super::*;

    const FLOODER: Client = Client::Address(IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1)));
    const BYSTANDER: Client = Client::Server;

    #[tokio::test]
    async fn a_bystander_is_served_next_and_with_more_effort_than_a_flood() {
        let queue = FairQueue::new(1);
        let served = Mutex::new(Vec::new());
        let serve = async |client: Client| {
            let turn = queue.enter(client.clone()).wait().await;
            served.lock().push((client, turn.rivals_per_thread));
            tokio::task::yield_now().await;
        };

        join_all(std::iter::repeat_n(FLOODER, 20).chain([BYSTANDER]).map(serve)).await;
        assert_eq!(served.lock()[..3], [(FLOODER, 0), (BYSTANDER, 1), (FLOODER, 18)]);
    }

    #[tokio::test]
    async fn a_job_that_nobody_waits_for_leaves_the_queue() {
        let queue = FairQueue::new(1);
        let running = queue.enter(FLOODER).wait().await;
        assert!(queue.enter(FLOODER).wait().now_or_never().is_none());
        assert_eq!(queue.jobs_of(&FLOODER), 1);

        drop(running);
        assert_eq!(queue.jobs(), 0);
        assert!(queue.clients.lock().queues.is_empty());
    }
}

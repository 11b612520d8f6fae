//! Subscriptions, and the queue of alerts that wait to be delivered.

use std::sync::Arc;

use dashmap::DashSet;
use prometheus_client::metrics::{counter::Counter, family::Family};
use tokio::sync::{Mutex, mpsc};

use super::{Alert, AlertSubject};
use crate::{
    app::{
        dependencies::Dependencies,
        error::{Result, SignInError},
        identity::{Browser, People},
        rooms::RoomHandle,
        runtime::{Clock, Cost},
    },
    people::{PersonId, Subscription},
    store::Store,
};

/// With this many alerts waiting, new ones are dropped. Play never waits for an alert.
const LONGEST_QUEUE: usize = 4096;

pub struct Alerts {
    store: Store,
    people: Arc<People>,
    clock: Clock,
    secret_key: Vec<u8>,
    /// Everyone who has had a subscription since the start. It spares a read of the database at every turn.
    subscribers: DashSet<PersonId>,
    sender: mpsc::Sender<Alert>,
    receiver: Mutex<mpsc::Receiver<Alert>>,
    pushes: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Alerts {
    pub(in crate::app) async fn load(shared: &Dependencies) -> Result<Alerts> {
        let new_key: [u8; 32] = rand::random();
        let (sender, receiver) = mpsc::channel(LONGEST_QUEUE);

        Ok(Alerts {
            store: shared.store.clone(),
            people: shared.people.clone(),
            clock: shared.clock.clone(),
            secret_key: shared.store.push_key(&new_key).await?,
            subscribers: shared.store.subscribers().await?.into_iter().collect(),
            sender,
            receiver: Mutex::new(receiver),
            pushes: shared.metrics.pushes.clone(),
        })
    }

    /// The random key that the server made at its first start, with which it signs pushes.
    pub fn secret_key(&self) -> &[u8] {
        &self.secret_key
    }

    /// Gives the browser this subscription, in place of any that it had.
    pub async fn subscribe(&self, browser: &Browser, subscription: &Subscription) -> Result<()> {
        browser.charge(&self.people, Cost::Press)?;
        self.store.subscribe(browser.secret().ok_or(SignInError::SignedOut)?, subscription).await?;
        self.subscribers.insert(browser.person);
        Ok(())
    }

    pub async fn unsubscribe(&self, browser: &Browser) -> Result<()> {
        browser.charge(&self.people, Cost::Press)?;
        Ok(self.store.unsubscribe(browser.secret().ok_or(SignInError::SignedOut)?).await?)
    }

    pub async fn is_subscribed(&self, browser: &Browser) -> Result<bool> {
        match browser.secret() {
            Some(secret) if self.subscribers.contains(&browser.person) => Ok(self.store.is_subscribed(secret).await?),
            _ => Ok(false),
        }
    }

    /// Deletes a subscription that its push service no longer knows.
    pub async fn forget(&self, subscription: &Subscription) -> Result<()> {
        Ok(self.store.delete_subscription(&subscription.endpoint).await?)
    }

    /// Waits for the next alert to deliver.
    pub async fn next(&self) -> Alert {
        self.receiver.lock().await.recv().await.expect("the service holds the sender")
    }

    /// Records the alert as sent, and returns the subscriptions to send it to. A repeat gets none.
    pub async fn begin_delivery(&self, alert: &Alert) -> Result<Vec<Subscription>> {
        let mut subscriptions = self.store.subscriptions_of(alert.person).await?;
        subscriptions.retain(|subscription| alert.kind().is_none_or(|kind| subscription.kinds.contains(&kind)));

        if subscriptions.is_empty() || !self.store.record_alert(alert.person, alert.room, &alert.occasion()).await? {
            return Ok(Vec::new());
        }
        Ok(subscriptions)
    }

    /// Whether a push that has failed should be tried again: the browser is still subscribed, and no newer alert has
    /// replaced this one.
    pub async fn is_still_wanted(&self, alert: &Alert, subscription: &Subscription) -> Result<bool> {
        let current = self.store.subscriptions_of(alert.person).await?;
        let is_subscribed = current.iter().any(|other| other.endpoint == subscription.endpoint);
        Ok(is_subscribed && self.store.latest_alert(alert.person, alert.room).await? == Some(alert.occasion()))
    }

    /// Counts one push in the metrics, under this outcome.
    pub fn count_push(&self, outcome: &'static str) {
        self.pushes.get_or_create(&[("outcome", outcome)]).inc();
    }

    /// Whether any browser that plays as this member may have a subscription.
    pub(in crate::app) fn may_reach(&self, room: &RoomHandle, member: PersonId) -> bool {
        !self.subscribers.is_empty()
            && room.people_acting_as(member).iter().any(|person| self.subscribers.contains(person))
    }

    /// Queues the alert for each of these members, and for their aliases.
    pub(in crate::app) fn raise_for_members(&self, room: &RoomHandle, members: &[PersonId], subject: AlertSubject) {
        let now = self.clock.now();
        let people = members.iter().filter(|&&member| room.may_be_sent_the_link(member, now));
        let people = Vec::from_iter(people.flat_map(|&member| room.people_acting_as(member)));
        self.raise_for_people(room, &people, subject);
    }

    /// Queues the alert for these people's own browsers only.
    pub(in crate::app) fn raise_for_people(&self, room: &RoomHandle, people: &[PersonId], subject: AlertSubject) {
        let subject = Arc::new(subject);
        for &person in people.iter().filter(|person| self.subscribers.contains(person)) {
            let alert = Alert {
                person,
                room: room.id(),
                room_code: room.state().saved().code.clone(),
                subject: subject.clone(),
                raised_at: self.clock.now(),
            };
            if self.sender.try_send(alert).is_err() {
                self.count_push("dropped");
            }
        }
    }
}

//! One open socket, which the room counts as connected until it is dropped.

use std::mem;

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{broadcast, watch};

use super::{Visit, machine::RoomMachine};
use crate::{
    app::{error::Result, identity::AccessWatch, runtime::Handle},
    game::Time,
    people::PersonId,
    room::{Action, Attention, Connection, Input, Reaction, Visitor},
};

pub struct RoomConnection {
    pub(super) visit: Visit,
    access: Option<AccessWatch>,
    reactions: broadcast::Receiver<(PersonId, Reaction)>,
    pings: watch::Receiver<()>,
    /// The rooms that count this socket, each with the person that it is counted for.
    counted_in: Vec<(Handle<RoomMachine>, PersonId)>,
    attention: Attention,
    sockets: Gauge,
}

pub enum RoomEvent {
    /// The room's view may differ, or the room may now refuse this browser.
    Changed,
    /// The sign-in may have ended, or the person may have been barred. `Rooms::recheck` finds out.
    AccessChanged,
    Reaction(PersonId, Reaction),
    /// A timer is about to run out, so the socket should ping its browser and call `note_pong` if it answers.
    PingDue,
}

impl RoomConnection {
    pub(super) async fn open(visit: Visit, access: Option<AccessWatch>, sockets: Gauge) -> Result<RoomConnection> {
        sockets.inc();
        let mut connection = RoomConnection {
            access,
            reactions: visit.room.own.context().reactions.subscribe(),
            pings: visit.room.outermost().context().pings.subscribe(),
            counted_in: Vec::with_capacity(1),
            attention: Attention::Looking,
            sockets,
            visit,
        };

        let visitor = connection.visit.visitor();
        if visitor.screen.is_some() {
            // A television is nobody, so no deal waits for it.
            return Ok(connection);
        }

        connection.count_in(connection.visit.room.own.clone(), visitor.clone()).await?;
        if let Some(parent) = connection.visit.room.parent.clone().filter(|_| visitor.person != PersonId::UNKNOWN) {
            connection.count_in(parent, visitor).await?;
        }
        Ok(connection)
    }

    pub const fn visit(&self) -> &Visit {
        &self.visit
    }

    /// `expires_at` is when the latest view goes out of date by itself.
    /// Lost access comes before anything else, so that no frame follows it.
    pub async fn next_event(&mut self, expires_at: Option<Time>) -> RoomEvent {
        let access_changes = async {
            match &mut self.access {
                Some(access) => access.changed().await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            biased;
            () = access_changes => RoomEvent::AccessChanged,
            _ = self.visit.room.changed() => RoomEvent::Changed,
            () = self.visit.clock.sleep_until(expires_at) => RoomEvent::Changed,
            Ok(()) = self.pings.changed() => RoomEvent::PingDue,
            (person, reaction) = next_reaction(&mut self.reactions) => RoomEvent::Reaction(person, reaction),
        }
    }

    pub async fn set_attention(&mut self, attention: Attention) -> Result<()> {
        let before = mem::replace(&mut self.attention, attention);
        if before == attention {
            return Ok(());
        }

        for (room, person) in &self.counted_in {
            room.step(Input::SetAttention(Connection { person: *person, attention: before }, attention)).await?;
        }
        Ok(())
    }

    pub fn note_pong(&self) {
        let person = self.visit.visitor().person;
        self.visit.room.outermost().context().pongs.send_if_modified(|pongs| {
            let is_new = !pongs.contains(&person);
            if is_new {
                pongs.push(person);
            }
            is_new
        });
    }

    async fn count_in(&mut self, room: Handle<RoomMachine>, visitor: Visitor) -> Result<()> {
        let person = visitor.person;
        room.step(Input::Action(visitor, Action::Connect)).await?;
        self.counted_in.push((room, person));
        Ok(())
    }
}

impl Drop for RoomConnection {
    fn drop(&mut self) {
        self.sockets.dec();
        for (room, person) in self.counted_in.drain(..) {
            let connection = Connection { person, attention: self.attention };
            tokio::spawn(async move { room.step(Input::Disconnect(connection)).await.map(drop) });
        }
    }
}

/// Skips the reactions that the socket was too slow for.
async fn next_reaction(reactions: &mut broadcast::Receiver<(PersonId, Reaction)>) -> (PersonId, Reaction) {
    loop {
        match reactions.recv().await {
            Ok(reaction) => return reaction,
            Err(broadcast::error::RecvError::Lagged(_)) => {}
            Err(broadcast::error::RecvError::Closed) => std::future::pending().await,
        }
    }
}

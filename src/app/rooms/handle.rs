//! A handle to a room in memory.

use std::{future, sync::Arc, time::Duration};

use tokio::time::timeout;

use super::machine::RoomMachine;
use crate::{
    app::{error::Result, runtime::Handle},
    people::PersonId,
    room::{Input, Room, RoomId},
    store::RoomAddress,
};

/// How long to wait for a pong. It is enough for a slow mobile connection.
const PONG_TIMEOUT: Duration = Duration::from_secs(4);

/// For a tournament's table, the handle also holds the room that has the tournament.
#[derive(Clone)]
pub(in crate::app) struct RoomHandle {
    pub(super) own: Handle<RoomMachine>,
    pub(super) parent: Option<Handle<RoomMachine>>,
}

impl RoomHandle {
    pub fn id(&self) -> RoomId {
        self.own.id()
    }

    pub fn address(&self) -> &RoomAddress {
        &self.own.context().address
    }

    pub fn state(&self) -> Arc<Room> {
        self.own.state()
    }

    pub fn is_deleted(&self) -> bool {
        self.own.is_retired()
    }

    pub async fn step(&self, input: Input) -> Result<Arc<Room>> {
        self.own.step(input).await
    }

    /// Waits for a change to the room or its parent. False once the room is deleted.
    pub async fn changed(&mut self) -> bool {
        // Boxed, because few rooms have a parent.
        let parent_changes = async {
            if let Some(parent) = &mut self.parent
                && Box::pin(parent.changed()).await
            {
                return;
            }
            future::pending().await
        };
        tokio::select! {
            biased;
            exists = self.own.changed() => exists,
            () = parent_changes => true,
        }
    }

    pub fn is_any_connected(&self, people: &[PersonId]) -> bool {
        let room = self.outermost().state();
        people.iter().any(|&person| room.is_connected(person))
    }

    /// Pings the room's sockets, because a socket stays open for minutes after the network behind it has failed.
    pub async fn does_anyone_answer_a_ping(&self, people: &[PersonId]) -> bool {
        let context = self.outermost().context();
        context.pongs.send_replace(Vec::new());
        let mut pongs = context.pongs.subscribe();
        context.pings.send_replace(());

        let first_pong = pongs.wait_for(|pongs| pongs.iter().any(|person| people.contains(person)));
        timeout(PONG_TIMEOUT, first_pong).await.is_ok()
    }

    /// The room whose connections count. A socket at a tournament's table is connected to the whole tournament's room.
    pub(super) fn outermost(&self) -> &Handle<RoomMachine> {
        self.parent.as_ref().unwrap_or(&self.own)
    }
}

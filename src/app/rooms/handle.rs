use std::{future, sync::Arc, time::Duration};

use tokio::time::timeout;

use super::machine::RoomMachine;
use crate::{
    app::{error::Result, runtime::Handle},
    people::PersonId,
    room::{Input, Room, RoomId},
    store::RoomHome,
};

/// Enough for a slow mobile connection.
const ROLL_CALL_PATIENCE: Duration = Duration::from_secs(4);

/// A way to a live room. For a tournament's table it also holds the room that has the tournament.
#[derive(Clone)]
pub(in crate::app) struct RoomHandle {
    pub(super) own: Handle<RoomMachine>,
    pub(super) parent: Option<Handle<RoomMachine>>,
}

impl RoomHandle {
    pub fn id(&self) -> RoomId {
        self.own.id()
    }

    pub fn home(&self) -> &RoomHome {
        &self.own.context().home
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

    /// Holds a roll call, because a socket stays open for minutes after the network behind it has failed.
    pub async fn does_anyone_answer(&self, people: &[PersonId]) -> bool {
        let context = self.outermost().context();
        context.answers.send_replace(Vec::new());
        let mut answers = context.answers.subscribe();
        context.roll_calls.send_replace(());

        let first_answer = answers.wait_for(|answers| answers.iter().any(|person| people.contains(person)));
        timeout(ROLL_CALL_PATIENCE, first_answer).await.is_ok()
    }

    /// The room whose connections count. A socket at a tournament's table is connected to the whole tournament's room.
    pub(super) fn outermost(&self) -> &Handle<RoomMachine> {
        self.parent.as_ref().unwrap_or(&self.own)
    }
}

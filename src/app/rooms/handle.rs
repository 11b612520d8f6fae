//! A handle to a room in memory.

use std::{future, iter, sync::Arc, time::Duration};

use tokio::time::timeout;

use super::machine::RoomMachine;
use crate::{
    app::{error::Result, runtime::Handle},
    game::Time,
    people::PersonId,
    room::{Input, Member, Room, RoomId},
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

    /// The member, and everyone who has claimed their seat.
    pub fn people_acting_as(&self, member: PersonId) -> Vec<PersonId> {
        iter::once(member).chain(self.outermost().state().aliases_of(member)).collect()
    }

    /// Someone who is out, or on their way out, must never be sent a newer link than the one that they hold.
    pub fn may_be_sent_the_link(&self, person: PersonId, now: Time) -> bool {
        let is_in = |room: &Handle<RoomMachine>| {
            let has_access =
                |member: &Member| !member.is_leaving && member.expires_at.is_none_or(|expiry| now < expiry);
            room.state().member(person).is_some_and(has_access)
        };
        is_in(&self.own) && is_in(self.outermost())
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

    /// The room that holds the tournament, for one of its tables, and otherwise this room.
    pub fn outermost_room(&self) -> RoomHandle {
        RoomHandle { own: self.outermost().clone(), parent: None }
    }

    /// The room whose connections count. A socket at a tournament's table is connected to the whole tournament's room.
    pub(super) fn outermost(&self) -> &Handle<RoomMachine> {
        self.parent.as_ref().unwrap_or(&self.own)
    }
}

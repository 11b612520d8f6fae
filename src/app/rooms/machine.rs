//! How a room is loaded, stepped and stored.

use std::sync::LazyLock;

use tokio::sync::{broadcast, watch};

use crate::{
    app::{
        error::{AppError, Result},
        runtime::{Clock, Handle, Loaded, Machine, Step},
    },
    people::PersonId,
    room::{Input, Reaction, Refusal, Room, RoomId},
    store::{RoomAddress, Store},
};

/// A socket that is more than this many reactions behind misses the oldest.
const REACTIONS_HELD: usize = 4;

pub(super) struct RoomMachine {
    pub store: Store,
    pub clock: Clock,
}

pub(super) struct RoomContext {
    pub address: RoomAddress,
    pub parent: Option<RoomId>,
    pub reactions: broadcast::Sender<(PersonId, Reaction)>,
    /// Asks every socket to ping its browser.
    pub pings: watch::Sender<()>,
    /// The people whose browsers have answered the latest ping. Most rooms never send one.
    pub pongs: LazyLock<watch::Sender<Vec<PersonId>>>,
}

impl Machine for RoomMachine {
    const NAME: &'static str = "room";

    type Id = RoomId;
    type State = Room;
    type Context = RoomContext;
    type Input = Input;
    type Change = Room;

    async fn load(&self, id: RoomId) -> Result<Option<Loaded<Self>>> {
        let Some(stored) = self.store.read_room(id).await? else { return Ok(None) };
        let context = RoomContext {
            address: stored.address,
            parent: stored.parent,
            reactions: broadcast::Sender::new(REACTIONS_HELD),
            pings: watch::Sender::default(),
            pongs: LazyLock::default(),
        };
        Ok(Some(Loaded { state: stored.room, context }))
    }

    fn step(&self, room: &Room, input: Input) -> Step<Room> {
        room.step(input, self.clock.now()).into()
    }

    /// Who is connected is never stored, so a socket opens even while the database can't be written.
    async fn commit(&self, handle: &Handle<Self>, next: Room) -> Result<Room> {
        let before = handle.state();
        if next.version() != before.version() {
            Box::pin(self.store.save_room(handle.id(), &before, &next)).await?;
        }
        Ok(next)
    }

    fn gone() -> AppError {
        Refusal::WrongLink.into()
    }

    fn after_reload(stale: &Room, fresh: Room) -> Room {
        fresh.with_connections_of(stale)
    }
}

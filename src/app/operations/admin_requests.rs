//! Carries out, in the running server, what `bondi admin` has asked for.

use std::{sync::Arc, time::Duration};

use crate::{
    app::{
        dependencies::Dependencies, error::Result, identity::PersonalData, rooms::LiveRooms, runtime::Clock,
        tables::Tables, tournaments::Tournaments,
    },
    room::{Input, RoomId, RoomKind},
    store::{AdminRequest, Store},
};

const CHECK_EVERY: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_secs(60);

pub(in crate::app) struct AdminRequests {
    store: Store,
    rooms: LiveRooms,
    tables: Arc<Tables>,
    tournaments: Arc<Tournaments>,
    personal_data: Arc<PersonalData>,
    clock: Clock,
}

impl AdminRequests {
    pub fn new(
        shared: &Dependencies,
        rooms: &LiveRooms,
        tables: &Arc<Tables>,
        tournaments: &Arc<Tournaments>,
        personal_data: &Arc<PersonalData>,
    ) -> AdminRequests {
        AdminRequests {
            store: shared.store.clone(),
            rooms: rooms.clone(),
            tables: tables.clone(),
            tournaments: tournaments.clone(),
            personal_data: personal_data.clone(),
            clock: shared.clock.clone(),
        }
    }

    pub async fn keep_carrying_out(self: Arc<Self>) {
        loop {
            let began = self.clock.now();
            let mut wait = CHECK_EVERY;
            if let Err(error) = self.carry_out_all().await {
                tracing::error!(%error, "could not do what `bondi admin` asked; trying again later");
                wait = RETRY_AFTER;
            }
            self.clock.sleep_until(Some(began + wait)).await;
        }
    }

    /// Each request can safely be carried out twice, so a crash in the middle of one loses nothing.
    async fn carry_out_all(&self) -> Result<()> {
        for (id, request) in self.store.admin_requests().await? {
            match request {
                AdminRequest::CloseRoom(room) => self.close_room(room).await?,
                AdminRequest::Rename(person, name) => self.personal_data.rename_person(person, name).await?,
                AdminRequest::Erase(person) => {
                    if let Some(identity) = self.store.identity(person).await? {
                        self.personal_data.erase_person(&identity, person).await?;
                    }
                }
            }
            self.store.finish_admin_request(id).await?;
        }
        Ok(())
    }

    /// The people go first, so that nobody can open another table. A tournament's table stands for its whole room.
    async fn close_room(&self, id: RoomId) -> Result<()> {
        let Some(room) = self.rooms.get(id).await?.map(|room| room.outermost_room()) else { return Ok(()) };
        let closed = room.step(Input::Close).await?;

        // A channel's table is Discord's, and goes on there.
        if closed.kind() != RoomKind::Channel {
            self.tournaments.abandon_in_location(&room.address().location).await?;
            self.tables.abandon_in_location(&room.address().location).await?;
        }
        Ok(())
    }
}

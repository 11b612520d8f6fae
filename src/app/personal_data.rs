//! Exporting and erasing all that is stored of a person.

use std::time::Duration;

use serde_json::Value;

use super::{App, AppError, Caller, error::Result, flood::Cost};
use crate::{
    people::{OutsideId, PersonId},
    table::{Input, Refusal},
    tournament::TournamentInput,
};

/// The application's own reads are over within these.
const TRIES_TO_WIPE: usize = 4;

pub enum Erasure {
    Complete,
    /// Another program is reading the database. What was deleted is overwritten as soon as it has finished.
    TracesRemain,
}

impl Caller {
    pub async fn export(&self) -> Result<Value> {
        self.count_request()?;
        self.charge(Cost::Heavy)?;
        let mut export = self.services().store.export(self.id(), &self.credentials.identity).await?;
        export["tournaments"] = self.app.tournaments_of(self.id()).await?;
        Ok(export)
    }

    pub async fn erase(&self) -> Result<Erasure> {
        self.count_request()?;
        self.charge(Cost::Heavy)?;
        self.app.erase(&self.credentials.identity, self.id()).await?;
        self.set_id(PersonId::UNKNOWN);
        for _ in 0..TRIES_TO_WIPE {
            if self.app.wipe_deleted_pages().await? {
                return Ok(Erasure::Complete);
            }
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        Ok(Erasure::TracesRemain)
    }
}

impl App {
    /// Tournaments and then tables come first, so that no new table or round in play can write the person back.
    pub(super) async fn erase(&self, identity: &OutsideId, person: PersonId) -> Result<()> {
        let services = &self.0.services;
        for tournament in self.tournaments_naming(person).await? {
            tournament.step(TournamentInput::Forget(person)).await?;
        }
        self.leave_all_tables(person).await?;
        let rooms = services.store.rooms_with(person).await?;
        services.people.erase(identity, person).await?;
        self.refresh_rooms(rooms).await
    }

    /// No table names them afterwards.
    pub(super) async fn leave_all_tables(&self, person: PersonId) -> Result<()> {
        for id in self.0.services.store.tables_naming(person).await? {
            let Some(table) = self.0.tables.get(id).await? else { continue };
            match table.step(Input::Forget(person)).await {
                // It has left meanwhile, and taken their name with it.
                Ok(_) | Err(AppError::Refused(Refusal::Closed)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

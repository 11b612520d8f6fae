//! Exporting and erasing all that is stored of a person.

use serde_json::Value;

use super::{AppError, Caller, error::Result, flood::Cost};
use crate::{
    people::PersonId,
    table::{Input, Refusal},
};

impl Caller {
    pub async fn export(&self) -> Result<Value> {
        self.count_request()?;
        self.charge(Cost::Heavy)?;
        Ok(self.services().store.export(self.id(), &self.credentials.identity).await?)
    }

    /// Tables come first, so that no round in play can write the person back.
    pub async fn erase(&self) -> Result<()> {
        self.count_request()?;
        self.charge(Cost::Heavy)?;
        let (services, person) = (self.services(), self.id());
        for id in services.store.tables_naming(person).await? {
            let Some(table) = self.app.0.tables.get(id).await? else { continue };
            match table.step(Input::Forget(person)).await {
                // It has left meanwhile, and taken their name with it.
                Ok(_) | Err(AppError::Refused(Refusal::Closed)) => {}
                Err(error) => return Err(error),
            }
        }
        services.people.erase(&self.credentials.identity, person).await?;
        self.set_id(PersonId::UNKNOWN);
        Ok(services.store.wipe_deleted_pages().await?)
    }
}

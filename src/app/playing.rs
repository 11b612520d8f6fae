//! Finding a table, and acting at it.

use super::{AppError, Caller, TableHandle, error::Result};
use crate::{
    people::{OutsideId, PersonId},
    table::{Action, Actor, Input, Refusal, TableId, TableView},
};

impl Caller {
    /// The table with this id. One that is in another place is as good as gone.
    pub async fn table(&self, id: TableId) -> Result<TableHandle> {
        let tables = &self.app.0.tables;
        let is_here = |table: &TableHandle| *table.place() == self.credentials.place;
        if let Some(table) = tables.in_memory(id).filter(is_here) {
            return Ok(table);
        }
        self.count_request()?;
        Ok(tables.get(id).await?.filter(is_here).ok_or(Refusal::Closed)?)
    }

    /// The open table in the caller's place.
    pub async fn table_here(&self) -> Result<TableHandle> {
        self.table_in(&self.credentials.place).await?.ok_or(AppError::NoTable)
    }

    /// What the caller sees of that table, if there is one.
    pub async fn view_here(&self) -> Result<Option<TableView>> {
        Ok(self.table_in(&self.credentials.place).await?.map(|table| self.view(&table)))
    }

    pub(super) async fn table_in(&self, place: &OutsideId) -> Result<Option<TableHandle>> {
        self.count_request()?;
        let Some(id) = self.services().store.open_table_in(place).await? else { return Ok(None) };
        self.app.0.tables.get(id).await
    }

    pub fn is_seated_at(&self, table: &TableHandle) -> bool {
        table.table().role_of(self.id()).is_seated()
    }

    pub fn view(&self, table: &TableHandle) -> TableView {
        table.view_of(&table.table(), self.id(), self.credentials.is_moderator)
    }

    /// Who the front end's user is, for an action that names them.
    pub async fn person_known_as(&self, identity: &OutsideId) -> Result<PersonId> {
        self.count_request()?;
        self.services().people.find(identity).await
    }

    /// Returns the caller's view as the action left it, once that is stored.
    pub async fn act(&self, table: &TableHandle, action: Action) -> Result<TableView> {
        let is_moderator = self.credentials.is_moderator;
        let would_be_taken = table.table().check(self.id(), is_moderator, &action, self.app.clock().now()).is_ok();
        // A legal card is free, so that a flood limit never costs a turn.
        if !(would_be_taken && matches!(action, Action::Play { .. })) {
            self.count_request()?;
        }
        let person = if action == Action::Join { self.stored_person().await? } else { self.person() };
        let after = table.step(Input::Action(Actor { person, is_moderator }, action)).await?;
        Ok(table.view_of(&after, self.id(), is_moderator))
    }
}

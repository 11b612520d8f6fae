//! Finding a table, and acting at it.

use super::{AppError, Caller, ModeratorAct, TableHandle, error::Result};
use crate::{
    people::{OutsideId, PersonId},
    table::{Action, Actor, Input, Refusal, Role, TableId, TableView},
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

    /// The table in the caller's place that their commands mean.
    pub async fn table_here(&self) -> Result<TableHandle> {
        self.table_here_for(self.id()).await
    }

    /// The shared table if the person is at it, or else their solo game, or else the shared table.
    pub async fn table_here_for(&self, person: PersonId) -> Result<TableHandle> {
        let place = &self.credentials.place;
        let shared = self.table_in(place, None).await?;
        let solo = match &shared {
            Some(shared) if shared.table().role_of(person) != Role::Watching => None,
            _ => self.table_in(place, Some(person)).await?,
        };
        solo.or(shared).ok_or(AppError::NoTable)
    }

    /// The same, but with nothing else to stop a moderator reaches the newest solo game.
    pub async fn table_to_stop(&self) -> Result<TableHandle> {
        match self.table_here().await {
            Err(AppError::NoTable) if self.credentials.is_moderator => {
                let tables = self.services().store.open_tables_in(&self.credentials.place).await?;
                self.table(tables.first().ok_or(AppError::NoTable)?.0).await
            }
            other => other,
        }
    }

    /// What the caller sees of `table_here`, if there is one.
    pub async fn view_here(&self) -> Result<Option<TableView>> {
        match self.table_here().await {
            Err(AppError::NoTable) => Ok(None),
            other => Ok(Some(self.view(&other?))),
        }
    }

    /// The place's shared table, or the owner's solo game there.
    pub(super) async fn table_in(&self, place: &OutsideId, owner: Option<PersonId>) -> Result<Option<TableHandle>> {
        self.count_request()?;
        let tables = self.services().store.open_tables_in(place).await?;
        let Some((id, _)) = tables.into_iter().find(|&(_, theirs)| theirs == owner) else { return Ok(None) };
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

    pub async fn invite(&self, table: &TableHandle, invitee: &OutsideId) -> Result<TableView> {
        // Asked first, so that nobody is stored for an invitation that is refused.
        let guess = Action::Invite(self.person_known_as(invitee).await?);
        table.table().check(self.id(), false, &guess, self.app.clock().now())?;
        self.act(table, Action::Invite(self.services().people.find_or_add(invitee).await?)).await
    }

    /// Returns the caller's view as the action left it, once that is stored.
    pub async fn act(&self, table: &TableHandle, action: Action) -> Result<TableView> {
        let (is_moderator, before) = (self.credentials.is_moderator, table.table());
        let would_be_taken = before.check(self.id(), is_moderator, &action, self.app.clock().now()).is_ok();
        // A legal card is free, so that a flood limit never costs a turn.
        if !(would_be_taken && matches!(action, Action::Play { .. })) {
            self.count_request()?;
        }
        let mut actor = Actor { is_moderator, ..self.person().into() };
        if action == Action::Join {
            self.check_not_barred().await?;
            (actor.person, actor.groups) = (self.stored_person().await?, self.credentials.groups.clone());
        }
        let place = || table.place().key.clone();
        let to_list = match action {
            _ if !is_moderator => None,
            Action::Kick(target) => Some((ModeratorAct::Kick(place()), Some(target))),
            Action::Stop { .. } if before.people() != [self.id()] => Some((ModeratorAct::Stop(place()), None)),
            _ => None,
        };
        let after = table.step(Input::Action(actor, action)).await?;
        if let Some((act, target)) = to_list {
            self.record(act, target).await;
        }
        Ok(table.view_of(&after, self.id(), is_moderator))
    }
}

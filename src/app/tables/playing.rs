//! Finding the caller's table, and acting at it.

use std::sync::Arc;

use super::{LiveTables, TableHandle, live::fingerprint};
use crate::{
    app::{
        communities::{Communities, ModeratorAct},
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::{Caller, People},
        runtime::Clock,
    },
    people::{CommunityId, ExternalId, PersonId},
    store::Store,
    table::{Action, Actor, Authority, Input, Refusal, Role, Table, TableId, TableView},
};

pub struct Tables {
    live: Arc<LiveTables>,
    store: Store,
    people: Arc<People>,
    communities: Arc<Communities>,
    clock: Clock,
}

impl Tables {
    pub(in crate::app) fn new(shared: &Dependencies, live: &Arc<LiveTables>, communities: &Arc<Communities>) -> Tables {
        Tables {
            live: live.clone(),
            store: shared.store.clone(),
            people: shared.people.clone(),
            communities: communities.clone(),
            clock: shared.clock.clone(),
        }
    }

    /// The table with this id. One that is in another location than the caller is treated as closed.
    pub async fn get(&self, caller: &Caller, id: TableId) -> Result<TableHandle> {
        let is_here = |table: &TableHandle| *table.location() == caller.credentials().location;
        if let Some(table) = self.live.in_memory(id).filter(is_here) {
            return Ok(table);
        }

        caller.count_request()?;
        Ok(self.live.get(id).await?.filter(is_here).ok_or(Refusal::Closed)?)
    }

    /// Brings the table into memory, so that its front end is told of it.
    pub async fn load(&self, id: TableId) -> Result<()> {
        self.live.get(id).await.map(drop)
    }

    /// The table in the caller's location that their commands mean.
    pub async fn here(&self, caller: &Caller) -> Result<TableHandle> {
        self.here_for(caller, caller.id()).await
    }

    /// The shared table in the caller's location if the person is at it, or else their solo game, or else the shared
    /// table.
    pub async fn here_for(&self, caller: &Caller, person: PersonId) -> Result<TableHandle> {
        caller.count_request()?;
        let location = &caller.credentials().location;
        let shared = self.open_in(location, None).await?;
        let solo = match &shared {
            Some(shared) if shared.table().role_of(person) != Role::Watching => None,
            _ => self.open_in(location, Some(person)).await?,
        };
        solo.or(shared).ok_or(AppError::NoTable)
    }

    /// Like `here`, but with nothing else to stop a moderator reaches the newest solo game.
    pub async fn to_stop(&self, caller: &Caller) -> Result<TableHandle> {
        match self.here(caller).await {
            Err(AppError::NoTable) if caller.credentials().is_moderator => {
                let tables = self.store.open_tables_in(&caller.credentials().location).await?;
                let (newest, _) = tables.first().ok_or(AppError::NoTable)?;
                self.get(caller, *newest).await
            }
            other => other,
        }
    }

    /// What the caller sees of the table that `here` finds, if there is one.
    pub async fn view_here(&self, caller: &Caller) -> Result<Option<TableView>> {
        match self.here(caller).await {
            Err(AppError::NoTable) => Ok(None),
            other => Ok(Some(self.view(caller, &other?))),
        }
    }

    pub fn view(&self, caller: &Caller, table: &TableHandle) -> TableView {
        table.view_of(&table.table(), caller.id(), caller.credentials().is_moderator.into())
    }

    pub async fn invite(&self, caller: &Caller, table: &TableHandle, invitee: &ExternalId) -> Result<TableView> {
        // Asked first, so that nobody is stored for an invitation that is refused.
        let guess = Action::Invite(caller.person_known_as(invitee).await?);
        table.table().check(caller.id(), Authority::Player, &guess, self.clock.now())?;

        let invitee = self.people.find_or_add(invitee).await?;
        self.act(caller, table, Action::Invite(invitee)).await
    }

    /// Returns the caller's view as the action left it, once that is stored.
    pub async fn act(&self, caller: &Caller, table: &TableHandle, action: Action) -> Result<TableView> {
        let after = self.apply(caller, table, action).await?;
        Ok(table.view_of(&after, caller.id(), caller.credentials().is_moderator.into()))
    }

    /// Like `act`, but returns the table and spares the work of a view.
    pub(in crate::app) async fn apply(
        &self,
        caller: &Caller,
        table: &TableHandle,
        action: Action,
    ) -> Result<Arc<Table>> {
        let authority = Authority::from(caller.credentials().is_moderator);
        let before = table.table();

        // A legal card is free, so that a rate limit never costs a turn.
        let is_a_legal_card = matches!(action, Action::Play { .. })
            && before.check(caller.id(), authority, &action, self.clock.now()).is_ok();
        if !is_a_legal_card {
            caller.count_request()?;
        }

        let actor = self.actor(caller, table, &action).await?;
        if before.role_of(caller.id()).is_seated() {
            table.charge_searches_to(caller.client());
        }
        let after = table.request(Input::Action(actor, action.clone())).await?;
        if authority.is_moderator() {
            self.record_moderators_act(caller, &action, &before, &after).await;
        }
        Ok(after)
    }

    /// The location's shared table, or the owner's solo game there.
    pub(super) async fn open_in(&self, location: &ExternalId, owner: Option<PersonId>) -> Result<Option<TableHandle>> {
        let tables = self.store.open_tables_in(location).await?;
        let Some((id, _)) = tables.into_iter().find(|&(_, theirs)| theirs == owner) else { return Ok(None) };
        self.live.get(id).await
    }

    pub(in crate::app) async fn abandon_in_location(&self, location: &ExternalId) -> Result<()> {
        let tables = self.store.open_tables_in(location).await?;
        self.abandon(tables.into_iter().map(|(id, _)| id).collect()).await
    }

    pub(in crate::app) async fn abandon_in_community(&self, community: CommunityId) -> Result<()> {
        self.abandon(self.store.open_tables_of(community).await?).await
    }

    async fn abandon(&self, tables: Vec<TableId>) -> Result<()> {
        for table in self.live.get_all(tables).await? {
            table.abandon().await;
        }
        Ok(())
    }

    /// Only joining stores the person, and tells the table more than their name.
    async fn actor(&self, caller: &Caller, table: &TableHandle, action: &Action) -> Result<Actor> {
        let credentials = caller.credentials();
        if *action != Action::Join {
            return Ok(Actor { is_moderator: credentials.is_moderator, ..caller.person().into() });
        }

        self.communities.check_not_barred(caller).await?;
        Ok(Actor {
            person: caller.stored_person().await?,
            is_moderator: credentials.is_moderator,
            groups: credentials.groups.clone(),
            fingerprint: Some(fingerprint(table.id(), &credentials.identity)),
        })
    }

    async fn record_moderators_act(&self, caller: &Caller, action: &Action, before: &Table, after: &Table) {
        let location = || caller.credentials().location.key.clone();
        match *action {
            Action::Kick(target) if after.news().has_removed(target) => {
                self.communities.record(caller, ModeratorAct::Kick(location()), Some(target)).await;
            }
            Action::Void => self.communities.record(caller, ModeratorAct::VoidRound(location()), None).await,
            Action::Stop { .. } | Action::StopAfterRound if before.people() != [caller.id()] => {
                self.communities.record(caller, ModeratorAct::Stop(location()), None).await;
            }
            _ => {}
        }
    }
}

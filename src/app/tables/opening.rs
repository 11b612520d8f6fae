//! Opening a table, afresh or as a rematch.

use std::sync::Arc;

use super::{LiveTables, TableHandle, TableOpening, Tables};
use crate::{
    app::{
        communities::{Communities, CommunitySettings},
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::{Caller, People},
        runtime::{ChanceSource, Clock, Cost, DeliveryNotes, Ids},
    },
    people::{CommunityId, ExternalId, PersonId},
    store::{Store, TableAddress, write_document},
    table::{
        Action, Daily, Input, Invitees, MAX_INVITEES, NewTable, Refusal, Setup, SetupOptions, Table, TableId,
        TableMode, Wording,
    },
};

pub struct TableOpener {
    live: Arc<LiveTables>,
    tables: Arc<Tables>,
    communities: Arc<Communities>,
    store: Store,
    people: Arc<People>,
    ids: Arc<Ids>,
    clock: Clock,
    chance: ChanceSource,
}

/// A table that the caller may open. A front end can still check or make its location.
pub struct TablePlan {
    pub setup: Setup,
    pub wording: Wording,
    pub settings: CommunitySettings,
    /// `None` until something is stored of the community.
    community: Option<CommunityId>,
    rematch_of: Option<TableId>,
    invitees: Option<Invitees>,
}

/// Whom a new table is kept for, besides its host.
pub struct Invitation {
    pub people: Vec<ExternalId>,
    /// The key of a group in the community.
    pub group: Option<String>,
}

impl TableOpener {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        live: &Arc<LiveTables>,
        tables: &Arc<Tables>,
        communities: &Arc<Communities>,
    ) -> TableOpener {
        TableOpener {
            live: live.clone(),
            tables: tables.clone(),
            communities: communities.clone(),
            store: shared.store.clone(),
            people: shared.people.clone(),
            ids: shared.ids.clone(),
            clock: shared.clock.clone(),
            chance: shared.chance.clone(),
        }
    }

    pub async fn plan(&self, caller: &Caller, choices: &SetupOptions, mode: TableMode) -> Result<TablePlan> {
        let mut plan = self.plan_from_defaults(caller).await?;
        plan.setup.solo = mode == TableMode::Solo || caller.credentials().is_private;
        plan.setup = choices.apply_to(plan.setup)?;
        Ok(plan)
    }

    /// A try at a daily deal, at the community's pace.
    pub async fn plan_daily(&self, caller: &Caller, daily: Daily) -> Result<TablePlan> {
        let plan = self.plan_from_defaults(caller).await?;
        Ok(TablePlan { setup: Setup::for_daily(daily, plan.setup.pace), ..plan })
    }

    pub async fn keep_for(&self, plan: &mut TablePlan, Invitation { people, group }: Invitation) -> Result<()> {
        if plan.setup.solo {
            return Err(AppError::SoloHasNoInvitees);
        }
        if people.len() >= MAX_INVITEES {
            return Err(Refusal::TooManyInvitees.into());
        }

        let invitees = plan.invitees.insert(Invitees { people: Vec::new(), group });
        for identity in &people {
            invitees.add(self.people.find_or_add(identity).await?);
        }
        Ok(())
    }

    pub async fn plan_rematch(&self, caller: &Caller, old: TableId) -> Result<TablePlan> {
        let community = self.communities.of(caller).await?;
        let mut setup = self.store.match_setup(old, community.id).await?.ok_or(Refusal::Closed)?.for_rematch();
        let people = self.store.players_of(old).await?;
        if !people.contains(&caller.id()) {
            return Err(AppError::DidNotPlay);
        }

        let plan = self.plan_from_defaults(caller).await?;
        setup.limit_timer(plan.setup.longest_timer());
        let invitees = setup.by_invitation.then_some(Invitees { people, group: None });
        Ok(TablePlan { setup, rematch_of: Some(old), invitees, ..plan })
    }

    /// The table that keeps one with this set-up from opening in the caller's location.
    pub async fn table_in_the_way(&self, caller: &Caller, setup: &Setup) -> Result<TableHandle> {
        let owner = setup.solo.then_some(caller.id());
        self.tables.open_in(&caller.credentials().location, owner).await?.ok_or(AppError::NoTable)
    }

    /// Opens the table in the caller's location, for a front end that keeps nothing of its own about it.
    pub async fn open(&self, caller: &Caller, plan: TablePlan) -> Result<TableHandle> {
        self.open_in(caller, plan, caller.credentials().location.clone(), None).await
    }

    /// Opens the table for a front end that delivers it: that keeps notes on it, and releases it after its end.
    pub async fn open_delivered(
        &self,
        caller: &Caller,
        plan: TablePlan,
        location: ExternalId,
        notes: &impl DeliveryNotes,
    ) -> Result<TableHandle> {
        self.open_in(caller, plan, location, Some(write_document(notes))).await
    }

    /// Checks that the caller may start a game here, and charges them for it.
    pub(in crate::app) async fn plan_from_defaults(&self, caller: &Caller) -> Result<TablePlan> {
        let community = self.communities.of(caller).await?;
        caller.charge(Cost::Start)?;
        self.communities.check_not_barred(caller).await?;

        let settings: CommunitySettings = community.settings()?;
        let credentials = caller.credentials();
        let here = credentials.parent_location.as_ref().unwrap_or(&credentials.location.key);
        if !settings.locations.is_empty() && !settings.locations.contains(here) {
            return Err(AppError::WrongLocation(settings.locations));
        }

        let language = Communities::language_in_public(caller, &settings);
        Ok(TablePlan {
            setup: settings.defaults,
            wording: Wording { language: Some(language), ..settings.wording.clone() },
            settings,
            community: community.is_stored().then_some(community.id),
            rematch_of: None,
            invitees: None,
        })
    }

    async fn open_in(
        &self,
        caller: &Caller,
        plan: TablePlan,
        location: ExternalId,
        notes: Option<String>,
    ) -> Result<TableHandle> {
        let TablePlan { setup, wording, settings, community, rematch_of, invitees } = plan;
        let host = caller.stored_person().await?;
        self.replace_deserted_tables(&location, host.id, &setup).await?;

        let community = match community {
            Some(stored) => stored,
            None => self.store.add_community(&caller.credentials().community).await?,
        };
        let new = NewTable { id: self.ids.new_table(), host, setup, wording, rematch_of, invitees };
        let opening = TableOpening {
            first_version: Table::open(new, self.clock.now(), &mut self.chance.at(0)),
            address: TableAddress { community, location: location.clone() },
            community: caller.credentials().community.clone(),
            notes,
            rematch_of,
        };

        let opened = self.live.open(opening).await;
        if matches!(opened, Err(AppError::Refused(Refusal::InUse))) && rematch_of.is_some() {
            return self.join_rematch(caller, &location, rematch_of).await;
        }

        let table = opened?;
        table.charge_searches_to(caller.client());
        if !settings.welcomed {
            // The game is on. If this fails, the next table points to the lesson again.
            let _ = self.communities.edit(caller, |settings| settings.welcomed = true).await;
        }
        Ok(table)
    }

    /// Closes the host's own solo game and, for a shared table, the location's last one, if everyone is away from them.
    async fn replace_deserted_tables(&self, location: &ExternalId, host: PersonId, setup: &Setup) -> Result<()> {
        let owners = [Some(host)].into_iter().chain((!setup.solo).then_some(None));
        for owner in owners {
            if let Some(old) = self.tables.open_in(location, owner).await? {
                // A table that is in use refuses, and opening the new one then says so.
                let _ = old.request(Input::Replace).await;
            }
        }
        Ok(())
    }

    /// The first to ask for a rematch opens its lobby, and the others join that.
    async fn join_rematch(&self, caller: &Caller, location: &ExternalId, of: Option<TableId>) -> Result<TableHandle> {
        let is_that_rematch =
            |table: &TableHandle| table.public_view().phase.lobby().is_some_and(|lobby| lobby.rematch_of == of);
        let lobby = self.tables.open_in(location, None).await?.filter(is_that_rematch).ok_or(Refusal::InUse)?;

        self.tables.act(caller, &lobby, Action::Join).await?;
        Ok(lobby)
    }
}

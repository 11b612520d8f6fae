//! Opening a table, afresh or as a rematch.

use super::{AppError, Caller, CommunitySettings, DeliveryNotes, TableHandle, error::Result, flood::Cost};
use crate::{
    people::{CommunityId, OutsideId},
    store::{Home, write_document},
    table::{Action, Choices, Input, Invitees, MOST_INVITEES, NewTable, Refusal, Setup, Table, TableId, Wording},
};

/// A table that the caller may open. A front end can still check or make its place.
pub struct TablePlan {
    pub setup: Setup,
    pub wording: Wording,
    pub settings: CommunitySettings,
    community: Option<CommunityId>,
    rematch_of: Option<TableId>,
    invitees: Option<Invitees>,
}

/// Whom a new table is kept for, besides its host.
pub struct Invitation {
    pub people: Vec<OutsideId>,
    /// The key of a group in the community.
    pub group: Option<String>,
}

impl Caller {
    pub async fn plan_table(&self, choices: &Choices, solo: bool) -> Result<TablePlan> {
        let mut plan = self.plan().await?;
        plan.setup.solo = solo || self.credentials.is_private;
        plan.setup = choices.apply_to(plan.setup)?;
        Ok(plan)
    }

    pub async fn keep_for(&self, plan: &mut TablePlan, Invitation { people, group }: Invitation) -> Result<()> {
        if plan.setup.solo {
            return Err(AppError::SoloHasNoInvitees);
        } else if people.len() >= MOST_INVITEES {
            return Err(Refusal::TooManyInvitees.into());
        }
        let invitees = plan.invitees.insert(Invitees { people: Vec::new(), group });
        for identity in &people {
            invitees.add(self.services().people.find_or_add(identity).await?);
        }
        Ok(())
    }

    pub async fn plan_rematch(&self, old: TableId) -> Result<TablePlan> {
        let store = &self.services().store;
        let mut setup = store.match_setup(old, self.community().await?.id).await?.ok_or(Refusal::Closed)?;
        let people = store.players_of(old).await?;
        if !people.contains(&self.id()) {
            return Err(AppError::DidNotPlay);
        }
        let (plan, invitees) = (self.plan().await?, setup.by_invitation.then_some(Invitees { people, group: None }));
        setup.limit_timer(plan.setup.longest_timer());
        Ok(TablePlan { setup, rematch_of: Some(old), invitees, ..plan })
    }

    pub(super) async fn plan(&self) -> Result<TablePlan> {
        let community = self.community().await?;
        self.charge(Cost::Start)?;
        self.check_not_barred().await?;
        let settings: CommunitySettings = community.settings()?;
        let here = self.credentials.parent_place.as_ref().unwrap_or(&self.credentials.place.key);
        if !settings.places.is_empty() && !settings.places.contains(here) {
            return Err(AppError::WrongPlace(settings.places));
        }
        let wording = Wording { language: Some(self.language_in_public(&settings)), ..settings.wording.clone() };
        let community = community.is_stored().then_some(community.id);
        Ok(TablePlan { setup: settings.defaults, wording, settings, community, rematch_of: None, invitees: None })
    }

    /// The table that keeps one of this kind from opening in the caller's place.
    pub async fn table_in_the_way(&self, solo: bool) -> Result<TableHandle> {
        self.table_in(&self.credentials.place, solo.then_some(self.id())).await?.ok_or(AppError::NoTable)
    }

    /// Opens the table in the caller's place, for a front end that keeps nothing of its own about it.
    pub async fn open_table(&self, plan: TablePlan) -> Result<TableHandle> {
        self.open(plan, self.credentials.place.clone(), None).await
    }

    /// Opens the table for a front end that delivers it: that keeps notes on it, and releases it after its end.
    pub async fn open_delivered_table(
        &self,
        plan: TablePlan,
        place: OutsideId,
        notes: &impl DeliveryNotes,
    ) -> Result<TableHandle> {
        self.open(plan, place, Some(write_document(notes))).await
    }

    /// Only a paused match makes room. The first to ask for a rematch opens its lobby, and the others join that.
    async fn open(&self, plan: TablePlan, place: OutsideId, notes: Option<String>) -> Result<TableHandle> {
        let TablePlan { setup, wording, settings, community, rematch_of, invitees } = plan;
        let (store, outside) = (&self.services().store, &self.credentials.community);
        let host = self.stored_person().await?;
        let in_the_way = [Some(host.id)].into_iter().chain((!setup.solo).then_some(None));
        for owner in in_the_way {
            if let Some(old) = self.table_in(&place, owner).await? {
                let _ = old.step(Input::Replace).await;
            }
        }
        let community = match community {
            Some(stored) => stored,
            None => store.add_community(outside).await?,
        };
        let new = NewTable { id: self.app.0.tables.new_id(), host, setup, wording, rematch_of, invitees };
        let opened = Table::open(new, self.app.clock().now(), &mut self.services().chance.at(0));
        match self.app.0.tables.open(Home { community, place: place.clone() }, opened, notes, rematch_of).await {
            Err(AppError::Refused(Refusal::InUse)) if rematch_of.is_some() => {
                let is_that_rematch =
                    |table: &TableHandle| self.view(table).phase.lobby().is_some_and(|it| it.rematch_of == rematch_of);
                let lobby = self.table_in(&place, None).await?.filter(is_that_rematch);
                let lobby = lobby.ok_or(Refusal::InUse)?;
                self.act(&lobby, Action::Join).await.map(|_| lobby)
            }
            Ok(table) => {
                // The game is on. If these fail, the lesson is pointed to again, and a room's page needs a reload.
                if !settings.welcomed {
                    let _ = self.note_welcomed().await;
                }
                let _ = self.app.refresh_rooms(store.room_of_table(table.id()).await.unwrap_or_default()).await;
                Ok(table)
            }
            refusal => refusal,
        }
    }
}

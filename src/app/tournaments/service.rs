//! Opening a tournament, finding it, and acting in it.

use std::{sync::Arc, time::Duration};

use serde_json::{Value, json};

use super::{LiveTournaments, TournamentHandle};
use crate::{
    app::{
        communities::{Communities, ModeratorAct},
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::Caller,
        runtime::{Clock, DeliveryNotes, Ids},
        tables::TableOpener,
    },
    calendar::Zone,
    people::{CommunityId, ExternalId, Person, PersonId},
    store::{Store, StoredTournament, TableAddress, write_document},
    table::{Actor, Authority, TournamentId},
    tournament::{
        Tournament, TournamentAction, TournamentInput, TournamentOptions, TournamentPlan, TournamentRefusal,
        TournamentView,
    },
};

pub struct Tournaments {
    live_tournaments: Arc<LiveTournaments>,
    opener: Arc<TableOpener>,
    communities: Arc<Communities>,
    store: Store,
    ids: Arc<Ids>,
    clock: Clock,
    downtime: Duration,
}

/// A front end's first notes on a tournament, and those that each of its tables starts with, as JSON.
#[derive(Default)]
struct FirstNotes {
    tournament: Option<String>,
    tables: Option<String>,
}

impl Tournaments {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        live_tournaments: &Arc<LiveTournaments>,
        opener: &Arc<TableOpener>,
        communities: &Arc<Communities>,
    ) -> Tournaments {
        Tournaments {
            live_tournaments: live_tournaments.clone(),
            opener: opener.clone(),
            communities: communities.clone(),
            store: shared.store.clone(),
            ids: shared.ids.clone(),
            clock: shared.clock.clone(),
            downtime: shared.downtime,
        }
    }

    /// Returns the plan and the time zone that its start was read in. Nothing is stored, so it can be previewed first.
    pub async fn plan(&self, caller: &Caller, choices: &TournamentOptions) -> Result<(TournamentPlan, Zone)> {
        if caller.credentials().is_private {
            return Err(AppError::HasNoSettings);
        }
        let table = self.opener.plan_from_defaults(caller).await?;
        let zone = self.communities.of(caller).await?.zone();
        Ok(choices.plan(table.setup, table.wording, &zone, self.clock.now())?)
    }

    /// Opens the tournament in the caller's location, for a front end that keeps nothing of its own about it.
    pub async fn open(&self, caller: &Caller, plan: TournamentPlan) -> Result<TournamentHandle> {
        self.add(caller, plan, FirstNotes::default()).await
    }

    /// Like `open`, for a front end that keeps notes on the tournament and makes its tables' locations.
    /// Each table starts with `table_notes`.
    pub async fn open_delivered(
        &self,
        caller: &Caller,
        plan: TournamentPlan,
        notes: &impl DeliveryNotes,
        table_notes: &impl DeliveryNotes,
    ) -> Result<TournamentHandle> {
        let notes = FirstNotes { tournament: Some(write_document(notes)), tables: Some(write_document(table_notes)) };
        self.add(caller, plan, notes).await
    }

    /// A tournament of another community than the caller's is treated as over.
    pub async fn get(&self, caller: &Caller, id: TournamentId) -> Result<TournamentHandle> {
        let community = self.communities.of(caller).await?.id;
        let found = self.find(id).await?.filter(|handle| handle.community() == community);
        Ok(found.ok_or(TournamentRefusal::Over)?)
    }

    /// The latest tournament in the caller's location, open or not.
    pub async fn here(&self, caller: &Caller) -> Result<Option<TournamentHandle>> {
        caller.count_request()?;
        self.latest_in(&caller.credentials().location).await
    }

    pub fn view(&self, caller: &Caller, handle: &TournamentHandle) -> TournamentView {
        handle.view_for(caller.id(), authority_of(caller))
    }

    /// Returns the caller's view once the action is stored.
    pub async fn act(
        &self,
        caller: &Caller,
        handle: &TournamentHandle,
        action: TournamentAction,
    ) -> Result<TournamentView> {
        caller.count_request()?;
        let before = handle.tournament();
        // Asked first, so that nobody is stored for a sign-up that is refused.
        before.check(caller.id(), authority_of(caller), action)?;

        if action == TournamentAction::SignUp {
            self.communities.check_not_barred(caller).await?;
            caller.stored_person().await?;
        }
        let actor = Actor { is_moderator: authority_of(caller).is_moderator(), ..caller.person().into() };
        handle.step(TournamentInput::Action(actor, action)).await?;

        let took_a_moderator =
            before.check(caller.id(), Authority::Player, action) == Err(TournamentRefusal::OnlyOrganiser);
        if took_a_moderator {
            let target = if let TournamentAction::Remove(target) = action { Some(target) } else { None };
            self.communities
                .record(caller, ModeratorAct::ManageTournament(handle.location().key.clone()), target)
                .await;
        }
        Ok(self.view(caller, handle))
    }

    /// Wakes the front end that shows the tournament, after bringing it into memory if need be.
    pub async fn show_again(&self, id: TournamentId) -> Result<()> {
        if let Some(handle) = self.find(id).await? {
            handle.0.touch();
        }
        Ok(())
    }

    pub(in crate::app) async fn find(&self, id: TournamentId) -> Result<Option<TournamentHandle>> {
        Ok(self.live_tournaments.get_all(vec![id]).await?.pop())
    }

    pub(in crate::app) async fn naming(&self, person: PersonId) -> Result<Vec<TournamentHandle>> {
        self.live_tournaments.get_all(self.store.tournaments_referring_to(person).await?).await
    }

    pub(in crate::app) async fn tell_those_naming(&self, person: PersonId, input: TournamentInput) -> Result<()> {
        for handle in self.naming(person).await? {
            handle.step(input.clone()).await?;
        }
        Ok(())
    }

    /// Gives the person this name in those of their open tournaments that `is_meant` picks.
    pub(in crate::app) async fn rename(
        &self,
        person: &Person,
        is_meant: impl Fn(&TournamentHandle) -> bool,
    ) -> Result<()> {
        for handle in self.live_tournaments.get_all(self.store.open_tournaments_referring_to(person.id).await?).await? {
            if is_meant(&handle) {
                handle.step(TournamentInput::Rename(person.clone())).await?;
            }
        }
        Ok(())
    }

    pub(in crate::app) async fn abandon_in_location(&self, location: &ExternalId) -> Result<()> {
        match self.latest_in(location).await? {
            Some(handle) => handle.abandon().await,
            None => Ok(()),
        }
    }

    pub(in crate::app) async fn abandon_in_community(&self, community: CommunityId) -> Result<()> {
        for handle in self.live_tournaments.get_all(self.store.open_tournaments_of(community).await?).await? {
            handle.abandon().await?;
        }
        Ok(())
    }

    /// The person's part in each tournament, for their export.
    pub(in crate::app) async fn export(&self, person: PersonId) -> Result<Value> {
        let mut entries = Vec::new();
        for handle in self.naming(person).await? {
            let view = handle.view_for(person, Authority::Player);
            let own = view.own();
            entries.push(json!({
                "server_id": handle.0.context().community.key,
                "tournament_id": view.id.to_string(),
                "title": view.plan.name,
                "name": handle.tournament().name_of(person),
                "organiser": view.organiser.as_ref().is_some_and(|organiser| organiser.id == person),
                "place": own.and_then(|row| row.place),
                "points": own.map(|row| &row.points_by_stage),
                "losses": own.map(|row| row.losses),
            }));
        }
        Ok(entries.into())
    }

    async fn latest_in(&self, location: &ExternalId) -> Result<Option<TournamentHandle>> {
        match self.store.latest_tournament_in(location).await? {
            Some(id) => self.find(id).await,
            None => Ok(None),
        }
    }

    async fn add(&self, caller: &Caller, plan: TournamentPlan, notes: FirstNotes) -> Result<TournamentHandle> {
        caller.count_request()?;
        self.communities.check_not_barred(caller).await?;

        let credentials = caller.credentials();
        let community = self.store.add_community(&credentials.community).await?;
        let organiser = caller.stored_person().await?;
        let new = StoredTournament {
            tournament: Tournament::open(self.ids.new_tournament(), organiser, plan, self.clock.now()),
            address: TableAddress { community, location: credentials.location.clone() },
            community: credentials.community.clone(),
            downtime: self.downtime,
            table_notes: notes.tables,
        };
        self.live_tournaments.add(new, notes.tournament).await
    }
}

/// Both moderators and managers may do all that an organiser may.
fn authority_of(caller: &Caller) -> Authority {
    Authority::from(caller.credentials().is_moderator || caller.credentials().is_manager)
}

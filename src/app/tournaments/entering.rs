//! Opening a tournament, finding it, and acting in it.

use serde_json::{Value, json};

use super::TournamentHandle;
use crate::{
    app::{App, AppError, Caller, DeliveryNotes, ModeratorAct, error::Result},
    calendar::Zone,
    people::{OutsideId, PersonId},
    store::{Home, StoreError, StoredTournament, write_document},
    table::{Actor, TournamentId},
    tournament::{
        Tournament, TournamentAction, TournamentChoices, TournamentInput, TournamentPlan, TournamentRefusal,
        TournamentView,
    },
};

impl Caller {
    /// It stores nothing, so that its start can be shown back first, in the zone that it was read in.
    pub async fn plan_tournament(&self, choices: &TournamentChoices) -> Result<(TournamentPlan, Zone)> {
        if self.credentials.is_private {
            return Err(AppError::HasNoSettings);
        }
        let (table, zone) = (self.plan().await?, self.community().await?.zone());
        Ok(choices.plan((table.setup, table.wording), &zone, self.app.clock().now())?)
    }

    /// In the caller's place, for a front end that keeps nothing of its own about it.
    pub async fn open_tournament(&self, plan: TournamentPlan) -> Result<TournamentHandle> {
        self.add_tournament(plan, None, None).await
    }

    /// For a front end that keeps notes on it, and makes its tables' places. Each table starts with `table_notes`.
    pub async fn open_delivered_tournament(
        &self,
        plan: TournamentPlan,
        notes: &impl DeliveryNotes,
        table_notes: &impl DeliveryNotes,
    ) -> Result<TournamentHandle> {
        self.add_tournament(plan, Some(write_document(notes)), Some(write_document(table_notes))).await
    }

    async fn add_tournament(
        &self,
        plan: TournamentPlan,
        notes: Option<String>,
        table_notes: Option<String>,
    ) -> Result<TournamentHandle> {
        self.count_request()?;
        self.check_not_barred().await?;
        let (services, id, app) = (self.services(), TournamentId(self.app.0.tables.new_id().0), self.app.clone());
        let community = services.store.add_community(&self.credentials.community).await?;
        let new = StoredTournament {
            tournament: Tournament::open(id, self.stored_person().await?, plan, services.clock.now()),
            home: Home { community, place: self.credentials.place.clone() },
            downtime: services.downtime,
            table_notes,
        };
        // Once it is stored it must get its task, even if whoever asked has gone.
        let add = async move {
            app.0.services.store.add_tournament(&new, notes).await.map_err(|error| match error {
                StoreError::PlaceBusy => AppError::Tournament(TournamentRefusal::InUse),
                other => other.into(),
            })?;
            let handle = app.0.tournaments.get(id).await?.ok_or(TournamentRefusal::Over)?;
            app.direct(handle.clone());
            app.refresh_room_at(handle.place()).await.map(|()| handle)
        };
        tokio::spawn(add).await.unwrap_or(Err(AppError::Panicked))
    }

    /// One of another community is as good as gone.
    pub async fn tournament(&self, id: TournamentId) -> Result<TournamentHandle> {
        let (community, found) = (self.community().await?.id, self.app.0.tournaments.get(id).await?);
        Ok(found.filter(|it| it.home().community == community).ok_or(TournamentRefusal::Over)?)
    }

    /// The latest in the caller's place, open or not.
    pub async fn tournament_here(&self) -> Result<Option<TournamentHandle>> {
        self.count_request()?;
        self.app.tournament_in(&self.credentials.place).await
    }

    pub fn view_tournament(&self, handle: &TournamentHandle) -> TournamentView {
        handle.tournament().view_for(self.id(), self.oversees(), self.app.pace())
    }

    /// They may do all that an organiser may.
    const fn oversees(&self) -> bool {
        self.credentials.is_moderator || self.credentials.is_manager
    }

    /// Returns the caller's view as the action left it, once that is stored.
    pub async fn act_in(&self, handle: &TournamentHandle, action: TournamentAction) -> Result<TournamentView> {
        self.count_request()?;
        let (before, mut person) = (handle.tournament(), self.person());
        // Asked first, so that nobody is stored for a sign-up that is refused.
        before.check(person.id, self.oversees(), action)?;
        if action == TournamentAction::SignUp {
            self.check_not_barred().await?;
            person = self.stored_person().await?;
        }
        let after = handle
            .step(TournamentInput::Action(Actor { is_moderator: self.oversees(), ..person.into() }, action))
            .await?;
        if before.check(self.id(), false, action) == Err(TournamentRefusal::OnlyOrganiser) {
            let target = if let TournamentAction::Remove(target) = action { Some(target) } else { None };
            self.record(ModeratorAct::ManageTournament(handle.place().key.clone()), target).await;
        }
        Ok(after.view_for(self.id(), self.oversees(), self.app.pace()))
    }
}

impl App {
    pub(in crate::app) async fn tournament_in(&self, place: &OutsideId) -> Result<Option<TournamentHandle>> {
        Ok(self.0.tournaments.all(self.0.services.store.latest_tournament_in(place).await?).await?.pop())
    }

    pub(in crate::app) async fn tournaments_naming(&self, person: PersonId) -> Result<Vec<TournamentHandle>> {
        self.0.tournaments.all(self.0.services.store.tournaments_naming(person).await?).await
    }

    /// For their export.
    pub(in crate::app) async fn tournaments_of(&self, person: PersonId) -> Result<Value> {
        let mut all = Vec::new();
        for handle in self.tournaments_naming(person).await? {
            let (tournament, server) =
                (handle.tournament(), self.0.services.store.community_key(handle.home().community).await?);
            let view = tournament.view_for(person, false, self.pace());
            let (organiser, own) = (view.organiser.as_ref().filter(|it| it.id == person), view.own());
            all.push(json!({
                "server_id": server,
                "tournament_id": view.id.0.to_string(),
                "title": view.plan.name,
                "name": tournament.name_of(person),
                "organiser": organiser.is_some(),
                "place": own.and_then(|row| row.place),
                "points": own.map(|row| &row.points_by_stage),
                "losses": own.map(|row| row.losses),
            }));
        }
        Ok(all.into())
    }
}

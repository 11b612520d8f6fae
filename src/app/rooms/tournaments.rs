//! A room's tournaments, as its visitors see them and act in them. Each of a tournament's tables has a room of its own.

use std::{collections::HashMap, sync::Arc};

use super::Visit;
use crate::{
    app::{
        dependencies::Dependencies,
        error::{AppError, Result, ignore_refusal},
        identity::{Caller, People},
        tournaments::{TournamentHandle, Tournaments},
    },
    people::PersonId,
    room::{self, Action},
    store::Store,
    table::{Authority, TournamentId},
    tournament::{TournamentAction, TournamentRefusal, TournamentView},
};

pub struct RoomTournaments {
    tournaments: Arc<Tournaments>,
    store: Store,
    people: Arc<People>,
}

impl RoomTournaments {
    pub(in crate::app) fn new(shared: &Dependencies, tournaments: &Arc<Tournaments>) -> RoomTournaments {
        RoomTournaments { tournaments: tournaments.clone(), store: shared.store.clone(), people: shared.people.clone() }
    }

    /// The room's latest tournament, open or not.
    pub async fn tournament(&self, visit: &Visit) -> Result<Option<TournamentHandle>> {
        visit.check(&Action::ReadCompetitions)?;
        match visit.view()?.tournament {
            Some(id) => self.tournaments.find(id).await,
            None => Ok(None),
        }
    }

    /// The room's tournament with this id, or else its latest.
    pub async fn find(&self, visit: &Visit, id: Option<&str>) -> Result<Option<TournamentHandle>> {
        let Some(id) = id else { return self.tournament(visit).await };
        match self.list(visit).await?.into_iter().find(|(listed, _)| listed.to_string() == id) {
            Some((id, _)) => self.tournaments.find(id).await,
            None => Ok(None),
        }
    }

    /// The id and the name of each tournament that the room has had, newest first.
    pub async fn list(&self, visit: &Visit) -> Result<Vec<(TournamentId, Option<String>)>> {
        visit.check(&Action::ReadCompetitions)?;
        Ok(self.store.tournaments_in(&visit.room.address().location).await?)
    }

    /// The owner may do all that the organiser may. Someone who is no member may only sign up.
    pub fn view(&self, visit: &Visit, tournament: &TournamentHandle) -> Result<TournamentView> {
        let room = visit.view()?;
        let mut view = tournament.view_for(room.viewer(), room.may_moderate.into());
        view.hide(|person| self.people.is_hidden(person));
        Ok(view)
    }

    /// The code of each table's room, by the key of its location.
    pub async fn table_codes(&self, visit: &Visit, tournament: &TournamentHandle) -> Result<HashMap<String, String>> {
        visit.check(&Action::ReadCompetitions)?;
        Ok(self.store.tournament_rooms(tournament.community()).await?)
    }

    /// Signing up makes a member.
    pub async fn sign_up(&self, visit: &Visit, typed_name: Option<&str>) -> Result<()> {
        let tournament = self.tournament(visit).await?.ok_or(TournamentRefusal::Over)?;
        let person = visit.newcomer(typed_name)?;

        // Asked first, so that someone whom the tournament refuses does not become a member.
        tournament.tournament().check(person.id, Authority::Player, TournamentAction::SignUp)?;
        visit.step(Action::Join(person.name)).await?;
        self.act(visit, TournamentAction::SignUp).await
    }

    pub async fn act(&self, visit: &Visit, action: TournamentAction) -> Result<()> {
        let caller = visit.caller(&Action::Compete).await?;
        let tournament = self.tournament(visit).await?.ok_or(TournamentRefusal::Over)?;
        self.tournaments.act(&caller, &tournament, action).await.map(drop)
    }

    /// A ban takes someone out of the tournament too, which the owner may not do to their own opponent.
    pub(super) async fn check_may_ban(&self, visit: &Visit, target: PersonId) -> Result<()> {
        let open = self.tournament(visit).await?.filter(TournamentHandle::is_open);
        if open.is_some_and(|handle| handle.tournament().are_opponents(visit.browser.person, target)) {
            return Err(TournamentRefusal::OwnOpponent.into());
        }
        Ok(())
    }

    /// Someone who leaves the room leaves its tournament, unless they are in the middle of one of its matches.
    pub(super) async fn withdraw_to_leave(&self, caller: &Caller) -> Result<()> {
        let Some(tournament) = self.tournaments.here(caller).await? else { return Ok(()) };
        match self.tournaments.act(caller, &tournament, TournamentAction::Withdraw { confirmed: false }).await {
            Err(AppError::Tournament(TournamentRefusal::Unconfirmed)) => Err(room::Refusal::StillPlaying.into()),
            other => ignore_refusal(other),
        }
    }
}

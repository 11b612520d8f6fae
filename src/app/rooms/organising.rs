//! Tournaments and seasons in a room of friends. Each of a tournament's tables has a room of its own.

use std::collections::HashMap;

use super::{
    Visit,
    codes::{self, new_code},
};
use crate::{
    app::{App, Caller, Credentials, TournamentHandle, error::Result},
    people::{OutsideId, Person},
    store::{Home, NewRoom},
    table::{Player, RoomError, RoomKind},
    tournament::{TournamentAction, TournamentRefusal},
};

impl App {
    /// Makes the room if it is not there yet, and the players its members.
    pub(in crate::app) async fn make_table_room(&self, home: &Home, players: &[Player]) -> Result<()> {
        let store = &self.0.services.store;
        let new = NewRoom { code: new_code(codes::ROOM), kind: RoomKind::Tournament, home: home.clone(), table: None };
        let room = match store.room_at(&home.place).await? {
            Some(room) => room,
            None => store.add_room(new, self.clock().now()).await?,
        };
        for person in players.iter().filter_map(Player::person) {
            store.save_member(room, person).await?;
        }
        Ok(())
    }

    pub(in crate::app) async fn refresh_room_at(&self, place: &OutsideId) -> Result<()> {
        self.refresh_rooms(self.0.services.store.room_at(place).await?).await
    }
}

impl Visit {
    /// For tournaments and seasons, which the room's owner oversees. One who is no member can only look.
    pub async fn organiser(&self) -> Result<Caller> {
        let member = self.state()?.room.member(self.browser.person).cloned();
        self.organiser_as(member.unwrap_or_else(Person::nobody)).await
    }

    async fn organiser_as(&self, person: Person) -> Result<Caller> {
        let room = &self.state()?.room;
        if room.kind != RoomKind::Friends {
            return Err(RoomError::Private.into());
        }
        let credentials = self.browser.credentials(person, room.community.clone(), room.place.clone());
        self.app.caller(Credentials { is_manager: room.owner() == Some(self.browser.person), ..credentials }).await
    }

    /// Only a member may act. Signing up makes one.
    pub async fn act_in_tournament(&self, action: TournamentAction, typed_name: Option<&str>) -> Result<()> {
        let state = self.state()?;
        let person = match action {
            TournamentAction::SignUp => {
                state.room.check_space_for(self.browser.person).map(|()| self.newcomer(&state, typed_name))??
            }
            _ => state.room.member(self.browser.person).ok_or(RoomError::NotAMember)?.clone(),
        };
        let caller = self.organiser_as(person.clone()).await?;
        caller.act_in(&caller.tournament_here().await?.ok_or(TournamentRefusal::Over)?, action).await?;
        if state.room.member(person.id) != Some(&person) {
            self.app.0.services.store.save_member(state.room.id, &person).await?;
            self.app.refresh_rooms([state.room.id]).await?;
        }
        Ok(())
    }

    /// The code of each table's room, by the key of its place.
    pub async fn table_codes(&self, tournament: &TournamentHandle) -> Result<HashMap<String, String>> {
        Ok(self.app.0.services.store.tournament_rooms(tournament.home().community).await?)
    }

    /// From a table's room, the code of the room that has the tournament. Only that room's members are told it.
    pub async fn way_back(&self) -> Result<Option<String>> {
        let (room, store) = (&self.state()?.room, &self.app.0.services.store);
        if room.kind != RoomKind::Tournament {
            return Ok(None);
        }
        // A room of friends is a community and a place under one key.
        let Some(parent) = store.room_at(&room.community).await? else { return Ok(None) };
        Ok(store
            .room(parent)
            .await?
            .filter(|parent| parent.member(self.browser.person).is_some())
            .map(|parent| parent.code))
    }
}

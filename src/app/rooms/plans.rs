//! A room's name and its next game, and the reminders of that game.

use std::{sync::Arc, time::Duration};

use super::{LiveRooms, RoomHandle, Visit};
use crate::{
    app::{
        alerts::{AlertSubject, Alerts},
        dependencies::Dependencies,
        error::{AppError, Result},
        runtime::{Clock, Cost},
    },
    calendar::Zone,
    game::Time,
    people::{on_one_line, parse_name},
    room::{Action, Input, NextGame, Refusal},
    store::Store,
};

const CHECK_EVERY: Duration = Duration::from_secs(30);

pub struct RoomPlans {
    live: LiveRooms,
    alerts: Arc<Alerts>,
    store: Store,
    clock: Clock,
}

impl RoomPlans {
    pub(in crate::app) fn new(shared: &Dependencies, live: &LiveRooms, alerts: &Arc<Alerts>) -> RoomPlans {
        RoomPlans {
            live: live.clone(),
            alerts: alerts.clone(),
            store: shared.store.clone(),
            clock: shared.clock.clone(),
        }
    }

    /// A blank name takes the room's name away.
    pub async fn name(&self, visit: &Visit, typed: &str) -> Result<()> {
        let is_blank = on_one_line(typed).is_empty();
        let name = if is_blank { None } else { Some(parse_name(typed).ok_or(Refusal::BadName)?) };
        visit.act(Action::SetName(name), Cost::Press).await
    }

    /// `weekly_in` names the time zone of a game that comes back each week.
    pub async fn plan_game(&self, visit: &Visit, starts_at: Time, weekly_in: Option<&str>) -> Result<()> {
        let weekly_in = weekly_in.map(Zone::parse).transpose().map_err(AppError::Zone)?;
        let game = NextGame { starts_at, weekly_in, is_reminded: false };
        // Each plan can lead to an alert, so plans are as scarce as new tables.
        visit.act(Action::SetNextGame(Some(game)), Cost::Start).await
    }

    pub async fn cancel_game(&self, visit: &Visit) -> Result<()> {
        visit.act(Action::SetNextGame(None), Cost::Press).await
    }

    pub(in crate::app) async fn keep_reminding(self: Arc<Self>) {
        loop {
            let next = self.clock.now() + CHECK_EVERY;
            if let Err(error) = self.advance_due_games().await {
                tracing::warn!(%error, "could not send the reminder of a next game");
            }
            self.clock.sleep_until(Some(next)).await;
        }
    }

    async fn advance_due_games(&self) -> Result<()> {
        for id in self.store.rooms_with_a_game_due(self.clock.now()).await? {
            if let Some(room) = self.live.get(id).await? {
                room.step(Input::NextGameDue).await?;
                self.remind(&room);
            }
        }
        Ok(())
    }

    /// Alerts the members who are not looking. After an outage, a game that has begun gets no reminder.
    fn remind(&self, room: &RoomHandle) {
        let state = room.state();
        let saved = state.saved();
        let is_about_to_start = |game: &&NextGame| game.is_reminded && self.clock.now() < game.starts_at;
        let Some(game) = saved.next_game.as_ref().filter(is_about_to_start) else { return };

        let members = saved.members.iter().map(|member| member.person.id);
        let absent = Vec::from_iter(members.filter(|&member| !state.is_looking(member)));
        let subject = AlertSubject::NextGame { room_name: saved.name.clone(), starts_at: game.starts_at };
        self.alerts.raise_for_members(room, &absent, subject);
    }
}

//! The one task that runs a tournament's tables. It works only from what is stored, so it can start again at any point.

use std::{future, sync::Arc, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};

use super::TournamentHandle;
use crate::{
    app::{
        error::{AppError, Result, ignore_refusal},
        identity::new_place_key,
        rooms::{LiveRooms, RoomHandle},
        runtime::{ChanceSource, Clock, Ids, Job, Tasks},
        tables::{LiveTables, TableHandle, TableOpening},
    },
    game::Match,
    people::OutsideId,
    room::{self, RoomKind},
    store::{Home, Store, StoreError},
    table::{Actor, Player, Refusal, Table, TableId},
    tournament::{TableOrder, TableProgress, TableReport, TournamentAction, TournamentInput},
};

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// What every tournament's director works with.
pub(super) struct DirectorTools {
    pub store: Store,
    pub rooms: LiveRooms,
    pub tables: Arc<LiveTables>,
    pub ids: Arc<Ids>,
    pub clock: Clock,
    pub chance: ChanceSource,
    pub tasks: Tasks,
    pub pace: Duration,
}

pub(super) struct Director {
    pub tools: Arc<DirectorTools>,
    pub handle: TournamentHandle,
    /// The room that holds the tournament. Without one, its front end makes the places for its tables.
    pub room: Option<RoomHandle>,
}

impl Job for Director {
    const NAME: &'static str = "a tournament's task";

    async fn run(&mut self) {
        let tasks = self.tools.tasks.clone();
        while !self.handle.tournament().is_settled() && !self.handle.0.is_retired() {
            let outcome = tokio::select! {
                biased;
                () = tasks.stopping() => return,
                outcome = self.take_a_turn() => outcome,
            };
            if let Err(error) = outcome {
                tracing::error!(tournament = %self.handle.id(), %error, "could not move a tournament on; trying again");
                tokio::time::sleep(RETRY_AFTER).await;
            }
        }
    }
}

impl Director {
    /// Brings every table into line, and then waits for the next thing to do.
    async fn take_a_turn(&mut self) -> Result<()> {
        let room_version = self.remove_banned_entrants().await?;

        let tournament = self.handle.tournament();
        let mut table_news = FuturesUnordered::new();
        for order in tournament.orders() {
            let seated = Vec::from_iter(order.players.iter().filter_map(|player| Some(player.person()?.id)));
            if let Some(table) = self.carry_out(order).await? {
                table_news.push(table.until_closed_or_deserted_by(seated));
            }
        }

        tokio::select! {
            biased;
            () = self.handle.changed() => {}
            Some(deserter) = table_news.next() => {
                if let Some(person) = deserter {
                    let withdraw = TournamentAction::Withdraw { confirmed: true };
                    ignore_refusal(self.handle.step(TournamentInput::Action(person.into(), withdraw)).await)?;
                }
            }
            () = stored_change(&mut self.room, room_version) => {}
            () = self.tools.clock.sleep_until(tournament.next_due(self.tools.pace)) => {
                self.handle.give_back_lost_time().await?;
                self.handle.step(TournamentInput::Due(self.tools.pace)).await?;
            }
        }
        Ok(())
    }

    /// Out of the room means out of its tournament. Returns the version of the room that was read.
    async fn remove_banned_entrants(&self) -> Result<u32> {
        let Some(room) = self.room.as_ref().map(RoomHandle::state) else { return Ok(0) };
        let banned = Vec::from_iter(self.handle.tournament().people_in().filter(|&person| room.is_banned(person)));

        for person in banned {
            let removal = TournamentInput::Action(Actor::authority(), TournamentAction::Remove(person));
            ignore_refusal(self.handle.step(removal).await)?;
        }
        Ok(room.version())
    }

    /// Takes the table one step on. Returns it if it is in play.
    async fn carry_out(&self, order: TableOrder) -> Result<Option<TableHandle>> {
        let number = order.number;
        let input = match (order.progress, &order.place) {
            (TableProgress::Waiting(_), Some(_)) => TournamentInput::Number(number, self.tools.ids.new_table()),
            (TableProgress::Waiting(_), None) if self.room.is_some() => TournamentInput::Place(number, new_place_key()),
            (TableProgress::Waiting(_), None) | (TableProgress::Done, _) => return Ok(None),
            (TableProgress::Opening(id), _) => self.open(number, id).await?,
            (TableProgress::Playing(id), _) => match self.tools.tables.get(id).await?.filter(TableHandle::is_open) {
                Some(table) => return bring_into_line(&table, &order).await.map(|()| Some(table)),
                None => TournamentInput::Closed(number, self.report(id).await?),
            },
        };
        self.handle.step(input).await.map(|_| None)
    }

    async fn open(&self, number: usize, id: TableId) -> Result<TournamentInput> {
        let context = self.handle.0.context();
        let never_opened = TournamentInput::Closed(number, TableReport::of(None, None));

        // Nobody can erase themselves between the reading of the order and the opening of its table.
        let _no_steps = self.handle.0.hold_steps().await;
        if self.tools.store.match_setup(id, context.home.community).await?.is_some() {
            return Ok(TournamentInput::Opened(number));
        }
        let mut orders = self.handle.tournament().orders().into_iter();
        let order = orders.find(|order| order.number == number && !order.is_called_off);
        let Some(TableOrder { place: Some(key), setup, wording, players, .. }) = order else { return Ok(never_opened) };

        let home =
            Home { community: context.home.community, place: OutsideId::new(&context.home.place.front_end, key) };
        let _table_room = self.seat_in_a_room(&home, &players).await?;
        let now = self.tools.clock.now();
        let opening = TableOpening {
            first_version: Table::open_sitting(id, (setup, wording), players, now, &mut self.tools.chance.at(0)),
            home,
            community: context.community.clone(),
            notes: context.table_notes.clone(),
            rematch_of: None,
        };

        match self.tools.tables.open(opening).await {
            Ok(_) => Ok(TournamentInput::Opened(number)),
            // Someone has started a game of their own there.
            Err(AppError::Refused(Refusal::InUse)) => Ok(never_opened),
            Err(error) => Err(error),
        }
    }

    /// In a room's tournament, makes the table's own room if it is not there yet, and the players its members.
    async fn seat_in_a_room(&self, home: &Home, players: &[Player]) -> Result<Option<RoomHandle>> {
        if self.room.is_none() {
            return Ok(None);
        }
        let room = match self.tools.rooms.at(&home.place).await? {
            Some(room) => room,
            None => self.tools.rooms.open(RoomKind::Tournament, home, None).await?,
        };

        for person in players.iter().filter_map(Player::person) {
            room.step(room::Input::Admit(person.clone())).await?;
        }
        Ok(Some(room))
    }

    /// Reads the table's result from its log, since the table itself may be gone.
    async fn report(&self, id: TableId) -> Result<TableReport> {
        let log = match self.tools.store.read_match(id).await {
            Err(StoreError::Unreadable(_)) => None,
            other => other?,
        };
        let game = log.as_ref().and_then(|log| Match::replay(log.rules, log.seats, &log.entries).ok());
        Ok(TableReport::of(game.as_ref().map(Match::story), log.and_then(|log| log.ending)))
    }
}

async fn bring_into_line(table: &TableHandle, order: &TableOrder) -> Result<()> {
    for input in order.inputs() {
        ignore_refusal(table.step(input).await)?;
    }
    Ok(())
}

/// Waits for the room to get past this version. People's coming and going does not change it.
async fn stored_change(room: &mut Option<RoomHandle>, version: u32) {
    if let Some(room) = room {
        while room.changed().await {
            if room.state().version() != version {
                return;
            }
        }
    }
    future::pending().await
}

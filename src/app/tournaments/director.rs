//! The one task that runs a tournament's tables. It works only from what is stored, so it can start again at any point.

use std::{future, sync::Arc, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};

use super::TournamentHandle;
use crate::{
    app::{
        alerts::{AlertSubject, Alerts},
        error::{AppError, Result, ignore_refusal},
        identity::new_key,
        rooms::{LiveRooms, RoomHandle},
        runtime::{ChanceSource, Clock, Ids, Job, Tasks},
        tables::{LiveTables, TableHandle, TableOpening, TableOutcome},
    },
    game::Match,
    people::ExternalId,
    room::{self, RoomKind},
    store::{Store, StoreError, TableAddress},
    table::{Actor, Player, Refusal, Table, TableId},
    tournament::{TableInstructions, TableProgress, TableReport, Tournament, TournamentAction, TournamentInput},
};

const RETRY_AFTER: Duration = Duration::from_secs(3);
/// A table that is set aside while it is out of memory tells nobody, so the director also looks this often.
const CHECK_TABLES_EVERY: Duration = Duration::from_hours(24);

/// What every tournament's director works with.
pub(super) struct DirectorTools {
    pub store: Store,
    pub rooms: LiveRooms,
    pub tables: Arc<LiveTables>,
    pub alerts: Arc<Alerts>,
    pub ids: Arc<Ids>,
    pub clock: Clock,
    pub chance: ChanceSource,
    pub tasks: Tasks,
    pub pace: Duration,
}

pub(super) struct Director {
    tools: Arc<DirectorTools>,
    handle: TournamentHandle,
    room: Option<RoomHandle>,
    has_called_for_check_in: bool,
}

/// What a director depends on in its tournament's room.
#[derive(Clone, Copy, Default, PartialEq)]
struct RoomStatus {
    /// People's coming and going does not change the version.
    version: u32,
    /// Whether an entrant is connected, which keeps the timers running at all of the tables.
    is_attended: bool,
}

impl RoomStatus {
    fn of(room: &RoomHandle, tournament: &Tournament) -> RoomStatus {
        let room = room.state();
        RoomStatus {
            version: room.version(),
            is_attended: tournament.active_entrants().any(|person| room.is_connected(person)),
        }
    }
}

impl Job for Director {
    const NAME: &'static str = "a tournament's task";

    async fn run(&mut self) {
        let tasks = self.tools.tasks.clone();
        while !self.handle.tournament().is_settled() && !self.handle.0.is_retired() {
            let outcome = tokio::select! {
                biased;
                () = tasks.stopping() => return,
                outcome = self.reconcile_and_wait() => outcome,
            };
            if let Err(error) = outcome {
                tracing::error!(tournament = %self.handle.id(), %error, "could not move a tournament on; trying again");
                tokio::time::sleep(RETRY_AFTER).await;
            }
        }
    }
}

impl Director {
    pub fn new(tools: Arc<DirectorTools>, handle: TournamentHandle) -> Director {
        Director { room: handle.0.context().room.clone(), tools, handle, has_called_for_check_in: false }
    }

    /// Makes every table match the tournament's instructions, and then waits for the next thing to do.
    async fn reconcile_and_wait(&mut self) -> Result<()> {
        self.handle.0.mark_seen();
        let tournament = self.handle.tournament();
        let room_status = self.room.as_ref().map_or_else(RoomStatus::default, |room| RoomStatus::of(room, &tournament));

        self.handle.inform_room().await?;
        self.remove_banned_entrants().await?;
        self.call_for_check_in();

        let watched_tables = FuturesUnordered::new();
        for instructions in tournament.table_instructions() {
            let seated = Vec::from_iter(instructions.players.iter().filter_map(|player| Some(player.person()?.id)));
            if let Some(table) = self.carry_out(instructions).await? {
                // Only a connected entrant keeps the tables in memory.
                let table = if room_status.is_attended { table } else { table.passive() };
                watched_tables.push(table.until_closed_or_deserted_by(seated));
            }
        }
        // A table that leaves memory wakes nothing, since reconciling would only load it again.
        let mut table_outcomes =
            watched_tables.filter(|outcome| future::ready(!matches!(outcome, TableOutcome::Unloaded)));

        let due = tournament.next_due(self.tools.pace).unwrap_or(self.tools.clock.now() + CHECK_TABLES_EVERY);
        let mut changes = self.handle.0.passive();
        tokio::select! {
            biased;
            _ = changes.changed() => {}
            Some(outcome) = table_outcomes.next() => {
                if let TableOutcome::DesertedBy(person) = outcome {
                    let withdraw = TournamentAction::Withdraw { confirmed: true };
                    ignore_refusal(self.handle.step(TournamentInput::Action(person.into(), withdraw)).await)?;
                }
            }
            () = self.handle.0.context().table_loaded.notified() => {}
            () = room_changes(&mut self.room, room_status, &tournament) => {}
            () = self.tools.clock.sleep_until(Some(due)) => {
                self.handle.give_back_lost_time().await?;
                self.handle.step(TournamentInput::Due(self.tools.pace)).await?;
            }
            // A running timer needs the heartbeat, which gives back lost time only to the tournaments in memory.
            () = self.handle.unload_when_unused(due), if !tournament.has_running_timer() => {
                self.tools.store.record_dormant_tournament(&tournament, due).await?;
            }
        }
        Ok(())
    }

    /// Out of the room means out of its tournament.
    async fn remove_banned_entrants(&self) -> Result<()> {
        let Some(room) = self.room.as_ref().map(RoomHandle::state) else { return Ok(()) };
        let banned =
            Vec::from_iter(self.handle.tournament().active_entrants().filter(|&person| room.is_banned(person)));

        for person in banned {
            let removal = TournamentInput::Action(Actor::system(), TournamentAction::Remove(person));
            ignore_refusal(self.handle.step(removal).await)?;
        }
        Ok(())
    }

    /// Alerts a room's entrants when check-in opens. In a channel, the front end reminds them itself.
    fn call_for_check_in(&mut self) {
        let Some(room) = self.room.as_ref().filter(|_| !self.has_called_for_check_in) else { return };
        let tournament = self.handle.tournament();
        let Some((until, awaited)) = tournament.awaited_check_ins() else { return };

        let name = tournament.name().map(String::from);
        self.tools.alerts.raise_for_members(
            room,
            &awaited,
            AlertSubject::CheckIn { tournament: tournament.id(), name, until },
        );
        self.has_called_for_check_in = true;
    }

    /// Alerts the players of a new table. Those who are looking at the tournament are taken there by its page.
    fn call_to_seats(&self, table: &TableHandle) {
        let state = table.table();
        let Some(tournament_room) = self.room.as_ref().map(RoomHandle::state) else { return };
        let Some((room, position)) = table.room().zip(state.setup().tournament_table) else { return };

        let absent = Vec::from_iter(state.people().into_iter().filter(|&person| !tournament_room.is_looking(person)));
        self.tools.alerts.raise_for_members(
            room,
            &absent,
            AlertSubject::TournamentSeat { table: table.id(), position },
        );
    }

    /// Takes the table one step on. Returns it if it is in play.
    async fn carry_out(&self, instructions: TableInstructions) -> Result<Option<TableHandle>> {
        let number = instructions.number;
        let input = match (instructions.progress, &instructions.location) {
            (TableProgress::Waiting(_), Some(_)) => TournamentInput::SetTableId(number, self.tools.ids.new_table()),
            (TableProgress::Waiting(_), None) if self.room.is_some() => TournamentInput::SetLocation(number, new_key()),
            (TableProgress::Waiting(_), None) | (TableProgress::Done, _) => return Ok(None),
            (TableProgress::Opening(id), _) => self.open(number, id).await?,
            (TableProgress::Playing(id), _) => match self.tools.tables.get(id).await?.filter(TableHandle::is_open) {
                Some(table) => return apply_instructions(&table, &instructions).await.map(|()| Some(table)),
                None => TournamentInput::Closed(number, self.report(id).await?),
            },
        };
        self.handle.step(input).await.map(|_| None)
    }

    async fn open(&self, number: usize, id: TableId) -> Result<TournamentInput> {
        let context = self.handle.0.context();
        let never_opened = TournamentInput::Closed(number, TableReport::of(None, None));

        // Nobody can erase themselves between the reading of the instructions and the opening of its table.
        let _no_steps = self.handle.0.hold_steps().await;
        if self.tools.store.match_setup(id, context.address.community).await?.is_some() {
            return Ok(TournamentInput::Opened(number));
        }
        let mut all_instructions = self.handle.tournament().table_instructions().into_iter();
        let instructions =
            all_instructions.find(|instructions| instructions.number == number && !instructions.is_cancelled);
        let Some(TableInstructions { location: Some(key), setup, wording, players, .. }) = instructions else {
            return Ok(never_opened);
        };

        let address = TableAddress {
            community: context.address.community,
            location: ExternalId::new(&context.address.location.front_end, key),
        };
        let _table_room = self.seat_in_a_room(&address, &players).await?;
        let now = self.tools.clock.now();
        let opening = TableOpening {
            first_version: Table::open_tournament_table(id, setup, wording, players, now, &mut self.tools.chance.at(0)),
            address,
            community: context.community.clone(),
            notes: context.table_notes.clone(),
            rematch_of: None,
        };

        match self.tools.tables.open(opening).await {
            Ok(table) => {
                self.call_to_seats(&table);
                Ok(TournamentInput::Opened(number))
            }
            // Someone has started a game of their own there.
            Err(AppError::Refused(Refusal::InUse)) => Ok(never_opened),
            Err(error) => Err(error),
        }
    }

    /// In a room's tournament, makes the table's own room if it is not there yet, and the players its members.
    async fn seat_in_a_room(&self, address: &TableAddress, players: &[Player]) -> Result<Option<RoomHandle>> {
        if self.room.is_none() {
            return Ok(None);
        }
        let room = match self.tools.rooms.at(&address.location).await? {
            Some(room) => room,
            None => self.tools.rooms.open(RoomKind::Tournament, address, None).await?,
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
        Ok(TableReport::of(game.as_ref().map(Match::public_state), log.and_then(|log| log.ending)))
    }
}

async fn apply_instructions(table: &TableHandle, instructions: &TableInstructions) -> Result<()> {
    for input in instructions.inputs() {
        ignore_refusal(table.step(input).await)?;
    }
    Ok(())
}

async fn room_changes(room: &mut Option<RoomHandle>, known: RoomStatus, tournament: &Tournament) {
    if let Some(room) = room {
        while room.changed().await {
            if RoomStatus::of(room, tournament) != known {
                return;
            }
        }
    }
    future::pending().await
}

//! The one task that runs a tournament's tables. It works only from what is stored, so it can start again at any point.

use std::time::Duration;

use futures_util::{StreamExt, stream::FuturesUnordered};

use super::TournamentHandle;
use crate::{
    app::{App, AppError, Job, TableHandle, error::Result, rooms::WEB},
    game::Match,
    people::OutsideId,
    store::{Home, StoreError},
    table::{Refusal, Table, TableId},
    tournament::{TableOrder, TableProgress, TableReport, TournamentInput},
};

const RETRY_AFTER: Duration = Duration::from_secs(3);

struct Director {
    app: App,
    handle: TournamentHandle,
}

impl App {
    /// Takes up the tournaments from before the restart. `show` is told of them and of every new one, and returns false
    /// if its front end is not running, so that it waits.
    pub async fn resume_tournaments(
        &self,
        show: impl Fn(&TournamentHandle) -> bool + Send + Sync + 'static,
    ) -> Result<()> {
        assert!(self.0.tournaments.listener.set(Box::new(show)).is_ok(), "tournaments are resumed once");
        let unfinished = self.0.tournaments.all(self.0.services.store.unfinished_tournaments().await?).await?;
        unfinished.into_iter().for_each(|handle| self.direct(handle));
        Ok(())
    }

    pub(super) fn direct(&self, handle: TournamentHandle) {
        if self.0.tournaments.listener.get().is_none_or(|show| show(&handle)) {
            self.deliver(TableId(handle.id().0), Director { app: self.clone(), handle });
        }
    }
}

impl Job for Director {
    const NAME: &'static str = "a tournament's task";

    async fn run(&mut self) {
        let app = self.app.clone();
        while !self.handle.tournament().is_settled() {
            tokio::select! {
                biased;
                () = app.stopping() => return,
                outcome = self.take_a_turn() => if let Err(error) = outcome {
                    tracing::error!(tournament = self.handle.id().0, %error, "could not move a tournament on; trying again");
                    tokio::time::sleep(RETRY_AFTER).await;
                },
            }
        }
        // Its room stops pointing to it. If this fails, a reload does that.
        let _ = app.refresh_room_at(self.handle.place()).await;
    }
}

impl Director {
    /// Brings every table into line, and then waits for the next thing to do.
    async fn take_a_turn(&mut self) -> Result<()> {
        let (tournament, pace, mut closings) = (self.handle.tournament(), self.app.pace(), FuturesUnordered::new());
        for order in tournament.orders() {
            closings.extend(self.carry_out(order).await?.map(TableHandle::closed));
        }
        tokio::select! {
            biased;
            () = self.handle.changed() => {}
            Some(()) = closings.next() => {}
            () = self.app.clock().sleep_until(tournament.next_due(pace)) => {
                self.handle.step(TournamentInput::Due(pace)).await?;
            }
        }
        Ok(())
    }

    /// Takes the table one step on. Returns it if it is in play.
    async fn carry_out(&self, order: TableOrder) -> Result<Option<TableHandle>> {
        let input = match (order.progress, &order.place) {
            (TableProgress::Waiting(_), Some(_)) => TournamentInput::Number(order.number, self.app.0.tables.new_id()),
            (TableProgress::Waiting(_), None) if self.handle.place().front_end == WEB => {
                TournamentInput::Place(order.number, App::new_place_key())
            }
            (TableProgress::Opening(id), _) => self.open(order.number, id).await?,
            (TableProgress::Playing(id), _) => match self.app.0.tables.get(id).await?.filter(TableHandle::is_open) {
                Some(table) => return self.bring_into_line(&table, &order).await.map(|()| Some(table)),
                None => TournamentInput::Closed(order.number, self.report(id).await?),
            },
            (TableProgress::Waiting(_) | TableProgress::Done, _) => return Ok(None),
        };
        self.handle.step(input).await.map(|_| None)
    }

    async fn open(&self, number: usize, id: TableId) -> Result<TournamentInput> {
        let (services, home) = (&self.app.0.services, self.handle.home());
        // Nobody can erase themselves between the reading of the order and the opening of its table.
        let _stepping = self.handle.live.stepping.lock().await;
        if services.store.match_setup(id, home.community).await?.is_some() {
            return Ok(TournamentInput::Opened(number));
        }
        let order =
            self.handle.tournament().orders().into_iter().find(|order| order.number == number && !order.is_called_off);
        let Some(TableOrder { place: Some(key), setup, wording, players, .. }) = order else {
            return Ok(TournamentInput::Closed(number, TableReport::of(None, None)));
        };
        let home = Home { community: home.community, place: OutsideId::new(&home.place.front_end, key) };
        if home.place.front_end == WEB {
            self.app.make_table_room(&home, &players).await?;
        }
        let opened =
            Table::open_sitting(id, (setup, wording), players, services.clock.now(), &mut services.chance.at(0));
        match self.app.0.tables.open(home.clone(), opened, self.handle.live.table_notes.clone(), None).await {
            Ok(_) => self.app.refresh_room_at(&home.place).await.map(|()| TournamentInput::Opened(number)),
            // Someone has started a game of their own there.
            Err(AppError::Refused(Refusal::InUse)) => Ok(TournamentInput::Closed(number, TableReport::of(None, None))),
            Err(error) => Err(error),
        }
    }

    async fn bring_into_line(&self, table: &TableHandle, order: &TableOrder) -> Result<()> {
        for input in order.inputs() {
            match table.step(input).await {
                Ok(_) | Err(AppError::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// From its log, since the table itself may be gone.
    async fn report(&self, id: TableId) -> Result<TableReport> {
        let log = match self.app.0.services.store.read_match(id).await {
            Err(StoreError::Unreadable(_)) => None,
            other => other?,
        };
        let game = log.as_ref().and_then(|log| Match::replay(log.rules, log.seats, &log.entries).ok());
        Ok(TableReport::of(game.as_ref().map(Match::story), log.and_then(|log| log.ending)))
    }
}

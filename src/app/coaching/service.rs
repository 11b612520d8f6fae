//! Runs the searches for hints and reviews, off the async threads.

use std::sync::Arc;

use crate::{
    ai::{self, Effort, Hint},
    app::{
        communities::Communities,
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::Caller,
        runtime::{Cost, WorkerPool},
        tables::{TableHandle, Tables},
    },
    coach::Review,
    game::Decisions,
    store::{Store, StoreError},
    table::{Action, TableId},
};

pub struct Coaching {
    store: Store,
    tables: Arc<Tables>,
    communities: Arc<Communities>,
    workers: Arc<WorkerPool>,
    /// The effort does not drop under load, so that a review agrees with the hints that were given.
    effort: Effort,
}

impl Coaching {
    pub(in crate::app) fn new(shared: &Dependencies, tables: &Arc<Tables>, communities: &Arc<Communities>) -> Coaching {
        Coaching {
            store: shared.store.clone(),
            tables: tables.clone(),
            communities: communities.clone(),
            workers: shared.workers.clone(),
            effort: shared.chance.fixed_effort().unwrap_or(Effort::FULL),
        }
    }

    /// Marks the round as hinted. `None` if there is no card to play.
    pub async fn hint(&self, caller: &Caller, table: &TableHandle, turn: u32) -> Result<Option<Hint>> {
        caller.charge(Cost::Hint)?;
        let view = self.tables.act(caller, table, Action::Hint { turn }).await?;
        let Some(own) = view.own().filter(|_| !view.playable().is_empty()).cloned() else { return Ok(None) };

        let effort = self.effort;
        Ok(Some(self.workers.run(move || ai::hint(&own, effort)).await))
    }

    /// Reviews a round that the caller has finished in their community: the one with this match and number, or else
    /// their last.
    pub async fn review(&self, caller: &Caller, round: Option<(TableId, u8)>) -> Result<Review> {
        let community = self.communities.of(caller).await?;
        caller.charge(Cost::Heavy)?;

        let found = self.store.finished_round(caller.id(), community.id, round).await?;
        let found = found.ok_or(AppError::NoRoundsOfMine)?;
        let log = self.store.read_match(found.table).await?;
        let decisions = log.and_then(|log| Decisions::in_round(log.rules, &log.entries, found.number, found.seat));
        let decisions = decisions.ok_or(StoreError::Unreadable("round"))?;

        let effort = self.effort;
        Ok(self.workers.run(move || Review::of(&decisions, effort)).await)
    }
}

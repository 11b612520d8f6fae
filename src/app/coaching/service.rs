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
    table::{Action, Player, TableId},
};

pub struct ReviewedRound {
    pub review: Review,
    /// Who held each seat in that round.
    pub players: Vec<Player>,
}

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
            effort: shared.chance.fixed_effort().unwrap_or(Effort::STEADY),
        }
    }

    /// Marks the round as hinted. `None` if there is no card to play, or the turn has passed before the hint is ready.
    pub async fn hint(&self, caller: &Caller, table: &TableHandle, turn: u32) -> Result<Option<Hint>> {
        caller.charge(Cost::Hint)?;
        let view = self.tables.act(caller, table, Action::Hint { turn }).await?;
        let Some(own) = view.own().filter(|_| !view.playable().is_empty()).cloned() else { return Ok(None) };

        let effort = self.effort;
        tokio::select! {
            hint = self.workers.quick_job(caller.client(), move || ai::hint(&own, effort)) => hint.map(Some),
            () = table.clone().until_past_turn(turn) => Ok(None),
        }
    }

    /// Reviews a round that the caller has finished in their community: the one with this match and number, or else
    /// their last.
    pub async fn review(&self, caller: &Caller, round: Option<(TableId, u8)>) -> Result<ReviewedRound> {
        let community = self.communities.of(caller).await?;
        caller.charge(Cost::Heavy)?;

        let found = self.store.finished_round(caller.id(), community.id, round).await?;
        let found = found.ok_or(AppError::NoRoundsOfMine)?;
        let unreadable = || StoreError::Unreadable("round");
        let log = self.store.read_match(found.table).await?.ok_or_else(unreadable)?;
        let decisions =
            Decisions::in_round(log.rules, &log.entries, found.number, found.seat).ok_or_else(unreadable)?;

        let players = self.store.players_by_round(found.table).await?;
        let players = players.chunks_exact(log.seats).nth(usize::from(found.number) - 1).ok_or_else(unreadable)?;

        let effort = self.effort;
        let review = self.workers.review(caller.client(), move || Review::of(&decisions, effort)).await?;
        Ok(ReviewedRound { review, players: players.to_vec() })
    }
}

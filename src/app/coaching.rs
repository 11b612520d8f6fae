//! Hints and reviews.

use super::{AppError, Caller, TableHandle, error::Result, flood::Cost};
use crate::{
    ai::{self, Effort, Hint},
    game::Decisions,
    store::StoreError,
    table::{Action, Review, TableId},
};

impl Caller {
    /// Marks the round as hinted. `None` if there is no card to play.
    pub async fn hint(&self, table: &TableHandle, turn: u32) -> Result<Option<Hint>> {
        self.charge(Cost::Hint)?;
        let view = self.act(table, Action::Hint { turn }).await?;
        let Some(own) = view.own().filter(|_| !view.playable().is_empty()).cloned() else { return Ok(None) };
        let effort = self.coaching_effort();
        Ok(Some(self.services().workers.run(move |_| ai::hint(&own, effort)).await))
    }

    /// Of a round that the caller has finished in the community: the one with this match and number, or else their last.
    pub async fn review(&self, round: Option<(TableId, u8)>) -> Result<Review> {
        let (community, services) = (self.community().await?, self.services());
        self.charge(Cost::Heavy)?;
        let last = services.store.finished_round(self.id(), community.id, round).await?;
        let (id, number, seat) = last.ok_or(AppError::NoRoundsOfMine)?;
        let log = services.store.read_match(id).await?;
        let decisions = log.and_then(|log| Decisions::in_round(log.rules, &log.entries, number, seat));
        let (decisions, effort) = (decisions.ok_or(StoreError::Unreadable("round"))?, self.coaching_effort());
        Ok(services.workers.run(move |_| Review::of(&decisions, effort)).await)
    }

    /// The same under any load, or a review could not tell what the hints were.
    fn coaching_effort(&self) -> Effort {
        self.services().chance.fixed_effort().unwrap_or(Effort::FULL)
    }
}

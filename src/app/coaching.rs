//! Hints and reviews.

use super::{AppError, Caller, TableHandle, error::Result, flood::Cost};
use crate::{
    ai::{self, Hint, Mistake},
    game::{Decisions, Record},
    rules::{Ruleset, Seat},
    store::StoreError,
    table::Action,
};

/// Where a finished round was won or lost.
pub struct Review {
    pub rules: Ruleset,
    pub seats: u8,
    /// Counted from 1.
    pub round: u8,
    pub seat: Seat,
    /// 1 is first out.
    pub place: u8,
    pub lost: bool,
    /// How many choices the person made.
    pub choices: usize,
    pub mistakes: Vec<Mistake>,
    pub record: Record,
}

impl Caller {
    /// Marks the round as hinted. `None` if there is no card to play.
    pub async fn hint(&self, table: &TableHandle, turn: u32) -> Result<Option<Hint>> {
        self.charge(Cost::Hint)?;
        let view = self.act(table, Action::Hint { turn }).await?;
        let Some(own) = view.own().filter(|_| !view.playable().is_empty()).cloned() else { return Ok(None) };
        let (services, mut chance) = (self.services(), self.services().chance.at(turn));
        Ok(Some(services.workers.run(move |effort| ai::hint(&own, effort, chance.rng())).await))
    }

    /// Of the caller's last finished round in the community.
    pub async fn review(&self) -> Result<Review> {
        let (community, services) = (self.community().await?, self.services());
        self.charge(Cost::Heavy)?;
        let last = services.store.last_round(self.id(), community.id).await?;
        let (id, number, seat) = last.ok_or(AppError::NoRoundsOfMine)?;
        let log = services.store.read_match(id).await?;
        let decisions = log.and_then(|log| Decisions::in_round(log.rules, &log.entries, number, seat));
        let Decisions { round, choices } = decisions.ok_or(StoreError::Unreadable("round"))?;
        let (board, count, mut chance) = (round.position().board, choices.len(), services.chance.at(0));
        Ok(Review {
            rules: board.rules,
            seats: board.seats,
            round: number,
            seat,
            place: board.place(seat).unwrap_or(board.seats),
            lost: board.loser() == Some(seat),
            choices: count,
            mistakes: services.workers.run(move |effort| ai::review(&choices, effort, chance.rng())).await,
            record: Record::of(&round),
        })
    }
}

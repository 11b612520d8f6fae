//! Hints and reviews.

use super::{AppError, Caller, TableHandle, error::Result, flood::Cost};
use crate::{
    ai::{self, Effort, Hint, Mistake},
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

impl Review {
    /// It searches, so it takes a while.
    pub fn of(decisions: &Decisions, effort: Effort) -> Review {
        let Decisions { ref round, number, seat, ref choices } = *decisions;
        let board = &round.position().board;
        Review {
            rules: board.rules,
            seats: board.seats,
            round: number,
            seat,
            place: board.place(seat).unwrap_or(board.seats),
            lost: board.loser() == Some(seat),
            choices: choices.len(),
            mistakes: ai::review(choices, effort),
            record: Record::of(round),
        }
    }
}

impl Caller {
    /// Marks the round as hinted. `None` if there is no card to play.
    pub async fn hint(&self, table: &TableHandle, turn: u32) -> Result<Option<Hint>> {
        self.charge(Cost::Hint)?;
        let view = self.act(table, Action::Hint { turn }).await?;
        let Some(own) = view.own().filter(|_| !view.playable().is_empty()).cloned() else { return Ok(None) };
        let effort = self.coaching_effort();
        Ok(Some(self.services().workers.run(move |_| ai::hint(&own, effort)).await))
    }

    /// Of the caller's last finished round in the community.
    pub async fn review(&self) -> Result<Review> {
        let (community, services) = (self.community().await?, self.services());
        self.charge(Cost::Heavy)?;
        let last = services.store.last_round(self.id(), community.id).await?;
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

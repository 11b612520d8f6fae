//! Claiming a seat from a second browser, and answering such a claim.

use std::{ops::RangeInclusive, sync::Arc};

use super::{Rooms, Visit};
use crate::{
    app::{
        alerts::{AlertSubject, Alerts},
        error::Result,
        runtime::Cost,
    },
    people::PersonId,
    room::{Action, Input, Verdict},
};

/// A claim's number is short enough to read out.
const CLAIM_NUMBERS: RangeInclusive<u8> = 10..=99;

pub struct SeatClaims {
    rooms: Arc<Rooms>,
    alerts: Arc<Alerts>,
}

impl SeatClaims {
    pub(in crate::app) fn new(rooms: &Arc<Rooms>, alerts: &Arc<Alerts>) -> SeatClaims {
        SeatClaims { rooms: rooms.clone(), alerts: alerts.clone() }
    }

    /// Asks the others to let this browser play as the member.
    pub async fn claim(&self, visit: &Visit, member: PersonId) -> Result<()> {
        visit.act(Action::Claim { member, number: rand::random_range(CLAIM_NUMBERS) }, Cost::Start).await
    }

    /// At a tournament's table, the claim is one in the room that holds the tournament.
    pub async fn answer(&self, visit: &Visit, claimant: PersonId, verdict: Verdict) -> Result<()> {
        let caller = visit.caller(&Action::Play).await?;
        caller.count_request()?;

        let table = self.rooms.table_if_open(visit).await?;
        let seated = table.map(|table| table.public_view().seated_people()).unwrap_or_default();
        let seated = seated.into_iter().map(|person| person.id).collect();

        let room = visit.room.outermost_room();
        let answer = Action::AnswerClaim { claimant, verdict, seated };
        let answered = room.step(Input::Action(visit.visitor(), answer)).await?;

        if let Some(member) = answered.member_with_alias(claimant) {
            self.alerts.raise_for_people(
                &room,
                &[member],
                AlertSubject::SeatClaimed { approver: caller.person().name },
            );
        }
        Ok(())
    }

    /// Takes the visitor's seat away from every other browser that has claimed it.
    pub async fn drop_aliases(&self, visit: &Visit) -> Result<()> {
        visit.caller(&Action::Play).await?.count_request()?;
        visit.room.outermost_room().step(Input::Action(visit.visitor(), Action::DropAliases)).await.map(drop)
    }
}

//! Storing a finished round's outcome.

use sqlx::SqliteConnection;

use super::{
    document::to_json,
    error::Result,
    ratings::{self, Epoch},
    totals::recount,
};
use crate::{
    calendar::{Day, Zone},
    game::{Cut, Time},
    people::{CommunityId, PersonId},
    ranking::{Finisher, Holder, RoundOutcome, Totals, TotalsChange},
    table::TableId,
};

/// The epoch of the rounds that no leaderboard counts: voided ones, and daily deals.
pub(super) const UNCOUNTED_EPOCH: i64 = -1;

/// Whether a round goes on its community's leaderboard, statistics and ratings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counted {
    Yes,
    /// It is stored only so that it can be reviewed.
    No,
}

/// Stores the round with its finishers and cuts, and updates the totals and ratings.
pub(super) async fn record_round(
    db: &mut SqliteConnection,
    id: TableId,
    community: CommunityId,
    outcome: &RoundOutcome,
    counted: Counted,
    now: Time,
) -> Result<()> {
    let id = id.0.cast_signed();
    let query = sqlx::query!("SELECT epoch, zone FROM communities WHERE id = ?", community.0);
    let community_row = query.fetch_one(&mut *db).await?;
    let number = if counted == Counted::Yes { community_row.epoch } else { UNCOUNTED_EPOCH };
    let epoch = Epoch { community, number };
    let zone = Zone::from_stored(community_row.zone.as_deref());

    let offset = zone.seconds_ahead_of_utc(now);
    let insert = sqlx::query!(
        "INSERT INTO rounds (match_id, number, epoch, finished_at, utc_offset) VALUES (?, ?, ?, ?, ?)",
        id,
        outcome.number,
        epoch.number,
        now.0,
        offset,
    );
    let round_id = insert.execute(&mut *db).await?.last_insert_rowid();

    record_finishers(db, round_id, community, outcome).await?;
    record_cuts(db, round_id, &outcome.cuts).await?;
    if counted == Counted::No {
        return Ok(());
    }

    add_to_totals(db, epoch, outcome, zone.day_of(now)).await?;
    if let Some(winner) = outcome.removed_winner {
        credit_removed_winner(db, id, community, winner).await?;
    }
    ratings::rate_round(db, round_id, epoch, &outcome.finishers).await
}

async fn add_to_totals(
    db: &mut SqliteConnection,
    epoch: Epoch,
    outcome: &RoundOutcome,
    finished_on: Day,
) -> Result<()> {
    // Each row becomes a JSON array, which the statement reads by position.
    let rows = outcome.totals(finished_on).into_iter().map(|TotalsChange { scope, person, totals }| {
        let Totals { rounds, losses, par, matches_won } = totals;
        (scope.period, scope.preset, scope.company, person, rounds, losses, par, matches_won)
    });
    let rows = to_json(&rows.collect::<Vec<_>>());

    let add = sqlx::query!(
        "INSERT INTO totals
         SELECT ?, ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6, value ->> 7
         FROM json_each(?) WHERE true
         ON CONFLICT DO UPDATE SET rounds = rounds + excluded.rounds, losses = losses + excluded.losses,
             par = par + excluded.par, matches_won = matches_won + excluded.matches_won",
        epoch.community.0, epoch.number, rows);
    add.execute(db).await?;
    Ok(())
}

/// Puts a removed player's win on the last round that they played, since the match's last round is not on their record.
async fn credit_removed_winner(
    db: &mut SqliteConnection,
    match_id: i64,
    community: CommunityId,
    winner: PersonId,
) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE results SET won_match = 1 WHERE person_id = ?2 AND round_id =
             (SELECT max(round_id) FROM rounds JOIN results ON round_id = id WHERE match_id = ?1 AND +person_id = ?2)",
        match_id,
        winner.0,
    );
    update.execute(&mut *db).await?;
    recount(db, community.0, winner.0).await
}

async fn record_finishers(
    db: &mut SqliteConnection,
    round_id: i64,
    community: CommunityId,
    outcome: &RoundOutcome,
) -> Result<()> {
    let finishers = &outcome.finishers;
    // Each row becomes a JSON array, which the statement reads by position.
    let rows = finishers.iter().map(|finisher| {
        let Finisher { seat, lost, hinted, won_match, .. } = *finisher;
        let person = finisher.person().map(|person| person.id);
        let level = if let Holder::Computer(level) = finisher.holder { Some(level) } else { None };
        let computer = outcome.computers.get(seat.index()).copied().flatten();
        let guest = if let Holder::Guest(guest) = finisher.holder { Some(guest) } else { None };
        (seat, person, level, lost, hinted, won_match, computer, guest)
    });
    let rows = to_json(&rows.collect::<Vec<_>>());

    let insert = sqlx::query!(
        "INSERT INTO results (round_id, place, seat, person_id, level, lost, hinted, won_match, computer, guest_id)
         SELECT ?, key + 1, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6,
             value ->> 7
         FROM json_each(?)",
        round_id,
        rows,
    );
    insert.execute(&mut *db).await?;

    for person in finishers.iter().filter_map(Finisher::person) {
        let name = &*person.name;
        let replace = sqlx::query!(
            "REPLACE INTO names (person_id, community_id, name) VALUES (?, ?, ?)",
            person.id.0,
            community.0,
            name
        );
        replace.execute(&mut *db).await?;
    }
    Ok(())
}

pub(super) async fn record_cuts(db: &mut SqliteConnection, round_id: i64, cuts: &[Cut]) -> Result<()> {
    let cuts = to_json(&Vec::from_iter(cuts.iter().map(|cut| [cut.victim.0, cut.by.0, cut.pile])));
    let replace = sqlx::query!(
        "REPLACE INTO cuts (round_id, victim, cutter, times, biggest_pile)
         SELECT ?, value ->> 0, value ->> 1, count(*), max(value ->> 2) FROM json_each(?) GROUP BY 2, 3",
        round_id,
        cuts,
    );
    replace.execute(db).await?;
    Ok(())
}

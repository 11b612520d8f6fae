//! Storing a finished round's outcome.

use sqlx::SqliteConnection;

use super::{document::to_json, error::Result, ratings, totals::recount};
use crate::{
    calendar::Zone,
    game::{Cut, Time},
    people::{CommunityId, PersonId},
    ranking::{Finisher, Holder, RoundOutcome},
    table::TableId,
};

pub(super) async fn record(
    db: &mut SqliteConnection,
    id: TableId,
    community: CommunityId,
    outcome: &RoundOutcome,
    now: Time,
) -> Result<()> {
    let id = id.0.cast_signed();
    let query = sqlx::query!("SELECT epoch, zone FROM communities WHERE id = ?", community.0);
    let (epoch, zone) = query.map(|it| (it.epoch, Zone::stored(it.zone.as_deref()))).fetch_one(&mut *db).await?;
    let offset = zone.seconds_ahead_of_utc(now);
    let insert = sqlx::query!(
        "INSERT INTO rounds (match_id, number, epoch, finished_at, utc_offset) VALUES (?, ?, ?, ?, ?)",
        id,
        outcome.number,
        epoch,
        now.0,
        offset,
    );
    let round = insert.execute(&mut *db).await?.last_insert_rowid();
    record_finishers(db, round, community, outcome).await?;
    record_cuts(db, round, &outcome.cuts).await?;

    let totals = outcome.totals(zone.day_of(now)).into_iter().map(|(scope, person, it)| {
        (scope.period, scope.preset, scope.company, person, it.rounds, it.losses, it.par, it.matches_won)
    });
    let totals = to_json(&totals.collect::<Vec<_>>());
    let add = sqlx::query!(
        "INSERT INTO totals
         SELECT ?, ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6, value ->> 7
         FROM json_each(?) WHERE true
         ON CONFLICT DO UPDATE SET rounds = rounds + excluded.rounds, losses = losses + excluded.losses,
             par = par + excluded.par, matches_won = matches_won + excluded.matches_won",
        community.0,
        epoch,
        totals,
    );
    add.execute(&mut *db).await?;

    if let Some(winner) = outcome.removed_winner {
        credit_removed_winner(db, id, community, winner).await?;
    }
    ratings::rate(db, round, (community, epoch), &outcome.finishers).await
}

/// The win goes on the last round that they played, since the match's own last round is not on their record.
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
    let rows = finishers.iter().map(|it| {
        let level = if let Holder::Computer(level) = it.holder { Some(level) } else { None };
        let computer = outcome.computers.get(it.seat.index()).copied().flatten();
        let guest = if let Holder::Guest(guest) = it.holder { Some(guest) } else { None };
        (it.seat, it.person().map(|person| person.id), level, it.lost, it.hinted, it.won_match, computer, guest)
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

//! Backfills the cuts and ratings of the rounds that an earlier release stored without them.

use sqlx::SqliteConnection;

use super::{
    Store, StoreError,
    error::Result,
    ratings::{self, Epoch},
    results,
};
use crate::{
    game::{Match, MatchEvent},
    people::{CommunityId, Person, PersonId},
    ranking::{Finisher, Holder},
    rules::{Seat, SeatSet},
    table::TableId,
};

const ROUNDS_IN_A_TRANSACTION: u32 = 1000;

impl Store {
    /// This must run before any new round finishes, since ratings depend on the order of the rounds. If it is
    /// interrupted, it resumes at the next start.
    pub(super) async fn clear_backlog(&self) -> Result<()> {
        let query = sqlx::query_scalar!(r#"SELECT count(*) AS "rounds: u32" FROM backlog"#);
        let rounds = query.fetch_one(&self.readers).await?;
        if rounds > 0 {
            tracing::info!(rounds, "working out the ratings and statistics of earlier rounds");
        }

        for _ in 0..rounds.div_ceil(ROUNDS_IN_A_TRANSACTION) {
            self.backfill_oldest_batch().await?;
        }
        Ok(())
    }

    async fn backfill_oldest_batch(&self) -> Result<()> {
        let query = sqlx::query!(
            r#"SELECT round_id AS "id!", match_id, number, community_id, epoch
               FROM backlog JOIN rounds ON rounds.id = round_id JOIN matches ON matches.id = match_id
               ORDER BY round_id LIMIT ?"#,
            ROUNDS_IN_A_TRANSACTION,
        );
        let oldest = query.fetch_all(&self.readers).await?;

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        for round in oldest {
            let table = TableId(round.match_id.cast_unsigned());
            let number = round.number;
            let game = self.replay_valid_entries(table).await?;
            let result = game.iter().flat_map(|game| &game.public_state().events).find_map(|event| match event {
                MatchEvent::RoundOver(result) if i64::from(result.notes.number) == number => Some(result),
                _ => None,
            });
            match result {
                Some(result) => results::record_cuts(&mut transaction, round.id, &result.cuts).await?,
                None => tracing::warn!(%table, round = number, "a log can't be read, so its cuts are not counted"),
            }

            // The finishing order is in `results`, so even such a round is rated.
            let unattended = result.map(|result| result.notes.unattended).unwrap_or_default();
            let epoch = Epoch { community: CommunityId(round.community_id), number: round.epoch };
            match read_finishers(&mut transaction, round.id, unattended).await {
                Err(StoreError::Unreadable(_)) => tracing::warn!(%table, round = number, "a result can't be read"),
                finishers => ratings::rate_round(&mut transaction, round.id, epoch, &finishers?).await?,
            }

            sqlx::query!("DELETE FROM backlog WHERE round_id = ?", round.id).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The match up to its first entry that breaks the rules. `None` if its log can't be read at all.
    async fn replay_valid_entries(&self, id: TableId) -> Result<Option<Match>> {
        let log = match self.read_match(id).await {
            Err(StoreError::Unreadable(_)) => None,
            other => other?,
        };
        let Some(log) = log else { return Ok(None) };

        let mut game = Match::new(log.rules, log.seats);
        for entry in &log.entries {
            if game.apply(entry).is_err() {
                break;
            }
        }
        Ok(Some(game))
    }
}

/// Reads a round's finishers without their names, which ratings don't need.
async fn read_finishers(db: &mut SqliteConnection, round_id: i64, unattended: SeatSet) -> Result<Vec<Finisher>> {
    let query = sqlx::query!(
        r#"SELECT seat AS "seat: u8", person_id, level, lost AS "lost: bool", hinted AS "hinted: bool",
               won_match AS "won_match: bool"
           FROM results WHERE round_id = ? ORDER BY place"#,
        round_id,
    );
    let rows = query.fetch_all(db).await?;

    let finishers = rows.into_iter().map(|row| {
        let level = row.level.and_then(|level| level.parse().ok());
        let holder = match row.person_id {
            Some(id) => Holder::Person(Person::new(PersonId(id), "")),
            None => level.map_or(Holder::Unrecorded, Holder::Computer),
        };
        let seat = Seat(row.seat);
        Finisher {
            seat,
            holder,
            lost: row.lost,
            hinted: row.hinted,
            unattended: unattended.contains(seat),
            won_match: row.won_match,
        }
    });
    Ok(finishers.collect())
}

//! Gives cuts and ratings to the rounds that an earlier release stored without them.

use sqlx::SqliteConnection;

use super::{Store, StoreError, error::Result, ratings, results};
use crate::{
    game::{Match, MatchEvent},
    people::{CommunityId, Person, PersonId},
    ranking::{Finisher, Holder},
    rules::{Seat, SeatSet},
    table::TableId,
};

const ROUNDS_IN_A_TRANSACTION: u32 = 1000;

impl Store {
    /// Runs before any new round can finish, since ratings depend on their order. If stopped, it goes on next time.
    pub(super) async fn clear_backlog(&self) -> Result<()> {
        let rounds = sqlx::query_scalar!(r#"SELECT count(*) AS "rounds: u32" FROM backlog"#);
        let rounds = rounds.fetch_one(&self.readers).await?;
        if rounds > 0 {
            tracing::info!(rounds, "working out the ratings and statistics of earlier rounds");
        }
        for _ in 0..rounds.div_ceil(ROUNDS_IN_A_TRANSACTION) {
            self.clear_oldest().await?;
        }
        Ok(())
    }

    async fn clear_oldest(&self) -> Result<()> {
        let oldest = sqlx::query!(
            r#"SELECT round_id AS "id!", match_id, number, community_id, epoch
               FROM backlog JOIN rounds ON rounds.id = round_id JOIN matches ON matches.id = match_id
               ORDER BY round_id LIMIT ?"#,
            ROUNDS_IN_A_TRANSACTION,
        );
        let oldest = oldest.fetch_all(&self.readers).await?;
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        for round in oldest {
            let (table, number) = (TableId(round.match_id.cast_unsigned()), round.number);
            let game = self.replay_what_can_be(table).await?;
            let result = game.iter().flat_map(|game| &game.story().events).find_map(|event| match event {
                MatchEvent::RoundOver(result) if i64::from(result.notes.number) == number => Some(result),
                _ => None,
            });
            match result {
                Some(result) => results::record_cuts(&mut transaction, round.id, &result.cuts).await?,
                None => tracing::warn!(%table, round = number, "a log can't be read, so its cuts are not counted"),
            }
            // The finishing order is in `results`, so even such a round is rated.
            let unattended = result.map(|result| result.notes.unattended).unwrap_or_default();
            let epoch = (CommunityId(round.community_id), round.epoch);
            match finishers(&mut transaction, round.id, unattended).await {
                Err(StoreError::Unreadable(_)) => tracing::warn!(%table, round = number, "a result can't be read"),
                finishers => ratings::rate(&mut transaction, round.id, epoch, &finishers?).await?,
            }
            sqlx::query!("DELETE FROM backlog WHERE round_id = ?", round.id).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The match up to its first entry that breaks the rules. `None` if its log can't be read at all.
    async fn replay_what_can_be(&self, id: TableId) -> Result<Option<Match>> {
        let log = match self.read_match(id).await {
            Err(StoreError::Unreadable(_)) => None,
            other => other?,
        };
        Ok(log.map(|log| {
            let mut game = Match::new(log.rules, log.seats);
            let _ = log.entries.iter().try_for_each(|entry| game.apply(entry));
            game
        }))
    }
}

/// Without their names, which ratings don't need.
async fn finishers(db: &mut SqliteConnection, round_id: i64, unattended: SeatSet) -> Result<Vec<Finisher>> {
    let query = sqlx::query!(
        r#"SELECT seat AS "seat: u8", person_id, level, lost AS "lost: bool", hinted AS "hinted: bool",
               won_match AS "won_match: bool"
           FROM results WHERE round_id = ? ORDER BY place"#,
        round_id,
    );
    let rows = query.fetch_all(db).await?.into_iter().map(|row| {
        let holder = match (row.person_id, row.level.and_then(|level| level.parse().ok())) {
            (Some(id), _) => Holder::Person(Person::new(PersonId(id), "")),
            (None, level) => level.map_or(Holder::Unrecorded, Holder::Computer),
        };
        let (seat, lost, hinted, won_match) = (Seat(row.seat), row.lost, row.hinted, row.won_match);
        Finisher { seat, holder, lost, hinted, unattended: unattended.contains(seat), won_match }
    });
    Ok(rows.collect())
}

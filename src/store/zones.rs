//! Changing a community's time zone.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::{Store, document::to_json, error::Result};
use crate::{calendar::Zone, game::Time, people::CommunityId};

/// How far back totals are corrected: to before the start of last month, which is the oldest period that a leaderboard
/// shows.
const STILL_SHOWN: Duration = Duration::from_hours(70 * 24);

impl Store {
    /// Also moves the totals of recent rounds that now fall in another week or month.
    pub async fn set_zone(&self, community: CommunityId, zone: &Zone, now: Time) -> Result<()> {
        let name = zone.name();
        let since = now - STILL_SHOWN;

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let update = sqlx::query!(
            "UPDATE communities SET zone = ?1 WHERE id = ?2 AND coalesce(zone, 'UTC') != ?1",
            name,
            community.0
        );
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }

        // No offset is a whole day, so only a round on the first or last days of a week or month can move.
        let query = sqlx::query!(
            r#"SELECT rounds.id AS "id!", finished_at FROM matches JOIN rounds ON match_id = matches.id
               WHERE community_id = ? AND finished_at >= ?
                   AND (strftime('%w', finished_at / 1000, 'unixepoch') IN ('0', '1')
                        OR strftime('%d', finished_at / 1000 + 86400, 'unixepoch') IN ('01', '02'))"#,
            community.0,
            since.0,
        );
        let query = query.map(|round| (round.id, zone.seconds_ahead_of_utc(Time(round.finished_at))));
        let offsets = to_json(&query.fetch_all(&mut *transaction).await?);

        // The rounds are subtracted from their old periods, given their new offsets, and added to their new periods.
        add_to_period_totals(&mut transaction, &offsets, -1).await?;
        let update = sqlx::query!(
            "UPDATE rounds SET utc_offset = value ->> 1 FROM json_each(?) WHERE rounds.id = value ->> 0",
            offsets
        );
        update.execute(&mut *transaction).await?;
        add_to_period_totals(&mut transaction, &offsets, 1).await?;

        let delete = sqlx::query!("DELETE FROM totals WHERE community_id = ? AND rounds = 0", community.0);
        delete.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}

/// Adds rounds to their weeks' and months' totals, or subtracts them if `sign` is -1. `rounds` is a JSON array of
/// arrays, each of which starts with a round's id.
async fn add_to_period_totals(db: &mut SqliteConnection, rounds: &str, sign: i32) -> Result<()> {
    let upsert = sqlx::query!(
                "INSERT INTO totals
                 SELECT community_id, epoch, iif(span = 'week', week, month), iif(by_preset, preset, 'all'),
                     iif(by_company, company, 'all'), person_id, ?2 * count(*), ?2 * sum(lost), ?2 * sum(par), ?2 * sum(won_match)
                 FROM played, filters WHERE span != 'all' AND round_id IN (SELECT value ->> 0 FROM json_each(?1))
                 GROUP BY 1, 2, 3, 4, 5, 6
                 ON CONFLICT DO UPDATE SET rounds = rounds + excluded.rounds, losses = losses + excluded.losses,
                     par = par + excluded.par, matches_won = matches_won + excluded.matches_won",
                rounds, sign);
    upsert.execute(db).await?;
    Ok(())
}

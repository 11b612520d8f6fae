//! The leaderboard's totals, which are derived from the results.

use sqlx::SqliteConnection;

use super::error::Result;

/// Rebuilds a person's totals in a community, after their earlier results there have changed.
pub(super) async fn recount(db: &mut SqliteConnection, community: i64, person: i64) -> Result<()> {
    sqlx::query!("DELETE FROM totals WHERE community_id = ? AND person_id = ?", community, person)
        .execute(&mut *db)
        .await?;
    let insert = sqlx::query!(
        "INSERT INTO totals SELECT * FROM recounted_totals WHERE community_id = ? AND person_id = ?",
        community,
        person,
    );
    insert.execute(db).await?;
    Ok(())
}

//! Finding and deleting the anonymous people, rooms and secrets that browsers no longer use.

use sqlx::SqliteConnection;

use super::{Store, error::Result};
use crate::{
    game::Time,
    people::{ExternalId, PersonId},
    room::RoomId,
};

impl Store {
    /// The front end's people who have used no browser since `since`.
    pub async fn inactive_anonymous_people(&self, front_end: &str, since: Time) -> Result<Vec<(ExternalId, PersonId)>> {
        let query = sqlx::query!(
            "SELECT key, person_id FROM identities WHERE front_end = ?
             AND NOT EXISTS (SELECT 1 FROM browsers WHERE browsers.person_id = identities.person_id AND used_at >= ?)",
            front_end,
            since.0,
        );
        let query = query.map(|row| (ExternalId::new(front_end, row.key), PersonId(row.person_id)));
        Ok(query.fetch_all(&self.readers).await?)
    }

    pub async fn unused_rooms(&self, since: Time) -> Result<Vec<RoomId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM rooms
               WHERE used_at < ? AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.id = table_id AND open)"#,
            since.0,
        );
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(RoomId).collect())
    }

    pub async fn delete_old_secrets(&self, unused_since: Time, now: Time) -> Result<()> {
        sqlx::query!("DELETE FROM browsers WHERE used_at < ?", unused_since.0).execute(&self.writer).await?;
        sqlx::query!("DELETE FROM passes WHERE expires_at <= ?", now.0).execute(&self.writer).await?;
        Ok(())
    }

    /// Deleting the last room of one of `front_end`'s communities also deletes that community.
    pub async fn delete_room(&self, room: RoomId, front_end: &str) -> Result<()> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let query = sqlx::query_scalar!(
            r#"SELECT community_id FROM rooms AS gone WHERE id = ? AND front_end = ?
               AND NOT EXISTS (SELECT 1 FROM rooms WHERE community_id = gone.community_id AND id != gone.id)"#,
            room.0,
            front_end,
        );
        let emptied_community = query.fetch_optional(&mut *transaction).await?;

        sqlx::query!("DELETE FROM rooms WHERE id = ?", room.0).execute(&mut *transaction).await?;
        if let Some(community) = emptied_community {
            delete_community(&mut transaction, community).await?;
        }
        Ok(transaction.commit().await?)
    }
}

/// Deletes a community with its tables, matches and records.
async fn delete_community(db: &mut SqliteConnection, id: i64) -> Result<()> {
    let statements = [
        sqlx::query!("DELETE FROM tables WHERE community_id = ?", id),
        sqlx::query!(
            "DELETE FROM names WHERE community_id = ?1 AND person_id IN
                 (SELECT person_id FROM matches JOIN rounds ON match_id = matches.id JOIN results ON round_id = rounds.id
                  WHERE community_id = ?1)",
            id,
        ),
        sqlx::query!(
            "DELETE FROM cuts WHERE round_id IN
                 (SELECT rounds.id FROM matches JOIN rounds ON match_id = matches.id WHERE community_id = ?)",
            id,
        ),
        sqlx::query!(
            "DELETE FROM results WHERE round_id IN
                 (SELECT rounds.id FROM matches JOIN rounds ON match_id = matches.id WHERE community_id = ?)",
            id,
        ),
        sqlx::query!("DELETE FROM rounds WHERE match_id IN (SELECT id FROM matches WHERE community_id = ?)", id),
        sqlx::query!("DELETE FROM entries WHERE match_id IN (SELECT id FROM matches WHERE community_id = ?)", id),
        sqlx::query!("DELETE FROM matches WHERE community_id = ?", id),
        sqlx::query!("DELETE FROM totals WHERE community_id = ?", id),
        sqlx::query!("DELETE FROM ratings WHERE community_id = ?", id),
        sqlx::query!("DELETE FROM moderator_acts WHERE community_id = ?", id),
        sqlx::query!("DELETE FROM communities WHERE id = ?", id),
    ];
    for statement in statements {
        statement.execute(&mut *db).await?;
    }
    Ok(())
}

//! People: finding them by their identities, their preferences, and erasing them.

use std::time::Duration;

use sqlx::SqliteExecutor;

use super::{
    Store,
    document::{read_document, write_document},
    error::Result,
};
use crate::people::{OutsideId, PersonId, Preferences};

/// Another checkpoint, or a backup, can be in the way. Later writes overwrite the log in any case.
const TRIES_TO_EMPTY_THE_LOG: usize = 5;

impl Store {
    pub async fn find_person(&self, identity: &OutsideId) -> Result<Option<PersonId>> {
        find(&self.readers, identity).await
    }

    pub async fn identity_of(&self, person: PersonId, front_end: &str) -> Result<Option<OutsideId>> {
        let query = sqlx::query_scalar!(
            "SELECT key FROM identities WHERE person_id = ? AND front_end = ?",
            person.0,
            front_end
        );
        Ok(query.fetch_optional(&self.readers).await?.map(|key| OutsideId::new(front_end, key)))
    }

    /// Makes a person for the identity, unless it has one.
    pub async fn add_person(&self, identity: &OutsideId) -> Result<PersonId> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        if let Some(known) = find(&mut *transaction, identity).await? {
            return Ok(known);
        }
        let id =
            sqlx::query!("INSERT INTO people DEFAULT VALUES").execute(&mut *transaction).await?.last_insert_rowid();
        let insert = sqlx::query!("INSERT INTO identities VALUES (?, ?, ?)", identity.front_end, identity.key, id);
        insert.execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(PersonId(id))
    }

    /// Everyone's who has chosen any. A damaged row is left out, so that it can't keep the bot from starting.
    pub async fn all_preferences(&self) -> Result<Vec<(PersonId, Preferences)>> {
        let query = sqlx::query!(
            r#"SELECT id, cast(preferences AS BLOB) AS "json!: Vec<u8>" FROM people WHERE preferences IS NOT NULL"#
        );
        let rows = query.fetch_all(&self.readers).await?.into_iter();
        Ok(rows
            .filter_map(|row| Some((PersonId(row.id), read_document(str::from_utf8(&row.json).ok()?).ok()?)))
            .collect())
    }

    pub async fn save_preferences(&self, person: PersonId, preferences: &Preferences) -> Result<()> {
        let json = write_document(preferences);
        sqlx::query!("UPDATE people SET preferences = ? WHERE id = ?", json, person.0).execute(&self.writer).await?;
        Ok(())
    }

    /// Their seats stay in the logs and results, with nobody in them, so everyone else's record stands.
    ///
    /// It fails while a table that can be read still names them. One that was set aside can't be edited, so it goes.
    pub async fn erase(&self, person: PersonId) -> Result<()> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        for statement in [
            sqlx::query!("UPDATE results SET person_id = NULL, rating = NULL WHERE person_id = ?", person.0),
            sqlx::query!(
                "DELETE FROM totals
                 WHERE person_id = ?1 AND community_id IN (SELECT community_id FROM names WHERE person_id = ?1)",
                person.0,
            ),
            sqlx::query!(
                "DELETE FROM ratings
                 WHERE person_id = ?1 AND community_id IN (SELECT community_id FROM names WHERE person_id = ?1)",
                person.0,
            ),
            sqlx::query!("DELETE FROM names WHERE person_id = ?", person.0),
            sqlx::query!(
                "DELETE FROM tables WHERE set_aside AND id IN (SELECT table_id FROM table_people WHERE person_id = ?)",
                person.0,
            ),
            sqlx::query!("DELETE FROM people WHERE id = ?", person.0),
        ] {
            statement.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Old pages linger in the write-ahead log until it is emptied.
    pub async fn wipe_deleted_pages(&self) -> Result<()> {
        for _ in 0..TRIES_TO_EMPTY_THE_LOG {
            let busy: bool = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&self.writer).await?;
            if !busy {
                break;
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    }
}

async fn find(db: impl SqliteExecutor<'_>, identity: &OutsideId) -> Result<Option<PersonId>> {
    let OutsideId { front_end, key } = identity;
    let query = sqlx::query_scalar!("SELECT person_id FROM identities WHERE front_end = ? AND key = ?", front_end, key);
    Ok(query.fetch_optional(db).await?.map(PersonId))
}

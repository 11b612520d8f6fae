//! People: finding them by their identities, their preferences, and erasing them.

use sqlx::{AssertSqlSafe, Row, SqliteConnection, SqliteExecutor};

use super::{
    Store,
    database::BUSY_TIMEOUT,
    document::{read_document, write_document},
    error::Result,
};
use crate::people::{CommunityId, ExternalId, Person, PersonId, Preferences};

impl Store {
    pub async fn find_person(&self, identity: &ExternalId) -> Result<Option<PersonId>> {
        find(&self.readers, identity).await
    }

    pub async fn identity_of(&self, person: PersonId, front_end: &str) -> Result<Option<ExternalId>> {
        let query = sqlx::query_scalar!(
            "SELECT key FROM identities WHERE person_id = ? AND front_end = ?",
            person.0,
            front_end
        );
        Ok(query.fetch_optional(&self.readers).await?.map(|key| ExternalId::new(front_end, key)))
    }

    /// The identity that the person signs in with, whichever front end it belongs to.
    pub async fn identity(&self, person: PersonId) -> Result<Option<ExternalId>> {
        let query = sqlx::query!("SELECT front_end, key FROM identities WHERE person_id = ?", person.0);
        let row = query.fetch_optional(&self.readers).await?;
        Ok(row.map(|row| ExternalId { front_end: row.front_end, key: row.key }))
    }

    /// Returns the identity's person, creating one if it has none.
    pub async fn add_person(&self, identity: &ExternalId) -> Result<PersonId> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        if let Some(known) = find(&mut *transaction, identity).await? {
            return Ok(known);
        }

        let person = insert_person(&mut transaction, identity).await?;
        transaction.commit().await?;
        Ok(person)
    }

    /// The preferences of everyone who has changed any. A damaged row is skipped, so that the bot can still start.
    pub async fn all_preferences(&self) -> Result<Vec<(PersonId, Preferences)>> {
        let query = sqlx::query!(
            r#"SELECT id, cast(preferences AS BLOB) AS "json!: Vec<u8>" FROM people WHERE preferences IS NOT NULL"#
        );
        let rows = query.fetch_all(&self.readers).await?;

        let readable = rows.into_iter().filter_map(|row| {
            let json = str::from_utf8(&row.json).ok()?;
            let preferences = read_document(json).ok()?;
            Some((PersonId(row.id), preferences))
        });
        Ok(readable.collect())
    }

    pub async fn save_preferences(&self, person: PersonId, preferences: &Preferences) -> Result<()> {
        let json = write_document(preferences);
        sqlx::query!("UPDATE people SET preferences = ? WHERE id = ?", json, person.0).execute(&self.writer).await?;
        Ok(())
    }

    /// Changes the name on the person's results in every community that belongs to a browser room, but for open tables.
    pub async fn rename_in_records(&self, person: PersonId, name: &str) -> Result<()> {
        let update = sqlx::query!(
            "UPDATE names SET name = ? WHERE person_id = ?
             AND EXISTS (SELECT 1 FROM rooms WHERE rooms.community_id = names.community_id AND kind NOT IN ('channel', 'strangers'))",
            name,
            person.0,
        );
        update.execute(&self.writer).await?;
        Ok(())
    }

    /// Changes the name on the person's results in one community. Writes only if a different name is stored.
    pub async fn rename_in_community(&self, person: &Person, community: CommunityId) -> Result<()> {
        let query = sqlx::query_scalar!(
            "SELECT name FROM names WHERE person_id = ? AND community_id = ?",
            person.id.0,
            community.0
        );
        let stored_name = query.fetch_optional(&self.readers).await?;

        let name = &*person.name;
        if stored_name.is_some_and(|stored| stored != name) {
            let update = sqlx::query!(
                "UPDATE names SET name = ? WHERE person_id = ? AND community_id = ?",
                name,
                person.id.0,
                community.0
            );
            update.execute(&self.writer).await?;
        }
        Ok(())
    }

    /// Deletes a person. Their seats stay in the logs and results, empty, so everyone else's record is unchanged.
    ///
    /// Fails while a readable table still refers to them. A table that was set aside can't be edited, so it is deleted.
    pub async fn erase(&self, person: PersonId) -> Result<()> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        delete_person(&mut transaction, person).await?;
        Ok(transaction.commit().await?)
    }

    /// Empties the write-ahead log, in which deleted data otherwise lingers. Returns false if a reader, such as a
    /// backup, prevents that.
    pub async fn wipe_deleted_pages(&self) -> Result<bool> {
        // A reader that lasts, such as Litestream, is found out without making the writer wait for it.
        let passive = sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&self.writer).await?;
        if passive.try_get::<i64, _>("checkpointed")? < passive.try_get("log")? {
            return Ok(false);
        }

        // The timeout is shortened because every table waits while the writer does. It is restored in the same call,
        // so the connection can't be left with the short one.
        let timeout_ms = BUSY_TIMEOUT.as_millis();
        let script =
            format!("PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = {timeout_ms}");
        let rows = sqlx::raw_sql(AssertSqlSafe(script)).fetch_all(&self.writer).await?;
        Ok(rows.iter().any(|row| row.try_get("busy").is_ok_and(|busy: bool| !busy)))
    }
}

pub(super) async fn delete_person(db: &mut SqliteConnection, person: PersonId) -> Result<()> {
    let statements = [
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
        sqlx::query!(
            "DELETE FROM tournaments WHERE set_aside AND id IN (SELECT tournament_id FROM tournament_people WHERE person_id = ?)",
            person.0,
        ),
        sqlx::query!("DELETE FROM people WHERE id = ?", person.0),
    ];
    for statement in statements {
        statement.execute(&mut *db).await?;
    }
    Ok(())
}

pub(super) async fn insert_person(db: &mut SqliteConnection, identity: &ExternalId) -> Result<PersonId> {
    let id = sqlx::query!("INSERT INTO people DEFAULT VALUES").execute(&mut *db).await?.last_insert_rowid();
    sqlx::query!("INSERT INTO identities VALUES (?, ?, ?)", identity.front_end, identity.key, id).execute(db).await?;
    Ok(PersonId(id))
}

async fn find(db: impl SqliteExecutor<'_>, identity: &ExternalId) -> Result<Option<PersonId>> {
    let ExternalId { front_end, key } = identity;
    let query = sqlx::query_scalar!("SELECT person_id FROM identities WHERE front_end = ? AND key = ?", front_end, key);
    Ok(query.fetch_optional(db).await?.map(PersonId))
}

//! Browsers that have signed in, and the passes that sign another in. Only hashes of their secrets are stored.

use sha2::{Digest, Sha256};
use sqlx::SqliteExecutor;

use super::{Store, error::Result, people::insert_person};
use crate::{
    game::Time,
    people::{ExternalId, PersonId},
    room::RoomId,
};

/// A signed-in browser.
pub struct StoredBrowser {
    pub person: PersonId,
    pub identity: ExternalId,
    /// The person's name in the room that they joined last.
    pub name: Option<String>,
    pub used_at: Time,
}

/// A pass or a personal link: a code that signs another browser in as the same person.
pub struct StoredPass {
    pub person: PersonId,
    pub name: Option<String>,
    /// The code of the room that the pass leads to.
    pub room: Option<String>,
}

pub(super) fn hash(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}

impl Store {
    pub async fn browser(&self, secret: &str) -> Result<Option<StoredBrowser>> {
        let secret = hash(secret);
        let query = sqlx::query!(
            r#"SELECT person_id, front_end, key, used_at,
                   (SELECT name FROM typed_names WHERE typed_names.person_id = browsers.person_id
                    ORDER BY id DESC) AS "name?: String"
               FROM browsers JOIN identities USING (person_id) WHERE secret_hash = ?"#,
            secret,
        );
        let row = query.fetch_optional(&self.readers).await?;

        Ok(row.map(|row| StoredBrowser {
            person: PersonId(row.person_id),
            identity: ExternalId { front_end: row.front_end, key: row.key },
            name: row.name,
            used_at: Time(row.used_at),
        }))
    }

    /// Creates an anonymous person, who has no account and is signed in only in this browser.
    pub async fn add_anonymous_person(&self, identity: &ExternalId, secret: &str, now: Time) -> Result<()> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let person = insert_person(&mut transaction, identity).await?;
        insert_browser(&mut *transaction, secret, person, now).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn add_browser(&self, secret: &str, person: PersonId, now: Time) -> Result<()> {
        insert_browser(&self.writer, secret, person, now).await
    }

    pub async fn record_browser_use(&self, secret: &str, now: Time) -> Result<()> {
        let secret = hash(secret);
        sqlx::query!("UPDATE browsers SET used_at = ? WHERE secret_hash = ?", now.0, secret)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Replaces the browser's secret with a random one. The row stays, since it says when the person was last active.
    pub async fn sign_out(&self, secret: &str) -> Result<()> {
        let secret = hash(secret);

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        sqlx::query!("DELETE FROM subscriptions WHERE secret_hash = ?", secret).execute(&mut *transaction).await?;
        let update = sqlx::query!("UPDATE browsers SET secret_hash = randomblob(32) WHERE secret_hash = ?", secret);
        update.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// The new pass replaces any earlier pass of the person's.
    pub async fn add_pass(&self, code: &str, person: PersonId, room: Option<RoomId>, expires_at: Time) -> Result<()> {
        let code = hash(code);
        let room = room.map(|room| room.0);
        let replace = sqlx::query!("REPLACE INTO passes VALUES (?, ?, ?, ?)", code, person.0, room, expires_at.0);
        replace.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn pass(&self, code: &str, now: Time) -> Result<Option<StoredPass>> {
        let code = hash(code);
        let query = sqlx::query!(
            r#"SELECT person_id, (SELECT code FROM rooms WHERE id = passes.room_id) AS "room?: String",
                   (SELECT name FROM typed_names WHERE typed_names.person_id = passes.person_id
                    ORDER BY id DESC) AS "name?: String"
               FROM passes WHERE code_hash = ? AND expires_at > ?"#,
            code,
            now.0,
        );
        let row = query.fetch_optional(&self.readers).await?;
        Ok(row.map(|row| StoredPass { person: PersonId(row.person_id), name: row.name, room: row.room }))
    }

    /// Deletes the pass and signs a browser in with the secret. Returns false if the pass was already used.
    pub async fn use_pass(&self, code: &str, secret: &str, now: Time) -> Result<bool> {
        let code = hash(code);

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let delete = sqlx::query_scalar!("DELETE FROM passes WHERE code_hash = ? RETURNING person_id", code);
        let Some(person) = delete.fetch_all(&mut *transaction).await?.pop() else { return Ok(false) };
        insert_browser(&mut *transaction, secret, PersonId(person), now).await?;
        transaction.commit().await?;
        Ok(true)
    }
}

async fn insert_browser(db: impl SqliteExecutor<'_>, secret: &str, person: PersonId, now: Time) -> Result<()> {
    let secret = hash(secret);
    sqlx::query!("INSERT INTO browsers VALUES (?, ?, ?, 0)", secret, person.0, now.0).execute(db).await?;
    Ok(())
}

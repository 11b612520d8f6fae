//! Lasting links that sign any browser in as their person. Only the hash of a link's code is stored.

use super::{
    Store,
    browsers::{StoredPass, hash},
    error::Result,
};
use crate::{game::Time, people::PersonId};

impl Store {
    /// The new link replaces any earlier one of the person's.
    pub async fn add_personal_link(&self, code: &str, person: PersonId) -> Result<()> {
        let code = hash(code);
        sqlx::query!("REPLACE INTO personal_links VALUES (?, ?)", person.0, code).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn has_personal_link(&self, person: PersonId) -> Result<bool> {
        let query = sqlx::query_scalar!("SELECT code_hash FROM personal_links WHERE person_id = ?", person.0);
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }

    pub async fn personal_link(&self, code: &str) -> Result<Option<StoredPass>> {
        let code = hash(code);
        let query = sqlx::query!(
            r#"SELECT person_id AS "person!", (SELECT name FROM typed_names WHERE typed_names.person_id = personal_links.person_id
                                               ORDER BY id DESC) AS "name?: String"
               FROM personal_links WHERE code_hash = ?"#,
            code,
        );
        let row = query.fetch_optional(&self.readers).await?;
        Ok(row.map(|row| StoredPass { person: PersonId(row.person), name: row.name, room: None }))
    }

    /// Signs a browser in with the secret. Returns false if the link has been withdrawn.
    pub async fn use_personal_link(&self, code: &str, secret: &str, now: Time) -> Result<bool> {
        let code = hash(code);
        let secret = hash(secret);
        let insert = sqlx::query!(
            "INSERT INTO browsers SELECT ?, person_id, ?, 1 FROM personal_links WHERE code_hash = ?",
            secret,
            now.0,
            code,
        );
        Ok(insert.execute(&self.writer).await?.rows_affected() > 0)
    }

    /// Also signs out every browser that came by one of the person's links, except the one with this secret.
    pub async fn withdraw_personal_link(&self, person: PersonId, kept_secret: &str) -> Result<()> {
        let kept = hash(kept_secret);

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        sqlx::query!("DELETE FROM personal_links WHERE person_id = ?", person.0).execute(&mut *transaction).await?;
        let sign_out = sqlx::query!(
            "DELETE FROM browsers WHERE person_id = ? AND came_by_link AND secret_hash != ?",
            person.0,
            kept
        );
        sign_out.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}

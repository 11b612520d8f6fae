//! The times that people have walked out on strangers. A table's commit records them.

use super::{Store, error::Result};
use crate::{game::Time, people::PersonId};

impl Store {
    pub async fn walkouts_since(&self, person: PersonId, since: Time) -> Result<Vec<Time>> {
        let query =
            sqlx::query_scalar!("SELECT left_at FROM walkouts WHERE person_id = ? AND left_at > ?", person.0, since.0);
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(Time).collect())
    }

    pub async fn delete_walkouts_before(&self, time: Time) -> Result<()> {
        sqlx::query!("DELETE FROM walkouts WHERE left_at <= ?", time.0).execute(&self.writer).await?;
        Ok(())
    }
}

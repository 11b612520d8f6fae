//! Communities and their settings.

use sqlx::SqliteExecutor;

use super::{
    Document, Store,
    document::{read_document, write_document},
    error::Result,
    ratings::Epoch,
};
use crate::{
    calendar::Zone,
    people::{CommunityId, ExternalId},
};

/// A community's row, or the defaults if nothing is stored for it.
pub struct Community {
    pub id: CommunityId,
    /// Goes up each time the leaderboard is reset. Only the rounds of the current epoch count.
    pub(super) epoch: i64,
    settings: Option<String>,
    zone: Option<String>,
}

impl Community {
    pub fn settings<T: Document + Default>(&self) -> Result<T> {
        self.settings.as_deref().map_or_else(|| Ok(T::default()), read_document)
    }

    pub fn zone(&self) -> Zone {
        Zone::from_stored(self.zone.as_deref())
    }

    pub(super) const fn current_epoch(&self) -> Epoch {
        Epoch { community: self.id, number: self.epoch }
    }

    pub const fn is_stored(&self) -> bool {
        self.id.0 != 0
    }
}

impl Store {
    /// A community that is not stored has the default settings, and no rounds.
    pub async fn community(&self, external_id: &ExternalId) -> Result<Community> {
        find(&self.readers, external_id).await
    }

    pub async fn add_community(&self, external_id: &ExternalId) -> Result<CommunityId> {
        let upsert = sqlx::query_scalar!(
            r#"INSERT INTO communities (front_end, key) VALUES (?, ?) ON CONFLICT DO UPDATE SET epoch = epoch
               RETURNING id AS "id!""#,
            external_id.front_end,
            external_id.key,
        );

        // `fetch_all` runs the statement to its end, which is when SQLite commits it.
        let mut ids = upsert.fetch_all(&self.writer).await?;
        let id = ids.pop().ok_or(sqlx::Error::RowNotFound)?;
        Ok(CommunityId(id))
    }

    /// Stores nothing if the change fails. Holding the only writer keeps two changes from overwriting each other.
    pub async fn change_settings<T: Document + Default, E>(
        &self,
        external_id: &ExternalId,
        change: impl FnOnce(&mut T) -> std::result::Result<(), E>,
    ) -> Result<std::result::Result<T, E>> {
        let mut writer = self.writer.acquire().await?;
        let mut settings = find(&mut *writer, external_id).await?.settings()?;
        if let Err(refusal) = change(&mut settings) {
            return Ok(Err(refusal));
        }

        let json = write_document(&settings);
        let upsert = sqlx::query!(
            "INSERT INTO communities (front_end, key, settings) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET settings = ?3",
            external_id.front_end,
            external_id.key,
            json,
        );
        upsert.execute(&mut *writer).await?;
        Ok(Ok(settings))
    }

    /// Starts a new epoch. The old one's rounds stay stored, and are no longer counted.
    pub async fn reset_leaderboard(&self, community: CommunityId) -> Result<()> {
        sqlx::query!("UPDATE communities SET epoch = epoch + 1 WHERE id = ?", community.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}

async fn find(db: impl SqliteExecutor<'_>, external_id: &ExternalId) -> Result<Community> {
    let query = sqlx::query!(
        r#"SELECT id AS "id!", epoch, settings, zone FROM communities WHERE front_end = ? AND key = ?"#,
        external_id.front_end,
        external_id.key,
    );
    Ok(match query.fetch_optional(db).await? {
        Some(row) => Community { id: CommunityId(row.id), epoch: row.epoch, settings: row.settings, zone: row.zone },
        None => Community { id: CommunityId(0), epoch: 0, settings: None, zone: None },
    })
}

//! Communities and their settings.

use sqlx::SqliteExecutor;

use super::{
    Document, Store,
    document::{read_document, write_document},
    error::Result,
};
use crate::{
    calendar::Zone,
    people::{CommunityId, OutsideId},
};

pub struct Community {
    pub id: CommunityId,
    /// The leaderboard counts only rounds of this epoch.
    pub(super) epoch: i64,
    settings: Option<String>,
    zone: Option<String>,
}

impl Community {
    pub fn settings<T: Document + Default>(&self) -> Result<T> {
        self.settings.as_deref().map_or_else(|| Ok(T::default()), read_document)
    }

    pub fn zone(&self) -> Zone {
        Zone::stored(self.zone.as_deref())
    }

    pub const fn is_stored(&self) -> bool {
        self.id.0 != 0
    }
}

impl Store {
    /// One of which nothing is stored has the default settings, and no rounds.
    pub async fn community(&self, outside: &OutsideId) -> Result<Community> {
        find(&self.readers, outside).await
    }

    pub async fn add_community(&self, outside: &OutsideId) -> Result<CommunityId> {
        let upsert = sqlx::query_scalar!(
            r#"INSERT INTO communities (front_end, key) VALUES (?, ?) ON CONFLICT DO UPDATE SET epoch = epoch
               RETURNING id AS "id!""#,
            outside.front_end,
            outside.key,
        );
        // `fetch_all` runs the statement to its end, which is when SQLite commits it.
        Ok(CommunityId(upsert.fetch_all(&self.writer).await?.pop().ok_or(sqlx::Error::RowNotFound)?))
    }

    /// Stores nothing if the change fails. Holding the only writer keeps two changes from overwriting each other.
    pub async fn change_settings<T: Document + Default, E>(
        &self,
        outside: &OutsideId,
        change: impl FnOnce(&mut T) -> std::result::Result<(), E>,
    ) -> Result<std::result::Result<T, E>> {
        let mut writer = self.writer.acquire().await?;
        let mut settings = find(&mut *writer, outside).await?.settings()?;
        if let Err(refusal) = change(&mut settings) {
            return Ok(Err(refusal));
        }
        let json = write_document(&settings);
        let upsert = sqlx::query!(
            "INSERT INTO communities (front_end, key, settings) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET settings = ?3",
            outside.front_end,
            outside.key,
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

async fn find(db: impl SqliteExecutor<'_>, outside: &OutsideId) -> Result<Community> {
    let query = sqlx::query!(
        r#"SELECT id AS "id!", epoch, settings, zone FROM communities WHERE front_end = ? AND key = ?"#,
        outside.front_end,
        outside.key,
    );
    let found = query.fetch_optional(db).await?.map(|it| (it.id, it.epoch, it.settings, it.zone));
    let (id, epoch, settings, zone) = found.unwrap_or_default();
    Ok(Community { id: CommunityId(id), epoch, settings, zone })
}

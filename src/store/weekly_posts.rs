//! Which communities have asked for a post each week, and which week each has had.

use super::{Store, error::Result};
use crate::people::{CommunityId, Language, OutsideId};

/// Where a post that nobody presses for goes.
pub struct Audience {
    pub community: OutsideId,
    /// Its key.
    pub place: String,
    /// As it was when the post was asked for, which is when a front end tells its locale.
    pub language: Language,
}

pub struct WeeklyPost {
    pub audience: Audience,
    /// The latest that needs no post any more.
    pub week: String,
}

impl Audience {
    pub(super) fn read(front_end: &str, key: String, place: String, language: &str) -> Audience {
        Audience { community: OutsideId::new(front_end, key), place, language: language.parse().unwrap_or_default() }
    }
}

impl Store {
    /// `None` switches it off.
    pub async fn set_weekly_post(&self, community: CommunityId, post: Option<&WeeklyPost>) -> Result<()> {
        match post {
            None => {
                sqlx::query!("DELETE FROM weekly_posts WHERE community_id = ?", community.0)
                    .execute(&self.writer)
                    .await?
            }
            Some(WeeklyPost { audience: Audience { place, language, .. }, week }) => {
                let language: &str = language.into();
                let replace =
                    sqlx::query!("REPLACE INTO weekly_posts VALUES (?, ?, ?, ?)", community.0, place, language, week);
                replace.execute(&self.writer).await?
            }
        };
        Ok(())
    }

    pub async fn weekly_place(&self, community: CommunityId) -> Result<Option<String>> {
        let query = sqlx::query_scalar!("SELECT place FROM weekly_posts WHERE community_id = ?", community.0);
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// Those that have not had this week yet.
    pub async fn weekly_posts_before(&self, week: &str, front_end: &str) -> Result<Vec<WeeklyPost>> {
        let query = sqlx::query!(
            "SELECT key, place, language, week FROM weekly_posts JOIN communities ON id = community_id
             WHERE week < ? AND front_end = ?",
            week,
            front_end,
        );
        let query = query.map(|it| WeeklyPost {
            audience: Audience::read(front_end, it.key, it.place, &it.language),
            week: it.week,
        });
        Ok(query.fetch_all(&self.readers).await?)
    }

    pub async fn note_week_posted(&self, community: CommunityId, week: &str) -> Result<()> {
        sqlx::query!("UPDATE weekly_posts SET week = ? WHERE community_id = ?", week, community.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}

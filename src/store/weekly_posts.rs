//! Which communities have asked for a post each week, and the last week that each was posted.

use super::{Store, error::Result};
use crate::people::{CommunityId, ExternalId, Language};

/// Where to send a scheduled post, which has no interaction to reply to.
pub struct PostDestination {
    pub community: ExternalId,
    /// The key of the location.
    pub location: String,
    /// The language at the time the post was asked for, since only then does a front end tell its locale.
    pub language: Language,
}

pub struct WeeklyPost {
    pub destination: PostDestination,
    /// The latest week that no longer needs a post.
    pub week: String,
}

impl PostDestination {
    pub(super) fn from_row(front_end: &str, key: String, location: String, language: &str) -> PostDestination {
        PostDestination {
            community: ExternalId::new(front_end, key),
            location,
            language: language.parse().unwrap_or_default(),
        }
    }
}

impl Store {
    /// `None` switches the weekly post off.
    pub async fn set_weekly_post(&self, community: CommunityId, post: Option<&WeeklyPost>) -> Result<()> {
        let Some(WeeklyPost { destination, week }) = post else {
            sqlx::query!("DELETE FROM weekly_posts WHERE community_id = ?", community.0).execute(&self.writer).await?;
            return Ok(());
        };

        let location = &destination.location;
        let language: &str = destination.language.into();
        let replace =
            sqlx::query!("REPLACE INTO weekly_posts VALUES (?, ?, ?, ?)", community.0, location, language, week);
        replace.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn weekly_post_location(&self, community: CommunityId) -> Result<Option<String>> {
        let query = sqlx::query_scalar!("SELECT place FROM weekly_posts WHERE community_id = ?", community.0);
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// The weekly posts that have not been sent for `week` yet.
    pub async fn weekly_posts_before(&self, week: &str, front_end: &str) -> Result<Vec<WeeklyPost>> {
        let query = sqlx::query!(
            "SELECT key, place, language, week FROM weekly_posts JOIN communities ON id = community_id
             WHERE week < ? AND front_end = ?",
            week,
            front_end,
        );
        let query = query.map(|row| WeeklyPost {
            destination: PostDestination::from_row(front_end, row.key, row.place, &row.language),
            week: row.week,
        });
        Ok(query.fetch_all(&self.readers).await?)
    }

    pub async fn record_week_posted(&self, community: CommunityId, week: &str) -> Result<()> {
        sqlx::query!("UPDATE weekly_posts SET week = ? WHERE community_id = ?", week, community.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}

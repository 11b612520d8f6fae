//! Merging everything that is stored about one person into another.

use super::{Store, error::Result, people::delete_person, totals::recount};
use crate::people::{ExternalId, PersonId};

/// An anonymous person, and the person with an account whom they are merged into.
pub struct MergeRequest {
    pub from: MergedPerson,
    pub into: MergedPerson,
}

pub struct MergedPerson {
    pub id: PersonId,
    pub identity: ExternalId,
    /// The community that holds their solo games.
    pub solo_community: ExternalId,
}

impl Store {
    /// Merges in one transaction. Fails while a readable table still refers to `merger.from`.
    pub async fn merge(&self, merger: &MergeRequest) -> Result<()> {
        let from = merger.from.id.0;
        let into = merger.into.id.0;
        let old_identity = &merger.from.identity;
        let new_identity = &merger.into.identity;
        let old_solo = self.community(&merger.from.solo_community).await?.id.0;
        let new_solo = self.add_community(&merger.into.solo_community).await?.0;

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let statements = [
            // Two sets of solo games become one.
            sqlx::query!("UPDATE matches SET community_id = ? WHERE community_id = ?", new_solo, old_solo),
            sqlx::query!("UPDATE tables SET community_id = ? WHERE community_id = ?", new_solo, old_solo),
            sqlx::query!("UPDATE rooms SET community_id = ? WHERE community_id = ?", new_solo, old_solo),
            sqlx::query!("UPDATE names SET community_id = ? WHERE person_id = ? AND community_id = ?", new_solo, from, old_solo),
            sqlx::query!("UPDATE ratings SET community_id = ? WHERE community_id = ?", new_solo, old_solo),
            sqlx::query!("DELETE FROM totals WHERE community_id = ?", old_solo),
            sqlx::query!("DELETE FROM communities WHERE id = ?", old_solo),
            // A round that both people played counts once, for the seat of the person who remains.
            sqlx::query!(
                "UPDATE results SET person_id = NULL, rating = NULL
                 WHERE person_id = ? AND round_id IN (SELECT round_id FROM results WHERE person_id = ?)",
                from,
                into,
            ),
            sqlx::query!("UPDATE results SET person_id = ? WHERE person_id = ?", into, from),
            // Where both have a rating, the one that is based on more rounds is kept.
            sqlx::query!(
                "INSERT INTO ratings SELECT community_id, epoch, ?2, rating, uncertainty, rated FROM ratings
                 WHERE person_id = ?1 AND community_id IN (SELECT community_id FROM names WHERE person_id = ?1)
                 ON CONFLICT DO UPDATE SET rating = excluded.rating, uncertainty = excluded.uncertainty, rated = excluded.rated
                 WHERE excluded.rated > rated",
                from,
                into,
            ),
            sqlx::query!("INSERT OR IGNORE INTO names SELECT ?2, community_id, name FROM names WHERE person_id = ?1", from, into),
            sqlx::query!(
                "UPDATE people SET preferences = coalesce(preferences, (SELECT preferences FROM people WHERE id = ?)) WHERE id = ?",
                from,
                into,
            ),
            sqlx::query!(
                "INSERT OR IGNORE INTO sanctions SELECT community_id, sanction, ?, ? FROM sanctions WHERE front_end = ? AND key = ?",
                new_identity.front_end,
                new_identity.key,
                old_identity.front_end,
                old_identity.key,
            ),
            sqlx::query!("UPDATE moderator_acts SET target_id = ? WHERE target_id = ?", into, from),
            sqlx::query!("UPDATE moderator_acts SET moderator_id = ? WHERE moderator_id = ?", into, from),
            // Where both have tried a daily deal, the account's try stands.
            sqlx::query!("UPDATE OR IGNORE daily_tries SET person_id = ? WHERE person_id = ?", into, from),
            sqlx::query!("UPDATE OR IGNORE walkouts SET person_id = ? WHERE person_id = ?", into, from),
            sqlx::query!("UPDATE season_rows SET person_id = ? WHERE person_id = ?", into, from),
        ];
        for statement in statements {
            statement.execute(&mut *transaction).await?;
        }

        let communities = sqlx::query_scalar!("SELECT community_id FROM names WHERE person_id = ?", from);
        for community in communities.fetch_all(&mut *transaction).await? {
            recount(&mut transaction, community, into).await?;
        }
        delete_person(&mut transaction, PersonId(from)).await?;
        Ok(transaction.commit().await?)
    }
}

//! Making all that is stored of one person another's.

use super::{Store, error::Result, people::delete_person, totals::recount};
use crate::people::{OutsideId, PersonId};

/// A guest, and the person with an account whom they become.
pub struct Merger {
    pub from: MergedPerson,
    pub into: MergedPerson,
}

pub struct MergedPerson {
    pub id: PersonId,
    pub identity: OutsideId,
    /// The community that holds their solo games.
    pub solo_community: OutsideId,
}

impl Store {
    /// All of it happens or none. It fails while a table that can be read still names the first person.
    pub async fn merge(&self, merger: &Merger) -> Result<()> {
        let MergedPerson { id: PersonId(from), identity: ref old, .. } = merger.from;
        let MergedPerson { id: PersonId(into), identity: ref new, .. } = merger.into;
        let old_solo = self.community(&merger.from.solo_community).await?.id.0;
        let solo = self.add_community(&merger.into.solo_community).await?.0;

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        for statement in [
            // Two sets of solo games become one.
            sqlx::query!("UPDATE matches SET community_id = ? WHERE community_id = ?", solo, old_solo),
            sqlx::query!("UPDATE tables SET community_id = ? WHERE community_id = ?", solo, old_solo),
            sqlx::query!("UPDATE rooms SET community_id = ? WHERE community_id = ?", solo, old_solo),
            sqlx::query!("UPDATE names SET community_id = ? WHERE person_id = ? AND community_id = ?", solo, from, old_solo),
            sqlx::query!("UPDATE ratings SET community_id = ? WHERE community_id = ?", solo, old_solo),
            sqlx::query!("DELETE FROM totals WHERE community_id = ?", old_solo),
            sqlx::query!("DELETE FROM communities WHERE id = ?", old_solo),
            // A round in which both sat counts once, by the seat of the person who remains.
            sqlx::query!(
                "UPDATE results SET person_id = NULL, rating = NULL
                 WHERE person_id = ? AND round_id IN (SELECT round_id FROM results WHERE person_id = ?)",
                from,
                into,
            ),
            sqlx::query!("UPDATE results SET person_id = ? WHERE person_id = ?", into, from),
            // Of two ratings, the one that rests on more rounds stands.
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
                new.front_end,
                new.key,
                old.front_end,
                old.key,
            ),
            sqlx::query!("UPDATE moderator_acts SET target_id = ? WHERE target_id = ?", into, from),
            sqlx::query!("UPDATE moderator_acts SET moderator_id = ? WHERE moderator_id = ?", into, from),
            sqlx::query!("UPDATE season_rows SET person_id = ? WHERE person_id = ?", into, from),
        ] {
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

//! Making all that is stored of one person another's.

use super::{Store, error::Result, people::delete_person, voiding::recount};
use crate::people::{OutsideId, PersonId};

/// Each is a person, their identity, and the community of their solo games.
pub struct Merger<'a> {
    pub from: (PersonId, &'a OutsideId, &'a OutsideId),
    pub into: (PersonId, &'a OutsideId, &'a OutsideId),
}

impl Store {
    /// All of it happens or none. It fails while a table that can be read still names the first person.
    pub async fn merge(&self, merger: &Merger<'_>) -> Result<()> {
        let ((PersonId(from), old, old_solo), (PersonId(into), new, new_solo)) = (merger.from, merger.into);
        let (old_solo, solo) = (self.community(old_solo).await?.id.0, self.add_community(new_solo).await?.0);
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
            // In a room that has both, the earlier place stands, so that an owner stays one.
            sqlx::query!(
                "DELETE FROM members WHERE person_id = ?2 AND id > (SELECT id FROM members AS guests
                 WHERE guests.room_id = members.room_id AND guests.person_id = ?1 AND NOT guests.is_guest)",
                from,
                into,
            ),
            sqlx::query!("UPDATE OR IGNORE members SET person_id = ? WHERE person_id = ?", into, from),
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

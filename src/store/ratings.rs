//! Reading ratings, and updating them after a round.

use std::collections::HashMap;

use sqlx::{SqliteConnection, SqliteExecutor};

use super::{document::to_json, error::Result};
use crate::{
    people::{CommunityId, PersonId},
    ranking::{Finisher, NewRating, Rating, new_ratings},
};

/// The period between two resets of one community's leaderboard. Each has its own ratings.
#[derive(Clone, Copy)]
pub(super) struct Epoch {
    pub community: CommunityId,
    pub number: i64,
}

/// The ratings of some people in one epoch, by their ids.
pub(super) struct Ratings(HashMap<i64, Rating>);

impl Ratings {
    pub async fn read(db: impl SqliteExecutor<'_>, epoch: Epoch, people: &[PersonId]) -> Result<Ratings> {
        let people = to_json(&people);
        let query = sqlx::query!(
            r#"SELECT person_id, rating, uncertainty, rated AS "rounds: u32" FROM ratings
               WHERE community_id = ? AND epoch = ? AND person_id IN (SELECT value FROM json_each(?))"#,
            epoch.community.0,
            epoch.number,
            people,
        );
        let rows = query.fetch_all(db).await?;

        let ratings = rows.into_iter().map(|row| {
            let rating = Rating { points: row.rating, uncertainty: row.uncertainty, rounds: row.rounds };
            (row.person_id, rating)
        });
        Ok(Ratings(ratings.collect()))
    }

    pub fn of(&self, person: PersonId) -> Rating {
        self.0.get(&person.0).copied().unwrap_or(Rating::NEW)
    }
}

/// Rounds must be rated once each, in the order in which they finished.
pub(super) async fn rate_round(
    db: &mut SqliteConnection,
    round_id: i64,
    epoch: Epoch,
    finishers: &[Finisher],
) -> Result<()> {
    let people: Vec<PersonId> = finishers.iter().filter_map(Finisher::person).map(|person| person.id).collect();
    let before = Ratings::read(&mut *db, epoch, &people).await?;

    for NewRating { seat, person, rating: after } in new_ratings(finishers, |person| before.of(person)) {
        let replace = sqlx::query!(
            "REPLACE INTO ratings (community_id, epoch, person_id, rating, uncertainty, rated) VALUES (?, ?, ?, ?, ?, ?)",
            epoch.community.0,
            epoch.number,
            person.0,
            after.points,
            after.uncertainty,
            after.rounds,
        );
        replace.execute(&mut *db).await?;

        let update = sqlx::query!(
            "UPDATE results SET rating = ? WHERE round_id = ? AND seat = ?",
            after.points,
            round_id,
            seat.0
        );
        update.execute(&mut *db).await?;
    }
    Ok(())
}

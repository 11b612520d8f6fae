//! Reading the rows of a leaderboard. `ranking` sorts them.
//!
//! A whole leaderboard is read as a JSON array for each column. Reading it row by row takes twice as long.

use std::collections::HashMap;

use super::{
    Community, Store,
    document::{from_json, to_json},
    error::Result,
    ratings::Ratings,
};
use crate::{
    people::PersonId,
    ranking::{LeaderboardEntry, RatingSummary, Scope, SortOrder, Standing, Totals},
};

impl Store {
    /// Everyone who has rounds in the scope, with their ratings only if the sort order needs them.
    pub async fn contenders(
        &self,
        community: &Community,
        scope: &Scope,
        order: SortOrder,
    ) -> Result<Vec<LeaderboardEntry>> {
        let read_ratings =
            async { if order == SortOrder::Rating { self.all_ratings(community).await } else { Ok(HashMap::new()) } };
        // The two long reads run concurrently. A round that ends between them can at worst misplace a row.
        let (totals, ratings) = tokio::try_join!(self.all_totals(community, scope), read_ratings)?;

        let entries =
            totals.map(|(person, totals)| LeaderboardEntry { person, totals, rating: ratings.get(&person).copied() });
        Ok(entries.collect())
    }

    /// Adds names and ratings to some entries, each of which comes with its place.
    pub async fn standings(
        &self,
        community: &Community,
        placed: &[(usize, LeaderboardEntry)],
    ) -> Result<Vec<Standing>> {
        let people: Vec<PersonId> = placed.iter().map(|(_, entry)| entry.person).collect();
        let ratings = Ratings::read(&self.readers, community.current_epoch(), &people).await?;

        let people = to_json(&people);
        let query = sqlx::query!(
            "SELECT person_id, name FROM names WHERE community_id = ? AND person_id IN (SELECT value FROM json_each(?))",
            community.id.0,
            people,
        );
        let names = query.fetch_all(&self.readers).await?;

        let standing = |&(place, LeaderboardEntry { person, totals, .. }): &(usize, LeaderboardEntry)| {
            let name = names.iter().find(|row| row.person_id == person.0).map(|row| row.name.clone());
            Standing { person, place, name: name.unwrap_or_default(), totals, rating: ratings.of(person) }
        };
        Ok(placed.iter().map(standing).collect())
    }

    async fn all_totals(
        &self,
        community: &Community,
        scope: &Scope,
    ) -> Result<impl Iterator<Item = (PersonId, Totals)> + use<>> {
        let query = sqlx::query!(
            r#"SELECT json_group_array(person_id) AS "people!: String", json_group_array(rounds) AS "rounds!: String",
                   json_group_array(losses) AS "losses!: String", json_group_array(par) AS "pars!: String",
                   json_group_array(matches_won) AS "wins!: String"
               FROM totals WHERE (community_id, epoch, period, preset, company) = (?, ?, ?, ?, ?)"#,
            community.id.0,
            community.epoch,
            scope.period,
            scope.preset,
            scope.company,
        );
        let columns = query.fetch_one(&self.readers).await?;

        let people: Vec<PersonId> = from_json("total", &columns.people)?;
        let pars: Vec<u64> = from_json("total", &columns.pars)?;
        let rounds: Vec<u32> = from_json("total", &columns.rounds)?;
        let losses: Vec<u32> = from_json("total", &columns.losses)?;
        let wins: Vec<u32> = from_json("total", &columns.wins)?;

        Ok(people.into_iter().enumerate().map(move |(row, person)| {
            (person, Totals { rounds: rounds[row], losses: losses[row], par: pars[row], matches_won: wins[row] })
        }))
    }

    async fn all_ratings(&self, community: &Community) -> Result<HashMap<PersonId, RatingSummary>> {
        let query = sqlx::query!(
            r#"SELECT json_group_array(person_id) AS "people!: String", json_group_array(rated) AS "rounds!: String",
                   json_group_array(cast(rating + 0.5 AS INTEGER)) AS "points!: String"
               FROM ratings WHERE community_id = ? AND epoch = ?"#,
            community.id.0,
            community.epoch,
        );
        let columns = query.fetch_one(&self.readers).await?;

        let people: Vec<PersonId> = from_json("rating", &columns.people)?;
        let rounds: Vec<u32> = from_json("rating", &columns.rounds)?;
        let points: Vec<i64> = from_json("rating", &columns.points)?;

        let ratings = rounds.into_iter().zip(points).map(|(rounds, points)| RatingSummary { rounds, points });
        Ok(people.into_iter().zip(ratings).collect())
    }
}

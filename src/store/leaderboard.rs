//! The rows of a leaderboard. `ranking` puts them in order.
//!
//! A whole leaderboard is read as a JSON array for each column. Row by row takes twice as long.

use std::collections::HashMap;

use super::{
    Community, Store,
    document::{from_json, to_json},
    error::Result,
    ratings::Ratings,
};
use crate::{
    people::PersonId,
    ranking::{Contender, Order, Scope, Standing, Totals},
};

impl Store {
    /// Everyone who has rounds in the scope, with what that order needs.
    pub async fn contenders(&self, community: &Community, scope: &Scope, order: Order) -> Result<Vec<Contender>> {
        // The two long reads go side by side. A round that ends meanwhile can only leave a row out of its place.
        let ratings =
            async { if order == Order::Rating { self.all_ratings(community).await } else { Ok(HashMap::new()) } };
        let (totals, ratings) = tokio::try_join!(self.all_totals(community, scope), ratings)?;
        Ok(totals.map(|(person, totals)| Contender { person, totals, rating: ratings.get(&person).copied() }).collect())
    }

    /// Adds names and ratings to some contenders in their places.
    pub async fn standings(&self, community: &Community, placed: &[(usize, Contender)]) -> Result<Vec<Standing>> {
        let people: Vec<PersonId> = placed.iter().map(|(_, contender)| contender.person).collect();
        let ratings = Ratings::read(&self.readers, (community.id, community.epoch), &people).await?;
        let people = to_json(&people);
        let query = sqlx::query!(
            "SELECT person_id, name FROM names WHERE community_id = ? AND person_id IN (SELECT value FROM json_each(?))",
            community.id.0,
            people,
        );
        let names = query.fetch_all(&self.readers).await?;
        let standing = |&(place, Contender { person, totals, .. }): &(usize, Contender)| {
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
        let (people, pars): (Vec<PersonId>, Vec<u64>) =
            (from_json("total", &columns.people)?, from_json("total", &columns.pars)?);
        let counts = |json| from_json::<Vec<u32>>("total", json);
        let (rounds, losses, wins) = (counts(&columns.rounds)?, counts(&columns.losses)?, counts(&columns.wins)?);
        Ok(people.into_iter().enumerate().map(move |(row, person)| {
            (person, Totals { rounds: rounds[row], losses: losses[row], par: pars[row], matches_won: wins[row] })
        }))
    }

    /// Each person's rated rounds, and their rating as the whole number that is shown.
    async fn all_ratings(&self, community: &Community) -> Result<HashMap<PersonId, (u32, i64)>> {
        let query = sqlx::query!(
            r#"SELECT json_group_array(person_id) AS "people!: String", json_group_array(rated) AS "rounds!: String",
                   json_group_array(cast(rating + 0.5 AS INTEGER)) AS "points!: String"
               FROM ratings WHERE community_id = ? AND epoch = ?"#,
            community.id.0,
            community.epoch,
        );
        let columns = query.fetch_one(&self.readers).await?;
        let people: Vec<PersonId> = from_json("rating", &columns.people)?;
        let (rounds, points): (Vec<u32>, Vec<i64>) =
            (from_json("rating", &columns.rounds)?, from_json("rating", &columns.points)?);
        Ok(people.into_iter().zip(rounds.into_iter().zip(points)).collect())
    }
}

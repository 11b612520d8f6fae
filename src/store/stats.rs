//! Reading the rows behind one person's statistics in a community, since its last reset. `ranking` does the rest.

use serde::Deserialize;
use sqlx::SqliteConnection;

use super::{Community, Store, document::from_json, error::Result, ratings::Ratings};
use crate::{
    people::PersonId,
    ranking::{
        CutCounts, Cutter, CutterCount, HeadToHead, PlayedRound, Rating, RatingChange, RoundTally, Stats, StatsRows,
        Versus,
    },
    table::TableId,
};

/// A round as the query builds it: a JSON array, with its values in the order of these fields.
#[derive(Deserialize)]
struct JsonRound {
    seats: u8,
    place: u8,
    lost: u8,
    won_match: u8,
    rating: Option<f64>,
}

impl JsonRound {
    fn into_played_round(self) -> PlayedRound {
        PlayedRound {
            seats: self.seats,
            place: self.place,
            lost: self.lost != 0,
            won_match: self.won_match != 0,
            rating: self.rating,
        }
    }
}

impl Store {
    /// What the rounds of one match did to the person's rating in the community.
    pub async fn rating_change(&self, person: PersonId, community: &Community, id: TableId) -> Result<RatingChange> {
        let id = id.0.cast_signed();
        let query = sqlx::query_scalar!(
            r#"SELECT sum(gain) AS "gain?: f64" FROM (
                   SELECT match_id, rating - lag(rating, 1, ?5) OVER (ORDER BY round_id) AS gain
                   FROM results JOIN rounds ON rounds.id = round_id JOIN matches ON matches.id = match_id
                   WHERE person_id = ?1 AND community_id = ?2 AND epoch = ?3 AND rating IS NOT NULL)
               WHERE match_id = ?4"#,
            person.0,
            community.id.0,
            community.epoch,
            id,
            Rating::NEW.points,
        );
        let gain = query.fetch_one(&self.readers).await?;

        let ratings = Ratings::read(&self.readers, community.current_epoch(), &[person]).await?;
        Ok(RatingChange { now: ratings.of(person), gain })
    }

    /// `None` until the person finishes a round.
    pub async fn stats(
        &self,
        person: PersonId,
        community: &Community,
        is_hidden: impl Fn(PersonId) -> bool,
    ) -> Result<Option<Stats>> {
        // One transaction gives all three queries the same snapshot.
        let mut transaction = self.readers.begin().await?;
        let db = &mut *transaction;

        let query = sqlx::query!(
            r#"WITH mine AS (
                   SELECT round_id, seat, seats, place, lost, won_match, rating
                   FROM results JOIN rounds ON rounds.id = round_id JOIN matches ON matches.id = match_id
                   WHERE person_id = ?1 AND community_id = ?2 AND epoch = ?3)
               SELECT coalesce((SELECT name FROM names WHERE person_id = ?1 AND community_id = ?2), '') AS "name!: String",
                   (SELECT json_group_array(json_array(seats, place, lost, won_match, rating) ORDER BY round_id) FROM mine)
                       AS "rounds!: String",
                   coalesce(sum(times) FILTER (WHERE cutter = seat), 0) AS "given!: u32",
                   coalesce(sum(times) FILTER (WHERE victim = seat), 0) AS "taken!: u32",
                   coalesce(max(biggest_pile) FILTER (WHERE victim = seat), 0) AS "biggest_pile!: u32"
               FROM mine CROSS JOIN cuts USING (round_id)"#,
            person.0,
            community.id.0,
            community.epoch,
        );
        let row = query.fetch_one(&mut *db).await?;
        let rounds: Vec<JsonRound> = from_json("result", &row.rounds)?;
        if rounds.is_empty() {
            return Ok(None);
        }

        let ratings = Ratings::read(&mut *db, community.current_epoch(), &[person]).await?;
        let cutters = cutters(db, person, community, is_hidden).await?;

        // The query has already summed the cuts into one row.
        let rows = StatsRows {
            earlier: RoundTally::default(),
            rounds: rounds.into_iter().map(JsonRound::into_played_round).collect(),
            cuts: vec![CutCounts { given: row.given, taken: row.taken, biggest_pile: row.biggest_pile }],
            cutters,
        };
        Ok(Stats::from_rows(row.name, ratings.of(person), rows))
    }

    /// `None` until the two people have finished a round together.
    pub async fn head_to_head(
        &self,
        me: PersonId,
        other: PersonId,
        community: &Community,
    ) -> Result<Option<HeadToHead>> {
        let query = sqlx::query!(
            r#"SELECT count(*) AS "rounds!: u32", coalesce(sum(mine.place < theirs.place), 0) AS "ahead!: u32",
                   coalesce(sum(mine.lost), 0) AS "my_losses!: u32", coalesce(sum(theirs.lost), 0) AS "their_losses!: u32",
                   coalesce(sum(given.times), 0) AS "given!: u32", coalesce(sum(taken.times), 0) AS "taken!: u32"
               FROM results AS mine JOIN results AS theirs USING (round_id)
               JOIN rounds ON rounds.id = mine.round_id JOIN matches ON matches.id = match_id
               LEFT JOIN cuts AS given ON (given.round_id, given.victim, given.cutter) = (rounds.id, theirs.seat, mine.seat)
               LEFT JOIN cuts AS taken ON (taken.round_id, taken.victim, taken.cutter) = (rounds.id, mine.seat, theirs.seat)
               WHERE mine.person_id = ? AND theirs.person_id = ? AND community_id = ? AND epoch = ?"#,
            me.0,
            other.0,
            community.id.0,
            community.epoch,
        );
        let row = query.fetch_one(&self.readers).await?;

        Ok((row.rounds > 0).then_some(HeadToHead {
            finished_ahead: Versus { mine: row.ahead, theirs: row.rounds - row.ahead },
            losses: Versus { mine: row.my_losses, theirs: row.their_losses },
            cuts: Versus { mine: row.given, theirs: row.taken },
        }))
    }
}

/// How often each other person, and each level of computer, has made this person pick up.
async fn cutters(
    db: &mut SqliteConnection,
    person: PersonId,
    community: &Community,
    is_hidden: impl Fn(PersonId) -> bool,
) -> Result<Vec<CutterCount>> {
    let query = sqlx::query!(
        r#"SELECT theirs.person_id AS "person?: i64", theirs.level AS "level?: String", sum(times) AS "times!: u32",
               (SELECT name FROM names WHERE names.person_id = theirs.person_id AND community_id = ?2) AS "name?: String"
           FROM results AS mine JOIN rounds ON rounds.id = mine.round_id JOIN matches ON matches.id = match_id
           CROSS JOIN cuts ON cuts.round_id = mine.round_id AND victim = mine.seat
           CROSS JOIN results AS theirs ON theirs.round_id = mine.round_id AND theirs.seat = cutter
           WHERE mine.person_id = ?1 AND community_id = ?2 AND epoch = ?3
               AND (theirs.person_id != ?1 OR theirs.level IS NOT NULL)
           GROUP BY 1, 2 ORDER BY 1 DESC"#,
        person.0,
        community.id.0,
        community.epoch,
    );
    let rows = query.fetch_all(db).await?;

    let counts = rows.into_iter().filter_map(|row| {
        let cutter = match row.person.map(PersonId) {
            Some(person) if is_hidden(person) => Cutter::Hidden,
            Some(_) => Cutter::Person { name: row.name.unwrap_or_default() },
            None => Cutter::Computer(row.level?.parse().ok()?),
        };
        Some(CutterCount { cutter, times: row.times })
    });
    Ok(counts.collect())
}

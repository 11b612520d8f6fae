//! Taking a finished match out of a community's records.

use std::collections::BTreeSet;

use sqlx::SqliteConnection;

use super::{Community, Store, document::from_json, error::Result, results::UNCOUNTED_EPOCH, totals::recount};
use crate::{
    game::Time,
    people::PersonId,
    ranking::Rating,
    table::{PastMatch, TableId},
};

impl Store {
    /// The community's finished matches from `newest` backwards, and only those of `player` if one is given.
    pub async fn past_matches(
        &self,
        community: &Community,
        player: Option<PersonId>,
        newest: TableId,
        limit: u32,
    ) -> Result<Vec<PastMatch>> {
        let player = player.map(|person| person.0);
        let newest = i64::try_from(newest.0).unwrap_or(i64::MAX);
        let query = sqlx::query!(
            r#"SELECT id AS "id!: u64", started_at, rules ->> 'preset' AS "preset!: String",
                   (SELECT count(*) FROM rounds WHERE match_id = matches.id AND epoch = ?2) AS "rounds!: u32",
                   (SELECT json_group_array(name) FROM names WHERE community_id = ?1 AND person_id IN
                       (SELECT person_id FROM rounds JOIN results ON round_id = rounds.id WHERE match_id = matches.id))
                       AS "names!: String",
                   (SELECT json_group_array(person_id) FROM rounds JOIN results ON round_id = rounds.id
                    WHERE match_id = matches.id AND lost AND person_id IS NOT NULL) AS "losers!: String"
               FROM matches
               WHERE community_id = ?1 AND id <= ?4
                   AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.id = matches.id AND open)
                   AND (ending = 'voided' AND ?3 IS NULL
                        OR EXISTS (SELECT 1 FROM rounds JOIN results ON round_id = rounds.id
                                   WHERE match_id = matches.id AND epoch = ?2 AND +person_id = coalesce(?3, person_id)))
               ORDER BY id DESC LIMIT ?5"#,
            community.id.0,
            community.epoch,
            player,
            newest,
            limit,
        );

        let rows = query.fetch_all(&self.readers).await?.into_iter();
        rows.map(|row| {
            let names = from_json("name", &row.names)?;
            let losers = from_json("result", &row.losers)?;
            let started_at = Time(row.started_at);
            let preset = row.preset.parse().unwrap_or_default();
            Ok(PastMatch { id: TableId(row.id), started_at, preset, rounds: row.rounds, names, losers })
        })
        .collect()
    }

    /// The match's log and results stay stored. Returns false if it had nothing left on the leaderboard.
    pub async fn void_match(&self, community: &Community, id: TableId) -> Result<bool> {
        let id = id.0.cast_signed();
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let db = &mut *transaction;

        let query = sqlx::query!(
            r#"SELECT round_id, person_id AS "person!: i64" FROM rounds JOIN results ON round_id = id
               WHERE match_id = ? AND epoch = ? AND person_id IS NOT NULL ORDER BY round_id DESC"#,
            id,
            community.epoch,
        );
        let results = query.fetch_all(&mut *db).await?;
        for result in &results {
            undo_rating_change(db, community, result.person, result.round_id).await?;
        }

        sqlx::query!(
            "UPDATE rounds SET epoch = ? WHERE match_id = ? AND epoch = ?",
            UNCOUNTED_EPOCH,
            id,
            community.epoch
        )
        .execute(&mut *db)
        .await?;

        let people = BTreeSet::from_iter(results.iter().map(|result| result.person));
        for person in people {
            recount(db, community.id.0, person).await?;
        }

        transaction.commit().await?;
        Ok(!results.is_empty())
    }
}

/// Subtracts the round's gain from the person's rating and from its later history. Later rounds are not rated again.
async fn undo_rating_change(db: &mut SqliteConnection, community: &Community, person: i64, round: i64) -> Result<()> {
    let epoch = community.epoch;
    let community = community.id.0;

    let query = sqlx::query_scalar!(
        r#"SELECT rating - coalesce(
               (SELECT rating FROM results JOIN rounds ON rounds.id = round_id JOIN matches ON matches.id = match_id
                WHERE person_id = ?1 AND round_id < ?2 AND community_id = ?3 AND epoch = ?4 AND rating IS NOT NULL
                ORDER BY round_id DESC LIMIT 1), ?5) AS "gain?: f64"
           FROM results WHERE person_id = ?1 AND round_id = ?2"#,
        person,
        round,
        community,
        epoch,
        Rating::NEW.points,
    );
    let Some(gain) = query.fetch_one(&mut *db).await? else { return Ok(()) };

    let update_history = sqlx::query!(
        "UPDATE results SET rating = iif(round_id = ?2, NULL, rating - ?5)
         WHERE person_id = ?1 AND round_id >= ?2 AND EXISTS (SELECT 1 FROM rounds JOIN matches ON matches.id = match_id
             WHERE rounds.id = round_id AND community_id = ?3 AND epoch = ?4)",
        person,
        round,
        community,
        epoch,
        gain,
    );
    update_history.execute(&mut *db).await?;

    let update_current = sqlx::query!(
        "UPDATE ratings SET rating = rating - ?, rated = rated - 1 WHERE (community_id, epoch, person_id) = (?, ?, ?)",
        gain,
        community,
        epoch,
        person,
    );
    update_current.execute(db).await?;
    Ok(())
}

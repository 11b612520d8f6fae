//! Tournaments, and their front ends' notes on them.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::{
    Document, Home, Store, StoreError,
    document::{read_document, to_json, write_document},
    error::Result,
};
use crate::{
    people::{CommunityId, OutsideId, PersonId},
    table::TournamentId,
    tournament::Tournament,
};

pub struct StoredTournament {
    pub tournament: Tournament,
    pub home: Home,
    /// What its front end calls its community.
    pub community: OutsideId,
    /// The process's total time down when its times were last right.
    pub downtime: Duration,
    /// What each of its tables starts with, if a front end delivers them.
    pub table_notes: Option<String>,
}

fn ids(ids: Vec<i64>) -> Vec<TournamentId> {
    ids.into_iter().map(|id| TournamentId(id.cast_unsigned())).collect()
}

impl Store {
    /// Refuses with `PlaceBusy` if the place has an open one.
    pub async fn add_tournament(&self, new: &StoredTournament, notes: Option<String>) -> Result<()> {
        let StoredTournament { tournament, home, downtime, table_notes, .. } = new;
        let (id, state, down_ms) =
            (tournament.id().0.cast_signed(), write_document(tournament), downtime.as_millis() as i64);
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let insert = sqlx::query!(
            "INSERT INTO tournaments (id, community_id, front_end, place, open, settled, state, version, down_ms, notes, table_notes)
             VALUES (?, ?, ?, ?, 1, 0, ?, 1, ?, ?, ?)",
            id,
            home.community.0,
            home.place.front_end,
            home.place.key,
            state,
            down_ms,
            notes,
            table_notes,
        );
        insert.execute(&mut *transaction).await.map_err(StoreError::of_taking_a_place)?;
        list_people(&mut transaction, tournament).await?;
        Ok(transaction.commit().await?)
    }

    /// It is written only over the version before it.
    pub async fn save_tournament(&self, before: &Tournament, next: &Tournament, downtime: Duration) -> Result<()> {
        let (id, state, down_ms) = (next.id().0.cast_signed(), write_document(next), downtime.as_millis() as i64);
        let (is_open, is_settled, version) = (next.is_open(), next.is_settled(), next.version());
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let update = sqlx::query!(
            "UPDATE tournaments SET open = ?2, settled = ?3, state = ?4, version = ?5, down_ms = ?6 WHERE id = ?1 AND version = ?5 - 1",
            id,
            is_open,
            is_settled,
            state,
            version,
            down_ms,
        );
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        } else if before.people() != next.people() {
            list_people(&mut transaction, next).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn read_tournament(&self, id: TournamentId) -> Result<Option<StoredTournament>> {
        let id = id.0.cast_signed();
        let query = sqlx::query!(
            r#"SELECT community_id, key, tournaments.front_end, place, state, version AS "version: u32",
                      down_ms AS "down_ms: u64", table_notes
               FROM tournaments JOIN communities ON communities.id = community_id
               WHERE tournaments.id = ? AND NOT set_aside"#,
            id,
        );
        let Some(row) = query.fetch_optional(&self.readers).await? else { return Ok(None) };
        Ok(Some(StoredTournament {
            tournament: read_document::<Tournament>(&row.state)?.with_version(row.version),
            community: OutsideId::new(&row.front_end, row.key),
            home: Home {
                community: CommunityId(row.community_id),
                place: OutsideId { front_end: row.front_end, key: row.place },
            },
            downtime: Duration::from_millis(row.down_ms),
            table_notes: row.table_notes,
        }))
    }

    /// Frees its place, and keeps its row for the operator.
    pub async fn set_tournament_aside(&self, id: TournamentId) -> Result<()> {
        let id = id.0.cast_signed();
        sqlx::query!("UPDATE tournaments SET set_aside = 1, open = 0 WHERE id = ?", id).execute(&self.writer).await?;
        Ok(())
    }

    /// Those that are not settled, or whose end is not shown yet.
    pub async fn unfinished_tournaments(&self) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM tournaments WHERE NOT (set_aside OR settled AND notes IS NULL)"#
        );
        Ok(ids(query.fetch_all(&self.readers).await?))
    }

    pub async fn latest_tournament_in(&self, place: &OutsideId) -> Result<Option<TournamentId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM tournaments WHERE front_end = ? AND place = ? ORDER BY id DESC LIMIT 1"#,
            place.front_end,
            place.key,
        );
        Ok(ids(query.fetch_all(&self.readers).await?).pop())
    }

    /// The id and the name of each that can be read, newest first.
    pub async fn tournaments_in(&self, place: &OutsideId) -> Result<Vec<(TournamentId, Option<String>)>> {
        let query = sqlx::query!(
            r#"SELECT id AS "id!: u64", iif(json_valid(state), state ->> '$.plan.name', NULL) AS "name?: String"
               FROM tournaments WHERE front_end = ? AND place = ? AND NOT set_aside ORDER BY id DESC"#,
            place.front_end,
            place.key,
        );
        Ok(query.map(|row| (TournamentId(row.id), row.name)).fetch_all(&self.readers).await?)
    }

    pub async fn open_tournaments_of(&self, community: CommunityId) -> Result<Vec<TournamentId>> {
        let query =
            sqlx::query_scalar!(r#"SELECT id AS "id!" FROM tournaments WHERE community_id = ? AND open"#, community.0);
        Ok(ids(query.fetch_all(&self.readers).await?))
    }

    pub async fn tournaments_naming(&self, person: PersonId) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT tournament_id AS "id!" FROM tournament_people WHERE person_id = ?"#,
            person.0
        );
        Ok(ids(query.fetch_all(&self.readers).await?))
    }

    pub async fn open_tournaments_naming(&self, person: PersonId) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM tournament_people JOIN tournaments ON id = tournament_id WHERE person_id = ? AND open"#,
            person.0
        );
        Ok(ids(query.fetch_all(&self.readers).await?))
    }

    /// `None` once its front end has shown its end.
    pub async fn read_tournament_notes<T: Document>(&self, id: TournamentId) -> Result<Option<T>> {
        let id = id.0.cast_signed();
        let query = sqlx::query_scalar!("SELECT notes FROM tournaments WHERE id = ?", id);
        query.fetch_optional(&self.readers).await?.flatten().as_deref().map(read_document).transpose()
    }

    pub async fn save_tournament_notes(&self, id: TournamentId, notes: Option<String>) -> Result<()> {
        let id = id.0.cast_signed();
        sqlx::query!("UPDATE tournaments SET notes = ? WHERE id = ?", notes, id).execute(&self.writer).await?;
        Ok(())
    }
}

async fn list_people(db: &mut SqliteConnection, tournament: &Tournament) -> Result<()> {
    let (id, people) = (tournament.id().0.cast_signed(), to_json(&tournament.people()));
    sqlx::query!("DELETE FROM tournament_people WHERE tournament_id = ?", id).execute(&mut *db).await?;
    sqlx::query!("INSERT INTO tournament_people SELECT DISTINCT ?, value FROM json_each(?)", id, people)
        .execute(db)
        .await?;
    Ok(())
}

//! Stored tournaments, and the delivery notes in which a front end tracks what it has posted for each.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::{
    Document, Store, StoreError, TableAddress,
    document::{read_document, to_json, write_document},
    error::Result,
};
use crate::{
    game::Time,
    people::{CommunityId, ExternalId, PersonId},
    table::TournamentId,
    tournament::Tournament,
};

pub struct StoredTournament {
    pub tournament: Tournament,
    pub address: TableAddress,
    /// The front end's id for the tournament's community.
    pub community: ExternalId,
    /// The process's total downtime that the tournament's timers already allow for.
    pub downtime: Duration,
    /// The delivery notes that each of its tables starts with, if a front end posts messages for them.
    pub table_notes: Option<String>,
}

fn tournament_ids(ids: Vec<i64>) -> Vec<TournamentId> {
    ids.into_iter().map(|id| TournamentId(id.cast_unsigned())).collect()
}

impl Store {
    /// Fails with `LocationBusy` if the location already has an open tournament.
    pub async fn add_tournament(&self, new: &StoredTournament, notes: Option<String>) -> Result<()> {
        let StoredTournament { tournament, downtime, table_notes, .. } = new;
        let address = &new.address;
        let id = tournament.id().0.cast_signed();
        let state = write_document(tournament);
        let down_ms = downtime.as_millis() as i64;

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let insert = sqlx::query!(
            "INSERT INTO tournaments (id, community_id, front_end, place, open, settled, state, version, down_ms, notes, table_notes)
             VALUES (?, ?, ?, ?, 1, 0, ?, 1, ?, ?, ?)",
            id,
            address.community.0, address.location.front_end, address.location.key,
            state,
            down_ms,
            notes,
            table_notes,
        );
        insert.execute(&mut *transaction).await.map_err(StoreError::from_claiming_location)?;
        save_people(&mut transaction, tournament).await?;
        Ok(transaction.commit().await?)
    }

    /// Fails with `Conflict` unless the stored version is the one before `next`.
    pub async fn save_tournament(&self, before: &Tournament, next: &Tournament, downtime: Duration) -> Result<()> {
        let id = next.id().0.cast_signed();
        let state = write_document(next);
        let down_ms = downtime.as_millis() as i64;
        let is_open = next.is_open();
        let is_settled = next.is_settled();
        let version = next.version();

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let update = sqlx::query!(
            "UPDATE tournaments SET open = ?2, settled = ?3, state = ?4, version = ?5, down_ms = ?6, dormant_until = NULL
             WHERE id = ?1 AND version = ?5 - 1",
            id,
            is_open,
            is_settled,
            state,
            version,
            down_ms,
        );
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        }

        if before.people() != next.people() {
            save_people(&mut transaction, next).await?;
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
            community: ExternalId::new(&row.front_end, row.key),
            address: TableAddress {
                community: CommunityId(row.community_id),
                location: ExternalId { front_end: row.front_end, key: row.place },
            },
            downtime: Duration::from_millis(row.down_ms),
            table_notes: row.table_notes,
        }))
    }

    /// Takes a tournament out of use. This frees its location, and keeps its row for the operator to inspect.
    pub async fn set_tournament_aside(&self, id: TournamentId) -> Result<()> {
        let id = id.0.cast_signed();
        sqlx::query!("UPDATE tournaments SET set_aside = 1, open = 0 WHERE id = ?", id).execute(&self.writer).await?;
        Ok(())
    }

    /// Records that this version of the tournament has nothing to do before `until`.
    pub async fn record_dormant_tournament(&self, tournament: &Tournament, until: Time) -> Result<()> {
        let id = tournament.id().0.cast_signed();
        let version = tournament.version();
        let update =
            sqlx::query!("UPDATE tournaments SET dormant_until = ? WHERE id = ? AND version = ?", until.0, id, version);
        update.execute(&self.writer).await?;
        Ok(())
    }

    /// The tournaments that are not settled, or whose end has not been shown yet, and when to load each after a start.
    /// One that a front end posts is loaded at once, so that the front end can check its messages.
    pub async fn unfinished_tournaments(&self) -> Result<Vec<(TournamentId, Time)>> {
        let query = sqlx::query!(
            r#"SELECT id AS "id!: u64", iif(notes IS NULL, coalesce(dormant_until, 0), 0) AS "due!: i64"
               FROM tournaments WHERE NOT (set_aside OR settled AND notes IS NULL)"#
        );
        Ok(query.map(|row| (TournamentId(row.id), Time(row.due))).fetch_all(&self.readers).await?)
    }

    pub async fn latest_tournament_in(&self, location: &ExternalId) -> Result<Option<TournamentId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM tournaments WHERE front_end = ? AND place = ? ORDER BY id DESC LIMIT 1"#,
            location.front_end,
            location.key,
        );
        Ok(tournament_ids(query.fetch_all(&self.readers).await?).pop())
    }

    /// The id and name of each readable tournament at the location, newest first.
    pub async fn tournaments_in(&self, location: &ExternalId) -> Result<Vec<(TournamentId, Option<String>)>> {
        let query = sqlx::query!(
            r#"SELECT id AS "id!: u64", iif(json_valid(state), state ->> '$.plan.name', NULL) AS "name?: String"
               FROM tournaments WHERE front_end = ? AND place = ? AND NOT set_aside ORDER BY id DESC"#,
            location.front_end,
            location.key
        );
        Ok(query.map(|row| (TournamentId(row.id), row.name)).fetch_all(&self.readers).await?)
    }

    pub async fn open_tournaments_of(&self, community: CommunityId) -> Result<Vec<TournamentId>> {
        let query =
            sqlx::query_scalar!(r#"SELECT id AS "id!" FROM tournaments WHERE community_id = ? AND open"#, community.0);
        Ok(tournament_ids(query.fetch_all(&self.readers).await?))
    }

    pub async fn tournaments_referring_to(&self, person: PersonId) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT tournament_id AS "id!" FROM tournament_people WHERE person_id = ?"#,
            person.0
        );
        Ok(tournament_ids(query.fetch_all(&self.readers).await?))
    }

    pub async fn open_tournaments_referring_to(&self, person: PersonId) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM tournament_people JOIN tournaments ON id = tournament_id WHERE person_id = ? AND open"#,
            person.0
        );
        Ok(tournament_ids(query.fetch_all(&self.readers).await?))
    }

    /// `None` once the front end has shown the tournament's end.
    pub async fn read_tournament_notes<T: Document>(&self, id: TournamentId) -> Result<Option<T>> {
        let id = id.0.cast_signed();
        let query = sqlx::query_scalar!("SELECT notes FROM tournaments WHERE id = ?", id);
        let notes = query.fetch_optional(&self.readers).await?.flatten();
        notes.as_deref().map(read_document).transpose()
    }

    pub async fn save_tournament_notes(&self, id: TournamentId, notes: Option<String>) -> Result<()> {
        let id = id.0.cast_signed();
        sqlx::query!("UPDATE tournaments SET notes = ? WHERE id = ?", notes, id).execute(&self.writer).await?;
        Ok(())
    }
}

async fn save_people(db: &mut SqliteConnection, tournament: &Tournament) -> Result<()> {
    let id = tournament.id().0.cast_signed();
    let people = to_json(&tournament.people());

    sqlx::query!("DELETE FROM tournament_people WHERE tournament_id = ?", id).execute(&mut *db).await?;
    sqlx::query!("INSERT INTO tournament_people SELECT DISTINCT ?, value FROM json_each(?)", id, people)
        .execute(db)
        .await?;
    Ok(())
}

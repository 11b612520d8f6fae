//! Stored tables, and the delivery notes in which a front end tracks what it has posted for each.

use std::time::Duration;

use super::{
    Commit, Document, Store, StoreError, TableAddress,
    document::{read_document, to_json, write_document},
    error::Result,
    writer::Write,
};
use crate::{
    game::{Match, Time},
    people::{CommunityId, ExternalId, PersonId},
    room::RoomId,
    table::{SavedTable, Table, TableId},
};

pub struct StoredTable {
    pub table: Table,
    pub address: TableAddress,
    /// Whether a front end posts messages for the table, and so will say when it has shown the table's end.
    pub is_delivered: bool,
    /// The process's total downtime that the table's timers already allow for.
    pub downtime: Duration,
    /// The front end's id for the table's community.
    pub community: ExternalId,
    /// The room whose link leads to the table, if there is one.
    pub room: Option<RoomId>,
}

/// A stored table that is not in memory yet.
pub struct UnloadedTable {
    pub table: TableId,
    pub version: u32,
    /// When the table must next be loaded.
    pub due: Time,
    pub community: ExternalId,
    /// Time that the table's players lost before the restart, and have not been given back.
    pub lost: Duration,
}

fn table_ids(ids: Vec<i64>) -> Vec<TableId> {
    ids.into_iter().map(|id| TableId(id.cast_unsigned())).collect()
}

impl Store {
    pub async fn commit(&self, commit: Commit) -> Result<()> {
        self.batches.write(Write::Step(Box::new(commit))).await
    }

    pub async fn read_table(&self, id: TableId) -> Result<Option<StoredTable>> {
        let key = id.0.cast_signed();
        let query = sqlx::query!(
            r#"SELECT community_id, tables.front_end, place, state, version AS "version: u32", down_ms AS "down_ms: u64",
                      key AS "community_key?: String",
                      EXISTS (SELECT 1 FROM deliveries WHERE table_id = tables.id) AS "is_delivered!: bool",
                      (SELECT id FROM rooms WHERE (rooms.front_end, rooms.place) = (tables.front_end, tables.place)
                       AND (kind != 'channel' OR table_id IN
                            (tables.id, iif(json_valid(state), state ->> '$.phase.lobby.rematch_of', NULL)))
                      ) AS "room?: i64"
               FROM tables LEFT JOIN communities ON communities.id = community_id WHERE tables.id = ? AND NOT set_aside"#,
            key,
        );
        let Some(row) = query.fetch_optional(&self.readers).await? else { return Ok(None) };

        let log = self.read_match(id).await?;
        let game = log.map(|log| Match::replay(log.rules, log.seats, &log.entries));
        let game = game.transpose().map_err(|_| StoreError::Unreadable("log"))?;
        let saved: SavedTable = read_document(&row.state)?;
        let table = saved.restore(id, row.version, game).ok_or(StoreError::Unreadable("table"))?;
        let community_id = row.community_id.ok_or(StoreError::Unreadable("table"))?;
        let community_key = row.community_key.ok_or(StoreError::Unreadable("table"))?;

        Ok(Some(StoredTable {
            table,
            community: ExternalId::new(&row.front_end, community_key),
            address: TableAddress {
                community: CommunityId(community_id),
                location: ExternalId { front_end: row.front_end, key: row.place },
            },
            is_delivered: row.is_delivered,
            downtime: Duration::from_millis(row.down_ms),
            room: row.room.map(RoomId),
        }))
    }

    /// The highest id that a table or a tournament has had.
    pub async fn newest_id(&self) -> Result<u64> {
        let query = sqlx::query_scalar!(
            r#"SELECT max(coalesce((SELECT max(id) FROM tables), 0), coalesce((SELECT max(id) FROM matches), 0),
                   coalesce((SELECT max(id) FROM tournaments), 0)) AS "id!: u64""#
        );
        Ok(query.fetch_one(&self.readers).await?)
    }

    /// The location's open tables, newest first. A solo game comes with its player.
    pub async fn open_tables_in(&self, location: &ExternalId) -> Result<Vec<(TableId, Option<PersonId>)>> {
        let query = sqlx::query!(
            r#"SELECT id AS "id!: u64", nullif(owner, 0) AS "owner?: i64" FROM tables
               WHERE front_end = ? AND place = ? AND open ORDER BY +id DESC"#,
            location.front_end,
            location.key,
        );
        Ok(query.map(|row| (TableId(row.id), row.owner.map(PersonId))).fetch_all(&self.readers).await?)
    }

    pub async fn open_tables_of(&self, community: CommunityId) -> Result<Vec<TableId>> {
        let query =
            sqlx::query_scalar!(r#"SELECT id AS "id!" FROM tables WHERE community_id = ? AND open"#, community.0);
        Ok(table_ids(query.fetch_all(&self.readers).await?))
    }

    pub async fn tables_referring_to(&self, person: PersonId) -> Result<Vec<TableId>> {
        let query = sqlx::query_scalar!(r#"SELECT table_id AS "id!" FROM table_people WHERE person_id = ?"#, person.0);
        Ok(table_ids(query.fetch_all(&self.readers).await?))
    }

    /// Every stored table, soonest due first. A table is due at once if its front end has not shown its latest version.
    /// So is a table with guests, since only the table itself knows which front end it is waiting for.
    pub async fn tables_by_due_time(&self) -> Result<Vec<UnloadedTable>> {
        let query = sqlx::query!(
            r#"SELECT iif(shown < tables.version OR EXISTS (SELECT 1 FROM rooms JOIN members ON room_id = rooms.id
                                                          WHERE rooms.table_id = tables.id AND is_guest),
                          0, coalesce(due_at, 0)) AS "due!: i64", tables.id AS "id!: u64",
                      tables.version AS "version: u32", tables.front_end, coalesce(key, '') AS "community_key!: String",
                      coalesce(lost_ms, 0) AS "lost_ms!: u64"
               FROM tables LEFT JOIN deliveries ON deliveries.table_id = tables.id
                    LEFT JOIN communities ON communities.id = community_id
                    LEFT JOIN lost_time ON (lost_time.table_id, lost_time.version) = (tables.id, tables.version)
               WHERE NOT set_aside ORDER BY 1"#
        );
        let query = query.map(|row| UnloadedTable {
            table: TableId(row.id),
            version: row.version,
            due: Time(row.due),
            community: ExternalId { front_end: row.front_end, key: row.community_key },
            lost: Duration::from_millis(row.lost_ms),
        });
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// `None` when the table is gone.
    pub async fn read_delivery_notes<T: Document>(&self, id: TableId) -> Result<Option<T>> {
        let id = id.0.cast_signed();
        let query = sqlx::query_scalar!("SELECT notes FROM deliveries WHERE table_id = ?", id);
        query.fetch_optional(&self.readers).await?.as_deref().map(read_document).transpose()
    }

    pub async fn save_delivery_notes(&self, id: TableId, notes: &impl Document) -> Result<()> {
        self.batches.write(Write::Notes(id, write_document(notes))).await
    }

    /// Records the newest version of each table that its front end has shown. If this is missed, that version is merely
    /// shown again.
    pub async fn record_shown_versions(&self, versions: &[(TableId, u32)]) -> Result<()> {
        let versions = to_json(&versions);
        let update = sqlx::query!(
            "UPDATE deliveries SET shown = value ->> 1 FROM json_each(?) WHERE table_id = value ->> 0",
            versions
        );
        update.execute(&self.writer).await?;
        Ok(())
    }

    /// Takes a table out of use. This frees its location, and keeps its row for the operator to inspect.
    pub async fn set_aside(&self, id: TableId) -> Result<()> {
        let id = id.0.cast_signed();
        sqlx::query!("UPDATE tables SET set_aside = 1, open = 0 WHERE id = ?", id).execute(&self.writer).await?;
        Ok(())
    }

    /// Deletes a closed table's own state. Its match and results stay.
    pub async fn remove_table(&self, id: TableId) -> Result<()> {
        let id = id.0.cast_signed();
        sqlx::query!("DELETE FROM tables WHERE id = ? AND NOT open", id).execute(&self.writer).await?;
        Ok(())
    }
}

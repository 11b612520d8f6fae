//! Rooms, their links and their members.

use std::collections::HashMap;

use super::{Home, Store, StoreError, document::from_json, error::Result};
use crate::{
    game::Time,
    people::{CommunityId, OutsideId, Person, PersonId},
    table::{Room, RoomId, RoomKind, RoomSummary, TableId},
};

const MOST_ROOMS_LISTED: u32 = 30;

pub struct NewRoom {
    pub code: String,
    pub kind: RoomKind,
    pub home: Home,
    pub table: Option<TableId>,
}

fn room_ids(ids: Vec<i64>) -> Vec<RoomId> {
    ids.into_iter().map(RoomId).collect()
}

fn read_kind(kind: &str) -> Result<RoomKind> {
    kind.parse().or(Err(StoreError::Unreadable("room")))
}

impl Store {
    /// A table that has a room already keeps that one. Only a link that is for others starts unlocked.
    pub async fn add_room(&self, NewRoom { code, kind, home, table }: NewRoom, now: Time) -> Result<RoomId> {
        let (is_locked, kind, table) = (
            matches!(kind, RoomKind::Solo | RoomKind::Channel),
            <&str>::from(kind),
            table.map(|id| id.0.cast_signed()),
        );
        let upsert = sqlx::query_scalar!(
            r#"INSERT INTO rooms (code, kind, community_id, front_end, place, table_id, locked, used_at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (table_id) DO UPDATE SET used_at = excluded.used_at
               RETURNING id AS "id!""#,
            code,
            kind,
            home.community.0,
            home.place.front_end,
            home.place.key,
            table,
            is_locked,
            now.0,
        );
        Ok(RoomId(upsert.fetch_all(&self.writer).await?.pop().ok_or(sqlx::Error::RowNotFound)?))
    }

    /// By its code, or by one that it has had.
    pub async fn find_room(&self, code: &str) -> Result<Option<RoomId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM rooms WHERE code = ?1 UNION ALL SELECT room_id FROM old_links WHERE code = ?1"#,
            code,
        );
        Ok(query.fetch_optional(&self.readers).await?.map(RoomId))
    }

    pub async fn room(&self, id: RoomId) -> Result<Option<Room>> {
        let query = sqlx::query!(
            r#"SELECT code, kind, communities.front_end AS community_front_end, key, rooms.front_end, place,
                   table_id AS "table?: u64", locked AS "locked: bool", used_at,
                   (SELECT json_group_array(json_array(person_id, name, is_guest) ORDER BY id) FROM members
                    WHERE room_id = rooms.id) AS "members!: String",
                   EXISTS (SELECT 1 FROM tournaments WHERE (tournaments.front_end, tournaments.place) = (rooms.front_end, rooms.place)
                           AND open AND kind = 'friends') AS "has_tournament!: bool"
               FROM rooms JOIN communities ON communities.id = community_id WHERE rooms.id = ?"#,
            id.0,
        );
        let Some(row) = query.fetch_optional(&self.readers).await? else { return Ok(None) };
        let member =
            |(id, name, is_guest): (PersonId, String, u8)| Person { id, name: name.into(), is_guest: is_guest != 0 };
        Ok(Some(Room {
            id,
            code: row.code,
            kind: read_kind(&row.kind)?,
            community: OutsideId { front_end: row.community_front_end, key: row.key },
            place: OutsideId { front_end: row.front_end, key: row.place },
            table: row.table.map(TableId),
            is_locked: row.locked,
            members: from_json::<Vec<_>>("member", &row.members)?.into_iter().map(member).collect(),
            has_tournament: row.has_tournament,
            used_at: Time(row.used_at),
        }))
    }

    /// A place that a room made for itself has only that room.
    pub async fn room_at(&self, place: &OutsideId) -> Result<Option<RoomId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM rooms WHERE front_end = ? AND place = ? AND kind != 'channel'"#,
            place.front_end,
            place.key,
        );
        Ok(query.fetch_optional(&self.readers).await?.map(RoomId))
    }

    /// The key of each one's place, and its code.
    pub async fn tournament_rooms(&self, community: CommunityId) -> Result<HashMap<String, String>> {
        let query =
            sqlx::query!("SELECT place, code FROM rooms WHERE community_id = ? AND kind = 'tournament'", community.0);
        Ok(query.map(|row| (row.place, row.code)).fetch_all(&self.readers).await?.into_iter().collect())
    }

    pub async fn room_of_table(&self, table: TableId) -> Result<Option<RoomId>> {
        let table = table.0.cast_signed();
        let query = sqlx::query_scalar!(r#"SELECT id AS "id!" FROM rooms WHERE table_id = ?"#, table);
        Ok(query.fetch_optional(&self.readers).await?.map(RoomId))
    }

    pub async fn rooms_with(&self, person: PersonId) -> Result<Vec<RoomId>> {
        let query = sqlx::query_scalar!("SELECT room_id FROM members WHERE person_id = ?", person.0);
        Ok(room_ids(query.fetch_all(&self.readers).await?))
    }

    /// The person's matches in progress, and then their rooms for friends. The latest come first.
    pub async fn summarise_rooms(&self, person: PersonId) -> Result<Vec<RoomSummary>> {
        let query = sqlx::query!(
            r#"SELECT code, kind, used_at, names AS "names!: String", playing AS "playing?: String" FROM (
                   SELECT rooms.*,
                       (SELECT json_group_array(name ORDER BY id) FROM members WHERE room_id = rooms.id) AS names,
                       (SELECT rules ->> 'preset' FROM matches JOIN tables USING (id) JOIN table_people ON table_id = id
                        WHERE id = rooms.table_id AND open AND person_id = ?1) AS playing
                   FROM members JOIN rooms ON rooms.id = room_id WHERE person_id = ?1)
               WHERE kind = 'friends' OR playing IS NOT NULL ORDER BY playing IS NULL, table_id DESC LIMIT ?2"#,
            person.0,
            MOST_ROOMS_LISTED,
        );
        let rows = query.fetch_all(&self.readers).await?.into_iter();
        rows.map(|row| {
            let (kind, names) = (read_kind(&row.kind)?, from_json("member", &row.names)?);
            let playing = row.playing.and_then(|preset| preset.parse().ok());
            Ok(RoomSummary { code: row.code, kind, names, playing, used_at: Time(row.used_at) })
        })
        .collect()
    }

    /// One who is a member already keeps their rank.
    pub async fn save_member(&self, room: RoomId, person: &Person) -> Result<()> {
        let name = &*person.name;
        let upsert = sqlx::query!(
            "INSERT INTO members (room_id, person_id, name, is_guest) VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET name = excluded.name, is_guest = excluded.is_guest",
            room.0,
            person.id.0,
            name,
            person.is_guest,
        );
        upsert.execute(&self.writer).await?;
        Ok(())
    }

    pub async fn remove_member(&self, room: RoomId, person: PersonId) -> Result<()> {
        let delete = sqlx::query!("DELETE FROM members WHERE room_id = ? AND person_id = ?", room.0, person.0);
        delete.execute(&self.writer).await?;
        Ok(())
    }

    /// Everywhere but where their name is another front end's to give.
    pub async fn rename_member(&self, person: PersonId, name: &str) -> Result<()> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        for statement in [
            sqlx::query!(
                "UPDATE members SET name = ? WHERE person_id = ?
                 AND (is_guest OR (SELECT kind FROM rooms WHERE id = room_id) != 'channel')",
                name,
                person.0,
            ),
            sqlx::query!(
                "UPDATE names SET name = ? WHERE person_id = ?
                 AND EXISTS (SELECT 1 FROM rooms WHERE rooms.community_id = names.community_id AND kind != 'channel')",
                name,
                person.0,
            ),
        ] {
            statement.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn lock_room(&self, room: RoomId, is_locked: bool) -> Result<()> {
        sqlx::query!("UPDATE rooms SET locked = ? WHERE id = ?", is_locked, room.0).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn replace_link(&self, room: RoomId, code: &str) -> Result<()> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        for statement in [
            sqlx::query!("INSERT INTO old_links SELECT code, id FROM rooms WHERE id = ?", room.0),
            sqlx::query!("UPDATE rooms SET code = ? WHERE id = ?", code, room.0),
        ] {
            statement.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn note_room_used(&self, room: RoomId, now: Time) -> Result<()> {
        sqlx::query!("UPDATE rooms SET used_at = ? WHERE id = ?", now.0, room.0).execute(&self.writer).await?;
        Ok(())
    }
}

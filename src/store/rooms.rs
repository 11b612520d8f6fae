//! Rooms, with their links, members, bans and aliases.

use std::collections::HashMap;

use serde::Deserialize;
use sqlx::SqliteConnection;

use super::{Store, StoreError, TableAddress, document::from_json, error::Result};
use crate::{
    game::Time,
    people::{CommunityId, ExternalId, Person, PersonId},
    room::{Alias, Member, Room, RoomId, RoomKind, RoomSummary, SavedRoom},
    table::{TableId, TournamentId},
};

const MOST_ROOMS_LISTED: u32 = 30;

/// The community and location of a room's tables, by their front end's ids.
#[derive(Clone)]
pub struct RoomAddress {
    pub community: ExternalId,
    pub location: ExternalId,
}

pub struct StoredRoom {
    pub room: Room,
    pub address: RoomAddress,
    /// For a tournament's table, the room that holds the tournament.
    pub parent: Option<RoomId>,
}

/// A row of `members` or `bans`, as JSON.
#[derive(Deserialize)]
struct PersonRow {
    id: PersonId,
    name: String,
    is_guest: u8,
    #[serde(default)]
    seniority: i64,
    expires_at: Option<Time>,
    #[serde(default)]
    is_leaving: u8,
}

impl PersonRow {
    fn into_member(self) -> Member {
        let person = Person { id: self.id, name: self.name.into(), is_guest: self.is_guest != 0 };
        Member { person, seniority: self.seniority, expires_at: self.expires_at, is_leaving: self.is_leaving != 0 }
    }
}

fn read_members(json: &str) -> Result<Vec<Member>> {
    let rows: Vec<PersonRow> = from_json("member", json)?;
    Ok(rows.into_iter().map(PersonRow::into_member).collect())
}

/// A row of `aliases`, as JSON.
#[derive(Deserialize)]
struct AliasRow {
    person: PersonId,
    member: PersonId,
    approver: Option<PersonId>,
    approved_at: Time,
}

fn read_aliases(json: &str) -> Result<Vec<Alias>> {
    let rows: Vec<AliasRow> = from_json("alias", json)?;
    let alias = |AliasRow { person, member, approver, approved_at }| Alias { person, member, approver, approved_at };
    Ok(rows.into_iter().map(alias).collect())
}

fn read_kind(kind: &str) -> Result<RoomKind> {
    kind.parse().or(Err(StoreError::Unreadable("room")))
}

impl Store {
    /// Stores a room that has no members yet. If its table has a room already, that room's id is returned instead.
    pub async fn add_room(&self, room: &Room, address: &TableAddress) -> Result<RoomId> {
        let saved = room.saved();
        let kind: &str = room.kind().into();
        let table = saved.table.map(|id| id.0.cast_signed());
        let upsert = sqlx::query_scalar!(
            r#"INSERT INTO rooms (code, kind, community_id, front_end, place, table_id, locked, used_at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (table_id) DO UPDATE SET kind = kind RETURNING id AS "id!""#,
            saved.code,
            kind,
            address.community.0,
            address.location.front_end,
            address.location.key,
            table,
            saved.is_locked,
            saved.used_at.0,
        );

        let mut ids = upsert.fetch_all(&self.writer).await?;
        let id = ids.pop().ok_or(sqlx::Error::RowNotFound)?;
        Ok(RoomId(id))
    }

    pub async fn read_room(&self, id: RoomId) -> Result<Option<StoredRoom>> {
        // A room of friends is a community and a location under one key, which is how a tournament's table finds it.
        let query = sqlx::query!(
            r#"SELECT code, kind, version AS "version: u32", communities.front_end AS community_front_end, key,
                      rooms.front_end, place, table_id AS "table?: u64", locked AS "locked: bool", used_at,
                      host_id, link_issuer_id,
                      (SELECT json_group_array(json_object('id', person_id, 'name', name, 'is_guest', is_guest,
                                  'seniority', seniority, 'expires_at', expires_at, 'is_leaving', is_leaving)
                                  ORDER BY seniority)
                       FROM members WHERE room_id = rooms.id) AS "members!: String",
                      (SELECT json_group_array(json_object('id', person_id, 'name', name, 'is_guest', is_guest))
                       FROM bans WHERE room_id = rooms.id) AS "banned!: String",
                      (SELECT json_group_array(json_object('person', person_id, 'member', member_id,
                                  'approver', approver_id, 'approved_at', approved_at) ORDER BY approved_at)
                       FROM aliases WHERE room_id = rooms.id) AS "aliases!: String",
                      (SELECT max(id) FROM tournaments WHERE kind = 'friends'
                       AND (tournaments.front_end, tournaments.place) = (rooms.front_end, rooms.place)
                      ) AS "tournament?: u64",
                      (SELECT id FROM rooms AS parents WHERE rooms.kind = 'tournament'
                       AND (parents.front_end, parents.place) = (communities.front_end, key)) AS "parent?: i64"
               FROM rooms JOIN communities ON communities.id = community_id WHERE rooms.id = ?"#,
            id.0,
        );
        let Some(row) = query.fetch_optional(&self.readers).await? else { return Ok(None) };

        let saved = SavedRoom {
            code: row.code,
            is_locked: row.locked,
            members: read_members(&row.members)?,
            banned: read_members(&row.banned)?.into_iter().map(|banned| banned.person).collect(),
            aliases: read_aliases(&row.aliases)?,
            table: row.table.map(TableId),
            host: row.host_id.map(PersonId),
            link_issuer: row.link_issuer_id.map(PersonId),
            used_at: Time(row.used_at),
        };
        Ok(Some(StoredRoom {
            room: Room::restore(read_kind(&row.kind)?, row.version, saved, row.tournament.map(TournamentId)),
            address: RoomAddress {
                community: ExternalId { front_end: row.community_front_end, key: row.key },
                location: ExternalId { front_end: row.front_end, key: row.place },
            },
            parent: row.parent.map(RoomId),
        }))
    }

    /// Writes what differs between the two rooms, or fails with `Conflict` if `before` is no longer what is stored.
    pub async fn save_room(&self, id: RoomId, before: &Room, next: &Room) -> Result<()> {
        let old = before.saved();
        let new = next.saved();
        let old_version = before.version();
        let new_version = next.version();
        let table = new.table.map(|id| id.0.cast_signed());
        let host = new.host.map(|host| host.0);
        let link_issuer = new.link_issuer.map(|issuer| issuer.0);

        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let update = sqlx::query!(
            "UPDATE rooms SET code = ?, locked = ?, table_id = ?, host_id = ?, link_issuer_id = ?, used_at = ?, version = ?
             WHERE id = ? AND version = ?",
            new.code,
            new.is_locked,
            table,
            host,
            link_issuer,
            new.used_at.0,
            new_version,
            id.0,
            old_version,
        );
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        }

        if new.code != old.code {
            sqlx::query!("INSERT INTO old_links VALUES (?, ?)", old.code, id.0).execute(&mut *transaction).await?;
        }
        save_members(&mut transaction, id, &old.members, &new.members).await?;
        save_bans(&mut transaction, id, &old.banned, &new.banned).await?;
        save_aliases(&mut transaction, id, &old.aliases, &new.aliases).await?;
        Ok(transaction.commit().await?)
    }

    /// Finds a room by its code, or by one that it has had.
    pub async fn find_room(&self, code: &str) -> Result<Option<RoomId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM rooms WHERE code = ?1 UNION ALL SELECT room_id FROM old_links WHERE code = ?1"#,
            code,
        );
        Ok(query.fetch_optional(&self.readers).await?.map(RoomId))
    }

    /// A location that a room made for itself has only that room. A channel has a room for each series of rematches,
    /// so there `table` picks the room.
    pub async fn room_at(&self, location: &ExternalId, table: Option<TableId>) -> Result<Option<RoomId>> {
        let table = table.map(|id| id.0.cast_signed());
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM rooms WHERE front_end = ? AND place = ? AND (kind != 'channel' OR table_id = ?)"#,
            location.front_end,
            location.key,
            table
        );
        Ok(query.fetch_optional(&self.readers).await?.map(RoomId))
    }

    /// The channel's rooms that are at this table or a later one, earliest table first.
    pub async fn channel_rooms_from(&self, location: &ExternalId, table: TableId) -> Result<Vec<RoomId>> {
        let table = table.0.cast_signed();
        let query = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM rooms WHERE front_end = ? AND place = ? AND kind = 'channel' AND +table_id >= ?
               ORDER BY +table_id"#,
            location.front_end,
            location.key,
            table,
        );
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(RoomId).collect())
    }

    /// The codes of the rooms of the community's tournament tables, by the keys of their locations.
    pub async fn tournament_rooms(&self, community: CommunityId) -> Result<HashMap<String, String>> {
        let query =
            sqlx::query!("SELECT place, code FROM rooms WHERE community_id = ? AND kind = 'tournament'", community.0);
        let codes = query.map(|row| (row.place, row.code)).fetch_all(&self.readers).await?;
        Ok(codes.into_iter().collect())
    }

    /// The rooms that have the person as a member or an alias, or have banned them.
    pub async fn rooms_referring_to(&self, person: PersonId) -> Result<Vec<RoomId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT room_id AS "id!" FROM members WHERE person_id = ?1 UNION SELECT room_id FROM bans WHERE person_id = ?1
               UNION SELECT room_id FROM aliases WHERE person_id = ?1"#,
            person.0,
        );
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(RoomId).collect())
    }

    /// The rooms whose pages can show the person's name: among the members, at the table or in the results.
    pub async fn rooms_showing(&self, person: PersonId) -> Result<Vec<RoomId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT room_id AS "id!" FROM members WHERE person_id = ?1
               UNION SELECT rooms.id FROM names JOIN rooms USING (community_id) WHERE person_id = ?1
               UNION SELECT rooms.id FROM table_people JOIN rooms USING (table_id) WHERE person_id = ?1
               UNION SELECT rooms.id FROM tournament_people JOIN tournaments ON tournaments.id = tournament_id
                                          JOIN rooms USING (community_id) WHERE person_id = ?1"#,
            person.0,
        );
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(RoomId).collect())
    }

    /// The person's matches in progress, and then their rooms for friends. The latest come first.
    pub async fn summarise_rooms(&self, person: PersonId) -> Result<Vec<RoomSummary>> {
        // An alias has the member's place in the alias's own room, and at the tables of that room's tournaments.
        let query = sqlx::query!(
            r#"WITH mine (room_id, member_id) AS (
                   SELECT room_id, person_id FROM members WHERE person_id = ?1 AND NOT is_leaving
                   UNION SELECT members.room_id, member_id FROM aliases
                       JOIN members ON members.person_id = member_id AND NOT is_leaving
                       JOIN rooms AS claimed ON claimed.id = aliases.room_id JOIN rooms ON rooms.id = members.room_id
                   WHERE aliases.person_id = ?1
                   AND (rooms.id = claimed.id OR (rooms.kind = 'tournament' AND rooms.community_id = claimed.community_id)))
               SELECT code AS "code!: String", kind AS "kind!: String", used_at AS "used_at!: i64",
                      names AS "names!: String", playing AS "playing?: String", table_id AS "table?: u64",
                      member_id AS "member!: i64" FROM (
                   SELECT rooms.*, member_id,
                       (SELECT json_group_array(name ORDER BY seniority) FROM members WHERE room_id = rooms.id) AS names,
                       (SELECT rules ->> 'preset' FROM matches JOIN tables USING (id) JOIN table_people ON table_id = id
                        WHERE id = rooms.table_id AND open AND person_id = member_id) AS playing
                   FROM mine JOIN rooms ON rooms.id = room_id)
               WHERE kind = 'friends' OR playing IS NOT NULL ORDER BY playing IS NULL, table_id DESC LIMIT ?2"#,
            person.0,
            MOST_ROOMS_LISTED,
        );

        let rows = query.fetch_all(&self.readers).await?.into_iter();
        rows.map(|row| {
            let kind = read_kind(&row.kind)?;
            let names = from_json("member", &row.names)?;
            let playing = row.playing.and_then(|preset| preset.parse().ok());
            let table = row.table.map(TableId);
            let member = PersonId(row.member);
            Ok(RoomSummary { code: row.code, kind, names, playing, table, member, used_at: Time(row.used_at) })
        })
        .collect()
    }
}

async fn save_members(db: &mut SqliteConnection, room: RoomId, old: &[Member], new: &[Member]) -> Result<()> {
    for gone in old.iter().filter(|member| new.iter().all(|kept| kept.person.id != member.person.id)) {
        let delete = sqlx::query!("DELETE FROM members WHERE room_id = ? AND person_id = ?", room.0, gone.person.id.0);
        delete.execute(&mut *db).await?;
    }

    for changed in new.iter().filter(|member| !old.contains(member)) {
        let name = &*changed.person.name;
        let expires_at = changed.expires_at.map(|time| time.0);
        let upsert = sqlx::query!(
            "INSERT INTO members (room_id, person_id, name, is_guest, seniority, expires_at, is_leaving)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT DO UPDATE SET (name, is_guest, seniority, expires_at, is_leaving) = (?3, ?4, ?5, ?6, ?7)",
            room.0,
            changed.person.id.0,
            name,
            changed.person.is_guest,
            changed.seniority,
            expires_at,
            changed.is_leaving,
        );
        upsert.execute(&mut *db).await?;
    }
    Ok(())
}

async fn save_bans(db: &mut SqliteConnection, room: RoomId, old: &[Person], new: &[Person]) -> Result<()> {
    for lifted in old.iter().filter(|person| !new.contains(person)) {
        let delete = sqlx::query!("DELETE FROM bans WHERE room_id = ? AND person_id = ?", room.0, lifted.id.0);
        delete.execute(&mut *db).await?;
    }

    for banned in new.iter().filter(|person| !old.contains(person)) {
        let name = &*banned.name;
        let insert = sqlx::query!("INSERT INTO bans VALUES (?, ?, ?, ?)", room.0, banned.id.0, name, banned.is_guest);
        insert.execute(&mut *db).await?;
    }
    Ok(())
}

async fn save_aliases(db: &mut SqliteConnection, room: RoomId, old: &[Alias], new: &[Alias]) -> Result<()> {
    for gone in old.iter().filter(|alias| !new.contains(alias)) {
        let delete = sqlx::query!("DELETE FROM aliases WHERE room_id = ? AND person_id = ?", room.0, gone.person.0);
        delete.execute(&mut *db).await?;
    }

    for added in new.iter().filter(|alias| !old.contains(alias)) {
        // A claimant may have erased their data while the claim was waiting, and then there is nobody to store.
        let approver = added.approver.map(|approver| approver.0);
        let insert = sqlx::query!(
            "INSERT INTO aliases SELECT ?, id, ?, ?, ? FROM people WHERE id = ?",
            room.0,
            added.member.0,
            approver,
            added.approved_at.0,
            added.person.0,
        );
        insert.execute(&mut *db).await?;
    }
    Ok(())
}

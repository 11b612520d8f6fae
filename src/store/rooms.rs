//! Rooms, with their links, members, bans and aliases.

use std::collections::HashMap;

use serde::Deserialize;
use sqlx::SqliteConnection;

use super::{Store, StoreError, TableAddress, document::from_json, error::Result};
use crate::{
    calendar::Zone,
    game::Time,
    people::{CommunityId, ExternalId, Person, PersonId},
    room::{Alias, Member, NextGame, Room, RoomId, RoomKind, SavedRoom, Screen, ScreenKey},
    table::{TableId, TournamentId},
};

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
    /// In hexadecimal, and empty if the member has no screen.
    #[serde(default)]
    screen_hash: String,
    #[serde(default)]
    screen_paired: u8,
    screen_expires_at: Option<Time>,
}

impl PersonRow {
    fn into_member(self) -> Member {
        Member {
            screen: self.screen(),
            person: Person { id: self.id, name: self.name.into(), is_guest: self.is_guest != 0 },
            seniority: self.seniority,
            expires_at: self.expires_at,
            is_leaving: self.is_leaving != 0,
        }
    }

    fn screen(&self) -> Option<Screen> {
        let key = ScreenKey(hex::FromHex::from_hex(&self.screen_hash).ok()?);
        Some(Screen { key, is_paired: self.screen_paired != 0, expires_at: self.screen_expires_at? })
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

pub(super) fn read_kind(kind: &str) -> Result<RoomKind> {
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
                      host_id, link_issuer_id, rooms.name, next_game_at, next_game_zone,
                      next_game_reminded AS "next_game_reminded: bool",
                      (SELECT json_group_array(json_object('id', person_id, 'name', name, 'is_guest', is_guest,
                                  'seniority', seniority, 'expires_at', expires_at, 'is_leaving', is_leaving,
                                  'screen_hash', hex(screen_hash), 'screen_paired', screen_paired,
                                  'screen_expires_at', screen_expires_at)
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

        let next_game = row.next_game_at.map(|starts_at| NextGame {
            starts_at: Time(starts_at),
            weekly_in: row.next_game_zone.as_deref().map(|name| Zone::from_stored(Some(name))),
            is_reminded: row.next_game_reminded,
        });
        let saved = SavedRoom {
            code: row.code,
            name: row.name.map(Into::into),
            next_game,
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
        if new.name != old.name || new.next_game != old.next_game {
            save_plans(&mut transaction, id, new).await?;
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

    /// Finds a room by the code or the secret of one of its screens.
    pub async fn find_room_of_screen(&self, key: ScreenKey) -> Result<Option<RoomId>> {
        let hash = key.0.as_slice();
        let query = sqlx::query_scalar!("SELECT room_id FROM members WHERE screen_hash = ?", hash);
        Ok(query.fetch_optional(&self.readers).await?.map(RoomId))
    }

    /// The rooms whose next game has a reminder to send, or is over.
    pub async fn rooms_with_a_game_due(&self, now: Time) -> Result<Vec<RoomId>> {
        let query = sqlx::query_scalar!(r#"SELECT id AS "id!" FROM rooms WHERE next_game_due_at <= ?"#, now.0);
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(RoomId).collect())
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

    /// The rooms whose pages can show the person's name: among the members, at the table or in the results. The
    /// results of open tables are one list for the whole site, so those rooms count only for their members.
    pub async fn rooms_showing(&self, person: PersonId, strangers_community: &ExternalId) -> Result<Vec<RoomId>> {
        let query = sqlx::query_scalar!(
            r#"SELECT room_id AS "id!" FROM members WHERE person_id = ?1
               UNION SELECT rooms.id FROM names JOIN rooms USING (community_id) WHERE person_id = ?1
                   AND community_id NOT IN (SELECT id FROM communities WHERE (front_end, key) = (?2, ?3))
               UNION SELECT rooms.id FROM table_people JOIN rooms USING (table_id) WHERE person_id = ?1
               UNION SELECT rooms.id FROM tournament_people JOIN tournaments ON tournaments.id = tournament_id
                                          JOIN rooms USING (community_id) WHERE person_id = ?1"#,
            person.0,
            strangers_community.front_end,
            strangers_community.key,
        );
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(RoomId).collect())
    }
}

/// Saves the room's name and its next game.
async fn save_plans(db: &mut SqliteConnection, room: RoomId, saved: &SavedRoom) -> Result<()> {
    let name = saved.name.as_deref();
    let game = saved.next_game.as_ref();
    let starts_at = game.map(|game| game.starts_at.0);
    let zone = game.and_then(|game| game.weekly_in.as_ref()).map(Zone::name);
    let is_reminded = game.is_some_and(|game| game.is_reminded);
    let due_at = game.map(|game| game.due_at().0);

    let update = sqlx::query!(
        "UPDATE rooms SET name = ?, next_game_at = ?, next_game_zone = ?, next_game_reminded = ?, next_game_due_at = ?
         WHERE id = ?",
        name,
        starts_at,
        zone,
        is_reminded,
        due_at,
        room.0,
    );
    update.execute(db).await?;
    Ok(())
}

async fn save_members(db: &mut SqliteConnection, room: RoomId, old: &[Member], new: &[Member]) -> Result<()> {
    for gone in old.iter().filter(|member| new.iter().all(|kept| kept.person.id != member.person.id)) {
        let delete = sqlx::query!("DELETE FROM members WHERE room_id = ? AND person_id = ?", room.0, gone.person.id.0);
        delete.execute(&mut *db).await?;
    }

    for changed in new.iter().filter(|member| !old.contains(member)) {
        let name = &*changed.person.name;
        let expires_at = changed.expires_at.map(|time| time.0);
        let screen_hash = changed.screen.as_ref().map(|screen| screen.key.0.as_slice());
        let screen_paired = changed.screen.is_some_and(|screen| screen.is_paired);
        let screen_expires_at = changed.screen.map(|screen| screen.expires_at.0);

        let upsert = sqlx::query!(
            "INSERT INTO members (room_id, person_id, name, is_guest, seniority, expires_at, is_leaving, screen_hash,
                 screen_paired, screen_expires_at)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
             ON CONFLICT DO UPDATE SET (name, is_guest, seniority, expires_at, is_leaving, screen_hash, screen_paired,
                 screen_expires_at) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
            room.0,
            changed.person.id.0,
            name,
            changed.person.is_guest,
            changed.seniority,
            expires_at,
            changed.is_leaving,
            screen_hash,
            screen_paired,
            screen_expires_at,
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

//! What `bondi admin` reads, and the requests that it leaves for the server.
//!
//! The server holds rooms and tables in memory, so only it may change them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::{
    Store,
    document::{from_json, to_json},
    error::Result,
    inspect::connect_if_current,
    rooms::read_kind,
};
use crate::{
    game::Time,
    people::{GuestListing, PersonId},
    room::{RoomId, RoomListing},
};

const MOST_LISTED: u32 = 50;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AdminRequest {
    CloseRoom(RoomId),
    Rename(PersonId, Arc<str>),
    Erase(PersonId),
}

pub struct DayOfUse {
    /// As in `2026-12-31`, in UTC.
    pub day: String,
    /// How many people finished a round.
    pub people: u32,
    pub rounds: u32,
    pub rounds_in_browsers: u32,
    /// The rounds that had at least two people.
    pub shared_rounds: u32,
}

/// The operator's own connection, beside a server that may be running.
pub struct AdminConnection(SqliteConnection);

impl AdminConnection {
    /// `None` until this release has run on the database.
    pub async fn open(url: &str) -> Result<Option<AdminConnection>> {
        Ok(connect_if_current(url).await?.map(AdminConnection))
    }

    /// The rooms with this id or code, or with this text in their name or a member's. The newest come first.
    pub async fn rooms(&mut self, id: Option<RoomId>, code: &str, text: Option<&str>) -> Result<Vec<RoomListing>> {
        let id = id.map(|id| id.0);
        let query = sqlx::query!(
            r#"SELECT id AS "id!", kind, name, used_at,
                   (SELECT json_group_array(json_array(person_id, name) ORDER BY seniority)
                    FROM members WHERE room_id = rooms.id) AS "members!: String",
                   EXISTS (SELECT 1 FROM tables WHERE tables.id = table_id AND open) AS "has_open_table!: bool"
               FROM rooms
               WHERE id = ?1 OR code = ?2 OR id IN (SELECT room_id FROM old_links WHERE code = ?2)
                   OR instr(lower(coalesce(name, '')), lower(?3))
                   OR id IN (SELECT room_id FROM members WHERE instr(lower(name), lower(?3)))
               ORDER BY id DESC LIMIT ?4"#,
            id,
            code,
            text,
            MOST_LISTED,
        );

        let rows = query.fetch_all(&mut self.0).await?.into_iter();
        rows.map(|row| {
            Ok(RoomListing {
                id: RoomId(row.id),
                kind: read_kind(&row.kind)?,
                name: row.name,
                members: from_json("member", &row.members)?,
                used_at: Time(row.used_at),
                has_open_table: row.has_open_table,
            })
        })
        .collect()
    }

    /// The people of `front_end` with this id, or with this text in one of their names. The newest come first.
    pub async fn guests(
        &mut self,
        front_end: &str,
        id: Option<PersonId>,
        text: Option<&str>,
    ) -> Result<Vec<GuestListing>> {
        let id = id.map(|id| id.0);
        let query = sqlx::query!(
            r#"SELECT person_id AS "id!",
                   (SELECT json_group_array(DISTINCT name) FROM members
                    WHERE members.person_id = identities.person_id AND name != '') AS "names!: String",
                   (SELECT count(*) FROM results WHERE results.person_id = identities.person_id) AS "rounds!: u32",
                   (SELECT max(used_at) FROM browsers WHERE browsers.person_id = identities.person_id) AS "seen_at?: i64"
               FROM identities
               WHERE front_end = ?1
                   AND (person_id = ?2 OR person_id IN (SELECT person_id FROM members WHERE instr(lower(name), lower(?3))))
               ORDER BY person_id DESC LIMIT ?4"#,
            front_end,
            id,
            text,
            MOST_LISTED,
        );

        let rows = query.fetch_all(&mut self.0).await?.into_iter();
        rows.map(|row| {
            let names = from_json("name", &row.names)?;
            Ok(GuestListing { id: PersonId(row.id), names, rounds: row.rounds, seen_at: row.seen_at.map(Time) })
        })
        .collect()
    }

    /// The days from that of `since` on which a round was finished, oldest first.
    pub async fn use_by_day(&mut self, browsers: &str, since: Time) -> Result<Vec<DayOfUse>> {
        let query = sqlx::query_as!(
            DayOfUse,
            r#"SELECT date(finished_at / 1000, 'unixepoch') AS "day!: String",
                   count(DISTINCT coalesce(person_id, guest_id)) AS "people!: u32",
                   count(DISTINCT rounds.id) AS "rounds!: u32",
                   count(DISTINCT iif(front_end = ?1, rounds.id, NULL)) AS "rounds_in_browsers!: u32",
                   count(DISTINCT iif((SELECT count(*) FROM results AS seats WHERE seats.round_id = rounds.id
                                       AND seats.level IS NULL) > 1, rounds.id, NULL)) AS "shared_rounds!: u32"
               FROM rounds JOIN results ON round_id = rounds.id JOIN matches ON matches.id = match_id
                   JOIN communities ON communities.id = community_id
               WHERE finished_at >= 1000 * unixepoch(?2 / 1000, 'unixepoch', 'start of day')
               GROUP BY 1 ORDER BY 1"#,
            browsers,
            since.0,
        );
        Ok(query.fetch_all(&mut self.0).await?)
    }

    /// Returns the request's id.
    pub async fn submit(&mut self, request: &AdminRequest) -> Result<i64> {
        let request = to_json(request);
        let insert = sqlx::query!("INSERT INTO admin_requests (request) VALUES (?)", request);
        Ok(insert.execute(&mut self.0).await?.last_insert_rowid())
    }

    pub async fn is_done(&mut self, request: i64) -> Result<bool> {
        let query = sqlx::query_scalar!("SELECT id FROM admin_requests WHERE id = ?", request);
        Ok(query.fetch_optional(&mut self.0).await?.is_none())
    }
}

impl Store {
    /// The requests that are not done yet, oldest first, each with its id.
    pub async fn admin_requests(&self) -> Result<Vec<(i64, AdminRequest)>> {
        let query = sqlx::query!(r#"SELECT id AS "id!", request FROM admin_requests ORDER BY id"#);
        let rows = query.fetch_all(&self.readers).await?.into_iter();
        rows.map(|row| Ok((row.id, from_json("request", &row.request)?))).collect()
    }

    pub async fn finish_admin_request(&self, id: i64) -> Result<()> {
        sqlx::query!("DELETE FROM admin_requests WHERE id = ?", id).execute(&self.writer).await?;
        Ok(())
    }
}

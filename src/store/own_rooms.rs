//! One person's lists across their rooms: the rooms themselves, and where they have records.

use super::{
    Store,
    document::{from_json, read_document, to_json},
    error::Result,
    rooms::read_kind,
};
use crate::{
    game::Time,
    people::{CommunityId, ExternalId, PersonId},
    ranking::Totals,
    room::{MatchSummary, RoomLabel, RoomSummary},
    table::TableId,
};

const MOST_ROOMS_LISTED: u32 = 30;

/// A community in which a person has finished rounds: one of their rooms of friends, the open tables, or their solo
/// games.
#[derive(Clone)]
pub struct OwnRecord {
    pub community: CommunityId,
    /// Whom the person plays as there.
    pub member: PersonId,
    /// `None` for solo games. For the open tables, it is the room of the person's latest.
    pub room: Option<RoomLabel>,
    pub totals: Totals,
}

pub struct OwnMatch {
    pub id: TableId,
    pub community: CommunityId,
    pub started_at: Time,
}

impl Store {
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
                      name AS "name?: String", names AS "names!: String", next_game_at AS "next_game_at?: i64",
                      table_id AS "table?: u64", member_id AS "member!: i64",
                      setup AS "setup?: String", started_at AS "started_at?: i64",
                      (SELECT count(*) FROM rounds WHERE match_id = playing) AS "rounds_played!: u8" FROM (
                   SELECT rooms.*, member_id,
                       (SELECT json_group_array(name ORDER BY seniority) FROM members WHERE room_id = rooms.id) AS names,
                       (SELECT id FROM tables JOIN table_people ON table_id = id
                        WHERE id = rooms.table_id AND open AND person_id = member_id) AS playing
                   FROM mine JOIN rooms ON rooms.id = room_id)
               LEFT JOIN matches ON matches.id = playing
               WHERE kind = 'friends' OR setup IS NOT NULL ORDER BY setup IS NULL, table_id DESC LIMIT ?2"#,
            person.0,
            MOST_ROOMS_LISTED,
        );

        let rows = query.fetch_all(&self.readers).await?.into_iter();
        rows.map(|row| {
            let setup = row.setup.and_then(|setup| read_document(&setup).ok());
            let playing = setup.zip(row.started_at).map(|(setup, started_at)| MatchSummary {
                setup,
                round: row.rounds_played.saturating_add(1),
                started_at: Time(started_at),
            });

            Ok(RoomSummary {
                code: row.code,
                kind: read_kind(&row.kind)?,
                name: row.name,
                names: from_json("member", &row.names)?,
                next_game_at: row.next_game_at.map(Time),
                playing,
                table: row.table.map(TableId),
                member: PersonId(row.member),
                used_at: Time(row.used_at),
            })
        })
        .collect()
    }

    /// Where the person has finished rounds, with the most lately played first. A room that they are out of is left
    /// out.
    pub async fn own_records(&self, person: PersonId, solo: &ExternalId) -> Result<Vec<OwnRecord>> {
        let query = sqlx::query!(
            r#"WITH mine (community_id, member_id, room_id) AS (
                   SELECT community_id, person_id, room_id FROM members JOIN rooms ON rooms.id = room_id
                   WHERE kind = 'friends' AND NOT is_leaving AND (room_id, person_id) IN
                       (SELECT room_id, person_id FROM members WHERE person_id = ?1
                        UNION SELECT room_id, member_id FROM aliases WHERE person_id = ?1)
                   UNION ALL SELECT community_id, person_id, max(room_id) FROM members JOIN rooms ON rooms.id = room_id
                   WHERE person_id = ?1 AND kind = 'strangers' GROUP BY community_id
                   UNION ALL SELECT id, ?1, NULL FROM communities WHERE front_end = ?2 AND key = ?3)
               SELECT mine.community_id AS "community!: i64", member_id AS "member!: i64", code AS "code?: String",
                      rooms.name AS "name?: String", kind AS "kind?: String",
                      (SELECT name FROM members WHERE room_id = rooms.id ORDER BY seniority) AS "owner_name?: String",
                      rounds AS "rounds!: u32", losses AS "losses!: u32", par AS "par!: u64",
                      matches_won AS "matches_won!: u32"
               FROM mine JOIN communities ON communities.id = mine.community_id LEFT JOIN rooms ON rooms.id = room_id
               CROSS JOIN totals ON (totals.community_id, totals.epoch, period, preset, company, totals.person_id)
                   = (communities.id, communities.epoch, 'all', 'all', 'all', member_id)
               ORDER BY (SELECT max(table_id) FROM rooms WHERE community_id = communities.id) DESC"#,
            person.0,
            solo.front_end,
            solo.key,
        );

        let records = query.map(|row| OwnRecord {
            community: CommunityId(row.community),
            member: PersonId(row.member),
            room: row.code.zip(row.kind.and_then(|kind| kind.parse().ok())).map(|(code, kind)| RoomLabel {
                kind,
                code,
                name: row.name,
                owner_name: row.owner_name.unwrap_or_default(),
            }),
            totals: Totals { rounds: row.rounds, losses: row.losses, par: row.par, matches_won: row.matches_won },
        });
        Ok(records.fetch_all(&self.readers).await?)
    }

    /// The finished matches on these records, from `newest` backwards.
    pub async fn own_matches(&self, records: &[OwnRecord], newest: TableId, limit: u32) -> Result<Vec<OwnMatch>> {
        let pairs = to_json(&Vec::from_iter(records.iter().map(|record| [record.community.0, record.member.0])));
        let newest = i64::try_from(newest.0).unwrap_or(i64::MAX);
        let query = sqlx::query!(
            r#"SELECT DISTINCT matches.id AS "id!: u64", community_id AS "community!: i64", started_at AS "started_at!: i64"
               FROM json_each(?) AS pairs CROSS JOIN results ON person_id = pairs.value ->> 1
               JOIN rounds ON rounds.id = round_id JOIN matches ON matches.id = match_id
               JOIN communities ON communities.id = community_id
               WHERE community_id = pairs.value ->> 0 AND rounds.epoch = communities.epoch AND matches.id <= ?
                   AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.id = matches.id AND open)
               ORDER BY matches.id DESC LIMIT ?"#,
            pairs,
            newest,
            limit,
        );

        let matches = query.map(|row| OwnMatch {
            id: TableId(row.id),
            community: CommunityId(row.community),
            started_at: Time(row.started_at),
        });
        Ok(matches.fetch_all(&self.readers).await?)
    }
}

//! Everything stored about one person, in the form that they are sent.

use serde_json::Value;

use super::{Store, document::from_json, error::Result};
use crate::people::{ExternalId, PersonId};

/// Keeps an export well inside 10 MB, which is the most that Discord takes.
const MOST_ROUNDS_EXPORTED: u32 = 30_000;

impl Store {
    /// People and communities appear under their front end's ids. Ids are strings, since many JSON parsers would
    /// round them.
    pub async fn export(&self, person: PersonId, identity: &ExternalId) -> Result<Value> {
        let query = sqlx::query_scalar!(
            r#"SELECT json_object(
                 'user_id', ?3,
                 'preferences', json((SELECT iif(json_valid(preferences), json_remove(preferences, '$.format'), NULL)
                     FROM people WHERE id = ?1)),
                 'names', json((SELECT json_group_array(json_object('server_id', key, 'name', name))
                     FROM names JOIN communities ON id = community_id WHERE person_id = ?1)),
                 'ratings', json((SELECT json_group_array(json_object('server_id', key, 'epoch', ratings.epoch,
                         'rating', rating, 'uncertainty', uncertainty, 'rated_rounds', rated))
                     FROM names JOIN ratings USING (community_id, person_id) JOIN communities ON id = community_id
                     WHERE person_id = ?1)),
                 'tables', json((SELECT json_group_array(cast(table_id AS TEXT)) FROM table_people WHERE person_id = ?1)),
                 'sanctions', json((SELECT json_group_array(json_object('server_id', communities.key, 'sanction', sanction))
                     FROM sanctions JOIN communities ON id = community_id
                     WHERE sanctions.front_end = ?4 AND sanctions.key = ?3)),
                 'moderation', json((SELECT json_group_array(json_object('server_id', key, 'act', act -> '$.act',
                         'at', strftime('%FT%TZ', done_at / 1000, 'unixepoch'),
                         'by_me', json(iif(moderator_id = ?1, 'true', 'false'))))
                     FROM moderator_acts JOIN communities ON communities.id = community_id
                     WHERE moderator_id = ?1 OR target_id = ?1)),
                 'rooms', json((SELECT json_group_array(json_object('server_id', key, 'kind', kind, 'name', members.name,
                         'room_name', rooms.name, 'has_screen', json(iif(screen_paired, 'true', 'false')),
                         'guest', json(iif(is_guest, 'true', 'false'))))
                     FROM members JOIN rooms ON rooms.id = room_id JOIN communities ON communities.id = community_id
                     WHERE person_id = ?1)),
                 'rounds_as_guest', json((SELECT json_group_array(json_object('finished_at_ms', finished_at, 'place', place))
                    FROM results JOIN rounds ON rounds.id = round_id WHERE guest_id = ?1)),
                 'removed_from', json((SELECT json_group_array(json_object('server_id', key, 'name', bans.name))
                    FROM bans JOIN rooms ON rooms.id = room_id JOIN communities ON communities.id = community_id
                    WHERE person_id = ?1)),
                'seasons', json((SELECT json_group_array(json_object('server_id', key, 'name', name, 'first_day', first_day,
                         'last_day', last_day, 'place', season_rows.place, 'rounds', rounds, 'losses', losses,
                         'matches_won', matches_won, 'rating', rating))
                     FROM season_rows JOIN seasons ON seasons.id = season_id JOIN communities ON communities.id = community_id
                     WHERE person_id = ?1)),
                 'daily_deals', json((SELECT json_group_array(json_object('number', number, 'place', place,
                         'pick_ups', pick_ups)) FROM daily_tries WHERE person_id = ?1)),
                 'daily_lists', json((SELECT json_group_array(json_object('server_id', key, 'number', number, 'name', name))
                     FROM daily_lists JOIN communities ON id = community_id WHERE person_id = ?1)),
                 'walkouts', json((SELECT json_group_array(strftime('%FT%TZ', left_at / 1000, 'unixepoch'))
                     FROM walkouts WHERE person_id = ?1)),
                 'browsers', json((SELECT json_group_array(json_object('last_used', date(used_at / 1000, 'unixepoch')))
                     FROM browsers WHERE person_id = ?1)),
                 'subscriptions', json((SELECT json_group_array(json_object('endpoint', endpoint, 'language', language,
                         'kinds', json(kinds)))
                     FROM browsers JOIN subscriptions USING (secret_hash) WHERE person_id = ?1)),
                 'latest_alerts', json((SELECT json_group_array(json_object('server_id', key, 'occasion', occasion))
                     FROM latest_alerts JOIN rooms ON rooms.id = room_id JOIN communities ON communities.id = community_id
                     WHERE person_id = ?1)),
                 'seat_claims', json((SELECT json_group_array(json_object('server_id', key,
                         'role', CASE ?1 WHEN person_id THEN 'claimant' WHEN member_id THEN 'seat' ELSE 'approver' END,
                         'approved_at', strftime('%FT%TZ', approved_at / 1000, 'unixepoch')))
                     FROM aliases JOIN rooms ON rooms.id = room_id JOIN communities ON communities.id = community_id
                     WHERE person_id = ?1 OR member_id = ?1 OR approver_id = ?1)),
                 'has_personal_link', json(iif(EXISTS (SELECT 1 FROM personal_links WHERE person_id = ?1), 'true', 'false')),
                 'rounds_stored', (SELECT count(*) FROM results WHERE person_id = ?1),
                 'rounds', json((SELECT json_group_array(json_object(
                         'server_id', key, 'match_id', cast(match_id AS TEXT), 'round', number,
                         'finished_at', strftime('%FT%TZ', finished_at / 1000, 'unixepoch'),
                         'preset', rules ->> 'preset', 'seats', seats, 'seat', seat, 'place', place,
                         'lost', json(iif(lost, 'true', 'false')), 'hinted', json(iif(hinted, 'true', 'false')),
                         'won_match', json(iif(won_match, 'true', 'false')), 'rating', round(rating, 1),
                         'cuts_given', (SELECT coalesce(sum(times), 0) FROM cuts WHERE round_id = mine.round_id AND cutter = seat),
                         'cuts_taken', (SELECT coalesce(sum(times), 0) FROM cuts WHERE round_id = mine.round_id AND victim = seat),
                         'biggest_pile', (SELECT max(biggest_pile) FROM cuts WHERE round_id = mine.round_id AND victim = seat)))
                     FROM (SELECT * FROM results JOIN rounds ON rounds.id = round_id JOIN matches ON matches.id = match_id
                           JOIN communities ON communities.id = community_id
                           WHERE person_id = ?1 ORDER BY round_id DESC LIMIT ?2) AS mine))) AS "json!: String""#,
            person.0,
            MOST_ROUNDS_EXPORTED,
            identity.key,
            identity.front_end,
        );
        from_json("export", &query.fetch_one(&self.readers).await?)
    }
}

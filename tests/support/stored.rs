//! A look behind the table: the database. Only this file knows a table's stored state, and how Discord's ids are kept.

use bondi::internals::{
    cards::Hand,
    rules::{Deal, Round, Ruleset},
};
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use standin::UserId;

use super::Scene;

pub struct StoredRound {
    pub round: Round,
    /// Every card that each seat has held in it.
    pub held: Vec<Hand>,
}

/// Makes a table's state unreadable, and then makes it read well but lack a player. Each takes the table's id.
pub const DAMAGED_STATES: [&str; 2] = [
    "UPDATE tables SET state = '[]' WHERE id = ?",
    "UPDATE tables SET state = json_remove(state, '$.stage.match[0]') WHERE id = ?",
];

impl Scene {
    pub async fn connect(&self) -> SqliteConnection {
        SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(self.database())).await.unwrap()
    }

    /// The rounds of the newest match, as far as they have got.
    pub async fn stored_rounds(&self) -> Vec<StoredRound> {
        let sql = "SELECT rules, kind, body FROM entries JOIN matches ON id = match_id
                   WHERE id = (SELECT max(id) FROM matches) ORDER BY number";
        let rows: Vec<(String, String, String)> =
            sqlx::query_as(sql).fetch_all(&mut self.connect().await).await.unwrap();
        let mut rounds: Vec<StoredRound> = Vec::new();
        for (rules, kind, body) in rows {
            if kind == "deal" {
                let (rules, deal): (Ruleset, Deal) =
                    (serde_json::from_str(&rules).unwrap(), serde_json::from_str(&body).unwrap());
                rounds.push(StoredRound { held: deal.hands.clone(), round: Round::new(rules, deal).unwrap() });
            } else if let Ok(step) = body.parse() {
                let StoredRound { round, held } = rounds.last_mut().unwrap();
                round.play(step).unwrap();
                held.iter_mut().zip(round.position().hands).for_each(|(held, now)| *held = held.plus(now));
            }
        }
        rounds
    }

    /// The newest table's stored state.
    pub async fn stored_state(&self) -> String {
        let query = sqlx::query_scalar("SELECT state FROM tables ORDER BY id DESC LIMIT 1");
        query.fetch_one(&mut self.connect().await).await.unwrap()
    }

    /// Who sits in each seat of the newest match, which is still open. `None` is a computer player.
    pub async fn seating(&self) -> Vec<Option<UserId>> {
        let state: Value = serde_json::from_str(&self.stored_state().await).unwrap();
        let seats = state["stage"]["match"].as_array().unwrap();
        seats.iter().map(|seat| seat["person"]["id"].as_u64().map(UserId)).collect()
    }

    /// Stores any text as the preferences of a person who has none yet.
    pub async fn store_preferences(&self, user: UserId, text: &str) {
        let query = sqlx::query("INSERT INTO people (id, preferences) VALUES (?, ?)");
        query.bind(user.0.cast_signed()).bind(text).execute(&mut self.connect().await).await.unwrap();
    }

    /// Gives each person 30 solo rounds of Bondi at four seats, in matches numbered from 0. The `n`th person is named
    /// `Pn`, lost `n` of them, and is rated 1000 + `n`.
    pub async fn store_history(&self, people: &[UserId]) {
        let fill = r#"
            INSERT INTO servers (id) VALUES (?1);
            INSERT INTO names SELECT value, ?1, 'P' || (key + 1) FROM json_each(?2);
            INSERT INTO ratings SELECT ?1, 0, value, 1001 + key, 35, 30 FROM json_each(?2);
            WITH RECURSIVE n(i) AS (VALUES (0) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < 30 * json_array_length(?2))
                INSERT INTO matches SELECT i, ?1, '{"preset":"bondi"}', 4, '{}', 0 FROM n;
            INSERT INTO rounds SELECT id, id, 1, 0, 0 FROM matches;
            INSERT INTO results (round_id, seat, person_id, place, lost, hinted, won_match)
                SELECT id, 0, ?2 ->> (id / 30), 4, id % 30 <= id / 30, 0, 0 FROM rounds;
            INSERT INTO totals SELECT * FROM recounted_totals"#;
        let ids = json!(people.iter().map(|user| user.0).collect::<Vec<_>>()).to_string();
        sqlx::query(fill).bind(self.guild.0.cast_signed()).bind(ids).execute(&mut self.connect().await).await.unwrap();
    }
}

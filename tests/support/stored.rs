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
    "UPDATE tables SET state = json_remove(state, '$.phase.match.roster.players[0]') WHERE id = ?",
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
        let query = sqlx::query_as("SELECT person_id, cast(key AS INTEGER) FROM identities");
        let users: Vec<(i64, u64)> = query.fetch_all(&mut self.connect().await).await.unwrap();
        let user =
            |seat: &Value| users.iter().find(|(id, _)| seat["person"]["id"] == *id).map(|&(_, user)| UserId(user));
        state["phase"]["match"]["roster"]["players"].as_array().unwrap().iter().map(user).collect()
    }

    /// Stores any text as the preferences of a person who has played.
    pub async fn store_preferences(&self, user: UserId, text: &str) {
        let query = sqlx::query(
            "UPDATE people SET preferences = ? WHERE id = (SELECT person_id FROM identities WHERE key = ?)",
        );
        let done = query.bind(text).bind(user.to_string()).execute(&mut self.connect().await).await.unwrap();
        assert_eq!(done.rows_affected(), 1);
    }

    /// Gives each person 30 solo rounds of Bondi at four seats, in matches numbered from 0. The `n`th person is named
    /// `Pn`, lost `n` of them, and is rated 1000 + `n`.
    pub async fn store_history(&self, people: &[UserId]) {
        let fill = r#"
            INSERT INTO communities (id, front_end, key) VALUES (1, 'discord', ?1 ->> 'server');
            INSERT INTO people (id) SELECT key + 1 FROM json_each(?1, '$.people');
            INSERT INTO identities SELECT 'discord', value, key + 1 FROM json_each(?1, '$.people');
            INSERT INTO names SELECT key + 1, 1, 'P' || (key + 1) FROM json_each(?1, '$.people');
            INSERT INTO ratings SELECT 1, 0, key + 1, 1001 + key, 35, 30 FROM json_each(?1, '$.people');
            WITH RECURSIVE n(i) AS (VALUES (0) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < 30 * json_array_length(?1, '$.people'))
                INSERT INTO matches SELECT i, 1, '{"preset":"bondi"}', 4, '{}', 0, NULL FROM n;
            INSERT INTO rounds SELECT id, id, 1, 0, 0, 0 FROM matches;
            INSERT INTO results (round_id, seat, person_id, place, lost, hinted, won_match)
                SELECT id, 0, id / 30 + 1, 4, id % 30 <= id / 30, 0, 0 FROM rounds;
            INSERT INTO totals SELECT * FROM recounted_totals"#;
        let ids = json!({ "server": self.guild.to_string(), "people": people }).to_string();
        sqlx::query(fill).bind(ids).execute(&mut self.connect().await).await.unwrap();
    }
}

//! Reads and writes the bot's database directly.
//!
//! The helpers here keep the layout of a table's stored state, and of Discord's ids, out of the tests.

use bondi::internals::{
    cards::Hand,
    rules::{Deal, Round, Ruleset},
};
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use standin::UserId;

use super::Scene;

/// One entry of a match's log, with the match's rules as JSON.
#[derive(sqlx::FromRow)]
pub struct LogEntry {
    pub rules: String,
    pub kind: String,
    pub body: String,
}

/// A round, replayed from the log.
pub struct StoredRound {
    pub round: Round,
    /// For each seat, every card that it has held during the round.
    pub held: Vec<Hand>,
}

/// Two statements that damage a table's state, given its id. After the first, the state can't be parsed.
/// After the second, it parses but lacks a player.
pub const DAMAGED_STATES: [&str; 2] = [
    "UPDATE tables SET state = '[]' WHERE id = ?",
    "UPDATE tables SET state = json_remove(state, '$.phase.match.roster.players[0]') WHERE id = ?",
];

impl Scene {
    /// A new connection to the bot's database.
    pub async fn open_database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.database());
        SqliteConnection::connect_with(&options).await.unwrap()
    }

    pub async fn execute(&self, sql: &'static str) {
        sqlx::query(sql).execute(&mut self.open_database().await).await.unwrap();
    }

    /// Runs a query whose result is one integer, such as a count.
    pub async fn query_number(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&mut self.open_database().await).await.unwrap()
    }

    /// The log of the newest match.
    pub async fn stored_log(&self) -> Vec<LogEntry> {
        let sql = "SELECT rules, kind, body FROM entries JOIN matches ON id = match_id
                   WHERE id = (SELECT max(id) FROM matches) ORDER BY number";
        sqlx::query_as(sql).fetch_all(&mut self.open_database().await).await.unwrap()
    }

    /// The rounds of the newest match, as far as they have been played.
    pub async fn stored_rounds(&self) -> Vec<StoredRound> {
        let mut rounds: Vec<StoredRound> = Vec::new();
        for entry in self.stored_log().await {
            if entry.kind == "deal" {
                let rules: Ruleset = serde_json::from_str(&entry.rules).unwrap();
                let deal: Deal = serde_json::from_str(&entry.body).unwrap();
                rounds.push(StoredRound { held: deal.hands.clone(), round: Round::new(rules, deal).unwrap() });
            } else if let Ok(step) = entry.body.parse() {
                let stored = rounds.last_mut().unwrap();
                stored.round.play(step).unwrap();
                for (held, hand) in stored.held.iter_mut().zip(stored.round.position().hands) {
                    *held = held.plus(hand);
                }
            }
        }
        rounds
    }

    /// How many moves are stored for the first round of the newest match.
    pub async fn first_round_moves(&self) -> usize {
        self.stored_rounds().await[0].round.moves().len()
    }

    /// How many cards have been played for people who ran out of time, in all matches.
    pub async fn time_outs(&self) -> i64 {
        self.query_number("SELECT count(*) FROM entries WHERE kind = 'timeout'").await
    }

    /// The newest table's stored state, as JSON text.
    pub async fn stored_state(&self) -> String {
        let query = sqlx::query_scalar("SELECT state FROM tables ORDER BY id DESC LIMIT 1");
        query.fetch_one(&mut self.open_database().await).await.unwrap()
    }

    /// Who sits in each seat of the newest match, which must still be open. `None` is a computer player.
    pub async fn seating(&self) -> Vec<Option<UserId>> {
        let state: Value = serde_json::from_str(&self.stored_state().await).unwrap();
        let query = sqlx::query_as("SELECT person_id, cast(key AS INTEGER) FROM identities");
        let identities: Vec<(i64, u64)> = query.fetch_all(&mut self.open_database().await).await.unwrap();

        let user_of = |player: &Value| {
            let (_, user) = identities.iter().find(|(person, _)| player["person"]["id"] == *person)?;
            Some(UserId(*user))
        };
        let players = state["phase"]["match"]["roster"]["players"].as_array().unwrap();
        players.iter().map(user_of).collect()
    }

    /// Stores any text as the preferences of a person who has played.
    pub async fn store_preferences(&self, user: UserId, text: &str) {
        let query = sqlx::query(
            "UPDATE people SET preferences = ? WHERE id = (SELECT person_id FROM identities WHERE key = ?)",
        );
        let done = query.bind(text).bind(user.to_string()).execute(&mut self.open_database().await).await.unwrap();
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
        sqlx::query(fill).bind(ids).execute(&mut self.open_database().await).await.unwrap();
    }
}

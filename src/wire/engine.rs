//! What the page and its own engine say to each other. The engine keeps nothing: the page stores what it returns.

use std::collections::HashMap;

use super::{
    CostlyMove, DeviceTry, FormField, Game, GameEvent, Hint, Intent, Problem, Query, Reply, SetupChoices, TableView,
    wire,
};
use crate::{cards::Card, coach::Grade, table::Pace};

wire! { Deserialize:
    pub struct EngineRequest {
        pub call: EngineCall,
        pub language: String,
        /// 32 random bytes. The engine has no other source of randomness.
        pub seed: Vec<u8>,
        pub now: i64,
        pub pace_ms: u32,
        #[cfg_attr(test, ts(type = "Record<string, string>"))]
        pub preferences: HashMap<String, String>,
        /// The device's results so far, as the engine last returned them.
        pub ledger: Option<String>,
    }

    /// Each `game` is one that the engine has returned.
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum EngineCall {
        /// `games` are those that the query is about: all that have ended for `matches`, the newest first for
        /// `review`, and otherwise one or none. `name` is the player's.
        Query { query: Query, games: Vec<String>, name: String },
        /// With a blank name, the player is called "You".
        Deal { name: String, choices: SetupChoices },
        /// Deals today's deal. The page keeps track of whether the counted try has been used.
        Daily { name: String, pace: Option<Pace>, is_practice: bool },
        Rematch { game: String },
        /// Starts a practice game from the position before the replay's move with this number, counted from 0.
        PlayOn { replay: String, step: usize, name: String, level: String },
        /// Carries out the intent. With none, it only returns the current view.
        Act { game: String, intent: Option<Intent>, events_seen: Option<usize> },
        /// Takes the next step that is not the person's.
        Advance { game: String, events_seen: Option<usize> },
        /// The form of the preferences in the request.
        Preferences,
        /// `names` has one for each seat, or none. With `better_at`, the step of a mistake, the round goes on from there
        /// with the better move.
        Replay { replay: String, names: Vec<String>, better_at: Option<usize> },
        /// The chances of losing through a replay. The search is slow, so it is a call apart from `Replay`.
        Chances { replay: String },
        /// A puzzle's question or, with a card, what came of that.
        Puzzle { source: PuzzleSource, #[cfg_attr(test, ts(type = "string | null"))] card: Option<Card> },
    }

    #[serde(untagged)]
    pub enum PuzzleSource {
        /// `index` counts from 0, and goes round again after the grade's last puzzle.
        Set { #[cfg_attr(test, ts(type = "'easy' | 'medium' | 'hard'"))] grade: Grade, index: usize },
        Mistake { replay: String, step: usize },
    }
}

wire! { Serialize:
    #[serde(tag = "type", content = "body", rename_all = "kebab-case")]
    pub enum EngineReply {
        Problem(Problem),
        /// The reply to a call that deals a game or moves it on.
        Played(Box<GameUpdate>),
        /// The reply to a `query`.
        Answer(Reply),
        Preferences(Vec<FormField>),
        Replay(ReplayView),
        /// Each is a step of a replay, and the percent chance of losing there.
        Chances(Vec<(usize, u8)>),
        Puzzle(Box<PuzzleStep>),
    }

    pub struct PuzzleStep {
        pub text: Vec<String>,
        #[serde(rename = "felt")]
        pub table: TableView,
        pub result: Option<GameEvent>,
        /// Null until it is answered.
        pub is_right: Option<bool>,
        /// How many puzzles its grade has, or 1 for a mistake.
        pub count: usize,
    }

    pub struct GameUpdate {
        pub view: Game,
        pub game: String,
        /// The new ledger, if a round has been added to it.
        pub ledger: Option<String>,
        /// After `Advance`, how long the page should wait before it shows this step. Null if it is the person's turn.
        pub wait_ms: Option<u64>,
        pub hint: Option<Hint>,
        /// Set if the game is a counted try at a daily deal.
        pub daily: Option<DeviceTry>,
    }

    pub struct ReplayView {
        pub title: String,
        /// The deal, and then the position after each move.
        pub steps: Vec<ReplayStep>,
    }

    pub struct ReplayStep {
        #[serde(rename = "felt")]
        pub table: TableView,
        /// Every seat's hand.
        pub hands: Vec<Vec<Card>>,
        #[serde(rename = "news")]
        pub event: Option<GameEvent>,
        /// Set if the next move was a costly mistake.
        pub mistake: Option<CostlyMove>,
    }
}

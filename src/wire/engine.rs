//! What the page and its own engine say to each other. The engine keeps nothing: the page stores what it returns.

use std::collections::HashMap;

use super::{Advice, Felt, Game, Intent, News, Problem, Query, Reply, SetupChoices, wire};

wire! { Deserialize:
    pub struct EngineRequest {
        pub call: EngineCall,
        pub language: String,
        /// 32 random bytes, which are all the chance that the engine has.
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
        /// `games` are those that the query is about: all that have ended for `matches`, and otherwise one or none.
        /// `name` is the player's.
        Query { query: Query, games: Vec<String>, name: String },
        Deal { name: String, choices: SetupChoices },
        Rematch { game: String },
        /// From the position before the move with this number, counted from 0.
        PlayOn { replay: String, step: usize, name: String, level: String },
        /// With no intent, it only looks.
        Act { game: String, intent: Option<Intent>, events_seen: Option<usize> },
        /// Takes the next step that is not the person's.
        Advance { game: String, events_seen: Option<usize> },
        Replay { replay: String },
        /// It searches, so it comes apart from `Replay`.
        Chances { replay: String },
    }
}

wire! { Serialize:
    #[serde(tag = "type", content = "body", rename_all = "kebab-case")]
    pub enum EngineReply {
        Problem(Problem),
        /// To a call that deals a game or moves it on.
        Played(Box<Played>),
        /// To a `query`.
        Answer(Reply),
        Replay(ReplayView),
        /// Each is a step of a replay, and the percent chance of losing there.
        Chances(Vec<(usize, u8)>),
    }

    pub struct Played {
        pub view: Game,
        pub game: String,
        /// If a round has been added to it.
        pub ledger: Option<String>,
        /// After `Advance`: how long after the step before it this one is due. Null if it is the person who is awaited.
        pub wait_ms: Option<u64>,
        pub hint: Option<Advice>,
    }

    pub struct ReplayView {
        pub title: String,
        /// The deal, and then the position after each move.
        pub steps: Vec<ReplayStep>,
    }

    pub struct ReplayStep {
        pub felt: Felt,
        /// By seat.
        pub hands: Vec<Vec<String>>,
        pub news: Option<News>,
        /// If the next move was a costly one: the better card, if it is one, and what it cost.
        pub mistake: Option<Advice>,
    }
}

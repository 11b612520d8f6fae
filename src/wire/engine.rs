//! What the page and its own engine say to each other. The engine keeps nothing: the page stores what it returns.

use std::collections::HashMap;

use super::{Advice, Felt, Game, Intent, News, Problem, SetupChoices, wire};
use crate::cards::Card;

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
        Setup { choices: SetupChoices },
        PresetRules { preset: String },
        Lesson { number: usize, #[cfg_attr(test, ts(type = "string | null"))] card: Option<Card> },
        Deal { name: String, choices: SetupChoices },
        Rematch { game: String },
        /// From the position before the move with this number, counted from 0.
        PlayOn { replay: String, step: usize, name: String, level: String },
        /// With no intent, it only looks.
        Act { game: String, intent: Option<Intent>, events_seen: Option<usize> },
        /// Takes the next step that is not the person's.
        Advance { game: String, events_seen: Option<usize> },
        History { game: String },
        Rules { game: String },
        Review { game: String, round: Option<u8> },
        Matches { games: Vec<String> },
        Statistics { name: String },
        Replay { replay: String },
        /// It searches, so it comes apart from `Replay`.
        Chances { replay: String },
    }
}

wire! { Serialize:
    pub struct EngineReply {
        pub problem: Option<Problem>,
        /// As the server's route for the same thing gives it, or else `Played`, `ReplayView` or pairs of a step and a percentage.
        #[cfg_attr(test, ts(type = "unknown"))]
        pub body: serde_json::Value,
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

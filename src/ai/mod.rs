//! Computer players. They see a `SeatView` and nothing more.
//!
//! - `choose` is the entry point. `easy`, `normal` and `hard` are heuristics, and `search` is Ultra.
//! - `memory`, `observation` and `opponent_hand` hold what can be deduced about the hidden hands. `opponent_model` and
//!   `card_inference` estimate the rest, and `sampler` deals determinizations from those estimates.
//! - `search` runs playouts on the determinizations with the `policy` and `value` networks, and hands two-player
//!   endings to the `solver`.
//! - `hint` and `review` use the search to coach people. `explain` gives their reasons, by counting each `effect` in
//!   many a `line` of play.
//! - `arena` measures players against each other, and `skill` uses them to judge a deal.

mod arena;
mod baselines;
mod card_inference;
mod choose;
mod contestant;
mod cut_streak;
mod easy;
mod effect;
mod effort;
mod elimination;
mod encoding;
mod explain;
mod forecast;
mod hard;
mod hint;
mod history;
mod level;
mod line;
mod memory;
mod network;
mod normal;
mod objective;
mod observation;
mod opponent_hand;
mod opponent_model;
mod playout_state;
mod policy;
mod policy_features;
mod random;
mod review;
mod sampler;
mod search;
mod skill;
mod solver;
mod style;
#[cfg(test)]
mod tests;
mod value;
mod value_features;

pub use arena::{ArenaPlayer, Contest, ContestResults};
pub use choose::{choose, sensible_card, wants_take};
pub use contestant::BuiltInPlayer;
pub use effect::Effect;
pub use effort::{Effort, Stopwatch};
pub use explain::{Cause, KnownVoid, Reason, explain};
pub use hint::{Hint, hint};
pub use level::Level;
pub use line::typical_line;
pub use memory::Memory;
pub use random::random_card;
#[cfg(feature = "internals")]
pub use random::random_card_with;
pub use review::{Mistake, chance_of_losing, percent, review};
pub use skill::rewards_skill;

/// The parts that the trainer and the tests work with.
#[cfg(feature = "internals")]
pub mod learning {
    pub use super::{
        card_inference::{CardInference, INFERENCE_FEATURES, INFERENCE_UNIT},
        cut_streak::CutStreak,
        forecast::Forecast,
        memory::Memory,
        network::{BLOCK, OUTPUT_SCALE, Sums, UNIT, exp, softmax},
        objective::round_cost,
        observation::Observation,
        playout_state::PlayoutState,
        policy::{POLICY, Policy, Scores, sample_index},
        policy_features::{CardRows, PolicyFeatures, SuitRows, TableRows},
        style::Style,
        value::{VALUE, Value},
    };
}

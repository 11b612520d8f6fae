//! Computer players. They see a `SeatView` and nothing more.
//!
//! - `choose` is the entry point. `easy`, `normal` and `hard` are heuristics, and `search` is Ultra.
//! - `memory`, `observation` and `opponent_hand` hold what can be deduced about the hidden hands. `opponent_model`,
//!   `card_inference` and `past_plays` estimate the rest, and `belief` has the `sampler` deal determinizations from those
//!   estimates.
//! - `search` runs a `playout` on each determinization, with the `policy` and `value` networks. Late in a round the
//!   playouts learn from each other in a `tree`, and two-player endings go to the `solver`.
//! - `hint` and `review` use the search to coach people. `explain` gives their reasons, by counting each `effect` in
//!   many a `line` of play.
//! - `arena` measures players against each other, and `skill` uses them to judge a deal.

mod arena;
mod baselines;
mod belief;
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
mod past_plays;
mod playout;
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
mod tree;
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
        forecast::Forecast,
        memory::Memory,
        network::{Activations, DenseLayer, Network, Row, Shape, Units, WIDTH, exp, softmax},
        objective::round_cost,
        observation::Observation,
        playout_state::PlayoutState,
        policy::{MovePass, POLICY, Policy, Scores, sample_index},
        policy_features::{CardRows, PolicyFeatures, SuitRows, TableRows, TakeRows},
        style::Style,
        value::{VALUE, Value, ValuePass},
    };
}

//! Computer players. They see a `SeatView` and nothing more.

mod arena;
mod choose;
mod contestant;
mod easy;
mod effort;
mod facts;
mod features;
mod forecast;
mod hard;
mod hint;
mod history;
mod level;
mod memory;
mod network;
mod normal;
mod outlook;
mod policy;
mod prospects;
mod race;
mod random;
mod reading;
mod review;
mod rival;
mod rut;
mod sampler;
mod search;
mod solver;
mod stakes;
mod style;
mod tells;
#[cfg(test)]
mod tests;
mod value;
mod world;
mod yardsticks;

pub use arena::{Contest, Entrant, Tally};
pub use choose::{choose, sensible_card, wants_take};
pub use contestant::Contestant;
pub use effort::{Effort, Stopwatch};
pub use hint::{Hint, Reason, hint};
pub use level::Level;
pub use random::{random_card, random_card_with};
pub use review::{Mistake, chance_of_losing, review};

/// The parts that the trainer and the tests work with.
pub mod learning {
    pub use super::{
        features::{CardRows, Features, SuitRows, TableRows},
        forecast::Forecast,
        memory::Memory,
        network::{BLOCK, OUTPUT_SCALE, Sums, UNIT, exp, softmax},
        outlook::Outlook,
        policy::{POLICY, Policy, Scores, pick},
        rut::Rut,
        stakes::round_cost,
        style::Style,
        tells::{TELL_UNIT, TELLS, Tells},
        value::{VALUE, Value},
        world::World,
    };
}

//! Computer players. They see a `SeatView` and nothing more.

mod arena;
mod choose;
mod contestant;
mod easy;
mod effort;
mod features;
mod hard;
mod hint;
mod history;
mod level;
mod memory;
mod network;
mod normal;
mod outlook;
mod race;
mod random;
mod review;
mod rival;
mod sampler;
mod search;
mod solver;
mod tells;
#[cfg(test)]
mod tests;
mod world;
mod yardsticks;

pub use arena::{Contest, Tally};
pub use choose::{choose, sensible_card, wants_take};
pub use contestant::Contestant;
pub use effort::{Effort, Stopwatch};
pub use hint::{Hint, Reason, hint};
pub use level::Level;
pub use random::random_card;
pub use review::{Mistake, review};

/// The parts that the trainer and the tests work with.
pub mod learning {
    pub use super::{
        features::{CardRows, Features, ROWS, SuitRows, TableRows},
        hard::choose as hard_card,
        memory::Memory,
        network::{Hidden, Network, Rated, UNIT, WEIGHTS, WIDTH, exp, into_chances, pick},
        normal::{breaks_habit, habit},
        outlook::Outlook,
        tells::{TELL_UNIT, TELLS, Tells},
        world::{World, cost},
        yardsticks::simple,
    };
}

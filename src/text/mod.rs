//! Every sentence that a player sees. The words themselves are in `locales/`.

pub(crate) mod check;
mod choices;
mod coach;
mod direction;
mod locales;
mod medium;
mod narrator;
pub mod pictures;
mod rulebook;
mod setup;
mod situation;
mod words;

pub use choices::Choice;
pub use direction::{FIRST_STRONG, isolate};
pub use medium::Medium;
pub use narrator::Narrator;
pub use rulebook::Rulebook;
pub use words::Words;
pub(crate) use words::say;

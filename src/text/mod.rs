//! Every sentence that a player sees. The words themselves are in `locales/`.

mod ambiguities;
#[cfg(not(target_family = "wasm"))]
mod app_errors;
pub(crate) mod check;
mod choices;
mod coach;
mod daily;
mod direction;
#[cfg(not(target_family = "wasm"))]
mod export;
mod lesson;
mod locales;
mod markup;
mod names;
mod namesakes;
mod narrator;
#[cfg(not(target_family = "wasm"))]
pub mod pictures;
mod records;
mod refusals;
mod results;
mod review;
mod rulebook;
mod seasons;
mod setup;
mod situation;
#[cfg(not(target_family = "wasm"))]
pub mod spreadsheet;
mod tournaments;
mod words;

pub use choices::Choice;
pub use direction::{FIRST_STRONG_ISOLATE, isolate};
#[cfg(not(target_family = "wasm"))]
pub use export::{Export, file_name};
pub use lesson::LessonScript;
pub use markup::Markup;
pub use names::{NameStyle, Naming};
pub use namesakes::{distinct_names, plain_distinct_names};
pub use narrator::Narrator;
pub use rulebook::{Rulebook, Section};
pub use words::Words;
pub(crate) use words::say;

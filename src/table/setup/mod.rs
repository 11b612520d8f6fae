//! A table's [`Setup`], and the settings through which people change it.

mod settings;
mod start_options;
mod state;
#[cfg(test)]
mod tests;
mod typed;

pub use settings::{Setting, SetupError};
pub use start_options::SetupOptions;
pub use state::{Hints, Seating, Setup, TableMode};
pub use typed::timer_as_typed;

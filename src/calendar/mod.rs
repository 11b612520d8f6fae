//! Days, times and time zones, and reading them as people type them. Pure: the zones' rules are built in.

mod doubt;
#[cfg(test)]
mod tests;
mod typed;
mod words;
mod zone;

pub use doubt::Doubt;
pub use jiff::civil::Date as Day;
pub use typed::{read_day, read_moment};
pub use zone::{LONGEST_ZONE_NAME, Zone};

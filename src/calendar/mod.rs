//! Days, times and time zones, and parsing them as people type them. It has no I/O: the zones' rules are built in.

mod ambiguity;
#[cfg(test)]
mod tests;
mod typed;
mod words;
mod zone;

pub use ambiguity::Ambiguity;
pub use jiff::civil::Date as Day;
pub use typed::{parse_day, parse_moment};
pub use zone::{LONGEST_ZONE_NAME, Zone};

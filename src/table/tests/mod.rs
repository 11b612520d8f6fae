//! The table's rules, tried directly: no clock, no database and no front end.

mod absence;
mod bench;
mod lobby;
mod motions;
mod outcomes;
mod random_use;
mod results;
mod sittings;
mod timers;
mod turns;

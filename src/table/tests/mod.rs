//! The table's rules, tried directly: no clock, no database and no front end.

mod absence;
mod daily;
mod harness;
mod help;
mod lobby;
mod motions;
mod outcomes;
mod pace;
mod random_use;
mod results;
mod timers;
mod tournament_tables;
mod turns;

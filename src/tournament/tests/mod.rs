//! The tournament's rules, tried directly: no real tables, no database and no front end.

mod entering;
mod harness;
mod honours;
mod random_use;
mod scoring;

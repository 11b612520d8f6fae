//! Tests of the computer players.

mod advice;
mod endings;
mod fixtures;
mod levels;
mod networks;
mod objective;
mod reasons;
mod sampling;
mod styles;
mod tree;

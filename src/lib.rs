//! The `bondi` program. Its interfaces are its commands and the round record; this library only lets the
//! binary, the tests and the benchmarks share one build.
//!
//! A WebAssembly build has `offline` and everything that it uses. When rustdoc looks for doc tests, only `room` and the
//! modules below it are compiled, because Cargo then ignores what `build.rs` sets up for the other modules' macros.

#![cfg_attr(
    any(target_family = "wasm", doctest),
    allow(dead_code, unused_imports, reason = "the server uses the rest")
)]

mod ai;
mod calendar;
mod cards;
mod coach;
#[cfg(test)]
mod fuzz;
mod game;
mod people;
mod ranking;
mod room;
mod rules;
mod table;
mod tournament;

#[cfg(not(doctest))]
mod offline;
#[cfg(not(doctest))]
mod present;
#[cfg(not(doctest))]
mod text;
#[cfg(not(doctest))]
mod wire;

#[cfg(not(any(target_family = "wasm", doctest)))]
mod app;
#[cfg(not(any(target_family = "wasm", doctest)))]
mod cli;
#[cfg(not(any(target_family = "wasm", doctest)))]
mod config;
#[cfg(not(any(target_family = "wasm", doctest)))]
mod discord;
#[cfg(not(any(target_family = "wasm", doctest)))]
mod operate;
#[cfg(not(any(target_family = "wasm", doctest)))]
mod run;
#[cfg(not(any(target_family = "wasm", doctest)))]
mod serve;
#[cfg(not(any(target_family = "wasm", doctest)))]
mod store;
#[cfg(not(any(target_family = "wasm", doctest)))]
mod terminal;
#[cfg(not(any(target_family = "wasm", doctest)))]
mod web;

#[cfg(not(any(target_family = "wasm", doctest)))]
pub use cli::main;

/// For this project's own tests and benchmarks. Not an interface: anything here may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    #[cfg(not(any(target_family = "wasm", doctest)))]
    pub use crate::{
        app::Clock,
        config::{Config, Variables},
        offline::answer as answer_offline,
        serve::serve,
        terminal::RecordReader,
    };

    pub mod ai {
        pub use crate::ai::*;
    }
    #[cfg(not(any(target_family = "wasm", doctest)))]
    pub mod app {
        pub use crate::app::*;
    }
    pub mod calendar {
        pub use crate::calendar::*;
    }
    pub mod cards {
        pub use crate::cards::*;
    }
    pub mod coach {
        pub use crate::coach::*;
    }
    pub mod game {
        pub use crate::game::*;
    }
    pub mod people {
        pub use crate::people::*;
    }
    pub mod ranking {
        pub use crate::ranking::*;
    }
    pub mod room {
        pub use crate::room::*;
    }
    pub mod rules {
        pub use crate::rules::*;
    }
    pub mod table {
        pub use crate::table::*;
    }
    pub mod tournament {
        pub use crate::tournament::*;
    }
}

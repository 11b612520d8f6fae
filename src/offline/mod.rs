//! The front end that runs in the page, as WebAssembly: solo games with no server, and replays.
//!
//! It is one pure function from a request to a reply, so the native build answers just as the page's does.

mod calls;
mod device_game;
#[cfg(target_family = "wasm")]
mod exports;
mod ledger;

#[cfg(any(target_family = "wasm", feature = "internals"))]
pub use calls::answer;

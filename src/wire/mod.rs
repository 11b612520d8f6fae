//! Everything that crosses the wire, as JSON. `client/src/wire.ts` is generated from it.

mod accounts;
mod alerts;
mod changes;
mod daily;
mod engine;
mod game;
mod incoming;
mod live;
mod presence;
mod problem;
mod query;
mod records;
mod replies;
#[cfg(test)]
mod tests;
mod tournaments;

pub use accounts::*;
pub use alerts::*;
#[cfg(not(target_family = "wasm"))]
pub use changes::Changes;
pub use daily::*;
pub use engine::*;
pub use game::*;
pub use incoming::*;
pub use live::*;
pub use presence::*;
pub use problem::*;
pub use query::*;
pub use records::*;
pub use replies::*;
pub use tournaments::*;

/// Gives each item a JSON form, and a TypeScript type of the same shape. An enum's variant is in its `type`.
macro_rules! wire {
    ($direction:ident: $($item:item)+) => {$(
        #[derive(serde::$direction)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $item
    )+};
}
use wire;

//! The one way out to Discord.

mod failure;
mod lag;
mod limiter;
mod reply;
mod responder;
mod rest;

pub use failure::{Failure, code};
pub use limiter::Bucket;
pub use reply::{MessageId, Reply};
pub use responder::{Origin, Responder, TokenMessage};
pub use rest::{Call, Rest};

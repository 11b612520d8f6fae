//! Every REST call to Discord goes through here, and gets a time-out, retries and rate limits.

mod connections;
mod failure;
mod first_answers;
mod lag;
mod limiter;
mod reply;
mod responder;
mod rest;

pub use failure::{Failure, code};
pub use first_answers::FirstAnswers;
pub use limiter::Bucket;
pub use reply::{MessageId, Reply};
pub use responder::{Origin, Responder, TokenMessage, Visibility};
pub use rest::{Call, Rest};

//! Hints and reviews.

mod service;

pub(super) use service::Coaching;

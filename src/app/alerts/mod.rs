//! Alerts for people who are not looking at their browser. This service says whom to tell what, and the browser table's
//! front end words and delivers it.

mod alert;
mod service;

pub use alert::{Alert, AlertSubject, TurnAlert};
pub(super) use service::Alerts;

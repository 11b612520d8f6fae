//! The state that all requests share.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{limits::AddressLimits, push::VapidKey, rejection::Rejection};
use crate::{
    app::{App, AppError, Links},
    config::WebOptions,
    text::Words,
};

pub struct Server {
    pub app: App,
    pub options: WebOptions,
    pub links: Links,
    pub limits: AddressLimits,
    /// One permit for each socket that may be loading its room.
    pub admissions: Arc<Semaphore>,
    pub push_key: Arc<VapidKey>,
}

impl Server {
    /// Logs the error if it is our fault, and returns what the player should be told.
    pub fn reject(&self, words: Words, error: AppError) -> Rejection {
        if error.is_fault() {
            self.app.tasks.report_fault(&error);
        }
        Rejection::of_app_error(words, error)
    }
}

//! The state that all requests share.

use std::sync::Arc;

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

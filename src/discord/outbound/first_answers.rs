//! Sends each interaction's first answer, which Discord must have within 3 s, past all the other work that is waiting.

use std::sync::Arc;

use tokio::runtime::Handle;

use super::{Call, Failure, Reply, Rest};

#[derive(Clone)]
pub struct FirstAnswers {
    /// A connection is driven by the runtime that opened it, so these calls share none with the others.
    rest: Arc<Rest>,
    runtime: Handle,
}

impl FirstAnswers {
    /// `runtime` must have little else to do.
    pub fn new(rest: &Rest, runtime: Handle) -> reqwest::Result<FirstAnswers> {
        Ok(FirstAnswers { rest: Arc::new(rest.with_own_connections()?), runtime })
    }

    /// The gateway is read on the same runtime, since each interaction's 3 s begin there.
    pub const fn runtime(&self) -> &Handle {
        &self.runtime
    }

    pub(super) async fn send(&self, call: Call) -> Result<Reply, Failure> {
        let rest = self.rest.clone();
        let sending = self.runtime.spawn(async move { rest.send(call).await });
        sending.await.unwrap_or_else(|error| Err(Failure::Unavailable(error.to_string())))
    }

    /// Runs a countdown to a first answer, which must not be late either.
    pub(super) fn spawn(&self, countdown: impl Future<Output = ()> + Send + 'static) {
        self.runtime.spawn(countdown);
    }
}

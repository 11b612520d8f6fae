//! The queue in which new sockets wait. After a restart everyone comes back together, and this way each is served in
//! turn, instead of all at the end.

use std::{convert::Infallible, sync::Arc};

use axum::{extract::FromRequestParts, http::request::Parts};
use tokio::sync::OwnedSemaphorePermit;

use crate::web::server::Server;

/// The right to sign in and load a room, which only a few sockets have at once.
pub struct Admission {
    _permit: OwnedSemaphorePermit,
}

impl FromRequestParts<Arc<Server>> for Admission {
    type Rejection = Infallible;

    async fn from_request_parts(_: &mut Parts, server: &Arc<Server>) -> Result<Admission, Infallible> {
        Ok(Admission::wait(server).await)
    }
}

impl Admission {
    pub(super) async fn wait(server: &Server) -> Admission {
        Admission { _permit: server.admissions.clone().acquire_owned().await.expect("the semaphore is never closed") }
    }
}

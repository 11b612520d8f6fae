//! What the About page says of this site.

use std::{sync::Arc, time::Duration};

use axum::{Json, extract::State};

use crate::{app::UNUSED_FOR, web::server::Server, wire::About};

pub fn whole_days(duration: Duration) -> u64 {
    duration.as_secs().div_ceil(24 * 60 * 60)
}

pub async fn describe(State(server): State<Arc<Server>>) -> Json<About> {
    let options = &server.options;
    Json(About {
        site_name: options.site_name.clone(),
        contact: options.contact.clone(),
        version: env!("CARGO_PKG_VERSION"),
        days_kept: whole_days(UNUSED_FOR),
        days_in_backups: options.backups_last.map(whole_days),
    })
}

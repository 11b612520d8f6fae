//! Posts a season's champion and the week's, each once.

use std::time::Duration;

use crate::{
    app::App,
    discord::{
        error::BotError,
        ids::FRONT_END,
        layout,
        outbound::{Call, Failure, Rest},
    },
};

const POLL_EVERY: Duration = Duration::from_secs(60);

pub async fn keep_announcing(app: App, rest: Rest) {
    loop {
        let next = app.clock.now() + POLL_EVERY;
        if let Err(error) = announce(&app, &rest).await {
            tracing::warn!(%error, "could not look for announcements");
        }
        app.clock.sleep_until(Some(next)).await;
    }
}

async fn announce(app: &App, rest: &Rest) -> Result<(), BotError> {
    for announcement in app.announcements.due(FRONT_END).await? {
        let Ok(channel) = announcement.location.parse() else { continue };
        let screen = layout::season::announcement(&announcement);
        let posted = rest.send(Call::post(channel, &screen, announcement.key())).await;
        if let Err(failure) = &posted {
            tracing::warn!(%failure, "could not post an announcement");
        }

        // A refused post is not retried: it would be refused every minute, which counts towards a ban.
        if matches!(posted, Ok(_) | Err(Failure::Refused { .. })) {
            app.announcements.note_posted(&announcement).await?;
        }
    }
    Ok(())
}

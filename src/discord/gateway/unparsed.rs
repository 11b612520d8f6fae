//! Answers an interaction that serenity can't parse, which it would drop in silence.

use std::sync::Arc;

use serenity::all::{Context, Event, RawEventHandler};

use crate::{
    discord::{
        bot::Bot,
        layout::markup::HAND,
        outbound::{Origin, Visibility},
        screen::Screen,
    },
    people::Language,
    text::{Words, say},
};

pub(super) struct UnparsedInteractions(pub Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for UnparsedInteractions {
    async fn raw_event(&self, _: Context, event: Event) {
        let bot = &self.0;
        let Event::Unknown(event) = event else { return };
        if event.kind != "INTERACTION_CREATE" {
            return;
        }

        // Only the type is logged: the event holds a token, and may hold a hand.
        let kind = event.value["type"].as_u64().unwrap_or_default();
        bot.app.tasks.report_fault(format!("could not read an interaction of type {kind}; look for a newer release"));

        let Some(id) = event.value["id"].as_str().and_then(|id| id.parse().ok()) else { return };
        if !bot.seen_interactions.is_new(id) {
            return;
        }
        let Some(token) = event.value["token"].as_str() else { return };

        let origin = Origin::Command(Visibility::Private);
        let responder = bot.responder(id, token, origin);
        let words = Words(Language::of_locale(event.value["locale"].as_str().unwrap_or_default()));
        let apology = Screen::text(say!(words, "trouble-other", hand = HAND));
        if let Err(failure) = responder.reply(&apology).await {
            tracing::warn!(%failure, "could not answer an unreadable interaction");
        }
    }
}

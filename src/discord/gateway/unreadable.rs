//! Answers an interaction that serenity can't parse, which it would drop in silence.

use std::sync::Arc;

use serenity::all::{Context, Event, RawEventHandler};

use crate::{
    discord::{
        bot::Bot,
        layout::markup::HAND,
        outbound::{Origin, Responder},
        screen::Screen,
    },
    people::Language,
    text::{Words, say},
};

pub(super) struct Unreadable(pub Arc<Bot>);

#[serenity::async_trait]
impl RawEventHandler for Unreadable {
    async fn raw_event(&self, _: Context, event: Event) {
        let (Event::Unknown(event), bot) = (event, &self.0) else { return };
        if event.kind != "INTERACTION_CREATE" {
            return;
        }
        // Nothing else of it is logged: it holds a token, and may hold a hand.
        let kind = event.value["type"].as_u64().unwrap_or_default();
        bot.app.tasks.report_fault(format!("could not read an interaction of type {kind}; look for a newer release"));
        let id = event.value["id"].as_str().and_then(|id| id.parse().ok()).filter(|&id| bot.repeats.is_new(id));
        let (Some(id), Some(token)) = (id, event.value["token"].as_str()) else { return };
        let origin = Origin::Command { public: false };
        let responder = Responder::new(bot.rest.clone(), bot.application, id, token, origin, bot.app.clock.now());
        let words = Words(Language::of_locale(event.value["locale"].as_str().unwrap_or_default()));
        if let Err(failure) = responder.reply(&Screen::text(say!(words, "trouble-other", hand = HAND))).await {
            tracing::warn!(%failure, "could not answer an unreadable interaction");
        }
    }
}

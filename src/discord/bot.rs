//! The state that all interactions share.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::{
    admission::AdmissionQueue,
    delivery::Deliveries,
    drafts::Drafts,
    emojis::Emojis,
    gateway::GatewayOutages,
    outbound::{FirstAnswers, Origin, Responder, Rest, TokenMessage},
    seen_interactions::SeenInteractions,
};
use crate::app::{App, Links};

/// Everything that a handler of a command or a press can use.
pub struct Bot {
    pub app: App,
    /// The id of the bot's Discord application.
    pub application: u64,
    /// `None` unless the browser table is served.
    pub links: Option<Links>,
    pub has_activity: bool,
    pub rest: Rest,
    pub first_answers: FirstAnswers,
    /// Every interaction waits here before it is handled.
    pub interactions: AdmissionQueue,
    pub emojis: Emojis,
    pub deliveries: Deliveries,
    pub drafts: Drafts,
    pub seen_interactions: SeenInteractions,
    pub outages: Arc<GatewayOutages>,
    /// The URL at which Discord wants the gateway's session resumed.
    pub resume_url: Mutex<Option<String>>,
}

impl Bot {
    /// Starts to answer the interaction with this id and token.
    pub fn responder(&self, id: u64, token: &str, origin: Origin) -> Responder {
        let original = TokenMessage::original(self.rest.clone(), self.application, token, origin, self.app.clock.now());
        Responder::new(self.first_answers.clone(), id, origin, original)
    }
}

//! The state that all interactions share.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::{
    delivery::Deliveries, drafts::Drafts, emojis::Emojis, gateway::GatewayOutages, outbound::Rest,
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
    pub emojis: Emojis,
    pub deliveries: Deliveries,
    pub drafts: Drafts,
    pub seen_interactions: SeenInteractions,
    pub outages: Arc<GatewayOutages>,
    /// The URL at which Discord wants the gateway's session resumed.
    pub resume_url: Mutex<Option<String>>,
}

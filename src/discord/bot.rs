use std::sync::Arc;

use tokio::sync::Mutex;

use super::{
    delivery::Deliveries, drafts::Drafts, emojis::Emojis, gateway::GatewayOutages, outbound::Rest, repeats::Repeats,
};
use crate::app::{App, Links};

/// What the handling of an interaction works with.
pub struct Bot {
    pub app: App,
    pub application: u64,
    /// `None` unless the browser table is served.
    pub links: Option<Links>,
    pub has_activity: bool,
    pub rest: Rest,
    pub emojis: Emojis,
    pub deliveries: Deliveries,
    pub drafts: Drafts,
    pub repeats: Repeats,
    pub outages: Arc<GatewayOutages>,
    /// Where Discord wants the gateway's session resumed.
    pub resume_at: Mutex<Option<String>>,
}

//! Drops old data when no history is kept, so that memory stays small in a long run under load.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::World;
use super::channels::NONCE_LIFETIME;
use crate::ids::MessageId;

/// How many tokens are kept for each message. A request under an older one may still be on its way when the next
/// press is answered.
const TOKENS_PER_MESSAGE: usize = 3;

#[derive(Default)]
pub(super) struct Pruning {
    /// The tokens that have each message as their `@original`, oldest first.
    tokens: HashMap<MessageId, VecDeque<String>>,
}

impl World {
    pub(super) fn prune_tokens(&mut self, newest: &str, original: Option<MessageId>) {
        let Some(pruning) = &mut self.pruning else { return };
        let Some(original) = original else { return };

        let tokens = pruning.tokens.entry(original).or_default();
        tokens.push_back(newest.to_owned());
        if tokens.len() > TOKENS_PER_MESSAGE
            && let Some(oldest) = tokens.pop_front()
        {
            self.interactions.remove(&oldest);
        }
    }

    /// Drops a deleted message's contents and tokens. An empty message stays, since a late press or request can still
    /// name it.
    pub(super) fn prune_message(&mut self, id: MessageId) {
        let Some(pruning) = &mut self.pruning else { return };
        let Some(stored) = self.messages.get_mut(&id) else { return };

        let message = Arc::make_mut(&mut stored.message);
        message.content = String::new();
        message.embeds = Vec::new();
        message.rows = Vec::new();
        message.attachments = Vec::new();

        for token in pruning.tokens.remove(&id).unwrap_or_default() {
            self.interactions.remove(&token);
        }
    }

    /// Drops expired nonces, but only when the map would have to grow, which spreads the cost over the posts.
    pub(super) fn prune_nonces(&mut self) {
        if self.nonces.len() == self.nonces.capacity() {
            let now = self.clock.now();
            self.nonces.retain(|_, (_, at)| now - *at < NONCE_LIFETIME);
            self.nonces.reserve(self.nonces.len());
        }
    }
}

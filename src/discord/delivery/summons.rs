//! The post that calls a tournament's players to their table. A mention also puts its thread in their list.

use super::public_writer::PublicWriter;
use crate::{
    discord::{error::BotError, ids::users_of, layout},
    table::{Player, TableView},
    text::Words,
};

impl PublicWriter {
    pub(super) async fn summon(&mut self, words: Words, view: &TableView) -> Result<(), BotError> {
        let (Some(sitting), Some(game), false) = (view.setup.sitting, view.phase.open_match(), self.notes.has_summoned)
        else {
            return Ok(());
        };
        let users = users_of(&self.context.app, game.players().filter_map(Player::person).collect()).await?;
        self.post(&layout::tournament::summons(words, sitting, game, users), "s").await?;
        self.notes.has_summoned = true;
        self.save().await
    }
}

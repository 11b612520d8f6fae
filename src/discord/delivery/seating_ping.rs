//! The post that pings a tournament's players to come to their table. It also puts the table's thread in their list.

use super::public_writer::PublicWriter;
use crate::{
    discord::{error::BotError, ids::users_of, layout},
    table::{Player, TableView},
    text::Words,
};

impl PublicWriter {
    pub(super) async fn ping_seated_players(&mut self, words: Words, view: &TableView) -> Result<(), BotError> {
        if self.notes.has_pinged_players {
            return Ok(());
        }
        let Some(tournament_table) = view.setup.tournament_table else { return Ok(()) };
        let Some(game) = view.phase.open_match() else { return Ok(()) };

        let people = game.players().filter_map(Player::person).collect();
        let users = users_of(&self.context.app, people).await?;
        let ping = layout::tournament::seating_ping(words, tournament_table, game, users);
        self.post(&ping, "s").await?;

        self.notes.has_pinged_players = true;
        self.save().await
    }
}

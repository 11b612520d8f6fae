//! The one message that mentions a person on their turn. Edits notify nobody, so it is the only way to alert them.

use std::time::Duration;

use super::public_writer::PublicWriter;
use crate::{
    discord::{
        error::BotError,
        ids::{FRONT_END, snowflake},
        layout,
    },
    game::Time,
    people::Pings,
    table::TableView,
    text::Words,
};

/// The press that opened or loaded a table needs a moment to deliver its hand.
const FIRST_HAND_WAIT: Duration = Duration::from_secs(2);

fn awaited_turn(view: &TableView) -> Option<u32> {
    view.awaited().and(view.phase.open_match()).map(|game| game.turn)
}

impl PublicWriter {
    async fn remove_old_ping(&mut self, view: &TableView) -> Result<(), BotError> {
        let is_old = self.notes.pinged_turn != awaited_turn(view);
        if is_old && let Some(message) = self.notes.turn_ping {
            self.delete(message).await?;
            self.notes.turn_ping = None;
            self.save().await?;
        }
        Ok(())
    }

    /// Posts the turn ping if it is due, and otherwise returns when it will be.
    pub(super) async fn turn_ping(&mut self, words: Words, view: &TableView) -> Result<Option<Time>, BotError> {
        // The old ping is deleted after the table is shown, since near the global limit each call delays the results.
        self.remove_old_ping(view).await?;

        let Some(awaited) = view.awaited() else { return Ok(None) };
        let Some(turn) = awaited_turn(view) else { return Ok(None) };
        if self.notes.pinged_turn == Some(turn) {
            return Ok(None);
        }

        let app = &self.context.app;
        let person = awaited.person;
        let now = app.clock.now();
        let reachable_until = self.delivery.reachable_until.get(&person).map(|until| *until);
        let due = match app.people.preferences(person).pings {
            Pings::Never => return Ok(None),
            Pings::AtOnce => now,
            Pings::WhenSlow if self.delivery.table.is_in_a_browser(person) => awaited.slow_at,
            Pings::WhenSlow if reachable_until.is_none() && self.started.elapsed() < FIRST_HAND_WAIT => {
                self.wake_after_first_hand();
                awaited.slow_at
            }
            Pings::WhenSlow => reachable_until.map_or(now, |until| until.min(awaited.slow_at)),
        };

        if now < due {
            return Ok(Some(due));
        }

        let identity = app.people.identity_of(person, FRONT_END).await?;
        let Some(user) = identity.as_ref().and_then(snowflake) else { return Ok(None) };

        // The turn may have ended while the table was being shown.
        let their_view = self.delivery.table.view_for(person);
        if awaited_turn(&their_view) != Some(turn) || their_view.forced_card().is_some() {
            return Ok(None);
        }

        self.delivery.disable_cards_of(person).await;
        let ping = layout::table::turn_ping(words, view.id, user);
        let message = self.post(&ping, &format!("n{turn:x}")).await?.message()?;

        self.notes.turn_ping = Some(message);
        self.notes.pinged_turn = Some(turn);
        self.delivery.channel.send_modify(|channel| {
            channel.newest_post = message;
            channel.pinged_turn = Some(turn);
        });
        self.save().await?;
        Ok(None)
    }

    fn wake_after_first_hand(&self) {
        let delivery = self.delivery.clone();
        let wake_at = self.started + FIRST_HAND_WAIT;
        tokio::spawn(async move {
            tokio::time::sleep_until(wake_at).await;
            delivery.wake_public_writer.notify_one();
        });
    }
}

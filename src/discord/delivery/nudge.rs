//! The one mention on a person's turn. Edits notify nobody, so it is the only way to call them.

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
    async fn remove_old_nudge(&mut self, view: &TableView) -> Result<(), BotError> {
        if let Some(message) = self.notes.nudge.filter(|_| self.notes.nudged_turn != awaited_turn(view)) {
            self.delete(message).await?;
            self.notes.nudge = None;
            self.save().await?;
        }
        Ok(())
    }

    /// Posts the mention if it is due, and otherwise returns when it will be.
    pub(super) async fn nudge(&mut self, words: Words, view: &TableView) -> Result<Option<Time>, BotError> {
        // Only now, since near the global limit each call is another wait for the results.
        self.remove_old_nudge(view).await?;
        let (Some(awaited), Some(turn)) = (view.awaited(), awaited_turn(view)) else { return Ok(None) };
        if self.notes.nudged_turn == Some(turn) {
            return Ok(None);
        }
        let (app, person) = (&self.context.app, awaited.person);
        let now = app.clock.now();
        let reachable_until = self.delivery.reachable_until.get(&person).map(|until| *until);
        let due = match app.people.preferences(person).pings {
            Pings::Never => return Ok(None),
            Pings::AtOnce => now,
            Pings::WhenSlow if self.delivery.table.is_in_a_browser(person) => awaited.slow_at,
            Pings::WhenSlow if reachable_until.is_none() && self.started.elapsed() < FIRST_HAND_WAIT => {
                let (delivery, ready) = (self.delivery.clone(), self.started + FIRST_HAND_WAIT);
                tokio::spawn(async move {
                    tokio::time::sleep_until(ready).await;
                    delivery.wake_public_writer.notify_one();
                });
                awaited.slow_at
            }
            Pings::WhenSlow => reachable_until.map_or(now, |until| until.min(awaited.slow_at)),
        };
        if now < due {
            return Ok(Some(due));
        }
        let Some(user) = app.people.identity_of(person, FRONT_END).await?.as_ref().and_then(snowflake) else {
            return Ok(None);
        };
        // The turn may have ended while the table was being shown.
        let theirs = self.delivery.table.view_for(person);
        if awaited_turn(&theirs) == Some(turn) && theirs.forced_card().is_none() {
            self.delivery.set_hand_aside(person).await;
            let mention = layout::table::nudge(words, view.id, user);
            let message = self.post(&mention, &format!("n{turn:x}")).await?.message()?;
            (self.notes.nudge, self.notes.nudged_turn) = (Some(message), Some(turn));
            self.delivery
                .channel
                .send_modify(|channel| (channel.newest_post, channel.mentioned) = (message, Some(turn)));
            self.save().await?;
        }
        Ok(None)
    }
}

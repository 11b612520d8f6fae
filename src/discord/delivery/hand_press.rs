//! How a handler passes a press to the writer of the person's hand.

use tokio::sync::oneshot;

use crate::{
    discord::{
        layout::{hand::Overlay, markup::START},
        outbound::{Failure, Responder},
        screen::Screen,
    },
    text::{Words, say},
};

/// A press that is to be answered with the hand.
pub struct HandPress {
    pub responder: Responder,
    pub words: Words,
    /// Set if the press was on a hand, which is then updated in place with this overlay.
    pub on_hand: Option<Overlay>,
}

/// What a hand's writer is asked to do.
pub(super) enum HandCommand {
    /// Waits for the press of a `HandTicket`, and answers it.
    Answer(oneshot::Receiver<HandPress>),
    /// Disables the cards, since a turn ping is about to move them. The sender is dropped when that is done.
    DisableCards(oneshot::Sender<()>),
}

/// A reservation in a hand writer's queue. The writer waits until the ticket is submitted or dropped.
pub struct HandTicket(pub(super) oneshot::Sender<HandPress>);

impl HandTicket {
    /// Has the writer answer the press. If the writer has finished, the answer is that the table is closed.
    pub async fn submit(self, press: HandPress) -> Result<(), Failure> {
        let Err(press) = self.0.send(press) else { return Ok(()) };
        let closed = Screen::text(say!(press.words, "hand-closed", start = START));
        press.responder.reply(&closed).await.map(drop)
    }
}

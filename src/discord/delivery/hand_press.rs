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
    /// What a press on a hand adds to it. That hand is then updated in place.
    pub on_hand: Option<Overlay>,
}

/// What a hand's writer is asked to do.
pub(super) enum Errand {
    Answer(oneshot::Receiver<HandPress>),
    /// A mention is coming. The sender is dropped once no card can be pressed.
    StepAside(oneshot::Sender<()>),
}

/// A place in a hand writer's queue. Dropping it lets the writer go on.
pub struct HandTicket(pub(super) oneshot::Sender<HandPress>);

impl HandTicket {
    /// A writer that has finished drops the press, and the ticket then answers by itself.
    pub async fn hand_in(self, press: HandPress) -> Result<(), Failure> {
        let Err(press) = self.0.send(press) else { return Ok(()) };
        press.responder.reply(&Screen::text(say!(press.words, "hand-closed", start = START))).await.map(drop)
    }
}

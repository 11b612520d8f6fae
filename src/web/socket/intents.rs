//! Turns what a browser asks into a call to the application.

use crate::{
    app::{AppError, Visit},
    people::PersonId,
    rules::Seat,
    table::Action,
    text::Words,
    web::{
        present::Teller,
        wire::{Advice, Intent},
    },
};

/// Only a hint has anything to say beyond the next view.
pub(super) async fn carry_out(visit: Visit, words: Words, intent: Intent) -> Result<Option<Advice>, AppError> {
    let action = match intent {
        Intent::Hint { turn } => return hint(&visit, words, turn).await,
        Intent::Remove { person } => return visit.remove(PersonId(person)).await.and(Ok(None)),
        Intent::Lock { locked } => return visit.lock(locked).await.and(Ok(None)),
        Intent::NewLink => return visit.replace_link().await.and(Ok(None)),
        Intent::React { reaction } => return visit.react(reaction).await.and(Ok(None)),
        Intent::Play { turn, card } => Action::Play { turn, card },
        Intent::ConsiderTake { turn } => Action::ConsiderTake { turn },
        Intent::Take { turn } => Action::Take { turn },
        Intent::Look => Action::Look,
        Intent::Leave { confirmed } => Action::Leave { confirmed },
        Intent::Stop { confirmed } => Action::Stop { confirmed },
        Intent::Pause => Action::Pause,
        Intent::Resume => Action::Resume,
        Intent::WithdrawVotes => Action::WithdrawVotes,
        Intent::HandOver { seat } => Action::HandOver(Seat(seat)),
        Intent::AddBot => Action::AddBot,
        Intent::RemoveBot => Action::RemoveBot,
        Intent::Change { setting, value } => Action::Change(setting, value),
        Intent::Deal => Action::Deal,
    };
    visit.act(action).await.and(Ok(None))
}

async fn hint(visit: &Visit, words: Words, turn: u32) -> Result<Option<Advice>, AppError> {
    let (caller, table) = visit.at_table().await?;
    let (hint, view) = (caller.hint(&table, turn).await?, caller.view(&table));
    Ok(Teller::of(words, visit.state()?.room.kind, &view).zip(hint).map(|(teller, hint)| teller.advice(hint)))
}

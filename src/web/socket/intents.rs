//! Turns what a browser asks into a call to the application.

use crate::{
    app::{AppError, Visit},
    people::PersonId,
    present::Teller,
    text::Words,
    wire::{Advice, Intent},
};

/// Only a hint has anything to say beyond the next view.
pub(super) async fn carry_out(visit: Visit, words: Words, intent: Intent) -> Result<Option<Advice>, AppError> {
    let done = match intent {
        Intent::Hint { turn } => return hint(&visit, words, turn).await,
        Intent::Remove { person } => visit.remove(PersonId(person)).await,
        Intent::Lock { locked } => visit.lock(locked).await,
        Intent::NewLink => visit.replace_link().await,
        Intent::React { reaction } => visit.react(reaction).await,
        other => visit.act(other.action().ok_or(AppError::UnknownValue)?).await,
    };
    done.and(Ok(None))
}

async fn hint(visit: &Visit, words: Words, turn: u32) -> Result<Option<Advice>, AppError> {
    let (caller, table) = visit.at_table().await?;
    let (hint, view) = (caller.hint(&table, turn).await?, caller.view(&table));
    Ok(Teller::of(words, visit.state()?.room.kind, &view).zip(hint).map(|(teller, hint)| teller.advice(hint)))
}

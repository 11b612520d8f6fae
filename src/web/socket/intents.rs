//! Turns what a browser asks into a call to the application.

use crate::{
    app::{App, AppError, Visit},
    present::GamePresenter,
    text::Words,
    wire::{Hint, SocketRequest},
};

/// Returns the hint if one was asked for. Every other intent shows its result in the next view.
pub(super) async fn carry_out(
    app: App,
    visit: Visit,
    words: Words,
    request: SocketRequest,
) -> Result<Option<Hint>, AppError> {
    let done = match request {
        SocketRequest::Hint { turn } => return hint(&app, &visit, words, turn).await,
        SocketRequest::AtTable(action) => app.seating.act(&visit, action).await,
        SocketRequest::Remove(person) => app.seating.remove(&visit, person).await,
        SocketRequest::Readmit(person) => app.seating.readmit(&visit, person).await,
        SocketRequest::Lock => visit.lock().await,
        SocketRequest::Unlock => visit.unlock().await,
        SocketRequest::NewLink => visit.replace_link().await,
        SocketRequest::React(reaction) => visit.react(reaction),
        SocketRequest::AnswerClaim(claimant, verdict) => app.seat_claims.answer(&visit, claimant, verdict).await,
        SocketRequest::DropAliases => app.seat_claims.drop_aliases(&visit).await,
        SocketRequest::NameRoom(name) => app.room_plans.name(&visit, &name).await,
        SocketRequest::PlanGame { starts_at, weekly_in } => {
            app.room_plans.plan_game(&visit, starts_at, weekly_in.as_deref()).await
        }
        SocketRequest::CancelGame => app.room_plans.cancel_game(&visit).await,
        SocketRequest::StopScreen => app.screens.stop(&visit).await,
        // This concerns only the socket, whose task has noted it.
        SocketRequest::SetAttention(_) => Ok(()),
    };
    done.and(Ok(None))
}

async fn hint(app: &App, visit: &Visit, words: Words, turn: u32) -> Result<Option<Hint>, AppError> {
    let (caller, table) = app.seating.at_table(visit).await?;
    let hint = app.coaching.hint(&caller, &table, turn).await?;

    let view = visit.view_table(&table)?;
    let presenter = GamePresenter::of(words, visit.view()?.kind, &view);
    Ok(presenter.zip(hint).map(|(presenter, hint)| presenter.hint(hint)))
}

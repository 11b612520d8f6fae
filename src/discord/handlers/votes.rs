//! Stopping, pausing and kicking.

use serenity::all::{
    ButtonStyle::{Danger, Primary, Secondary},
    UserId,
};

use crate::{
    app::{AppError, TableHandle},
    discord::{
        control::{Control, TableControl},
        error::Handled,
        explain::refused,
        ids::outside_id,
        request::Request,
        screen::{Screen, button},
    },
    people::PersonId,
    table::{Action, LONGEST_PAUSE, Refusal, TableView, Votes},
    text::{Words, say},
};

/// How a person asked to stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StopSource {
    /// `/bondi stop` says what it does, so it needs confirming only if the round would be counted.
    Command,
    /// The button says only that it is a vote, so a moderator, whose press stops the match at once, confirms too.
    Button,
}

pub async fn stop(request: &Request, table: &TableHandle, source: StopSource) -> Handled {
    let words = request.words;
    let screen = match request.act(table, Action::Stop { confirmed: false }).await {
        Err(AppError::Refused(Refusal::UnconfirmedStop { counts_the_round: false }))
            if source == StopSource::Command =>
        {
            confirm_stop(request, table).await?
        }
        Err(AppError::Refused(question @ Refusal::UnconfirmedStop { .. })) => {
            stop_question(words, &request.app().tables.view(&request.caller, table), question)
        }
        outcome => after_stop(words, &outcome?),
    };
    request.reply(&screen).await
}

fn stop_question(words: Words, view: &TableView, question: Refusal) -> Screen {
    let control = |label, style, control| button(label, style, &Control::Table(view.id, control));
    let after_round = control(say!(words, "button-stop-after-round"), Primary, TableControl::StopAfterRound);
    let void = control(say!(words, "button-void-round"), Danger, TableControl::Void);

    let buttons = [
        view.allows(&Action::StopAfterRound).then_some(after_round),
        Some(control(say!(words, "button-confirm-stop"), Danger, TableControl::ConfirmStop)),
        view.allows(&Action::Void).then_some(void),
        Some(control(say!(words, "button-cancel"), Secondary, TableControl::Dismiss)),
    ];
    Screen::text(refused(words, question)).buttons_across(2, buttons.into_iter().flatten())
}

pub async fn stop_after_round(request: &Request, table: &TableHandle) -> Handled {
    let words = request.words;
    let view = request.act(table, Action::StopAfterRound).await?;
    let screen = match view.phase.open_match().filter(|game| !game.stops_after_round) {
        Some(game) => vote_counted(words, &view, game.last_round_votes),
        None => Screen::text(say!(words, "last-round")),
    };
    request.update(&screen).await
}

pub async fn confirm_stop(request: &Request, table: &TableHandle) -> Result<Screen, AppError> {
    let view = request.act(table, Action::Stop { confirmed: true }).await?;
    Ok(after_stop(request.words, &view))
}

fn after_stop(words: Words, view: &TableView) -> Screen {
    let Votes { cast, needed } = view.stop_votes;
    if view.is_open() {
        with_withdraw_button(words, view, say!(words, "stop-voted", votes = cast, needed = needed))
    } else {
        Screen::text(say!(words, "stopped"))
    }
}

pub async fn pause(request: &Request, table: &TableHandle) -> Handled {
    let words = request.words;
    let view = request.act(table, Action::Pause).await?;
    let screen = match view.phase.open_match().filter(|game| game.pause_ends_at.is_none()) {
        Some(game) => vote_counted(words, &view, game.pause_votes),
        None => Screen::text(say!(words, "paused", time = words.duration(LONGEST_PAUSE))),
    };
    request.reply(&screen).await
}

pub async fn kick(request: Request, user: UserId) -> Handled {
    let target = request.caller.person_known_as(&outside_id(user)).await?;
    let table = request.app().tables.here_for(&request.caller, target).await?;
    kick_from(&request, &table, target).await
}

pub async fn kick_from(request: &Request, table: &TableHandle, target: PersonId) -> Handled {
    let words = request.words;
    let view = request.act(table, Action::Kick(target)).await?;
    let still_seated = view.phase.open_match().and_then(|game| Some((game, game.seat_of(target)?)));

    let screen = match still_seated {
        Some((game, seat)) => match game.kick_votes.iter().find(|&&(voted_on, _)| voted_on == seat) {
            Some(&(_, votes)) => vote_counted(words, &view, votes),
            None => Screen::text(say!(words, "kick-decided")),
        },
        None => Screen::text(say!(words, "kick-done")),
    };
    request.reply(&screen).await
}

fn vote_counted(words: Words, view: &TableView, Votes { cast, needed }: Votes) -> Screen {
    with_withdraw_button(words, view, say!(words, "voted", votes = cast, needed = needed))
}

fn with_withdraw_button(words: Words, view: &TableView, sentence: String) -> Screen {
    let withdraw = Control::Table(view.id, TableControl::WithdrawVotes);
    Screen::text(sentence).buttons([button(say!(words, "button-withdraw"), Secondary, &withdraw)])
}

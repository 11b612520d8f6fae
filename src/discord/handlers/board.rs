//! `/bondi leaderboard` and `/bondi stats`.

use serenity::all::{ButtonStyle::Secondary, Permissions};

use crate::{
    discord::{
        control::Control,
        flood::Cost,
        layout::{
            leaderboard,
            markup::{PREFERENCES, START},
            stats,
        },
        request::Request,
        screen::{Screen, button},
        trouble::{Outcome, Trouble, refuse},
    },
    store::{Board, Filter, PersonId, Stats},
    text::{Words, say},
};

pub async fn leaderboard(request: Request, filter: Filter, page: u16) -> Outcome {
    let board = read(&request, filter, page).await?;
    request.responder.reply_publicly(&leaderboard::public(request.public_words().await?, &board)).await?;
    if board.own_is_hidden {
        request.reply(&leaderboard::hidden_row(request.words, &board)).await?;
    }
    Ok(())
}

/// A press on the public page opens a private copy with the presser's own row, so nobody turns another's page.
pub async fn turn(request: &Request, filter: Filter, page: u16) -> Outcome {
    request.update(&leaderboard::private(request.words, &read(request, filter, page).await?)).await
}

pub async fn pick(request: &Request, values: &[String]) -> Outcome {
    match values.first().and_then(|value| Control::from_id(value)) {
        Some(Control::Board(filter, page)) => turn(request, filter, page).await,
        _ => Err(request.refuse_unknown()),
    }
}

async fn read(request: &Request, filter: Filter, page: u16) -> Result<Board, Trouble> {
    let Request { bot, place, person, .. } = request;
    Ok(bot.store.leaderboard(place.server, person.id, filter, (page, leaderboard::ROWS), bot.clock.now()).await?)
}

pub async fn stats(request: Request, player: Option<PersonId>) -> Outcome {
    let (words, player) = (request.words, player.unwrap_or(request.person.id));
    let (is_own, is_hidden) = (player == request.person.id, request.bot.store.is_hidden(player).await?);
    if is_hidden && !is_own {
        return Err(refuse!(request, "stats-private"));
    }
    let mut screen = stats_screen(&request, words, player).await?;
    if is_hidden {
        screen.content = format!("{}\n{}", say!(words, "board-hidden", preferences = PREFERENCES), screen.content);
    }
    let share = (is_own && !is_hidden).then(|| button(say!(words, "stats-share"), Secondary, &Control::ShareStats));
    request.reply(&screen.buttons(share)).await
}

pub async fn share(request: &Request) -> Outcome {
    if request.bot.store.is_hidden(request.person.id).await? {
        return Err(refuse!(request, "stats-not-shared", preferences = PREFERENCES));
    }
    let screen = stats_screen(request, request.public_words().await?, request.person.id).await?;
    request.responder.reply_publicly(&screen).await?;
    Ok(())
}

async fn stats_screen(request: &Request, words: Words, player: PersonId) -> Result<Screen, Trouble> {
    // A chart is drawn in the pool that works out hints, and takes about as long.
    request.charge(Cost::Hint)?;
    let none = || match player == request.person.id {
        true => refuse!(request, "stats-none", start = START),
        false => refuse!(request, "stats-none-other"),
    };
    let found = request.bot.store.stats(player, request.place.server).await?.ok_or_else(none)?;
    let (mut screen, Stats { history, .. }) = (stats::stats(words, &found), found);
    if request.bot_may(Permissions::ATTACH_FILES) {
        screen.files.extend(
            request.bot.tables.thinkers().run_unless_busy(move || stats::chart(words, &history)).await.flatten(),
        );
    }
    Ok(screen)
}

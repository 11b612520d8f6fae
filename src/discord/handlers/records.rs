//! `/bondi leaderboard` and `/bondi stats`.

use serenity::all::{ButtonStyle::Secondary, Permissions, UserId};

use crate::{
    app::PlayerStats,
    discord::{
        control::Control,
        error::Handled,
        ids::outside,
        layout::{
            leaderboard::{self, ROWS},
            markup::PREFERENCES,
            stats,
        },
        request::Request,
        screen::{Screen, button},
    },
    ranking::{Filter, HeadToHead, Stats},
    text::{Words, say},
};

pub async fn leaderboard(request: Request, filter: Filter, page: u16) -> Handled {
    let board = request.app().leaderboards.page(&request.caller, filter, page, ROWS).await?;
    request.responder.reply_publicly(&leaderboard::public(request.public_words().await?, &board)).await?;
    if board.own_is_unlisted {
        request.reply(&Screen::text(say!(request.words, "board-unlisted"))).await?;
    } else if board.own_is_hidden {
        request.reply(&leaderboard::hidden_row(request.words, &board)).await?;
    }
    Ok(())
}

/// A press on the public page opens a private copy with the presser's own row, so nobody turns another's page.
pub async fn turn(request: &Request, filter: Filter, page: u16) -> Handled {
    request
        .update(&leaderboard::private(
            request.words,
            &request.app().leaderboards.page(&request.caller, filter, page, ROWS).await?,
        ))
        .await
}

pub async fn pick(request: &Request, values: &[String]) -> Handled {
    match values.first().and_then(|value| Control::from_id(value)) {
        Some(Control::Leaderboard(filter, page)) => turn(request, filter, page).await,
        _ => Err(request.refuse_unknown()),
    }
}

pub async fn stats(request: Request, player: Option<UserId>) -> Handled {
    let PlayerStats { stats, is_own, is_hidden, against } =
        request.app().leaderboards.stats(&request.caller, player.map(outside).as_ref()).await?;
    let (words, mut screen) = (request.words, stats_screen(&request, request.words, stats, against).await);
    if is_hidden {
        screen.content = format!("{}\n{}", say!(words, "board-hidden", preferences = PREFERENCES), screen.content);
    }
    let share = (is_own && !is_hidden).then(|| button(say!(words, "stats-share"), Secondary, &Control::ShareStats));
    request.reply(&screen.buttons(share)).await
}

pub async fn share(request: &Request) -> Handled {
    let stats = request.app().leaderboards.stats_to_share(&request.caller).await?;
    request.responder.reply_publicly(&stats_screen(request, request.public_words().await?, stats, None).await).await?;
    Ok(())
}

async fn stats_screen(request: &Request, words: Words, stats: Stats, against: Option<HeadToHead>) -> Screen {
    let mut screen = stats::stats(words, &stats, against);
    if request.bot_may(Permissions::ATTACH_FILES) {
        let draw = move || stats::chart(words, stats.recent_ratings());
        screen.files.extend(request.bot.app.workers.run_unless_busy(draw).await.flatten());
    }
    screen
}

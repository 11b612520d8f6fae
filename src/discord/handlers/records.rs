//! `/bondi leaderboard` and `/bondi stats`.

use serenity::all::{ButtonStyle::Secondary, Permissions, UserId};

use crate::{
    app::PlayerStats,
    discord::{
        control::Control,
        error::Handled,
        ids::outside_id,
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
    let public_words = request.public_words().await?;
    request.responder.reply_publicly(&leaderboard::public(public_words, &board)).await?;

    if board.own_is_unlisted {
        request.reply(&Screen::text(say!(request.words, "board-unlisted"))).await?;
    } else if board.own_is_hidden {
        request.reply(&leaderboard::hidden_row(request.words, &board)).await?;
    }
    Ok(())
}

/// A press on the public page opens a private copy with the presser's own row, so nobody turns another's page.
pub async fn turn_page(request: &Request, filter: Filter, page: u16) -> Handled {
    let board = request.app().leaderboards.page(&request.caller, filter, page, ROWS).await?;
    request.update(&leaderboard::private(request.words, &board)).await
}

pub async fn pick(request: &Request, values: &[String]) -> Handled {
    match values.first().and_then(|value| Control::from_id(value)) {
        Some(Control::Leaderboard(filter, page)) => turn_page(request, filter, page).await,
        _ => Err(request.refuse_unknown()),
    }
}

pub async fn stats(request: Request, player: Option<UserId>) -> Handled {
    let words = request.words;
    let identity = player.map(outside_id);
    let PlayerStats { stats, is_own, is_hidden, against } =
        request.app().leaderboards.stats(&request.caller, identity.as_ref()).await?;

    let mut screen = stats_screen(&request, words, stats, against).await;
    if is_hidden {
        screen.content = format!("{}\n{}", say!(words, "board-hidden", preferences = PREFERENCES), screen.content);
    }

    let share = (is_own && !is_hidden).then(|| button(say!(words, "stats-share"), Secondary, &Control::ShareStats));
    request.reply(&screen.buttons(share)).await
}

pub async fn share(request: &Request) -> Handled {
    let stats = request.app().leaderboards.stats_to_share(&request.caller).await?;
    let screen = stats_screen(request, request.public_words().await?, stats, None).await;
    request.responder.reply_publicly(&screen).await?;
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

//! `/bondi moderate`.

use serenity::all::UserId;

use crate::{
    app::AppError,
    discord::{
        control::ModerationControl, error::Handled, ids::outside, layout::moderation, request::Request, screen::Screen,
    },
    table::TableId,
    text::say,
};

pub async fn open(request: Request, player: Option<UserId>) -> Handled {
    let screen = match player {
        Some(player) => player_panel(&request, player).await?,
        None => list(&request, 0).await?,
    };
    request.reply(&screen).await
}

pub async fn press(request: &Request, control: ModerationControl, values: &[String]) -> Handled {
    let (words, caller) = (request.words, &request.caller);
    match control {
        ModerationControl::Page(page) => request.update(&list(request, page).await?).await,
        ModerationControl::Sanction(player, sanction, applies) => {
            caller.set_sanction(&outside(player), sanction, applies).await?;
            request.update(&player_panel(request, player).await?).await
        }
        ModerationControl::PickMatch => {
            let id = values.first().and_then(|id| id.parse().ok()).ok_or_else(|| request.refuse_unknown())?;
            request.update(&moderation::void_question(words, &caller.match_to_void(TableId(id)).await?)).await
        }
        ModerationControl::Void(id) => {
            let voided = caller.void_match(id).await?;
            request.update(&Screen::text(say!(words, "void-done"))).await?;
            let notice = moderation::void_notice(request.public_words().await?, &caller.person(), &voided);
            request.responder.reply_publicly(&notice).await?;
            Ok(())
        }
    }
}

async fn list(request: &Request, page: u16) -> Result<Screen, AppError> {
    let caller = &request.caller;
    Ok(moderation::list(request.words, &caller.moderation_list(page).await?, &caller.voidable_matches(None).await?))
}

async fn player_panel(request: &Request, player: UserId) -> Result<Screen, AppError> {
    let (caller, identity) = (&request.caller, outside(player));
    let (sanctions, matches) = (caller.sanctions_on(&identity).await?, caller.voidable_matches(Some(&identity)).await?);
    Ok(moderation::player(request.words, player, &sanctions, &matches))
}

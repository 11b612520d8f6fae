//! `/bondi moderate`.

use serenity::all::UserId;

use crate::{
    app::AppError,
    discord::{
        control::ModerationControl, error::Handled, ids::outside_id, layout::moderation, request::Request,
        screen::Screen,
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
    let words = request.words;
    let caller = &request.caller;

    match control {
        ModerationControl::Page(page) => request.update(&list(request, page).await?).await,
        ModerationControl::Sanction(player, sanction, applies) => {
            let moderation = &request.app().moderation;
            if applies {
                moderation.impose(caller, &outside_id(player), sanction).await?;
            } else {
                moderation.lift(caller, &outside_id(player), sanction).await?;
            }
            request.update(&player_panel(request, player).await?).await
        }
        ModerationControl::PickMatch => {
            let id = values.first().and_then(|id| id.parse().ok()).ok_or_else(|| request.refuse_unknown())?;
            let past = request.app().moderation.match_to_void(caller, TableId(id)).await?;
            request.update(&moderation::void_question(words, &past)).await
        }
        ModerationControl::Void(id) => {
            let voided = request.app().moderation.void_match(caller, id).await?;
            request.update(&Screen::text(say!(words, "void-done"))).await?;

            let notice = moderation::void_notice(request.public_words().await?, &caller.person(), &voided);
            request.responder.reply_publicly(&notice).await?;
            Ok(())
        }
    }
}

async fn list(request: &Request, page: u16) -> Result<Screen, AppError> {
    let caller = &request.caller;
    let acts = request.app().moderation.list(caller, page).await?;
    let matches = request.app().moderation.voidable_matches(caller, None).await?;
    Ok(moderation::list(request.words, &acts, &matches))
}

async fn player_panel(request: &Request, player: UserId) -> Result<Screen, AppError> {
    let identity = outside_id(player);
    let sanctions = request.app().moderation.sanctions_on(&request.caller, &identity).await?;
    let matches = request.app().moderation.voidable_matches(&request.caller, Some(&identity)).await?;
    Ok(moderation::player(request.words, player, &sanctions, &matches))
}

//! `/bondi season`, and a season's buttons.

use serenity::all::ButtonStyle::{Danger, Secondary};

use super::tournament::send_csv;
use crate::{
    app::{AppError, SeasonEnding},
    discord::{
        control::{Control, SeasonControl},
        drafts::Draft,
        error::{BotError, Handled},
        layout::{
            markup::{self, SEASON, bold},
            season as layout,
        },
        request::Request,
        screen::{Screen, button},
    },
    ranking::{SeasonChoices, SeasonDraft, SeasonError, SeasonId},
    text::{Words, say, spreadsheet},
};

pub async fn show(request: Request) -> Handled {
    let words = request.words;
    let public_words = request.public_words().await?;

    match page(&request, public_words, None, 0).await {
        Ok(screen) => {
            request.responder.reply_publicly(&screen).await?;
            Ok(())
        }
        Err(AppError::Season(SeasonError::NoSeason)) => {
            let permission = bold(say!(words, "permission-manage-server"));
            let how = say!(words, "season-how", permission = permission, command = SEASON);
            Err(BotError::Refusal(format!("{} {how}", say!(words, "season-none"))))
        }
        Err(error) => Err(error.into()),
    }
}

pub async fn plan(request: Request, choices: SeasonChoices) -> Handled {
    let words = request.words;
    let draft = request.app().seasons.draft(&request.caller, &choices).await?;

    let mut lines = layout::preview(words, &draft.plan);
    lines.push(words.season_draft_effect(&draft, markup::word));
    request.reply(&request.bot.drafts.ask_to_confirm(words, Draft::Season(draft), lines)).await
}

pub async fn set(request: &Request, draft: &SeasonDraft) -> Handled {
    let id = request.app().seasons.set(&request.caller, draft).await?;
    request.update(&Screen::text(say!(request.words, "season-set"))).await?;

    let standings = page(request, request.public_words().await?, Some(id), 0).await?;
    request.responder.reply_publicly(&standings).await?;
    Ok(())
}

/// A press on a public page opens a private copy, as on the leaderboard.
pub async fn press(request: &Request, control: SeasonControl, values: &[String]) -> Handled {
    let words = request.words;
    let caller = &request.caller;

    let screen = match control {
        SeasonControl::Page(id, number) => page(request, words, Some(id), number).await?,
        SeasonControl::Pick => {
            let id = values.first().and_then(|id| id.parse().ok()).ok_or_else(|| request.refuse_unknown())?;
            page(request, words, Some(SeasonId(id)), 0).await?
        }
        SeasonControl::Export(id) => {
            let standings = request.app().seasons.standings(caller, Some(id)).await?;
            return send_csv(request, spreadsheet::of_season(words, &standings)).await;
        }
        SeasonControl::End(id) => {
            caller.check_manager()?;
            let cancel = button(say!(words, "button-cancel"), Secondary, &Control::Dismiss);
            let crown = Control::Season(SeasonControl::ConfirmEnd(id, true));
            let crown = button(say!(words, "button-crown"), Danger, &crown);
            let delete = Control::Season(SeasonControl::ConfirmEnd(id, false));
            let delete = button(say!(words, "button-delete-season"), Danger, &delete);

            if request.app().seasons.standings(caller, Some(id)).await?.has_begun {
                Screen::text(say!(words, "season-end-question")).buttons([cancel, crown, delete])
            } else {
                Screen::text(say!(words, "season-not-begun")).buttons([cancel, delete])
            }
        }
        SeasonControl::ConfirmEnd(id, crowns_champion) => {
            let ending = if crowns_champion { SeasonEnding::Crown } else { SeasonEnding::Delete };
            request.app().seasons.end(caller, id, ending).await?;
            Screen::text(say!(words, "season-over"))
        }
    };
    request.update(&screen).await
}

async fn page(request: &Request, words: Words, id: Option<SeasonId>, number: u16) -> Result<Screen, AppError> {
    let caller = &request.caller;
    let standings = request.app().seasons.standings(caller, id).await?;
    let wording = request.app().communities.settings(caller).await?.wording;
    let seasons = request.app().seasons.list(caller).await?;
    Ok(layout::page(words, &standings, &wording, &seasons, number, caller.id()))
}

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
    match page(&request, request.public_words().await?, None, 0).await {
        Err(AppError::Season(SeasonError::NoSeason)) => {
            let how =
                say!(words, "season-how", permission = bold(say!(words, "permission-manage-server")), command = SEASON);
            Err(BotError::Told(format!("{} {how}", say!(words, "season-none"))))
        }
        screen => Ok(request.responder.reply_publicly(&screen?).await.map(drop)?),
    }
}

pub async fn plan(request: Request, choices: SeasonChoices) -> Handled {
    let words = request.words;
    let draft = request.app().seasons.draft(&request.caller, &choices).await?;

    let mut lines = layout::shown_back(words, &draft.plan);
    lines.push(words.season_draft_effect(&draft, markup::word));
    request.reply(&request.bot.drafts.show_back(words, Draft::Season(draft), lines)).await
}

pub async fn set(request: &Request, draft: &SeasonDraft) -> Handled {
    let id = request.app().seasons.set(&request.caller, draft).await?;
    request.update(&Screen::text(say!(request.words, "season-set"))).await?;
    request.responder.reply_publicly(&page(request, request.public_words().await?, Some(id), 0).await?).await?;
    Ok(())
}

/// A press on a public page opens a private copy, as on the leaderboard.
pub async fn press(request: &Request, control: SeasonControl, values: &[String]) -> Handled {
    let (words, caller) = (request.words, &request.caller);
    let screen = match control {
        SeasonControl::Page(id, number) => page(request, words, Some(id), number).await?,
        SeasonControl::Pick => {
            let id = values.first().and_then(|id| id.parse().ok()).ok_or_else(|| request.refuse_unknown())?;
            page(request, words, Some(SeasonId(id)), 0).await?
        }
        SeasonControl::Export(id) => {
            return send_csv(
                request,
                spreadsheet::of_season(words, &request.app().seasons.standings(caller, Some(id)).await?),
            )
            .await;
        }
        SeasonControl::End(id) => {
            caller.check_manager()?;
            let end =
                |label, keeps_it| button(label, Danger, &Control::Season(SeasonControl::ConfirmEnd(id, keeps_it)));
            let cancel = button(say!(words, "button-cancel"), Secondary, &Control::Dismiss);
            let crown = end(say!(words, "button-crown"), true);
            let delete = end(say!(words, "button-delete-season"), false);

            if request.app().seasons.standings(caller, Some(id)).await?.has_begun {
                Screen::text(say!(words, "season-end-question")).buttons([cancel, crown, delete])
            } else {
                Screen::text(say!(words, "season-not-begun")).buttons([cancel, delete])
            }
        }
        SeasonControl::ConfirmEnd(id, keeps_it) => {
            let ending = if keeps_it { SeasonEnding::Crown } else { SeasonEnding::Delete };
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
    Ok(layout::page(words, (&standings, &wording), &request.app().seasons.list(caller).await?, (number, caller.id())))
}

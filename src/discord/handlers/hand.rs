//! The buttons on a private hand. Every one is answered with the hand as it now is.

use crate::{
    app::{AppError, TableHandle},
    cards::Suit,
    discord::{control::HandControl, error::Handled, layout::hand::Overlay, request::Request},
    table::Action,
};

pub async fn press(request: &Request, table: &TableHandle, control: HandControl) -> Handled {
    let ticket = request.ticket_if_seated(table);
    let overlay = match act(request, table, control).await {
        Ok(overlay) => overlay,
        Err(error) if ticket.is_none() || matches!(error, AppError::RateLimited(_)) => return Err(error.into()),
        Err(error) => Overlay { notice: Some(request.warning(error)), ..Overlay::default() },
    };
    request.show_hand(table, ticket, Some(overlay)).await
}

/// Does what the button asks, and returns what the hand should show because of it.
async fn act(request: &Request, table: &TableHandle, control: HandControl) -> Result<Overlay, AppError> {
    let mut overlay = Overlay::default();
    let action = match control {
        HandControl::Hint(turn) => {
            let hint = request.app().coaching.hint(&request.caller, table, turn).await?;
            overlay.hint = hint.map(|hint| (turn, hint));
            return Ok(overlay);
        }
        HandControl::Play(turn, card) => Action::Play { turn, card },
        HandControl::Pick(turn, card) => {
            overlay.picked = Some((turn, card));
            Action::ConsiderCard { turn, card }
        }
        HandControl::Take(turn) => Action::Take { turn },
        HandControl::ConsiderTake(turn) => {
            overlay.confirming_take = true;
            Action::ConsiderTake { turn }
        }
        HandControl::Tab(letter) => {
            overlay.tab = Suit::from_char(letter);
            Action::Look
        }
        HandControl::Played | HandControl::Refresh => Action::Look,
    };

    request.act(table, action).await?;
    Ok(overlay)
}

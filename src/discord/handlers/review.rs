//! `/bondi review`: where my last finished round was won or lost.

use crate::{
    app::Review,
    cards::Card,
    discord::{
        error::Handled,
        layout::markup::{bold, bullet, small},
        request::Request,
        screen::{Attachment, Screen},
    },
    text::{Narrator, say},
};

pub async fn review(request: Request) -> Handled {
    let words = request.words;
    let Review { rules, seats, round: number, seat, place, lost, choices, mistakes, record } =
        request.caller.review().await?;
    let narrator = Narrator::of_seats(words, rules, seats.into(), &|card: Card| card.to_string());
    let name = bold(narrator.round(number));
    let mut lines = vec![match lost {
        true => say!(words, "review-title-lost", round = name),
        false => say!(words, "review-title", round = name, place = place, seats = seats),
    }];
    lines.extend(mistakes.iter().map(|mistake| bullet(&narrator.mistake(mistake))));
    lines.push(match mistakes.is_empty() {
        true if choices == 0 => say!(words, "review-no-choice"),
        true => say!(words, "review-clean", count = choices),
        false => say!(words, "review-method"),
    });
    lines.push(small(&say!(words, "review-record")));
    let record = Attachment {
        name: format!("bondi-round-{number}.json"),
        description: say!(words, "review-record-description", hand = seat.0 + 1),
        bytes: format!("{}\n", serde_json::json!(record)).into_bytes(),
    };
    request.reply(&Screen { files: vec![record], ..Screen::lines(lines) }).await
}

//! `/bondi review`: where my last finished round was won or lost.

use crate::{
    ai,
    cards::Card,
    discord::{
        flood::Cost,
        layout::markup::{REPLAY, START, bold, bullet, small},
        request::Request,
        screen::{Attachment, Screen},
        trouble::{Outcome, refuse},
    },
    game::{Decisions, Record},
    store::StoreError,
    text::{Narrator, say},
};

pub async fn review(request: Request) -> Outcome {
    request.charge(Cost::Heavy)?;
    let (words, store) = (request.words, &request.bot.store);
    let last = store.last_round(request.person.id, request.place.server).await?;
    let (id, number, seat) = last.ok_or_else(|| refuse!(request, "review-none", start = START))?;
    let log = store.read_match(id).await?;
    let decisions = log.and_then(|log| Decisions::in_round(log.rules, &log.entries, number, seat));
    let Decisions { round, choices } = decisions.ok_or(StoreError::Unreadable("round"))?;
    let count = choices.len();
    let search = move |effort| ai::review(&choices, effort, &mut rand::rng());
    let mistakes = request.bot.tables.thinkers().run(search).await;

    let board = round.position().board;
    let narrator = Narrator::of_seats(words, board.rules, board.seats.into(), &|card: Card| card.to_string());
    let place = 1 + board.order.iter().take_while(|&&other| other != seat).count();
    let name = bold(narrator.round(number));
    let mut lines = vec![match board.loser() == Some(seat) {
        true => say!(words, "review-title-lost", round = name),
        false => say!(words, "review-title", round = name, place = place, seats = board.seats),
    }];
    lines.extend(mistakes.iter().map(|mistake| bullet(&narrator.mistake(mistake))));
    lines.push(match mistakes.is_empty() {
        true => say!(words, "review-clean", count = count),
        false => say!(words, "review-method"),
    });
    lines.push(small(&say!(words, "review-record", seat = seat.0, replay = REPLAY)));
    let record = Attachment {
        name: format!("bondi-round-{number}.json"),
        description: say!(words, "review-record-description"),
        bytes: format!("{}\n", serde_json::json!(Record::of(&round))).into_bytes(),
    };
    request.reply(&Screen { files: vec![record], ..Screen::lines(lines) }).await
}

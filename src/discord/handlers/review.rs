//! `/bondi review`: where the person's last finished round was won or lost.

use crate::{
    coach::{Replay, Review},
    discord::{
        error::Handled,
        layout::{Faces, markup::small, name_style},
        request::Request,
        screen::{Attachment, Screen},
    },
    table::Lineup,
    text::{Naming, Narrator, say},
};

pub async fn review(request: Request) -> Handled {
    let words = request.words;
    let reviewed = request.app().coaching.review(&request.caller, None).await?;
    let review = &reviewed.review;
    let Review { rules, round: number, seat, ref record, .. } = *review;

    let naming = Naming::new(words, name_style(reviewed.players.len()));
    let names = naming.seat_names(&Lineup::at_one_moment(&reviewed.players));
    let narrator = Narrator { words, rules, names, loser_word: None, viewer: None, markup: &Faces::default() };
    let mut lines = narrator.review(review);
    lines.push(small(&say!(words, "review-record")));
    let record = Attachment {
        name: format!("bondi-round-{number}.json"),
        description: say!(words, "review-record-description", hand = seat.0 + 1),
        bytes: format!("{}\n", serde_json::json!(record)).into_bytes(),
    };
    request.reply(&Screen { files: vec![record], ..Screen::lines(lines) }).await?;

    // The link holds the whole round, so it takes a message of its own, and a very long round has none.
    let Some(links) = &request.bot.links else { return Ok(()) };
    let link = links.to_replay(&Replay::of(review).code());
    let screen = Screen::text(format!("[{}](<{link}>)", say!(words, "review-replay")));
    if screen.fits() {
        request.reply(&screen).await?;
    }
    Ok(())
}

//! A closed table's last message, and its picture.

use serenity::all::ButtonStyle::Success;

use super::{
    Faces,
    markup::{START, bold},
    narration::narrator_of,
    narrator,
    table::ExtraControls,
    tournament::my_place,
};
use crate::{
    discord::{
        control::Control,
        screen::{Attachment, Screen, button},
    },
    ranking::SeatOutcome,
    table::{CloseReason, MatchView, TableView},
    text::{
        NameStyle, Naming, Narrator, Words,
        pictures::{self, StandingRow},
        say,
    },
};

pub fn final_message(words: Words, view: &TableView, reason: CloseReason, extras: ExtraControls) -> Screen {
    let withdraw_link = extras.withdraw_link(words, view.id);
    let why = <&str>::from(reason);

    // A tournament breaks the match's ties, so the table's own standings would mislead.
    if let Some(tournament_table) = view.setup.tournament_table {
        let voided = (reason == CloseReason::Voided).then(|| say!(words, "match-ended", ending = why));
        let lines = voided.into_iter().chain([say!(words, "sitting-over")]);
        return Screen::lines(lines).buttons([my_place(words, tournament_table.tournament)]);
    }
    let Some(game) = view.phase.any_match() else {
        return Screen::text(say!(words, "lobby-closed", ending = why, start = START)).buttons(withdraw_link);
    };

    let headline = bold(say!(words, "match-ended", ending = why));
    let headline = match reason {
        CloseReason::Finished | CloseReason::Unreachable => headline,
        CloseReason::Stopped
        | CloseReason::Voided
        | CloseReason::Deserted
        | CloseReason::Replaced
        | CloseReason::Expired => {
            format!("{headline} {}", say!(words, "match-ended-early"))
        }
    };
    let Some(outcome) = game.outcome.as_ref().filter(|outcome| !outcome.seats.is_empty()) else {
        return Screen::text(headline).buttons(withdraw_link);
    };

    let standings = narrator_of(words, &Faces::default(), view, game, &game.lineup).standings(outcome);
    let rematch = button(say!(words, "button-rematch"), Success, &Control::Rematch(view.id));
    Screen::lines([headline].into_iter().chain(standings)).buttons([rematch].into_iter().chain(withdraw_link))
}

/// The standings of a finished match, as a picture. Drawing takes too long for an async thread.
pub fn picture(words: Words, view: &TableView) -> Option<Attachment> {
    let game = view.phase.any_match().filter(|_| view.setup.tournament_table.is_none())?;
    let plain = Faces::default();
    let alt_text = narrator(words, &plain, view, game);
    // The picture is in English if the machine has no font for the language.
    let drawn = narrator(pictures::drawable_words(words), &plain, view, game);

    let title = drawn.words.row([drawn.words.preset_title(game.rules.preset), say!(drawn.words, "standings-title")]);
    let describe = |row: StandingRow| say!(words, "standing", place = row.place, name = row.name, total = row.total);
    let spoken = rows(&alt_text, game).into_iter().map(describe);
    Some(Attachment {
        name: "standings.png".into(),
        description: say!(words, "standings-description", rows = words.list(spoken)),
        bytes: pictures::standings(&title, &rows(&drawn, game), pictures::LayoutDirection::of(drawn.words)),
    })
}

fn rows(narrator: &Narrator, game: &MatchView) -> Vec<StandingRow> {
    let words = narrator.words;
    let names = Naming::new(words, NameStyle::PLAIN).seat_names(&game.lineup);
    let row = |outcome: &SeatOutcome| StandingRow {
        place: outcome.place,
        name: names[outcome.seat.index()].clone(),
        fallback_name: say!(words, "seat-name", seat = outcome.seat.0 + 1),
        computer: game.lineup.seat(outcome.seat).is_computer_only(),
        total: narrator.total(outcome.total),
        places: outcome.places.clone(),
    };
    game.outcome.iter().flat_map(|outcome| &outcome.seats).map(row).collect()
}

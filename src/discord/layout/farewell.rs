//! A closed table's last message, and its picture.

use serenity::all::ButtonStyle::Success;

use super::{
    Faces,
    markup::{START, bold},
    narrator,
};
use crate::{
    discord::{
        control::Control,
        screen::{Attachment, Screen, button},
    },
    game::{Happening, Story},
    rules::Seat,
    table::{Ending, Player, Table},
    text::{
        Narrator, Words,
        pictures::{self, StandingRow},
        say,
    },
};

/// A closed table's last message.
pub fn farewell(narrator: &Narrator, table: &Table, ending: Ending) -> Screen {
    let (words, why) = (narrator.words, <&str>::from(ending));
    let Some(story) = table.story() else {
        return Screen::text(say!(words, "lobby-closed", ending = why, start = START));
    };
    let headline = bold(say!(words, "match-ended", ending = why));
    let headline = match ending {
        Ending::Finished | Ending::Unreachable => headline,
        Ending::Stopped | Ending::Deserted | Ending::Replaced | Ending::Expired => {
            format!("{headline} {}", say!(words, "match-ended-early"))
        }
    };
    if story.scores.rounds_played() == 0 {
        return Screen::text(headline);
    }
    Screen::lines([headline].into_iter().chain(narrator.standings(&story.scores))).buttons([button(
        say!(words, "button-rematch"),
        Success,
        &Control::Rematch(table.id()),
    )])
}

/// The standings of a finished match, as a picture. It takes too long for an async thread.
pub fn picture(words: Words, table: &Table) -> Option<Attachment> {
    let (story, plain) = (table.story()?, Faces::default());
    let told = narrator(words, &plain, table);
    let drawn = narrator(pictures::drawable(words), &plain, table);
    let title = drawn.words.row([drawn.words.title(story.rules.preset), say!(drawn.words, "standings-title")]);
    let spoken = rows(&told, table, story).into_iter();
    let spoken = spoken.map(|row| say!(words, "standing", place = row.place, name = row.name, total = row.total));
    Some(Attachment {
        name: "standings.png".into(),
        description: say!(words, "standings-description", rows = words.list(spoken)),
        bytes: pictures::standings(&title, &rows(&drawn, table, story), drawn.words.is_right_to_left()),
    })
}

fn rows(narrator: &Narrator, table: &Table, story: &Story) -> Vec<StandingRow> {
    let words = narrator.words;
    let row = |(place, seat): (usize, Seat)| {
        let (name, computer) = match &table.players()[seat.index()] {
            Player::Person(person) => (person.name.clone(), false),
            Player::Computer(number) => (words.computer_name(*number), true),
        };
        let joined = story.feed.iter().rposition(|happening| *happening == Happening::Joined(seat)).unwrap_or(0);
        let places = story.feed.iter().enumerate().filter_map(|(index, happening)| {
            let Happening::RoundOver(result) = happening else { return None };
            let place = (1..).zip(result.finish.order.iter()).find_map(|(place, &out)| (out == seat).then_some(place));
            Some(place.filter(|_| index > joined))
        });
        StandingRow {
            place,
            name,
            fallback_name: say!(words, "seat-name", seat = seat.0 + 1),
            computer,
            total: narrator.total(&story.scores, seat),
            places: places.collect(),
        }
    };
    story.scores.standings().into_iter().map(row).collect()
}

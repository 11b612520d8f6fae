//! A daily deal's messages. The public ones show no card, since others in the channel have yet to play it.

use serenity::all::ButtonStyle::{Secondary, Success};

use super::{
    Faces,
    markup::{self, bold, small},
    narration::distinct_names,
    narrator,
    table::{ExtraControls, my_hand},
};
use crate::{
    app::{DailyStanding, DailyStatus},
    discord::{
        control::{Control, DailyControl},
        screen::{Screen, button},
    },
    people::PersonId,
    table::{Daily, DailyResult, MatchView, PLAYERS_SEAT, TableView},
    text::{Words, say},
};

/// The reader's own row is added if it is further down.
const ROWS: usize = 10;
const NAME_LENGTH: usize = 18;

/// The one public message of a try: who is playing and, once it is over, how they did.
pub fn public(words: Words, table: &TableView, game: &MatchView, daily: Daily, extras: ExtraControls) -> Screen {
    let practice = daily.is_practice.then(|| words.kind_of_try(daily));
    let heading = words.row([bold(words.daily_title(daily.number))].into_iter().chain(practice));
    let name = bold(narrator(words, &Faces::default(), table, game).name(PLAYERS_SEAT));
    let open = button(say!(words, "daily-name"), Success, &Control::Daily(DailyControl::Open));

    match game.daily_result {
        Some(result) => Screen::lines([heading, words.row([name, words.daily_result(result)])]).buttons([open]),
        None => {
            let ways_in = [my_hand(words, table.id)].into_iter().chain(extras.web_front_ends.buttons(words, table.id));
            Screen::lines([heading, say!(words, "daily-playing", name = name)]).buttons(ways_in)
        }
    }
}

/// What someone whose try is over sees: their result, their server's list, and how the whole site did.
pub fn results(
    words: Words,
    status: &DailyStatus,
    result: DailyResult,
    list: &[DailyStanding],
    reader: PersonId,
) -> Screen {
    let streak = say!(words, "daily-streak", count = status.streak);
    let mut lines = vec![bold(words.daily_title(status.number)), words.row([words.daily_result(result), streak])];

    if !list.is_empty() {
        lines.push(bold(say!(words, "daily-this-server")));
        lines.extend(rows(words, list, reader));
    }
    if let Some(places) = status.places {
        let count = |(place, count): (u8, u32)| say!(words, "daily-in-place", place = place, count = count);
        lines.push(bold(say!(words, "daily-everyone")));
        lines.push(words.row((1..).zip(places).map(count)));
    }
    lines.push(small(&say!(words, "daily-next", time = markup::relative(status.number.ends_at()))));

    let practise = button(say!(words, "daily-practise"), Secondary, &Control::Daily(DailyControl::Practise));
    Screen::lines(lines).buttons([practise])
}

fn rows(words: Words, list: &[DailyStanding], reader: PersonId) -> Vec<String> {
    let own_row = list.iter().skip(ROWS).find(|standing| standing.person.id == reader);
    let shown = Vec::from_iter(list.iter().take(ROWS).chain(own_row));
    let people = Vec::from_iter(shown.iter().map(|standing| (standing.person.id, standing.person.name.to_string())));

    let row = |(standing, name): (&&DailyStanding, String)| {
        words.row([format!("#{} {}", standing.rank, words.isolated(&name)), words.daily_result(standing.result)])
    };
    shown.iter().zip(distinct_names(&people, NAME_LENGTH)).map(row).collect()
}

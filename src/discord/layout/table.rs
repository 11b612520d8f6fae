//! The public messages of a match.

use serenity::all::{
    ButtonStyle::{Danger, Primary, Secondary},
    CreateButton,
};

use super::{
    Faces, lesson,
    markup::{self, START, bold},
    narrator_at,
};
use crate::{
    discord::{
        control::{Control, TableControl},
        screen::{MAX_CONTENT, Screen, button, length},
        typeset::typeset,
    },
    game::{Happening, Presence, Story},
    rules::{Event, Phase, PublicView, Seat, SeatSet},
    store::PersonId,
    table::{Player, Table},
    text::{Narrator, Words, say},
};

/// The part of the feed that shares one message.
pub struct Page {
    pub lines: Vec<String>,
    /// Nothing more will be added to it.
    pub full: bool,
}

/// The page that starts at this place in the feed. A round's result is a page of its own.
pub fn page(words: Words, faces: &Faces, table: &Table, from: usize) -> Page {
    let (feed, tricks_per_page) =
        (table.story().map_or(&[][..], |story| &story.feed), table.style().feed.tricks_per_message());
    let mut narrator = narrator_at(words, faces, table, from);
    let (mut lines, mut tricks, mut used) = (Vec::new(), 0, 0);
    for (index, happening) in feed.iter().enumerate().skip(from) {
        if matches!(happening, Happening::Joined(_)) {
            narrator = narrator_at(words, faces, table, index);
        }
        let line = narrator.happening(happening);
        let is_result = matches!(happening, Happening::RoundOver(_));
        used += length(&typeset(&line)) + 1;
        if !lines.is_empty() && (is_result || used > MAX_CONTENT) {
            return Page { lines, full: true };
        }
        lines.push(line);
        tricks += usize::from(matches!(happening, Happening::Event(Event::Trick(_))));
        if is_result || tricks == tricks_per_page {
            return Page { lines, full: true };
        }
    }
    Page { lines, full: false }
}

/// The live table under `log`. `None` when no round is in play.
pub fn live(narrator: &Narrator, table: &Table, log: &[String]) -> Option<Screen> {
    let (words, story, view) = (narrator.words, table.story()?, table.public_view()?);
    let board = &view.board;
    let waits_for = board.to_move();
    if table.ending().is_some() || (waits_for.is_none() && !table.is_paused()) {
        return None;
    }
    let mut lines = log.to_vec();
    lines.push(String::new());
    lines.push(heading(narrator, story, &view));
    if waits_for.is_some() {
        let seats = SeatSet::all(story.seats()).in_turn_from(Seat(0), story.rules.direction);
        lines.extend(seats.map(|seat| seat_line(narrator, story, &view, seat, &table.players()[seat.index()])));
        lines.push(String::new());
        lines.extend(open_trick(narrator, &view));
    }
    lines.push(turn(narrator, table, &view));

    let idle = waits_for.filter(|&seat| story.presence(seat) == Presence::Idle && !table.is_paused());
    let hand_over = idle.map(|seat| {
        button(say!(words, "button-hand-over"), Secondary, &Control::Table(table.id(), TableControl::HandOver(seat)))
    });
    let (votes, vote_button) = stop_vote(words, table).unzip();
    lines.extend(votes);
    let latecomers =
        table.latecomers().iter().map(|person| markup::name(&person.name, markup::room_for_names(story.seats())));
    lines.extend((latecomers.len() > 0).then(|| say!(words, "latecomers", names = words.list(latecomers))));
    // A solo game has had no lobby to say so.
    let is_first_sight = table.venue().is_new && table.setup().solo && story.round.number == 1;
    lines.extend(is_first_sight.then(|| lesson::pointer(words)));
    let join = table.room_for_latecomer().is_ok();
    let join = join
        .then(|| button(say!(words, "button-join-late"), Secondary, &Control::Table(table.id(), TableControl::Join)));
    Some(
        Screen::lines(lines).buttons([Some(my_hand(words, table)), join, hand_over, vote_button].into_iter().flatten()),
    )
}

pub fn heading(narrator: &Narrator, story: &Story, view: &PublicView) -> String {
    let words = narrator.words;
    let title = words.title(story.rules.preset);
    let heading = bold(say!(words, "table-title", title = title, round = narrator.round(story.round.number)));
    match view.board.trump {
        Some(suit) => words.row([heading, say!(words, "table-trump", suit = narrator.suit(suit))]),
        None => heading,
    }
}

/// The seat's place, counted from 1, once it is out.
pub fn place(view: &PublicView, seat: Seat) -> Option<usize> {
    view.board.order.iter().position(|&out| out == seat).map(|index| index + 1)
}

fn seat_line(narrator: &Narrator, story: &Story, view: &PublicView, seat: Seat, player: &Player) -> String {
    let words = narrator.words;
    let (mark, cards) = match place(view, seat) {
        Some(place) => ("✅", say!(words, "seat-out", place = place)),
        None => {
            (if seat == view.board.turn { "👉" } else { "▫️" }, say!(words, "seat-cards", count = view.count(seat)))
        }
    };
    let badge = match (player, story.presence(seat)) {
        (Player::Computer(_), _) | (_, Presence::Left) => format!(" {}", markup::COMPUTER),
        (_, Presence::Idle | Presence::Covered) => " 💤".into(),
        (_, Presence::Present) => String::new(),
    };
    let total = (story.scores.rounds_played() > 0).then(|| narrator.total(&story.scores, seat));
    let facts = words.row([format!("{}{badge}", narrator.name(seat)), cards].into_iter().chain(total));
    // Discord starts every line at the left, so that is where the marks line up.
    format!("{mark} {}", words.apart(&facts))
}

pub fn open_trick(narrator: &Narrator, view: &PublicView) -> Option<String> {
    let (trick, number) = (&view.board.trick, view.board.tricks_played + 1);
    let words = narrator.words;
    let line = |cards: String| format!("{}  {}", bold(say!(words, "open-trick", number = number)), words.apart(&cards));
    (!trick.plays().is_empty()).then(|| narrator.with_trick(trick, line))
}

/// Whom the table is waiting for, and for how long.
pub fn turn(narrator: &Narrator, table: &Table, view: &PublicView) -> String {
    let (words, board) = (narrator.words, &view.board);
    if let Some(expiry) = table.expires_at() {
        let button = bold(say!(words, "button-my-hand"));
        return say!(words, "turn-paused", button = button, start = START, time = markup::relative(expiry));
    }
    let name = bold(narrator.name(board.turn));
    let turn = match board.phase {
        Phase::Over => return say!(words, "hand-next-deal"),
        Phase::Draw(_) => say!(words, "turn-draw", name = name),
        _ if table.story().is_some_and(|story| story.presence(board.turn) == Presence::Idle) => {
            say!(words, "turn-idle", name = name)
        }
        _ if board.trick.plays().is_empty() => say!(words, "turn-lead", name = name),
        _ => say!(words, "turn-play", name = name),
    };
    with_deadline(words, table, turn)
}

pub fn with_deadline(words: Words, table: &Table, turn: String) -> String {
    match table.awaited().and_then(|awaited| awaited.deadline) {
        Some(deadline) => say!(words, "turn-deadline", turn = turn, time = markup::relative(deadline)),
        None => turn,
    }
}

/// The count and the button, while a vote to stop is open.
pub fn stop_vote(words: Words, table: &Table) -> Option<(String, CreateButton)> {
    let (votes, needed) = table.stop_votes();
    let vote = button(say!(words, "button-stop"), Danger, &Control::Table(table.id(), TableControl::Stop));
    (votes > 0).then(|| (say!(words, "stop-votes", votes = votes, needed = needed), vote))
}

fn my_hand(words: Words, table: &Table) -> CreateButton {
    button(say!(words, "button-my-hand"), Primary, &Control::Table(table.id(), TableControl::MyHand))
}

pub fn nudge(words: Words, table: &Table, person: PersonId) -> Screen {
    let screen = Screen::text(say!(words, "nudge", mention = markup::mention(person)));
    Screen { pings: Some(person), ..screen.buttons([my_hand(words, table)]) }
}

//! The public messages of a match.

use serenity::all::{
    ButtonStyle::{Danger, Primary, Secondary},
    CreateButton, UserId,
};

use super::{
    Faces, lesson,
    markup::{self, KICK, START, bold},
    narrator, narrator_at,
};
use crate::{
    app::Feed,
    discord::{
        control::{Control, TableControl},
        screen::{MAX_CONTENT, Screen, button, length},
        typeset::typeset,
    },
    game::{MatchEvent, Presence},
    rules::{Event, Phase, PublicView, Seat, SeatSet},
    table::{Action, MatchView, TableEvent, TableId, TableView, Votes},
    text::{Narrator, Words, say},
};

/// The events that share one message, a line for each.
pub struct Page {
    pub lines: Vec<String>,
    /// Nothing more will be added to it.
    pub full: bool,
}

/// The page that starts with the first of these events. A round's result is a page of its own.
pub fn page(words: Words, faces: &Faces, table: &TableView, events: &[TableEvent], feed: Feed) -> Page {
    let (mut lines, mut tricks, mut used) = (Vec::new(), 0, 0);
    let (Some(game), Some(first)) = (table.phase.any_match(), events.first()) else {
        return Page { lines, full: false };
    };
    let tricks_per_page = if feed == Feed::Grouped { 8 } else { 1 };
    let mut narrator = narrator_at(words, faces, table, game, first.number);
    for TableEvent { number, event } in events {
        if game.predecessors.iter().any(|earlier| earlier.until == *number) {
            narrator = narrator_at(words, faces, table, game, *number);
        }
        let line = narrator.match_event(event);
        let is_result = matches!(event, MatchEvent::RoundOver(_));
        used += length(&typeset(&line)) + 1;
        if !lines.is_empty() && (is_result || used > MAX_CONTENT) {
            return Page { lines, full: true };
        }
        lines.push(line);
        tricks += usize::from(matches!(event, MatchEvent::Event(Event::Trick(_))));
        if is_result || tricks == tricks_per_page {
            return Page { lines, full: true };
        }
    }
    Page { lines, full: false }
}

/// The live table under `log`. `None` when no round is in play. A server's first table points to the lesson.
pub fn live(words: Words, faces: &Faces, table: &TableView, log: &[String], is_first: bool) -> Option<Screen> {
    let game = table.phase.open_match()?;
    let (narrator, waits_for) = (&narrator(words, faces, table, game), game.public().board.to_move());
    if waits_for.is_none() && !game.is_paused && game.pause_ends_at.is_none() {
        return None;
    }
    let mut lines = log.to_vec();
    lines.push(String::new());
    lines.push(heading(narrator, game));
    if waits_for.is_some() {
        let seats = SeatSet::all(game.seats.len()).in_turn_from(Seat(0), game.rules.direction);
        lines.extend(seats.map(|seat| seat_line(narrator, game, seat)));
        lines.push(String::new());
        lines.extend(open_trick(narrator, game.public()));
    }
    lines.push(turn(narrator, table, game));

    let idle = waits_for
        .filter(|&seat| game.presence(seat) == Some(Presence::Idle) && !game.is_paused && game.pause_ends_at.is_none());
    let hand_over = idle.map(|seat| {
        button(say!(words, "button-hand-over"), Secondary, &Control::Table(table.id, TableControl::HandOver(seat)))
    });
    let (votes, vote_button) = stop_vote(words, table).unzip();
    lines.extend(votes);
    let (votes, pause_button) = pause_vote(words, table.id, game).unzip();
    lines.extend(votes);
    lines.extend(game.kick_votes.iter().map(|&(seat, Votes { cast, needed })| {
        say!(words, "kick-votes", name = narrator.name(seat), votes = cast, needed = needed, kick = KICK)
    }));
    let latecomers =
        game.latecomers.iter().map(|person| markup::name(&person.name, markup::room_for_names(game.seats.len())));
    lines.extend((latecomers.len() > 0).then(|| say!(words, "latecomers", names = words.list(latecomers))));
    // A solo game has had no lobby to say so.
    let is_first_sight = is_first && table.setup.solo && game.round_number == 1;
    lines.extend(is_first_sight.then(|| lesson::pointer(words)));
    let join = table.allows(&Action::Join);
    let join =
        join.then(|| button(say!(words, "button-join-late"), Secondary, &Control::Table(table.id, TableControl::Join)));
    Some(
        Screen::lines(lines).buttons(
            [Some(my_hand(words, table.id)), join, hand_over, pause_button, vote_button].into_iter().flatten(),
        ),
    )
}

pub fn heading(narrator: &Narrator, game: &MatchView) -> String {
    let words = narrator.words;
    let title = words.title(game.rules.preset);
    let heading = bold(say!(words, "table-title", title = title, round = narrator.round(game.round_number)));
    match game.public().board.trump {
        Some(suit) => words.row([heading, say!(words, "table-trump", suit = words.suit(suit))]),
        None => heading,
    }
}

fn seat_line(narrator: &Narrator, game: &MatchView, seat: Seat) -> String {
    let view = game.public();
    let words = narrator.words;
    let (mark, cards) = match view.board.place(seat) {
        Some(place) => ("✅", say!(words, "seat-out", place = place)),
        None => {
            (if seat == view.board.turn { "👉" } else { "▫️" }, say!(words, "seat-cards", count = view.count(seat)))
        }
    };
    let badge = match game.presence(seat) {
        None | Some(Presence::Left) => format!(" {}", markup::COMPUTER),
        Some(Presence::Idle | Presence::Covered) => " 💤".into(),
        Some(Presence::Present) => String::new(),
    };
    let total = (game.scores.rounds_played() > 0).then(|| narrator.total(game.scores.total(seat)));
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
pub fn turn(narrator: &Narrator, table: &TableView, game: &MatchView) -> String {
    let (words, board) = (narrator.words, &game.public().board);
    if let Some(expiry) = table.expires_at {
        let button = bold(say!(words, "button-my-hand"));
        return say!(words, "turn-paused", button = button, start = START, time = markup::relative(expiry));
    }
    if let Some(end) = game.pause_ends_at {
        return say!(words, "turn-on-pause", time = markup::relative(end));
    }
    let name = bold(narrator.name(board.turn));
    let turn = match board.phase {
        Phase::Over => return say!(words, "hand-next-deal"),
        Phase::Draw(_) => say!(words, "turn-draw", name = name),
        _ if game.presence(board.turn) == Some(Presence::Idle) => {
            say!(words, "turn-idle", name = name)
        }
        _ if board.trick.plays().is_empty() => say!(words, "turn-lead", name = name),
        _ => say!(words, "turn-play", name = name),
    };
    with_deadline(words, table, turn)
}

pub fn with_deadline(words: Words, table: &TableView, turn: String) -> String {
    match table.awaited().and_then(|awaited| awaited.deadline) {
        Some(deadline) => say!(words, "turn-deadline", turn = turn, time = markup::relative(deadline)),
        None => turn,
    }
}

/// The count and the button, while a vote to stop is open.
pub fn stop_vote(words: Words, table: &TableView) -> Option<(String, CreateButton)> {
    let Votes { cast: votes, needed } = table.stop_votes;
    let vote = button(say!(words, "button-stop"), Danger, &Control::Table(table.id, TableControl::Stop));
    (votes > 0).then(|| (say!(words, "stop-votes", votes = votes, needed = needed), vote))
}

/// The same for a vote to pause, and during a pause for the vote to play on.
fn pause_vote(words: Words, table: TableId, game: &MatchView) -> Option<(String, CreateButton)> {
    let Votes { cast: votes, needed } = game.pause_votes;
    let vote = |label, control| button(label, Secondary, &Control::Table(table, control));
    if game.pause_ends_at.is_some() {
        let resume = vote(say!(words, "button-resume"), TableControl::Resume);
        return Some((say!(words, "resume-votes", votes = votes, needed = needed), resume));
    }
    let pause = || vote(say!(words, "button-pause"), TableControl::Pause);
    (votes > 0).then(|| (say!(words, "pause-votes", votes = votes, needed = needed), pause()))
}

fn my_hand(words: Words, table: TableId) -> CreateButton {
    button(say!(words, "button-my-hand"), Primary, &Control::Table(table, TableControl::MyHand))
}

pub fn nudge(words: Words, table: TableId, user: UserId) -> Screen {
    let screen = Screen::text(say!(words, "nudge", mention = markup::mention(user)));
    Screen { pings: Some(user), ..screen.buttons([my_hand(words, table)]) }
}

//! The public messages of a match.

use serenity::all::{
    ButtonStyle::{Danger, Primary, Secondary},
    CreateButton, UserId,
};

use super::{
    Faces, lesson,
    markup::{self, START, bold},
    narration::distinct_names,
    narrator,
};
use crate::{
    discord::{
        control::{Control, GuestControl, TableControl},
        screen::{Screen, button},
    },
    game::Presence,
    people::on_one_line,
    rules::{Phase, PublicView, Seat},
    table::{Action, MatchView, TableId, TableView, Votes},
    text::{Narrator, Words, say},
};

const BUTTONS_A_ROW: usize = 2;
/// Five rows, which is all that a message holds.
const MOST_BUTTONS: usize = 5 * BUTTONS_A_ROW;

/// What a lobby or a live table offers beside the game.
#[derive(Clone, Copy)]
pub struct Extras {
    /// A server's first table points to the lesson.
    pub is_first: bool,
    pub ways_in: WaysIn,
    pub has_guest_link: bool,
}

impl Extras {
    /// A private message is gone once Discord's app restarts, so the way to withdraw an open link is on the table itself.
    pub fn withdraw_link(self, words: Words, table: TableId) -> Option<CreateButton> {
        let control = Control::Guests(table, GuestControl::AskToWithdrawLink);
        self.has_guest_link.then(|| button(say!(words, "button-withdraw-link"), Secondary, &control))
    }
}

/// Where else a table can be opened, so that a button may lead there.
#[derive(Clone, Copy)]
pub struct WaysIn {
    pub browser: bool,
    pub activity: bool,
}

impl WaysIn {
    pub fn buttons(self, words: Words, table: TableId) -> impl Iterator<Item = CreateButton> {
        let to = |label, control| button(label, Secondary, &Control::Table(table, control));
        let activity = self.activity.then(|| to(say!(words, "button-open-activity"), TableControl::OpenActivity));
        activity
            .into_iter()
            .chain(self.browser.then(|| to(say!(words, "button-open-in-browser"), TableControl::OpenInBrowser)))
    }
}

/// The live table under `log`. `None` when no round is in play.
pub fn live(words: Words, faces: &Faces, table: &TableView, log: &[String], extras: Extras) -> Option<Screen> {
    let game = table.phase.open_match()?;
    let (narrator, waits_for) = (&narrator(words, faces, table, game), game.public().board.to_move());
    if waits_for.is_none() && !game.is_paused && game.pause_ends_at.is_none() {
        return None;
    }
    let mut lines = log.to_vec();
    lines.push(heading(narrator, game));
    if waits_for.is_some() {
        lines.push(with_badges(narrator, game).counts(game.public(), Seat(0)));
        lines.extend((game.scores.rounds_played() > 0).then(|| markup::small(&narrator.scores(&game.scores))));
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
    let (votes, pause_button) = pause_vote(words, table.id, game).filter(|_| table.setup.sitting.is_none()).unzip();
    lines.extend(votes);
    let (votes, last_round_button) = last_round_vote(words, table.id, game).unzip();
    lines.extend(votes);
    lines.extend(game.stops_after_round.then(|| say!(words, "last-round")));
    let (votes, removal_buttons): (Vec<_>, Vec<_>) = removal_votes(narrator, table.id, game).unzip();
    lines.extend(votes);
    let latecomers = Vec::from_iter(game.latecomers.iter().map(|person| (person.id, person.name.to_string())));
    let latecomers = distinct_names(&latecomers, markup::room_for_names(game.seats.len()));
    lines.extend((!latecomers.is_empty()).then(|| say!(words, "latecomers", names = words.list(latecomers))));
    // A solo game has had no lobby to say so.
    let is_first_sight = extras.is_first && table.setup.solo && game.round_number == 1;
    lines.extend(is_first_sight.then(|| lesson::pointer(words)));
    let join = table.allows(&Action::Join);
    let join =
        join.then(|| button(say!(words, "button-join-late"), Secondary, &Control::Table(table.id, TableControl::Join)));
    let withdraw_link = extras.withdraw_link(words, table.id);
    let buttons = [my_hand(words, table.id)].into_iter().chain(extras.ways_in.buttons(words, table.id));
    let occasional = [withdraw_link, join, hand_over, pause_button, last_round_button, vote_button];
    let buttons = buttons.chain(occasional.into_iter().flatten()).chain(removal_buttons);
    Some(Screen::lines(lines).buttons_across(BUTTONS_A_ROW, buttons.take(MOST_BUTTONS)))
}

fn heading(narrator: &Narrator, game: &MatchView) -> String {
    let words = narrator.words;
    let title = words.title(game.rules.preset);
    let heading = bold(say!(words, "table-title", title = title, round = narrator.round(game.round_number)));
    words.row([heading].into_iter().chain(trump(words, game)))
}

pub fn trump(words: Words, game: &MatchView) -> Option<String> {
    game.public().board.trump.map(|suit| say!(words, "table-trump", suit = words.suit(suit)))
}

/// The same names, marked where a computer plays or a person is away.
fn with_badges<'a>(narrator: &Narrator<'a>, game: &MatchView) -> Narrator<'a> {
    let marked = |seat| match game.presence(seat) {
        None | Some(Presence::Left) => format!("{}\u{a0}{}", narrator.name(seat), markup::COMPUTER),
        Some(Presence::Idle | Presence::Covered) => format!("{}\u{a0}💤", narrator.name(seat)),
        Some(Presence::Present) => narrator.name(seat).into(),
    };
    Narrator { names: Seat::all(game.seats.len()).map(marked).collect(), loser_word: None, ..*narrator }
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
        return match table.setup.sitting {
            Some(_) => say!(words, "sitting-silent", button = button, time = markup::relative(expiry)),
            None => say!(words, "turn-paused", button = button, start = START, time = markup::relative(expiry)),
        };
    }
    if game.pause_ends_at.is_some() && table.setup.sitting.is_some() {
        return say!(words, "tournament-paused");
    } else if let Some(end) = game.pause_ends_at {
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

fn last_round_vote(words: Words, table: TableId, game: &MatchView) -> Option<(String, CreateButton)> {
    let Votes { cast: votes, needed } = game.last_round_votes;
    let control = Control::Table(table, TableControl::StopAfterRound);
    let vote = button(say!(words, "button-stop-after-round"), Secondary, &control);
    (votes > 0).then(|| (say!(words, "last-round-votes", votes = votes, needed = needed), vote))
}

/// Each has a button, since no command can name a guest.
fn removal_votes(
    narrator: &Narrator,
    table: TableId,
    game: &MatchView,
) -> impl Iterator<Item = (String, CreateButton)> {
    let words = narrator.words;
    game.kick_votes.iter().filter_map(move |&(seat, Votes { cast, needed })| {
        let person = game.seats[seat.index()].player.person()?;
        let label = say!(words, "button-remove-person", name = on_one_line(&person.name));
        let vote = button(label, Secondary, &Control::Table(table, TableControl::KickGuest(person.id)));
        Some((say!(words, "kick-votes", name = narrator.name(seat), votes = cast, needed = needed), vote))
    })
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
    Screen { pings: vec![user], ..screen.buttons([my_hand(words, table)]) }
}

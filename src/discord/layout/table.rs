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
        posting_problem::ChannelKind,
        screen::{Screen, button},
    },
    game::Presence,
    people::on_one_line,
    rules::{PublicView, Seat},
    table::{Action, MatchView, TableId, TableView, TurnStatus, Votes},
    text::{Narrator, Words, say},
};

const BUTTONS_PER_ROW: usize = 2;
/// Five rows, which is all that a message holds.
const MOST_BUTTONS: usize = 5 * BUTTONS_PER_ROW;

/// What a lobby or a live table offers beside the game.
#[derive(Clone, Copy)]
pub struct ExtraControls {
    /// A server's first table points to the lesson.
    pub is_servers_first_table: bool,
    pub web_front_ends: WebFrontEnds,
    pub has_guest_link: bool,
}

impl ExtraControls {
    /// A private message is gone once Discord's app restarts, so the button that withdraws a link is on the table.
    pub fn withdraw_link(self, words: Words, table: TableId) -> Option<CreateButton> {
        let control = Control::Guests(table, GuestControl::AskToWithdrawLink);
        self.has_guest_link.then(|| button(say!(words, "button-withdraw-link"), Secondary, &control))
    }
}

/// Which web front ends are served, so that a button may open the table there.
#[derive(Clone, Copy)]
pub struct WebFrontEnds {
    pub has_browser: bool,
    pub has_activity: bool,
}

impl WebFrontEnds {
    /// Discord opens no Activity in a thread.
    pub const fn offered_in(self, channel: ChannelKind) -> WebFrontEnds {
        WebFrontEnds { has_activity: self.has_activity && !channel.is_thread(), ..self }
    }

    pub fn buttons(self, words: Words, table: TableId) -> impl Iterator<Item = CreateButton> {
        let to = |label, control| button(label, Secondary, &Control::Table(table, control));
        let activity = self.has_activity.then(|| to(say!(words, "button-open-activity"), TableControl::OpenActivity));
        let browser = self.has_browser.then(|| to(say!(words, "button-open-in-browser"), TableControl::OpenInBrowser));
        activity.into_iter().chain(browser)
    }
}

/// A vote that is under way: the line with its count, and the button that joins it.
pub struct OpenVote {
    line: String,
    button: CreateButton,
}

impl OpenVote {
    /// Adds the count to the lines, and returns the button.
    pub fn add_to(self, lines: &mut Vec<String>) -> CreateButton {
        lines.push(self.line);
        self.button
    }
}

/// The live table under `log`. `None` when no round is in play.
pub fn live(words: Words, faces: &Faces, table: &TableView, log: &[String], extras: ExtraControls) -> Option<Screen> {
    let game = table.phase.open_match()?;
    let narrator = &narrator(words, faces, table, game);
    let waits_for = game.public().board.seat_to_move();
    let is_halted = game.is_everyone_away || game.pause_ends_at.is_some();
    if waits_for.is_none() && !is_halted {
        return None;
    }

    let mut lines = log.to_vec();
    lines.push(heading(narrator, game));
    if waits_for.is_some() {
        lines.push(with_badges(narrator, game).card_counts(game.public(), Seat(0)));
        if game.scores.rounds_played() > 0 {
            lines.push(markup::small(&narrator.scores(&game.scores)));
        }
        lines.extend(open_trick(narrator, game.public()));
    }
    lines.push(turn(narrator, table, game));

    let stop_button = stop_vote(words, table).map(|vote| vote.add_to(&mut lines));
    let pause_vote = pause_vote(words, table.id, game).filter(|_| table.setup.tournament_table.is_none());
    let pause_button = pause_vote.map(|vote| vote.add_to(&mut lines));
    let last_round_button = last_round_vote(words, table.id, game).map(|vote| vote.add_to(&mut lines));
    if game.stops_after_round {
        lines.push(say!(words, "last-round"));
    }
    let removal_buttons = Vec::from_iter(removal_votes(narrator, table.id, game).map(|vote| vote.add_to(&mut lines)));

    lines.extend(latecomers(words, game));
    // A solo game has no lobby, which is where the lesson is usually pointed out.
    if extras.is_servers_first_table && table.setup.solo && game.round_number == 1 {
        lines.push(lesson::pointer(words));
    }

    let control = |label, control| button(label, Secondary, &Control::Table(table.id, control));
    let join = table.allows(&Action::Join).then(|| control(say!(words, "button-join-late"), TableControl::Join));
    let idle = waits_for.filter(|&seat| game.presence(seat) == Some(Presence::Idle) && !is_halted);
    let hand_over = idle.map(|seat| control(say!(words, "button-hand-over"), TableControl::HandOver(seat)));
    let withdraw_link = extras.withdraw_link(words, table.id);

    let constant = [my_hand(words, table.id)].into_iter().chain(extras.web_front_ends.buttons(words, table.id));
    let occasional = [withdraw_link, join, hand_over, pause_button, last_round_button, stop_button];
    let buttons = constant.chain(occasional.into_iter().flatten()).chain(removal_buttons);
    Some(Screen::lines(lines).buttons_across(BUTTONS_PER_ROW, buttons.take(MOST_BUTTONS)))
}

/// The line that names those who will join at the next deal, if any will.
fn latecomers(words: Words, game: &MatchView) -> Option<String> {
    let people = Vec::from_iter(game.latecomers.iter().map(|person| (person.id, person.name.to_string())));
    let names = distinct_names(&people, markup::room_for_names(game.seats.len()));
    (!names.is_empty()).then(|| say!(words, "latecomers", names = words.list(names)))
}

fn heading(narrator: &Narrator, game: &MatchView) -> String {
    let words = narrator.words;
    let title = words.preset_title(game.rules.preset);
    let heading = bold(say!(words, "table-title", title = title, round = narrator.round(game.round_number)));
    words.row([heading].into_iter().chain(trump(words, game)))
}

pub fn trump(words: Words, game: &MatchView) -> Option<String> {
    game.public().board.trump.map(|suit| say!(words, "table-trump", suit = words.suit(suit)))
}

/// The same narrator, with a badge on each name for which a computer plays or whose person is away.
fn with_badges<'a>(narrator: &Narrator<'a>, game: &MatchView) -> Narrator<'a> {
    let badged = |seat| match game.presence(seat) {
        None | Some(Presence::Left) => format!("{}\u{a0}{}", narrator.name(seat), markup::COMPUTER),
        Some(Presence::Idle | Presence::Covered) => format!("{}\u{a0}💤", narrator.name(seat)),
        Some(Presence::Present) => narrator.name(seat).into(),
    };
    Narrator { names: Seat::all(game.seats.len()).map(badged).collect(), loser_word: None, ..*narrator }
}

pub fn open_trick(narrator: &Narrator, view: &PublicView) -> Option<String> {
    let words = narrator.words;
    let trick = &view.board.trick;
    let number = view.board.tricks_played + 1;

    let line =
        |cards: String| format!("{}  {}", bold(say!(words, "open-trick", number = number)), words.isolated(&cards));
    (!trick.plays().is_empty()).then(|| narrator.with_trick(trick, line))
}

/// Whom the table is waiting for, and for how long.
pub fn turn(narrator: &Narrator, table: &TableView, game: &MatchView) -> String {
    let words = narrator.words;
    let name = |seat| bold(narrator.name(seat));
    let is_in_a_tournament = table.setup.tournament_table.is_some();

    let turn = match game.status {
        TurnStatus::EveryoneAway { closes_at } => {
            let button = bold(say!(words, "button-my-hand"));
            let time = markup::relative(closes_at);
            if is_in_a_tournament {
                say!(words, "sitting-silent", button = button, time = time)
            } else {
                say!(words, "turn-paused", button = button, start = START, time = time)
            }
        }
        TurnStatus::Paused { .. } if is_in_a_tournament => say!(words, "tournament-paused"),
        TurnStatus::Paused { ends_at } => say!(words, "turn-on-pause", time = markup::relative(ends_at)),
        TurnStatus::BetweenRounds => say!(words, "hand-next-deal"),
        TurnStatus::Drawing(seat) => say!(words, "turn-draw", name = name(seat)),
        TurnStatus::Idle(seat) => say!(words, "turn-idle", name = name(seat)),
        TurnStatus::ToLead(seat) => say!(words, "turn-lead", name = name(seat)),
        TurnStatus::ToPlay(seat) => say!(words, "turn-play", name = name(seat)),
    };
    with_deadline(words, table, turn)
}

pub fn with_deadline(words: Words, table: &TableView, turn: String) -> String {
    match table.awaited().and_then(|awaited| awaited.deadline) {
        Some(deadline) => say!(words, "turn-deadline", turn = turn, time = markup::relative(deadline)),
        None => turn,
    }
}

pub fn stop_vote(words: Words, table: &TableView) -> Option<OpenVote> {
    let Votes { cast, needed } = table.stop_votes;
    (cast > 0).then(|| OpenVote {
        line: say!(words, "stop-votes", votes = cast, needed = needed),
        button: button(say!(words, "button-stop"), Danger, &Control::Table(table.id, TableControl::Stop)),
    })
}

fn last_round_vote(words: Words, table: TableId, game: &MatchView) -> Option<OpenVote> {
    let Votes { cast, needed } = game.last_round_votes;
    let control = Control::Table(table, TableControl::StopAfterRound);
    (cast > 0).then(|| OpenVote {
        line: say!(words, "last-round-votes", votes = cast, needed = needed),
        button: button(say!(words, "button-stop-after-round"), Secondary, &control),
    })
}

/// The votes to kick someone. Each needs its button, since no command can name a guest.
fn removal_votes(narrator: &Narrator, table: TableId, game: &MatchView) -> impl Iterator<Item = OpenVote> {
    let words = narrator.words;
    game.kick_votes.iter().filter_map(move |&(seat, Votes { cast, needed })| {
        let person = game.seats[seat.index()].player.person()?;
        let label = say!(words, "button-remove-person", name = on_one_line(&person.name));
        Some(OpenVote {
            line: say!(words, "kick-votes", name = narrator.name(seat), votes = cast, needed = needed),
            button: button(label, Secondary, &Control::Table(table, TableControl::KickGuest(person.id))),
        })
    })
}

/// The vote to pause or, during a pause, the vote to resume.
fn pause_vote(words: Words, table: TableId, game: &MatchView) -> Option<OpenVote> {
    let Votes { cast, needed } = game.pause_votes;
    let vote = |label, control| button(label, Secondary, &Control::Table(table, control));

    if game.pause_ends_at.is_some() {
        return Some(OpenVote {
            line: say!(words, "resume-votes", votes = cast, needed = needed),
            button: vote(say!(words, "button-resume"), TableControl::Resume),
        });
    }
    (cast > 0).then(|| OpenVote {
        line: say!(words, "pause-votes", votes = cast, needed = needed),
        button: vote(say!(words, "button-pause"), TableControl::Pause),
    })
}

pub(super) fn my_hand(words: Words, table: TableId) -> CreateButton {
    button(say!(words, "button-my-hand"), Primary, &Control::Table(table, TableControl::MyHand))
}

pub fn turn_ping(words: Words, table: TableId, user: UserId) -> Screen {
    let screen = Screen::text(say!(words, "nudge", mention = markup::mention(user)));
    Screen { pings: vec![user], ..screen.buttons([my_hand(words, table)]) }
}

//! A match, as one viewer sees it.

use std::{ops::Range, time::Duration};

use super::{
    felt::{codes, felt, news, voids},
    lobby::{abilities, removable},
    names::{LIST_STYLE, SEAT_STYLE, narrator, whole},
};
use crate::{
    ai::Hint,
    game::{MatchEvent, Presence, RoundResult, Time},
    people::{PersonId, Preferences, Switch},
    ranking::SeatOutcome,
    room::RoomKind,
    rules::{Event, Phase, Seat, Take},
    table::{Action, CloseReason, Lineup, MatchResult, MatchView, Motion, Refusal, Role, TableEvent, TableView, Votes},
    text::{Naming, Narrator, Words, say},
    wire::{
        Advice, Chronicle, Felt, FinalStandings, Game, HistoryLine, OpenVote, Proposal, RoundEnd, SeatHolder,
        StandingLine,
    },
};

/// Between a round's end and the next one's first card there is a deal, and some coming and going.
const EVENTS_BACK_TO_A_ROUND_END: usize = 40;
/// Several rounds, and few enough to word at once.
const EVENTS_IN_A_HISTORY: usize = 300;

/// Presents one view of a match.
pub struct GamePresenter<'a> {
    words: Words,
    naming: Naming<'a>,
    table: &'a TableView,
    game: &'a MatchView,
}

impl<'a> GamePresenter<'a> {
    /// `None` for a table that never got to a match. At a channel's table, computers go by the names shown there.
    pub fn of(words: Words, kind: RoomKind, table: &'a TableView) -> Option<GamePresenter<'a>> {
        let computer_words = table.wording.language.filter(|_| kind == RoomKind::Channel).map_or(words, Words);
        let naming = Naming { computer_words, ..Naming::new(words, SEAT_STYLE) };
        Some(GamePresenter { words, naming, table, game: table.phase.any_match()? })
    }

    /// Leaves these people unnamed.
    pub const fn hiding(mut self, hidden: &'a [PersonId]) -> GamePresenter<'a> {
        self.naming.hidden = hidden;
        self
    }

    /// With the names that the seats had at that event.
    fn narrator_at(&self, event: usize) -> Narrator<'static> {
        let narrator = narrator(&self.naming, self.game.rules, &Lineup::at_one_moment(self.game.players_at(event)));
        Narrator { loser_word: self.table.wording.loser_word.as_deref().map(whole), ..narrator }
    }

    fn narrator(&self) -> Narrator<'static> {
        self.narrator_at(usize::MAX)
    }

    /// Whether the latest round's end is to be shown.
    fn is_between_rounds(&self) -> bool {
        let board = &self.game.public().board;
        board.to_move().is_none() || (board.tricks_played == 0 && board.trick.plays().is_empty())
    }

    /// `events_sent` is how many events the viewer has been told of, if they have had a view before.
    pub fn game(
        &self,
        events: impl Fn(Range<usize>) -> Vec<TableEvent>,
        events_sent: Option<usize>,
        preferences: Preferences,
        now: Time,
    ) -> Game {
        let count = self.table.events;
        let looks_back = if self.is_between_rounds() { EVENTS_BACK_TO_A_ROUND_END } else { 0 };
        let first_event = events_sent.unwrap_or(count.saturating_sub(1));
        let events = events(first_event.min(count.saturating_sub(looks_back))..count);
        let &GamePresenter { words, table, game, .. } = self;
        let narrator = self.narrator();
        let millis = |span: Duration| span.as_millis() as u64;
        let deadline = game.pause_ends_at.or(game.awaited.and_then(|awaited| awaited.deadline));
        let fresh = events.iter().filter(|it| it.number >= first_event);
        let round_end = events.iter().rev().filter(|_| self.is_between_rounds()).find_map(|it| match &it.event {
            MatchEvent::RoundOver(result) => Some(round_end(&self.narrator_at(it.number), result)),
            _ => None,
        });
        let hand_over = |action: &Action| if let Action::HandOver(seat) = action { Some(seat.0) } else { None };
        Game {
            id: table.id.to_string(),
            turn: game.turn,
            title: words.title(game.rules.preset),
            round: narrator.round(game.round_number),
            sitting: table.setup.sitting.map(|sitting| words.sitting_name(sitting)),
            felt: self.felt(&narrator, preferences),
            news: fresh.map(|it| news(&self.narrator_at(it.number), &it.event)).collect(),
            first_event,
            ms_left: deadline.map(|deadline| millis(now.until(deadline))),
            timer_ms: game.awaited.and_then(|awaited| awaited.timer).or(table.setup.timer()).map(millis),
            is_on_pause: game.pause_ends_at.is_some(),
            is_deserted: game.is_paused,
            is_drawing: matches!(game.public().board.phase, Phase::Draw(_)),
            gives_hints: game.gives_hints,
            allows_takes: game.rules.take != Take::Off,
            confirms_cards: preferences.confirm_cards == Switch::On,
            is_waiting: table.role == Role::Waiting,
            can: abilities(table),
            can_remove: removable(table),
            can_hand_over: table.actions.iter().find_map(hand_over),
            votes: self.votes(),
            notices: self.notices(),
            round_end,
            standings: table.phase.close_reason().map(|reason| self.standings(reason)),
        }
    }

    fn felt(&self, narrator: &Narrator, preferences: Preferences) -> Felt {
        let (game, public) = (self.game, self.game.public());
        let mut felt = felt(narrator, public, self.table.own(), self.table.playable());
        for ((seat, summary), facts) in Seat::all(game.seats.len()).zip(&game.seats).zip(&mut felt.seats) {
            let person = summary.player.person();
            (facts.person, facts.is_guest) = (person.map(|it| it.id.0), person.is_some_and(|it| it.is_guest));
            facts.score = game.scores.total(seat);
            facts.holder = match summary.presence {
                Some(Presence::Present) => SeatHolder::Person,
                Some(Presence::Idle | Presence::Covered) => SeatHolder::Away,
                Some(Presence::Left) | None => SeatHolder::Computer,
            };
        }
        if preferences.voids == Switch::On {
            felt.seats.iter_mut().zip(voids(public)).for_each(|(facts, voids)| facts.voids = voids);
        }
        felt
    }

    fn notices(&self) -> Vec<String> {
        let words = self.words;
        let removal = if self.table.is_seated() { Refusal::BeingRemoved } else { Refusal::Kicked };
        let removal = self.table.is_removed.then(|| words.refusal(removal));
        let last_round = self.game.stops_after_round.then(|| say!(words, "last-round"));
        removal.into_iter().chain(last_round).filter(|_| self.table.is_open()).collect()
    }

    fn votes(&self) -> Vec<OpenVote> {
        let game = self.game;
        let kicks = game.kick_votes.iter().map(|&(seat, votes)| (Motion::Kick(seat), votes));
        let others = [
            (Motion::Stop, self.table.stop_votes),
            (Motion::StopAfterRound, game.last_round_votes),
            (Motion::Pause, game.pause_votes),
        ];
        let all = others.into_iter().chain(kicks);
        let open = |(voted, Votes { cast, needed })| {
            let (motion, seat) = match voted {
                Motion::Stop => (Proposal::Stop, None),
                Motion::StopAfterRound => (Proposal::StopAfterRound, None),
                Motion::Pause if game.pause_ends_at.is_some() => (Proposal::Resume, None),
                Motion::Pause => (Proposal::Pause, None),
                Motion::Kick(seat) => (Proposal::Remove, Some(seat.0)),
            };
            let is_open = self.table.is_open()
                && self.table.setup.sitting.is_none()
                && (cast > 0 || matches!(motion, Proposal::Resume));
            is_open.then(|| OpenVote { motion, seat, cast, needed, is_mine: game.voted_on.contains(&voted) })
        };
        all.filter_map(open).collect()
    }

    fn standings(&self, reason: CloseReason) -> FinalStandings {
        let result = MatchResult {
            rules: self.game.rules,
            lineup: self.game.lineup.clone(),
            ending: Some(reason),
            outcome: self.game.outcome.clone().expect("a closed match has an outcome"),
        };
        let standings = standings(&self.naming, &result, self.table.viewer);

        // A tournament breaks the match's ties, so the table's own standings would mislead.
        match self.table.setup.sitting {
            Some(_) => FinalStandings {
                headline: say!(self.words, "sitting-over"),
                tie_break: None,
                rows: Vec::new(),
                ..standings
            },
            None => standings,
        }
    }

    pub fn advice(&self, hint: Hint) -> Advice {
        Advice { card: hint.card.code(), text: self.narrator().hint(hint) }
    }

    pub fn history(&self, events: impl Fn(Range<usize>) -> Vec<TableEvent>) -> Chronicle {
        let events = events(self.table.events.saturating_sub(EVENTS_IN_A_HISTORY)..self.table.events);
        let line = |it: &TableEvent| {
            let narrator = self.narrator_at(it.number);
            let MatchEvent::Event(Event::Trick(result)) = &it.event else {
                return HistoryLine { text: narrator.match_event(&it.event), plays: Vec::new() };
            };
            let plays = result.trick.plays().iter().map(|&(seat, card)| (narrator.name(seat).into(), card.code()));
            HistoryLine { text: narrator.trick_outcome(result), plays: plays.collect() }
        };
        let lines = events.iter().rev().map(line).collect();
        let voids = self.narrator().names.into_iter().zip(voids(self.game.public()));
        Chronicle { lines, voids: voids.filter(|(_, suits)| !suits.is_empty()).collect() }
    }
}

fn round_end(narrator: &Narrator, result: &RoundResult) -> RoundEnd {
    let place = |&seat: &Seat| (narrator.name(seat).to_owned(), narrator.total(result.scores.total(seat)));
    RoundEnd {
        round: narrator.round(result.notes.number),
        headline: narrator.loser(&result.finish),
        why: narrator.why_lost(&result.finish),
        loser: result.finish.loser.0,
        left_holding: codes(result.left_holding),
        places: result.finish.order.iter().map(place).collect(),
        handicap: narrator.next_handicap(&result.scores),
    }
}

/// The standings read the same when a match closes and when it is looked up later.
fn standings(naming: &Naming, result: &MatchResult, viewer: PersonId) -> FinalStandings {
    let narrator = narrator(&Naming { style: LIST_STYLE, ..*naming }, result.rules, &result.lineup);
    let row = |outcome: &SeatOutcome| {
        let seat = result.lineup.seat(outcome.seat);
        let my_rounds = seat.rounds_of(viewer);
        StandingLine {
            place: outcome.place,
            name: narrator.name(outcome.seat).into(),
            total: narrator.total(outcome.total),
            places: outcome.places.clone(),
            is_me: !my_rounds.is_empty(),
            my_rounds,
            is_computer: seat.is_a_computers(),
        }
    };
    let ending = result.ending.map_or("unknown", <&str>::from);

    FinalStandings {
        title: naming.words.title(result.rules.preset),
        headline: narrator
            .winners(&result.outcome)
            .unwrap_or_else(|| say!(naming.words, "match-ended", ending = ending)),
        tie_break: narrator.tie_break(&result.outcome),
        rows: result.outcome.seats.iter().map(row).collect(),
    }
}

/// The people in `hidden` go unnamed.
pub fn past_standings(words: Words, result: &MatchResult, viewer: PersonId, hidden: &[PersonId]) -> FinalStandings {
    standings(&Naming { hidden, ..Naming::new(words, LIST_STYLE) }, result, viewer)
}

//! A match, as one viewer sees it.

use std::{ops::Range, time::Duration};

use super::{
    lobby::{abilities, removable},
    names::{SEAT_STYLE, full_name, narrator},
    standings::{final_standings, round_end},
    table_view::{game_event, table_view, voids},
};
use crate::{
    ai::Hint,
    game::{MatchEvent, Presence, Time},
    people::{HiddenPeople, PersonId, Preferences, Switch},
    room::RoomKind,
    rules::{Event, Phase, Seat, Take},
    table::{
        Action, CloseReason, Lineup, MatchResult, MatchView, Motion, Refusal, Role, TableEvent, TableView, TurnStatus,
        Votes,
    },
    text::{Naming, Narrator, Words, say},
    wire::{self, FinalStandings, Game, History, HistoryEntry, NextDeal, OpenVote, RoundEnd, SeatHolder, VoteKind},
};

/// How far back to look for the last round's result. A deal comes after it, and people may come and go.
const EVENTS_BACK_TO_A_ROUND_END: usize = 40;
/// Enough events for several rounds, and few enough to put into words at once.
const EVENTS_IN_A_HISTORY: usize = 300;

/// Presents one view of a match.
pub struct GamePresenter<'a> {
    words: Words,
    naming: Naming<'a>,
    table: &'a TableView,
    game: &'a MatchView,
    hidden_from_public: &'a [PersonId],
}

/// What a view of a match depends on, besides the match.
pub struct Viewing {
    /// How many events the viewer has been told of, if they have had a view before.
    pub events_sent: Option<usize>,
    pub preferences: Preferences,
    pub now: Time,
    /// The unit of the table's waits.
    pub beat: Duration,
}

impl<'a> GamePresenter<'a> {
    /// `None` for a table that never got to a match. At a channel's table, computers go by the names shown there.
    pub fn of(words: Words, kind: RoomKind, table: &'a TableView) -> Option<GamePresenter<'a>> {
        let computer_words = table.wording.language.filter(|_| kind == RoomKind::Channel).map_or(words, Words);
        let naming = Naming { computer_words, ..Naming::new(words, SEAT_STYLE) };
        Some(GamePresenter { words, naming, table, game: table.phase.any_match()?, hidden_from_public: &[] })
    }

    /// Leaves these people unnamed.
    pub fn hiding(mut self, hidden: &'a HiddenPeople) -> GamePresenter<'a> {
        self.naming.hidden = &hidden.from_viewer;
        self.hidden_from_public = &hidden.from_public;
        self
    }

    /// A narrator with the names that the seats had at that event.
    fn narrator_at(&self, event: usize) -> Narrator<'static> {
        let narrator = narrator(&self.naming, self.game.rules, &Lineup::at_one_moment(self.game.players_at(event)));
        let own_seat = self.game.players_at(event).position(|player| player.is(self.table.viewer));
        Narrator { loser_word: self.loser_word(), viewer: own_seat.map(|index| Seat(index as u8)), ..narrator }
    }

    fn loser_word(&self) -> Option<String> {
        self.table.wording.loser_word.as_deref().map(full_name)
    }

    fn narrator(&self) -> Narrator<'static> {
        self.narrator_at(usize::MAX)
    }

    /// Whether the latest round's end is to be shown.
    fn is_between_rounds(&self) -> bool {
        let board = &self.game.public().board;
        board.seat_to_move().is_none() || (board.tricks_played == 0 && board.trick.plays().is_empty())
    }

    pub fn game(&self, events: impl Fn(Range<usize>) -> Vec<TableEvent>, viewing: Viewing) -> Game {
        let Viewing { events_sent, preferences, now, beat } = viewing;
        let &GamePresenter { words, table, game, .. } = self;
        let narrator = self.narrator();

        let first_event = events_sent.unwrap_or(table.events.saturating_sub(1));
        let looks_back = if self.is_between_rounds() { EVENTS_BACK_TO_A_ROUND_END } else { 0 };
        let recent = events(first_event.min(table.events.saturating_sub(looks_back))..table.events);
        let unsent = recent.iter().filter(|numbered| numbered.number >= first_event);
        let present_event = |numbered: &TableEvent| {
            // Naming the seats is costly, and only a seat that has changed hands had another name earlier.
            if game.predecessors.is_empty() {
                game_event(&narrator, &numbered.event)
            } else {
                game_event(&self.narrator_at(numbered.number), &numbered.event)
            }
        };

        let millis = |span: Duration| span.as_millis() as u64;
        let deadline = game.pause_ends_at.or(game.awaited.and_then(|awaited| awaited.deadline));
        let seat_to_hand_over = |action: &Action| if let Action::HandOver(seat) = action { Some(seat.0) } else { None };

        let is_deal_due = table.is_open() && game.status == TurnStatus::BetweenRounds;
        let next_deal = || NextDeal {
            ms_left: game.next_deal.map(|deal| millis(now.until(deal.at(beat)))),
            not_ready: game.not_ready.iter().map(|seat| seat.0).collect(),
        };

        Game {
            id: table.id.to_string(),
            turn: game.turn,
            title: words.match_title(game.rules.preset, table.setup.daily),
            round: table
                .setup
                .daily
                .map_or_else(|| narrator.round(game.round_number), |daily| words.kind_of_try(daily)),
            tournament_table: table
                .setup
                .tournament_table
                .map(|tournament_table| words.stage_and_table_name(tournament_table)),
            table: self.table_view(&narrator, preferences),
            events: unsent.map(present_event).collect(),
            first_event,
            status: turn_status(game.status),
            ms_left: deadline.map(|deadline| millis(now.until(deadline))),
            timer_ms: game.awaited.and_then(|awaited| awaited.timer).or(table.setup.timer()).map(millis),
            pace: table.setup.pace,
            next_deal: is_deal_due.then(next_deal),
            is_slow: table.setup.is_slow(),
            is_paused: game.pause_ends_at.is_some(),
            is_everyone_away: game.is_everyone_away,
            is_drawing: matches!(game.public().board.phase, Phase::Draw(_)),
            gives_hints: game.gives_hints,
            allows_takes: game.rules.take != Take::Off,
            allows_undo: table.setup.allows_undo,
            helped: game.helped.map(|seat| seat.0),
            confirms_cards: preferences.confirm_cards == Switch::On,
            is_waiting: table.role == Role::Waiting,
            can: abilities(table),
            can_remove: removable(table),
            can_hand_over: table.actions.iter().find_map(seat_to_hand_over),
            can_take_from: table.take_target().map(|seat| seat.0),
            votes: self.votes(),
            notices: self.notices(),
            round_end: self.last_round_end(&recent),
            standings: table.phase.close_reason().map(|reason| self.standings(reason)),
        }
    }

    fn last_round_end(&self, recent: &[TableEvent]) -> Option<RoundEnd> {
        if !self.is_between_rounds() {
            return None;
        }
        recent.iter().rev().find_map(|numbered| match &numbered.event {
            MatchEvent::RoundOver(result) => Some(round_end(&self.narrator_at(numbered.number), result)),
            _ => None,
        })
    }

    fn table_view(&self, narrator: &Narrator, preferences: Preferences) -> wire::TableView {
        let game = self.game;
        let mut view = table_view(narrator, game.public(), self.table.own(), self.table.playable());

        for seat in Seat::all(game.seats.len()) {
            let summary = &game.seats[seat.index()];
            let person = summary.player.person();

            let info = &mut view.seats[seat.index()];
            info.person = person.map(|person| person.id.0);
            info.computer = summary.player.computer();
            info.is_guest = person.is_some_and(|person| person.is_guest);
            info.score = game.scores.total(seat);
            info.holder = match summary.presence {
                Some(Presence::Present) => SeatHolder::Person,
                Some(Presence::Idle | Presence::Covered) => SeatHolder::Away,
                Some(Presence::Left) | None => SeatHolder::Computer,
            };
        }

        if preferences.voids == Switch::On {
            for (info, voids) in view.seats.iter_mut().zip(voids(game.public())) {
                info.voids = voids;
            }
        }
        view
    }

    fn notices(&self) -> Vec<String> {
        let words = self.words;
        let removal = if self.table.is_seated() { Refusal::BeingRemoved } else { Refusal::Kicked };
        let removal = self.table.is_removed.then(|| words.refusal(removal));
        let last_round = self.game.stops_after_round.then(|| say!(words, "last-round"));
        removal.into_iter().chain(last_round).filter(|_| self.table.is_open()).collect()
    }

    fn votes(&self) -> Vec<OpenVote> {
        let is_in_a_tournament = self.table.setup.tournament_table.is_some();
        if !self.table.is_open() || is_in_a_tournament {
            return Vec::new();
        }

        let game = self.game;
        let kicks = game.kick_votes.iter().map(|&(seat, votes)| (Motion::Kick(seat), votes));
        let others = [
            (Motion::Stop, self.table.stop_votes),
            (Motion::StopAfterRound, game.last_round_votes),
            (Motion::Pause, game.pause_votes),
        ];
        others.into_iter().chain(kicks).filter_map(|(motion, votes)| self.open_vote(motion, votes)).collect()
    }

    /// A vote is shown once someone has voted. The vote to resume is shown throughout a pause.
    fn open_vote(&self, motion: Motion, Votes { cast, needed }: Votes) -> Option<OpenVote> {
        let kind = match motion {
            Motion::Stop => VoteKind::Stop,
            Motion::StopAfterRound => VoteKind::StopAfterRound,
            Motion::Pause if self.game.pause_ends_at.is_some() => VoteKind::Resume,
            Motion::Pause => VoteKind::Pause,
            Motion::Kick(_) => VoteKind::Remove,
        };
        let seat = if let Motion::Kick(seat) = motion { Some(seat.0) } else { None };

        let is_shown = cast > 0 || matches!(kind, VoteKind::Resume);
        is_shown.then(|| OpenVote { motion: kind, seat, cast, needed, is_mine: self.game.voted_on.contains(&motion) })
    }

    fn standings(&self, reason: CloseReason) -> FinalStandings {
        let result = MatchResult {
            id: self.table.id,
            rules: self.game.rules,
            lineup: self.game.lineup.clone(),
            ending: Some(reason),
            outcome: self.game.outcome.clone().expect("a closed match has an outcome"),
            daily: self.table.setup.daily,
        };
        let standings = final_standings(&self.naming, &result, self.table.viewer, self.hidden_from_public);

        // A tournament breaks the match's ties, so the table's own standings would mislead.
        match self.table.setup.tournament_table {
            Some(_) => FinalStandings {
                headline: say!(self.words, "sitting-over"),
                tie_break: None,
                rows: Vec::new(),
                loser_title: None,
                ..standings
            },
            None => standings,
        }
    }

    pub fn hint(&self, hint: Hint) -> wire::Hint {
        wire::Hint { card: hint.card, text: self.narrator().hint(hint) }
    }

    pub fn history(&self, events: impl Fn(Range<usize>) -> Vec<TableEvent>) -> History {
        let events = events(self.table.events.saturating_sub(EVENTS_IN_A_HISTORY)..self.table.events);
        let lines = events.iter().rev().map(|numbered| self.history_entry(numbered)).collect();

        let voids = self.narrator().names.into_iter().zip(voids(self.game.public()));
        History { lines, voids: voids.filter(|(_, suits)| !suits.is_empty()).collect() }
    }

    fn history_entry(&self, numbered: &TableEvent) -> HistoryEntry {
        let narrator = self.narrator_at(numbered.number);
        let MatchEvent::Event(Event::Trick(result)) = &numbered.event else {
            return HistoryEntry { text: narrator.match_event(&numbered.event), plays: Vec::new() };
        };

        let plays = result.trick.plays().iter().map(|&(seat, card)| (narrator.name(seat).into(), card));
        HistoryEntry { text: narrator.trick_outcome(result), plays: plays.collect() }
    }
}

const fn turn_status(status: TurnStatus) -> wire::TurnStatus {
    match status {
        TurnStatus::EveryoneAway { .. } => wire::TurnStatus::EveryoneAway,
        TurnStatus::Paused { .. } => wire::TurnStatus::Paused,
        TurnStatus::BetweenRounds => wire::TurnStatus::BetweenRounds,
        TurnStatus::Drawing(_) => wire::TurnStatus::Drawing,
        TurnStatus::Idle(_) => wire::TurnStatus::Idle,
        TurnStatus::ToLead(_) => wire::TurnStatus::ToLead,
        TurnStatus::ToPlay(_) => wire::TurnStatus::ToPlay,
    }
}

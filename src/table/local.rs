//! A solo table with no server. Time passes only when the table itself has a step to take.

use std::{ops::Range, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Action, Actor, Automatic, Chance, Due, Input, NewTable, Player, Refusal, SavedTable, Setup, Table, TableEvent,
    TableId, TablePhase, TableView, Viewer, Wording,
    roster::Roster,
    seated::{MatchState, SeatedMatch},
};
use crate::{
    ai::{self, Effort, Hint, Level},
    game::{Decisions, Entry, Match, Mover, Time, stored_entry},
    people::{Person, PersonId, Preferences},
    ranking::RoundOutcome,
    rules::{Deal, MAX_SEATS, MIN_SEATS, Move, Round, Ruleset, Seat, SeatView},
};

const ME: PersonId = PersonId(1);
const NOW: Time = Time(0);

pub struct LocalTable {
    table: Table,
    me: Actor,
    chance: Chance,
    effort: Effort,
    /// Not yet taken.
    events: Vec<TableEvent>,
    log: Vec<Entry>,
    pub preferences: Preferences,
    /// Since it was dealt or restored.
    pub finished_rounds: Vec<RoundOutcome>,
}

/// All of a local table. Its parts have the forms that the database gives them.
#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    rules: Ruleset,
    table: SavedTable,
    log: Vec<(String, String)>,
}

impl LocalTable {
    pub fn deal(name: &str, mut setup: Setup, effort: Effort, mut chance: Chance) -> LocalTable {
        setup.solo = true;
        let host = Person::new(ME, name);
        let opened = Table::open(NewTable::new(TableId(1), host.clone(), setup), NOW, &mut chance);
        let log = opened.entries.into_iter().map(|(_, entry)| entry).collect();
        LocalTable { events: opened.events, ..LocalTable::of(opened.table, host, log, effort, chance) }
    }

    fn of(table: Table, me: Person, log: Vec<Entry>, effort: Effort, chance: Chance) -> LocalTable {
        let (events, preferences, finished_rounds) = Default::default();
        LocalTable { table, me: me.into(), chance, effort, events, log, preferences, finished_rounds }
    }

    /// Seats the person in a round that has begun, against computers. `None` if that seat has nothing left to play.
    pub fn take_over(
        name: &str,
        (round, seat): (&Round, Seat),
        level: Level,
        effort: Effort,
        chance: Chance,
    ) -> Option<LocalTable> {
        let (board, me) = (&round.position().board, Person::new(ME, name));
        let setup = Setup::for_one_round(board.rules, board.seats.into(), level);
        let moved = |&step: &Move| {
            Entry::Move(step, if matches!(step, Move::Draw(_)) { Mover::Chance } else { Mover::Computer })
        };
        let deal = Entry::Deal(Deal { handicap: None, ..round.deal().clone() });
        let log = Vec::from_iter([deal].into_iter().chain(round.moves().iter().map(moved)));
        let rules = Ruleset { decks: board.rules.decks, ..setup.ruleset() };
        let game = Match::replay(rules, setup.seats, &log).ok().filter(|game| game.holds_cards(seat))?;
        let mut players = Vec::from_iter((1..board.seats).map(Player::Computer));
        players.insert(seat.index(), Player::Person(me.clone()));
        let state = MatchState::new(Roster::new(players, Vec::new()), NOW);
        let phase = TablePhase::Match(SeatedMatch { setup, game, state, new_entries: Vec::new() });
        let table = Table { version: 1, ..Table::new(TableId(1), setup, Wording::default(), phase) };
        Some(LocalTable::of(table, me, log, effort, chance))
    }

    pub fn save(&self) -> SavedGame {
        let rules = self.table.phase.any_match().map_or(self.table.setup.ruleset(), |seated| seated.story().rules);
        let log = self.log.iter().map(stored_entry::encode).map(|(kind, body)| (kind.into(), body));
        SavedGame { rules, table: self.table.save(), log: log.collect() }
    }

    /// `None` if it is damaged.
    pub fn restore(SavedGame { rules, table, log }: SavedGame, effort: Effort, chance: Chance) -> Option<LocalTable> {
        let log: Vec<Entry> = log.iter().map(|(kind, body)| stored_entry::decode(kind, body)).collect::<Option<_>>()?;
        let Some(Entry::Deal(Deal { hands, .. })) = log.first() else { return None };
        let game =
            Match::replay(rules, Some(hands.len()).filter(|seats| (MIN_SEATS..=MAX_SEATS).contains(seats))?, &log)
                .ok()?;
        let table = table.restore(TableId(1), 1, Some(game))?;
        let me = table.person(ME)?.clone();
        Some(LocalTable::of(table, me, log, effort, chance))
    }

    pub fn name(&self) -> &str {
        &self.me.person.name
    }

    pub fn view(&self) -> TableView {
        self.table.view_for(&Viewer { preferences: self.preferences, ..Viewer::person(ME) }, NOW)
    }

    pub fn events(&self, numbers: Range<usize>) -> Vec<TableEvent> {
        self.table.events(numbers)
    }

    /// The events since the last call.
    pub fn take_events(&mut self) -> Vec<TableEvent> {
        std::mem::take(&mut self.events)
    }

    /// It must be that seat's turn to play a card.
    pub fn hint(&self, own: &SeatView) -> Hint {
        ai::hint(own, self.effort)
    }

    /// The person's decisions in the finished round with this number, or else in the last that is finished.
    pub fn decisions(&self, number: Option<u8>) -> Option<Decisions> {
        let (seated, view) = (self.table.phase.any_match()?, self.view());
        let is_mine = |player: &Player| player.person().is_some();
        let seat = Seat(view.phase.any_match()?.players().position(is_mine)? as u8);
        Decisions::in_round(
            seated.story().rules,
            &self.log,
            number.unwrap_or(seated.story().scores.rounds_played()),
            seat,
        )
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.step(Input::Action(self.me.clone(), action))
    }

    /// Takes the next step that is not the person's to take. False if the table waits for them, or is closed.
    pub fn advance(&mut self) -> bool {
        self.advance_at(Duration::ZERO).is_some()
    }

    /// The same, and says how long after the last step this one is due at that pace.
    pub fn advance_at(&mut self, pace: Duration) -> Option<Duration> {
        let decided = self.table.question().and_then(|question| question.answer(self.effort, &mut self.chance));
        match self.table.next_due(pace, |_| self.preferences, decided)? {
            Due { step: Automatic::GoIdle(_), .. } => None,
            due => self.step(Input::Due(due.step)).ok().map(|()| NOW.until(due.at)),
        }
    }

    fn step(&mut self, input: Input) -> Result<(), Refusal> {
        let step = self.table.step(input, NOW, &mut self.chance);
        if let Some(change) = step.change {
            self.table = change.table;
            self.events.extend(change.events);
            self.finished_rounds.extend(change.finished_rounds);
            self.log.extend(change.entries.into_iter().map(|(_, entry)| entry));
        }
        step.answer
    }
}

//! A solo table with no server. Time passes only when the table itself has a step to take.

use std::{ops::Range, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Action, Actor, AutomaticStep, Chance, DailyResult, Due, Input, NewTable, Player, Refusal, SavedTable, Setup, Table,
    TableEvent, TableId, TablePhase, TableView, Viewer, Wording,
    roster::Roster,
    seated::{MatchState, SeatedMatch},
};
use crate::{
    ai::{self, Effort, Hint, Level},
    cards::Card,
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
    /// The events that `take_events` has yet to return.
    events: Vec<TableEvent>,
    log: Vec<Entry>,
    pub preferences: Preferences,
    /// The rounds finished since the table was dealt or restored.
    pub finished_rounds: Vec<RoundOutcome>,
}

/// A local table in storage. Its parts have the same formats as in the database.
#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    rules: Ruleset,
    table: SavedTable,
    /// The kind and the body of each entry.
    log: Vec<(String, String)>,
}

impl LocalTable {
    pub fn deal(name: &str, mut setup: Setup, effort: Effort, mut chance: Chance) -> LocalTable {
        setup.solo = true;
        let host = Person::new(ME, name);
        let opened = Table::open(NewTable::new(TableId(1), host.clone(), setup), NOW, &mut chance);
        let log = opened.entries.into_iter().map(|(_, entry)| entry).collect();
        LocalTable { events: opened.events, ..LocalTable::new(opened.table, host, log, effort, chance) }
    }

    fn new(table: Table, me: Person, log: Vec<Entry>, effort: Effort, chance: Chance) -> LocalTable {
        LocalTable {
            table,
            me: me.into(),
            chance,
            effort,
            events: Vec::new(),
            log,
            preferences: Preferences::default(),
            finished_rounds: Vec::new(),
        }
    }

    /// Seats the person in a round that has begun, against computers. `None` if that seat has nothing left to play.
    pub fn take_over(
        name: &str,
        round: &Round,
        seat: Seat,
        level: Level,
        effort: Effort,
        chance: Chance,
    ) -> Option<LocalTable> {
        let board = &round.position().board;
        let me = Person::new(ME, name);
        let setup = Setup::for_one_round(board.rules, board.seats.into(), level);

        let entry_for = |&step: &Move| {
            let mover = if matches!(step, Move::Draw(_)) { Mover::Chance } else { Mover::Computer };
            Entry::Move(step, mover)
        };
        let deal = Entry::Deal(Deal { handicap: None, ..round.deal().clone() });
        let log = Vec::from_iter([deal].into_iter().chain(round.moves().iter().map(entry_for)));
        let rules = Ruleset { decks: board.rules.decks, ..setup.ruleset() };
        let game = Match::replay(rules, setup.seats, &log).ok()?;
        if !game.holds_cards(seat) {
            return None;
        }

        let mut players = Vec::from_iter((1..board.seats).map(Player::Computer));
        players.insert(seat.index(), Player::Person(me.clone()));
        let state = MatchState::new(Roster::new(players, Vec::new()), NOW);
        let phase = TablePhase::Match(SeatedMatch { setup, game, state, new_entries: Vec::new() });
        let table = Table { version: 1, ..Table::new(TableId(1), setup, Wording::default(), phase) };
        Some(LocalTable::new(table, me, log, effort, chance))
    }

    pub fn save(&self) -> SavedGame {
        let rules =
            self.table.phase.any_match().map_or(self.table.setup.ruleset(), |seated| seated.public_state().rules);
        let log = self.log.iter().map(stored_entry::encode).map(|(kind, body)| (kind.into(), body));
        SavedGame { rules, table: self.table.save(), log: log.collect() }
    }

    /// `None` if the saved game is damaged.
    pub fn restore(saved: SavedGame, effort: Effort, chance: Chance) -> Option<LocalTable> {
        let entries = saved.log.iter().map(|(kind, body)| stored_entry::decode(kind, body));
        let log: Vec<Entry> = entries.collect::<Option<_>>()?;

        let Some(Entry::Deal(first_deal)) = log.first() else { return None };
        let seats = first_deal.hands.len();
        if !(MIN_SEATS..=MAX_SEATS).contains(&seats) {
            return None;
        }

        let game = Match::replay(saved.rules, seats, &log).ok()?;
        let table = saved.table.restore(TableId(1), 1, Some(game))?;
        let me = table.person(ME)?.clone();
        Some(LocalTable::new(table, me, log, effort, chance))
    }

    pub fn name(&self) -> &str {
        &self.me.person.name
    }

    pub const fn setup(&self) -> &Setup {
        self.table.setup()
    }

    pub fn daily_result(&self) -> Option<DailyResult> {
        self.table.daily_result()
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

    /// Suggests a card. It must be that seat's turn to play one.
    pub fn hint(&self, own: &SeatView) -> Hint {
        ai::hint(own, self.effort)
    }

    pub fn players(&self) -> Vec<Player> {
        self.view().phase.any_match().map_or_else(Vec::new, |game| game.players().cloned().collect())
    }

    /// The person's decisions in the finished round with this number, or else in the last that is finished.
    pub fn decisions(&self, number: Option<u8>) -> Option<Decisions> {
        let public_state = self.table.phase.any_match()?.public_state();
        let number = number.unwrap_or(public_state.scores.rounds_played());

        let my_index = self.players().iter().position(|player| player.person().is_some())?;
        Decisions::in_round(public_state.rules, &self.log, number, Seat(my_index as u8))
    }

    /// The cards that the person has played, in order.
    pub fn own_cards(&self) -> Vec<Card> {
        let own_card = |entry: &Entry| match *entry {
            Entry::Move(Move::Play(card), Mover::Person | Mover::Forced) => Some(card),
            _ => None,
        };
        self.log.iter().filter_map(own_card).collect()
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.step(Input::Action(self.me.clone(), action))
    }

    /// Takes the next step that is not the person's to take. False if the table waits for them, or is closed.
    pub fn advance(&mut self) -> bool {
        self.advance_at(Duration::ZERO).is_some()
    }

    /// Like `advance`, but returns how long after the last step this one is due. `beat` is the unit of the
    /// table's waits.
    pub fn advance_at(&mut self, beat: Duration) -> Option<Duration> {
        let decided =
            self.table.computer_decision().and_then(|question| question.decide(self.effort, &mut self.chance));
        match self.table.next_due(beat, |_| self.preferences, decided)? {
            Due { step: AutomaticStep::GoIdle(_) | AutomaticStep::AllGoIdle, .. } => None,
            due => {
                self.step(Input::Due(due.step)).ok()?;
                Some(NOW.until(due.at))
            }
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

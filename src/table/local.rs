//! A solo table with no server: nothing is stored, and time passes only when the table itself has a step to take.

use std::time::Duration;

use super::{
    Action, Actor, Automatic, Chance, Due, Input, NewTable, Refusal, Setup, Table, TableEvent, TableId, TableView,
    Viewer,
};
use crate::{
    ai::{self, Effort, Hint},
    game::{Decisions, Entry, Time},
    people::{Person, PersonId, Preferences},
    rules::SeatView,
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
}

impl LocalTable {
    pub fn deal(name: &str, mut setup: Setup, effort: Effort, mut chance: Chance) -> LocalTable {
        setup.solo = true;
        let host = Person::new(ME, name);
        let opened = Table::open(NewTable::new(TableId(1), host.clone(), setup), NOW, &mut chance);
        let log = opened.entries.into_iter().map(|(_, entry)| entry).collect();
        LocalTable { table: opened.table, me: host.into(), chance, effort, events: opened.events, log }
    }

    pub fn view(&self) -> TableView {
        self.table.view_for(&Viewer::person(ME), NOW)
    }

    /// The events since the last call.
    pub fn take_events(&mut self) -> Vec<TableEvent> {
        std::mem::take(&mut self.events)
    }

    /// It must be that seat's turn to play a card.
    pub fn hint(&self, own: &SeatView) -> Hint {
        ai::hint(own, self.effort)
    }

    /// The person's decisions in the last round that is finished.
    pub fn last_decisions(&self) -> Option<Decisions> {
        let view = self.view();
        let (own, deals) = (view.own()?, self.log.iter().filter(|entry| matches!(entry, Entry::Deal(_))).count() as u8);
        (1..=deals).rev().find_map(|number| Decisions::in_round(own.public.board.rules, &self.log, number, own.seat))
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.step(Input::Action(self.me.clone(), action))
    }

    /// Takes the next step that is not the person's to take. False if the table waits for them, or is closed.
    pub fn advance(&mut self) -> bool {
        let decided = self.table.question().and_then(|question| question.answer(self.effort, &mut self.chance));
        match self.table.next_due(Duration::ZERO, |_| Preferences::default(), decided) {
            None | Some(Due { step: Automatic::GoIdle(_), .. }) => false,
            Some(due) => self.step(Input::Due(due.step)).is_ok(),
        }
    }

    fn step(&mut self, input: Input) -> Result<(), Refusal> {
        let step = self.table.step(input, NOW, &mut self.chance);
        if let Some(change) = step.change {
            self.table = change.table;
            self.events.extend(change.events);
            self.log.extend(change.entries.into_iter().map(|(_, entry)| entry));
        }
        step.answer
    }
}

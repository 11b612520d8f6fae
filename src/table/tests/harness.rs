//! A table on a clock that the test moves.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use crate::{
    ai::Effort,
    cards::Hand,
    game::{Entry, MatchEvent, Time},
    people::{Person, PersonId, Preferences},
    ranking::RoundOutcome,
    table::*,
};

pub const AISHA: PersonId = PersonId(1);
pub const HASSAN: PersonId = PersonId(2);
pub const ZOYA: PersonId = PersonId(3);
/// The only one who is a moderator.
pub const MODERATOR: PersonId = PersonId(9);
pub const STOP: Action = Action::Stop { confirmed: true };
pub const LEAVE: Action = Action::Leave { confirmed: true };
pub const PACE: Duration = Duration::from_secs(1);

pub struct Harness {
    pub table: Table,
    pub now: Time,
    pub chance: Chance,
    pub preferences: Preferences,
    pub log: Vec<Entry>,
    pub events: Vec<TableEvent>,
    pub rounds: Vec<RoundOutcome>,
}

pub fn person(id: PersonId) -> Person {
    Person::new(id, format!("P{}", id.0))
}

pub fn setup(changes: &[(Setting, &str)]) -> Setup {
    let mut setup = Setup::default();
    for &(setting, value) in changes {
        setup.set(setting, value, 1).unwrap();
    }
    setup
}

/// A source of chance whose next deal is these hands.
pub fn stacked(hands: &[&str]) -> Chance {
    let hands = hands.iter().map(|hand| hand.split(' ').map(|card| card.parse().unwrap()).collect::<Hand>());
    Chance::new(StdRng::seed_from_u64(1)).stacked(hands.collect())
}

impl Harness {
    /// Aisha is the host.
    pub fn open(setup: Setup, chance: Chance) -> Harness {
        Harness::of(NewTable::new(TableId(1), person(AISHA), setup), chance)
    }

    pub fn of(new: NewTable, mut chance: Chance) -> Harness {
        Harness::after(Table::open(new, Time(0), &mut chance), chance)
    }

    pub fn after(opened: Change, chance: Chance) -> Harness {
        let mut harness = Harness {
            table: opened.table.clone(),
            now: Time(0),
            chance,
            preferences: Preferences::default(),
            log: Vec::new(),
            events: Vec::new(),
            rounds: Vec::new(),
        };
        harness.keep(opened);
        harness
    }

    pub fn lobby(friends: &[PersonId], changes: &[(Setting, &str)]) -> Harness {
        let mut harness = Harness::open(setup(changes), Chance::new(StdRng::seed_from_u64(1)));
        for &friend in friends {
            harness.act(friend, Action::Join).unwrap();
        }
        harness
    }

    /// Aisha and her friends take the first seats, and computers any others. Aisha leads.
    pub fn dealt(friends: &[PersonId], hands: &[&str], changes: &[(Setting, &str)]) -> Harness {
        let seats = hands.len().to_string();
        let mut harness = Harness::lobby(friends, &[changes, &[(Setting::Seats, &seats)]].concat());
        harness.deal(hands);
        harness
    }

    /// Aisha's game in a browser against computers. She leads.
    pub fn solo(hands: &[&str]) -> Harness {
        let mut setup = setup(&[(Setting::Seats, &hands.len().to_string())]);
        setup.solo = true;
        setup.allows_undo = true;
        Harness::open(setup, stacked(hands))
    }

    pub fn deal(&mut self, hands: &[&str]) {
        self.chance = stacked(hands);
        self.act(AISHA, Action::Deal).unwrap();
    }

    fn keep(&mut self, change: Change) {
        self.table = change.table;
        self.log.extend(change.entries.into_iter().map(|(_, entry)| entry));
        self.events.extend(change.events);
        self.rounds.extend(change.finished_rounds);
    }

    pub fn step(&mut self, input: Input) -> Result<(), Refusal> {
        let step = self.table.step(input, self.now, &mut self.chance);
        if let Some(change) = step.change {
            self.keep(change);
        }
        step.answer
    }

    pub fn act(&mut self, id: PersonId, action: Action) -> Result<(), Refusal> {
        self.step(Input::Action(Actor { is_moderator: id == MODERATOR, ..person(id).into() }, action))
    }

    pub fn play(&mut self, id: PersonId, card: &str) -> Result<(), Refusal> {
        self.act(id, Action::Play { turn: self.table.turn(), card: card.parse().unwrap() })
    }

    pub fn view(&self, person: PersonId) -> TableView {
        let viewer = Viewer { person, is_moderator: person == MODERATOR, preferences: self.preferences };
        self.table.view_for(&viewer, self.now)
    }

    pub fn game(&self) -> MatchView {
        self.view(PersonId::UNKNOWN).phase.any_match().unwrap().clone()
    }

    pub fn close_reason(&self) -> Option<CloseReason> {
        self.view(AISHA).phase.close_reason()
    }

    pub fn next_due(&mut self) -> Option<Due> {
        let decided =
            self.table.computer_decision().and_then(|question| question.decide(Effort::playouts(1), &mut self.chance));
        self.table.next_due(PACE, |_| self.preferences, decided)
    }

    /// Lets time pass, and the table take each step as it falls due.
    pub fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while let Some(due) = self.next_due().filter(|due| due.at <= end) {
            self.now = self.now.max(due.at);
            self.step(Input::Due(due.step)).unwrap();
        }
        self.now = end;
    }

    pub fn count_events(&self, is_counted: impl Fn(&MatchEvent) -> bool) -> usize {
        self.events.iter().filter(|numbered| is_counted(&numbered.event)).count()
    }
}

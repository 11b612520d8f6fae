//! A tournament with a clock, whose tables end as a test says.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use crate::{
    calendar::Zone,
    game::Time,
    people::{Person, PersonId},
    rules::Seat,
    table::{Authority, Chance, TableId, TournamentId},
    tournament::*,
};

pub const PACE: Duration = Duration::from_secs(1);
pub const ORGANISER: i64 = 1000;

pub struct Harness {
    pub tournament: Tournament,
    pub now: Time,
    pub chance: Chance,
}

fn person(number: i64) -> Person {
    Person::new(PersonId(number), format!("P{number}"))
}

impl Harness {
    /// A tournament with the people numbered from 1 to `people` signed up.
    pub fn new(people: i64, start: Option<&str>, stages: Option<u8>, seed: u64) -> Harness {
        let choices = TournamentOptions {
            start: start.map(Into::into),
            stages: stages.map(|count| count.to_string()),
            ..Default::default()
        };
        let (plan, _) = choices.plan(Default::default(), Default::default(), &Zone::default(), Time(0)).unwrap();
        let tournament = Tournament::open(TournamentId(1), person(ORGANISER), plan, Time(0));
        let mut harness = Harness { tournament, now: Time(0), chance: Chance::new(StdRng::seed_from_u64(seed)) };
        for number in 1..=people {
            harness.act(number, TournamentAction::SignUp).unwrap();
        }
        harness
    }

    pub fn started(people: i64, stages: u8) -> Harness {
        let mut harness = Harness::new(people, None, Some(stages), 1);
        harness.act(ORGANISER, TournamentAction::Start { confirmed: true }).unwrap();
        harness
    }

    pub fn step(&mut self, input: TournamentInput) -> Result<(), TournamentRefusal> {
        if let Some(next) = self.tournament.step(input, self.now, &mut self.chance)? {
            self.tournament = next;
        }
        Ok(())
    }

    pub fn act(&mut self, number: i64, action: TournamentAction) -> Result<(), TournamentRefusal> {
        self.step(TournamentInput::Action(person(number).into(), action))
    }

    /// Moves the clock to the next step that is due, and takes it. Returns how many minutes that took.
    pub fn wait(&mut self) -> u64 {
        let before = self.now;
        let due = self.tournament.next_due(PACE).expect("something is due");
        self.now = due.max(before);
        self.step(TournamentInput::Due(PACE)).unwrap();
        before.until(self.now).as_secs() / 60
    }

    pub fn view(&self) -> TournamentView {
        self.tournament.view_for(PersonId::UNKNOWN, Authority::Player, PACE)
    }

    /// The people at each table that is not done, by seat.
    pub fn seating(&self) -> Vec<Vec<i64>> {
        let people =
            |table: TableInstructions| table.players.iter().filter_map(|player| Some(player.person()?.id.0)).collect();
        self.tournament.table_instructions().into_iter().map(people).collect()
    }

    pub fn open_table(&mut self, number: usize) {
        self.step(TournamentInput::SetLocation(number, number.to_string())).unwrap();
        self.step(TournamentInput::SetTableId(number, TableId(1))).unwrap();
        self.step(TournamentInput::Opened(number)).unwrap();
    }

    /// At every table, lower numbers go out first in one round.
    pub fn play_stage(&mut self) {
        for table in self.tournament.table_instructions() {
            let mut seats = Vec::from_iter(Seat::all(table.players.len()));
            seats.sort_by_key(|seat| table.players[seat.index()].person().map(|person| person.id));
            let report = TableReport { rounds: vec![seats], ..Default::default() };
            self.step(TournamentInput::Closed(table.number, report)).unwrap();
        }
    }
}

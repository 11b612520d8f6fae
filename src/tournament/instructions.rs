//! What a tournament's tables must be doing. These instructions are safe to carry out any number of times.

use super::{Attendance, TableProgress, Tournament, stage::StageTable};
use crate::{
    game::Time,
    people::{Person, PersonId},
    table::{Action, Actor, Input, Player, Setup, TournamentTable, Wording},
};

/// The instructions for one table that is not done.
pub struct TableInstructions {
    /// The table's index in its stage.
    pub number: usize,
    pub progress: TableProgress,
    /// The key of the table's location, once it has one.
    pub location: Option<String>,
    pub setup: Setup,
    pub wording: Wording,
    /// The players, indexed by seat. A computer has the seat of anyone who has gone.
    pub players: Vec<Player>,
    /// The tournament is over.
    pub is_cancelled: bool,
    paused_until: Option<Time>,
    leavers: Vec<Leaver>,
}

/// Someone who was drawn at the table, and is no longer in the tournament.
enum Leaver {
    Withdrawn(Person),
    Removed(PersonId),
}

impl Tournament {
    pub fn table_instructions(&self) -> Vec<TableInstructions> {
        let unfinished = self.tables().iter().enumerate().filter(|(_, table)| !table.is_done());
        unfinished.map(|(number, table)| self.instructions_for(number, table)).collect()
    }

    fn instructions_for(&self, number: usize, table: &StageTable) -> TableInstructions {
        let stage = self.stages.len() as u8;
        let stages = self.stage_count() as u8;
        let tournament_table = TournamentTable { tournament: self.id, stage, stages, table: number as u8 + 1 };

        let mut players = Vec::new();
        let mut leavers = Vec::new();
        for (seat, entrant) in table.seats() {
            let entrant = &self.entrants[entrant];
            let computer = Player::Computer(seat.0 + 1);
            match (&entrant.person, entrant.attendance) {
                (Some(person), Attendance::Seated) => players.push(Player::Person(person.clone())),
                (Some(person), Attendance::Removed) => {
                    players.push(computer);
                    leavers.push(Leaver::Removed(person.id));
                }
                (Some(person), _) => {
                    players.push(computer);
                    leavers.push(Leaver::Withdrawn(person.clone()));
                }
                (None, _) => players.push(computer),
            }
        }

        TableInstructions {
            number,
            progress: table.progress,
            location: self.locations[number].clone(),
            setup: self.plan.setup.for_tournament_table(
                Some(tournament_table),
                players.len(),
                table.rounds.len() as u8,
            ),
            wording: self.plan.wording.clone(),
            is_cancelled: !self.is_open(),
            paused_until: self.paused_until,
            players,
            leavers,
        }
    }
}

impl TableInstructions {
    /// The inputs that make the open table follow these instructions. They change nothing at one that already does.
    pub fn inputs(&self) -> Vec<Input> {
        if self.is_cancelled {
            return vec![Input::Cancel];
        }

        let departures = self.leavers.iter().map(|leaver| match leaver {
            Leaver::Removed(person) => Input::Action(Actor::system(), Action::Kick(*person)),
            // Someone who withdraws keeps the round in play on their record, as at any table.
            Leaver::Withdrawn(person) => Input::Action(person.clone().into(), Action::Leave { confirmed: true }),
        });
        departures.chain([Input::SetTournamentPause(self.paused_until)]).collect()
    }
}

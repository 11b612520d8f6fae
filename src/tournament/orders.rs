//! What a tournament's tables must be doing. Whoever runs them can carry these out any number of times.

use super::{Attendance, TableProgress, Tournament, stage::StageTable};
use crate::{
    game::Time,
    people::Person,
    table::{Action, Actor, Input, Player, Setup, Sitting, Wording},
};

/// For one table that is not done.
pub struct TableOrder {
    pub number: usize,
    pub progress: TableProgress,
    pub place: Option<String>,
    pub setup: Setup,
    pub wording: Wording,
    /// By seat. A computer has the seat of anyone who has gone.
    pub players: Vec<Player>,
    /// The tournament is over.
    pub is_called_off: bool,
    paused_until: Option<Time>,
    /// Those who have gone, with whether they were removed.
    leavers: Vec<(Person, bool)>,
}

impl Tournament {
    pub fn orders(&self) -> Vec<TableOrder> {
        let undone = self.tables().iter().enumerate().filter(|(_, table)| !table.is_done());
        undone.map(|(number, table)| self.order(number, table)).collect()
    }

    fn order(&self, number: usize, table: &StageTable) -> TableOrder {
        let (stage, stages) = (self.stages.len() as u8, self.stage_count() as u8);
        let sitting = Sitting { tournament: self.id, stage, stages, table: number as u8 + 1 };
        let (mut players, mut leavers) = (Vec::new(), Vec::new());
        for (seat, entrant) in table.seats().map(|(seat, entrant)| (seat, &self.entrants[entrant])) {
            match entrant.person.clone() {
                Some(person) if entrant.attendance == Attendance::Seated => players.push(Player::Person(person)),
                person => {
                    players.push(Player::Computer(seat.0 + 1));
                    leavers.extend(person.map(|person| (person, entrant.attendance == Attendance::Removed)));
                }
            }
        }
        TableOrder {
            number,
            progress: table.progress,
            place: self.places[number].clone(),
            setup: self.plan.setup.for_sitting(Some(sitting), players.len(), table.rounds.len() as u8),
            wording: self.plan.wording.clone(),
            is_called_off: !self.is_open(),
            paused_until: self.paused_until,
            players,
            leavers,
        }
    }
}

impl TableOrder {
    /// What brings the open table into line. One that is in line already refuses each, or stays as it is.
    pub fn inputs(&self) -> Vec<Input> {
        if self.is_called_off {
            return vec![Input::CallOff];
        }
        // One who withdraws keeps the round in play on their record, as at any table.
        let leave = |(person, was_removed): &(Person, bool)| match was_removed {
            true => Input::Action(Actor::authority(), Action::Kick(person.id)),
            false => Input::Action(person.clone().into(), Action::Leave { confirmed: true }),
        };
        self.leavers.iter().map(leave).chain([Input::Hold(self.paused_until)]).collect()
    }
}

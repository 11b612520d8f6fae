//! A table that a tournament runs: dealt at once, on a time limit, and with no votes.

use std::time::Duration;

use super::{
    Action, Authority, Chance, Change, Player, Refusal, Setup, Table, TableId, TablePhase, Wording, seated::SeatedMatch,
};
use crate::{
    game::{Presence, Time},
    people::{Person, PersonId},
    rules::Seat,
};

/// A tournament's table may take this long for each of its rounds, counted over the whole match.
pub const TIME_PER_ROUND: Duration = Duration::from_mins(10);
/// No turn timer starts before this has passed, so that people can find their seats.
const TIME_TO_ARRIVE: Duration = Duration::from_secs(60);

impl Table {
    /// Opens a tournament's table. `players` are indexed by seat, and computers take any seats after them.
    pub fn open_tournament_table(
        id: TableId,
        setup: Setup,
        wording: Wording,
        mut players: Vec<Player>,
        now: Time,
        chance: &mut Chance,
    ) -> Change {
        players.extend((players.len()..setup.seats).map(|seat| Player::Computer(seat as u8 + 1)));
        let mut seated = SeatedMatch::start(setup, players, Vec::new(), now, chance);

        let timers_start_at = now + TIME_TO_ARRIVE;
        seated.state.timers_start_at = Some(timers_start_at);
        seated.state.ends_at = Some(timers_start_at + TIME_PER_ROUND * setup.tournament_table_rounds().into());

        let mut table = Table::new(id, setup, wording, TablePhase::Match(seated));
        table.settle(now, chance);
        table.into_change(0)
    }

    /// The people who have left with cards in hand or rounds to play, which at a tournament's table costs their entry.
    pub fn deserters(&self) -> Vec<Person> {
        let Some(seated) = self.phase.any_match() else { return Vec::new() };
        let roster = &seated.state.roster;
        let public_state = seated.public_state();

        let deserted = public_state.changed_hands.iter().filter(|&seat| public_state.presence(seat) == Presence::Left);
        let holder = |seat: Seat| roster.predecessor_at(seat).unwrap_or(&roster.players[seat.index()]).person();
        deserted.filter_map(holder).cloned().collect()
    }
}

impl SeatedMatch {
    /// At a tournament's table, refuses the actions that are the tournament's to decide.
    pub(super) fn check_at_tournament_table(
        &self,
        person: PersonId,
        authority: Authority,
        action: &Action,
    ) -> Result<(), Refusal> {
        match action {
            _ if self.setup.tournament_table.is_none() => Ok(()),
            Action::Stop { .. } | Action::Void | Action::Kick(_) if self.is_impartial_moderator(person, authority) => {
                Ok(())
            }
            Action::Stop { .. }
            | Action::StopAfterRound
            | Action::Void
            | Action::Kick(_)
            | Action::Pause
            | Action::Resume => Err(Refusal::InTournament),
            _ => Ok(()),
        }
    }

    /// Begins or ends the tournament's pause, which is not taken from the table's time.
    pub(super) fn set_tournament_pause(&mut self, until: Option<Time>, now: Time) {
        match (self.state.pause.until, until.filter(|&until| until > now)) {
            (None, Some(until)) => {
                self.state.pause.until = Some(until);
                self.state.ends_at = self.state.ends_at.map(|end| end + now.until(until));
            }
            (Some(planned_end), None) => {
                self.state.ends_at = self.state.ends_at.map(|end| end - now.until(planned_end));
                self.end_pause(now);
            }
            _ => {}
        }
    }
}

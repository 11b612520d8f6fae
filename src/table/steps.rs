//! What people's actions do to a table, up to the deal.

use std::time::Duration;

use super::{
    Action, Ending, Lobby, Opening, Person, Player, Refusal, Table,
    chance::Chance,
    state::{Stage, State},
};
use crate::{
    game::{Match, Presence},
    store::{PersonId, Time},
};

impl Table {
    pub(super) fn open(opening: Opening, now: Time, downtime: Duration, chance: &mut Chance) -> Table {
        let Opening { id, place, host, setup, style, venue } = opening;
        let stage = Stage::Lobby(Lobby::new(host, &setup, now));
        let state = State {
            place,
            setup,
            style,
            venue,
            stage,
            latecomers: Vec::new(),
            predecessors: Vec::new(),
            stop_votes: Vec::new(),
            ending: None,
            since: now,
            take_pending: false,
            downtime,
        };
        let mut table = Table { id, version: 0, state, game: None, unsaved: Vec::new() };
        if setup.solo {
            table.start_match(now, chance);
        }
        table
    }

    /// Does what the person asks, or refuses before changing anything.
    pub(super) fn act(
        &mut self,
        person: &Person,
        action: &Action,
        now: Time,
        chance: &mut Chance,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Forget => self.forget(person.id, now),
            _ if self.ending().is_some() => return Err(Refusal::Closed),
            Action::Replace if self.is_paused() => self.close(Ending::Replaced, now, chance),
            Action::Replace => return Err(Refusal::InUse),
            Action::Stop { moderator: true } => self.close(Ending::Stopped, now, chance),
            Action::Stop { .. } if !self.is_seated(person.id) => self.seat_of(person.id).map(drop)?,
            Action::Stop { .. } if self.state.stop_votes.contains(&person.id) => {}
            Action::Stop { .. } => self.state.stop_votes.push(person.id),
            _ if self.lobby().is_some() => self.act_in_lobby(person, action, now, chance)?,
            Action::Join => self.ask_for_seat(person)?,
            Action::Look if self.is_waiting(person.id) => {}
            Action::Leave { .. } if self.is_waiting(person.id) => self.state.latecomers.retain(|it| it.id != person.id),
            _ => self.act_in_match(person.id, action, now)?,
        }
        Ok(())
    }

    fn act_in_lobby(
        &mut self,
        person: &Person,
        action: &Action,
        now: Time,
        chance: &mut Chance,
    ) -> Result<(), Refusal> {
        let State { stage: Stage::Lobby(lobby), setup, .. } = &mut self.state else {
            return Err(Refusal::AlreadyDealt);
        };
        if matches!(action, Action::AddBot | Action::RemoveBot | Action::OpenRules | Action::Change(..) | Action::Deal)
        {
            lobby.act_as_host(person.id, now)?;
        }
        match action {
            Action::Join => lobby.join(person, setup)?,
            Action::Leave { .. } => lobby.leave(person.id, now)?,
            Action::AddBot => lobby.add_bot(setup)?,
            Action::RemoveBot => lobby.remove_bot(setup)?,
            Action::Change(setting, value) => lobby.change(setup, *setting, value)?,
            Action::Look => _ = lobby.index_of(person.id)?,
            Action::OpenRules | Action::Deal => {}
            _ => return Err(Refusal::NotDealtYet),
        }
        self.state.since = now;
        if *action == Action::Deal {
            self.start_match(now, chance);
        }
        Ok(())
    }

    /// Takes the person off the table without a trace. In a match, their seat becomes a computer player's.
    fn forget(&mut self, person: PersonId, now: Time) {
        if let Ok(seat) = self.seat_of(person)
            && self.ending().is_none()
        {
            self.set_presence(seat, Presence::Left, now);
        }
        self.state.stop_votes.retain(|&voter| voter != person);
        self.state.latecomers.retain(|waiting| waiting.id != person);
        match &mut self.state.stage {
            Stage::Lobby(lobby) => _ = lobby.leave(person, now),
            Stage::Match(players) => {
                let earlier = self.state.predecessors.iter_mut().map(|earlier| &mut earlier.player);
                let everyone: Vec<&mut Player> = players.iter_mut().chain(earlier).collect();
                let number = 1 + everyone.iter().filter(|player| matches!(player, Player::Computer(_))).count();
                let theirs = everyone.into_iter().filter(|player| player.is(person));
                theirs.for_each(|player| *player = Player::Computer(number as u8));
            }
        }
    }

    fn start_match(&mut self, now: Time, chance: &mut Chance) {
        let Some(players) = self.lobby().map(|lobby| lobby.seating(chance)) else { return };
        self.game = Some(Match::new(self.setup().ruleset(), players.len()));
        self.state.stage = Stage::Match(players);
        self.deal(now, chance);
    }
}

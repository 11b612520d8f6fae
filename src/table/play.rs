//! What changes a match: moves, coming and going, and its end.

use super::{
    Action, Actor, Authority, AutomaticStep, Chance, CloseReason, DailyResult, Player, Setup,
    daily::PLAYERS_SEAT,
    roster::Roster,
    seated::{MatchState, SeatedMatch},
};
use crate::{
    ai::{self, Effort, Level},
    game::{self, Entry, Match, Mover, Presence, RoundResult, Time},
    people::PersonId,
    ranking::{Holder, RoundOutcome},
    rules::{Move, Phase, Seat},
};

const TIMEOUTS_UNTIL_AWAY: u8 = 2;

impl SeatedMatch {
    pub fn start(
        setup: Setup,
        players: Vec<Player>,
        kicked: Vec<PersonId>,
        now: Time,
        chance: &mut Chance,
    ) -> SeatedMatch {
        let game = Match::new(setup.ruleset(), players.len());
        let roster = Roster::new(players, kicked);
        let state = MatchState::new(roster, now);
        let mut seated = SeatedMatch { setup, game, state, new_entries: Vec::new() };
        seated.deal(now, chance);
        seated
    }

    /// Gives the person hints and no timer for the whole match, which has just been dealt.
    pub(super) fn help(&mut self, person: PersonId) {
        if let Ok(seat) = self.seat_of(person) {
            self.append(Entry::Help(seat));
        }
    }

    /// Adds an entry to the log. Entries are checked before they get here, so one that is refused is a bug.
    fn append(&mut self, entry: Entry) {
        let number = self.game.entry_count();
        if let Err(error) = self.game.apply(&entry) {
            panic!("a table made a bad entry: {error}");
        }
        self.new_entries.push((number, entry));
    }

    /// Begins a new wait, which restarts the timers.
    pub(super) fn start_waiting(&mut self, now: Time) {
        self.state.since = now;
        self.state.take_pending = false;
    }

    fn deal(&mut self, now: Time, chance: &mut Chance) {
        self.seat_latecomers();

        let public_state = self.public_state();
        let deal_event = public_state.events.len();
        let deal = match self.setup.daily {
            Some(daily) => daily.number.deal(),
            None => chance.deal(&public_state.rules, public_state.seats(), public_state.scores.handicap()),
        };
        self.append(Entry::Deal(deal));

        self.give_vacated_seats_to_computers(deal_event);
        for ballot in self.state.ballots() {
            ballot.clear();
        }
        self.state.ready_for_deal.clear();
        self.start_waiting(now);
    }

    /// A round that is not on a person's record is not shown under their name either.
    fn give_vacated_seats_to_computers(&mut self, from_event: usize) {
        for seat in self.public_state().round.vacated.iter() {
            let roster = &mut self.state.roster;
            if !matches!(roster.players[seat.index()], Player::Computer(_)) {
                roster.give_seat(seat, roster.new_computer(), from_event);
            }
        }
    }

    /// Gives each latecomer the best seat that is left: one without the handicap, and with the lowest score.
    fn seat_latecomers(&mut self) {
        for person in std::mem::take(&mut self.state.roster.latecomers) {
            let public_state = self.public_state();
            let handicapped = public_state.scores.handicap().map(|handicap| handicap.seat);
            let disadvantage = |&seat: &Seat| (Some(seat) == handicapped, public_state.scores.total(seat));
            let Some(seat) = self.spare_seats().min_by_key(disadvantage) else { return };

            let event = public_state.events.len();
            self.state.roster.give_seat(seat, Player::Person(person), event);
            self.state.holding_results.retain(|&other| other != seat);
            self.append(Entry::Join(seat));
        }
    }

    fn make_move(&mut self, step: Move, mover: Mover, now: Time) {
        self.append(Entry::Move(step, mover));
        self.start_waiting(now);
    }

    pub(super) fn set_presence(&mut self, seat: Seat, presence: Presence, now: Time) {
        self.change_presence(Entry::Presence(seat, presence), seat, now);
    }

    /// Logs a change of the seat's presence. The wait restarts only if that changes what the table is waiting for.
    pub(super) fn change_presence(&mut self, entry: Entry, seat: Seat, now: Time) {
        let was_everyone_away = self.is_everyone_away();
        self.append(entry);

        let seat_to_move = self.board().map(|board| board.turn);
        let is_stalled = seat_to_move.is_some_and(|turn| self.presence(turn) == Some(Presence::Idle));
        if seat_to_move == Some(seat) || is_stalled || was_everyone_away != self.is_everyone_away() {
            self.start_waiting(now);
        }
    }

    pub fn mark_present(&mut self, person: PersonId, now: Time) {
        if let Ok(seat) = self.seat_of(person)
            && self.presence(seat) != Some(Presence::Present)
        {
            self.set_presence(seat, Presence::Present, now);
        }
    }

    /// The action has passed `check`.
    pub fn act(&mut self, actor: &Actor, action: &Action, now: Time) {
        let person = &actor.person;
        let authority = Authority::from(actor.is_moderator);

        // A moderator needs no seat for these three.
        if let Action::SetPace(pace) = *action {
            self.setup.pace = pace;
            return;
        }
        if let Action::Kick(target) = *action {
            self.kick(person.id, authority, target, now);
            return;
        }
        if *action == Action::StopAfterRound && authority.is_moderator() {
            self.state.stops_after_round = true;
            return;
        }

        let Ok(seat) = self.seat_of(person.id) else {
            let roster = &mut self.state.roster;
            match action {
                Action::Join if !roster.is_waiting(person.id) => roster.latecomers.push(person.clone()),
                Action::Leave { .. } => roster.stop_waiting(person.id),
                _ => {}
            }
            return;
        };

        match *action {
            Action::Play { card, .. } => self.make_move(Move::Play(card), Mover::Person, now),
            Action::Take { .. } => self.make_move(Move::Take(seat), Mover::Person, now),
            Action::ConsiderTake { .. } => self.state.take_pending = true,
            Action::Hint { .. } if !self.public_state().round.hinted.contains(seat) => self.append(Entry::Hint(seat)),
            Action::Undo { .. } => {
                self.append(Entry::Undo(seat));
                self.start_waiting(now);
            }
            Action::Skip { .. } => self.state.is_skipping = true,
            Action::HoldResults => self.state.holding_results.push(seat),
            Action::NextRound { .. } => self.state.ready_for_deal.push(seat),
            Action::Leave { .. } => self.set_presence(seat, Presence::Left, now),
            Action::HandOver(idle) => self.set_presence(idle, Presence::Covered, now),
            Action::Stop { .. } => {
                self.state.stop_votes.add(person.id);
                self.count_last_round_votes();
            }
            Action::StopAfterRound => {
                self.state.last_round_votes.add(person.id);
                self.count_last_round_votes();
            }
            Action::Pause | Action::Resume => self.vote_on_pause(person.id, now),
            Action::WithdrawVotes => self.state.withdraw_votes(person.id),
            _ => {}
        }
    }

    /// Takes a step that has fallen due. Returns why the match closes, if it does.
    pub fn take_automatic_step(&mut self, step: AutomaticStep, now: Time, chance: &mut Chance) -> Option<CloseReason> {
        match step {
            AutomaticStep::Expire | AutomaticStep::TimeUp => return Some(CloseReason::Expired),
            AutomaticStep::EndPause => self.end_pause(now),
            AutomaticStep::NextDeal => self.deal(now, chance),
            AutomaticStep::Draw(pool) => self.make_move(game::draw(pool, chance.rng()), Mover::Chance, now),
            AutomaticStep::ComputerMove(step) => self.make_move(step, Mover::Computer, now),
            AutomaticStep::ForcedCard(card) => self.make_move(Move::Play(card), Mover::Forced, now),
            AutomaticStep::TimeOut => self.time_out(now),
            AutomaticStep::GoIdle(seat) => self.set_presence(seat, Presence::Idle, now),
            AutomaticStep::AllGoIdle => {
                let present_seats: Vec<Seat> = self.present().map(|(seat, _)| seat).collect();
                for seat in present_seats {
                    self.set_presence(seat, Presence::Idle, now);
                }
            }
        }
        None
    }

    fn time_out(&mut self, now: Time) {
        let Some(round) = self.game.round_in_play() else { return };
        let seat = round.position().board.turn;
        let card = ai::sensible_card(&round.seat_view(seat));
        self.make_move(Move::Play(card), Mover::Timeout, now);

        if self.public_state().timeouts_in_a_row[seat.index()] >= TIMEOUTS_UNTIL_AWAY {
            self.set_presence(seat, Presence::Covered, now);
        }
    }

    pub fn leave_for_good(&mut self, person: PersonId, now: Time) {
        if let Ok(seat) = self.seat_of(person) {
            self.set_presence(seat, Presence::Left, now);
        }
    }

    /// Takes the steps that follow from the last one without any wait. Returns why the match closes, if it does.
    pub fn settle(&mut self, now: Time, chance: &mut Chance) -> Option<CloseReason> {
        let only_computers_hold_cards =
            self.board().is_some_and(|board| !self.staying_seats().any(|seat| board.still_in.contains(seat)));
        if only_computers_hold_cards && !self.is_deserted_unplayed() {
            self.play_out(now, chance);
        }
        self.clear_lapsed_votes();
        self.end_finished_skip();

        if self.public_state().scores.is_over() {
            Some(CloseReason::Finished)
        } else if self.state.stops_after_round && self.board().is_none() {
            Some(CloseReason::Stopped)
        } else {
            (self.staying_seats().count() == 0).then_some(CloseReason::Deserted)
        }
    }

    /// Has computers finish the round at once.
    pub(super) fn play_out(&mut self, now: Time, chance: &mut Chance) {
        // The Ultra level's search would take seconds.
        let level = self.setup.level.min(Level::Hard);
        while let Some(round) = self.game.round_in_play() {
            let board = &round.position().board;
            let step = match board.phase {
                Phase::Draw(pool) => game::draw(pool, chance.rng()),
                _ => ai::choose(level, &round.seat_view(board.turn), Effort::STEADY, chance.rng()),
            };
            self.make_move(step, Mover::Playout, now);
        }
    }

    /// How the try at a daily deal ended. Call this only once the match has closed.
    pub fn daily_result(&self) -> Option<DailyResult> {
        self.setup.daily?;
        let is_given_up = self.public_state().presence(PLAYERS_SEAT) == Presence::Left;
        Some(if is_given_up { DailyResult::GIVEN_UP } else { DailyResult::of(&self.game.round()?.public_view()) })
    }

    pub fn outcome_of(&self, result: &RoundResult) -> RoundOutcome {
        let roster = &self.state.roster;
        let mut outcome = RoundOutcome::of(self.public_state(), result, |seat| self.holder(seat, result));

        outcome.computers = roster.players.iter().map(Player::computer).collect();

        let empty_winning_seat = outcome
            .finishers
            .iter()
            .find(|finisher| finisher.won_match && result.notes.vacated.contains(finisher.seat));
        let removed_winner = empty_winning_seat.and_then(|finisher| roster.predecessor_at(finisher.seat)?.person());
        outcome.removed_winner = removed_winner.filter(|person| !person.is_guest).map(|person| person.id);
        outcome
    }

    /// Whose record the round at this seat goes on.
    fn holder(&self, seat: Seat, result: &RoundResult) -> Holder {
        let roster = &self.state.roster;
        match &roster.players[seat.index()] {
            _ if result.notes.vacated.contains(seat) => Holder::Computer(self.setup.level),
            Player::Computer(_) => Holder::Computer(self.setup.level),
            Player::Person(person) if person.is_guest => Holder::Guest(person.id),
            Player::Person(person) => Holder::Person(person.clone()),
            Player::Erased if roster.erased_guests.contains(&seat) => Holder::Unrecorded,
            Player::Erased => Holder::Erased,
        }
    }
}

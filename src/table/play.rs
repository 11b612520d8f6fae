//! What changes a match: moves, coming and going, and its end.

use super::{
    Action, Actor, Automatic, Chance, CloseReason, Player, Setup,
    roster::Roster,
    seated::{MatchState, SeatedMatch},
    votes::Ballot,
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

    /// Entries are checked before they get here, so one that is refused is a bug.
    fn append(&mut self, entry: Entry) {
        let number = self.game.entries();
        if let Err(error) = self.game.apply(&entry) {
            panic!("a table made a bad entry: {error}");
        }
        self.new_entries.push((number, entry));
    }

    pub(super) fn start_waiting(&mut self, now: Time) {
        self.state.since = now;
        self.state.take_pending = false;
    }

    fn deal(&mut self, now: Time, chance: &mut Chance) {
        self.seat_latecomers();
        let story = self.story();
        let dealt_at = story.events.len();
        self.append(Entry::Deal(chance.deal(&story.rules, story.seats(), story.scores.handicap())));
        self.rename_vacated_seats(dealt_at);
        self.state.ballots().for_each(Ballot::clear);
        self.start_waiting(now);
    }

    /// A round that is not on someone's record is not told under their name either.
    fn rename_vacated_seats(&mut self, from_event: usize) {
        for seat in self.story().round.vacated.iter() {
            let roster = &mut self.state.roster;
            if !matches!(roster.players[seat.index()], Player::Computer(_)) {
                roster.give_seat(seat, roster.new_computer(), from_event);
            }
        }
    }

    /// Each gets the best seat that is left: one without the handicap, and with the lowest score.
    fn seat_latecomers(&mut self) {
        for person in std::mem::take(&mut self.state.roster.latecomers) {
            let story = self.story();
            let handicapped = story.scores.handicap().map(|handicap| handicap.seat);
            let burden = |&seat: &Seat| (Some(seat) == handicapped, story.scores.total(seat));
            let (Some(seat), event) = (self.spare_seats().min_by_key(burden), story.events.len()) else { return };
            self.state.roster.give_seat(seat, Player::Person(person), event);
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

    /// Starts the wait again only if that changes what the table is waiting for.
    pub(super) fn change_presence(&mut self, entry: Entry, seat: Seat, now: Time) {
        let was_paused = self.is_paused();
        self.append(entry);
        let waits_for = self.board().map(|board| board.turn);
        let stalled = waits_for.is_some_and(|turn| self.presence(turn) == Some(Presence::Idle));
        if waits_for == Some(seat) || stalled || was_paused != self.is_paused() {
            self.start_waiting(now);
        }
    }

    pub fn welcome_back(&mut self, person: PersonId, now: Time) {
        if let Ok(seat) = self.seat_of(person)
            && self.presence(seat) != Some(Presence::Present)
        {
            self.set_presence(seat, Presence::Present, now);
        }
    }

    /// The action has passed `check`.
    pub fn act(&mut self, Actor { person, is_moderator, .. }: &Actor, action: &Action, now: Time) {
        if let Action::Kick(target) = *action {
            return self.kick(person.id, *is_moderator, target, now);
        }
        if *action == Action::StopAfterRound && *is_moderator {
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
            Action::Hint { .. } if !self.story().round.hinted.contains(seat) => self.append(Entry::Hint(seat)),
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
            Action::WithdrawVotes => self.state.ballots().for_each(|ballot| ballot.remove(person.id)),
            _ => {}
        }
    }

    /// Returns why the match closes, if that is what is due.
    pub fn act_alone(&mut self, step: Automatic, now: Time, chance: &mut Chance) -> Option<CloseReason> {
        match step {
            Automatic::Expire | Automatic::TimeUp => return Some(CloseReason::Expired),
            Automatic::EndPause => self.end_pause(now),
            Automatic::NextDeal => self.deal(now, chance),
            Automatic::Draw(pool) => self.make_move(game::draw(pool, chance.rng()), Mover::Chance, now),
            Automatic::ComputerMove(step) => self.make_move(step, Mover::Computer, now),
            Automatic::ForcedCard(card) => self.make_move(Move::Play(card), Mover::Forced, now),
            Automatic::TimeOut => self.time_out(now),
            Automatic::GoIdle(seat) => self.set_presence(seat, Presence::Idle, now),
            Automatic::AllGoIdle => {
                for seat in self.present().map(|(seat, _)| seat).collect::<Vec<_>>() {
                    self.set_presence(seat, Presence::Idle, now);
                }
            }
        }
        None
    }

    fn time_out(&mut self, now: Time) {
        let Some(round) = self.game.round_in_play() else { return };
        let seat = round.position().board.turn;
        self.make_move(Move::Play(ai::sensible_card(&round.seat_view(seat))), Mover::Timeout, now);
        if self.story().timeouts_in_a_row[seat.index()] >= TIMEOUTS_UNTIL_AWAY {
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
        if self.board().is_some_and(|board| !self.staying().any(|seat| board.still_in.contains(seat))) {
            self.play_out(now, chance);
        }
        self.let_votes_lapse();
        if self.story().scores.is_over() {
            Some(CloseReason::Finished)
        } else if self.state.stops_after_round && self.board().is_none() {
            Some(CloseReason::Stopped)
        } else {
            (self.staying().count() == 0).then_some(CloseReason::Deserted)
        }
    }

    pub(super) fn play_out(&mut self, now: Time, chance: &mut Chance) {
        // A search would make "at once" take seconds.
        let level = self.setup.level.min(Level::Hard);
        while let Some(round) = self.game.round_in_play() {
            let board = &round.position().board;
            let step = match board.phase {
                Phase::Draw(pool) => game::draw(pool, chance.rng()),
                _ => ai::choose(level, &round.seat_view(board.turn), Effort::FULL, chance.rng()),
            };
            self.make_move(step, Mover::Playout, now);
        }
    }

    pub fn outcome_of(&self, result: &RoundResult) -> RoundOutcome {
        let roster = &self.state.roster;
        let mut outcome = RoundOutcome::of(self.story(), result, |seat| self.holder(seat, result));

        let number = |player: &Player| if let Player::Computer(number) = player { Some(*number) } else { None };
        outcome.computers = roster.players.iter().map(number).collect();

        let empty_winning_seat =
            outcome.finishers.iter().find(|it| it.won_match && result.notes.vacated.contains(it.seat));
        let removed_winner = empty_winning_seat.and_then(|finisher| roster.predecessor_at(finisher.seat)?.person());
        outcome.removed_winner = removed_winner.filter(|person| !person.is_guest).map(|person| person.id);
        outcome
    }

    /// Whose round it was at this seat.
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

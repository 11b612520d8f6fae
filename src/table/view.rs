//! All that one person may see of a table, and what they may do there. Front ends draw this, and decide nothing.

use serde::Serialize;

use super::{
    Action, Authority, AwaitedTurn, DailyResult, Invitees, Lineup, Motion, PacedTime, Player, Predecessor, Refusal,
    Setup, Table, TableId, TablePhase, TurnStatus, Votes, Wording, lobby::Lobby, seated::SeatedMatch,
};
use crate::{
    cards::{Card, Hand},
    game::{MatchEvent, Presence, Time},
    people::{Person, PersonId, Preferences},
    ranking::MatchOutcome,
    rules::{PublicView, Ruleset, Scoreboard, Seat, SeatView},
};

#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    pub person: PersonId,
    pub is_moderator: bool,
    pub preferences: Preferences,
}

impl Viewer {
    pub fn person(person: PersonId) -> Viewer {
        Viewer { person, is_moderator: false, preferences: Preferences::default() }
    }
}

#[derive(Clone, Serialize)]
pub struct TableView {
    pub id: TableId,
    pub version: u32,
    pub setup: Setup,
    pub wording: Wording,
    /// Who may join, if the table is by invitation.
    pub invitees: Option<Invitees>,
    pub phase: TablePhase<LobbyView, MatchView>,
    /// How many events there have been.
    pub events: usize,
    pub stop_votes: Votes,
    /// When the table closes by itself, if nothing happens.
    pub expires_at: Option<Time>,
    pub viewer: PersonId,
    pub role: Role,
    /// The viewer was removed from this table, or will be when the round ends.
    pub is_removed: bool,
    /// Whether the viewer's `Stop` closes the table without a vote.
    pub is_moderator: bool,
    /// What the viewer may do now. `OpenRules` stands for every `Change`, `SetPace` for every pace, and a play
    /// or take for considering it.
    pub actions: Vec<Action>,
}

/// What the viewer is to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Host,
    /// The viewer has a seat in the lobby or the match.
    Seated,
    /// The viewer gets a seat at the next deal.
    Waiting,
    Watching,
}

impl Role {
    pub const fn is_seated(self) -> bool {
        matches!(self, Role::Host | Role::Seated)
    }
}

#[derive(Clone, Serialize)]
pub struct LobbyView {
    /// The host comes first.
    pub people: Vec<Person>,
    pub bots: usize,
    pub empty_seats: usize,
    /// The person who will have hints and no timer.
    pub helped: Option<PersonId>,
    pub rematch_of: Option<TableId>,
    /// When the table is dealt by itself, if it has no host.
    pub deals_at: Option<Time>,
}

#[derive(Clone, Serialize)]
pub struct MatchView {
    pub rules: Ruleset,
    pub seats: Vec<SeatSummary>,
    pub predecessors: Vec<Predecessor>,
    pub latecomers: Vec<Person>,
    pub scores: Scoreboard,
    /// Counted from 1.
    pub round_number: u8,
    /// The latest round, finished or not.
    pub round: RoundView,
    /// The turn number that an action must name.
    pub turn: u32,
    /// The card that the latest move played from a hand, if it did.
    pub last_play: Option<(Seat, Card)>,
    pub status: TurnStatus,
    pub awaited: Option<AwaitedTurn>,
    /// The viewer's card that is about to be played for them.
    pub forced_card: Option<Card>,
    /// Whether everyone is away from the match.
    pub is_everyone_away: bool,
    /// When the pause ends, if one is on.
    pub pause_ends_at: Option<Time>,
    /// When a tournament's table runs out of time.
    pub ends_at: Option<Time>,
    /// The vote to stop when the round in play ends.
    pub last_round_votes: Votes,
    /// Whether it is decided that the match stops when the round in play ends.
    pub stops_after_round: bool,
    /// The vote to pause or, during a pause, to resume.
    pub pause_votes: Votes,
    /// The votes to remove a person, with that person's seat.
    pub kick_votes: Vec<(Seat, Votes)>,
    /// The motions that the viewer has voted for.
    pub voted_on: Vec<Motion>,
    pub gives_hints: bool,
    /// The seat that has hints and no timer.
    pub helped: Option<Seat>,
    /// Between two rounds, when the next is dealt. `None` while a solo game waits for its player.
    pub next_deal: Option<PacedTime>,
    /// Between two rounds, the seats of the people who have not asked for the next.
    pub not_ready: Vec<Seat>,
    /// The match's result, once the table is closed.
    pub outcome: Option<MatchOutcome>,
    /// The result of a daily deal, once the table is closed.
    pub daily_result: Option<DailyResult>,
    /// Once the table is closed, who held each seat in the finished rounds.
    pub lineup: Lineup,
}

#[derive(Clone, Serialize)]
pub struct SeatSummary {
    pub player: Player,
    /// `None` for a computer player's own seat.
    pub presence: Option<Presence>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RoundView {
    Watching(PublicView),
    Playing(SeatView),
}

impl Table {
    pub fn view_for(&self, viewer: &Viewer, now: Time) -> TableView {
        let authority = Authority::from(viewer.is_moderator);
        let mut actions = self.candidate_actions(viewer.person);
        actions.retain(|action| self.check(viewer.person, authority, action, now).is_ok());

        TableView {
            id: self.id,
            version: self.version,
            setup: self.setup,
            wording: self.wording.clone(),
            invitees: self.invitees.clone(),
            phase: self.phase.map(|lobby| lobby_view(self, lobby), |seated| match_view(self, seated, viewer)),
            events: self.all_events().len(),
            stop_votes: self.stop_votes().unwrap_or_default(),
            expires_at: self.expires_at(),
            viewer: viewer.person,
            role: self.role_of(viewer.person),
            is_removed: self.news().has_removed(viewer.person),
            is_moderator: viewer.is_moderator,
            actions,
        }
    }

    /// `None` after the deal, and at an open table.
    pub(super) fn host(&self) -> Option<&Person> {
        self.phase.lobby().filter(|_| !self.setup.among_strangers)?.people.first()
    }

    pub fn role_of(&self, person: PersonId) -> Role {
        if let Some(lobby) = self.phase.lobby() {
            return match lobby.index_of(person) {
                Ok(_) if self.host().is_some_and(|host| host.id == person) => Role::Host,
                Ok(_) => Role::Seated,
                Err(_) => Role::Watching,
            };
        }

        match self.phase.any_match().map(|seated| seated.seat_of(person)) {
            Some(Ok(_)) => Role::Seated,
            Some(Err(Refusal::NotSeatedYet)) => Role::Waiting,
            _ => Role::Watching,
        }
    }

    /// Every action that a view might offer. `check` then decides which of them it does.
    fn candidate_actions(&self, person: PersonId) -> Vec<Action> {
        let mut actions = vec![
            Action::Join,
            Action::Look,
            Action::Leave { confirmed: true },
            Action::Stop { confirmed: true },
            Action::StopAfterRound,
            Action::Void,
            Action::WithdrawVotes,
            Action::Pause,
            Action::Resume,
        ];
        actions.extend(self.people().into_iter().map(Action::Kick));

        let Some(seated) = self.phase.open_match() else {
            actions.extend([Action::AddBot, Action::RemoveBot, Action::OpenRules, Action::Deal, Action::Help(None)]);
            actions.extend(self.people().into_iter().map(|person| Action::Help(Some(person))));
            return actions;
        };

        let idle = seated.occupants().filter(|occupant| occupant.presence == Presence::Idle);
        actions.extend(idle.map(|occupant| Action::HandOver(occupant.seat)));

        let turn = seated.public_state().turn;
        actions.extend([Action::HoldResults, Action::NextRound { turn }, Action::SetPace(self.setup.pace)]);
        if self.setup.solo {
            actions.extend([Action::Skip { turn }, Action::Undo { turn }]);
        }

        if let (Some(round), Ok(seat)) = (seated.game.round_in_play(), seated.seat_of(person)) {
            let position = round.position();
            actions.push(Action::Take { turn });
            if position.board.turn == seat {
                actions.push(Action::Hint { turn });
                actions.extend(position.hand(seat).distinct().iter().map(|card| Action::Play { turn, card }));
            }
        }
        actions
    }
}

fn lobby_view(table: &Table, lobby: &Lobby) -> LobbyView {
    let empty_seats = lobby.seats() - lobby.people.len() - lobby.bots;
    LobbyView {
        people: lobby.people.clone(),
        bots: lobby.bots,
        empty_seats,
        helped: lobby.helped,
        rematch_of: lobby.rematch_of,
        deals_at: table.deals_at(),
    }
}

fn match_view(table: &Table, seated: &SeatedMatch, viewer: &Viewer) -> MatchView {
    let is_open = table.is_open();
    let public_state = seated.public_state();
    let roster = &seated.state.roster;
    let round = seated.game.round().expect("a match starts with a deal");
    let summary =
        |(seat, player): (Seat, &Player)| SeatSummary { player: player.clone(), presence: seated.presence(seat) };
    let awaited = seated.awaited().filter(|_| is_open);
    let is_awaited = awaited.is_some_and(|awaited| awaited.person == viewer.person);
    let own_seat = seated.seat_of(viewer.person).ok();
    let status = TurnStatus::of(table, seated);
    let is_between_rounds = is_open && status == TurnStatus::BetweenRounds;

    let mut view = MatchView {
        rules: public_state.rules,
        seats: Seat::all(public_state.seats()).zip(&roster.players).map(summary).collect(),
        predecessors: roster.predecessors.clone(),
        latecomers: roster.latecomers.clone(),
        scores: public_state.scores.clone(),
        round_number: public_state.round.number,
        round: match own_seat {
            Some(seat) => RoundView::Playing(round.seat_view(seat)),
            None => RoundView::Watching(round.public_view()),
        },
        turn: public_state.turn,
        last_play: public_state.last_play,
        status,
        awaited,
        forced_card: seated.forced_card(viewer.preferences).filter(|_| is_awaited),
        is_everyone_away: seated.is_everyone_away(),
        pause_ends_at: seated.state.pause.until,
        ends_at: seated.state.ends_at,
        last_round_votes: seated.last_round_votes(),
        stops_after_round: seated.state.stops_after_round,
        pause_votes: seated.pause_votes(),
        kick_votes: seated.kick_votes().collect(),
        voted_on: seated.voted_on(viewer.person),
        gives_hints: seated.gives_hints(own_seat),
        helped: public_state.helped,
        next_deal: seated.next_deal().filter(|_| is_between_rounds),
        not_ready: if is_between_rounds { seated.seats_not_ready().collect() } else { Vec::new() },
        outcome: (!is_open).then(|| MatchOutcome::of(public_state)),
        daily_result: table.daily_result(),
        lineup: Lineup::default(),
    };

    if let Some(outcome) = &view.outcome {
        let round_ends =
            public_state.events.iter().enumerate().filter(|(_, event)| matches!(event, MatchEvent::RoundOver(_)));
        let rounds = Vec::from_iter(round_ends.map(|(number, _)| view.players_at(number).cloned().collect()));
        view.lineup = Lineup::of_match(&rounds, outcome);
    }
    view
}

impl TableView {
    pub fn allows(&self, action: &Action) -> bool {
        self.actions.contains(action)
    }

    /// The distinct cards that the viewer may play now.
    pub fn playable(&self) -> Hand {
        let card = |action: &Action| if let Action::Play { card, .. } = *action { Some(card) } else { None };
        self.actions.iter().filter_map(card).collect()
    }

    /// The viewer's own hand and seat, if they have one.
    pub fn own(&self) -> Option<&SeatView> {
        match &self.phase.any_match()?.round {
            RoundView::Playing(own) => Some(own),
            RoundView::Watching(_) => None,
        }
    }

    /// The seat whose hand the viewer may take now.
    pub fn take_target(&self) -> Option<Seat> {
        let own = self.own()?;
        let may_take = self.actions.iter().any(|action| matches!(action, Action::Take { .. }));
        may_take.then(|| own.public.board.after(own.seat))
    }

    /// The people who have a seat. Nobody has one once the table is closed.
    pub fn seated_people(&self) -> Vec<Person> {
        match &self.phase {
            TablePhase::Lobby(lobby) => lobby.people.clone(),
            TablePhase::Match(game) => {
                let held = game.seats.iter().filter(|seat| seat.presence != Some(Presence::Left));
                held.filter_map(|seat| seat.player.person()).cloned().collect()
            }
            TablePhase::Closed(..) => Vec::new(),
        }
    }

    pub const fn is_seated(&self) -> bool {
        self.role.is_seated()
    }

    pub const fn is_open(&self) -> bool {
        self.phase.close_reason().is_none()
    }

    pub fn awaited(&self) -> Option<AwaitedTurn> {
        self.phase.open_match()?.awaited
    }

    pub fn forced_card(&self) -> Option<Card> {
        self.phase.open_match()?.forced_card
    }
}

impl MatchView {
    pub const fn public(&self) -> &PublicView {
        match &self.round {
            RoundView::Watching(public) | RoundView::Playing(SeatView { public, .. }) => public,
        }
    }

    /// `None` for a computer player's own seat.
    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        self.seats[seat.index()].presence
    }

    /// `None` unless the person has a seat that they have not left.
    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        let is_theirs = |seat: &SeatSummary| seat.player.is(person) && seat.presence != Some(Presence::Left);
        self.seats.iter().position(is_theirs).map(|index| Seat(index as u8))
    }

    pub fn players(&self) -> impl ExactSizeIterator<Item = &Player> {
        self.seats.iter().map(|seat| &seat.player)
    }

    /// Who had each seat at the event with this number.
    pub fn players_at(&self, event: usize) -> impl ExactSizeIterator<Item = &Player> {
        self.players().enumerate().map(move |(seat, player)| {
            let earlier =
                self.predecessors.iter().find(|earlier| earlier.seat.index() == seat && event < earlier.until);
            earlier.map_or(player, |earlier| &earlier.player)
        })
    }
}

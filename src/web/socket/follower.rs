//! What one browser has been sent of a room, and the frames that bring it up to date. Each frame passes the room's
//! gate.

use std::{future, time::Duration};

use tokio::time::{Instant, sleep_until};

use crate::{
    app::{AppError, PresenceView, TableHandle, TableSeats, TournamentHandle, Visit},
    game::Time,
    present::{self, GamePresenter, RoomSurroundings, Viewing, room_view},
    room,
    web::{
        context::RequestContext,
        queries::{past_standings, tournament_view},
    },
    wire::{CurrentTable, Frame},
};

/// A tournament's changes come in bursts, and one frame can show them all.
const TOURNAMENT_FRAME_GAP: Duration = Duration::from_millis(500);

pub(super) struct Follower<'a> {
    context: &'a RequestContext,
    room: Option<SentRoom>,
    /// The room's table. It stays here after it has closed, until the next one opens.
    table: Option<TableHandle>,
    /// How many of this table's events the browser has been told of.
    events_sent: Option<usize>,
    is_in_lobby: bool,
    /// The people in the last view of the table.
    seats: TableSeats,
    presence: Option<Box<PresenceView>>,
    tournament: Option<TournamentHandle>,
    next_tournament_frame_at: Instant,
    last_sent: Instant,
}

/// Everything that a `room` frame is made from.
#[derive(PartialEq)]
struct SentRoom {
    view: room::RoomView,
    parent_code: Option<String>,
    has_open_tournament: bool,
}

/// What has changed, other than the room itself.
pub(super) enum Update {
    TableView,
    TournamentView,
}

impl<'a> Follower<'a> {
    pub fn new(context: &'a RequestContext) -> Follower<'a> {
        Follower {
            context,
            room: None,
            table: None,
            events_sent: None,
            is_in_lobby: false,
            seats: TableSeats::default(),
            presence: None,
            tournament: None,
            next_tournament_frame_at: Instant::now(),
            last_sent: Instant::now(),
        }
    }

    /// When what was sent goes out of date by itself, because the browser's access or a claim runs out.
    pub fn expires_at(&self) -> Option<Time> {
        let access_ends = self.room.as_ref()?.view.expires_at;
        let claim_ends = self.presence.as_ref()?.claims.changes_at();
        access_ends.into_iter().chain(claim_ends).min()
    }

    pub const fn last_sent(&self) -> Instant {
        self.last_sent
    }

    pub fn note_sent(&mut self) {
        self.last_sent = Instant::now();
    }

    pub async fn next_update(&mut self) -> Update {
        let table_changes = async {
            if let Some(table) = &mut self.table
                && table.changed().await
            {
                return;
            }
            future::pending().await
        };
        let tournament_changes = async {
            let Some(tournament) = &mut self.tournament else { return future::pending().await };
            // Boxed, because few sockets follow a tournament.
            Box::pin(sleep_until(self.next_tournament_frame_at)).await;
            if !Box::pin(tournament.changed()).await {
                future::pending().await
            }
        };
        tokio::select! {
            biased;
            () = table_changes => Update::TableView,
            () = tournament_changes => Update::TournamentView,
        }
    }

    /// The frames that show a change to the room.
    pub async fn follow_room(&mut self, visit: &Visit) -> Result<Vec<Frame>, AppError> {
        let mut frames = self.room_frames(visit).await?;
        frames.extend(self.presence_frame(visit)?);
        Ok(frames)
    }

    /// The room, its table and its tournament, if the room differs from what was sent. Other sockets' coming and going
    /// makes no difference.
    async fn room_frames(&mut self, visit: &Visit) -> Result<Vec<Frame>, AppError> {
        let view = visit.view()?;
        if self.tournament.as_ref().map(TournamentHandle::id) != view.tournament {
            self.tournament = self.context.app().room_tournaments.tournament(visit).await?;
        }
        let has_open_tournament = self.tournament.as_ref().is_some_and(TournamentHandle::is_open);
        let room = SentRoom { view, parent_code: visit.parent_code(), has_open_tournament };
        if self.room.as_ref() == Some(&room) {
            return Ok(Vec::new());
        }

        self.follow_table(visit, &room.view).await?;
        let mut frames = vec![self.room_frame(&room)];
        self.room = Some(room);

        frames.push(self.table_frame(visit).await?);
        frames.extend(self.tournament_frame(visit).await?);
        Ok(frames)
    }

    fn room_frame(&self, room: &SentRoom) -> Frame {
        let app = self.context.app();
        let surroundings = RoomSurroundings {
            origin: &self.context.server.links.origin,
            beat: app.pace,
            parent_room: room.parent_code.clone(),
            has_tournament: room.has_open_tournament,
        };
        let face_of = |person| app.people.preferences(person).face;
        Frame::Room { room: Box::new(room_view(self.context.words, &room.view, surroundings, face_of)) }
    }

    /// The frames that show one change.
    pub async fn frames_for(&mut self, visit: &Visit, update: Update) -> Result<Vec<Frame>, AppError> {
        let mut frames = match update {
            Update::TableView => vec![self.table_frame(visit).await?],
            // The room's frame says whether a tournament is open, and brings the tournament's frame with it.
            Update::TournamentView => self.room_frames(visit).await?,
        };
        if frames.is_empty() {
            frames.extend(self.tournament_frame(visit).await?);
        }

        frames.extend(self.presence_frame(visit)?);
        Ok(frames)
    }

    /// The view that an intent has led to, which goes before its answer.
    pub async fn catch_up(&mut self, visit: &Visit) -> Result<Vec<Frame>, AppError> {
        if self.table.as_ref().is_some_and(TableHandle::has_changed) {
            return self.frames_for(visit, Update::TableView).await;
        }
        Ok(Vec::new())
    }

    /// In a lobby, time alone can let someone replace a silent host, so the beat there is a new view.
    pub async fn beat(&mut self, visit: &Visit) -> Result<Vec<Frame>, AppError> {
        if self.is_in_lobby { self.frames_for(visit, Update::TableView).await } else { Ok(vec![Frame::Beat]) }
    }

    async fn follow_table(&mut self, visit: &Visit, room: &room::RoomView) -> Result<(), AppError> {
        let sent = self.room.as_ref().map(|sent| &sent.view);
        if sent.is_none_or(|sent| sent.table != room.table) {
            self.table = self.context.app().rooms.table(visit).await?;
            self.events_sent = None;
        } else if sent.is_some_and(|sent| sent.names_version != room.names_version) {
            // A closed table keeps the names that it closed with, so its standings are read from the records instead.
            self.table.take_if(|table| !table.is_open());
        }
        Ok(())
    }

    async fn table_frame(&mut self, visit: &Visit) -> Result<Frame, AppError> {
        self.seats = TableSeats::default();
        let table = match self.lobby_or_game(visit)? {
            Some(table) => table,
            None => self.no_table(visit).await?,
        };
        self.is_in_lobby = matches!(table, CurrentTable::Lobby(_));
        Ok(Frame::Table { table })
    }

    /// `None` with no table, and for a lobby that closed without a deal.
    fn lobby_or_game(&mut self, visit: &Visit) -> Result<Option<CurrentTable>, AppError> {
        let Some(table) = &mut self.table else { return Ok(None) };
        let Some(room) = &self.room else { return Ok(None) };
        let app = self.context.app();
        let words = self.context.words;

        table.mark_seen();
        let view = visit.view_table(table)?;
        self.seats = TableSeats::from(&view);
        let events_sent = self.events_sent.replace(view.events);
        if let Some(lobby) = view.phase.lobby() {
            return Ok(Some(CurrentTable::Lobby(present::lobby(words, &view, lobby, app.clock.now()))));
        }

        let Some(presenter) = GamePresenter::of(words, room.view.kind, &view) else { return Ok(None) };
        let hidden = visit.hidden_at(&view);
        let preferences = app.people.preferences(self.context.browser.person);
        let viewing = Viewing { events_sent, preferences, now: app.clock.now(), beat: app.pace };
        let game = presenter.hiding(&hidden).game(|numbers| table.events(numbers), viewing);
        Ok(Some(CurrentTable::Game(Box::new(game))))
    }

    async fn no_table(&self, visit: &Visit) -> Result<CurrentTable, AppError> {
        let app = self.context.app();
        let last = app.rooms.last_match(visit).await?;
        Ok(CurrentTable::Empty {
            last: last.map(|result| past_standings(app, self.context.words, &result, visit.person())),
        })
    }

    /// `None` if presence is as it was last sent.
    fn presence_frame(&mut self, visit: &Visit) -> Result<Option<Frame>, AppError> {
        let view = visit.presence(&self.seats)?;
        if self.presence.as_deref() == Some(&view) {
            return Ok(None);
        }

        let presence = Box::new(present::presence(self.context.words, &view));
        self.presence = Some(Box::new(view));
        Ok(Some(Frame::Presence { presence }))
    }

    async fn tournament_frame(&mut self, visit: &Visit) -> Result<Option<Frame>, AppError> {
        let Some(tournament) = &self.tournament else { return Ok(None) };
        self.next_tournament_frame_at = Instant::now() + TOURNAMENT_FRAME_GAP;

        let view = tournament_view(self.context.app(), self.context.words, visit, tournament).await?;
        Ok(Some(Frame::Tournament { tournament: Box::new(view) }))
    }
}

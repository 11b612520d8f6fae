//! One browser in one room, and all that it can do there.

use std::sync::Arc;

use tokio::sync::{broadcast, watch};

use super::{
    Browser, RoomState,
    browsers::NOTE_USE_EVERY,
    codes::{self, new_code, read_code},
    live::LiveRoom,
};
use crate::{
    app::{App, AppError, Caller, CommunitySettings, TableHandle, error::Result, flood::Cost},
    people::{GuestPolicy, Person, PersonId, read_name},
    table::{
        Action, Actor, Choices, Input, MatchResult, PastMatch, Player, Reaction, Refusal, Room, RoomError, RoomId,
        RoomKind, Setup, TableId,
    },
};

const PAST_MATCHES_LISTED: u32 = 20;

#[derive(Clone)]
pub struct Visit {
    pub(super) app: App,
    live: Arc<LiveRoom>,
    pub browser: Browser,
    /// The code that it came by.
    code: Arc<str>,
}

impl App {
    /// Only looks: it joins nothing, and uses nothing up.
    pub async fn visit(&self, browser: Browser, typed_code: &str) -> Result<Visit> {
        let (store, code, now) = (&self.0.services.store, read_code(typed_code), self.clock().now());
        let visit = self.enter(browser, store.find_room(&code).await?.ok_or(RoomError::WrongLink)?, code).await?;
        let state = visit.state()?;
        if state.room.used_at + NOTE_USE_EVERY < now && store.note_room_used(state.room.id, now).await.is_ok() {
            self.refresh_rooms([state.room.id]).await?;
        }
        Ok(visit)
    }

    pub(super) async fn enter(&self, browser: Browser, room: RoomId, code: String) -> Result<Visit> {
        Ok(Visit { app: self.clone(), live: self.live_room(room).await?, browser, code: code.into() })
    }
}

impl RoomState {
    fn open_table(&self) -> Option<&TableHandle> {
        self.table.as_ref().filter(|table| table.is_open())
    }
}

impl Visit {
    /// The room as it stands, for as long as the browser may be in it.
    pub fn state(&self) -> Result<Arc<RoomState>> {
        let state = self.live.state.borrow().clone().ok_or(RoomError::WrongLink)?;
        state.room.check_entry(self.browser.person, &self.code)?;
        Ok(state)
    }

    /// Whose view of the table they get. Only a member has a seat.
    pub fn viewer(&self, room: &Room) -> PersonId {
        room.member(self.browser.person).map_or(PersonId::UNKNOWN, |member| member.id)
    }

    pub fn changes(&self) -> watch::Receiver<impl Sized + use<>> {
        self.live.state.subscribe()
    }

    pub fn reactions(&self) -> broadcast::Receiver<(PersonId, Reaction)> {
        self.live.reactions.subscribe()
    }

    /// How many are following the room.
    pub fn audience(&self) -> usize {
        self.live.reactions.receiver_count()
    }

    async fn caller_as(&self, person: Person, room: &Room) -> Result<Caller> {
        self.app.caller(self.browser.credentials(person, room.community.clone(), room.place.clone())).await
    }

    async fn member(&self, room: &Room) -> Result<Caller> {
        self.caller_as(room.member(self.browser.person).ok_or(RoomError::NotAMember)?.clone(), room).await
    }

    async fn owner(&self, room: &Room) -> Result<Caller> {
        if room.owner() == Some(self.browser.person) {
            self.member(room).await
        } else {
            Err(RoomError::NotTheOwner.into())
        }
    }

    /// Whether the community's leaderboard is theirs to read. A link to one table alone does not open it.
    pub fn sees_records(&self, room: &Room) -> bool {
        matches!(room.kind, RoomKind::Friends | RoomKind::Solo)
            || room.member(self.browser.person).is_some_and(|member| !member.is_guest)
    }

    /// For the leaderboard, statistics and reviews.
    pub async fn reader(&self) -> Result<Caller> {
        let room = &self.state()?.room;
        if !self.sees_records(room) {
            return Err(RoomError::Private.into());
        }
        self.caller_as(Person::new(self.browser.person, ""), room).await
    }

    /// The caller and the table, for what a member does there.
    pub async fn at_table(&self) -> Result<(Caller, TableHandle)> {
        let state = self.state()?;
        Ok((self.member(&state.room).await?, state.table.clone().ok_or(Refusal::Closed)?))
    }

    pub async fn act(&self, action: Action) -> Result<()> {
        let ((caller, table), changes_rules) = (self.at_table().await?, matches!(action, Action::Change(..)));
        let view = caller.act(&table, action).await?;
        if changes_rules && self.state()?.room.kind == RoomKind::Friends {
            // A lobby that is never dealt would take its house rules with it.
            caller.set_defaults(view.setup).await?;
        }
        Ok(())
    }

    /// Takes a seat, or a place in the queue for one. With no table open, it opens one like the last.
    /// So it does with `replace`, in place of a match that everyone is away from.
    pub async fn join(&self, typed_name: Option<&str>, replace: bool) -> Result<()> {
        let state = self.state()?;
        if state.room.kind == RoomKind::Tournament {
            return Err(Refusal::InTournament.into());
        }
        state.room.check_space_for(self.browser.person)?;
        let person = self.newcomer(&state, typed_name)?;
        let caller = self.caller_as(person.clone(), &state.room).await?;
        if person.is_guest && caller.settings().await?.guests == GuestPolicy::Forbidden {
            return Err(RoomError::GuestsForbidden.into());
        }
        let joined = match state.open_table().filter(|_| !replace) {
            Some(table) => caller.act(table, Action::Join).await.map(drop),
            None if state.room.kind == RoomKind::Channel => Err(RoomError::StartsElsewhere.into()),
            None => open_or_join(&caller, self.setup().await?).await,
        };
        match joined {
            Ok(()) | Err(AppError::Refused(Refusal::AlreadySeated | Refusal::AlreadyDealt)) => {}
            Err(error) => return Err(error),
        }
        if state.room.member(person.id) != Some(&person) {
            self.app.0.services.store.save_member(state.room.id, &person).await?;
        }
        self.app.refresh_rooms([state.room.id]).await
    }

    /// Someone whom another front end has seated keeps the name that it gave them.
    pub(super) fn newcomer(&self, RoomState { room, table }: &RoomState, typed_name: Option<&str>) -> Result<Person> {
        let (id, is_foreign) = (self.browser.person, room.kind == RoomKind::Channel);
        let seated = table.as_ref().and_then(|table| table.table().person(id).cloned());
        match (seated.or(room.member(id).cloned()), typed_name) {
            (Some(known), typed) if typed.is_none() || (is_foreign && !known.is_guest) => Ok(known),
            (_, typed) => {
                Ok(Person { id, name: typed.and_then(read_name).ok_or(RoomError::BadName)?, is_guest: is_foreign })
            }
        }
    }

    /// Of the room's table, or else of the next one.
    pub async fn setup(&self) -> Result<Setup> {
        let (state, store) = (self.state()?, &self.app.0.services.store);
        if let Some(table) = state.table.as_ref().map(TableHandle::table) {
            return Ok(*table.setup());
        }
        let community = store.community(&state.room.community).await?;
        let last = match state.room.table {
            Some(id) => store.match_setup(id, community.id).await?,
            None => None,
        };
        Ok(last.unwrap_or(community.settings::<CommunitySettings>()?.defaults))
    }

    /// The owner removes someone from the room. From anyone else, or during their match, it is a kick at the table.
    pub async fn remove(&self, target: PersonId) -> Result<()> {
        let state = self.state()?;
        let is_playing = |table: &TableHandle| table.view_for(target).own().is_some();
        let may_remove = target == self.browser.person || state.room.owner() == Some(self.browser.person);
        match (may_remove, state.open_table().is_some_and(is_playing)) {
            (true, false) => {}
            (true, true) if target == self.browser.person => return Err(RoomError::StillPlaying.into()),
            _ => return self.act(Action::Kick(target)).await,
        }
        let caller = self.member(&state.room).await?;
        caller.count_request()?;
        if let Some(table) = state.open_table() {
            let action = if target == caller.id() { Action::Leave { confirmed: false } } else { Action::Kick(target) };
            match table.step(Input::Action(Actor { is_moderator: true, ..caller.person().into() }, action)).await {
                // They are in the room, and not at its table.
                Ok(_) | Err(AppError::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        self.app.0.services.store.remove_member(state.room.id, target).await?;
        self.app.refresh_rooms([state.room.id]).await
    }

    pub async fn lock(&self, is_locked: bool) -> Result<()> {
        let room = &self.state()?.room;
        self.owner(room).await?.count_request()?;
        self.app.0.services.store.lock_room(room.id, is_locked).await?;
        self.app.refresh_rooms([room.id]).await
    }

    pub async fn replace_link(&self) -> Result<()> {
        let room = &self.state()?.room;
        self.owner(room).await?.charge(Cost::Start)?;
        self.app.0.services.store.replace_link(room.id, &new_code(codes::ROOM)).await?;
        self.app.refresh_rooms([room.id]).await
    }

    pub async fn react(&self, reaction: Reaction) -> Result<()> {
        let caller = self.member(&self.state()?.room).await?;
        caller.charge(Cost::Reaction)?;
        let _ = self.live.reactions.send((caller.id(), reaction));
        Ok(())
    }

    /// How the room's latest match ended, for one who comes after its table has gone.
    pub async fn last_match(&self) -> Result<Option<MatchResult>> {
        let Some(id) = self.state()?.room.table else { return Ok(None) };
        Ok(self.app.0.services.store.match_result(id).await?)
    }

    /// Newest first. Other people who are hidden go unnamed.
    pub async fn past_matches(&self) -> Result<Vec<(PastMatch, MatchResult)>> {
        let (caller, services, mut results) = (self.reader().await?, &self.app.0.services, Vec::new());
        let community = caller.community().await?;
        caller.charge(Cost::Hint)?;
        for past in services.store.past_matches(&community, None, TableId(u64::MAX), PAST_MATCHES_LISTED).await? {
            let Some(mut result) = services.store.match_result(past.id).await? else { continue };
            let is_hidden = |person: &Person| person.id != caller.id() && services.people.is_hidden(person.id);
            let hidden = result.players.iter_mut().filter(|player| player.person().is_some_and(is_hidden));
            hidden.for_each(|player| *player = Player::Erased);
            results.push((past, result));
        }
        Ok(results)
    }
}

/// Of two who come at once, the second joins the first one's lobby.
async fn open_or_join(caller: &Caller, setup: Setup) -> Result<()> {
    let mut plan = caller.plan_table(&Choices::default(), false).await?;
    plan.setup = setup;
    match caller.open_table(plan).await {
        Err(AppError::Refused(Refusal::InUse)) => caller.act(&caller.table_here().await?, Action::Join).await.map(drop),
        other => other.map(drop),
    }
}

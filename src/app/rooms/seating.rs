//! Opening a room, sitting down and acting at its table, and taking people out of it.

use std::sync::Arc;

use super::{LiveRooms, RoomTournaments, Rooms, Visit};
use crate::{
    app::{
        communities::Communities,
        dependencies::Dependencies,
        error::{AppError, Result, ignore_refusal},
        identity::{Browser, Caller, People, new_key, solo_community},
        runtime::BROWSERS,
        tables::{TableHandle, TableOpener, Tables},
    },
    people::{ExternalId, GuestPolicy, Person, PersonId, parse_name},
    room::{self, RoomKind},
    store::{Store, TableAddress},
    table::{Action, Actor, Input, Refusal, Setting, Setup, SetupOptions, TableId, TableMode},
};

pub struct RoomSeating {
    live: LiveRooms,
    rooms: Arc<Rooms>,
    tables: Arc<Tables>,
    opener: Arc<TableOpener>,
    communities: Arc<Communities>,
    room_tournaments: Arc<RoomTournaments>,
    store: Store,
    people: Arc<People>,
}

impl RoomSeating {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        live: &LiveRooms,
        rooms: &Arc<Rooms>,
        tables: &Arc<Tables>,
        opener: &Arc<TableOpener>,
        communities: &Arc<Communities>,
        room_tournaments: &Arc<RoomTournaments>,
    ) -> RoomSeating {
        RoomSeating {
            live: live.clone(),
            rooms: rooms.clone(),
            tables: tables.clone(),
            opener: opener.clone(),
            communities: communities.clone(),
            room_tournaments: room_tournaments.clone(),
            store: shared.store.clone(),
            people: shared.people.clone(),
        }
    }

    /// Returns the new room's code. A solo game is dealt at once, and a room for friends starts with a lobby.
    pub async fn open_room(&self, browser: &Browser, typed_name: Option<&str>, setup: Setup) -> Result<String> {
        let name = match typed_name {
            // Someone who plays alone needs no name.
            None if setup.solo => Arc::default(),
            typed => typed.and_then(parse_name).ok_or(room::Refusal::BadName)?,
        };
        let host = Person::new(browser.person, name);
        let location = ExternalId::new(BROWSERS, new_key());
        let mode = if setup.solo { TableMode::Solo } else { TableMode::Shared };
        let kind = if setup.solo { RoomKind::Solo } else { RoomKind::Friends };
        let community = if setup.solo { solo_community(browser.person) } else { location.clone() };

        let caller = self.people.caller(browser.credentials(host.clone(), community.clone(), location.clone())).await?;
        let mut plan = self.opener.plan(&caller, &SetupOptions::default(), mode).await?;
        plan.setup = setup;
        self.communities.edit(&caller, |settings| settings.defaults = setup).await?;

        let address = TableAddress { community: self.store.community(&community).await?.id, location };
        let room = self.live.open(kind, &address, None).await?;
        room.step(room::Input::Admit(host)).await?;
        self.opener.open(&caller, plan).await?;
        Ok(room.state().saved().code.clone())
    }

    /// Takes a seat, or queues for one. With no table open, it opens the next.
    pub async fn join(&self, visit: &Visit, typed_name: Option<&str>) -> Result<()> {
        let table = self.rooms.table_if_open(visit).await?;
        self.sit_down(visit, typed_name, table).await
    }

    /// Like `join`, at a new table that replaces a match that everyone is away from.
    pub async fn replace_and_join(&self, visit: &Visit, typed_name: Option<&str>) -> Result<()> {
        self.sit_down(visit, typed_name, None).await
    }

    /// The caller and the table, for what a member does there.
    pub async fn at_table(&self, visit: &Visit) -> Result<(Caller, TableHandle)> {
        let caller = visit.caller(&room::Action::Play).await?;
        let table = self.rooms.table(visit).await?.ok_or(Refusal::Closed)?;
        Ok((caller, table))
    }

    pub async fn act(&self, visit: &Visit, action: Action) -> Result<()> {
        let (caller, table) = self.at_table(visit).await?;
        let after = self.tables.apply(&caller, &table, action.clone()).await?;

        // Only the owner's choices outlast the table. They are kept at once, since the lobby may never be dealt.
        if let Some((setting, value)) = house_rule_changed_by(action, after.setup())
            && visit.check(&room::Action::Moderate).is_ok()
        {
            // A choice that makes sense only beside someone else's stays with the table too.
            self.communities.edit(&caller, |settings| _ = settings.defaults.set(setting, &value, 1)).await?;
        }
        Ok(())
    }

    /// The owner removes someone from the room. From anyone else, it is a kick or a vote at the table. So it is from
    /// an owner who plays in the same match.
    pub async fn remove(&self, visit: &Visit, target: PersonId) -> Result<()> {
        if target == visit.browser.person {
            return self.leave(visit).await;
        }
        if visit.check(&room::Action::Moderate).is_err() {
            return self.act(visit, Action::Kick(target)).await;
        }

        let caller = visit.caller(&room::Action::Remove(target)).await?;
        caller.count_request()?;
        self.room_tournaments.check_may_ban(visit, target).await?;

        if let Some(table) = self.rooms.table_if_open(visit).await? {
            let is_playing = table.view_for(target).own().is_some();
            let kick = self.tables.apply(&caller, &table, Action::Kick(target)).await;
            if is_playing {
                // The table tells the room itself if the kick or the vote carries.
                return kick.map(drop);
            }
            // An owner who has left the match can't kick, but can still keep someone from joining it.
            ignore_refusal(kick)?;
            ignore_refusal(table.step(Input::Action(Actor::system(), Action::Kick(target))).await)?;
        }
        visit.step(room::Action::Remove(target)).await
    }

    /// The owner lets someone who was removed back in.
    pub async fn readmit(&self, visit: &Visit, target: PersonId) -> Result<()> {
        visit.caller(&room::Action::Readmit(target)).await?.count_request()?;

        // The table goes first, or it would tell the room again that they are out.
        if let Some(table) = self.rooms.table(visit).await? {
            ignore_refusal(table.step(Input::Readmit(target)).await)?;
        }
        visit.step(room::Action::Readmit(target)).await
    }

    async fn leave(&self, visit: &Visit) -> Result<()> {
        let caller = visit.caller(&room::Action::Leave).await?;
        caller.count_request()?;
        if visit.alias.is_some() {
            // Only this browser leaves. The member keeps their seat.
            return visit.step(room::Action::Leave).await;
        }

        let table = self.rooms.table_if_open(visit).await?;
        if table.as_ref().is_some_and(|table| table.view_for(caller.id()).own().is_some()) {
            return Err(room::Refusal::StillPlaying.into());
        }
        self.room_tournaments.withdraw_to_leave(&caller).await?;
        if let Some(table) = table {
            ignore_refusal(self.tables.apply(&caller, &table, Action::Leave { confirmed: false }).await)?;
        }
        visit.step(room::Action::Leave).await
    }

    /// The seat comes first, so that someone whom the table refuses does not become a member.
    async fn sit_down(&self, visit: &Visit, typed_name: Option<&str>, table: Option<TableHandle>) -> Result<()> {
        let kind = visit.state()?.kind();
        if kind == RoomKind::Tournament {
            return Err(Refusal::InTournament.into());
        }
        let person = visit.newcomer(typed_name)?;
        let join = room::Action::Join(person.name.clone());
        visit.check(&join)?;

        let caller = visit.caller_as(person).await?;
        if caller.credentials().is_guest {
            self.check_guest(&caller, table.as_ref()).await?;
        }

        let seated = match table {
            Some(table) => self.tables.apply(&caller, &table, Action::Join).await.map(drop),
            None if kind == RoomKind::Channel => Err(room::Refusal::StartsElsewhere.into()),
            None => self.open_or_join(visit, &caller).await,
        };
        match seated {
            Ok(()) | Err(AppError::Refused(Refusal::AlreadySeated | Refusal::AlreadyDealt)) => {}
            Err(error) => return Err(error),
        }

        let admitted = visit.step(join).await;
        if matches!(admitted, Err(AppError::Room(_))) {
            // The link was withdrawn, or the room locked, while they sat down.
            let table = self.tables.here(&caller).await?;
            ignore_refusal(self.tables.apply(&caller, &table, Action::Leave { confirmed: false }).await)?;
        }
        admitted
    }

    async fn check_guest(&self, caller: &Caller, table: Option<&TableHandle>) -> Result<()> {
        // A seat that was taken in the channel is reached only by a link from the channel.
        let seated = table.and_then(|table| table.table().person(caller.id()).cloned());
        if seated.is_some_and(|seated| !seated.is_guest) {
            return Err(room::Refusal::Expired.into());
        }

        match self.communities.settings(caller).await?.guests {
            GuestPolicy::Allowed => Ok(()),
            GuestPolicy::Forbidden => Err(room::Refusal::GuestsForbidden.into()),
        }
    }

    /// Of two who come at once, the second joins the first one's lobby.
    async fn open_or_join(&self, visit: &Visit, caller: &Caller) -> Result<()> {
        let last_table = visit.state()?.saved().table;
        let setup = self.rooms.next_setup(visit).await?;
        let mut plan = self.opener.plan(caller, &SetupOptions::default(), TableMode::Shared).await?;
        plan.setup = setup;

        match self.opener.open(caller, plan).await {
            Err(AppError::Refused(Refusal::InUse)) => {
                let table = self.tables.here(caller).await?;
                self.tables.apply(caller, &table, Action::Join).await.map(drop)
            }
            opened => {
                let table = opened?;
                self.rooms.announce_table(visit, &table);
                match last_table.filter(|_| !setup.solo) {
                    Some(last_table) => {
                        self.bring_along(visit, last_table, &table).await?;
                        self.help_again(caller, last_table, &table).await
                    }
                    None => Ok(()),
                }
            }
        }
    }

    /// Seats everyone who played at the last table and still has the room open, in the order in which they joined it.
    async fn bring_along(&self, visit: &Visit, last_table: TableId, table: &TableHandle) -> Result<()> {
        let players = self.store.players_of(last_table).await?;
        let room = visit.state()?;

        for member in &room.saved().members {
            if players.contains(&member.person.id) && room.is_reachable(member.person.id) && !member.is_leaving {
                ignore_refusal(table.step(Input::Action(member.person.clone().into(), Action::Join)).await)?;
            }
        }
        Ok(())
    }

    /// Whoever had hints and no timer at the last table has them at this one too, if they have a seat.
    async fn help_again(&self, host: &Caller, last_table: TableId, table: &TableHandle) -> Result<()> {
        match self.store.helped_in(last_table).await? {
            Some(helped) => ignore_refusal(self.tables.apply(host, table, Action::Help(Some(helped))).await),
            None => Ok(()),
        }
    }
}

/// The setting that an action has changed, with its new value.
fn house_rule_changed_by(action: Action, setup: &Setup) -> Option<(Setting, String)> {
    match action {
        Action::Change(setting, value) => Some((setting, value)),
        Action::SetPace(pace) => Some((Setting::Pace, <&str>::from(pace).into())),
        Action::AddBot | Action::RemoveBot => Some((Setting::Seats, setup.seats.to_string())),
        _ => None,
    }
}

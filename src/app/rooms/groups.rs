//! The room of a group chat that the bot can't post in. It is an ordinary room of friends, which that chat leads to.

use tokio::sync::Mutex;

use super::{LiveRooms, RoomHandle};
use crate::{
    app::{
        communities::CommunitySettings,
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::Caller,
        runtime::{BROWSERS, Clock, Cost},
    },
    people::ExternalId,
    room::{Action, RoomKind},
    store::{Store, TableAddress},
    table::{Setup, SetupOptions},
};

pub struct GroupRooms {
    rooms: LiveRooms,
    store: Store,
    clock: Clock,
    /// Held while a room is opened, so that a chat never gets two.
    opening: Mutex<()>,
}

pub struct GroupLink {
    pub code: String,
    /// Whether the room was opened just now, with the rules that were asked for.
    pub is_new: bool,
    /// False if the room has removed someone, who must not be shown its link.
    pub may_be_posted: bool,
}

impl GroupRooms {
    pub(in crate::app) fn new(shared: &Dependencies, rooms: &LiveRooms) -> GroupRooms {
        GroupRooms {
            rooms: rooms.clone(),
            store: shared.store.clone(),
            clock: shared.clock.clone(),
            opening: Mutex::new(()),
        }
    }

    /// The link to the room of the caller's chat. A chat with no room gets one, with `choices` as its house rules.
    /// Being in the chat is as good as holding the link, so a lock or a ban still keeps the caller out.
    pub async fn link(&self, caller: &Caller, choices: &SetupOptions) -> Result<GroupLink> {
        caller.count_request()?;
        let setup = choices.apply_to(Setup::default())?;
        let chat = &caller.credentials().location;
        let location = ExternalId::new(BROWSERS, format!("{}-{}", chat.front_end, chat.key));

        let only_opening = self.opening.lock().await;
        let existing = self.rooms.at(&location).await?;
        let is_new = existing.is_none();
        let room = match existing {
            Some(room) => room.state(),
            None => self.open(caller, location, setup).await?.state(),
        };
        drop(only_opening);

        let saved = room.saved();
        let visitor = room.visitor(caller.id(), &saved.code);
        room.check(&visitor, &Action::Look, self.clock.now())?;
        Ok(GroupLink { code: saved.code.clone(), is_new, may_be_posted: saved.banned.is_empty() })
    }

    async fn open(&self, caller: &Caller, location: ExternalId, setup: Setup) -> Result<RoomHandle> {
        caller.charge(Cost::Start)?;
        let set_rules = |settings: &mut CommunitySettings| {
            settings.defaults = setup;
            Ok::<_, AppError>(())
        };
        self.store.change_settings(&location, set_rules).await??;

        let address = TableAddress { community: self.store.community(&location).await?.id, location };
        self.rooms.open(RoomKind::Friends, &address, None).await
    }
}

//! A person's own rooms: making one, listing them, and their name in them.

use super::{
    Browser,
    browsers::{WEB, own_community},
    codes::{self, new_code},
};
use crate::{
    app::{App, error::Result, flood::Cost},
    people::{OutsideId, Person, read_name},
    store::{Home, NewRoom},
    table::{Action, Choices, RoomError, RoomKind, RoomSummary, Setup},
};

impl App {
    /// Not a room's code, which can change, and which an export must not give away.
    pub(in crate::app) fn new_place_key() -> String {
        new_code(codes::ROOM)
    }

    /// Returns its code. A solo game is dealt at once, and a room for friends starts with a lobby.
    pub async fn open_room(&self, browser: &Browser, typed_name: &str, setup: Setup) -> Result<String> {
        let host = Person::new(browser.person, read_name(typed_name).ok_or(RoomError::BadName)?);
        let place = OutsideId::new(WEB, App::new_place_key());
        let (kind, community) = if setup.solo {
            (RoomKind::Solo, own_community(browser.person))
        } else {
            (RoomKind::Friends, place.clone())
        };
        let caller = self.caller(browser.credentials(host.clone(), community.clone(), place.clone())).await?;
        let mut plan = caller.plan_table(&Choices::default(), setup.solo).await?;
        plan.setup = setup;
        caller.set_defaults(setup).await?;
        let (store, code) = (&self.0.services.store, new_code(codes::ROOM));
        let home = Home { community: store.community(&community).await?.id, place };
        let room = store.add_room(NewRoom { code: code.clone(), kind, home, table: None }, self.clock().now()).await?;
        store.save_member(room, &host).await?;
        caller.open_table(plan).await?;
        Ok(code)
    }

    pub async fn rooms_of(&self, browser: &Browser) -> Result<Vec<RoomSummary>> {
        Ok(self.0.services.store.summarise_rooms(browser.person).await?)
    }

    /// A lobby shows the new name at once, and a match after their next move.
    pub async fn rename(&self, browser: &Browser, typed_name: &str) -> Result<()> {
        let (store, name) = (&self.0.services.store, read_name(typed_name).ok_or(RoomError::BadName)?);
        self.caller_at_home(browser).await?.charge(Cost::Start)?;
        store.rename_member(browser.person, &name).await?;
        let rooms = store.rooms_with(browser.person).await?;
        self.refresh_rooms(rooms.clone()).await?;
        for table in store.tables_naming(browser.person).await? {
            let in_lobby = self.0.tables.in_memory(table).is_some_and(|table| table.table().turn() == 0);
            if let Some(room) = store.room_of_table(table).await?.filter(|room| in_lobby && rooms.contains(room)) {
                // One who was kicked is refused, and has no name there.
                let _ = self.enter(browser.clone(), room, String::new()).await?.act(Action::Look).await;
            }
        }
        Ok(())
    }
}

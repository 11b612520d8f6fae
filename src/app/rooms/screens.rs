//! Showing a room's table on a television.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{LiveRooms, RoomHandle, Visit};
use crate::{
    app::{
        dependencies::Dependencies,
        error::Result,
        identity::{Browser, People, new_screen_code, new_screen_secret, read_code},
        runtime::{Clock, Cost},
    },
    room::{Action, Input, Refusal, ScreenKey},
    store::Store,
};

pub struct Screens {
    live: LiveRooms,
    store: Store,
    people: Arc<People>,
    clock: Clock,
}

fn key_of(code: &str) -> ScreenKey {
    ScreenKey(Sha256::digest(read_code(code)).into())
}

impl Screens {
    pub(in crate::app) fn new(shared: &Dependencies, live: &LiveRooms) -> Screens {
        Screens {
            live: live.clone(),
            store: shared.store.clone(),
            people: shared.people.clone(),
            clock: shared.clock.clone(),
        }
    }

    /// Returns the code to type on the television.
    pub async fn offer(&self, visit: &Visit) -> Result<String> {
        let code = new_screen_code();
        visit.act(Action::OfferScreen(key_of(&code)), Cost::Start).await?;
        Ok(code)
    }

    /// Ends the visitor's own screen, or withdraws their code.
    pub async fn stop(&self, visit: &Visit) -> Result<()> {
        visit.act(Action::StopScreen, Cost::Press).await
    }

    /// Spends a typed code, and returns the screen's secret.
    pub async fn pair(&self, typed_code: &str) -> Result<String> {
        let code = key_of(typed_code);
        let room = self.room_of(code).await?.ok_or(Refusal::WrongScreenCode)?;

        let secret = new_screen_secret();
        room.step(Input::PairScreen { code, secret: key_of(&secret) }).await?;
        Ok(secret)
    }

    /// A screen is a stranger even in a player's own browser, so it is never shown a hand.
    pub async fn visit(&self, browser: &Browser, secret: &str) -> Result<Visit> {
        let key = key_of(secret);
        let visit = Visit {
            room: self.room_of(key).await?.ok_or(Refusal::ScreenEnded)?,
            browser: browser.signed_out(),
            alias: None,
            code: Arc::default(),
            screen: Some(key),
            is_barred: false,
            people: self.people.clone(),
            clock: self.clock.clone(),
        };
        visit.check(&Action::Look)?;
        Ok(visit)
    }

    async fn room_of(&self, key: ScreenKey) -> Result<Option<RoomHandle>> {
        match self.store.find_room_of_screen(key).await? {
            Some(id) => self.live.get(id).await,
            None => Ok(None),
        }
    }
}

//! The operator's view of rooms, guests and use, from outside the server.

use std::time::Duration;

use anyhow::Context;
use tokio::time::{sleep, timeout};

use crate::{
    app::{identity::read_code, runtime::BROWSERS},
    game::Time,
    people::{GuestListing, LONGEST_NAME, PersonId, parse_name},
    room::{RoomId, RoomListing},
    store::{self, AdminConnection, AdminRequest, DayOfUse},
};

const POLL_EVERY: Duration = Duration::from_millis(100);
const SERVER_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Admin {
    url: String,
    db: AdminConnection,
}

/// What has come of a change.
pub enum AdminOutcome {
    Done,
    /// No server is running, and the next to start makes the change.
    Queued,
}

impl Admin {
    pub async fn open(url: String) -> anyhow::Result<Admin> {
        let db = AdminConnection::open(&url).await.with_context(|| format!("can't read {url}"))?;
        let db = db.with_context(|| format!("this release has not run on {url} yet"))?;
        Ok(Admin { url, db })
    }

    /// The rooms that a link, an id or part of a name leads to.
    pub async fn find_rooms(&mut self, typed: &str) -> anyhow::Result<Vec<RoomListing>> {
        let typed = typed.trim();
        Ok(self.db.rooms(typed.parse().ok().map(RoomId), &code_in(typed), Some(typed)).await?)
    }

    /// The room with this link or id.
    pub async fn room(&mut self, typed: &str) -> anyhow::Result<RoomListing> {
        let typed = typed.trim();
        let mut found = self.db.rooms(typed.parse().ok().map(RoomId), &code_in(typed), None).await?;
        found.pop().context("no room has that link or id; `bondi admin rooms NAME` finds a room by name")
    }

    pub async fn find_guests(&mut self, typed: &str) -> anyhow::Result<Vec<GuestListing>> {
        let typed = typed.trim();
        Ok(self.db.guests(BROWSERS, typed.parse().ok().map(PersonId), Some(typed)).await?)
    }

    pub async fn guest(&mut self, id: PersonId) -> anyhow::Result<GuestListing> {
        let mut found = self.db.guests(BROWSERS, Some(id), None).await?;
        found.pop().context("no guest has that id; someone with a Discord account is not a guest")
    }

    pub async fn use_by_day(&mut self, since: Time) -> anyhow::Result<Vec<DayOfUse>> {
        Ok(self.db.use_by_day(BROWSERS, since).await?)
    }

    pub async fn close(&mut self, room: &RoomListing) -> anyhow::Result<AdminOutcome> {
        self.ask_the_server(AdminRequest::CloseRoom(room.id)).await
    }

    pub async fn rename(&mut self, guest: &GuestListing, typed: &str) -> anyhow::Result<AdminOutcome> {
        let name = parse_name(typed)
            .with_context(|| format!("a name needs a letter or a digit, and has at most {LONGEST_NAME} characters"))?;
        self.ask_the_server(AdminRequest::Rename(guest.id, name)).await
    }

    pub async fn erase(&mut self, guest: &GuestListing) -> anyhow::Result<AdminOutcome> {
        self.ask_the_server(AdminRequest::Erase(guest.id)).await
    }

    async fn ask_the_server(&mut self, request: AdminRequest) -> anyhow::Result<AdminOutcome> {
        let id = self.db.submit(&request).await?;
        if !store::is_in_use(&self.url)? {
            return Ok(AdminOutcome::Queued);
        }

        let until_done = async {
            while !self.db.is_done(id).await? {
                sleep(POLL_EVERY).await;
            }
            anyhow::Ok(AdminOutcome::Done)
        };
        let outcome = timeout(SERVER_TIMEOUT, until_done).await;
        outcome.ok().context("the server has not done it yet, and goes on trying; `bondi status` shows its errors")?
    }
}

/// The room's code in a link, as it may have been pasted. A bare code reads as itself.
fn code_in(link: &str) -> String {
    let path = link.split(['?', '#']).next().unwrap_or_default();
    read_code(path.trim_end_matches('/').rsplit('/').next().unwrap_or_default())
}

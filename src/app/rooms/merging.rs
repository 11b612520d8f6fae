//! Joining a guest's history to a person's.

use super::{Browser, browsers::own_community};
use crate::{
    app::{App, error::Result},
    people::OutsideId,
    store::Merger,
    table::RoomError,
    tournament::TournamentInput,
};

impl App {
    /// The guest is gone afterwards, and every browser that spoke for them is signed out.
    pub(super) async fn merge_guest(&self, guest: &Browser, account: &OutsideId) -> Result<()> {
        let services = &self.0.services;
        for id in services.store.tables_naming(guest.person).await? {
            // A seat in a match can't change hands.
            let table = self.0.tables.get(id).await?.map(|table| table.table());
            if table.is_some_and(|table| table.is_open() && table.turn() > 0 && table.person(guest.person).is_some()) {
                return Err(RoomError::PlaysAsGuest.into());
            }
        }
        let person = services.people.find_or_add(account).await?;
        for tournament in self.tournaments_naming(guest.person).await? {
            tournament.step(TournamentInput::Merge(guest.person, person)).await?;
        }
        self.leave_all_tables(guest.person).await?;
        let rooms = services.store.rooms_with(guest.person).await?;
        let merger = Merger {
            from: (guest.person, &guest.identity, &own_community(guest.person)),
            into: (person, account, &own_community(person)),
        };
        services.people.merge(merger).await?;
        self.refresh_rooms(rooms).await
    }
}

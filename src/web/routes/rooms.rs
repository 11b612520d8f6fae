//! Opening a room, sitting down in one, and what has happened there.

use axum::{Json, body::Bytes};
use strum::VariantArray;

use crate::{
    app::AppError,
    table::{Refusal, Setting, Setup},
    web::{
        asker::{Answered, Asker, Segment},
        limits::AddressCost,
        present::{Teller, rule_fields},
        wire::{Chronicle, FormField, RoomOpened, RoomOrder, SeatOrder, SetupChoices},
    },
};

/// Several rounds, and few enough to word at once.
const EVENTS_IN_A_HISTORY: usize = 300;

/// Settings are listed so that none depends on a later one.
fn setup(choices: &SetupChoices, solo: bool) -> Result<Setup, AppError> {
    let mut setup = Setup::default();
    setup.solo = solo;
    let values =
        Setting::VARIANTS.iter().filter_map(|&setting| Some((setting, choices.values.get(<&str>::from(setting))?)));
    for (setting, value) in values.chain(choices.change.as_ref().map(|(setting, value)| (*setting, value))) {
        // One that is as it would be anyway stays free to follow the others, as the decks follow the seats.
        if setup.get(setting).as_ref() != Some(value) {
            setup.set(setting, value, 1)?;
        }
    }
    Ok(setup)
}

pub async fn solo_setup(asker: Asker, body: Bytes) -> Answered<Vec<FormField>> {
    let choices = asker.read(&body)?;
    asker.attempt(async { Ok(Json(rule_fields(asker.words, &setup(&choices, true)?, 1))) }).await
}

pub async fn open(asker: Asker, body: Bytes) -> Answered<RoomOpened> {
    let RoomOrder { name, solo, choices } = asker.read(&body)?;
    asker.check_signed_in()?;
    asker.charge(AddressCost::Room)?;
    let code =
        asker.attempt(async { asker.app().open_room(&asker.browser, &name, setup(&choices, solo)?).await }).await?;
    Ok(Json(RoomOpened { code }))
}

pub async fn join(asker: Asker, Segment(code): Segment, body: Bytes) -> Answered<()> {
    let SeatOrder { name, replace } = asker.read(&body)?;
    asker.check_signed_in()?;
    asker.attempt(async { asker.visit(&code).await?.join(name.as_deref(), replace).await }).await.map(Json)
}

pub async fn history(asker: Asker, Segment(code): Segment) -> Answered<Chronicle> {
    let history = async {
        let state = asker.visit(&code).await?.state()?;
        let table = state.table.as_ref().ok_or(Refusal::Closed)?;
        let view = table.public_view();
        let teller = Teller::of(asker.words, state.room.kind, &view).ok_or(Refusal::NotDealtYet)?;
        Ok(Json(teller.chronicle(&table.events(view.events.saturating_sub(EVENTS_IN_A_HISTORY)..view.events))))
    };
    asker.attempt(history).await
}

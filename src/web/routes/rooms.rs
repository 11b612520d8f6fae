//! Opening a room, sitting down in one, and what has happened there.

use axum::{Json, body::Bytes};

use crate::{
    present::{Teller, rule_fields},
    table::Refusal,
    web::{
        asker::{Answered, Asker, Segment},
        limits::AddressCost,
    },
    wire::{Chronicle, FormField, RoomOpened, RoomOrder, SeatOrder, SetupChoices},
};

pub async fn solo_setup(asker: Asker, body: Bytes) -> Answered<Vec<FormField>> {
    let choices: SetupChoices = asker.read(&body)?;
    asker.attempt(async { Ok(Json(rule_fields(asker.words, &choices.setup(true)?, 1))) }).await
}

pub async fn open(asker: Asker, body: Bytes) -> Answered<RoomOpened> {
    let RoomOrder { name, solo, choices } = asker.read(&body)?;
    asker.check_signed_in()?;
    asker.charge(AddressCost::Room)?;
    let code =
        asker.attempt(async { asker.app().open_room(&asker.browser, &name, choices.setup(solo)?).await }).await?;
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
        Ok(Json(teller.chronicle(|numbers| table.events(numbers))))
    };
    asker.attempt(history).await
}

//! Opening a room, and sitting down in one.

use axum::{Json, body::Bytes};

use crate::{
    web::{
        context::{Answered, RequestContext, Segment},
        limits::AddressCost,
    },
    wire::{JoinRequest, OpenRoomRequest, RoomOpened},
};

pub async fn open(context: RequestContext, body: Bytes) -> Answered<RoomOpened> {
    let OpenRoomRequest { name, solo, choices } = context.read(&body)?;
    context.check_signed_in()?;
    context.charge(AddressCost::Room)?;

    let open = async { context.app().seating.open_room(&context.browser, &name, choices.setup(solo)?).await };
    Ok(Json(RoomOpened { code: context.attempt(open).await? }))
}

pub async fn join(context: RequestContext, Segment(code): Segment, body: Bytes) -> Answered<()> {
    let JoinRequest { name, replace } = context.read(&body)?;
    context.check_signed_in()?;

    let join = async {
        let visit = context.visit(&code).await?;
        let seating = &context.app().seating;
        if replace {
            seating.replace_and_join(&visit, name.as_deref()).await
        } else {
            seating.join(&visit, name.as_deref()).await
        }
    };
    context.attempt(join).await.map(Json)
}

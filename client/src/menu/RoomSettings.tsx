// A room of friends: its name, who may come in, and the way out of it.

import { useMemo } from "preact/hooks";
import { useLocation } from "wouter-preact";

import { FieldChanges } from "../components/field-changes.ts";
import { Field, switchField } from "../components/Fields.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert } from "../components/Page.tsx";
import { Row } from "../components/Row.tsx";
import { ShareLink } from "../components/ShareLink.tsx";
import { inviteLink, isOwner, NextGameRow, type RoomProps } from "../room/RoomParts.tsx";
import type { RoomView } from "../wire.ts";
import { say, zonedTime } from "../words.ts";

/** The time is written with its zone, since the message may be read in another. */
function invitation({ name, next_game }: RoomView): string {
  const call = name ? say("web-invitation-to", { room: name }) : say("web-invitation");
  return next_game ? `${call} ${say("web-invitation-time", { time: zonedTime(next_game.starts_at) })}` : call;
}

export function Invite({ room }: Pick<RoomProps, "room">) {
  return (
    <>
      {room.is_locked && <p class="alert">{say("web-is-locked")}</p>}
      <ShareLink label={say("web-invitation-label")} link={inviteLink(room)} message={invitation(room)} qr="shown" />
    </>
  );
}

export function RoomNameField({ session, room }: RoomProps) {
  const changes = useMemo(() => new FieldChanges((_, name) => session.send({ type: "name-room", name })), [session]);
  return (
    <Field
      field={{ key: "name", label: say("web-room-name"), value: room.name ?? "", help: null, options: [] }}
      onChange={(key, name) => changes.change(key, name)}
      refused={changes.refused.value.name}
    />
  );
}

export function RoomSettings({ session, room }: RoomProps) {
  const { run, error } = useAction();
  const [, navigate] = useLocation();

  const me = room.me;
  if (me === null) return null;

  const confirm = (title: string, text: string, work: () => Promise<unknown>) => () =>
    session.ask({ title, text, yes: title, onYes: () => run(work) });

  const setLock = (_: string, value: string) => run(() => session.send({ type: "lock", locked: value === "on" }));
  const replaceLink = () => session.send({ type: "new-link" }).then(() => session.openDialog("invite"));
  const leave = () => session.send({ type: "remove", person: me }).then(() => navigate("/"));

  const table = session.connection.table.value;
  const canLeave = room.is_alias || table?.type !== "game";
  const leaveQuestion = room.is_alias ? say("web-give-up-seat-question") : say("web-leave-room-question");

  return (
    <>
      {isOwner(room) && <RoomNameField session={session} room={room} />}
      <ul class="list rows">
        <Row picture="people" label={say("web-players")} to={() => session.openDialog("people")} />
        <NextGameRow session={session} room={room} />
      </ul>
      {isOwner(room) && (
        <Field field={switchField("lock", say("web-lock"), room.is_locked, say("web-about-lock"))} onChange={setLock} />
      )}
      <div class="row">
        {isOwner(room) && (
          <button onClick={confirm(say("web-new-link"), say("web-new-link-question"), replaceLink)}>
            {say("web-new-link")}
          </button>
        )}
        {canLeave && (
          <button onClick={confirm(say("web-leave-room"), leaveQuestion, leave)}>{say("web-leave-room")}</button>
        )}
      </div>
      <Alert message={error} />
    </>
  );
}

// The room's link, and what its owner can do about who comes in.

import { useLocation } from "wouter-preact";

import { Avatar } from "../components/Avatar.tsx";
import { useAction } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { Alert } from "../components/Page.tsx";
import { linkTo, ShareLink } from "../components/ShareLink.tsx";
import type { Participant, RoomView } from "../wire.ts";
import { say } from "../words.ts";
import type { RoomSession } from "./session.ts";

export const isOwner = (room: RoomView): boolean => room.me !== null && room.me === room.owner && !room.is_alias;

export function InviteLink({ room }: { room: RoomView }) {
  return (
    <>
      <ShareLink label={say("web-invite-link")} link={linkTo(room.origin, `/r/${room.code}`)} />
      {room.is_locked && <p class="muted">{say("web-is-locked")}</p>}
    </>
  );
}

/** Explains what removing someone between matches does, which depends on who removes whom. */
function removalQuestion(room: RoomView, { name, is_guest }: Participant): string {
  if (isOwner(room)) return say("web-remove-question", { name });
  return is_guest ? say("web-remove-guest-question", { name }) : say("web-unseat-question", { name });
}

interface PersonRowProps {
  session: RoomSession;
  room: RoomView;
  participant: Participant;
  tags: (string | false)[];
  mayRemove: boolean;
}

export function PersonRow({ session, room, participant, tags, mayRemove }: PersonRowProps) {
  const { person, name, is_guest } = participant;
  const { run, error } = useAction();

  const label = say("button-remove-person", { name });

  const onYes = () => run(() => session.send({ type: "remove", person }));

  const askToRemove = () =>
    session.openDialog({ title: label, text: removalQuestion(room, participant), yes: say("web-remove"), onYes });

  return (
    <li>
      <Avatar name={name} number={person} />
      <bdi class="grow">{name}</bdi>
      {[is_guest && say("web-guest"), ...tags].map((tag) => tag && <span class="tag">{tag}</span>)}
      {mayRemove && <IconButton name="close" label={label} onClick={askToRemove} />}
      <Alert message={error} />
    </li>
  );
}

/** Only the owner is told who was removed. */
function RemovedPeople({ session, room }: { session: RoomSession; room: RoomView }) {
  const { run, error } = useAction();
  if (room.removed.length === 0) return null;

  return (
    <>
      <h2>{say("web-removed")}</h2>
      <ul class="list">
        {room.removed.map(({ person, name }) => (
          <li key={person}>
            <Avatar name={name} number={person} />
            <bdi class="grow">{name}</bdi>
            <button onClick={() => run(() => session.send({ type: "readmit", person }))}>{say("web-readmit")}</button>
          </li>
        ))}
      </ul>
      <Alert message={error} />
    </>
  );
}

export function RoomControls({ session, room }: { session: RoomSession; room: RoomView }) {
  const { run, error } = useAction();
  const [, navigate] = useLocation();

  const me = room.me;
  if (me === null) return null;

  const confirm = (title: string, text: string, work: () => Promise<unknown>) => () =>
    session.openDialog({ title, text, yes: title, onYes: () => run(work) });

  const leave = () => session.send({ type: "remove", person: me }).then(() => navigate("/"));
  const dropAliases = () => session.send({ type: "drop-aliases" });

  const canLeave = room.kind === "friends" && (room.is_alias || session.connection.table.value?.type !== "game");
  const leaveQuestion = room.is_alias ? say("web-give-up-seat-question") : say("web-leave-room-question");

  return (
    <>
      <RemovedPeople session={session} room={room} />
      <div class="row">
        {isOwner(room) && (
          <>
            <button onClick={() => run(() => session.send({ type: "lock", locked: !room.is_locked }))}>
              {room.is_locked ? say("web-unlock") : say("web-lock")}
            </button>
            <button
              onClick={confirm(say("web-new-link"), say("web-new-link-question"), () =>
                session.send({ type: "new-link" }),
              )}
            >
              {say("web-new-link")}
            </button>
          </>
        )}
        {room.has_aliases && (
          <button onClick={confirm(say("web-drop-aliases"), say("web-drop-aliases-question"), dropAliases)}>
            {say("web-drop-aliases")}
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

// The room's link, and what its owner can do about who comes in.

import { useLocation } from "wouter-preact";

import { Avatar } from "../parts/Avatar.tsx";
import { useAttempt } from "../parts/hooks.ts";
import { IconButton } from "../parts/Icon.tsx";
import { Alert } from "../parts/Page.tsx";
import { linkTo, ShareLink } from "../parts/ShareLink.tsx";
import type { Attendee, RoomView } from "../wire.ts";
import { say } from "../words.ts";
import type { Visit } from "./visit.ts";

export const isOwner = (room: RoomView): boolean => room.me !== null && room.me === room.owner;

export function InviteLink({ room }: { room: RoomView }) {
  return (
    <>
      <ShareLink label={say("web-invite-link")} link={linkTo(room.origin, `/r/${room.code}`)} />
      {room.is_locked && <p class="quiet">{say("web-is-locked")}</p>}
    </>
  );
}

/** What removing someone between matches does. It depends on who removes whom. */
function removalQuestion(room: RoomView, { name, is_guest }: Attendee): string {
  if (isOwner(room)) return say("web-remove-question", { name });
  return is_guest ? say("web-remove-guest-question", { name }) : say("web-unseat-question", { name });
}

interface PersonLineProps {
  visit: Visit;
  room: RoomView;
  attendee: Attendee;
  tags: (string | false)[];
  mayRemove: boolean;
}

export function PersonLine({ visit, room, attendee, tags, mayRemove }: PersonLineProps) {
  const { person, name, is_guest } = attendee;
  const { run, error } = useAttempt();
  const label = say("button-remove-person", { name });

  const onYes = () => run(() => visit.ask({ type: "remove", person }));
  const ask = () => {
    visit.sheet.value = { title: label, text: removalQuestion(room, attendee), yes: say("web-remove"), onYes };
  };
  return (
    <li>
      <Avatar name={name} number={person} />
      <bdi class="grow">{name}</bdi>
      {[is_guest && say("web-guest"), ...tags].map((tag) => tag && <span class="tag">{tag}</span>)}
      {mayRemove && <IconButton name="close" label={label} onClick={ask} />}
      <Alert message={error} />
    </li>
  );
}

/** Only the owner is told who was removed. */
function RemovedPeople({ visit, room }: { visit: Visit; room: RoomView }) {
  const { run, error } = useAttempt();
  if (room.removed.length === 0) return null;

  return (
    <>
      <h2>{say("web-removed")}</h2>
      <ul class="list">
        {room.removed.map(({ person, name }) => (
          <li key={person}>
            <Avatar name={name} number={person} />
            <bdi class="grow">{name}</bdi>
            <button onClick={() => run(() => visit.ask({ type: "readmit", person }))}>{say("web-readmit")}</button>
          </li>
        ))}
      </ul>
      <Alert message={error} />
    </>
  );
}

export function RoomControls({ visit, room }: { visit: Visit; room: RoomView }) {
  const [{ run, error }, [, navigate]] = [useAttempt(), useLocation()];
  const me = room.me;
  if (me === null || room.kind !== "friends") return null;
  const confirm = (title: string, text: string, work: () => Promise<unknown>) => () =>
    (visit.sheet.value = { title, text, yes: title, onYes: () => run(work) });
  const leave = () => visit.ask({ type: "remove", person: me }).then(() => navigate("/"));
  return (
    <>
      <RemovedPeople visit={visit} room={room} />
      <div class="row">
        {isOwner(room) && (
          <>
            <button onClick={() => run(() => visit.ask({ type: "lock", locked: !room.is_locked }))}>
              {room.is_locked ? say("web-unlock") : say("web-lock")}
            </button>
            <button
              onClick={confirm(say("web-new-link"), say("web-new-link-question"), () =>
                visit.ask({ type: "new-link" }),
              )}
            >
              {say("web-new-link")}
            </button>
          </>
        )}
        {visit.connection.stage.value?.type !== "game" && (
          <button onClick={confirm(say("web-leave-room"), say("web-leave-room-question"), leave)}>
            {say("web-leave-room")}
          </button>
        )}
      </div>
      <Alert message={error} />
    </>
  );
}

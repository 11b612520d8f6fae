// The form that takes a seat. It asks a newcomer to the room for a name.

import { useId, useState } from "preact/hooks";

import { useAction } from "../components/hooks.ts";
import { Alert } from "../components/Page.tsx";
import { nameAmongOthers } from "../me.ts";
import type { Participant, RoomView } from "../wire.ts";
import { say } from "../words.ts";
import type { RoomSession } from "./session.ts";

interface Props {
  session: RoomSession;
  room: RoomView;
  /** The button's label for someone who has sat in the room before, and so needs to give no name. */
  memberLabel?: string;
  /** Whether joining would close a match that everyone is away from. */
  replaces?: boolean;
  onJoined?: () => void;
}

/** Reduces a name to its letters and digits, so that "dadi " is taken for "Dadi". */
const bareName = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}\p{M}]/gu, "");

export function NameInput({ name, onInput }: { name: string; onInput: (name: string) => void }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{say("web-your-name")}</label>
      <input
        id={id}
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
        value={name}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </div>
  );
}

export function JoinForm({ session, room, memberLabel = say("button-join"), replaces, onJoined }: Props) {
  const { run, error } = useAction();
  const [typed, setTyped] = useState<string>();

  const isNew = room.me === null;
  const name = typed ?? nameAmongOthers();
  const joinLabel = isNew ? say("button-join") : memberLabel;
  const label = replaces ? say("web-new-game") : joinLabel;

  const { connection } = session;
  const join = () => run(() => connection.join(isNew ? name : null, replaces ? "replace" : "join").then(onJoined));
  const namesake = connection.presence.value?.claimable.find((member) => bareName(member.name) === bareName(name));

  // Someone who types a member's name is most often that member, in another browser.
  const askIfNamesake = ({ person, name }: Participant) =>
    session.ask({
      title: say("web-who-are-you"),
      text: say("web-namesake-question", { name }),
      gentler: { label: say("web-that-is-me"), run: () => run(() => connection.claim(person)) },
      yes: say("web-someone-else"),
      onYes: join,
    });

  // Enter clicks the button too, and a click works even in a frame that forbids forms.
  const submit = (event: Event) => {
    event.preventDefault();
    if (replaces) session.ask({ title: label, text: say("web-replace-question"), yes: label, onYes: join });
    else if (namesake) askIfNamesake(namesake);
    else join();
  };

  return (
    <form class="join">
      {isNew && <NameInput name={name} onInput={setTyped} />}
      <button class="primary" onClick={submit}>
        {label}
      </button>
      <Alert message={error} />
    </form>
  );
}

import { useId, useState } from "preact/hooks";

import { myName } from "../me.ts";
import { useAttempt } from "../parts/hooks.ts";
import { Alert } from "../parts/Page.tsx";
import type { RoomView } from "../wire.ts";
import { say } from "../words.ts";
import type { Visit } from "./visit.ts";

interface Props {
  visit: Visit;
  room: RoomView;
  /** For one who has sat in the room before, and needs give no name. */
  again?: string;
  /** It would close a match that everyone is away from. */
  replaces?: boolean;
}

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

export function JoinForm({ visit, room, again = say("button-join"), replaces }: Props) {
  const [{ run, error }, [typed, setTyped]] = [useAttempt(), useState<string>()];
  const [isNew, name] = [room.me === null, typed ?? myName()];
  const label = replaces ? say("web-new-game") : isNew ? say("button-join") : again;
  const join = () => run(() => visit.connection.join(isNew ? name : null, replaces));
  // Enter clicks the button too, and a click works even in a frame that forbids forms.
  const submit = (event: Event) => {
    event.preventDefault();
    if (replaces) visit.sheet.value = { title: label, text: say("web-replace-question"), yes: label, onYes: join };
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

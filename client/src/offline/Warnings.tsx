// A banner, over any screen, that says when storage has failed or the page is out of date.

import { useState } from "preact/hooks";

import { IconButton } from "../components/Icon.tsx";
import { say } from "../words.ts";
import { hasUnsavedChanges } from "./saved-games.ts";
import { mustUpdate } from "./updates.ts";

function currentWarning(): string | undefined {
  if (hasUnsavedChanges.value) return say("web-unsaved");
  if (mustUpdate.value) return say("web-must-update");
  return undefined;
}

export function Warnings() {
  const [dismissed, setDismissed] = useState<string>();
  const text = currentWarning();
  if (text === undefined || text === dismissed) return null;

  return (
    <div class="warning" role="alert">
      <p class="grow">{text}</p>
      {!hasUnsavedChanges.value && <button onClick={() => location.reload()}>{say("button-refresh")}</button>}
      <IconButton name="close" label={say("web-close")} onClick={() => setDismissed(text)} />
    </div>
  );
}

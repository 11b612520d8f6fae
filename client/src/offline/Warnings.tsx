// A banner, over any screen, that says when storage has failed, the page is out of date or an answer is slow.

import { useState } from "preact/hooks";

import { slowActions } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { say } from "../words.ts";
import { hasFoundNoEngine } from "./fallback.ts";
import { hasUnsavedChanges } from "./saved-games.ts";
import { mustUpdate } from "./updates.ts";

function currentWarning(): string | undefined {
  if (hasUnsavedChanges.value) return say("web-unsaved");
  if (mustUpdate.value) return say("web-must-update");
  if (hasFoundNoEngine.value) return say("web-engine-too-old");
  return undefined;
}

/** Shows that a tap was taken, while its answer is still on the way. */
export function SlowActionBanner() {
  if (slowActions.value === 0) return null;
  return (
    <div class="connection-banner" role="status">
      <p>{say("web-still-waiting")}</p>
    </div>
  );
}

export function Warnings() {
  const [dismissed, setDismissed] = useState<string>();
  const text = currentWarning();
  if (text === undefined || text === dismissed) return null;

  return (
    <div class="warning" role="alert">
      <p class="grow">{text}</p>
      {mustUpdate.value && !hasUnsavedChanges.value && (
        <button onClick={() => location.reload()}>{say("button-refresh")}</button>
      )}
      <IconButton name="close" label={say("web-close")} onClick={() => setDismissed(text)} />
    </div>
  );
}

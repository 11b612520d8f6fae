import { useState } from "preact/hooks";

import { IconButton } from "../parts/Icon.tsx";
import { say } from "../words.ts";
import { isUnsaved } from "./shelf.ts";
import { mustUpdate } from "./updates.ts";

/** What is wrong with the device or the page, over whichever screen is shown. */
export function Warnings() {
  const [closed, close] = useState<string>();
  const text = isUnsaved.value ? say("web-unsaved") : mustUpdate.value ? say("web-must-update") : undefined;
  if (text === undefined || text === closed) return null;
  return (
    <div class="warning" role="alert">
      <p class="grow">{text}</p>
      {!isUnsaved.value && <button onClick={() => location.reload()}>{say("button-refresh")}</button>}
      <IconButton name="close" label={say("web-close")} onClick={() => close(text)} />
    </div>
  );
}

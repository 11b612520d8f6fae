import { useState } from "preact/hooks";

import { Confirm } from "../parts/Dialog.tsx";
import { download } from "../parts/download.ts";
import { say } from "../words.ts";
import { shelf } from "./shelf.ts";

export function DeviceData() {
  const [[isAsking, setIsAsking], [isErased, setIsErased]] = [useState(false), useState(false)];
  if (!isErased && Object.keys(shelf.everything()).length === 0) return null;
  const [title, onYes] = [say("web-erase-offline"), () => (shelf.clear(), setIsErased(true))];
  return (
    <section class="panel">
      <h2>{say("web-offline-games")}</h2>
      <p role="status">{isErased ? say("web-offline-erased") : say("web-about-offline")}</p>
      {!isErased && (
        <div class="stack">
          <button onClick={() => download("bondi-offline.json", shelf.everything())}>
            {say("web-export-offline")}
          </button>
          <button class="danger" onClick={() => setIsAsking(true)}>
            {title}
          </button>
        </div>
      )}
      {isAsking && (
        <Confirm
          question={{ title, text: say("web-erase-offline-question"), yes: title, onYes }}
          onClose={() => setIsAsking(false)}
        />
      )}
    </section>
  );
}

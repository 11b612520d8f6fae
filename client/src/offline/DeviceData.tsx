// The panel that exports or erases the games saved on this device.

import { useState } from "preact/hooks";

import { ConfirmDialog } from "../components/Dialog.tsx";
import { downloadJson } from "../components/download.ts";
import { say } from "../words.ts";
import { savedGames } from "./saved-games.ts";

export function DeviceData() {
  const [isAsking, setIsAsking] = useState(false);
  const [isErased, setIsErased] = useState(false);
  if (!isErased && Object.keys(savedGames.entries()).length === 0) return null;

  const title = say("web-erase-offline");

  const onYes = () => {
    savedGames.clear();
    setIsErased(true);
  };

  return (
    <section class="panel">
      <h2>{say("web-offline-games")}</h2>
      <p role="status">{isErased ? say("web-offline-erased") : say("web-about-offline")}</p>
      {!isErased && (
        <div class="stack">
          <button onClick={() => downloadJson("offline", savedGames.entries())}>{say("web-export-offline")}</button>
          <button class="danger" onClick={() => setIsAsking(true)}>
            {title}
          </button>
        </div>
      )}
      {isAsking && (
        <ConfirmDialog
          confirmation={{ title, text: say("web-erase-offline-question"), yes: title, onYes }}
          onClose={() => setIsAsking(false)}
        />
      )}
    </section>
  );
}

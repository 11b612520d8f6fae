// Sends each of the page's questions to whoever can answer it: the server, or the engine.

import { get, isUnreachable, post, Refusal } from "../api.ts";
import { myName } from "../me.ts";
import type { EngineCall, FormField, SetupChoices } from "../wire.ts";
import { say } from "../words.ts";
import { askEngine } from "./engine.ts";
import { shelf } from "./shelf.ts";

/** On a bad line, waiting longer is worse than playing without the server. */
const PATIENCE_MS = 3000;

/** Only a page that its service worker serves is sure to have the engine. */
export const worksOffline = (): boolean => "serviceWorker" in navigator && navigator.serviceWorker.controller !== null;

/** `online` must be harmless to abandon. */
export async function onlineOr<T>(online: () => Promise<T>, offline: () => Promise<T>): Promise<T> {
  if (!worksOffline()) return online();
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answered = online().then(
    (value) => ({ value }),
    (error: unknown) => {
      if (!isUnreachable(error)) throw error;
      return null;
    },
  );
  const answer = await Promise.race([answered, late]);
  return answer ? answer.value : offline();
}

export function setupForm(choices: SetupChoices): Promise<FormField[]> {
  return onlineOr(
    () => post("setup", choices),
    () => askEngine({ type: "setup", choices }),
  );
}

function aboutDeviceGame(id: string, topic: string | undefined, query: Record<string, string>): EngineCall {
  if (topic === "statistics") return { type: topic, name: myName() };
  if (topic === "matches") return { type: topic, games: shelf.ended().flatMap((id) => shelf.game(id) ?? []) };
  const game = shelf.game(query.match ?? id);
  if (game === null) throw new Refusal({ code: "wrong-link", message: say("web-not-on-device") });
  if (topic === "review") return { type: topic, game, round: query.round ? Number(query.round) : null };
  return { type: topic === "rules" ? topic : "history", game };
}

/** As `get`. Under `offline/ID/`, a game on this device has the same topics as a room has under `rooms/CODE/`. */
export async function read<T>(path: string, query: Record<string, string> = {}): Promise<T> {
  const [root, name = "", topic] = path.split("/");
  const either = (call: EngineCall) =>
    onlineOr<T>(
      () => get(path, query),
      () => askEngine(call),
    );
  if (root === "offline") return askEngine(aboutDeviceGame(name, topic, query));
  if (root === "rules") return either({ type: "preset-rules", preset: name });
  if (root === "lesson") return either({ type: "lesson", number: Number(name), card: query.card ?? null });
  return get(path, query);
}

// Finds out why a socket does not connect, so that no screen waits without saying for what.

import { signal } from "@preact/signals";

import { get, hasCode, roomPath, socketUrl } from "../api.ts";
import { say } from "../words.ts";

/** A socket that is going to connect has usually done so within this time. */
const PATIENCE_MS = 3000;

/** Explains a connection that stays down. */
export class Diagnosis {
  /** The reason and the next step, once the wait is long enough to need them. */
  readonly text = signal<string | undefined>(undefined);
  private timer?: ReturnType<typeof setTimeout>;
  /** Counts the stops, so that a check which is still in flight knows that it is too late. */
  private stops = 0;

  /** Says that the connection is down. Calling it again changes nothing. */
  start(): void {
    if (this.timer === undefined) this.checkLater("unknown");
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.stops++;
    this.text.value = undefined;
  }

  private checkLater(server: "answers" | "unknown"): void {
    this.timer = setTimeout(() => {
      // A server that has only just come back is given time to take the socket before that counts as blocked.
      this.text.value = server === "answers" ? say("web-sockets-blocked") : say("web-no-answer");
      void this.check();
    }, PATIENCE_MS);
  }

  private async check(): Promise<void> {
    const stopsBefore = this.stops;
    const doesAnswer = await get("me").then(
      () => true,
      (error: unknown) => !hasCode(error, "unreachable"),
    );
    if (stopsBefore === this.stops) this.checkLater(doesAnswer ? "answers" : "unknown");
  }
}

let hasOpenedASocket = false;

/** Tries a socket to a room that does not exist. The server's refusal shows that frames get through. */
export async function canOpenSockets(): Promise<boolean> {
  if (hasOpenedASocket) return true;

  const probe = new WebSocket(socketUrl(roomPath("none")));
  hasOpenedASocket = await new Promise<boolean>((resolve) => {
    probe.onmessage = () => resolve(true);
    probe.onclose = () => resolve(false);
    setTimeout(resolve, 2 * PATIENCE_MS, false);
  });

  probe.close();
  return hasOpenedASocket;
}

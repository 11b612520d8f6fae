// Stopping or leaving a match, after the question that it needs.

import type { RoomSession } from "../room/session.ts";
import type { Game } from "../wire.ts";
import { say } from "../words.ts";

/** Sends the intent unconfirmed. Returns the server's question, if it has one. */
async function tryUnconfirmed(session: RoomSession, type: "stop" | "leave"): Promise<string | undefined> {
  const { problem } = await session.connection.send({ type, confirmed: false });
  if (problem?.code === "unconfirmed") return problem.message;

  session.moves.report(problem);
  return undefined;
}

export async function leave(session: RoomSession): Promise<void> {
  const text = await tryUnconfirmed(session, "leave");
  if (text === undefined) return;

  const onYes = () => session.moves.send({ type: "leave", confirmed: true });
  session.ask({ title: say("button-leave"), text, yes: say("button-confirm-leave"), onYes });
}

export function offerWaysToStop(session: RoomSession, { can }: Game, text: string): void {
  const choice = (type: "stop-after-round" | "void", label: string) =>
    can.includes(type) ? { label, run: () => session.moves.send({ type }) } : undefined;

  session.ask({
    title: say("web-stop"),
    text,
    yes: say("button-confirm-stop"),
    onYes: () => session.moves.send({ type: "stop", confirmed: true }),
    gentler: choice("stop-after-round", say("button-stop-after-round")),
    harsher: choice("void", say("button-void-round")),
  });
}

/** Asks to stop the match. The server says whether that needs confirming, and what it would cost. */
export async function stop(session: RoomSession, game: Game): Promise<void> {
  const question = await tryUnconfirmed(session, "stop");
  if (question !== undefined) offerWaysToStop(session, game, question);
}

import { Link } from "wouter-preact";

import { RecordButtons } from "../room/Records.tsx";
import type { Visit } from "../room/visit.ts";
import type { Game, Intent, RoomView } from "../wire.ts";
import { say } from "../words.ts";

/** The server says whether it needs confirming, and what it would cost. */
export async function stopOrLeave(visit: Visit, type: "stop" | "leave"): Promise<void> {
  const { problem } = await visit.connection.ask({ type, confirmed: false });
  if (problem?.code !== "unconfirmed") return visit.moves.report(problem);
  const [title, yes] =
    type === "stop"
      ? [say("web-stop"), say("button-confirm-stop")]
      : [say("button-leave"), say("button-confirm-leave")];
  visit.sheet.value = { title, text: problem.message, yes, onYes: () => visit.moves.ask({ type, confirmed: true }) };
}

export function Menu({ visit, room, game }: { visit: Visit; room: RoomView; game: Game }) {
  const { can, can_remove, felt } = game;
  const button = (label: string, run: () => unknown) => (
    <button onClick={() => ((visit.sheet.value = undefined), run())}>{label}</button>
  );
  const confirm = (title: string, text: string, intent: Intent) => () =>
    (visit.sheet.value = { title, text, yes: title, onYes: () => visit.moves.ask(intent) });
  const removals = felt.seats.map(({ name, person }) => {
    if (person === null || !can_remove.includes(person)) return null;
    const label = say("button-remove-person", { name });
    return button(label, confirm(label, say("web-kick-question", { name }), { type: "remove", person }));
  });
  const isAlone = felt.seats.filter(({ holder }) => holder === "person").length <= 1;
  // Before the first card the server asks nothing, and one vote would close the table.
  const stop = () =>
    isAlone
      ? confirm(say("web-stop"), say("web-stop-question"), { type: "stop", confirmed: true })()
      : stopOrLeave(visit, "stop");
  return (
    <>
      {game.sitting && <p class="quiet">{game.sitting}</p>}
      <RecordButtons visit={visit} room={room} />
      <div class="grid">
        {room.kind === "friends" && button(say("web-invite"), () => (visit.sheet.value = "invite"))}
        {can.includes("pause") &&
          game.timer_ms !== null &&
          button(say("web-pause"), () => visit.moves.ask({ type: "pause" }))}
        {can.includes("stop") && button(isAlone ? say("web-stop") : say("button-stop"), stop)}
        {can.includes("leave") &&
          room.kind !== "solo" &&
          button(say("button-leave"), () => stopOrLeave(visit, "leave"))}
        {removals}
        <Link href="/" class="button">
          {say("web-home")}
        </Link>
      </div>
    </>
  );
}

import { Link } from "wouter-preact";

import { RecordButtons } from "../room/Records.tsx";
import type { Visit } from "../room/visit.ts";
import type { Game, Intent, RoomView, SeatFacts } from "../wire.ts";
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

/** What removing a player from a match does. It depends on who removes whom. */
function removalQuestion(room: RoomView, game: Game, { name, person, is_guest }: SeatFacts): string {
  const needsNoVote = game.can.includes("close") && game.felt.me === null;
  if (needsNoVote) return say("web-remove-question", { name });

  const losesTheRoom = room.kind === "friends" ? person !== room.owner : is_guest;
  return losesTheRoom ? say("web-kick-question", { name }) : say("web-kick-seat-question", { name });
}

export function Menu({ visit, room, game }: { visit: Visit; room: RoomView; game: Game }) {
  const { can, can_remove, felt } = game;
  const button = (label: string, run: () => unknown) => (
    <button onClick={() => ((visit.sheet.value = undefined), run())}>{label}</button>
  );
  const confirm = (title: string, text: string, intent: Intent) => () =>
    (visit.sheet.value = { title, text, yes: title, onYes: () => visit.moves.ask(intent) });
  const removals = felt.seats.map((seat) => {
    const { name, person } = seat;
    if (person === null || !can_remove.includes(person)) return null;
    const label = say("button-remove-person", { name });
    return button(label, confirm(label, removalQuestion(room, game, seat), { type: "remove", person }));
  });

  const stopButton = () => {
    const stop: Intent = { type: "stop", confirmed: true };
    const isSeated = felt.me !== null;
    const isAlone = isSeated && felt.seats.filter(({ holder }) => holder === "person").length <= 1;

    // Before the first card the server asks nothing, and one vote would close the table.
    if (isAlone) return button(say("web-stop"), confirm(say("web-stop"), say("web-stop-question"), stop));
    if (!can.includes("close")) return button(say("button-stop"), () => stopOrLeave(visit, "stop"));

    const question = [say("web-close-table-question"), isSeated ? say("web-stop-question") : ""].join(" ");
    return button(say("web-close-table"), confirm(say("web-close-table"), question, stop));
  };
  return (
    <>
      {game.sitting && <p class="quiet">{game.sitting}</p>}
      <RecordButtons visit={visit} room={room} />
      <div class="grid">
        {room.kind === "friends" && button(say("web-invite"), () => (visit.sheet.value = "invite"))}
        {can.includes("pause") &&
          game.timer_ms !== null &&
          button(say("web-pause"), () => visit.moves.ask({ type: "pause" }))}
        {can.includes("stop") && stopButton()}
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

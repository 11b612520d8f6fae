import { Link } from "wouter-preact";

import { RecordButtons } from "../room/Records.tsx";
import type { Visit } from "../room/visit.ts";
import type { Game, Intent, RoomView, SeatFacts } from "../wire.ts";
import { say } from "../words.ts";

/** Sends the intent unconfirmed. Returns the server's question, if it has one. */
async function tryUnconfirmed(visit: Visit, type: "stop" | "leave"): Promise<string | undefined> {
  const { problem } = await visit.connection.ask({ type, confirmed: false });
  if (problem?.code === "unconfirmed") return problem.message;
  visit.moves.report(problem);
  return undefined;
}

async function leave(visit: Visit): Promise<void> {
  const text = await tryUnconfirmed(visit, "leave");
  if (text === undefined) return;

  const onYes = () => visit.moves.ask({ type: "leave", confirmed: true });
  visit.sheet.value = { title: say("button-leave"), text, yes: say("button-confirm-leave"), onYes };
}

function offerWaysToStop(visit: Visit, { can }: Game, text: string): void {
  const way = (type: "stop-after-round" | "void", label: string) =>
    can.includes(type) ? { label, run: () => visit.moves.ask({ type }) } : undefined;

  visit.sheet.value = {
    title: say("web-stop"),
    text,
    yes: say("button-confirm-stop"),
    onYes: () => visit.moves.ask({ type: "stop", confirmed: true }),
    gentler: way("stop-after-round", say("button-stop-after-round")),
    harsher: way("void", say("button-void-round")),
  };
}

/** The server says whether it needs confirming, and what it would cost. */
export async function stop(visit: Visit, game: Game): Promise<void> {
  const question = await tryUnconfirmed(visit, "stop");
  if (question !== undefined) offerWaysToStop(visit, game, question);
}

/** What removing a player from a match does. It depends on who removes whom. */
function removalQuestion(room: RoomView, game: Game, { name, person, is_guest }: SeatFacts): string {
  const needsNoVote = game.can.includes("close") && game.felt.me === null;
  if (needsNoVote) return say("web-remove-player-question", { name });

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
    const isAlone = felt.me !== null && felt.seats.filter(({ holder }) => holder === "person").length <= 1;

    // Before the first card the server asks nothing, and one vote would close the table.
    if (isAlone) return button(say("web-stop"), () => offerWaysToStop(visit, game, say("web-stop-question")));
    return button(can.includes("close") ? say("web-close-table") : say("button-stop"), () => stop(visit, game));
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
        {can.includes("leave") && room.kind !== "solo" && button(say("button-leave"), () => leave(visit))}
        {removals}
        <Link href="/" class="button">
          {say("web-home")}
        </Link>
      </div>
    </>
  );
}

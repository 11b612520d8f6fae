// The menu of a match in play: pausing, stopping, leaving and removing players.

import { Link } from "wouter-preact";

import { RecordButtons } from "../room/Records.tsx";
import type { RoomSession } from "../room/session.ts";
import type { Game, Intent, RoomView, SeatInfo } from "../wire.ts";
import { say } from "../words.ts";

/** Sends the intent unconfirmed. Returns the server's question, if it has one. */
async function tryUnconfirmed(session: RoomSession, type: "stop" | "leave"): Promise<string | undefined> {
  const { problem } = await session.connection.send({ type, confirmed: false });
  if (problem?.code === "unconfirmed") return problem.message;

  session.moves.report(problem);
  return undefined;
}

async function leave(session: RoomSession): Promise<void> {
  const text = await tryUnconfirmed(session, "leave");
  if (text === undefined) return;

  const onYes = () => session.moves.send({ type: "leave", confirmed: true });
  session.openDialog({ title: say("button-leave"), text, yes: say("button-confirm-leave"), onYes });
}

function offerWaysToStop(session: RoomSession, { can }: Game, text: string): void {
  const choice = (type: "stop-after-round" | "void", label: string) =>
    can.includes(type) ? { label, run: () => session.moves.send({ type }) } : undefined;

  session.openDialog({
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

/** Explains what removing a player from a match does, which depends on who removes whom. */
function removalQuestion(room: RoomView, game: Game, { name, person, is_guest }: SeatInfo): string {
  const needsNoVote = game.can.includes("close") && game.felt.me === null;
  if (needsNoVote) return say("web-remove-player-question", { name });

  const losesTheRoom = room.kind === "friends" ? person !== room.owner : is_guest;
  return losesTheRoom ? say("web-kick-question", { name }) : say("web-kick-seat-question", { name });
}

export function Menu({ session, room, game }: { session: RoomSession; room: RoomView; game: Game }) {
  const { can, can_remove, felt: tableView } = game;

  const button = (label: string, run: () => unknown) => {
    const closeAndRun = () => {
      session.closeDialog();
      run();
    };
    return <button onClick={closeAndRun}>{label}</button>;
  };

  const confirm = (title: string, text: string, intent: Intent) => () =>
    session.openDialog({ title, text, yes: title, onYes: () => session.moves.send(intent) });

  const removals = tableView.seats.map((seat) => {
    const { name, person } = seat;
    if (person === null || !can_remove.includes(person)) return null;

    const label = say("button-remove-person", { name });
    return button(label, confirm(label, removalQuestion(room, game, seat), { type: "remove", person }));
  });

  const stopButton = () => {
    const isAlone = tableView.me !== null && tableView.seats.filter(({ holder }) => holder === "person").length <= 1;

    // Before the first card the server asks nothing, and one vote would close the table.
    if (isAlone) return button(say("web-stop"), () => offerWaysToStop(session, game, say("web-stop-question")));
    return button(can.includes("close") ? say("web-close-table") : say("button-stop"), () => stop(session, game));
  };

  return (
    <>
      {game.sitting && <p class="muted">{game.sitting}</p>}
      <RecordButtons session={session} room={room} />
      <div class="grid">
        {room.kind === "friends" && button(say("web-invite"), () => session.openDialog("invite"))}
        {can.includes("pause") &&
          game.timer_ms !== null &&
          button(say("web-pause"), () => session.moves.send({ type: "pause" }))}
        {can.includes("stop") && stopButton()}
        {can.includes("leave") && room.kind !== "solo" && button(say("button-leave"), () => leave(session))}
        {removals}
        <Link href="/" class="button">
          {say("web-home")}
        </Link>
      </div>
    </>
  );
}

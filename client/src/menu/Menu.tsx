// A room's menu. What is needed often is in sight, and the rest is one level down.

import { Link } from "wouter-preact";

import { Field } from "../components/Fields.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert } from "../components/Page.tsx";
import { Row } from "../components/Row.tsx";
import { type RoomProps, TvRow } from "../room/RoomParts.tsx";
import type { DialogName } from "../room/session.ts";
import { leave, offerWaysToStop, stop } from "../table/stopping.ts";
import type { FormField, Game, Pace } from "../wire.ts";
import { say } from "../words.ts";

interface Props extends RoomProps {
  /** The match in play, if there is one. */
  game?: Game;
}

function PaceField({ session, game }: Required<Props>) {
  const { run, error } = useAction();
  const options: FormField["options"] = [
    ["slow", say("value-pace-slow")],
    ["normal", say("value-pace-normal")],
    ["fast", say("value-pace-fast")],
  ];

  return (
    <>
      <Field
        field={{ key: "pace", label: say("setting-pace"), value: game.pace, help: null, options }}
        onChange={(_, pace) => run(() => session.send({ type: "set-pace", pace: pace as Pace }))}
      />
      <Alert message={error} />
    </>
  );
}

/** Pausing, stopping and leaving. Each closes the menu, since its answer shows at the table. */
function MatchButtons({ session, room, game }: Required<Props>) {
  const { can, felt: tableView } = game;

  const button = (label: string, run: () => unknown) => {
    const closeAndRun = () => {
      session.closeDialogs();
      run();
    };
    return <button onClick={closeAndRun}>{label}</button>;
  };

  const stopButton = () => {
    const isAlone = tableView.me !== null && tableView.seats.filter(({ holder }) => holder === "person").length <= 1;

    // Before the first card the server asks nothing, and one vote would close the table.
    if (isAlone) return button(say("web-stop"), () => offerWaysToStop(session, game, say("web-stop-question")));
    return button(can.includes("close") ? say("web-close-table") : say("button-stop"), () => stop(session, game));
  };

  return (
    <div class="row">
      {can.includes("pause") &&
        game.timer_ms !== null &&
        button(say("web-pause"), () => session.moves.send({ type: "pause" }))}
      {can.includes("stop") && stopButton()}
      {can.includes("leave") && room.kind !== "solo" && button(say("button-leave"), () => leave(session))}
      <Link href="/" class="button">
        {say("web-home")}
      </Link>
    </div>
  );
}

export function Menu({ session, room, game }: Props) {
  const opener = (dialog: DialogName) => () => session.openDialog(dialog);
  const isFriends = room.kind === "friends";
  const isMember = room.me !== null;

  return (
    <>
      {game?.sitting && <p class="muted">{game.sitting}</p>}
      {game?.can.includes("set-pace") && <PaceField session={session} room={room} game={game} />}
      <ul class="list rows">
        {isFriends && <Row picture="share" label={say("web-invite")} to={opener("invite")} />}
        <Row picture="learn" label={say("web-rules-and-tips")} to={opener("rules")} />
        <Row picture="person" label={say("web-preferences")} to={opener("preferences")} />
        {(room.has_records || room.way_back) && (
          <Row picture="trophy" label={say("web-records")} to={opener("records")} />
        )}
        {isFriends && isMember && <Row picture="people" label={say("web-room")} to={opener("room")} />}
        {!isFriends && room.kind !== "solo" && (
          <Row picture="people" label={say("web-players")} to={opener("people")} />
        )}
        <TvRow session={session} room={room} />
      </ul>
      {game && <MatchButtons session={session} room={room} game={game} />}
    </>
  );
}

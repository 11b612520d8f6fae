import { useEffect, useMemo, useRef } from "preact/hooks";

import { isInDiscord } from "../activity/launch.ts";
import { Lookout } from "../activity/lookout.ts";
import { Confirm } from "../parts/Dialog.tsx";
import { DeadEnd, Page } from "../parts/Page.tsx";
import { Table } from "../table/Table.tsx";
import { TableOver } from "../tournament/TableOver.tsx";
import type { Game, RoomView, Stage } from "../wire.ts";
import { say } from "../words.ts";
import { Ending } from "./Ending.tsx";
import { Lobby } from "./Lobby.tsx";
import { Sheet } from "./Sheet.tsx";
import { type Connector, Visit } from "./visit.ts";

/** Someone else's rematch doesn't snatch the standings from one who is still reading them. */
function useEndedGame(stage: Stage, room: RoomView): Game | undefined {
  const held = useRef<{ game: Game; namesVersion: number }>();

  if (stage.type === "game") {
    if (!stage.standings) held.current = undefined;
    else if (held.current?.game !== stage) held.current = { game: stage, namesVersion: room.names_version };
    return held.current?.game;
  }

  const isSeated = stage.type === "lobby" && stage.people.some(({ person }) => person === room.me);
  const hasStaleNames = held.current?.namesVersion !== room.names_version;
  if (isSeated || room.me === null || hasStaleNames) held.current = undefined;
  return held.current?.game;
}

function Scene({ visit, room, stage }: { visit: Visit; room: RoomView; stage: Stage }) {
  const ended = useEndedGame(stage, room);
  const isShowingLastTrick = visit.show.finished.value !== undefined;
  if (stage.type === "game" && (!ended || isShowingLastTrick)) return <Table visit={visit} room={room} game={stage} />;
  if (room.kind === "tournament") return <TableOver room={room} lastRound={ended?.round_end} />;
  if (ended?.standings) {
    const host = stage.type === "lobby" ? stage.people[0]?.name : undefined;
    return (
      <Ending visit={visit} room={room} standings={ended.standings} lastRound={ended.round_end} rematchHost={host} />
    );
  }
  if (stage.type === "empty" && stage.last) return <Ending visit={visit} room={room} standings={stage.last} />;
  return <Lobby visit={visit} room={room} lobby={stage.type === "lobby" ? stage : undefined} />;
}

export function RoomPage({ code, through }: { code: string; through: Connector }) {
  const visit = useMemo(() => new Visit(code, through), [code]);
  const { connection } = visit;
  const [room, stage, sheet] = [connection.room.value, connection.stage.value, visit.sheet.value];
  useEffect(() => () => connection.close(), [visit]);
  const problem = connection.problem.value?.message;
  if (problem && connection.isShutOut) return <DeadEnd message={problem} retry={() => connection.restart()} />;
  if (!room || !stage) {
    return (
      <Page title="">
        <p class="quiet" role="status">
          {problem ?? say("web-connecting")}
        </p>
      </Page>
    );
  }
  const isOver = stage.type === "empty" || (stage.type === "game" && stage.standings !== null);
  const close = () => (visit.sheet.value = undefined);
  return (
    <>
      <Scene visit={visit} room={room} stage={stage} />
      {typeof sheet === "object" && <Confirm question={sheet} onClose={close} />}
      {typeof sheet === "string" && <Sheet key={sheet} name={sheet} visit={visit} room={room} stage={stage} />}
      {isInDiscord && room.kind === "channel" && isOver && <Lookout />}
      <aside class="stale" aria-live="polite" aria-label={say("web-connection")}>
        {!connection.isLive.value && <p>{problem ?? say("web-reconnecting")}</p>}
      </aside>
    </>
  );
}

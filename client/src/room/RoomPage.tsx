import { useEffect, useMemo, useRef } from "preact/hooks";

import { isInDiscord } from "../activity/launch.ts";
import { Lookout } from "../activity/lookout.ts";
import { Confirm } from "../parts/Dialog.tsx";
import { DeadEnd, Page } from "../parts/Page.tsx";
import { Table } from "../table/Table.tsx";
import { TableOver } from "../tournament/TableOver.tsx";
import type { FinalStandings, RoomView, RoundEnd, Stage } from "../wire.ts";
import { say } from "../words.ts";
import { Ending } from "./Ending.tsx";
import { Lobby } from "./Lobby.tsx";
import { Sheet } from "./Sheet.tsx";
import { type Connector, Visit } from "./visit.ts";

interface MatchEnd {
  standings: FinalStandings;
  /** Only a page that was open at the end has it. */
  lastRound?: RoundEnd | null;
}

function endShownBy(stage: Stage): MatchEnd | undefined {
  if (stage.type === "game" && stage.standings) return { standings: stage.standings, lastRound: stage.round_end };
  if (stage.type === "empty" && stage.last) return { standings: stage.last };
  return undefined;
}

/** Someone else's rematch doesn't snatch the standings from one who is still reading them. */
function useMatchEnd(stage: Stage, room: RoomView): MatchEnd | undefined {
  const held = useRef<{ end: MatchEnd; stage: Stage; namesVersion: number }>();

  const end = endShownBy(stage);
  if (end) {
    if (held.current?.stage !== stage) held.current = { end, stage, namesVersion: room.names_version };
    return end;
  }

  const isSeated = stage.type === "lobby" && stage.people.some(({ person }) => person === room.me);
  const hasStaleNames = held.current?.namesVersion !== room.names_version;
  if (stage.type === "game" || isSeated || room.me === null || hasStaleNames) held.current = undefined;
  return held.current?.end;
}

function Scene({ visit, room, stage }: { visit: Visit; room: RoomView; stage: Stage }) {
  const end = useMatchEnd(stage, room);
  const isShowingLastTrick = visit.show.finished.value !== undefined;
  if (stage.type === "game" && (!end || isShowingLastTrick)) return <Table visit={visit} room={room} game={stage} />;
  if (room.kind === "tournament") return <TableOver room={room} lastRound={end?.lastRound} />;

  const lobby = stage.type === "lobby" ? stage : undefined;
  if (end) return <Ending visit={visit} room={room} {...end} rematchHost={lobby?.people[0]?.name} />;
  return <Lobby visit={visit} room={room} lobby={lobby} />;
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

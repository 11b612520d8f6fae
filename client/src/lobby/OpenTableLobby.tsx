// The screen of an open table before its deal, or of its room once the viewer has no seat there.

import { useMemo } from "preact/hooks";
import { useLocation } from "wouter-preact";

import { useAction, useSecondsUntil } from "../components/hooks.ts";
import { Alert, Columns, Page } from "../components/Page.tsx";
import { Row } from "../components/Row.tsx";
import { Fan } from "../home/Hero.tsx";
import { PlayOnline } from "../room/PlayOnline.tsx";
import { HeaderButtons, type RoomProps } from "../room/RoomParts.tsx";
import type { RoomSession } from "../room/session.ts";
import type { Lobby } from "../wire.ts";
import { say } from "../words.ts";
import { LobbyTable } from "./LobbyTable.tsx";

function Countdown({ session, lobby }: { session: RoomSession; lobby: Lobby }) {
  const { run, error } = useAction();
  const [, navigate] = useLocation();
  const deadline = useMemo(() => Date.now() + (lobby.ms_until_deal ?? 0), [lobby]);
  const seconds = useSecondsUntil(deadline);

  const leave = async () => {
    await session.send({ type: "leave", confirmed: false });
    navigate("/");
  };

  return (
    <div class="bottom-bar">
      <p role="timer">{say("web-computers-fill-in", { seconds })}</p>
      <button onClick={() => run(leave)}>{say("button-leave")}</button>
      <Alert message={error} />
    </div>
  );
}

function NoSeat() {
  return (
    <Page title={say("open-tables")}>
      <section class="panel green">
        <Fan />
        <p role="status">{say("web-seat-given-up")}</p>
        <PlayOnline look="primary big" />
      </section>
    </Page>
  );
}

export function OpenTableLobby({ session, room, lobby }: RoomProps & { lobby?: Lobby }) {
  const seat = lobby?.people.find(({ person }) => person === room.me);
  if (!lobby || !seat) return <NoSeat />;

  const table = (
    <LobbyTable session={session} room={room} lobby={lobby}>
      <Fan />
      <h2>{say("web-finding-players")}</h2>
    </LobbyTable>
  );

  const details = (
    <>
      <p class="panel">{say("web-your-pseudonym", { name: seat.name })}</p>
      <ul class="panel list rows">
        <Row
          picture="rules"
          label={say("web-this-game")}
          detail={[lobby.title, ...lobby.summary].join(" · ")}
          to={() => session.openDialog("rules")}
        />
      </ul>
    </>
  );

  return (
    <Page title={say("open-tables")} action={<HeaderButtons session={session} room={room} />} look="lobby">
      <Columns first={table} second={details} />
      <Countdown session={session} lobby={lobby} />
    </Page>
  );
}

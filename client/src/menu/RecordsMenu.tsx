// The way to a room's records, seasons and tournaments.

import { Loaded } from "../components/Page.tsx";
import { useAsync } from "../components/hooks.ts";
import { Row } from "../components/Row.tsx";
import type { RoomProps } from "../room/RoomParts.tsx";
import type { DialogName } from "../room/session.ts";
import { say } from "../words.ts";

/** Whose finished rounds a room has, so that no empty list is offered. */
interface Contents {
  hasRounds: boolean;
  hasMyRounds: boolean;
}

async function findContents({ session: { connection }, room }: RoomProps): Promise<Contents> {
  if (!room.has_records) return { hasRounds: false, hasMyRounds: false };
  if (room.kind === "solo") return { hasRounds: true, hasMyRounds: true };

  const { rows } = await connection.query({ type: "leaderboard" });
  return { hasRounds: rows.length > 0, hasMyRounds: rows.some(({ is_me }) => is_me) };
}

export function RecordsMenu({ session, room }: RoomProps) {
  const contents = useAsync(() => findContents({ session, room }));
  const opener = (dialog: DialogName) => () => session.openDialog(dialog);
  const isFriends = room.kind === "friends";

  const drawRows = ({ hasRounds, hasMyRounds }: Contents) => (
    <>
      {!hasRounds && room.has_records && <p class="muted">{say("web-no-records")}</p>}
      <ul class="list rows">
        {hasRounds && room.kind !== "solo" && (
          <Row picture="trophy" label={say("board-title")} to={opener("leaderboard")} />
        )}
        {hasMyRounds && <Row picture="chart" label={say("web-statistics")} to={opener("statistics")} />}
        {hasMyRounds && <Row picture="hint" label={say("web-review")} to={opener("review")} />}
        {hasRounds && <Row picture="history" label={say("web-past-matches")} to={opener("matches")} />}
        {isFriends && <Row picture="calendar" label={say("season-title")} to={opener("season")} />}
        {(isFriends || room.way_back) && (
          <Row picture="score" label={say("tournament-title")} to={`/t/${room.way_back ?? room.code}`} />
        )}
      </ul>
    </>
  );

  return <Loaded from={contents}>{drawRows}</Loaded>;
}

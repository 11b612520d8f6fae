// A list of finished matches. Each opens to its standings, its picture and the review of each round.

import { useEffect, useState } from "preact/hooks";

import { Dialog } from "../components/Dialog.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert, Loaded } from "../components/Page.tsx";
import { Row } from "../components/Row.tsx";
import { ShareResult } from "../ending/ShareResult.tsx";
import { Avatar } from "../faces/Avatar.tsx";
import { type QuerySource, serverRecords, useQuery } from "../queries.ts";
import type { PastMatch } from "../wire.ts";
import { say } from "../words.ts";
import { matchOccasion, matchOutcome } from "./match-summary.ts";
import { ReviewPanel } from "./ReviewPanel.tsx";
import { Standings } from "./Standings.tsx";

/** As many as the server sends at once. */
const PAGE_LENGTH = 20;

interface Props {
  source: QuerySource;
  /** The name for a shared picture, in a room that has been given one. */
  roomName?: string | null;
}

function MatchDialog({ source, roomName, match, onClose }: Props & { match: PastMatch; onClose: () => void }) {
  const [round, setRound] = useState<number>();
  const { id, standings, room, started_at } = match;

  if (round !== undefined) {
    return (
      <Dialog
        key={round}
        title={say("web-review-round", { round })}
        onClose={onClose}
        onBack={() => setRound(undefined)}
      >
        <ReviewPanel source={room ? serverRecords(room) : source} round={{ match: id, round }} />
      </Dialog>
    );
  }

  return (
    <Dialog title={standings.headline} onClose={onClose}>
      <p class="muted">{matchOccasion(match)}</p>
      <Standings standings={standings} />
      <div class="row">
        {standings.rows
          .flatMap(({ my_rounds }) => my_rounds)
          .map((round) => (
            <button onClick={() => setRound(round)}>{say("web-review-round", { round })}</button>
          ))}
        <ShareResult standings={standings} roomName={roomName} time={started_at} />
      </div>
    </Dialog>
  );
}

/** `firstOpen` is the id of a match to open at once. */
export function PastMatches({ source, roomName, firstOpen }: Props & { firstOpen?: string }) {
  const newest = useQuery(source, { type: "matches", limit: PAGE_LENGTH });
  const [older, setOlder] = useState<PastMatch[][]>([]);
  const [openId, setOpenId] = useState(firstOpen);
  const { run, error } = useAction();

  // Older pages may name someone who has since been hidden or erased.
  useEffect(() => setOlder([]), [source.namesVersion]);

  const drawRow = (match: PastMatch) => {
    const winner = match.standings.rows.find(({ is_winner }) => is_winner);
    const picture = winner ? <Avatar player={winner} /> : "cards";
    return (
      <Row
        key={match.id}
        picture={picture}
        label={matchOutcome(match)}
        detail={matchOccasion(match)}
        to={() => setOpenId(match.id)}
      />
    );
  };

  const drawList = (newest: PastMatch[]) => {
    if (newest.length === 0) return <p class="muted">{say("web-no-matches")}</p>;

    const matches = [...newest, ...older.flat()];
    const open = matches.find(({ id }) => id === openId);
    const mayHaveOlder = (older.at(-1) ?? newest).length === PAGE_LENGTH;

    const loadOlder = async () => {
      const page = await source.query({ type: "matches", before: matches.at(-1)?.id, limit: PAGE_LENGTH });
      setOlder([...older, page]);
    };

    return (
      <>
        <ul class="list rows">{matches.map(drawRow)}</ul>
        {mayHaveOlder && <button onClick={() => run(loadOlder)}>{say("button-older")}</button>}
        <Alert message={error} />
        {open && <MatchDialog source={source} roomName={roomName} match={open} onClose={() => setOpenId(undefined)} />}
      </>
    );
  };

  return <Loaded from={newest}>{drawList}</Loaded>;
}

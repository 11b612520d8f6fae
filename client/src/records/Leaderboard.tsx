// A room's leaderboard. Each row opens that person's statistics.

import { useState } from "preact/hooks";

import { Dialog } from "../components/Dialog.tsx";
import { Fields } from "../components/Fields.tsx";
import { Loaded } from "../components/Page.tsx";
import { Avatar } from "../faces/Avatar.tsx";
import { type QuerySource, useQuery } from "../queries.ts";
import type { Leaderboard, LeaderboardQuery, LeaderboardRow } from "../wire.ts";
import { say } from "../words.ts";
import { LossMeter, PlayerStatistics } from "./Statistics.tsx";

export function LeaderboardRows({ rows, onPick }: { rows: LeaderboardRow[]; onPick?: (person: number) => void }) {
  const drawRow = (row: LeaderboardRow) => {
    const { person, place, name, percent_lost, par, record, rating_points, is_provisional, is_me } = row;
    const cells = (
      <>
        <span class={`place place-${place}`}>{place ?? "–"}</span>
        <Avatar player={row} />
        <bdi class="grow">{name}</bdi>
        <span class="rating">
          <strong>{rating_points}</strong>
          <small>{is_provisional ? say("web-early-rating") : say("web-rating")}</small>
        </span>
        <span class="record">
          <LossMeter percent_lost={percent_lost} par={par} />
          <small>{`${say("web-lost-in-short", { rate: percent_lost, par })} · ${record}`}</small>
        </span>
      </>
    );
    return (
      <li class={is_me ? "mine" : ""}>
        {onPick && person ? <button onClick={() => onPick(person)}>{cells}</button> : cells}
      </li>
    );
  };
  return (
    <>
      <ol class="list ranking">{rows.map(drawRow)}</ol>
      <small>{say("web-about-bars")}</small>
    </>
  );
}

export function LeaderboardPanel({ source }: { source: QuerySource }) {
  const [query, setQuery] = useState<LeaderboardQuery>({});
  const [person, setPerson] = useState<number>();
  const leaderboard = useQuery(source, { type: "leaderboard", ...query });

  const goToPage = (page: number) => () => setQuery({ ...query, page });

  const draw = ({ filters, rows, page, pages, notes }: Leaderboard) => {
    const picked = rows.find((row) => row.person === person);
    return (
      <>
        {rows.length > 0 && <LeaderboardRows rows={rows} onPick={setPerson} />}
        {pages > 1 && (
          <div class="row">
            <button disabled={page === 0} onClick={goToPage(page - 1)}>
              {say("board-previous")}
            </button>
            <button disabled={page + 1 === pages} onClick={goToPage(page + 1)}>
              {say("board-next")}
            </button>
          </div>
        )}
        {notes.map((note) => (
          <small>{note}</small>
        ))}
        <details>
          <summary>{say("board-menu")}</summary>
          <Fields fields={filters} onChange={(key, value) => setQuery({ ...query, page: 0, [key]: value })} />
        </details>
        {picked && (
          <Dialog title={picked.name} onClose={() => setPerson(undefined)}>
            <PlayerStatistics source={source} person={person} />
          </Dialog>
        )}
      </>
    );
  };

  return <Loaded from={leaderboard}>{draw}</Loaded>;
}

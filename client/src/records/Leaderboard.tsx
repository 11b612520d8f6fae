// Standings, the leaderboard, statistics and past matches.

import { useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { Fields } from "../components/Fields.tsx";
import { Icon } from "../components/Icon.tsx";
import { Loaded } from "../components/Page.tsx";
import { type QuerySource, useQuery } from "../queries.ts";
import type { FinalStandings, LeaderboardQuery, LeaderboardRow, PastMatch, ReviewQuery, RoomView } from "../wire.ts";
import { dateAndTime, say } from "../words.ts";
import { ReviewPanel } from "./ReviewPanel.tsx";
import type { DialogName, RoomSession } from "./session.ts";

/** The buttons that open a room's rules, records and preferences. */
export function RecordButtons({ session, room }: { session: RoomSession; room: RoomView }) {
  const button = (dialog: DialogName, label: string) => (
    <button onClick={() => session.openDialog(dialog)}>{label}</button>
  );

  const hasOwnRecords = room.has_records && room.me !== null;

  return (
    <div class="grid">
      {button("rules", say("web-rules-and-tips"))}
      {hasOwnRecords && button("review", say("web-review"))}
      {room.has_records && room.kind !== "solo" && button("leaderboard", say("board-title"))}
      {hasOwnRecords && button("statistics", say("web-statistics"))}
      {room.has_records && button("matches", say("web-past-matches"))}
      {room.kind === "friends" && button("season", say("season-title"))}
      {(room.kind === "friends" || room.way_back) && (
        <Link href={`/t/${room.way_back ?? room.code}`} class="button">
          {say("tournament-title")}
        </Link>
      )}
      {button("preferences", say("web-preferences"))}
    </div>
  );
}

export function Standings({ standings }: { standings: FinalStandings }) {
  const seats = standings.rows.length;
  return (
    <>
      <ol class="list ranking">
        {standings.rows.map(({ place, name, total, places, is_me, is_computer }) => (
          <li class={is_me ? "mine" : ""}>
            <span class={`place place-${place}`}>{place}</span>
            <span class="grow">
              <bdi>{name}</bdi> {is_computer && <Icon name="computer" label={say("web-computer")} />}
              <span
                class="breakdown"
                role="img"
                aria-label={say("web-places", { places: places.map((place) => place ?? "–").join(", ") })}
              >
                {places.map((place) => (
                  <i class={place === seats ? "lost" : ""}>{place ?? "–"}</i>
                ))}
              </span>
            </span>
            <span class="total">{total}</span>
          </li>
        ))}
      </ol>
      {standings.tie_break && <small>{standings.tie_break}</small>}
    </>
  );
}

export function PastMatches({ source }: { source: QuerySource }) {
  const [round, setRound] = useState<ReviewQuery>();
  const matches = useQuery(source, { type: "matches" });

  if (round) {
    return (
      <>
        <ReviewPanel source={source} round={round} />
        <button onClick={() => setRound(undefined)}>{say("web-past-matches")}</button>
      </>
    );
  }

  const drawMatch = ({ id, started_at, standings }: PastMatch) => (
    <section class="prose">
      <h3>{standings.headline}</h3>
      <p class="muted">
        {standings.title} · {dateAndTime(started_at)}
      </p>
      <Standings standings={standings} />
      <div class="grid">
        {standings.rows
          .flatMap(({ my_rounds }) => my_rounds)
          .map((round) => (
            <button onClick={() => setRound({ match: id, round })}>{say("web-review-round", { round })}</button>
          ))}
      </div>
    </section>
  );

  return (
    <Loaded from={matches}>
      {(matches) => (matches.length > 0 ? matches.map(drawMatch) : <p>{say("web-no-matches")}</p>)}
    </Loaded>
  );
}

function RatingChart({ ratings }: { ratings: number[] }) {
  const lowest = Math.min(...ratings);
  const highest = Math.max(...ratings);
  const y = (rating: number) => 105 - (90 * (rating - lowest)) / (highest - lowest || 1);
  const line = ratings.map((rating, index) => `${42 + (252 * index) / (ratings.length - 1)},${y(rating)}`).join(" ");
  const label = say("stats-chart-description", { first: ratings[0] ?? 0, last: ratings.at(-1) ?? 0, lowest, highest });

  return (
    <figure class="chart">
      <figcaption>{say("stats-chart-title", { rounds: ratings.length })}</figcaption>
      <svg viewBox="0 0 300 120" role="img" aria-label={label} direction="ltr">
        {[lowest, highest].map((rating) => (
          <>
            <path d={`M42 ${y(rating)}H296`} />
            <text y={y(rating) + 4}>{rating}</text>
          </>
        ))}
        <polyline points={line} />
      </svg>
    </figure>
  );
}

export function PlayerStatistics({ source, person }: { source: QuerySource; person?: number }) {
  const statistics = useQuery(source, { type: "statistics", person });
  return (
    <Loaded from={statistics}>
      {({ name, lines, ratings, about }) => (
        <>
          <h2>{name}</h2>
          <ul class="statistics">
            {lines.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
          {ratings.length > 1 && <RatingChart ratings={ratings} />}
          <small>{about}</small>
        </>
      )}
    </Loaded>
  );
}

export function LeaderboardRows({ rows, onPick }: { rows: LeaderboardRow[]; onPick?: (person: number) => void }) {
  const drawRow = ({ person, place, name, percent_lost, par, record, rating, is_me }: LeaderboardRow) => {
    const cells = (
      <>
        <span class={`place place-${place}`}>{place ?? "–"}</span>
        <span class="grow">
          <bdi>{name}</bdi>
          <small>{say("board-lost-against-par", { rate: percent_lost, par })}</small>
          <small>{record}</small>
        </span>
        <span class="total">{say("board-rating", { rating })}</span>
      </>
    );
    return (
      <li class={is_me ? "mine" : ""}>
        {onPick && person ? <button onClick={() => onPick(person)}>{cells}</button> : cells}
      </li>
    );
  };
  return <ol class="list ranking">{rows.map(drawRow)}</ol>;
}

export function LeaderboardPanel({ source }: { source: QuerySource }) {
  const [query, setQuery] = useState<LeaderboardQuery>({});
  const [person, setPerson] = useState<number>();
  const leaderboard = useQuery(source, { type: "leaderboard", ...query });

  if (person) {
    return (
      <>
        <PlayerStatistics source={source} person={person} />
        <button onClick={() => setPerson(undefined)}>{say("board-title")}</button>
      </>
    );
  }

  const goToPage = (page: number) => () => setQuery({ ...query, page });

  return (
    <Loaded from={leaderboard}>
      {({ filters, rows, page, pages, notes }) => (
        <>
          <LeaderboardRows rows={rows} onPick={setPerson} />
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
          <Fields fields={filters} onChange={(key, value) => setQuery({ ...query, page: 0, [key]: value })} />
        </>
      )}
    </Loaded>
  );
}

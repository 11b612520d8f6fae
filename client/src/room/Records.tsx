// Standings, the leaderboard, statistics and past matches.

import { useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { Fields } from "../parts/Fields.tsx";
import { Icon } from "../parts/Icon.tsx";
import { Loaded } from "../parts/Page.tsx";
import { type Source, useQuery } from "../queries.ts";
import type { EarlierMatch, FinalStandings, LeaderboardQuery, RankingLine, ReviewQuery, RoomView } from "../wire.ts";
import { dateAndTime, say } from "../words.ts";
import { Review } from "./Review.tsx";
import type { SheetName, Visit } from "./visit.ts";

export function RecordButtons({ visit, room }: { visit: Visit; room: RoomView }) {
  const button = (sheet: SheetName, label: string) => (
    <button onClick={() => (visit.sheet.value = sheet)}>{label}</button>
  );
  const hasOwn = room.has_records && room.me !== null;
  return (
    <div class="grid">
      {button("rules", say("web-rules-and-tips"))}
      {hasOwn && button("review", say("web-review"))}
      {room.has_records && room.kind !== "solo" && button("leaderboard", say("board-title"))}
      {hasOwn && button("statistics", say("web-statistics"))}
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
      <ol class="list ranks">
        {standings.rows.map(({ place, name, total, places, is_me, is_computer }) => (
          <li class={is_me ? "mine" : ""}>
            <span class={`place place-${place}`}>{place}</span>
            <span class="grow">
              <bdi>{name}</bdi> {is_computer && <Icon name="computer" label={say("web-computer")} />}
              <span
                class="dots"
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

export function PastMatches({ source }: { source: Source }) {
  const [round, setRound] = useState<ReviewQuery>();
  const matches = useQuery(source, { type: "matches" });
  if (round) {
    return (
      <>
        <Review source={source} round={round} />
        <button onClick={() => setRound(undefined)}>{say("web-past-matches")}</button>
      </>
    );
  }
  const one = ({ id, started_at, standings }: EarlierMatch) => (
    <section class="prose">
      <h3>{standings.headline}</h3>
      <p class="quiet">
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
      {(matches) => (matches.length > 0 ? matches.map(one) : <p>{say("web-no-matches")}</p>)}
    </Loaded>
  );
}

function RatingChart({ ratings }: { ratings: number[] }) {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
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

export function PlayerStatistics({ source, person }: { source: Source; person?: number }) {
  const statistics = useQuery(source, { type: "statistics", person });
  return (
    <Loaded from={statistics}>
      {({ name, lines, ratings, about }) => (
        <>
          <h2>{name}</h2>
          <ul class="facts">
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

export function RankingRows({ rows, onPick }: { rows: RankingLine[]; onPick?: (person: number) => void }) {
  const line = ({ person, place, name, percent_lost, par, record, rating, is_me }: RankingLine) => {
    const facts = (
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
        {onPick && person ? <button onClick={() => onPick(person)}>{facts}</button> : facts}
      </li>
    );
  };
  return <ol class="list ranks">{rows.map(line)}</ol>;
}

export function Leaderboard({ source }: { source: Source }) {
  const [query, setQuery] = useState<LeaderboardQuery>({});
  const [person, setPerson] = useState<number>();
  const ranking = useQuery(source, { type: "leaderboard", ...query });
  if (person) {
    return (
      <>
        <PlayerStatistics source={source} person={person} />
        <button onClick={() => setPerson(undefined)}>{say("board-title")}</button>
      </>
    );
  }
  const turnTo = (page: number) => () => setQuery({ ...query, page });
  return (
    <Loaded from={ranking}>
      {({ filters, rows, page, pages, notes }) => (
        <>
          <RankingRows rows={rows} onPick={setPerson} />
          {pages > 1 && (
            <div class="row">
              <button disabled={page === 0} onClick={turnTo(page - 1)}>
                {say("board-previous")}
              </button>
              <button disabled={page + 1 === pages} onClick={turnTo(page + 1)}>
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

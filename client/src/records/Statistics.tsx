// One person's statistics, as tiles and charts.

import "../styles/records.css";

import { Loaded } from "../components/Page.tsx";
import { Fan } from "../home/Hero.tsx";
import { type QuerySource, useQuery } from "../queries.ts";
import type { Figures, Rivalry, RoundTotals, Statistics } from "../wire.ts";
import { say } from "../words.ts";

/** A share of rounds lost that is within this many points of par is called average. */
const CLOSE_TO_PAR = 3;

function Tile({ figure, label, note }: { figure: string | number; label: string; note?: string }) {
  return (
    <li>
      <strong dir="auto">{figure}</strong>
      <span>{label}</span>
      {note && <small>{note}</small>}
    </li>
  );
}

type Losses = Pick<RoundTotals, "percent_lost" | "par">;

function verdictOn({ percent_lost, par }: Losses): "better" | "average" | "worse" {
  if (Math.abs(percent_lost - par) <= CLOSE_TO_PAR) return "average";
  return percent_lost < par ? "better" : "worse";
}

/** A bar of the share of rounds lost, with a mark at what an average player would have lost. */
export function LossMeter(losses: Losses) {
  const style = { "--lost": `${losses.percent_lost}%`, "--par": `${losses.par}%` };
  return <span class={`loss-meter ${verdictOn(losses)}`} style={style} aria-hidden="true" />;
}

export function Totals({ totals }: { totals: RoundTotals }) {
  const { rounds, losses, matches_won, percent_lost, par } = totals;
  return (
    <>
      <ul class="tiles">
        <Tile figure={rounds} label={say("web-rounds-played")} />
        <Tile figure={losses} label={say("web-rounds-lost")} />
        <Tile figure={matches_won} label={say("web-matches-won")} />
      </ul>
      <div class="losses">
        <strong>{say("web-verdict", { verdict: verdictOn(totals) })}</strong>
        <LossMeter percent_lost={percent_lost} par={par} />
        <small>{say("web-lost-against-average", { rate: percent_lost, par })}</small>
      </div>
    </>
  );
}

function RatingChart({ ratings }: { ratings: number[] }) {
  const lowest = Math.min(...ratings);
  const highest = Math.max(...ratings);
  const y = (rating: number) => 85 - (75 * (rating - lowest)) / (highest - lowest || 1);
  const line = ratings.map((rating, index) => `${42 + (252 * index) / (ratings.length - 1)},${y(rating)}`).join(" ");
  const label = say("stats-chart-description", { first: ratings[0] ?? 0, last: ratings.at(-1) ?? 0, lowest, highest });

  return (
    <figure class="chart">
      <svg viewBox="0 0 300 95" role="img" aria-label={label} direction="ltr">
        {[lowest, highest].map((rating) => (
          <>
            <path d={`M42 ${y(rating)}H296`} />
            <text y={y(rating) + 4}>{rating}</text>
          </>
        ))}
        <polyline points={line} />
      </svg>
      <figcaption>{say("stats-chart-title", { rounds: ratings.length })}</figcaption>
    </figure>
  );
}

function Rating({ figures: { rating, best_rating, rounds_until_settled }, ratings }: Statistics) {
  const isSettled = rounds_until_settled === 0;
  return (
    <div class="panel green rating-panel">
      <p>
        <span>{say("web-rating")}</span>
        <strong>{rating}</strong>
        <small>
          {isSettled
            ? say("web-best", { figure: String(best_rating) })
            : say("web-settling", { count: rounds_until_settled })}
        </small>
      </p>
      {ratings.length > 1 ? <RatingChart ratings={ratings} /> : <Fan />}
    </div>
  );
}

function Feats({ figures }: { figures: Figures }) {
  const { first_outs, streak, best_streak, cuts_given, cuts_taken, biggest_pile, top_cutter } = figures;
  return (
    <ul class="tiles">
      <Tile figure={first_outs} label={say("web-first-outs")} />
      <Tile figure={streak} label={say("web-streak")} note={say("web-best", { figure: best_streak })} />
      <Tile figure={cuts_given} label={say("web-cuts-given")} />
      <Tile figure={cuts_taken} label={say("web-cuts-taken")} />
      <Tile figure={biggest_pile} label={say("web-biggest-pile")} />
      {top_cutter && <Tile figure={top_cutter[1]} label={say("web-cuts-by", { name: top_cutter[0] })} />}
    </ul>
  );
}

function HeadToHead({ name, rivalry }: { name: string; rivalry: Rivalry }) {
  const drawRow = (label: string, [mine, theirs]: [number, number]) => (
    <tr>
      <th scope="row">{label}</th>
      <td class={mine > theirs ? "greater" : ""}>{mine}</td>
      <td class={theirs > mine ? "greater" : ""}>{theirs}</td>
    </tr>
  );

  return (
    <table class="head-to-head">
      <tr>
        <th scope="col">{say("web-together")}</th>
        <th scope="col">{say("web-you")}</th>
        <th scope="col">
          <bdi>{name}</bdi>
        </th>
      </tr>
      {drawRow(say("web-finished-ahead"), rivalry.finished_ahead)}
      {drawRow(say("web-rounds-lost"), rivalry.losses)}
      {drawRow(say("web-cuts-given"), rivalry.cuts)}
    </table>
  );
}

export function PlayerStatistics({ source, person }: { source: QuerySource; person?: number }) {
  const statistics = useQuery(source, { type: "statistics", person }, [source]);

  const draw = (statistics: Statistics) => (
    <div class="statistics">
      <Rating {...statistics} />
      <div class="stack">
        <Totals totals={statistics.figures.totals} />
      </div>
      <Feats figures={statistics.figures} />
      {statistics.against && <HeadToHead name={statistics.name} rivalry={statistics.against} />}
      <details>
        <summary>{say("web-about-figures")}</summary>
        <small>{statistics.about}</small>
      </details>
    </div>
  );

  return <Loaded from={statistics}>{draw}</Loaded>;
}

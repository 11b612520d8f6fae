// A room's season: its standings, and the owner's forms to start, change or end it.

import { useState } from "preact/hooks";

import { apiUrl, post, roomPath } from "../api.ts";
import { Field } from "../components/Fields.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert, Loaded } from "../components/Page.tsx";
import { type QuerySource, useQuery } from "../queries.ts";
import { LeaderboardRows } from "../records/Leaderboard.tsx";
import type { EndSeasonRequest, SeasonView } from "../wire.ts";
import { say } from "../words.ts";
import { PlanForm } from "./PlanForm.tsx";

function EndSeasonForm({ path, season, onDone }: { path: string; season: SeasonView; onDone: () => void }) {
  const { id, has_begun } = season;
  const { run, error } = useAction();

  const end = (ending: "crown" | "delete") => () => {
    const request: EndSeasonRequest = { id, keep: ending === "crown" };
    run(() => post(`${path}/end`, request).then(onDone));
  };

  return (
    <details class="collapsible">
      <summary>{say("button-end-season")}</summary>
      <p>{has_begun ? say("season-end-question") : say("season-not-begun")}</p>
      <div class="row">
        {has_begun && <button onClick={end("crown")}>{say("button-crown")}</button>}
        <button class="danger" onClick={end("delete")}>
          {say("button-delete-season")}
        </button>
      </div>
      <Alert message={error} />
    </details>
  );
}

function SeasonStandings({ path, season }: { path: string; season: SeasonView }) {
  const { id, title, terms, honours, rows, notes } = season;
  return (
    <>
      <div>
        <h3>{title}</h3>
        {terms.map((term) => (
          <small>{term}</small>
        ))}
      </div>
      {honours.map((line) => (
        <strong>{line}</strong>
      ))}
      {rows.length > 0 && <LeaderboardRows rows={rows} />}
      {notes.map((note) => (
        <small>{note}</small>
      ))}
      <a class="button" href={apiUrl(`${path}/csv`, { id: String(id) })} download>
        {say("button-csv")}
      </a>
    </>
  );
}

export function Season({ source, code }: { source: QuerySource; code: string }) {
  const [id, setId] = useState<number>();
  const [changes, setChanges] = useState(0);
  const page = useQuery(source, { type: "season", id }, [changes]);

  const path = `${roomPath(code)}/season`;

  const showCurrent = () => {
    setId(undefined);
    setChanges(changes + 1);
  };

  return (
    <Loaded from={page}>
      {({ season, all, form }) => (
        <>
          {season ? <SeasonStandings path={path} season={season} /> : <p>{say("season-none")}</p>}
          {!season && form.length === 0 && <p>{say("web-owner-sets-season")}</p>}
          {all.length > 1 && (
            <Field
              field={{
                key: "id",
                label: say("season-pick"),
                value: String(season?.id),
                help: null,
                options: all.map(([id, title]) => [String(id), title]),
              }}
              onChange={(_, id) => setId(Number(id))}
            />
          )}
          {form.length > 0 && (
            <details class="collapsible" open={!season} key={`${changes} ${season?.id}`}>
              <summary>{say("web-set-season")}</summary>
              <PlanForm path={path} fields={form} label={say("web-continue")} onDone={showCurrent} />
            </details>
          )}
          {form.length > 0 && season && !season.is_over && (
            <EndSeasonForm path={path} season={season} onDone={showCurrent} />
          )}
        </>
      )}
    </Loaded>
  );
}

import { useState } from "preact/hooks";

import { address, post, roomPath } from "../api.ts";
import { Field } from "../parts/Fields.tsx";
import { useAttempt } from "../parts/hooks.ts";
import { Alert, Loaded } from "../parts/Page.tsx";
import { type Source, useQuery } from "../queries.ts";
import { RankingRows } from "../room/Records.tsx";
import type { SeasonEnd, SeasonSheet } from "../wire.ts";
import { say } from "../words.ts";
import { PlanForm } from "./PlanForm.tsx";

function Ending({ path, season, onDone }: { path: string; season: SeasonSheet; onDone: () => void }) {
  const { id, has_begun } = season;
  const { run, error } = useAttempt();
  const end = (keep: boolean) => () => run(() => post(`${path}/end`, { id, keep } satisfies SeasonEnd).then(onDone));
  return (
    <details class="opens">
      <summary>{say("button-end-season")}</summary>
      <p>{has_begun ? say("season-end-question") : say("season-not-begun")}</p>
      <div class="row">
        {has_begun && <button onClick={end(true)}>{say("button-crown")}</button>}
        <button class="danger" onClick={end(false)}>
          {say("button-delete-season")}
        </button>
      </div>
      <Alert message={error} />
    </details>
  );
}

function Table({ path, season: { id, title, terms, honours, rows, notes } }: { path: string; season: SeasonSheet }) {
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
      {rows.length > 0 && <RankingRows rows={rows} />}
      {notes.map((note) => (
        <small>{note}</small>
      ))}
      <a class="button" href={address(`${path}/csv`, { id: String(id) })} download>
        {say("button-csv")}
      </a>
    </>
  );
}

export function Season({ source, code }: { source: Source; code: string }) {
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
          {season ? <Table path={path} season={season} /> : <p>{say("season-none")}</p>}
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
            <details class="opens" open={!season} key={`${changes} ${season?.id}`}>
              <summary>{say("web-set-season")}</summary>
              <PlanForm path={path} fields={form} label={say("web-continue")} onDone={showCurrent} />
            </details>
          )}
          {form.length > 0 && season && !season.is_over && <Ending path={path} season={season} onDone={showCurrent} />}
        </>
      )}
    </Loaded>
  );
}

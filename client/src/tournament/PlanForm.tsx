import { useState } from "preact/hooks";

import { post } from "../api.ts";
import { Fields } from "../parts/Fields.tsx";
import { useAttempt } from "../parts/hooks.ts";
import { Alert } from "../parts/Page.tsx";
import type { FormField, Preview } from "../wire.ts";
import { dayAndTime, say } from "../words.ts";

interface Props {
  path: string;
  fields: FormField[];
  label: string;
  onDone: () => void;
}

/** For a tournament or a season. Its days and times are shown back before they count. */
export function PlanForm({ path, fields, label, onDone }: Props) {
  const [[changes, setChanges], [shown, setShown]] = [
    useState<Record<string, string>>({}),
    useState<Preview | null>(null),
  ];
  const { run, error } = useAttempt();
  const suggestion = (key: string) => (key === "zone" ? Intl.DateTimeFormat().resolvedOptions().timeZone : "");
  const filled = fields.map((field) => ({
    ...field,
    value: changes[field.key] ?? (field.value || suggestion(field.key)),
  }));
  const send = () =>
    run(async () => {
      const values = Object.fromEntries(filled.map(({ key, value }) => [key, value]));
      // What counts is the start that was shown, however long it was looked at.
      const exact = shown && values.start ? { start: new Date(shown.times[0]?.[1] ?? 0).toISOString() } : {};
      const answer = await post<Preview | null>(path, { ...values, ...exact, confirmed: shown !== null });
      setShown(answer);
      if (!answer) onDone();
    });
  return (
    <>
      {shown ? (
        <div class="prose" role="status">
          <h3>{say("draft-question")}</h3>
          {shown.lines.map((line) => (
            <p>{line}</p>
          ))}
          {shown.times.map(([label, time]) => (
            <p>
              {label} <strong>{dayAndTime(time)}</strong>
            </p>
          ))}
        </div>
      ) : (
        <Fields fields={filled} onChange={(key, value) => setChanges((changes) => ({ ...changes, [key]: value }))} />
      )}
      <Alert message={error} />
      <div class="row">
        {/* The second tap of a double tap must not agree to what nobody has read. */}
        <button class="primary" onClick={({ detail }) => detail < 2 && send()}>
          {shown ? say("button-confirm") : label}
        </button>
        {shown && <button onClick={() => setShown(null)}>{say("button-cancel")}</button>}
      </div>
    </>
  );
}

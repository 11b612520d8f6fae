// The form that sets up a tournament or a season.

import { useState } from "preact/hooks";

import { post } from "../api.ts";
import { ignoreDoubleClick } from "../components/clicks.ts";
import { Fields } from "../components/Fields.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert } from "../components/Page.tsx";
import type { FormField, Preview } from "../wire.ts";
import { dayAndTime, say } from "../words.ts";

interface Props {
  path: string;
  fields: FormField[];
  label: string;
  onDone: () => void;
}

/** The server previews the dates and times as it understood them, and they count only once confirmed. */
export function PlanForm({ path, fields, label, onDone }: Props) {
  const [changes, setChanges] = useState<Record<string, string>>({});
  const [preview, setPreview] = useState<Preview | null>(null);
  const { run, error } = useAction();

  const suggestion = (key: string) => (key === "zone" ? Intl.DateTimeFormat().resolvedOptions().timeZone : "");

  const filled = fields.map((field) => ({
    ...field,
    value: changes[field.key] ?? (field.value || suggestion(field.key)),
  }));

  const send = () =>
    run(async () => {
      const values = Object.fromEntries(filled.map(({ key, value }) => [key, value]));

      // The previewed start is sent as an exact time, so that it doesn't drift while the preview is read.
      const exactStart = preview && values.start ? { start: new Date(preview.times[0]?.[1] ?? 0).toISOString() } : {};
      const answer = await post<Preview | null>(path, { ...values, ...exactStart, confirmed: preview !== null });
      setPreview(answer);
      if (!answer) onDone();
    });

  return (
    <>
      {preview ? (
        <div class="prose" role="status">
          <h3>{say("draft-question")}</h3>
          {preview.lines.map((line) => (
            <p>{line}</p>
          ))}
          {preview.times.map(([label, time]) => (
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
        <button class="primary" onClick={ignoreDoubleClick(send)}>
          {preview ? say("button-confirm") : label}
        </button>
        {preview && <button onClick={() => setPreview(null)}>{say("button-cancel")}</button>}
      </div>
    </>
  );
}

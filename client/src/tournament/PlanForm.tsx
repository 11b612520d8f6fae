// The form that sets up a tournament or a season.

import { useSignal } from "@preact/signals";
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
  // Enter changes a field and submits the form in one go, with no render between the two.
  const changes = useSignal<Record<string, string>>({});
  const [preview, setPreview] = useState<Preview | null>(null);
  const { run, error } = useAction();

  const suggestion = (key: string) => (key === "zone" ? Intl.DateTimeFormat().resolvedOptions().timeZone : "");

  const filledFields = () =>
    fields.map((field) => ({ ...field, value: changes.value[field.key] ?? (field.value || suggestion(field.key)) }));

  const change = (key: string, value: string) => {
    changes.value = { ...changes.value, [key]: value };
  };

  const send = () =>
    run(async () => {
      const values = Object.fromEntries(filledFields().map(({ key, value }) => [key, value]));

      // The previewed start is sent as an exact time, so that it doesn't drift while the preview is read.
      const exactStart = preview && values.start ? { start: new Date(preview.times[0]?.[1] ?? 0).toISOString() } : {};
      const answer = await post<Preview | null>(path, { ...values, ...exactStart, confirmed: preview !== null });
      setPreview(answer);
      if (!answer) onDone();
    });

  // Enter clicks the button too, and a click works even in a frame that forbids forms.
  const submit = (event: MouseEvent) => {
    event.preventDefault();
    // The second tap of a double tap must not agree to what nobody has read.
    ignoreDoubleClick(send)(event);
  };

  return (
    <form class="stack">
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
        <Fields fields={filledFields()} onChange={change} />
      )}
      <Alert message={error} />
      <div class="row">
        <button class="primary" onClick={submit}>
          {preview ? say("button-confirm") : label}
        </button>
        {preview && (
          <button type="button" onClick={() => setPreview(null)}>
            {say("web-go-back")}
          </button>
        )}
      </div>
    </form>
  );
}

// Draws the form fields that the server or the engine describes.

import { useId, useState } from "preact/hooks";

import type { FormField } from "../wire.ts";

type OnChange = (key: string, value: string) => void;

/** A field that saves on each change. Text being typed is kept as a draft, so that a new view doesn't wipe it. */
export function Field({ field, onChange }: { field: FormField; onChange: OnChange }) {
  const id = useId();
  const [draft, setDraft] = useState<string>();

  const common = { id, "aria-describedby": field.help ? `${id}-help` : undefined };
  const save = ({ currentTarget }: { currentTarget: { value: string } }) => onChange(field.key, currentTarget.value);

  return (
    <div class="field">
      <label for={id}>{field.label}</label>
      {field.options.length > 0 ? (
        <select {...common} value={field.value} onChange={save}>
          {field.options.map(([value, label]) => (
            <option value={value}>{label}</option>
          ))}
        </select>
      ) : (
        <input
          {...common}
          dir="auto"
          autocomplete="off"
          value={draft ?? field.value}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onChange={save}
          onBlur={() => setDraft(undefined)}
        />
      )}
      {field.help && <small id={`${id}-help`}>{field.help}</small>}
    </div>
  );
}

export function Fields({ fields, onChange }: { fields: FormField[]; onChange: OnChange }) {
  return (
    <div class="fields">
      {fields.map((field) => (
        <Field key={field.key} field={field} onChange={onChange} />
      ))}
    </div>
  );
}

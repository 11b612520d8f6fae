// Draws the form fields that the server or the engine describes, each as the control that suits its options.

import { useId, useState } from "preact/hooks";

import type { FormField } from "../wire.ts";
import { say } from "../words.ts";

type OnChange = (key: string, value: string) => void;

/** Options are shown side by side if there are this few, and their labels together are this short. */
const MOST_SEGMENTS = 4;
const MOST_SEGMENT_LETTERS = 26;

/** A value that was not accepted, and why. */
export interface RefusedValue {
  value: string;
  message: string;
}

interface ControlProps {
  id: string;
  field: FormField;
  describedBy: string;
  refused?: RefusedValue;
  save: (value: string) => void;
}

/** Text being typed is kept as a draft, so that a new view doesn't wipe it. */
function TextBox({ id, field, describedBy, refused, save }: ControlProps) {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      id={id}
      aria-describedby={describedBy}
      aria-invalid={refused !== undefined}
      dir="auto"
      autocomplete="off"
      value={draft ?? refused?.value ?? field.value}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => save(currentTarget.value)}
      onBlur={() => setDraft(undefined)}
    />
  );
}

function Switch({ id, field, describedBy, save }: ControlProps) {
  return (
    <input
      id={id}
      aria-describedby={describedBy}
      type="checkbox"
      role="switch"
      checked={field.value === "on"}
      onChange={({ currentTarget }) => save(currentTarget.checked ? "on" : "off")}
    />
  );
}

function Segments({ id, field, describedBy, save }: ControlProps) {
  return (
    <div class="segments" role="radiogroup" aria-labelledby={`${id}-label`} aria-describedby={describedBy}>
      {field.options.map(([value, label]) => (
        <label key={value}>
          <input type="radio" name={id} value={value} checked={value === field.value} onChange={() => save(value)} />
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}

function Menu({ id, field, describedBy, save }: ControlProps) {
  return (
    <select
      id={id}
      aria-describedby={describedBy}
      value={field.value}
      onChange={({ currentTarget }) => save(currentTarget.value)}
    >
      {field.options.map(([value, label]) => (
        <option value={value}>{label}</option>
      ))}
    </select>
  );
}

const CONTROLS = { text: TextBox, switch: Switch, segments: Segments, menu: Menu };

function kindOf({ options }: FormField): keyof typeof CONTROLS {
  if (options.length === 0) return "text";
  if (options.every(([value]) => value === "on" || value === "off")) return "switch";

  const letters = options.reduce((sum, [, label]) => sum + label.length, 0);
  return options.length <= MOST_SEGMENTS && letters <= MOST_SEGMENT_LETTERS ? "segments" : "menu";
}

export function onOrOff(): FormField["options"] {
  return [
    ["on", say("value-on")],
    ["off", say("value-off")],
  ];
}

export function switchField(key: string, label: string, isOn: boolean, help: string | null = null): FormField {
  return { key, label, value: isOn ? "on" : "off", help, options: onOrOff() };
}

interface FieldProps {
  field: FormField;
  onChange: OnChange;
  refused?: RefusedValue;
  /** Gives up the refused value, and keeps the one that stands. */
  onRevert?: () => void;
}

/** A field that saves on each change. */
export function Field({ field, onChange, refused, onRevert }: FieldProps) {
  const id = useId();
  const kind = kindOf(field);
  const Control = CONTROLS[kind];

  return (
    <div class={`field field-${kind}`}>
      <label id={`${id}-label`} for={kind === "segments" ? undefined : id}>
        {field.label}
      </label>
      <Control
        id={id}
        field={field}
        describedBy={`${id}-notes`}
        refused={refused}
        save={(value) => onChange(field.key, value)}
      />
      <div id={`${id}-notes`} class="field-notes">
        {refused && (
          <p class="alert" role="alert">
            {refused.message}
            {onRevert && (
              <button type="button" class="quiet" onClick={onRevert}>
                {say("web-keep-old-value")}
              </button>
            )}
          </p>
        )}
        {field.help && <small>{field.help}</small>}
      </div>
    </div>
  );
}

/** A menu with only one option is left out. */
export const hasChoice = ({ options }: FormField): boolean => options.length !== 1;

export function Fields({ fields, onChange }: { fields: FormField[]; onChange: OnChange }) {
  return (
    <div class="fields">
      {fields.filter(hasChoice).map((field) => (
        <Field key={field.key} field={field} onChange={onChange} />
      ))}
    </div>
  );
}

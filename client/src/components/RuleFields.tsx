// The form of a table's rules: the main ones in sight, and the house rules folded away.

import type { FormField } from "../wire.ts";
import { say } from "../words.ts";
import { Fields } from "./Fields.tsx";

/** The game, the table's size, the level and the length. */
const MAIN_RULES = ["preset", "seats", "level", "rounds", "target"];

export function RuleFields({
  fields,
  onChange,
}: {
  fields: FormField[];
  onChange: (key: string, value: string) => void;
}) {
  const main = fields.filter(({ key }) => MAIN_RULES.includes(key));
  return (
    <>
      <div class="main-rules">
        <Fields fields={main.map((field) => ({ ...field, help: null }))} onChange={onChange} />
      </div>
      <details>
        <summary>{say("button-house-rules")}</summary>
        <Fields fields={fields.filter((field) => !main.includes(field))} onChange={onChange} />
      </details>
    </>
  );
}

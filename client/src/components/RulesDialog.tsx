// The form of a table's rules: the main ones in sight, and the house rules folded away.

import { useEffect, useRef } from "preact/hooks";

import type { FormField } from "../wire.ts";
import { say } from "../words.ts";
import { Dialog } from "./Dialog.tsx";
import type { FieldChanges } from "./field-changes.ts";
import { Field, hasChoice } from "./Fields.tsx";

/** The game, the table's size, the level, the length and the pace. */
const MAIN_RULES = ["preset", "seats", "level", "rounds", "target", "pace"];

interface Props {
  fields: FormField[];
  changes: FieldChanges;
  onClose: () => void;
}

export function RulesDialog({ fields, changes, onClose }: Props) {
  const form = useRef<HTMLDivElement>(null);
  const main = fields.filter(({ key }) => MAIN_RULES.includes(key));
  const others = fields.filter((field) => !main.includes(field));

  const showRefusal = () => {
    const alert = form.current?.querySelector("[role=alert]");
    alert?.closest("details")?.setAttribute("open", "");
    alert?.scrollIntoView({ block: "center" });
  };
  useEffect(showRefusal, [changes.firstRefused(fields)?.key]);

  const finish = async () => {
    if (await changes.areAccepted(fields)) onClose();
    else showRefusal();
  };

  const drawFields = (fields: FormField[]) => (
    <div class="fields">
      {fields.filter(hasChoice).map((field) => (
        <Field
          key={field.key}
          field={field}
          onChange={(key, value) => changes.change(key, value)}
          refused={changes.refused.value[field.key]}
          onRevert={() => changes.revert(field.key)}
        />
      ))}
    </div>
  );

  return (
    <Dialog title={say("web-this-game")} onClose={onClose}>
      <div ref={form}>
        {drawFields(main.map((field) => ({ ...field, help: null })))}
        <details>
          <summary>{say("button-house-rules")}</summary>
          {drawFields(others)}
        </details>
      </div>
      <div class="dialog-footer">
        <button class="primary" onClick={() => void finish()}>
          {say("web-done")}
        </button>
      </div>
    </Dialog>
  );
}

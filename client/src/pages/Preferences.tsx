import type { Signal } from "@preact/signals";

import { reactions, sound, suitColours, theme, vibration } from "../device.ts";
import { me, myName, prefer, refreshMe, rename } from "../me.ts";
import { Field, Fields } from "../parts/Fields.tsx";
import { useAttempt, useLoaded } from "../parts/hooks.ts";
import { Alert } from "../parts/Page.tsx";
import type { FormField } from "../wire.ts";
import { chosenLanguage, say } from "../words.ts";

export function LanguageField() {
  const { run, error } = useAttempt();
  const field = me.value?.preferences.find(({ key }) => key === "language");
  if (!field) return null;
  return (
    <div class="language">
      <Field
        field={{ ...field, value: chosenLanguage.value }}
        onChange={(key, value) => run(() => prefer(key, value))}
      />
      <Alert message={error} />
    </div>
  );
}

export function NameField({ name = myName() }: { name?: string }) {
  const { run, error } = useAttempt();
  const field = { key: "name", label: say("web-your-name"), value: name, help: null, options: [] };
  return (
    <>
      <Field field={field} onChange={(_, typed) => run(() => rename(typed))} />
      <Alert message={error} />
    </>
  );
}

function DeviceFields() {
  const onOrOff: FormField["options"] = [
    ["on", say("value-on")],
    ["off", say("value-off")],
  ];
  const choices: [Signal<string>, string, FormField["options"]][] = [
    [
      theme,
      say("web-theme"),
      [
        ["auto", say("value-language-auto")],
        ["dark", say("web-dark")],
        ["light", say("web-light")],
      ],
    ],
    [
      suitColours,
      say("web-suit-colours"),
      [
        ["2", "2"],
        ["4", "4"],
      ],
    ],
    [sound, say("web-sound"), onOrOff],
    [vibration, say("web-vibration"), onOrOff],
    [reactions, say("web-reactions"), onOrOff],
  ];
  return (
    <div class="fields">
      {choices.map(([choice, label, options]) => (
        <Field
          field={{ key: label, label, value: choice.value, help: null, options }}
          onChange={(_, value) => (choice.value = value)}
        />
      ))}
    </div>
  );
}

export function Preferences() {
  const [{ run, error }, loading] = [useAttempt(), useLoaded(refreshMe)];
  const fields = me.value?.preferences.filter(({ key }) => key !== "language") ?? [];
  return (
    <>
      <NameField />
      <LanguageField />
      <Fields fields={fields} onChange={(key, value) => run(() => prefer(key, value))} />
      <Alert message={error ?? loading.error} />
      <h2>{say("web-this-device")}</h2>
      <DeviceFields />
    </>
  );
}

// The fields for a person's name and preferences, and for this device's settings.

import type { Signal } from "@preact/signals";

import { AlertSettings } from "../alerts/AlertSettings.tsx";
import { Field, Fields } from "../components/Fields.tsx";
import { useAction, useAsync } from "../components/hooks.ts";
import { Alert } from "../components/Page.tsx";
import { reactions, sound, suitColours, theme, vibration } from "../device-settings.ts";
import { me, myName, refreshMe, rename, setPreference } from "../me.ts";
import type { FormField } from "../wire.ts";
import { chosenLanguage, say } from "../words.ts";

export function LanguageField() {
  const { run, error } = useAction();
  const field = me.value?.preferences.find(({ key }) => key === "language");
  if (!field) return null;

  return (
    <div class="language">
      <Field
        field={{ ...field, value: chosenLanguage.value }}
        onChange={(key, value) => run(() => setPreference(key, value))}
      />
      <Alert message={error} />
    </div>
  );
}

export function NameField({ name = myName() }: { name?: string }) {
  const { run, error } = useAction();
  const field = { key: "name", label: say("web-your-name"), value: name, help: null, options: [] };

  return (
    <>
      <Field field={field} onChange={(_, typed) => run(() => rename(typed))} />
      <Alert message={error} />
    </>
  );
}

interface DeviceFieldProps {
  setting: Signal<string>;
  label: string;
  options: FormField["options"];
}

function DeviceField({ setting, label, options }: DeviceFieldProps) {
  const field = { key: label, label, value: setting.value, help: null, options };
  const save = (_key: string, value: string) => {
    setting.value = value;
  };

  return <Field field={field} onChange={save} />;
}

function DeviceFields() {
  const themes: FormField["options"] = [
    ["auto", say("value-language-auto")],
    ["dark", say("web-dark")],
    ["light", say("web-light")],
  ];

  const colourCounts: FormField["options"] = [
    ["2", "2"],
    ["4", "4"],
  ];

  const onOrOff: FormField["options"] = [
    ["on", say("value-on")],
    ["off", say("value-off")],
  ];

  return (
    <div class="fields">
      <DeviceField setting={theme} label={say("web-theme")} options={themes} />
      <DeviceField setting={suitColours} label={say("web-suit-colours")} options={colourCounts} />
      <DeviceField setting={sound} label={say("web-sound")} options={onOrOff} />
      <DeviceField setting={vibration} label={say("web-vibration")} options={onOrOff} />
      <DeviceField setting={reactions} label={say("web-reactions")} options={onOrOff} />
    </div>
  );
}

export function Preferences() {
  const { run, error } = useAction();
  const loading = useAsync(refreshMe);

  const fields = me.value?.preferences.filter(({ key }) => key !== "language") ?? [];

  return (
    <>
      <NameField />
      <LanguageField />
      <Fields fields={fields} onChange={(key, value) => run(() => setPreference(key, value))} />
      <Alert message={error ?? loading.error} />
      <h2>{say("web-this-device")}</h2>
      <DeviceFields />
      <AlertSettings />
    </>
  );
}

// The fields for a person's name, face and preferences, and for this device's settings.

import "../styles/preferences.css";

import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";

import { AlertSettings } from "../alerts/AlertSettings.tsx";
import { FieldChanges } from "../components/field-changes.ts";
import { Field, Fields, onOrOff } from "../components/Fields.tsx";
import { useAction, useAsync } from "../components/hooks.ts";
import { Alert, Columns, Page } from "../components/Page.tsx";
import { largeCards, reactions, sound, suitColours, theme, vibration } from "../device-settings.ts";
import { Avatar } from "../faces/Avatar.tsx";
import { me, myName, refreshMe, rename, setPreference } from "../me.ts";
import type { Face, FormField } from "../wire.ts";
import { say } from "../words.ts";
import { LanguageField } from "./LanguageField.tsx";

/** These have controls of their own. */
const SPECIAL_PREFERENCES = ["language", "face"];

interface Props {
  /** The viewer's id in the open room, which gives their face its colour. */
  person?: number | null;
}

export function NameField() {
  const changes = useMemo(() => new FieldChanges((_, name) => rename(name)), []);
  return (
    <Field
      field={{ key: "name", label: say("web-your-name"), value: myName(), help: null, options: [] }}
      onChange={(key, name) => changes.change(key, name)}
      refused={changes.refused.value.name}
    />
  );
}

export function FacePicker({ person, onPicked }: Props & { onPicked?: () => void }) {
  const { run, error } = useAction();
  const field = me.value?.preferences.find(({ key }) => key === "face");
  if (!field) return null;

  const player = { name: myName() || say("name-you"), person };
  const pick = (face: string) => run(() => setPreference("face", face).then(onPicked));

  return (
    <>
      <div class="face-picker" role="group" aria-label={field.label}>
        {field.options.map(([face, label]) => (
          <button aria-label={label} title={label} aria-pressed={face === field.value} onClick={() => pick(face)}>
            <Avatar player={player} face={face as Face} />
          </button>
        ))}
      </div>
      <Alert message={error} />
    </>
  );
}

function PersonalSettings({ person }: Props) {
  const { run, error } = useAction();
  const loading = useAsync(refreshMe);
  const fields = me.value?.preferences.filter(({ key }) => !SPECIAL_PREFERENCES.includes(key)) ?? [];

  return (
    <>
      <NameField />
      <FacePicker person={person} />
      <LanguageField />
      <Fields fields={fields} onChange={(key, value) => run(() => setPreference(key, value))} />
      <Alert message={error ?? loading.error} />
    </>
  );
}

function DeviceSettings() {
  const menu = (setting: Signal<string>, label: string, options: FormField["options"]) => {
    const save = (_key: string, value: string) => {
      setting.value = value;
    };
    return <Field field={{ key: label, label, value: setting.value, help: null, options }} onChange={save} />;
  };

  const toggle = (setting: Signal<string>, label: string) => menu(setting, label, onOrOff());

  return (
    <>
      <h2>{say("web-this-device")}</h2>
      <div class="fields">
        {toggle(largeCards, say("web-large-cards"))}
        {menu(theme, say("web-theme"), [
          ["auto", say("value-language-auto")],
          ["dark", say("web-dark")],
          ["light", say("web-light")],
        ])}
        {menu(suitColours, say("web-suit-colours"), [
          ["2", "2"],
          ["4", "4"],
        ])}
        {toggle(sound, say("web-sound"))}
        {toggle(vibration, say("web-vibration"))}
        {toggle(reactions, say("web-reactions"))}
      </div>
      <AlertSettings />
    </>
  );
}

export function Preferences({ person }: Props) {
  return (
    <>
      <PersonalSettings person={person} />
      <DeviceSettings />
    </>
  );
}

export function PreferencesPage() {
  return (
    <Page title={say("web-preferences")} look="wide">
      <Columns
        first={
          <section class="panel">
            <PersonalSettings />
          </section>
        }
        second={
          <section class="panel">
            <DeviceSettings />
          </section>
        }
      />
    </Page>
  );
}

// Who this browser speaks for.

import { signal } from "@preact/signals";

import { get, post, postAsGuest } from "./api.ts";
import { stored } from "./stored.ts";
import type { Me, NameGiven, PreferenceChange } from "./wire.ts";
import { chosenLanguage, say, speak } from "./words.ts";

const SUGGESTIONS = 10;
const suggestion = 1 + Math.floor(Math.random() * SUGGESTIONS);
const typedName = stored("name", "");

export const me = signal<Me | undefined>(undefined);

export async function refreshMe(): Promise<void> {
  me.value = await get<Me>("me");
  const preferred = me.value.preferences.find(({ key }) => key === "language")?.value ?? "auto";
  if (preferred !== "auto" && preferred !== chosenLanguage.value) {
    await speak(preferred);
    me.value = await get<Me>("me");
  }
}

export function myName(): string {
  return me.value?.name ?? (typedName.value || say("web-suggested-name", { number: suggestion }));
}

export async function rename(name: string): Promise<void> {
  await postAsGuest("me/name", { name } satisfies NameGiven);
  typedName.value = name;
  await refreshMe();
}

/** Choosing a language makes no guest of someone who is only reading. */
export async function prefer(preference: string, value: string): Promise<void> {
  const change: PreferenceChange = { preference, value };
  if (preference !== "language") await postAsGuest("me/preferences", change);
  else if (me.value?.is_signed_in) await post("me/preferences", change);
  if (preference === "language") await speak(value);
  await refreshMe();
}

export async function forgetMe(): Promise<void> {
  typedName.value = "";
  await refreshMe();
}

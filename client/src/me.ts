// Who this browser speaks for.

import { signal } from "@preact/signals";

import { get, isUnreachable, post, postAsGuest } from "./api.ts";
import { stored } from "./stored.ts";
import type { Me, NameGiven, PreferenceChange } from "./wire.ts";
import { chosenLanguage, say, speak } from "./words.ts";

const SUGGESTIONS = 10;
const suggestion = 1 + Math.floor(Math.random() * SUGGESTIONS);
export const typedName = stored("name", "");

export const me = signal<Me | undefined>(undefined);
/** As the server last said, for when it can't be reached. */
export const lastMe = stored<Me | null>("me", null);
export const lastChoices = stored<Record<string, string>>("choices", {});
lastChoices.value = withDonkeyCorrected(lastChoices.value);
export const isCutOff = signal(false);

/** Release 0.4.0 saved plain Donkey with these options spelt out. Without them, it is the corrected game. */
function withDonkeyCorrected(choices: Record<string, string>): Record<string, string> {
  const earlierDonkey = {
    opening: "ace",
    "first-trick": "ordinary",
    draw: "never",
    take: "off",
    direction: "anticlockwise",
    trump: "on",
  };
  const isPlain = Object.entries(earlierDonkey).every(([key, value]) => choices[key] === value);
  if (choices.preset !== "donkey" || !isPlain) return choices;
  return Object.fromEntries(Object.entries(choices).filter(([key]) => !(key in earlierDonkey)));
}

async function fetchMe(): Promise<Me> {
  try {
    [lastMe.value, isCutOff.value] = [(me.value = await get<Me>("me")), false];
  } catch (error) {
    if (!isUnreachable(error) || !lastMe.value) throw error;
    [me.value, isCutOff.value] = [lastMe.value, true];
  }
  return me.value;
}

export async function refreshMe(): Promise<void> {
  const preferred = (await fetchMe()).preferences.find(({ key }) => key === "language")?.value ?? "auto";
  if (!isCutOff.value && preferred !== "auto" && preferred !== chosenLanguage.value) {
    await speak(preferred);
    await fetchMe();
  }
}

export function myName(): string {
  return lastMe.value?.name ?? (typedName.value || say("web-suggested-name", { number: suggestion }));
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
  else if (me.value?.is_signed_in && !isCutOff.value) await post("me/preferences", change);
  if (preference === "language") await speak(value);
  await refreshMe();
}

export async function forgetMe(): Promise<void> {
  typedName.value = "";
  await refreshMe();
}

// The profile of the person who uses this browser: their name, preferences and rooms.

import { signal } from "@preact/signals";

import { get, isUnreachable, post, postWithSession } from "./api.ts";
import { stored } from "./stored.ts";
import type { Me, PreferenceChange, RenameRequest } from "./wire.ts";
import { chosenLanguage, say, setLanguage } from "./words.ts";

const SUGGESTED_NAMES = 10;
const suggestedNameNumber = 1 + Math.floor(Math.random() * SUGGESTED_NAMES);
export const typedName = stored("name", "");

export const me = signal<Me | undefined>(undefined);
/** The last profile that the server sent, for use while it is unreachable. */
export const cachedMe = stored<Me | null>("me", null);
/** The rules last chosen for a solo game. */
export const lastChoices = stored<Record<string, string>>("choices", {});
lastChoices.value = withDonkeyCorrected(lastChoices.value);
export const isServerUnreachable = signal(false);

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
    me.value = await get<Me>("me");
    cachedMe.value = me.value;
    isServerUnreachable.value = false;
  } catch (error) {
    if (!isUnreachable(error) || !cachedMe.value) throw error;

    me.value = cachedMe.value;
    isServerUnreachable.value = true;
  }
  return me.value;
}

/** Fetches the profile, and switches to its language if that differs from the page's. */
export async function refreshMe(): Promise<void> {
  const { preferences } = await fetchMe();
  const preferred = preferences.find(({ key }) => key === "language")?.value ?? "auto";

  if (!isServerUnreachable.value && preferred !== "auto" && preferred !== chosenLanguage.value) {
    await setLanguage(preferred);
    await fetchMe();
  }
}

export function myName(): string {
  return cachedMe.value?.name ?? (typedName.value || say("web-suggested-name", { number: suggestedNameNumber }));
}

export async function rename(name: string): Promise<void> {
  await postWithSession("me/name", { name } satisfies RenameRequest);
  typedName.value = name;
  await refreshMe();
}

/** Saves a preference. Choosing a language creates no session for someone who is only reading. */
export async function setPreference(preference: string, value: string): Promise<void> {
  const change: PreferenceChange = { preference, value };
  if (preference === "language") {
    if (me.value?.is_signed_in && !isServerUnreachable.value) await post("me/preferences", change);
    await setLanguage(value);
  } else {
    await postWithSession("me/preferences", change);
  }

  await refreshMe();
}

export async function forgetMe(): Promise<void> {
  typedName.value = "";
  await refreshMe();
}

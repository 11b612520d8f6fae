// The profile of the person who uses this browser: their name, preferences and rooms.

import { signal } from "@preact/signals";

import { get, hasCode, isServerUnreachable, postOfflineChange, postWithSession, Refusal } from "./api.ts";
import { lastServerStatus } from "./daily/tries.ts";
import { cachedMe } from "./offline/cached-me.ts";
import { askEngine } from "./offline/engine.ts";
import { withOfflineFallback, worksOffline } from "./offline/fallback.ts";
import { stored } from "./stored.ts";
import type { Face, Me, PreferenceChange, RenameRequest } from "./wire.ts";
import { chosenLanguage, say, setLanguage } from "./words.ts";

const SUGGESTED_NAMES = 10;
const LONGEST_NAME = 32;

const suggestedNameNumber = stored("suggested-name", 0);
suggestedNameNumber.value ||= 1 + Math.floor(Math.random() * SUGGESTED_NAMES);
export const typedName = stored("name", "");

export const me = signal<Me | undefined>(undefined);
/** The name and the preferences that were changed offline, and that the server has yet to be told of. */
const unsentName = stored<string | null>("unsent-name", null);
const unsentPreferences = stored<Record<string, string> | null>("unsent-preferences", null);
/** The rules last chosen for a solo game. */
export const lastChoices = stored<Record<string, string>>("choices", {});
lastChoices.value = withDonkeyCorrected(lastChoices.value);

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

async function sendOfflineChanges(): Promise<void> {
  const name = unsentName.value;
  const preferences = unsentPreferences.value;

  if (name !== null) await postOfflineChange("me/name", { name } satisfies RenameRequest);
  for (const [preference, value] of Object.entries(preferences ?? {})) {
    await postOfflineChange("me/preferences", { preference, value } satisfies PreferenceChange);
  }

  // Anything that was changed meanwhile stays for the next time.
  if (unsentName.value === name) unsentName.value = null;
  if (unsentPreferences.value === preferences) unsentPreferences.value = null;
}

async function fetchFromServer(): Promise<void> {
  await sendOfflineChanges();
  me.value = await get<Me>("me");
  cachedMe.value = me.value;
}

/** The cached preferences may be worded in another language, so the engine words them again. */
async function loadFromDevice(): Promise<void> {
  const cached = cachedMe.value;
  if (!cached) throw new Refusal({ code: "unreachable", message: say("web-unreachable") });

  const preferences = worksOffline() ? await askEngine({ type: "preferences" }, "preferences") : cached.preferences;
  if (isServerUnreachable.value) me.value = { ...cached, preferences };
}

async function fetchMe(): Promise<void> {
  try {
    await withOfflineFallback(fetchFromServer, loadFromDevice);
  } catch (error) {
    if (!hasCode(error, "unreachable")) throw error;
    await loadFromDevice();
  }
}

/** Fetches the profile, and switches to its language if that differs from the page's. */
export async function refreshMe(): Promise<void> {
  await fetchMe();
  const preferred = me.value?.preferences.find(({ key }) => key === "language")?.value ?? "auto";

  if (!isServerUnreachable.value && preferred !== "auto" && preferred !== chosenLanguage.value) {
    await setLanguage(preferred);
    await fetchMe();
  }
}

/** The name that this person has given, or an empty text. A solo game needs none, and says "You". */
export function myName(): string {
  return unsentName.value ?? cachedMe.value?.name ?? typedName.value;
}

/** The name to offer where others must tell this person apart. They see it in a field, and can change it. */
export function nameAmongOthers(): string {
  return myName() || say("web-suggested-name", { number: suggestedNameNumber.value });
}

export function myFace(): Face {
  return (cachedMe.value?.preferences.find(({ key }) => key === "face")?.value ?? "initials") as Face;
}

function renameOnDevice(name: string): Promise<void> {
  const isValid = /[\p{L}\p{N}]/u.test(name) && [...name.trim()].length <= LONGEST_NAME;
  if (!isValid) throw new Refusal({ code: "bad-name", message: say("room-bad-name", { most: LONGEST_NAME }) });

  // The server keeps no name for someone who is in no room.
  if (cachedMe.value?.name) unsentName.value = name;
  return Promise.resolve();
}

export async function rename(name: string): Promise<void> {
  const onServer = async () => {
    await postWithSession("me/name", { name } satisfies RenameRequest);
    unsentName.value = null;
  };

  await withOfflineFallback(onServer, () => renameOnDevice(name));
  typedName.value = name;
  await refreshMe();
}

function setPreferenceOnDevice({ preference, value }: PreferenceChange): Promise<void> {
  const cached = cachedMe.value;
  unsentPreferences.value = { ...unsentPreferences.value, [preference]: value };

  if (cached) {
    const preferences = cached.preferences.map((field) => (field.key === preference ? { ...field, value } : field));
    cachedMe.value = { ...cached, preferences };
  }
  return Promise.resolve();
}

/** Saves a preference. Choosing a language creates no session for someone who is only reading. */
export async function setPreference(preference: string, value: string): Promise<void> {
  const change: PreferenceChange = { preference, value };
  const onServer = async () => {
    await sendOfflineChanges();
    await postWithSession("me/preferences", change);
  };

  if (preference !== "language" || me.value?.is_signed_in) {
    await withOfflineFallback(onServer, () => setPreferenceOnDevice(change));
  }
  if (preference === "language") await setLanguage(value);
  await refreshMe();
}

/** For a browser that is no longer the person whom it was. */
export async function forgetMe(): Promise<void> {
  typedName.value = "";
  unsentName.value = null;
  unsentPreferences.value = null;
  lastServerStatus.value = null;
  await refreshMe();
}

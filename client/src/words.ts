// The page's sentences, from `locales/`, one language at a time.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";

import { stored } from "./stored.ts";

const LANGUAGES = {
  en: () => import("words:en"),
  dv: () => import("words:dv"),
  hi: () => import("words:hi"),
  ur: () => import("words:ur"),
};
type Tag = keyof typeof LANGUAGES;

const isTag = (tag: string | undefined): tag is Tag => tag !== undefined && Object.hasOwn(LANGUAGES, tag);
const bundle = signal(new FluentBundle("en"));

/** A tag, or "auto" to follow the browser. */
export const chosenLanguage = stored("language", "auto");

export function language(): string {
  return bundle.value.locales[0] ?? "en";
}

export async function speak(choice: string): Promise<void> {
  chosenLanguage.value = choice;
  const tag = [choice, ...navigator.languages.map((locale) => locale.split("-")[0])].find(isTag) ?? "en";
  const isRightToLeft = tag === "dv" || tag === "ur";
  const next = new FluentBundle(tag, { useIsolating: isRightToLeft });
  next.addResource(new FluentResource((await LANGUAGES[tag]()).default));
  Object.assign(document.documentElement, { lang: tag, dir: isRightToLeft ? "rtl" : "ltr" });
  bundle.value = next;
}

/** The key must be a literal, which the build checks. */
export function say(key: string, values?: Record<string, string | number>): string {
  const pattern = bundle.value.getMessage(key)?.value;
  return pattern ? bundle.value.formatPattern(pattern, values) : key;
}

export function dateAndTime(ms: number): string {
  return new Date(ms).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

/** With its weekday, for a moment that people must not mistake. */
export function dayAndTime(ms: number): string {
  return new Date(ms).toLocaleString(language(), { dateStyle: "full", timeStyle: "short" });
}

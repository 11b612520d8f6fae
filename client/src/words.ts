// The page's translated messages, from `locales/`. One language is loaded at a time.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";

import { stored } from "./stored.ts";

const LANGUAGES = {
  en: () => import("words:en"),
  dv: () => import("words:dv"),
  hi: () => import("words:hi"),
  ur: () => import("words:ur"),
};
type LanguageTag = keyof typeof LANGUAGES;

const isLanguageTag = (tag: string | undefined): tag is LanguageTag =>
  tag !== undefined && Object.hasOwn(LANGUAGES, tag);
const bundle = signal(new FluentBundle("en"));

/** A language tag, or "auto" to follow the browser. */
export const chosenLanguage = stored("language", "auto");

export function language(): string {
  return bundle.value.locales[0] ?? "en";
}

export async function setLanguage(choice: string): Promise<void> {
  chosenLanguage.value = choice;
  const browserTags = navigator.languages.map((locale) => locale.split("-")[0]);
  const tag = [choice, ...browserTags].find(isLanguageTag) ?? "en";
  const isRightToLeft = tag === "dv" || tag === "ur";

  const { default: messages } = await LANGUAGES[tag]();
  const next = new FluentBundle(tag, { useIsolating: isRightToLeft });
  next.addResource(new FluentResource(messages));

  Object.assign(document.documentElement, { lang: tag, dir: isRightToLeft ? "rtl" : "ltr" });
  bundle.value = next;
}

/** Translates a message. The key must be a string literal, because the build searches the sources for keys. */
export function say(key: string, values?: Record<string, string | number>): string {
  const pattern = bundle.value.getMessage(key)?.value;
  return pattern ? bundle.value.formatPattern(pattern, values) : key;
}

export function dateAndTime(ms: number): string {
  return new Date(ms).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

/** Formats a time with its weekday, for a moment that people must not mistake. */
export function dayAndTime(ms: number): string {
  return new Date(ms).toLocaleString(language(), { dateStyle: "full", timeStyle: "short" });
}

const SIX_DAYS_MS = 6 * 24 * 60 * 60 * 1000;

/** Formats a time that is coming, as people say it: "Sunday 7:00 PM". The date is added if the weekday is not enough. */
export function comingTime(ms: number): string {
  const date = ms - Date.now() < SIX_DAYS_MS ? {} : ({ day: "numeric", month: "long" } as const);
  return new Date(ms).toLocaleString(language(), { weekday: "long", ...date, hour: "numeric", minute: "2-digit" });
}

/** Formats a time for a message, which may be read on another day and in another zone. */
export function zonedTime(ms: number): string {
  const day = { weekday: "long", day: "numeric", month: "long" } as const;
  return new Date(ms).toLocaleString(language(), { ...day, hour: "numeric", minute: "2-digit", timeZoneName: "short" });
}

/** Formats a span of time in its largest unit, rounded down. */
export function roughDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  if (seconds >= 3600) return say("duration-hours", { count: Math.floor(seconds / 3600) });
  if (seconds >= 60) return say("duration-minutes", { count: Math.floor(seconds / 60) });
  return say("duration-seconds", { count: seconds });
}

// Discord's timestamps, and the times inside its ids.

const DISCORD_EPOCH = 1_420_070_400_000;

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** What `<t:seconds:style>` reads as now. */
export function timestamp(seconds: number, style = "f", locale: string): string {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(locale, STYLES[style]);

  const ahead = seconds - Date.now() / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / length), unit);
}

/** When an id was made, in seconds. */
export function timeOf(id: string): number {
  return (Number(BigInt(id) >> 22n) + DISCORD_EPOCH) / 1000;
}

// The daily deal's own page, which a shared result links to.

import { Link } from "wouter-preact";

import { useAction } from "../components/hooks.ts";
import { Alert, Loaded, Page } from "../components/Page.tsx";
import { Fan } from "../home/Hero.tsx";
import { say } from "../words.ts";
import { DailyResults, dailyTitle } from "./DailyPanels.tsx";
import { startDaily, useToday } from "./status.ts";
import type { Today } from "./tries.ts";

function StartButton({ today, label, look }: { today: Today; label: string; look: string }) {
  const { run, error } = useAction();
  return (
    <>
      <button class={look} onClick={() => run(() => startDaily(today))}>
        {label}
      </button>
      <Alert message={error} />
    </>
  );
}

function WayIn({ today }: { today: Today }) {
  const { progress } = today;
  if (progress.type !== "in-play")
    return <StartButton today={today} label={say("web-play-daily")} look="primary big" />;
  if (progress.path === null) return <p role="status">{say("daily-in-play")}</p>;

  return (
    <Link href={progress.path} class="button primary big">
      {say("web-continue")}
    </Link>
  );
}

function Contents({ today }: { today: Today }) {
  const { progress, streak } = today;
  if (progress.type === "over") {
    return (
      <>
        <DailyResults today={today} result={progress.result} />
        <StartButton today={today} label={say("daily-practise")} look="" />
      </>
    );
  }

  return (
    <section class="panel green daily">
      <Fan />
      <h2>{say("web-about-daily")}</h2>
      <p>{say("web-daily-rules")}</p>
      {streak > 0 && <p>{say("daily-streak", { count: streak })}</p>}
      <WayIn today={today} />
    </section>
  );
}

export function DailyPage() {
  const today = useToday();
  return (
    <Page title={today.value ? dailyTitle(today.value) : say("daily-name")}>
      <Loaded from={today}>{(today) => <Contents today={today} />}</Loaded>
    </Page>
  );
}

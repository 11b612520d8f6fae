// The home page's way to today's deal.

import { Row } from "../components/Row.tsx";
import { say } from "../words.ts";
import { resultText, useToday } from "./status.ts";
import type { Today } from "./tries.ts";

function summary({ progress, streak }: Today): string {
  if (progress.type === "over") return resultText(progress.result);
  if (progress.type === "in-play") return say("web-continue");
  return streak > 0 ? say("daily-streak", { count: streak }) : say("web-about-daily");
}

export function DailyRow() {
  const today = useToday().value;
  const detail = today ? summary(today) : say("web-about-daily");

  return (
    <ul class="panel list rows">
      <Row picture="calendar" label={say("daily-name")} detail={detail} to="/daily" />
    </ul>
  );
}

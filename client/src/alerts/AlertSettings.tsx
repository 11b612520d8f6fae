// The switches for this browser's alerts.

import { isInDiscord } from "../activity/launch.ts";
import { Fields, switchField } from "../components/Fields.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert } from "../components/Page.tsx";
import type { AlertKind, FormField } from "../wire.ts";
import { say } from "../words.ts";
import {
  ALERT_KINDS,
  alertSupport,
  areAlertsOn,
  mutedKinds,
  setMuted,
  turnAlertsOff,
  turnAlertsOn,
} from "./subscription.ts";

function labelOf(kind: AlertKind): string {
  switch (kind) {
    case "turn":
      return say("web-alert-turn");
    case "time-short":
      return say("web-alert-time-short");
    case "table-opened":
      return say("web-alert-table-opened");
    case "next-game":
      return say("web-alert-next-game");
    case "tournament":
      return say("web-alert-tournament");
  }
}

function fieldFor(kind: AlertKind): FormField {
  return switchField(kind, labelOf(kind), !mutedKinds.value.includes(kind));
}

export function whyNoAlerts(): string | undefined {
  switch (alertSupport()) {
    case "available":
      return undefined;
    case "needs-install":
      return say("web-alerts-need-install");
    case "blocked":
      return say("web-alerts-blocked");
    case "unavailable":
      return say("web-alerts-unavailable");
  }
}

export function AlertSettings() {
  const { run, error } = useAction();
  if (isInDiscord) return null;

  const whyNot = whyNoAlerts();
  const change = (kind: string, value: string) => {
    const saved = setMuted(kind as AlertKind, value === "on" ? "on" : "off");
    // The change is made outside `run`, which would drop it while an earlier one is in flight.
    run(() => saved);
  };

  return (
    <>
      <h2>{say("web-alerts")}</h2>
      {whyNot && <p class="muted">{whyNot}</p>}
      {!whyNot && areAlertsOn.value && (
        <>
          <Fields fields={ALERT_KINDS.map(fieldFor)} onChange={change} />
          <button onClick={() => run(turnAlertsOff)}>{say("web-alerts-turn-off")}</button>
        </>
      )}
      {!whyNot && !areAlertsOn.value && <button onClick={() => run(turnAlertsOn)}>{say("web-alerts-turn-on")}</button>}
      {!whyNot && <Alert message={error} />}
    </>
  );
}

// Offers alerts at a moment that explains them: once someone has a seat or an entry, and others will wait for them.

import { useAction } from "../components/hooks.ts";
import { Alert } from "../components/Page.tsx";
import { stored } from "../stored.ts";
import { say } from "../words.ts";
import { alertSupport, areAlertsOn, turnAlertsOn } from "./subscription.ts";

const wasDeclined = stored("alerts-declined", false);

/** `reason` says what an alert would be for. `look` is the class that suits the screen. */
export function AlertOffer({ reason, look }: { reason: string; look: "panel" | "notice" }) {
  const { run, error } = useAction();
  const support = alertSupport();

  const canOffer = support === "available" || support === "needs-install" || error !== undefined;
  if (areAlertsOn.value || wasDeclined.value || !canOffer) return null;

  const decline = () => {
    wasDeclined.value = true;
  };

  return (
    <div class={`${look} alert-offer`}>
      <p>{support === "needs-install" ? `${reason} ${say("web-alerts-need-install")}` : reason}</p>
      <div class="row">
        {support === "available" && <button onClick={() => run(turnAlertsOn)}>{say("web-alerts-turn-on")}</button>}
        <button onClick={decline}>{say("web-not-now")}</button>
      </div>
      <Alert message={error} />
    </div>
  );
}

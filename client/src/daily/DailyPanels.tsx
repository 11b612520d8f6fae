// The panels that show a daily deal's result, how others did, and the text to share.

import "../styles/daily.css";

import { useState } from "preact/hooks";

import { Dialog } from "../components/Dialog.tsx";
import { Icon } from "../components/Icon.tsx";
import { linkTo, ShareLink } from "../components/ShareLink.tsx";
import type { DailyResult } from "../wire.ts";
import { comingTime, say } from "../words.ts";
import { resultText } from "./status.ts";
import type { Today } from "./tries.ts";

interface Props {
  today: Today;
  result: DailyResult;
}

export const dailyTitle = ({ number }: Today): string => say("daily-title", { number: String(number) });

function ShareDaily({ today, result }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const lines = [`Bondi · ${dailyTitle(today)}`, resultText(result), say("daily-streak", { count: today.streak })];
  const link = linkTo(today.origin ?? location.origin, "/daily");

  return (
    <>
      <button class="primary" onClick={() => setIsOpen(true)}>
        <Icon name="share" /> {say("web-share")}
      </button>
      {isOpen && (
        <Dialog title={say("web-share")} onClose={() => setIsOpen(false)}>
          <ShareLink label={say("daily-name")} link={link} message={lines.join("\n")} qr="never" />
        </Dialog>
      )}
    </>
  );
}

/** The result of today's counted try. */
function OwnResult({ today, result }: Props) {
  return (
    <section class="panel green daily">
      <p>{say("web-counted-try")}</p>
      <h2>{resultText(result)}</h2>
      <p>{say("daily-streak", { count: today.streak })}</p>
      <ShareDaily today={today} result={result} />
    </section>
  );
}

/** A bar for each place, with the player's own marked. */
function EveryonesResults({ today: { places, next_at }, result }: Props) {
  const most = Math.max(1, ...(places ?? []));

  const drawBar = (count: number, index: number) => {
    const place = index + 1;
    return (
      <li aria-current={place === result.place}>
        <span>{say("web-place", { place })}</span>
        <i style={{ "--share": count / most }} aria-hidden="true" />
        <b>{count}</b>
      </li>
    );
  };

  return (
    <section class="panel">
      <h2>{say("daily-everyone")}</h2>
      {places ? <ol class="daily-places">{places.map(drawBar)}</ol> : <p>{say("web-daily-unsent")}</p>}
      <p class="muted">{say("daily-next", { time: comingTime(next_at) })}</p>
    </section>
  );
}

export function DailyResults(props: Props) {
  return (
    <>
      <OwnResult {...props} />
      <EveryonesResults {...props} />
    </>
  );
}

// A finished round, step by step, with every hand open. The whole round is in the link.

import { useState } from "preact/hooks";
import { useLocationProperty } from "wouter-preact/use-browser-location";

import { lastChoices, myName } from "../me.ts";
import { beginOnDevice } from "../offline/device-table.ts";
import { askEngine } from "../offline/engine.ts";
import { CardFace, cardName } from "../parts/Card.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { useAttempt, useLoaded } from "../parts/hooks.ts";
import { IconButton } from "../parts/Icon.tsx";
import { Alert, Loaded, Page } from "../parts/Page.tsx";
import { ShareLink } from "../parts/ShareLink.tsx";
import { Text } from "../parts/Text.tsx";
import type { ReplayStep, ReplayView } from "../wire.ts";
import { say } from "../words.ts";
import { ChanceGraph } from "./ChanceGraph.tsx";

/** A row for each seat: the card that it has on the table, and then its hand. */
function OpenHands({ step: { felt, hands, news, mistake } }: { step: ReplayStep }) {
  // A finished trick stays in sight, unless the lead after it is what is being discussed.
  const trick = (mistake ? null : news?.trick) ?? felt.trick;
  return (
    <ul class="open-hands panel green" aria-label={say("web-players")}>
      {felt.seats.map(({ name, place }, seat) => {
        const [played, hand] = [trick.plays.find(([by]) => by === seat)?.[1], hands[seat] ?? []];
        const better = seat === felt.me ? hand.indexOf(mistake?.card ?? "") : -1;
        return (
          <li class={seat === felt.to_move ? "to-move" : ""}>
            <p>
              <bdi>{name}</bdi> {place !== null && <span class={`place place-${place}`}>{place}</span>}
            </p>
            <div
              class={seat === trick.best ? "laid best" : "laid"}
              {...(played && { role: "img", "aria-label": say("web-plays", { name, card: cardName(played) }) })}
            >
              {played && <CardFace card={played} width={38} />}
            </div>
            <div class="held" dir="ltr">
              {hand.map((card, index) => (
                <span class={index === better ? "better" : ""} role="img" aria-label={cardName(card)}>
                  <CardFace card={card} width={24} />
                </span>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function Replay({ replay, view: { title, steps } }: { replay: string; view: ReplayView }) {
  const [[at, go], { run, error }] = [useState(0), useAttempt()];
  const chances = useLoaded(() => askEngine({ type: "chances", replay }, "chances"));
  const [step, last] = [steps[at], steps.length - 1];
  if (!step) return null;
  const costly = steps.flatMap(({ mistake }, index) => (mistake ? [index] : []));
  const level = lastChoices.value.level ?? "";
  const canPlayOn = at < last && step.hands[step.felt.me ?? 0]?.length !== 0;
  const words = step.mistake?.text ?? (at === last ? title : (step.news?.text ?? step.felt.prospect));
  return (
    <>
      <OpenHands step={step} />
      <div class="dock">
        <p class={step.mistake ? "told costly" : "told"} role="status">
          <Text text={words ?? say("open-trick", { number: step.felt.trick.number })} />
        </p>
        <ChanceGraph chances={chances.value ?? []} costly={costly} step={at} lastStep={last} />
        <div class="stepper" dir="ltr">
          <IconButton name="back" label={say("web-step-back")} disabled={at === 0} onClick={() => go(at - 1)} />
          <input
            type="range"
            aria-label={say("web-move")}
            max={last}
            value={at}
            onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
          />
          <IconButton name="on" label={say("web-step-on")} disabled={at === last} onClick={() => go(at + 1)} />
        </div>
        <div class="row">
          {costly.length > 0 && (
            <button onClick={() => go(costly.find((index) => index > at) ?? costly[0] ?? 0)}>
              {say("web-next-costly")}
            </button>
          )}
          <button
            class="primary"
            disabled={!canPlayOn}
            onClick={() => run(() => beginOnDevice({ type: "play-on", replay, step: at, name: myName(), level }))}
          >
            {say("web-play-on")}
          </button>
        </div>
        <Alert message={error ?? chances.error} />
      </div>
    </>
  );
}

export function ReplayPage() {
  const replay = useLocationProperty(() => location.hash).slice(1);
  const view = useLoaded(
    async () => ({ replay, view: await askEngine({ type: "replay", replay }, "replay") }),
    [replay],
  );
  const [isSharing, setIsSharing] = useState(false);
  const share = view.value && <IconButton name="share" label={say("web-share")} onClick={() => setIsSharing(true)} />;
  return (
    <Page title={say("web-replay")} end={share}>
      <Loaded from={view}>{(loaded) => <Replay key={loaded.replay} {...loaded} />}</Loaded>
      {isSharing && (
        <Dialog title={say("web-share")} onClose={() => setIsSharing(false)}>
          <p>{say("web-about-replay-link")}</p>
          <ShareLink label={say("web-replay")} link={location.href} hasQr={false} />
        </Dialog>
      )}
    </Page>
  );
}

// A finished round, step by step, with every hand open. The whole round is in the link.

import "../styles/records.css";
import "../styles/replay.css";

import { useEffect, useRef, useState } from "preact/hooks";
import { useLocationProperty } from "wouter-preact/use-browser-location";

import { CardFace, cardName } from "../components/Card.tsx";
import { Dialog } from "../components/Dialog.tsx";
import { useAction, useAsync } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { Alert, Loaded, Page } from "../components/Page.tsx";
import { linkTo, ShareLink } from "../components/ShareLink.tsx";
import { TextWithCards } from "../components/TextWithCards.tsx";
import { lastChoices, me, myName } from "../me.ts";
import { startOnDevice } from "../offline/device-table.ts";
import { askEngine } from "../offline/engine.ts";
import { describePlay } from "../table/animation.ts";
import type { ReplayStep, ReplayView } from "../wire.ts";
import { say } from "../words.ts";
import { ChanceGraph } from "./ChanceGraph.tsx";

/** A row for each seat: the card that it has on the table, and then its hand. */
function OpenHands({ step: { felt: tableView, hands, news, mistake } }: { step: ReplayStep }) {
  // A finished trick stays in sight, unless the lead after it is what is being discussed.
  const trick = (mistake ? null : news?.trick) ?? tableView.trick;
  const mover = trick.plays.at(-1)?.[0] ?? tableView.to_move ?? 0;
  const seatInView = mistake ? (tableView.me ?? 0) : mover;

  // At a big table, not every hand fits on the screen.
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => list.current?.children[seatInView]?.scrollIntoView({ block: "nearest" }), [seatInView]);

  return (
    <ul ref={list} tabIndex={0} class="open-hands panel green" aria-label={say("web-players")}>
      {tableView.seats.map(({ name, place }, seat) => {
        const played = trick.plays.find(([by]) => by === seat)?.[1];
        const hand = hands[seat] ?? [];
        const betterCardIndex = seat === tableView.me ? hand.indexOf(mistake?.card ?? "") : -1;

        return (
          <li class={seat === tableView.to_move ? "to-move" : ""}>
            <p>
              <bdi>{name}</bdi> {place !== null && <span class={`place place-${place}`}>{place}</span>}
            </p>
            <div
              class={seat === trick.best ? "replay-played best" : "replay-played"}
              {...(played && { role: "img", "aria-label": describePlay(tableView, seat, played) })}
            >
              {played && <CardFace card={played} width={38} />}
            </div>
            <div class="replay-hand" dir="ltr">
              {hand.map((card, index) => (
                <span class={index === betterCardIndex ? "better" : ""} role="img" aria-label={cardName(card)}>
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
  const [stepIndex, setStepIndex] = useState(0);
  const { run, error } = useAction();
  const chances = useAsync(() => askEngine({ type: "chances", replay }, "chances"));

  const step = steps[stepIndex];
  const lastStep = steps.length - 1;
  if (!step) return null;

  const costly = steps.flatMap(({ mistake }, index) => (mistake ? [index] : []));
  const level = lastChoices.value.level ?? "";
  const canPlayOn = stepIndex < lastStep && step.hands[step.felt.me ?? 0]?.length !== 0;
  const description = stepIndex === lastStep ? title : (step.news?.text ?? step.felt.prospect);
  const commentary = step.mistake?.text ?? description;

  return (
    <>
      <OpenHands step={step} />
      <div class="bottom-bar">
        <p class={step.mistake ? "commentary costly" : "commentary"} role="status">
          <TextWithCards text={commentary ?? say("open-trick", { number: step.felt.trick.number })} />
        </p>
        <ChanceGraph chances={chances.value ?? []} costly={costly} step={stepIndex} lastStep={lastStep} />
        <div class="stepper" dir="ltr">
          <IconButton
            name="back"
            label={say("web-step-back")}
            disabled={stepIndex === 0}
            onClick={() => setStepIndex(stepIndex - 1)}
          />
          <input
            type="range"
            aria-label={say("web-move")}
            max={lastStep}
            value={stepIndex}
            onInput={({ currentTarget }) => setStepIndex(currentTarget.valueAsNumber)}
          />
          <IconButton
            name="forward"
            label={say("web-step-on")}
            disabled={stepIndex === lastStep}
            onClick={() => setStepIndex(stepIndex + 1)}
          />
        </div>
        <div class="row">
          {costly.length > 0 && (
            <button onClick={() => setStepIndex(costly.find((index) => index > stepIndex) ?? costly[0] ?? 0)}>
              {say("web-next-costly")}
            </button>
          )}
          <button
            class="primary"
            disabled={!canPlayOn}
            onClick={() =>
              run(() => startOnDevice({ type: "play-on", replay, step: stepIndex, name: myName(), level }))
            }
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

  const view = useAsync(
    async () => ({ replay, view: await askEngine({ type: "replay", replay }, "replay") }),
    [replay],
  );

  const [isSharing, setIsSharing] = useState(false);

  const share = view.value && <IconButton name="share" label={say("web-share")} onClick={() => setIsSharing(true)} />;

  return (
    <Page title={say("web-replay")} action={share} look={view.value && "replay"}>
      <Loaded from={view}>{(loaded) => <Replay key={loaded.replay} {...loaded} />}</Loaded>
      {isSharing && (
        <Dialog title={say("web-share")} onClose={() => setIsSharing(false)}>
          <p>{say("web-about-replay-link")}</p>
          <ShareLink
            label={say("web-replay")}
            link={linkTo(me.value?.discord?.origin ?? location.origin, `/replay#${replay}`)}
            qr="never"
          />
        </Dialog>
      )}
    </Page>
  );
}

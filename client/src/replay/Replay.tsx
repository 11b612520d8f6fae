// A replay's table, commentary and controls.

import { useState } from "preact/hooks";

import { useAction, useAsync } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { Alert } from "../components/Page.tsx";
import { cardLabel, TextWithCards } from "../components/TextWithCards.tsx";
import { lastChoices, myName } from "../me.ts";
import { startOnDevice } from "../offline/device-table.ts";
import { askEngine } from "../offline/engine.ts";
import type { CostlyMove, ReplayView } from "../wire.ts";
import { say } from "../words.ts";
import { ChanceGraph } from "./ChanceGraph.tsx";
import { OpenHands } from "./OpenHands.tsx";
import type { OwnReplay } from "./own-replay.ts";
import { type Playback, usePlayback } from "./playback.ts";

const moveName = (card: string | null) => (card ? cardLabel(card) : say("web-the-take"));

function Stepper({ playback, lastStep }: { playback: Playback; lastStep: number }) {
  const { index, isPlaying, stopAt, playFrom } = playback;
  return (
    <div class="stepper" dir="ltr">
      <IconButton
        name={isPlaying ? "pause" : "play"}
        label={isPlaying ? say("web-pause") : say("web-autoplay")}
        onClick={() => (isPlaying ? stopAt(index) : playFrom(index === lastStep ? 0 : index))}
      />
      <IconButton name="back" label={say("web-step-back")} disabled={index === 0} onClick={() => stopAt(index - 1)} />
      <input
        type="range"
        aria-label={say("web-move")}
        max={lastStep}
        value={index}
        onInput={({ currentTarget }) => stopAt(currentTarget.valueAsNumber)}
      />
      <IconButton
        name="forward"
        label={say("web-step-on")}
        disabled={index === lastStep}
        onClick={() => stopAt(index + 1)}
      />
    </div>
  );
}

interface Props {
  /** The text after `#` in the link. */
  replay: string;
  view: ReplayView;
  own: OwnReplay;
}

export function Replay({ replay, view, own }: Props) {
  /** How the round might have gone, while that is shown in place of what happened. */
  const [otherLine, setOtherLine] = useState<{ after: CostlyMove; view: ReplayView }>();
  const { title, steps } = otherLine?.view ?? view;
  const playback = usePlayback(steps, own.step);
  const { run, error } = useAction();
  const chances = useAsync(() => askEngine({ type: "chances", replay }, "chances"));

  const { index, isPlaying, stopAt, playFrom } = playback;
  const step = steps[index];
  const lastStep = steps.length - 1;
  if (!step) return null;

  const { mistake } = step;
  const costly = steps.flatMap(({ mistake }) => mistake?.step ?? []);
  const canPlayOn = index < lastStep && step.hands[step.felt.me ?? 0]?.length !== 0;
  const description = index === lastStep ? title : (step.news?.text ?? step.felt.prospect);
  const commentary = mistake?.text ?? description ?? say("open-trick", { number: step.felt.trick.number });

  const playOutBetter = async (after: CostlyMove) => {
    const names = own.players.map(({ name }) => name);
    setOtherLine({ after, view: await askEngine({ type: "replay", replay, names, better_at: after.step }, "replay") });
    playFrom(after.step + 1);
  };

  const returnFrom = (line: CostlyMove) => {
    setOtherLine(undefined);
    stopAt(line.step);
  };

  const practise = () =>
    startOnDevice({ type: "play-on", replay, step: index, name: myName(), level: lastChoices.value.level ?? "" });

  const playOutButton = (card: string | null, onClick: () => void) => (
    <button onClick={onClick}>
      <TextWithCards text={say("web-play-out", { move: moveName(card) })} />
    </button>
  );

  return (
    <>
      <OpenHands step={step} players={own.players} />
      <div class="replay-controls">
        <div class="replay-notes" tabIndex={0} role="group" aria-label={say("web-review")}>
          <p
            class={mistake ? "commentary costly" : "commentary"}
            role="status"
            aria-live={isPlaying ? "off" : "polite"}
          >
            <TextWithCards text={commentary} />
          </p>
          {mistake && (
            <div class="row">
              {playOutButton(mistake.played, () => playFrom(index + 1))}
              {playOutButton(mistake.better, () => run(() => playOutBetter(mistake)))}
            </div>
          )}
          {otherLine ? (
            <p class="other-line">
              <TextWithCards text={say("web-other-line", { move: moveName(otherLine.after.better) })} />
            </p>
          ) : (
            <ChanceGraph
              chances={chances.value ?? []}
              costly={costly}
              step={index}
              lastStep={lastStep}
              next={mistake}
            />
          )}
        </div>
        <Stepper playback={playback} lastStep={lastStep} />
        {otherLine ? (
          <button onClick={() => returnFrom(otherLine.after)}>{say("web-back-to-round")}</button>
        ) : (
          <>
            <div class="row">
              {costly.length > 0 && (
                <button onClick={() => stopAt(costly.find((later) => later > index) ?? costly[0] ?? 0)}>
                  {say("web-next-costly")}
                </button>
              )}
              <button class="primary" disabled={!canPlayOn} onClick={() => run(practise)}>
                {say("web-play-on")}
              </button>
            </div>
            <small>{say("web-practice")}</small>
          </>
        )}
        <Alert message={error ?? chances.error} />
      </div>
    </>
  );
}

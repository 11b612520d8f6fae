// The lesson, which is drawn on the same table as a real game, and the rules.

import "../styles/lesson.css";

import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation, useSearchParams } from "wouter-preact";

import { ignoreDoubleClick } from "../components/clicks.ts";
import { Dialog } from "../components/Dialog.tsx";
import { Field } from "../components/Fields.tsx";
import { useAction, useSize, useTitle } from "../components/hooks.ts";
import { Alert, HomeLink, Loaded } from "../components/Page.tsx";
import { Rules } from "../components/Rules.tsx";
import { TextWithCards } from "../components/TextWithCards.tsx";
import { useOpenRoom } from "../home/new-game.ts";
import { serverOrDevice } from "../offline/queries.ts";
import { useQuery } from "../queries.ts";
import { Hand } from "../table/Hand.tsx";
import { cutIn } from "../table/stamps.ts";
import { TableArea } from "../table/TableArea.tsx";
import type { LessonStep } from "../wire.ts";
import { say } from "../words.ts";

const NEXT_CONTROL = '.lesson-buttons .primary, .hand [aria-disabled="false"]';

function RulesAndTips() {
  const [preset, setPreset] = useState("bondi");
  const options: [string, string][] = [
    ["bondi", say("value-preset-bondi")],
    ["getaway", say("value-preset-getaway-names")],
    ["punjab", say("value-preset-punjab-names")],
    ["kazhutha", say("value-preset-kazhutha")],
    ["donkey", say("value-preset-donkey")],
  ];

  return (
    <>
      <Field
        field={{ key: "preset", label: say("setting-preset"), value: preset, help: null, options }}
        onChange={(_, value) => setPreset(value)}
      />
      <Rules source={serverOrDevice} query={{ type: "preset-rules", preset }} />
    </>
  );
}

export function Learn() {
  const [{ number, card }, setPosition] = useState<{ number: number; card?: string }>({ number: 1 });
  const hasBegun = useRef(false);
  hasBegun.current ||= card !== undefined;
  const [showsRules, setShowsRules] = useState(false);
  const [isWrong, setIsWrong] = useState(false);
  const [screen, size] = useSize<HTMLElement>();
  const { run, error } = useAction();
  const openRoom = useOpenRoom();
  const [, navigate] = useLocation();
  /** The room whose invitation led here, if one did. */
  const room = useSearchParams()[0].get("room");
  const step = useQuery(serverOrDevice, { type: "lesson", number, card: card ?? null });
  useTitle(say("web-learn"));

  // The control that had the focus is gone after each step, so the focus moves to the next one to use.
  useEffect(() => {
    if (hasBegun.current) screen.current?.querySelector<HTMLElement>(NEXT_CONTROL)?.focus();
  }, [step.value]);

  const finish = () => (room ? navigate(`/r/${encodeURIComponent(room)}`) : run(() => openRoom("solo")));
  const finishLabel = room ? say("web-back-to-table") : say("button-solo");
  const nextExercise = () => setPosition({ number: number + 1 });

  const exercise = ({ text, felt: tableView, result, is_last }: LessonStep) => (
    <>
      <TableArea
        tableView={tableView}
        trick={result?.trick ?? tableView.trick}
        isCut={result?.is_cut}
        stamped={result ? cutIn(result) : undefined}
        caption={result?.is_cut ? null : (result?.text ?? tableView.prospect)}
      />
      <div class="lesson-text" role="status">
        {text.map((line) => (
          <p>{line}</p>
        ))}
        {isWrong && tableView.task && (
          <p class="alert">
            <TextWithCards text={tableView.task} />
          </p>
        )}
      </div>
      {result ? (
        <div class="row lesson-buttons">
          <button onClick={() => setPosition({ number: is_last ? 1 : number })}>
            {is_last ? say("button-restart") : say("button-again")}
          </button>
          <button class="primary" onClick={ignoreDoubleClick(is_last ? finish : nextExercise)}>
            {is_last ? finishLabel : say("button-next")}
          </button>
          <Alert message={error} />
        </div>
      ) : (
        size && (
          <Hand
            cards={tableView.hand}
            playable={tableView.playable}
            screen={size}
            onTap={(card) => {
              setIsWrong(!tableView.playable.includes(card));
              if (tableView.playable.includes(card)) setPosition({ number, card });
            }}
          />
        )
      )}
    </>
  );

  return (
    <main class="table lesson" ref={screen}>
      <header class="bar">
        <HomeLink />
        <h1>{step.value?.title ?? say("web-learn")}</h1>
        <button onClick={() => setShowsRules(true)}>{say("web-rules-and-tips")}</button>
      </header>
      <Loaded from={step}>{exercise}</Loaded>
      {showsRules && (
        <Dialog title={say("web-rules-and-tips")} onClose={() => setShowsRules(false)}>
          <RulesAndTips />
        </Dialog>
      )}
    </main>
  );
}

// The lessons, and the rules.

import { useState } from "preact/hooks";
import { useLocation, useSearchParams } from "wouter-preact";

import { ignoreDoubleClick } from "../components/clicks.ts";
import { Dialog } from "../components/Dialog.tsx";
import { Field } from "../components/Fields.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert } from "../components/Page.tsx";
import { Rules } from "../components/Rules.tsx";
import { useOpenRoom } from "../home/new-game.ts";
import { serverOrDevice } from "../offline/queries.ts";
import { useQuery } from "../queries.ts";
import { say } from "../words.ts";
import { ExerciseTable } from "./ExerciseTable.tsx";

/** The number of the step at which the lessons in tactics begin. */
const FIRST_TACTIC = 5;

interface Position {
  number: number;
  card?: string;
  take?: boolean;
}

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
  const [search] = useSearchParams();
  /** The room whose invitation led here, if one did. */
  const room = search.get("room");
  const [position, setPosition] = useState<Position>({ number: search.has("tactics") ? FIRST_TACTIC : 1 });
  const [showsRules, setShowsRules] = useState(false);
  const { run, error } = useAction();
  const openRoom = useOpenRoom();
  const [, navigate] = useLocation();

  const { number, card = null, take = false } = position;
  const step = useQuery(serverOrDevice, { type: "lesson", number, card, take });
  const isLast = step.value?.is_last ?? false;

  const finish = () => (room ? navigate(`/r/${encodeURIComponent(room)}`) : run(() => openRoom("solo")));
  const finishLabel = room ? say("web-back-to-table") : say("button-solo");
  const nextStep = () => setPosition({ number: number + 1 });

  return (
    <>
      <ExerciseTable
        title={step.value?.title ?? say("web-learn")}
        action={<button onClick={() => setShowsRules(true)}>{say("web-rules-and-tips")}</button>}
        step={step}
        onPlay={(card) => setPosition({ number, card })}
        onTake={step.value?.can_take ? () => setPosition({ number, take: true }) : undefined}
      >
        {isLast && number < FIRST_TACTIC ? (
          <button onClick={nextStep}>{say("button-more-lessons")}</button>
        ) : (
          <button onClick={() => setPosition({ number })}>{say("button-again")}</button>
        )}
        <button class="primary" onClick={ignoreDoubleClick(isLast ? finish : nextStep)}>
          {isLast ? finishLabel : say("button-next")}
        </button>
        <Alert message={error} />
      </ExerciseTable>
      {showsRules && (
        <Dialog title={say("web-rules-and-tips")} onClose={() => setShowsRules(false)}>
          <RulesAndTips />
        </Dialog>
      )}
    </>
  );
}

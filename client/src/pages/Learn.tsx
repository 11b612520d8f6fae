// The lesson, on the same felt as a real game, and the rules.

import { useState } from "preact/hooks";

import { serverOrDevice } from "../offline/queries.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Field } from "../parts/Fields.tsx";
import { useAttempt, useSize, useTitle } from "../parts/hooks.ts";
import { Alert, HomeLink, Loaded } from "../parts/Page.tsx";
import { Rules } from "../parts/Rules.tsx";
import { Text } from "../parts/Text.tsx";
import { useQuery } from "../queries.ts";
import { FeltArea } from "../table/FeltArea.tsx";
import { Hand } from "../table/Hand.tsx";
import type { LessonStep } from "../wire.ts";
import { say } from "../words.ts";
import { useOpenRoom } from "./Home.tsx";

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
  const [{ number, card }, go] = useState<{ number: number; card?: string }>({ number: 1 });
  const [[showsRules, setShowsRules], [isWrong, setIsWrong]] = [useState(false), useState(false)];
  const [[screen, size], { run, error }, openRoom] = [useSize<HTMLElement>(), useAttempt(), useOpenRoom()];
  const step = useQuery(serverOrDevice, { type: "lesson", number, card: card ?? null });
  useTitle(say("web-learn"));
  const exercise = ({ text, felt, result, is_last }: LessonStep) => (
    <>
      <FeltArea
        felt={felt}
        trick={result?.trick ?? felt.trick}
        isCut={result?.is_cut}
        caption={result?.text ?? felt.prospect}
      />
      <div class="teacher" role="status">
        {text.map((line) => (
          <p>{line}</p>
        ))}
        {isWrong && felt.task && (
          <p class="alert">
            <Text text={felt.task} />
          </p>
        )}
      </div>
      {result ? (
        <div class="row onward">
          <button onClick={() => go({ number: is_last ? 1 : number })}>
            {is_last ? say("button-restart") : say("button-again")}
          </button>
          <button
            class="primary"
            onClick={({ detail }) => detail < 2 && (is_last ? run(() => openRoom(true)) : go({ number: number + 1 }))}
          >
            {is_last ? say("button-solo") : say("button-next")}
          </button>
          <Alert message={error} />
        </div>
      ) : (
        size && (
          <Hand
            cards={felt.hand}
            playable={felt.playable}
            screen={size}
            onTap={(card) => {
              setIsWrong(!felt.playable.includes(card));
              if (felt.playable.includes(card)) go({ number, card });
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

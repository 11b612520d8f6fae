// Puzzles, which the engine on the device sets and judges.

import { useState } from "preact/hooks";

import { ignoreDoubleClick } from "../components/clicks.ts";
import { useAsync } from "../components/hooks.ts";
import { askEngine } from "../offline/engine.ts";
import { stored } from "../stored.ts";
import type { PuzzleSource } from "../wire.ts";
import { say } from "../words.ts";
import { ExerciseTable } from "./ExerciseTable.tsx";
import { type Grade, pass, readProgress } from "./progress.ts";

type Category = Grade | "mistakes";

const lastGrade = stored<Grade>("puzzle-grade", "easy");

/** Once the mistakes have run out, the puzzles go on at the last grade. */
function nextIn(category: Category): PuzzleSource {
  const { passed, mistakes } = readProgress();
  if (category === "mistakes" && mistakes[0]) return mistakes[0];

  const grade = category === "mistakes" ? lastGrade.value : category;
  return { grade, index: passed[grade] ?? 0 };
}

export function Puzzles() {
  const [{ source, card }, setPosition] = useState<{ source: PuzzleSource; card?: string }>(() => ({
    source: nextIn("mistakes"),
  }));
  const step = useAsync(() => askEngine({ type: "puzzle", source, card: card ?? null }, "puzzle"), [source, card]);

  const category = "grade" in source ? source.grade : "mistakes";
  const count = step.value?.count ?? 1;
  const isRight = step.value?.is_right ?? false;
  const isNumbered = "grade" in source && count > 1;

  const open = (chosen: Category) => {
    if (chosen !== "mistakes") lastGrade.value = chosen;
    setPosition({ source: nextIn(chosen) });
  };

  const next = () => {
    pass(source, isRight);
    open(category);
  };

  const categoryMenu = (
    <select
      aria-label={say("web-puzzles")}
      value={category}
      onChange={({ currentTarget }) => open(currentTarget.value as Category)}
    >
      {readProgress().mistakes.length > 0 && <option value="mistakes">{say("web-my-mistakes")}</option>}
      <option value="easy">{say("value-level-easy")}</option>
      <option value="medium">{say("web-medium")}</option>
      <option value="hard">{say("value-level-hard")}</option>
    </select>
  );

  return (
    <ExerciseTable
      title={isNumbered ? say("web-puzzle-number", { number: (source.index % count) + 1, count }) : say("web-puzzles")}
      action={categoryMenu}
      step={step}
      onPlay={(card) => setPosition({ source, card })}
    >
      {!isRight && <button onClick={() => setPosition({ source })}>{say("button-again")}</button>}
      <button class="primary" onClick={ignoreDoubleClick(next)}>
        {say("button-next")}
      </button>
    </ExerciseTable>
  );
}

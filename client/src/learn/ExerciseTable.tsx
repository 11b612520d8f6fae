// A set position on the same table as a real game: its words, and then either the hand or what to do next.

import "../styles/lesson.css";

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { type AsyncValue, useSize, useTitle } from "../components/hooks.ts";
import { HomeLink, Loaded } from "../components/Page.tsx";
import { TextWithCards } from "../components/TextWithCards.tsx";
import { Hand } from "../table/Hand.tsx";
import { cutIn } from "../table/stamps.ts";
import { TableArea } from "../table/TableArea.tsx";
import type { LessonStep } from "../wire.ts";
import { say } from "../words.ts";

const NEXT_CONTROL = '.lesson-buttons .primary, .hand [aria-disabled="false"]';

type Step = Pick<LessonStep, "text" | "felt" | "result">;

interface Props {
  title: string;
  /** A control at the far end of the header. */
  action: ComponentChildren;
  step: AsyncValue<Step>;
  onPlay: (card: string) => void;
  /** Given only while taking a hand is an answer. */
  onTake?: () => void;
  /** The buttons that follow an answer. */
  children: ComponentChildren;
}

export function ExerciseTable({ title, action, step, onPlay, onTake, children }: Props) {
  const [isUnplayable, setIsUnplayable] = useState(false);
  const [screen, size] = useSize<HTMLElement>();
  const hasBegun = useRef(false);
  hasBegun.current ||= Boolean(step.value?.result);
  useTitle(title);

  // The control that had the focus is gone after each step, so the focus moves to the next one to use.
  useEffect(() => {
    setIsUnplayable(false);
    if (hasBegun.current) screen.current?.querySelector<HTMLElement>(NEXT_CONTROL)?.focus();
  }, [step.value]);

  const drawStep = ({ text, felt: tableView, result }: Step) => (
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
          <p>
            <TextWithCards text={line} />
          </p>
        ))}
        {isUnplayable && tableView.task && (
          <p class="alert">
            <TextWithCards text={tableView.task} />
          </p>
        )}
        {onTake && <button onClick={onTake}>{say("button-take")}</button>}
      </div>
      {result && <div class="row lesson-buttons">{children}</div>}
      {!result && size && (
        <Hand
          cards={tableView.hand}
          playable={tableView.playable}
          screen={size}
          onTap={(card) => (tableView.playable.includes(card) ? onPlay(card) : setIsUnplayable(true))}
        />
      )}
    </>
  );

  return (
    <main class="table lesson" ref={screen}>
      <header class="bar">
        <HomeLink />
        <h1>{title}</h1>
        {action}
      </header>
      <Loaded from={step}>{drawStep}</Loaded>
    </main>
  );
}

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { say } from "../words.ts";
import { IconButton } from "./Icon.tsx";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const [ref, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      onCancel={onClose}
      onClick={({ target }) => target === ref.current && onClose()}
    >
      <div class="bar">
        <h2 id={id}>{title}</h2>
        <IconButton name="close" label={say("web-close")} onClick={onClose} />
      </div>
      <div class="sheet" tabIndex={0} role="group" aria-labelledby={id}>
        {children}
      </div>
    </dialog>
  );
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  onYes: () => void;
}

/** For whatever costs a round, closes a table or can't be undone. */
export function Confirm({ question, onClose }: { question: Question; onClose: () => void }) {
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.text}</p>
      <div class="row">
        {/* The second tap of a double tap was not meant for this button. */}
        <button class="danger" onClick={({ detail }) => detail < 2 && (onClose(), question.onYes())}>
          {question.yes}
        </button>
        <button onClick={onClose}>{say("button-cancel")}</button>
      </div>
    </Dialog>
  );
}

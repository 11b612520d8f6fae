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

export interface Alternative {
  label: string;
  run: () => void;
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  onYes: () => void;
  /** A way that costs less, which is offered first. */
  gentler?: Alternative;
  /** A way that costs more, which is offered last. */
  harsher?: Alternative;
}

/** For whatever costs a round, closes a table or can't be undone. */
export function Confirm({ question, onClose }: { question: Question; onClose: () => void }) {
  const { title, text, yes, onYes, gentler, harsher } = question;
  const choice = (style: string, { label, run }: Alternative) => {
    const choose = ({ detail: taps }: MouseEvent) => {
      // The second tap of a double tap was not meant for this button.
      if (taps > 1) return;
      onClose();
      run();
    };
    return (
      <button class={style} onClick={choose}>
        {label}
      </button>
    );
  };

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      {gentler && choice("primary", gentler)}
      <div class="row">
        {choice("danger", { label: yes, run: onYes })}
        {harsher && choice("danger", harsher)}
        <button onClick={onClose}>{say("button-cancel")}</button>
      </div>
    </Dialog>
  );
}

// A modal dialog, and a confirmation dialog that is built on it.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { say } from "../words.ts";
import { useBackButton } from "./back-button.ts";
import { ignoreDoubleClick } from "./clicks.ts";
import { IconButton } from "./Icon.tsx";

interface Props {
  title: string;
  onClose: () => void;
  /** Returns to the dialog that led to this one, if any did. */
  onBack?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, onBack, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useBackButton(onBack ?? onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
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
        {onBack && <IconButton name="back" label={say("web-go-back")} onClick={onBack} />}
        <h2 id={id}>{title}</h2>
        <IconButton name="close" label={say("web-close")} onClick={onClose} />
      </div>
      <div class="dialog-body" tabIndex={0} role="group" aria-labelledby={id}>
        {children}
      </div>
    </dialog>
  );
}

export interface Choice {
  label: string;
  run: () => void;
}

export interface Confirmation {
  title: string;
  text: string;
  yes: string;
  onYes: () => void;
  /** The label that declines, where "Cancel" could be taken for the action itself. */
  no?: string;
  /** A less drastic choice, which is offered first. */
  gentler?: Choice;
  /** A more drastic choice, which is offered last. */
  harsher?: Choice;
}

/** Asks before an action that costs a round, closes a table or can't be undone. */
export function ConfirmDialog({ confirmation, onClose }: { confirmation: Confirmation; onClose: () => void }) {
  const { title, text, yes, onYes, no = say("button-cancel"), gentler, harsher } = confirmation;
  const button = (style: string, { label, run }: Choice) => {
    const choose = ignoreDoubleClick(() => {
      onClose();
      run();
    });
    return (
      <button class={style} onClick={choose}>
        {label}
      </button>
    );
  };

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      {gentler && button("primary", gentler)}
      <div class="row">
        {button("danger", { label: yes, run: onYes })}
        {harsher && button("danger", harsher)}
        <button onClick={onClose}>{no}</button>
      </div>
    </Dialog>
  );
}

// The page's state, and its connection to the sandbox.

import type { Action, Form, Frame, Menu, View } from "./protocol.ts";

export type Dialog = { form: Form } | { menu: Menu; message: string };

interface State {
  view?: View;
  /** The open menu or form. */
  dialog?: Dialog;
  error?: string;
  /** What is typed in the message box. */
  draft: string;
  light: boolean;
  /** How many actions the bot has yet to answer. */
  pending: number;
}

const current: State = { draft: "", light: false, pending: 0 };
export const state: Readonly<State> = current;
export const changes = new EventTarget();

export function update(change: Partial<State>): void {
  Object.assign(current, change);
  changes.dispatchEvent(new Event("change"));
}

let socket: WebSocket | undefined;

/** Connects, perhaps as another user or to another channel. The URL keeps both, so each tab can be someone else. */
export function connect(change: { user?: string; channel?: string } = {}): void {
  const query = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(location.search)), ...change });
  history.replaceState(null, "", `?${query}`);

  if (socket) {
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  }

  update({ view: undefined, dialog: undefined, error: undefined, draft: "", pending: 0 });
  socket = new WebSocket(`ws://${location.host}/socket?${query}`);
  socket.onmessage = ({ data }: MessageEvent<string>) => receive(JSON.parse(data) as Frame);
  socket.onclose = () => update({ error: "The sandbox has stopped. Start it again, and reload." });
}

function receive(frame: Frame): void {
  if ("view" in frame) return update({ view: frame.view });

  const { form, error } = frame.done;
  update({ pending: state.pending - 1, error, ...(form && { dialog: { form } }) });
}

export function act(action: Action): void {
  if (socket?.readyState !== WebSocket.OPEN) return;

  socket.send(JSON.stringify(action));
  update({ pending: state.pending + 1, dialog: undefined, error: undefined });
}

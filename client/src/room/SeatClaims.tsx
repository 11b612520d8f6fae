// Getting a seat back from another browser: asking for it, answering, and telling everyone.

import { useState } from "preact/hooks";

import { ignoreDoubleClick } from "../components/clicks.ts";
import { Dialog } from "../components/Dialog.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert } from "../components/Page.tsx";
import { Avatar } from "../faces/Avatar.tsx";
import { stored } from "../stored.ts";
import type { Intent } from "../wire.ts";
import { say } from "../words.ts";
import { type Connection, sendOrThrow } from "./connection.ts";

const MAX_DISMISSALS_KEPT = 20;

/** The announcements that were closed, each by the time of its approval. */
const dismissed = stored<number[]>("dismissed-approvals", []);

function dismiss(approvedAt: number): void {
  dismissed.value = [...dismissed.value, approvedAt].slice(-MAX_DISMISSALS_KEPT);
}

/** Offers a visitor who is no member the seats that could be theirs, and says how their claim stands. */
export function ClaimSeat({ connection }: { connection: Connection }) {
  const { run, error } = useAction();
  const [isChoosing, setIsChoosing] = useState(false);

  const { claimable = [], own_claim } = connection.presence.value ?? {};
  if (own_claim) {
    return (
      <p class="alert" role="status">
        {own_claim.text}
      </p>
    );
  }
  if (claimable.length === 0) return null;

  const claim = (person: number) => run(() => connection.claim(person).then(() => setIsChoosing(false)));

  return (
    <>
      <button class="quiet" onClick={() => setIsChoosing(true)}>
        {say("web-already-here")}
      </button>
      {isChoosing && (
        <Dialog title={say("web-who-are-you")} onClose={() => setIsChoosing(false)}>
          <p>{say("web-claim-help")}</p>
          <Alert message={error} />
          <ul class="list">
            {claimable.map(({ person, name }) => (
              <li key={person}>
                <button onClick={() => claim(person)}>
                  <Avatar player={{ name, person }} />
                  <bdi class="grow">{name}</bdi>
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

/** The claims that wait for the viewer's answer, and those that were approved. A table makes room for them. */
export function ClaimNotices({ connection }: { connection: Connection }) {
  const { run, error } = useAction();
  const { claims = [], approvals = [] } = connection.presence.value ?? {};
  const unread = approvals.filter(({ approved_at }) => !dismissed.value.includes(approved_at));
  if (claims.length === 0 && unread.length === 0) return null;

  const sendOnClick = (intent: Intent) => ignoreDoubleClick(() => run(() => sendOrThrow(connection, intent)));

  return (
    <aside class="claim-notices" aria-live="polite" aria-label={say("web-seat-requests")}>
      {claims.map(({ claimant, text }) => (
        <div class="notice stacked" key={claimant}>
          <p>{text}</p>
          <div class="row">
            <button class="primary" onClick={sendOnClick({ type: "answer-claim", claimant, approve: true })}>
              {say("web-approve")}
            </button>
            <button onClick={sendOnClick({ type: "answer-claim", claimant, approve: false })}>
              {say("web-decline")}
            </button>
          </div>
        </div>
      ))}
      {unread.map(({ text, approved_at, may_undo }) => (
        <div class="notice stacked" key={approved_at}>
          <p>{text}</p>
          <div class="row">
            {may_undo && <button onClick={sendOnClick({ type: "drop-aliases" })}>{say("web-not-me")}</button>}
            <button onClick={() => dismiss(approved_at)}>{say("web-close")}</button>
          </div>
        </div>
      ))}
      <Alert message={error} />
    </aside>
  );
}

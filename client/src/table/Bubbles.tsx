// What the table has to tell or ask the viewer. It floats over the felt, so no card moves for it.

import { useSecondsUntil } from "../parts/hooks.ts";
import { Text } from "../parts/Text.tsx";
import type { Visit } from "../room/visit.ts";
import type { Game, Intent, OpenVote } from "../wire.ts";
import { say } from "../words.ts";
import { stop } from "./Menu.tsx";
import type { Notice } from "./moves.ts";
import { clock } from "./Seat.tsx";

export function PauseClock({ deadline }: { deadline: number }) {
  return <>{clock(useSecondsUntil(deadline))}</>;
}

function vote(visit: Visit, game: Game, { motion, seat, cast: votes, needed }: OpenVote): Notice {
  const ask = (label: string, intent: Intent) => ({ label, run: () => visit.moves.ask(intent) });
  const { name = "", person } = game.felt.seats[seat ?? 0] ?? {};
  switch (motion) {
    case "stop":
      return {
        text: say("stop-votes", { votes, needed }),
        action: { label: say("button-stop"), run: () => void stop(visit, game) },
      };
    case "stop-after-round":
      return {
        text: say("last-round-votes", { votes, needed }),
        action: ask(say("button-stop-after-round"), { type: "stop-after-round" }),
      };
    case "pause":
      return { text: say("pause-votes", { votes, needed }), action: ask(say("button-pause"), { type: "pause" }) };
    case "resume":
      return { text: say("resume-votes", { votes, needed }), action: ask(say("button-resume"), { type: "resume" }) };
    case "remove": {
      const action =
        person && game.can_remove.includes(person) ? ask(say("web-remove"), { type: "remove", person }) : undefined;
      return { text: say("kick-votes", { name, votes, needed }), action };
    }
  }
}

export function Bubbles({ visit, game }: { visit: Visit; game: Game }) {
  const [{ seats, me }, idle, { moves }] = [game.felt, game.can_hand_over, visit];
  const withdraw = { label: say("button-withdraw"), run: () => moves.ask({ type: "withdraw-votes" }) };
  const notices: (Notice | false | undefined)[] = [
    ...game.notices.map((text) => ({ text })),
    ...game.votes.map((open) => {
      const { text, action } = vote(visit, game, open);
      return { text, action: me === null ? undefined : open.is_mine ? withdraw : action };
    }),
    idle !== null && {
      text: say("presence-idle", { name: seats[idle]?.name ?? "" }),
      action: { label: say("button-hand-over"), run: () => moves.ask({ type: "hand-over", seat: idle }) },
    },
    me !== null &&
      seats[me]?.holder === "away" &&
      !game.standings && {
        text: say("web-you-are-away"),
        action: { label: say("web-back"), run: () => moves.ask({ type: "look" }) },
      },
    moves.notice.value,
  ];
  return (
    <div class="bubbles" role="status">
      {notices.map(
        (notice) =>
          notice && (
            <div class="bubble">
              {notice.text && (
                <p>
                  <Text text={notice.text} />
                </p>
              )}
              {notice.action && (
                <button class="primary" onClick={({ detail }) => detail < 2 && notice.action?.run()}>
                  {notice.action.label}
                </button>
              )}
            </div>
          ),
      )}
    </div>
  );
}

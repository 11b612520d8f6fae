// What the table has to tell or ask the viewer. Notices float over the table, so no card moves for them.

import { AlertOffer } from "../alerts/AlertOffer.tsx";
import { ignoreDoubleClick } from "../components/clicks.ts";
import { IconButton } from "../components/Icon.tsx";
import { TextWithCards } from "../components/TextWithCards.tsx";
import type { RoomSession } from "../room/session.ts";
import type { Game, Intent, OpenVote } from "../wire.ts";
import { say } from "../words.ts";
import type { Notice } from "./moves.ts";
import { stop } from "./stopping.ts";

function voteNotice(session: RoomSession, game: Game, { motion, seat, cast: votes, needed }: OpenVote): Notice {
  const button = (label: string, intent: Intent) => ({ label, run: () => session.moves.send(intent) });
  const { name = "", person } = game.felt.seats[seat ?? 0] ?? {};

  switch (motion) {
    case "stop":
      return {
        text: say("stop-votes", { votes, needed }),
        action: { label: say("button-stop"), run: () => void stop(session, game) },
      };
    case "stop-after-round":
      return {
        text: say("last-round-votes", { votes, needed }),
        action: button(say("button-stop-after-round"), { type: "stop-after-round" }),
      };
    case "pause":
      return { text: say("pause-votes", { votes, needed }), action: button(say("button-pause"), { type: "pause" }) };
    case "resume":
      return { text: say("resume-votes", { votes, needed }), action: button(say("button-resume"), { type: "resume" }) };
    case "remove": {
      const action =
        person && game.can_remove.includes(person) ? button(say("web-remove"), { type: "remove", person }) : undefined;
      return { text: say("kick-votes", { name, votes, needed }), action };
    }
  }
}

/** The notices that come from the game's state, from the top down. */
function gameNotices(session: RoomSession, game: Game): Notice[] {
  const { moves } = session;
  const { seats, me } = game.felt;
  const notices: Notice[] = game.notices.map((text) => ({ text }));

  const withdraw = { label: say("button-withdraw"), run: () => moves.send({ type: "withdraw-votes" }) };

  for (const openVote of game.votes) {
    const { text, action } = voteNotice(session, game, openVote);
    if (me === null) notices.push({ text });
    else notices.push({ text, action: openVote.is_mine ? withdraw : action });
  }

  const idleSeat = game.can_hand_over;
  if (idleSeat !== null) {
    notices.push({
      text: say("presence-idle", { name: seats[idleSeat]?.name ?? "" }),
      action: { label: say("button-hand-over"), run: () => moves.send({ type: "hand-over", seat: idleSeat }) },
    });
  }

  const isAway = me !== null && seats[me]?.holder === "away";
  if (isAway && !game.standings) {
    notices.push({
      text: say("web-you-are-away"),
      action: { label: say("web-back"), run: () => moves.send({ type: "look" }) },
    });
  }

  return notices;
}

function NoticeBox({ notice: { text, action, close } }: { notice: Notice }) {
  return (
    <div class="notice">
      {text && (
        <p>
          <TextWithCards text={text} />
        </p>
      )}
      {action && (
        <button class="primary" onClick={ignoreDoubleClick(action.run)}>
          {action.label}
        </button>
      )}
      {close && <IconButton name="close" label={say("web-close")} onClick={close} />}
    </div>
  );
}

export function Notices({ session, game }: { session: RoomSession; game: Game }) {
  const ownNotice = session.moves.notice.value;
  // On the viewer's own turn, the offer would cover the trick.
  const isWaitingInSlowGame = game.is_slow && game.felt.me !== null && game.felt.playable.length === 0;

  return (
    <div class="notices" role="status">
      {gameNotices(session, game).map((notice) => (
        <NoticeBox notice={notice} />
      ))}
      {isWaitingInSlowGame && <AlertOffer reason={say("web-alerts-for-slow-game")} look="notice" />}
      {ownNotice && <NoticeBox notice={ownNotice} />}
    </div>
  );
}

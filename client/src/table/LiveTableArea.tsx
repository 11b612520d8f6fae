// The table area of a match in play, with its animation and its round's result.

import type { ComponentChildren } from "preact";

import type { RoomSession } from "../room/session.ts";
import type { Game, RoundEnd, TableView } from "../wire.ts";
import type { SeatOverlays } from "./Seat.tsx";
import { TableArea } from "./TableArea.tsx";

export function seatOverlays({ animation, connection }: RoomSession, game: Game): SeatOverlays {
  const { deadline } = animation;
  const hasTimer = connection.isLive.value && deadline && game.timer_ms && !game.is_on_pause;

  return {
    absent: connection.presence.value?.absent,
    helped: game.helped,
    reactions: animation.reactions,
    timer: hasTimer ? { deadline, lengthMs: game.timer_ms ?? 0 } : undefined,
  };
}

/** A round's result waits until its last trick has left. The end of the match has a screen of its own. */
export function resultToShow({ animation }: RoomSession, game: Game): RoundEnd | null {
  return animation.finishedTrick.value || game.standings ? null : game.round_end;
}

interface Props {
  session: RoomSession;
  game: Game;
  /** The cards to draw, which may be ahead of `game` by the viewer's own card. */
  tableView: TableView;
  notices?: ComponentChildren;
  children?: ComponentChildren;
}

export function LiveTableArea({ session, game, tableView, ...contents }: Props) {
  const { animation } = session;
  const finished = animation.finishedTrick.value;
  const lingering = finished && !finished.isLeaving ? finished : undefined;
  const stamped = animation.stamps.shown.value;

  // A stamp or a round's result says what the latest event would.
  const isSaidElsewhere = stamped !== undefined || (game.next_deal !== null && !finished);
  const latestEvent = isSaidElsewhere ? null : animation.latestEvent.value;

  return (
    <TableArea
      tableView={tableView}
      trick={lingering?.trick ?? tableView.trick}
      isCut={lingering?.isCut}
      leaving={finished?.isLeaving ? finished : undefined}
      stamped={stamped}
      caption={lingering ? latestEvent : (tableView.prospect ?? latestEvent)}
      {...contents}
      {...seatOverlays(session, game)}
    />
  );
}

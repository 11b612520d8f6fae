// The line above the hand: the viewer's seat, what the table is waiting for, and the viewer's other moves.

import { cardName } from "../components/Card.tsx";
import { ignoreDoubleClick } from "../components/clicks.ts";
import { useSecondsUntil } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { TextWithCards } from "../components/TextWithCards.tsx";
import type { RoomSession } from "../room/session.ts";
import type { Game, TableView } from "../wire.ts";
import { say } from "../words.ts";
import { seatOverlays } from "./LiveTableArea.tsx";
import { formatClock, Seat } from "./Seat.tsx";

interface Props {
  session: RoomSession;
  game: Game;
}

function betweenRoundsText({ felt: { seats, me }, next_deal }: Game): string {
  const notReady = next_deal?.not_ready ?? [];
  if (me !== null && notReady.includes(me)) return "";
  if (notReady.length === 0) return say("hand-next-deal");

  const names = notReady.map((seat) => seats[seat]?.name ?? "").join(say("list-separator"));
  return say("web-still-reading", { names });
}

export function waitingText(game: Game): string {
  const { felt: tableView, status, standings, sitting } = game;
  if (standings) return "";

  const name = tableView.seats[tableView.to_move ?? 0]?.name ?? "";
  switch (status) {
    case "everyone-away":
      return say("web-deserted");
    case "paused":
      return sitting ? say("tournament-paused") : say("web-paused");
    case "between-rounds":
      return betweenRoundsText(game);
    case "drawing":
      return say("turn-draw", { name });
    case "idle":
      return say("turn-idle", { name });
    case "to-lead":
      return say("turn-lead", { name });
    case "to-play":
      return say("turn-play", { name });
  }
}

export function canSkip({ can, felt }: Game): boolean {
  return can.includes("skip") && felt.to_move !== null;
}

function PauseClock({ deadline }: { deadline: number }) {
  const seconds = useSecondsUntil(deadline);
  return <>{formatClock(seconds)}</>;
}

function TakeButton({ session, game: { felt: tableView, turn, can_take_from } }: Props) {
  const target = can_take_from === null ? undefined : tableView.seats[can_take_from];

  const askToTake = () => {
    if (!target) return;
    const { name, cards } = target;
    const text = say("hand-confirm-take", { name, cards: say("seat-cards", { count: cards }) });
    const onYes = () => session.moves.send({ type: "take", turn });
    session.moves.send({ type: "consider-take", turn });
    session.ask({ title: say("button-take"), text, yes: say("button-confirm-take"), onYes });
  };
  return <IconButton name="take" label={say("button-take")} disabled={!target} onClick={askToTake} />;
}

export function StatusBar({ session, game, tableView }: Props & { tableView: TableView }) {
  const { animation, moves, connection } = session;
  const isMyTurn = connection.isLive.value && tableView.playable.length > 0;
  const isWaiting = connection.isLive.value && !isMyTurn && !moves.pendingPlay.value;
  const toConfirm = isMyTurn && game.confirms_cards ? moves.selected.value : undefined;
  const isSeated = tableView.me !== null;

  return (
    <div class={isMyTurn ? "status my-turn" : "status"}>
      <Seat tableView={tableView} seat={tableView.me ?? 0} {...seatOverlays(session, game)} />
      <p class={toConfirm ? "visually-hidden" : "grow"} role="status">
        {isMyTurn && <strong>{say("web-your-turn")}</strong>}
        {isMyTurn && <TextWithCards text={tableView.task ?? ""} />}
        {isWaiting && <span>{waitingText(game)}</span>}
        {isWaiting && canSkip(game) && <small aria-hidden="true">{say("web-tap-to-skip")}</small>}
      </p>
      {toConfirm && (
        <button class="primary grow" onClick={ignoreDoubleClick(() => moves.confirm())}>
          {say("button-play-card", { card: cardName(toConfirm) })}
        </button>
      )}
      {game.is_on_pause && animation.deadline && <PauseClock deadline={animation.deadline} />}
      {isSeated && game.allows_takes && <TakeButton session={session} game={game} />}
      {isSeated && game.gives_hints && (
        <IconButton
          name="hint"
          label={say("button-hint")}
          disabled={!isMyTurn}
          onClick={() => void moves.hint(game.turn)}
        />
      )}
    </div>
  );
}

// A match in play. It fills the screen, and never scrolls.

import { useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { useSize, useTitle } from "../components/hooks.ts";
import { Icon, IconButton } from "../components/Icon.tsx";
import { SuitSymbol, TextWithCards } from "../components/TextWithCards.tsx";
import { reactions } from "../device-settings.ts";
import { DeviceTable } from "../offline/device-table.ts";
import { JoinForm } from "../room/JoinForm.tsx";
import { ClaimSeat } from "../room/SeatClaims.tsx";
import type { RoomSession } from "../room/session.ts";
import type { Game, Reaction, RoomView, TableView } from "../wire.ts";
import { say } from "../words.ts";
import { Hand } from "./Hand.tsx";
import { Notices, PauseClock } from "./Notices.tsx";
import { RoundResult } from "./RoundResult.tsx";
import { REACTION_EMOJIS, Seat } from "./Seat.tsx";
import { TableArea } from "./TableArea.tsx";

interface Props {
  session: RoomSession;
  room: RoomView;
  game: Game;
}

/** The view as it will be once the server has accepted the card. */
function withPendingCard(tableView: TableView, card: string): TableView {
  const plays = [...tableView.trick.plays, [tableView.me ?? 0, card] as [number, string]];
  const hand = tableView.hand.filter((_, index) => index !== tableView.hand.indexOf(card));
  return { ...tableView, hand, playable: [], task: null, trick: { ...tableView.trick, plays } };
}

function waitingText({ felt: tableView, status, standings, sitting }: Game): string {
  if (standings) return "";

  const name = tableView.seats[tableView.to_move ?? 0]?.name ?? "";
  switch (status) {
    case "everyone-away":
      return say("web-deserted");
    case "paused":
      return sitting ? say("tournament-paused") : say("web-paused");
    case "between-rounds":
      return say("hand-next-deal");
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

function Reactions({ session }: { session: RoomSession }) {
  const [isOpen, setIsOpen] = useState(false);
  const send = (reaction: Reaction) => () => {
    setIsOpen(false);
    session.moves.send({ type: "react", reaction });
  };

  return (
    <>
      <IconButton name={isOpen ? "close" : "smile"} label={say("web-reactions")} onClick={() => setIsOpen(!isOpen)} />
      {isOpen && (
        <div class="reaction-picker">
          {(Object.keys(REACTION_EMOJIS) as Reaction[]).map((reaction) => (
            <button class="icon-button" aria-label={say("web-reaction", { reaction })} onClick={send(reaction)}>
              {REACTION_EMOJIS[reaction]}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function TakeButton({ session, game: { felt: tableView, turn, can_take_from } }: Omit<Props, "room">) {
  const target = can_take_from === null ? undefined : tableView.seats[can_take_from];

  const askToTake = () => {
    if (!target) return;
    const { name, cards } = target;
    const text = say("hand-confirm-take", { name, cards: say("seat-cards", { count: cards }) });
    const onYes = () => session.moves.send({ type: "take", turn });
    session.moves.send({ type: "consider-take", turn });
    session.openDialog({ title: say("button-take"), text, yes: say("button-confirm-take"), onYes });
  };
  return <IconButton name="take" label={say("button-take")} disabled={!target} onClick={askToTake} />;
}

function spectatorText({ is_waiting, can }: Game): string {
  if (is_waiting) return say("hand-waiting");
  return can.includes("join") ? say("web-join-late") : say("web-watching");
}

/** What a spectator sees in place of a hand. */
function Watching({ session, room, game }: Props) {
  const mayReplace = game.is_deserted && room.kind === "friends";
  if (game.sitting) {
    return (
      <div class="watching">
        <p>{game.sitting}</p>
        {room.way_back && (
          <Link href={`/t/${room.way_back}`} class="button">
            {say("web-to-tournament")}
          </Link>
        )}
      </div>
    );
  }

  return (
    <div class="watching">
      <p>{spectatorText(game)}</p>
      {!game.is_waiting && (game.can.includes("join") || mayReplace) && (
        <JoinForm session={session} room={room} memberLabel={say("button-join-late")} replaces={mayReplace} />
      )}
      <ClaimSeat connection={session.connection} />
    </div>
  );
}

export function Table({ session, room, game }: Props) {
  const [screen, size] = useSize<HTMLElement>();
  const [closedResult, setClosedResult] = useState<string>();

  const { animation, moves, connection } = session;
  const pendingPlay = moves.pendingPlay.value;
  const isLive = connection.isLive.value;
  const tableView = pendingPlay ? withPendingCard(game.felt, pendingPlay.card) : game.felt;
  const isMyTurn = isLive && tableView.playable.length > 0;
  const ledSuit = tableView.trick.plays[0]?.[1].slice(1);

  const finished = animation.finishedTrick.value;
  const lingering = finished && !finished.isLeaving ? finished : undefined;

  const { deadline } = animation;
  const hasTimer = isLive && deadline && game.timer_ms && !game.is_on_pause;

  const overlays = {
    absent: connection.presence.value?.absent,
    reactions: animation.reactions.value,
    timer: hasTimer ? { deadline, lengthMs: game.timer_ms ?? 0 } : undefined,
  };

  // A round's result waits until its last trick has left. The end of the match has a screen of its own.
  const isResultClosed = game.round_end?.round === closedResult;
  const result = !finished && !game.standings && !isResultClosed && game.round_end;

  useTitle(isMyTurn ? say("web-your-turn") : game.title);

  return (
    <main class={isLive ? "table" : "table is-stale"} ref={screen} style={{ "--beat": `${animation.beatMs}ms` }}>
      <header class="bar">
        <IconButton name="menu" label={say("web-menu")} onClick={() => session.openDialog("menu")} />
        <h1>{game.round}</h1>
        {connection instanceof DeviceTable && <Icon name="offline" label={say("web-on-device")} />}
        <p class="suits">
          {ledSuit && !lingering && (
            <span>
              {say("web-led")} <SuitSymbol suit={ledSuit} />
            </span>
          )}
          {tableView.trump && (
            <span>
              {say("setting-trump")} <SuitSymbol suit={tableView.trump} />
            </span>
          )}
        </p>
        {tableView.me !== null && room.kind !== "solo" && reactions.value === "on" && <Reactions session={session} />}
        <IconButton name="history" label={say("web-history")} onClick={() => session.openDialog("history")} />
      </header>
      <TableArea
        tableView={tableView}
        trick={lingering?.trick ?? tableView.trick}
        isCut={lingering?.isCut}
        leaving={finished?.isLeaving ? finished : undefined}
        caption={lingering || !tableView.prospect ? animation.latestEvent.value : tableView.prospect}
        {...overlays}
      >
        {result && <RoundResult end={result} onClose={() => setClosedResult(result.round)} />}
        <Notices session={session} game={game} />
      </TableArea>
      <div class={isMyTurn ? "status my-turn" : "status"}>
        <Seat tableView={tableView} seat={tableView.me ?? 0} {...overlays} />
        <p class="grow" role="status">
          {isMyTurn && <strong>{say("web-your-turn")}</strong>}
          <span>
            {isLive && !pendingPlay && <TextWithCards text={isMyTurn ? (tableView.task ?? "") : waitingText(game)} />}
          </span>
        </p>
        {game.is_on_pause && deadline && <PauseClock deadline={deadline} />}
        {tableView.me !== null && game.allows_takes && <TakeButton session={session} game={game} />}
        {tableView.me !== null && game.gives_hints && (
          <IconButton
            name="hint"
            label={say("button-hint")}
            disabled={!isMyTurn}
            onClick={() => void moves.hint(game.turn)}
          />
        )}
      </div>
      {tableView.me === null ? (
        <Watching session={session} room={room} game={game} />
      ) : (
        size &&
        !(result && tableView.to_move === null) && (
          <Hand
            cards={tableView.hand}
            playable={isMyTurn ? tableView.playable : []}
            screen={size}
            onTap={(card) => moves.tap(card)}
            gap={moves.gap.value}
            selected={moves.selected.value}
            premove={moves.premove.value?.card}
          />
        )
      )}
      <div class="visually-hidden" role="log">
        {animation.announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </main>
  );
}

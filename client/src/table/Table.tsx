// A match in play. It fills the screen, and never scrolls.

import { useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { useSize, useTitle } from "../components/hooks.ts";
import { Icon, IconButton } from "../components/Icon.tsx";
import { SuitSymbol } from "../components/TextWithCards.tsx";
import { DeviceTable } from "../offline/device-table.ts";
import { JoinForm } from "../room/JoinForm.tsx";
import { PlayOnline } from "../room/PlayOnline.tsx";
import { ClaimNotices, ClaimSeat } from "../room/SeatClaims.tsx";
import type { RoomSession } from "../room/session.ts";
import type { Game, RoomView, TableView } from "../wire.ts";
import { say } from "../words.ts";
import { Hand } from "./Hand.tsx";
import { LiveTableArea, resultToShow } from "./LiveTableArea.tsx";
import { Notices } from "./Notices.tsx";
import { ReactionPicker } from "./Reaction.tsx";
import { NextRound, RoundResult } from "./RoundResult.tsx";
import { canSkip, StatusBar } from "./StatusBar.tsx";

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

  const wayIn = () => {
    if (room.kind === "strangers") return <PlayOnline look="primary" />;
    if (!game.can.includes("join") && !mayReplace) return null;
    return <JoinForm session={session} room={room} memberLabel={say("button-join-late")} replaces={mayReplace} />;
  };

  return (
    <div class="watching">
      <p>{spectatorText(game)}</p>
      {!game.is_waiting && wayIn()}
      <ClaimSeat connection={session.connection} />
    </div>
  );
}

/** The suit that was led, and the trump suit. */
export function Suits({ session, tableView }: { session: RoomSession; tableView: TableView }) {
  const finished = session.animation.finishedTrick.value;
  const showsLastTrick = finished && !finished.isLeaving;
  const ledSuit = tableView.trick.plays[0]?.[1].slice(1);

  return (
    <p class="suits">
      {ledSuit && !showsLastTrick && (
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
  );
}

function TopBar({ session, room, game, tableView }: Props & { tableView: TableView }) {
  const undo = () => session.moves.send({ type: "undo", turn: game.turn });

  return (
    <header class="bar">
      <IconButton name="menu" label={say("web-menu")} onClick={() => session.openDialog("menu")} />
      <h1>
        {room.name && <bdi>{room.name}</bdi>}
        <span>{game.round}</span>
      </h1>
      {session.connection instanceof DeviceTable && <Icon name="offline" label={say("web-on-device")} />}
      <Suits session={session} tableView={tableView} />
      {tableView.me !== null && room.kind !== "solo" && <ReactionPicker session={session} />}
      {game.allows_undo && (
        <IconButton name="undo" label={say("web-undo")} disabled={!game.can.includes("undo")} onClick={undo} />
      )}
      <IconButton name="history" label={say("web-history")} onClick={() => session.openDialog("history")} />
    </header>
  );
}

export function Table({ session, room, game }: Props) {
  const [screen, size] = useSize<HTMLElement>();
  /** The round whose result the viewer has finished reading. */
  const [readRound, setReadRound] = useState<string>();

  const { animation, moves, connection } = session;
  const pendingPlay = moves.pendingPlay.value;
  const isLive = connection.isLive.value;
  const tableView = pendingPlay ? withPendingCard(game.felt, pendingPlay.card) : game.felt;
  const isMyTurn = isLive && tableView.playable.length > 0;

  const isDealt = tableView.to_move !== null;
  const isPutAway = isDealt && game.round_end?.round === readRound;
  const result = isPutAway ? null : resultToShow(session, game);
  const markRead = () => setReadRound(result?.round);

  useTitle(isMyTurn ? say("web-your-turn") : (room.name ?? game.title));

  const drawFoot = () => {
    if (tableView.me === null) return <Watching session={session} room={room} game={game} />;
    if (result && !isDealt) return <NextRound session={session} game={game} onReady={markRead} />;

    return (
      size && (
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
    );
  };

  const classes = ["table", !isLive && "is-stale", room.kind === "strangers" && "among-strangers"];

  return (
    <main class={classes.filter(Boolean).join(" ")} ref={screen} style={{ "--beat": `${animation.beatMs}ms` }}>
      <TopBar session={session} room={room} game={game} tableView={tableView} />
      <div class="arena">
        <ClaimNotices connection={connection} />
        <LiveTableArea
          session={session}
          game={game}
          tableView={tableView}
          notices={<Notices session={session} game={game} />}
        >
          {canSkip(game) && <button class="skip" aria-label={say("web-skip")} onClick={() => moves.skip()} />}
          {result && <RoundResult end={result} seats={tableView.seats} onClose={isDealt ? markRead : undefined} />}
        </LiveTableArea>
      </div>
      <StatusBar session={session} game={game} tableView={tableView} />
      {drawFoot()}
      <div class="visually-hidden" role="log">
        {animation.announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </main>
  );
}

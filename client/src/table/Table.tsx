// A match in play. It fills the screen, and never scrolls.

import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { reactions } from "../device.ts";
import { DeviceTable } from "../offline/device-table.ts";
import { useSize, useTitle } from "../parts/hooks.ts";
import { Icon, IconButton } from "../parts/Icon.tsx";
import { SuitMark, Text } from "../parts/Text.tsx";
import { JoinForm } from "../room/JoinForm.tsx";
import type { Visit } from "../room/visit.ts";
import type { Felt, Game, Reaction, RoomView } from "../wire.ts";
import { say } from "../words.ts";
import { Bubbles, PauseClock } from "./Bubbles.tsx";
import { FeltArea } from "./FeltArea.tsx";
import { Hand } from "./Hand.tsx";
import { RoundResult } from "./RoundResult.tsx";
import { FACES, Seat } from "./Seat.tsx";

interface Props {
  visit: Visit;
  room: RoomView;
  game: Game;
}

/** Where the browser allows it. It lets go whenever the page is hidden. */
function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined>;
    const take = () => (lock = navigator.wakeLock.request().catch(() => undefined));
    const takeAgain = () => void (document.hidden || take());
    void take();
    document.addEventListener("visibilitychange", takeAgain);
    return () => {
      document.removeEventListener("visibilitychange", takeAgain);
      void lock.then((held) => held?.release());
    };
  }, []);
}

/** The felt as it will be once the server has the card. */
function withSentCard(felt: Felt, card: string): Felt {
  const plays = [...felt.trick.plays, [felt.me ?? 0, card] as [number, string]];
  const hand = felt.hand.filter((_, index) => index !== felt.hand.indexOf(card));
  return { ...felt, hand, playable: [], task: null, trick: { ...felt.trick, plays } };
}

function whoIsAwaited({ felt, is_on_pause, is_deserted, is_drawing, standings, sitting }: Game): string {
  const name = felt.seats[felt.to_move ?? 0]?.name ?? "";
  if (standings) return "";
  if (is_on_pause) return sitting ? say("tournament-paused") : say("web-paused");
  if (is_deserted) return say("web-deserted");
  if (felt.to_move === null) return say("hand-next-deal");
  if (is_drawing) return say("turn-draw", { name });
  return felt.trick.plays.length > 0 ? say("turn-play", { name }) : say("turn-lead", { name });
}

function Reactions({ visit }: { visit: Visit }) {
  const [isOpen, setIsOpen] = useState(false);
  const send = (reaction: Reaction) => () => (setIsOpen(false), visit.moves.ask({ type: "react", reaction }));
  return (
    <>
      <IconButton name={isOpen ? "close" : "smile"} label={say("web-reactions")} onClick={() => setIsOpen(!isOpen)} />
      {isOpen && (
        <div class="picker">
          {(Object.keys(FACES) as Reaction[]).map((reaction) => (
            <button class="round" aria-label={say("web-reaction", { reaction })} onClick={send(reaction)}>
              {FACES[reaction]}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function TakeButton({ visit, game: { felt, turn, can } }: Omit<Props, "room">) {
  const ask = () => {
    const [{ seats, is_clockwise }, me] = [felt, felt.me ?? 0];
    const inTurn = seats.map((_, step) => seats.at((me + (is_clockwise ? step : -step)) % seats.length));
    const { name = "", cards = 0 } = inTurn.slice(1).find((seat) => seat?.place === null) ?? {};
    const text = say("hand-confirm-take", { name, cards: say("seat-cards", { count: cards }) });
    const onYes = () => visit.moves.ask({ type: "take", turn });
    visit.moves.ask({ type: "consider-take", turn });
    visit.sheet.value = { title: say("button-take"), text, yes: say("button-confirm-take"), onYes };
  };
  return <IconButton name="take" label={say("button-take")} disabled={!can.includes("take")} onClick={ask} />;
}

function Watching({ visit, room, game }: Props) {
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
      <p>
        {game.is_waiting ? say("hand-waiting") : game.can.includes("join") ? say("web-join-late") : say("web-watching")}
      </p>
      {!game.is_waiting && (game.can.includes("join") || mayReplace) && (
        <JoinForm visit={visit} room={room} again={say("button-join-late")} replaces={mayReplace} />
      )}
    </div>
  );
}

export function Table({ visit, room, game }: Props) {
  const [{ show, moves, connection }, [screen, size]] = [visit, useSize<HTMLElement>()];
  const [closedResult, closeResult] = useState<string>();
  const [sent, finished, isLive] = [moves.sent.value, show.finished.value, connection.isLive.value];
  const felt = sent ? withSentCard(game.felt, sent.card) : game.felt;
  const isMyTurn = isLive && felt.playable.length > 0;
  const staying = finished && !finished.isLeaving ? finished : undefined;
  const led = felt.trick.plays[0]?.[1].slice(1);
  const { deadline } = show;
  const hasTimer = isLive && deadline && game.timer_ms && !game.is_on_pause;
  const marks = {
    reactions: show.reactions.value,
    timer: hasTimer ? { deadline, lengthMs: game.timer_ms ?? 0 } : undefined,
  };
  const result = !finished && !game.standings && game.round_end?.round !== closedResult && game.round_end;
  useTitle(isMyTurn ? say("web-your-turn") : game.title);
  useWakeLock();
  return (
    <main class={isLive ? "table" : "table is-stale"} ref={screen} style={{ "--beat": `${show.beatMs}ms` }}>
      <header class="bar">
        <IconButton name="menu" label={say("web-menu")} onClick={() => (visit.sheet.value = "menu")} />
        <h1>{game.round}</h1>
        {connection instanceof DeviceTable && <Icon name="offline" label={say("web-on-device")} />}
        <p class="suits">
          {led && !staying && (
            <span>
              {say("web-led")} <SuitMark suit={led} />
            </span>
          )}
          {felt.trump && (
            <span>
              {say("setting-trump")} <SuitMark suit={felt.trump} />
            </span>
          )}
        </p>
        {felt.me !== null && room.kind !== "solo" && reactions.value === "on" && <Reactions visit={visit} />}
        <IconButton name="history" label={say("web-history")} onClick={() => (visit.sheet.value = "history")} />
      </header>
      <FeltArea
        felt={felt}
        trick={staying?.trick ?? felt.trick}
        isCut={staying?.isCut}
        leaving={finished?.isLeaving ? finished : undefined}
        caption={staying || !felt.prospect ? show.latestNews.value : felt.prospect}
        {...marks}
      >
        {result && <RoundResult end={result} onClose={() => closeResult(result.round)} />}
        <Bubbles visit={visit} game={game} />
      </FeltArea>
      <div class={isMyTurn ? "status my-turn" : "status"}>
        <Seat felt={felt} seat={felt.me ?? 0} {...marks} />
        <p class="grow" role="status">
          {isMyTurn && <strong>{say("web-your-turn")}</strong>}
          <span>{isLive && !sent && <Text text={isMyTurn ? (felt.task ?? "") : whoIsAwaited(game)} />}</span>
        </p>
        {game.is_on_pause && deadline && <PauseClock deadline={deadline} />}
        {felt.me !== null && game.allows_takes && <TakeButton visit={visit} game={game} />}
        {felt.me !== null && game.gives_hints && (
          <IconButton
            name="hint"
            label={say("button-hint")}
            disabled={!isMyTurn}
            onClick={() => void moves.hint(game.turn)}
          />
        )}
      </div>
      {felt.me === null ? (
        <Watching visit={visit} room={room} game={game} />
      ) : (
        size &&
        !(result && felt.to_move === null) && (
          <Hand
            cards={felt.hand}
            playable={isMyTurn ? felt.playable : []}
            screen={size}
            onTap={(card) => moves.tap(card)}
            gap={moves.gap.value}
            picked={moves.picked.value}
            marked={moves.marked.value?.card}
          />
        )
      )}
      <div class="unseen" role="log">
        {show.spoken.value.map(([number, line]) => (
          <p key={number}>{line}</p>
        ))}
      </div>
    </main>
  );
}

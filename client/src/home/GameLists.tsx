// The home page's lists of games and rooms.

import { useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { ConfirmDialog } from "../components/Dialog.tsx";
import { Icon, IconButton } from "../components/Icon.tsx";
import { savedGames } from "../offline/saved-games.ts";
import type { RoomSummary } from "../wire.ts";
import { dateAndTime, roughDuration, say } from "../words.ts";

function turnText({ ms_left }: RoomSummary): string {
  const turn = say("web-your-turn");
  return ms_left === null ? turn : `${turn} · ${say("time-left", { time: roughDuration(ms_left) })}`;
}

function iconOf({ is_my_turn, playing }: RoomSummary) {
  if (is_my_turn) return "bell";
  return playing ? "cards" : "people";
}

export function RoomList({ title, rooms }: { title: string; rooms: RoomSummary[] }) {
  if (rooms.length === 0) return null;
  return (
    <section class="panel">
      <h2>{title}</h2>
      <ul class="list">
        {rooms.map((room) => (
          <li key={room.code}>
            <Link href={`/r/${room.code}`}>
              <Icon name={iconOf(room)} />
              <span class="grow">
                {room.kind === "solo" ? say("web-against-computers") : <bdi>{room.names}</bdi>}
                {room.is_my_turn && <strong class="waiting">{turnText(room)}</strong>}
              </span>
              {room.playing && <span class="tag">{room.playing}</span>}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function DeviceGames() {
  /** The game that the player is being asked about. */
  const [asked, setAsked] = useState<string>();
  const ids = savedGames.inPlay();
  if (ids.length === 0) return null;

  const title = say("web-discard-game");
  const text = say("web-discard-game-question");

  return (
    <section class="panel">
      <h2>{say("web-offline-games")}</h2>
      <ul class="list">
        {ids.map((id) => (
          <li key={id}>
            <Link href={`/offline/${id}`}>
              <Icon name="offline" />
              <span class="grow">{dateAndTime(Number(id))}</span>
            </Link>
            <IconButton name="close" label={title} onClick={() => setAsked(id)} />
          </li>
        ))}
      </ul>
      {asked && (
        <ConfirmDialog
          confirmation={{ title, text, yes: title, onYes: () => savedGames.discard(asked) }}
          onClose={() => setAsked(undefined)}
        />
      )}
    </section>
  );
}

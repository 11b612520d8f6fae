// The table before the deal, with faces filling its seats.

import "../styles/lobby.css";

import type { ComponentChildren } from "preact";

import { Icon } from "../components/Icon.tsx";
import type { Player } from "../faces/art.ts";
import { Avatar } from "../faces/Avatar.tsx";
import type { RoomProps } from "../room/RoomParts.tsx";
import { ReactionBubble } from "../table/Reaction.tsx";
import type { Lobby } from "../wire.ts";
import { say } from "../words.ts";

/** Above this many seats, they are drawn smaller. */
const MOST_LARGE_SEATS = 6;

interface Props extends RoomProps {
  lobby: Lobby;
  /** What a tap on a seat does. Without it, the seats are only shown. */
  onSeatTap?: () => void;
  /** What lies in the middle of the table. */
  children: ComponentChildren;
}

/** Every seat, starting from the viewer's. An empty one is undefined. */
function seatsInOrder({ people, computers, empty_seats }: Lobby, me: number | null): (Player | undefined)[] {
  const seats = [
    ...people,
    ...computers.map((name, index) => ({ name, computer: index + 1 })),
    ...Array.from({ length: empty_seats }, () => undefined),
  ];

  const myIndex = people.findIndex(({ person }) => person === me);
  const first = Math.max(0, myIndex);
  return [...seats.slice(first), ...seats.slice(0, first)];
}

export function LobbyTable({ session, room, lobby, onSeatTap, children }: Props) {
  const absent = session.connection.presence.value?.absent ?? [];
  const hasHost = lobby.ms_until_deal === null;
  const Tag = onSeatTap ? "button" : "div";

  const noteOn = ({ person, computer }: Player) => {
    if (computer) return say("web-computer");
    if (person && absent.includes(person)) return say("web-not-here");
    if (hasHost && person === lobby.people[0]?.person) return say("web-host");
    return person === room.me ? say("web-you") : undefined;
  };

  const drawSeat = (player: Player | undefined) => {
    if (!player) {
      return (
        <Tag class="lobby-seat empty" onClick={onSeatTap}>
          <span class="avatar">
            <Icon name="plus" />
          </span>
          <span class="name-plate">{say("web-free-seat")}</span>
        </Tag>
      );
    }

    const note = noteOn(player);
    const isHelped = player.person === lobby.helped;
    return (
      <Tag class="lobby-seat" key={player.name} onClick={onSeatTap}>
        <Avatar player={player} />
        <span class="name-plate">
          <bdi>{player.name}</bdi>
          {note && <small>{note}</small>}
        </span>
        {isHelped && <Icon name="sprout" label={say("web-helped")} />}
        <ReactionBubble shown={session.animation.reactions.of(player)} />
      </Tag>
    );
  };

  // Two sides have a seat each, if there are enough. The far side and then the viewer's share the rest.
  const seats = seatsInOrder(lobby, room.me);
  const perSide = seats.length > 2 ? 1 : 0;
  const near = Math.max(1, Math.floor(seats.length / 2) - perSide);
  const farEnd = seats.length - perSide;

  return (
    <section
      class={seats.length > MOST_LARGE_SEATS ? "lobby-table crowded" : "lobby-table"}
      aria-label={say("web-at-the-table")}
    >
      <div class="near-side">{seats.slice(0, near).map(drawSeat)}</div>
      <div class="first-side">{seats.slice(near, near + perSide).map(drawSeat)}</div>
      <div class="far-side">{seats.slice(near + perSide, farEnd).map(drawSeat)}</div>
      <div class="last-side">{seats.slice(farEnd).map(drawSeat)}</div>
      <div class="middle">{children}</div>
    </section>
  );
}

// A player's picture in a coloured circle.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { Icon } from "../components/Icon.tsx";
import { myFace } from "../me.ts";
import type { Face, RoomView } from "../wire.ts";
import { say } from "../words.ts";
import {
  ART_SIZE,
  colourOf,
  drawingOf,
  EXPRESSIONS,
  initials,
  INK,
  LINE_WIDTH,
  type Mood,
  type Player,
} from "./art.ts";
import { usualMood } from "./temperament.ts";

/** The faces that the people of the open room have chosen. */
export const RoomFaces = createContext<RoomView["faces"]>([]);

/** Outside a room, only the viewer's own face is known. */
export function faceOf({ person, is_me }: Player, faces: RoomView["faces"]): Face | undefined {
  return faces.find(([owner]) => owner === person)?.[1] ?? (is_me ? myFace() : undefined);
}

function FruitFace({ mood }: { mood: Mood }) {
  const { white, filled, lines } = EXPRESSIONS[mood];
  return (
    <svg viewBox={`0 0 ${ART_SIZE} ${ART_SIZE}`}>
      <path d={white} fill="#fff" />
      <path d={filled} fill={INK} />
      <path d={lines} fill="none" stroke={INK} stroke-width={LINE_WIDTH} stroke-linecap="round" />
    </svg>
  );
}

interface Props {
  player: Player;
  /** A face to show in place of the one that the room knows. */
  face?: Face;
  /** Only a computer's face shows a mood. */
  mood?: Mood;
}

export function Avatar({ player, face, mood }: Props) {
  const roomFaces = useContext(RoomFaces);
  const drawing = drawingOf(player, face ?? faceOf(player, roomFaces));
  // A right-to-left page gets its names between invisible marks of direction.
  const isNameless = player.name.replace(/\p{Cf}/gu, "") === say("name-you");

  return (
    <span class="avatar" style={{ background: colourOf(player) }} aria-hidden="true" translate={false}>
      {drawing && <img src={drawing} alt="" width={ART_SIZE} height={ART_SIZE} />}
      {!drawing && (isNameless ? <Icon name="person" /> : <b>{initials(player.name)}</b>)}
      {player.computer ? <FruitFace mood={mood ?? usualMood(player.computer)} /> : null}
    </span>
  );
}

// A match's winner with a crown and confetti, and its loser with a tease.

import "../styles/ending.css";

import { ART_SIZE } from "../faces/art.ts";
import { Avatar } from "../faces/Avatar.tsx";
import { Fan } from "../home/Hero.tsx";
import type { FinalStandings } from "../wire.ts";
import { say } from "../words.ts";
import { CROWN } from "./picture.ts";

const CONFETTI_PIECES = 26;
const TEASES = 5;

/** The same for everyone who looks at this match. */
function teaseFor({ id }: FinalStandings): string {
  return say("web-tease", { number: Number(BigInt(id) % BigInt(TEASES)) });
}

/** The pieces look scattered, but lie the same way on every render. */
function Confetti() {
  const drawPiece = (_: unknown, index: number) => (
    <i style={{ "--across": (5 + index * 37) % 97, "--down": (11 + index * 53) % 89, "--turn": (index * 83) % 360 }} />
  );
  return (
    <span class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_PIECES }, drawPiece)}
    </span>
  );
}

export function Celebration({ standings }: { standings: FinalStandings }) {
  const { rows, headline, loser_title } = standings;
  const winners = rows.filter(({ is_winner }) => is_winner);
  const loser = rows.at(-1);

  return (
    <section class="panel green celebration">
      <div class="winners">
        {winners.length > 0 ? <Confetti /> : <Fan />}
        {winners.map((winner) => (
          <span class="winner">
            <svg viewBox={`0 0 ${ART_SIZE} ${ART_SIZE / 2}`} aria-hidden="true">
              <path d={CROWN} />
            </svg>
            <Avatar player={winner} mood="gleeful" />
          </span>
        ))}
      </div>
      <h2 aria-live="polite">{headline}</h2>
      {loser && loser_title && (
        <div class="teased">
          <Avatar player={loser} mood="sad" />
          <p>
            <strong>{loser_title}</strong>
            <bdi>{loser.name}</bdi>
            <small>{teaseFor(standings)}</small>
          </p>
        </div>
      )}
    </section>
  );
}

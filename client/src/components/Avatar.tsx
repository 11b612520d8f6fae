// A coloured circle with a player's initials.

import { Icon } from "./Icon.tsx";

/** The first letters of the first and last words, which still differ where long names are cut alike. */
function initials(name: string): string {
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const ends = [words[0], words.slice(1).at(-1)];
  const letters = ends.map((word) => /^.\p{M}*/u.exec(word ?? "")?.[0] ?? "");
  // A zero-width non-joiner keeps Arabic letters from joining into a word.
  return letters.join("\u200c");
}

/** `number` picks the colour. Steps of the golden angle keep neighbours apart. */
export function Avatar({ name, number, isComputer }: { name: string; number: number; isComputer?: boolean }) {
  return (
    <span class="avatar" style={{ "--hue": (20 + number * 137.5) % 360 }} aria-hidden="true" translate={false}>
      {isComputer ? <Icon name="computer" /> : initials(name)}
    </span>
  );
}

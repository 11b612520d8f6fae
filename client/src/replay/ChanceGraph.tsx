// A replay's graph of the player's chance of losing, move by move.

import type { CostlyMove } from "../wire.ts";
import { say } from "../words.ts";

interface Props {
  /** Pairs of a step and a percentage. The list is empty until the engine has computed them. */
  chances: [number, number][];
  /** The steps from which a costly move was made. */
  costly: number[];
  step: number;
  lastStep: number;
  /** The costly move that follows this step, if one does. */
  next: CostlyMove | null;
}

/** The figures are kept left to right, so that the arrow points the right way in every language. */
const change = ({ better_percent, played_percent }: CostlyMove) =>
  `\u2066${better_percent}% → ${played_percent}%\u2069`;

export function ChanceGraph({ chances, costly, step, lastStep, next }: Props) {
  const x = (step: number) => `${(100 * step) / lastStep}%`;
  const y = (percent: number) => 100 - percent;
  const latest = chances.filter(([after]) => after <= step).at(-1)?.[1];
  const now = latest === undefined ? "–" : `${latest}%`;
  const line = chances.map(([after, percent]) => `${after},${y(percent)}`).join(" ");

  return (
    <figure class="chart chances">
      <figcaption>{say("web-chance-of-losing", { percent: next ? change(next) : now })}</figcaption>
      <svg aria-hidden="true">
        <svg viewBox={`0 0 ${lastStep} 100`} preserveAspectRatio="none">
          <path d={`M0 0H${lastStep}M0 50H${lastStep}M0 100H${lastStep}`} />
          <polyline points={line} />
          <path class="now" d={`M${step} 0V100`} />
        </svg>
        {chances.map(
          ([after, percent]) => costly.includes(after - 1) && <circle cx={x(after)} cy={`${y(percent)}%`} r="5" />,
        )}
      </svg>
    </figure>
  );
}

// A tournament's podium, and its list of entrants with their points.

import { IconButton } from "../components/Icon.tsx";
import type { EntrantRow } from "../wire.ts";
import { say } from "../words.ts";

export function Podium({ names }: { names: string[] }) {
  return (
    <ol class="podium">
      {names.map((name, index) => (
        <li>
          <bdi>{name}</bdi>
          <span>{index + 1}</span>
        </li>
      ))}
    </ol>
  );
}

export function Entrants({ rows, onRemove }: { rows: EntrantRow[]; onRemove: (person: number, name: string) => void }) {
  const drawRow = ({ place, name, points, points_by_stage, note, is_me, removable }: EntrantRow) => {
    const stages = points_by_stage.map((points) => points ?? "–");
    return (
      <li class={is_me ? "mine" : ""}>
        {place !== null && <span class={`place place-${place}`}>{place}</span>}
        <span class="grow">
          <bdi>{name}</bdi>
          {note && <small>{note}</small>}
        </span>
        {place !== null && (
          <span class="total">
            {points}
            <span class="breakdown" role="img" aria-label={say("web-stage-points", { points: stages.join(", ") })}>
              {stages.map((points) => (
                <i>{points}</i>
              ))}
            </span>
          </span>
        )}
        {removable !== null && (
          <IconButton
            name="close"
            label={say("button-remove-person", { name })}
            onClick={() => onRemove(removable, name)}
          />
        )}
      </li>
    );
  };
  return <ol class="list ranking entrants">{rows.map(drawRow)}</ol>;
}

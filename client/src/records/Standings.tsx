// The final standings of a match.

import "../styles/records.css";

import { Icon } from "../components/Icon.tsx";
import { Avatar } from "../faces/Avatar.tsx";
import { ReactionBubble } from "../table/Reaction.tsx";
import type { Reactions } from "../table/reactions.ts";
import type { FinalStandings, StandingsRow } from "../wire.ts";
import { say } from "../words.ts";

export function Standings({ standings, reactions }: { standings: FinalStandings; reactions?: Reactions }) {
  const seats = standings.rows.length;

  const drawRow = (row: StandingsRow) => {
    const { place, name, person, total, places, is_me, is_computer } = row;
    const placeTexts = places.map((place) => place ?? "–");

    return (
      <li class={is_me ? "mine" : ""}>
        <span class={`place place-${place}`}>{place}</span>
        <Avatar player={row} />
        <span class="grow">
          <bdi>{name}</bdi> {is_computer && <Icon name="computer" label={say("web-computer")} />}
          <span class="breakdown" role="img" aria-label={say("web-places", { places: placeTexts.join(", ") })}>
            {placeTexts.map((place) => (
              <i class={place === seats ? "lost" : ""}>{place}</i>
            ))}
          </span>
        </span>
        <span class="total">{total}</span>
        <ReactionBubble shown={reactions?.of({ person })} />
      </li>
    );
  };

  return (
    <>
      <ol class="list ranking">{standings.rows.map(drawRow)}</ol>
      {standings.tie_break && <small>{standings.tie_break}</small>}
    </>
  );
}

// The button that finds a seat among strangers.

import { useLocation } from "wouter-preact";

import { postWithSession } from "../api.ts";
import { useAction } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Alert } from "../components/Page.tsx";
import { lastChoices, refreshMe } from "../me.ts";
import type { OpenTableRequest, RoomOpened } from "../wire.ts";
import { say } from "../words.ts";

/** The game is the one that the player last chose for a solo game. */
export function PlayOnline({ look }: { look: string }) {
  const { run, error } = useAction();
  const [, navigate] = useLocation();

  const findSeat = async () => {
    const request: OpenTableRequest = { preset: lastChoices.value.preset };
    const { code } = await postWithSession<RoomOpened>("open-tables", request);
    navigate(`/r/${code}`);
    await refreshMe();
  };

  return (
    <>
      <button class={look} onClick={() => run(findSeat)}>
        <Icon name="globe" /> {say("web-play-online")}
      </button>
      <Alert message={error} />
    </>
  );
}

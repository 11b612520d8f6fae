// The page that a television opens. It takes a code, and then shows that room.

import "../styles/tv.css";

import { useEffect, useId, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { post } from "../api.ts";
import { useAction, useTitle } from "../components/hooks.ts";
import { Alert, Page } from "../components/Page.tsx";
import { RoomFaces } from "../faces/Avatar.tsx";
import { Hero } from "../home/Hero.tsx";
import type { ConnectionListener } from "../room/connection.ts";
import { Connecting, ConnectionBanner } from "../room/ConnectionStatus.tsx";
import { RoomSocket } from "../room/room-socket.ts";
import { RoomSession } from "../room/session.ts";
import { useWakeLock } from "../room/wake-lock.ts";
import { stored } from "../stored.ts";
import type { ScreenPaired, ScreenRequest } from "../wire.ts";
import { language, say } from "../words.ts";
import { enterFullScreen, TvScreen } from "./TvScreen.tsx";

/** It is kept so that a television which reloads the page goes on showing the room. */
const screenSecret = stored("screen-secret", "");

class ScreenSocket extends RoomSocket {
  constructor(secret: string, listener: ConnectionListener) {
    super(secret, listener, `screens/${encodeURIComponent(secret)}`);
  }
}

function CodeForm({ whyAsked }: { whyAsked?: string }) {
  const id = useId();
  const { run, error } = useAction();
  const [code, setCode] = useState("");
  useTitle(say("web-watch-here"));

  const pair = async () => {
    const { secret } = await post<ScreenPaired>("screens", { code } satisfies ScreenRequest);
    screenSecret.value = secret;
    enterFullScreen();
  };

  const submit = (event: Event) => {
    event.preventDefault();
    run(pair);
  };

  return (
    <main class="page single">
      <Hero>
        <form class="stack tv-code" onSubmit={submit}>
          <label for={id}>{say("web-tv-code-help")}</label>
          <input
            id={id}
            class="pass-code"
            dir="ltr"
            required
            autofocus
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
          <Alert message={error ?? whyAsked} />
          <button class="primary big">{say("web-show-table")}</button>
        </form>
      </Hero>
      <Link href="/" class="button quiet">
        {say("web-home")}
      </Link>
    </main>
  );
}

function PairedScreen({ secret, onEnded }: { secret: string; onEnded: (why?: string) => void }) {
  const session = useMemo(() => new RoomSession(secret, ScreenSocket), []);
  const { connection } = session;
  const room = connection.room.value;
  const table = connection.table.value;

  useEffect(() => () => connection.close(), []);
  useWakeLock(true);

  useEffect(() => {
    if (connection.hasFatalProblem) onEnded(connection.problem.value?.message);
  }, [connection.hasFatalProblem]);

  // This class makes everything large enough to be read from a sofa.
  useLayoutEffect(() => {
    document.documentElement.classList.add("on-tv");
    return () => document.documentElement.classList.remove("on-tv");
  }, []);

  if (!room || !table) {
    return (
      <Page title="">
        <Connecting connection={connection} />
      </Page>
    );
  }

  return (
    <RoomFaces.Provider value={room.faces}>
      <TvScreen session={session} room={room} table={table} onClose={() => onEnded()} />
      <ConnectionBanner connection={connection} />
    </RoomFaces.Provider>
  );
}

export function TvPage() {
  const [whyEnded, setWhyEnded] = useState<string>();
  const secret = screenSecret.value;

  const end = (why?: string) => {
    setWhyEnded(why);
    screenSecret.value = "";
  };

  return secret ? (
    <PairedScreen key={secret + language()} secret={secret} onEnded={end} />
  ) : (
    <CodeForm whyAsked={whyEnded} />
  );
}

// The home page: the games that wait for the player, starting a new one, and their other games and rooms.

import { useEffect } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";

import { isInDiscord } from "../activity/launch.ts";
import { hasCode, isServerUnreachable, post, postWithSession } from "../api.ts";
import { CardFace } from "../components/Card.tsx";
import { type AsyncValue, useAction, useAsync, useTitle } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Alert } from "../components/Page.tsx";
import { RuleFields } from "../components/RuleFields.tsx";
import { lastChoices, me, myName, refreshMe } from "../me.ts";
import { startOnDevice } from "../offline/device-table.ts";
import { onDeviceIfPossible, withOfflineFallback, worksOffline } from "../offline/fallback.ts";
import { serverOrDevice } from "../offline/queries.ts";
import { hasUnsavedChanges } from "../offline/saved-games.ts";
import { useUpdates } from "../offline/updates.ts";
import { canOpenSockets } from "../room/diagnosis.ts";
import type { FormField, OpenRoomRequest, RoomOpened, SetupChoices } from "../wire.ts";
import { say } from "../words.ts";
import { DeviceGames, RoomList } from "./GameLists.tsx";
import { LanguageField } from "./Preferences.tsx";

const REFRESH_EVERY_MS = 15_000;

/** A change of rules that is on its way to the server. A quick tap on `Play now` must not overtake it. */
let pendingChoice: Promise<unknown> = Promise.resolve();

function formFor(change: SetupChoices["change"]): Promise<FormField[]> {
  return serverOrDevice.query({ type: "setup", choices: { values: lastChoices.value, change } });
}

/**
 * Loads the form with the last choices. Choices that this release refuses are dropped, or it would never load again.
 */
function lastForm(): Promise<FormField[]> {
  return formFor(null).catch((error: unknown) => {
    const areChoicesRefused = hasCode(error, "refused") || hasCode(error, "unreadable");
    if (!areChoicesRefused) throw error;

    lastChoices.value = {};
    return formFor(null);
  });
}

/** Whether a game on the server could be played from here. Throws a `Refusal` if the server does not answer at all. */
async function canPlayOnServer(): Promise<boolean> {
  const hasSockets = isInDiscord || canOpenSockets();
  await post("guests");
  return hasSockets;
}

/**
 * Returns a function that opens a room and navigates to it. With no server, or no socket to it, a solo game is dealt on
 * this device.
 */
export function useOpenRoom(): (kind: "solo" | "friends") => Promise<void> {
  const [, navigate] = useLocation();

  return async (kind) => {
    await pendingChoice;
    const solo = kind === "solo";
    const choices = { values: solo ? lastChoices.value : {}, change: null };

    const onServer = async () => {
      if (!me.value) await refreshMe();
      const request: OpenRoomRequest = { name: myName(), solo, choices };
      const { code } = await postWithSession<RoomOpened>("rooms", request);
      navigate(`/r/${code}`);
      await refreshMe();
    };
    if (!solo) return onServer();

    if (await withOfflineFallback(canPlayOnServer, () => Promise.resolve(false))) return onServer();
    return onDeviceIfPossible(() => startOnDevice({ type: "deal", name: myName(), choices }), onServer);
  };
}

/** Fetches the profile again and again while the page is looked at, since turns come and time runs on. */
function useFreshProfile(): AsyncValue<void> {
  const profile = useAsync(refreshMe);
  const isWorthRefreshing = isServerUnreachable.value || (me.value?.rooms.length ?? 0) > 0;

  useEffect(() => {
    if (!isWorthRefreshing) return;

    const refresh = () => {
      if (!document.hidden) refreshMe().catch(() => undefined);
    };
    const timer = setInterval(refresh, REFRESH_EVERY_MS);
    document.addEventListener("visibilitychange", refresh);

    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [isWorthRefreshing]);

  return profile;
}

export function Hero() {
  return (
    <header class="hero">
      <div class="fan" dir="ltr">
        {["7C", "JD", "QH", "KC", "AS"].map((card) => (
          <CardFace card={card} width={72} />
        ))}
      </div>
      <h1 translate={false}>Bondi</h1>
      <p>{say("web-tagline")}</p>
    </header>
  );
}

export function Home() {
  useTitle("");
  useUpdates(hasUnsavedChanges.value ? "postpone" : "install");
  const { run, error } = useAction();
  const choice = useAction();
  const openRoom = useOpenRoom();
  const form = useAsync(lastForm, [lastChoices.value]);
  const profile = useFreshProfile();

  const choose = (key: string, value: string) => {
    const chosen = pendingChoice
      .then(() => formFor([key, value]))
      .then((fields) => {
        lastChoices.value = Object.fromEntries(fields.map(({ key, value }) => [key, value]));
      });

    pendingChoice = chosen.catch(() => undefined);
    choice.run(() => chosen);
  };

  const rooms = isServerUnreachable.value ? [] : (me.value?.rooms ?? []);

  return (
    <main class="page home">
      <Hero />
      <RoomList title={say("web-waiting-for-you")} rooms={rooms.filter(({ is_my_turn }) => is_my_turn)} />
      <section class="panel solo">
        <button class="primary big" onClick={() => run(() => openRoom("solo"))}>
          {say("web-play-now")}
        </button>
        <RuleFields fields={form.value ?? []} onChange={choose} />
      </section>
      <Alert message={error ?? choice.error ?? form.error ?? profile.error} />
      {isServerUnreachable.value && worksOffline() && (
        <p class="muted" role="status">
          {say("web-cut-off")}
        </p>
      )}
      <div class="row">
        <button class="big" onClick={() => run(() => openRoom("friends"))}>
          <Icon name="people" /> {say("web-play-with-friends")}
        </button>
        <Link href="/learn" class="button big">
          <Icon name="learn" /> {say("web-learn")}
        </Link>
      </div>
      <DeviceGames />
      <RoomList
        title={say("web-in-progress")}
        rooms={rooms.filter(({ playing, is_my_turn }) => playing && !is_my_turn)}
      />
      <RoomList title={say("web-my-rooms")} rooms={rooms.filter(({ playing }) => !playing)} />
      <nav class="links">
        <Link href="/statistics">{say("web-statistics")}</Link>
        <Link href="/preferences">{say("web-preferences")}</Link>
        <Link href="/device">{say("web-another-device")}</Link>
        <Link href="/data">{say("web-my-data")}</Link>
        {me.value?.discord && !me.value.has_account && (
          <a href={`${me.value.discord.origin}/login`}>{say("web-log-in")}</a>
        )}
      </nav>
      <LanguageField />
    </main>
  );
}

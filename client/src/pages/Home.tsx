// The home page: starting a game, and the lists of rooms and saved games.

import { Link, useLocation } from "wouter-preact";

import { post, Refusal } from "../api.ts";
import { CardFace } from "../components/Card.tsx";
import { useAction, useAsync, useTitle } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Alert } from "../components/Page.tsx";
import { RuleFields } from "../components/RuleFields.tsx";
import { isServerUnreachable, lastChoices, me, myName, refreshMe } from "../me.ts";
import { startOnDevice } from "../offline/device-table.ts";
import { serverOrDevice, withOfflineFallback, worksOffline } from "../offline/queries.ts";
import { hasUnsavedChanges, savedGames } from "../offline/saved-games.ts";
import { useUpdates } from "../offline/updates.ts";
import type { FormField, OpenRoomRequest, RoomOpened, RoomSummary, SetupChoices } from "../wire.ts";
import { dateAndTime, say } from "../words.ts";
import { LanguageField } from "./Preferences.tsx";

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
    const areChoicesRefused = error instanceof Refusal && (error.code === "refused" || error.code === "unreadable");
    if (!areChoicesRefused) throw error;

    lastChoices.value = {};
    return formFor(null);
  });
}

async function signIn(): Promise<"online"> {
  if (!me.value) await refreshMe();
  await post("guests");
  return "online";
}

/** Returns a function that opens a room and navigates to it. With no server, a solo game is dealt on this device. */
export function useOpenRoom(): (kind: "solo" | "friends") => Promise<void> {
  const [, navigate] = useLocation();
  return async (kind) => {
    await pendingChoice;
    const solo = kind === "solo";
    const choices = { values: solo ? lastChoices.value : {}, change: null };

    const status = solo
      ? await withOfflineFallback<"online" | "offline">(signIn, () => Promise.resolve("offline"))
      : await signIn();

    if (status === "offline") return startOnDevice({ type: "deal", name: myName(), choices });

    const { code } = await post<RoomOpened>("rooms", { name: myName(), solo, choices } satisfies OpenRoomRequest);
    navigate(`/r/${code}`);
    await refreshMe();
  };
}

function RoomList({ title, rooms }: { title: string; rooms: RoomSummary[] }) {
  if (rooms.length === 0) return null;
  return (
    <section class="panel">
      <h2>{title}</h2>
      <ul class="list">
        {rooms.map(({ code, kind, names, playing }) => (
          <li key={code}>
            <Link href={`/r/${code}`}>
              <Icon name={playing ? "cards" : "people"} />
              <span class="grow">{kind === "solo" ? say("web-against-computers") : names}</span>
              {playing && <span class="tag">{playing}</span>}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Hero() {
  return (
    <header class="hero">
      <div class="fan" dir="ltr">
        {["7C", "JD", "QH", "KC", "AS"].map((card) => (
          <CardFace card={card} width={72} />
        ))}
      </div>
      <h1>Bondi</h1>
      <p>{say("web-tagline")}</p>
    </header>
  );
}

function DeviceGames() {
  const ids = savedGames.inPlay();
  if (ids.length === 0) return null;

  return (
    <section class="panel">
      <h2>{say("web-offline-games")}</h2>
      <ul class="list">
        {ids.map((id) => (
          <li key={id}>
            <Link href={`/offline/${id}`}>
              <Icon name="offline" />
              <span class="grow">{dateAndTime(Number(id))}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home() {
  useTitle("");
  useUpdates(hasUnsavedChanges.value ? "postpone" : "install");
  const { run, error } = useAction();
  const choice = useAction();
  const openRoom = useOpenRoom();
  const form = useAsync(lastForm, [lastChoices.value]);
  const profile = useAsync(refreshMe);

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
      <RoomList title={say("web-in-progress")} rooms={rooms.filter(({ playing }) => playing)} />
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

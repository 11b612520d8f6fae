import { Link, useLocation } from "wouter-preact";

import { post, Refusal } from "../api.ts";
import { isCutOff, lastChoices, me, myName, refreshMe } from "../me.ts";
import { beginOnDevice } from "../offline/device-table.ts";
import { onlineOr, serverOrDevice, worksOffline } from "../offline/queries.ts";
import { isUnsaved, shelf } from "../offline/shelf.ts";
import { useUpdates } from "../offline/updates.ts";
import { CardFace } from "../parts/Card.tsx";
import { useAttempt, useLoaded, useTitle } from "../parts/hooks.ts";
import { Icon } from "../parts/Icon.tsx";
import { Alert } from "../parts/Page.tsx";
import { RuleFields } from "../parts/RuleFields.tsx";
import type { FormField, OpenRoomRequest, RoomLine, RoomOpened, SetupChoices } from "../wire.ts";
import { dateAndTime, say } from "../words.ts";
import { LanguageField } from "./Preferences.tsx";

/** A choice on its way to the server, which a quick tap on `Play now` must not overtake. */
let choosing: Promise<unknown> = Promise.resolve();

function formFor(change: SetupChoices["change"]): Promise<FormField[]> {
  return serverOrDevice.query({ type: "setup", choices: { values: lastChoices.value, change } });
}

/** Choices that this release can't play are dropped, or the form would never open again. */
function lastForm(): Promise<FormField[]> {
  return formFor(null).catch((error: unknown) => {
    if (!(error instanceof Refusal && ["refused", "unreadable"].includes(error.code))) throw error;
    lastChoices.value = {};
    return formFor(null);
  });
}

/** Gives a function that opens a room and goes there. With no server, a solo game is dealt on this device. */
export function useOpenRoom(): (solo: boolean) => Promise<void> {
  const [, navigate] = useLocation();
  return async (solo) => {
    await choosing;
    const choices = { values: solo ? lastChoices.value : {}, change: null };
    const signIn = () =>
      Promise.resolve(me.value ?? refreshMe())
        .then(() => post("guests"))
        .then(() => true);
    const isOnline = await (solo ? onlineOr(signIn, () => Promise.resolve(false)) : signIn());
    if (!isOnline) return beginOnDevice({ type: "deal", name: myName(), choices });
    const { code } = await post<RoomOpened>("rooms", { name: myName(), solo, choices } satisfies OpenRoomRequest);
    navigate(`/r/${code}`);
    await refreshMe();
  };
}

function RoomList({ title, rooms }: { title: string; rooms: RoomLine[] }) {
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
  const ids = shelf.inPlay();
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
  useUpdates(!isUnsaved.value);
  const [{ run, error }, choice, openRoom] = [useAttempt(), useAttempt(), useOpenRoom()];
  const [form, mine] = [useLoaded(lastForm, [lastChoices.value]), useLoaded(refreshMe)];
  const choose = (key: string, value: string) => {
    const chosen = choosing
      .then(() => formFor([key, value]))
      .then((fields) => {
        lastChoices.value = Object.fromEntries(fields.map(({ key, value }) => [key, value]));
      });
    choosing = chosen.catch(() => undefined);
    choice.run(() => chosen);
  };
  const rooms = isCutOff.value ? [] : (me.value?.rooms ?? []);
  return (
    <main class="page home">
      <Hero />
      <section class="panel solo">
        <button class="primary big" onClick={() => run(() => openRoom(true))}>
          {say("web-play-now")}
        </button>
        <RuleFields fields={form.value ?? []} onChange={choose} />
      </section>
      <Alert message={error ?? choice.error ?? form.error ?? mine.error} />
      {isCutOff.value && worksOffline() && (
        <p class="quiet" role="status">
          {say("web-cut-off")}
        </p>
      )}
      <div class="row">
        <button class="big" onClick={() => run(() => openRoom(false))}>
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

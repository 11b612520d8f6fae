import { Link, useLocation } from "wouter-preact";

import { post, postAsGuest, Refusal } from "../api.ts";
import { me, myName, refreshMe } from "../me.ts";
import { CardFace } from "../parts/Card.tsx";
import { useAttempt, useLoaded, useTitle } from "../parts/hooks.ts";
import { Icon } from "../parts/Icon.tsx";
import { Alert } from "../parts/Page.tsx";
import { RuleFields } from "../parts/RuleFields.tsx";
import { stored } from "../stored.ts";
import type { FormField, RoomLine, RoomOpened, RoomOrder, SetupChoices } from "../wire.ts";
import { say } from "../words.ts";
import { LanguageField } from "./Preferences.tsx";

const lastChoices = stored<Record<string, string>>("choices", {});
/** A choice on its way to the server, which a quick tap on `Play now` must not overtake. */
let choosing: Promise<unknown> = Promise.resolve();

function formFor(change: SetupChoices["change"]): Promise<FormField[]> {
  return post("setup", { values: lastChoices.value, change } satisfies SetupChoices);
}

/** Choices that this release can't play are dropped, or the form would never open again. */
function lastForm(): Promise<FormField[]> {
  return formFor(null).catch((error: unknown) => {
    if (!(error instanceof Refusal && ["refused", "unreadable"].includes(error.code))) throw error;
    lastChoices.value = {};
    return formFor(null);
  });
}

/** Gives a function that opens a room and goes there. */
export function useOpenRoom(): (solo: boolean) => Promise<void> {
  const [, navigate] = useLocation();
  return async (solo) => {
    await Promise.all([choosing, me.value ?? refreshMe()]);
    const order: RoomOrder = { name: myName(), solo, choices: { values: solo ? lastChoices.value : {}, change: null } };
    const { code } = await postAsGuest<RoomOpened>("rooms", order);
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

export function Home() {
  useTitle("");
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
  const rooms = me.value?.rooms ?? [];
  return (
    <main class="page home">
      <header class="hero">
        <div class="fan" dir="ltr">
          {["7C", "JD", "QH", "KC", "AS"].map((card) => (
            <CardFace card={card} width={72} />
          ))}
        </div>
        <h1>Bondi</h1>
        <p>{say("web-tagline")}</p>
      </header>
      <section class="panel solo">
        <button class="primary big" onClick={() => run(() => openRoom(true))}>
          {say("web-play-now")}
        </button>
        <RuleFields fields={form.value ?? []} onChange={choose} />
      </section>
      <Alert message={error ?? choice.error ?? form.error ?? mine.error} />
      <div class="row">
        <button class="big" onClick={() => run(() => openRoom(false))}>
          <Icon name="people" /> {say("web-play-with-friends")}
        </button>
        <Link href="/learn" class="button big">
          <Icon name="learn" /> {say("web-learn")}
        </Link>
      </div>
      <RoomList title={say("web-in-progress")} rooms={rooms.filter(({ playing }) => playing)} />
      <RoomList title={say("web-my-rooms")} rooms={rooms.filter(({ playing }) => !playing)} />
      <nav class="links">
        <Link href="/statistics">{say("web-statistics")}</Link>
        <Link href="/preferences">{say("web-preferences")}</Link>
        <Link href="/device">{say("web-another-device")}</Link>
        <Link href="/data">{say("web-my-data")}</Link>
      </nav>
      <LanguageField />
    </main>
  );
}

// The home page: whatever waits for the player, then a new game, then their rooms and past games.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { isServerUnreachable } from "../api.ts";
import { Dialog } from "../components/Dialog.tsx";
import { FieldChanges } from "../components/field-changes.ts";
import { type AsyncValue, useAction, useAsync, useTitle } from "../components/hooks.ts";
import { Icon, type IconName } from "../components/Icon.tsx";
import { Alert } from "../components/Page.tsx";
import { RulesDialog } from "../components/RulesDialog.tsx";
import { DailyRow } from "../daily/DailyRow.tsx";
import { lastChoices, me, refreshMe } from "../me.ts";
import { worksOffline } from "../offline/fallback.ts";
import { hasUnsavedChanges } from "../offline/saved-games.ts";
import { useUpdates } from "../offline/updates.ts";
import { LanguageField } from "../preferences/LanguageField.tsx";
import { PlayOnline } from "../room/PlayOnline.tsx";
import type { FormField, RoomSummary } from "../wire.ts";
import { say } from "../words.ts";
import { DeviceGames, RecentMatches, RoomList, RoomRows } from "./GameLists.tsx";
import { Hero } from "./Hero.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { changeSoloRule, lastForm, useOpenRoom } from "./new-game.ts";
import { NextLevel } from "./NextLevel.tsx";

const REFRESH_EVERY_MS = 15_000;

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

/** A solo game's rules in one line, such as "Bondi · 4 seats · Normal · 3 rounds". */
function rulesInShort(fields: FormField[]): string {
  const field = (key: string) => fields.find((field) => field.key === key);
  const labelOf = (key: string) => field(key)?.options.find(([value]) => value === field(key)?.value)?.[1];
  const count = (key: string) => Number(field(key)?.value);

  const length = field("rounds")
    ? say("web-round-count", { count: count("rounds") })
    : say("web-to-points", { count: count("target") });
  // A game's other names follow it in brackets.
  const game = labelOf("preset")?.split("(")[0]?.trim();
  const parts = [game, say("web-seat-count", { count: count("seats") }), labelOf("level"), length];
  // A line breaks only between two parts.
  return parts.map((part) => part?.replaceAll(" ", "\u00a0")).join(" · ");
}

function PlayNow() {
  const { run, error } = useAction();
  const openRoom = useOpenRoom();
  const form = useAsync(lastForm, [lastChoices.value]);
  const changes = useMemo(() => new FieldChanges(changeSoloRule), []);
  const [isEditing, setIsEditing] = useState(false);
  const fields = form.value;
  const levelField = fields?.find(({ key }) => key === "level");

  const play = async () => {
    if (await changes.areAccepted(fields ?? [])) await openRoom("solo");
    else setIsEditing(true);
  };

  return (
    <>
      <button class="primary big" onClick={() => run(play)}>
        {say("web-play-now")}
      </button>
      <button class="rules-line" title={say("web-this-game")} onClick={() => setIsEditing(true)}>
        <Icon name="rules" />
        <span>{fields ? rulesInShort(fields) : say("web-this-game")}</span>
      </button>
      {levelField && <NextLevel field={levelField} />}
      <Alert message={error ?? form.error} />
      {isEditing && fields && <RulesDialog fields={fields} changes={changes} onClose={() => setIsEditing(false)} />}
    </>
  );
}

const isOfFriends = ({ kind }: RoomSummary) => kind === "friends";

/** Offers the player's rooms before it makes another. */
function PlayWithFriends({ rooms }: { rooms: RoomSummary[] }) {
  const { run, error } = useAction();
  const openRoom = useOpenRoom();
  const [isChoosing, setIsChoosing] = useState(false);

  // A tap may come before the profile, and so before the rooms are known.
  const chooseOrOpen = async () => {
    if (!me.value) await refreshMe();

    if (me.value?.rooms.some(isOfFriends)) setIsChoosing(true);
    else await openRoom("friends");
  };

  return (
    <>
      <button class="big on-felt" onClick={() => run(chooseOrOpen)}>
        <Icon name="people" /> {say("web-play-with-friends")}
      </button>
      {!isChoosing && <Alert message={error} />}
      {isChoosing && (
        <Dialog title={say("web-my-rooms")} onClose={() => setIsChoosing(false)}>
          <RoomRows rooms={rooms.filter(isOfFriends)} />
          <button onClick={() => run(() => openRoom("friends"))}>
            <Icon name="plus" /> {say("web-new-room")}
          </button>
          <Alert message={error} />
        </Dialog>
      )}
    </>
  );
}

function Links() {
  const link = (href: string, icon: IconName, label: string) => (
    <Link href={href}>
      <Icon name={icon} />
      {label}
    </Link>
  );
  const loginOrigin = !me.value?.has_account && me.value?.discord?.origin;

  return (
    <nav class="links">
      {link("/statistics", "chart", say("web-statistics"))}
      {link("/preferences", "person", say("web-preferences"))}
      {link("/tv", "tv", say("web-watch-here"))}
      {link("/device", "phone", say("web-another-device"))}
      {link("/data", "lock", say("web-my-data"))}
      {link("/about", "globe", say("web-about-site"))}
      {loginOrigin && (
        <a href={`${loginOrigin}/login`}>
          <Icon name="guest" />
          {say("web-log-in")}
        </a>
      )}
    </nav>
  );
}

export function Home() {
  useTitle("");
  useUpdates(hasUnsavedChanges.value ? "postpone" : "install");
  const profile = useFreshProfile();

  const isOffline = isServerUnreachable.value;
  const rooms = isOffline ? [] : (me.value?.rooms ?? []);
  const waiting = rooms.filter(({ is_my_turn }) => is_my_turn);

  return (
    <main class="page home">
      <RoomList title={say("web-waiting-for-you")} rooms={waiting} look="waiting" />
      <Hero>
        <PlayNow />
        <PlayWithFriends rooms={rooms} />
        {me.value?.has_open_tables && !isOffline && <PlayOnline look="big on-felt" />}
        {isOffline && worksOffline() && <p role="status">{say("web-cut-off")}</p>}
        <Alert message={profile.error} />
      </Hero>
      <div class="home-lists">
        <DeviceGames />
        <RoomList
          title={say("web-in-progress")}
          rooms={rooms.filter(({ playing, is_my_turn }) => playing && !is_my_turn)}
        />
        <DailyRow />
        <RoomList title={say("web-my-rooms")} rooms={rooms.filter(({ playing }) => !playing)} />
        <RecentMatches />
        <HowToPlay />
        <Links />
        <LanguageField />
      </div>
    </main>
  );
}

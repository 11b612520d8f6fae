// A room's next game: its time, a calendar file and a reminder, and its owner's form.

import { useId, useState } from "preact/hooks";

import { whyNoAlerts } from "../alerts/AlertSettings.tsx";
import { areAlertsOn, mutedKinds, setMuted, turnAlertsOn } from "../alerts/subscription.ts";
import { apiUrl, roomPath } from "../api.ts";
import { Field, switchField } from "../components/Fields.tsx";
import { useAction } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Alert } from "../components/Page.tsx";
import { isOwner, nextGameText, type RoomProps } from "../room/RoomParts.tsx";
import type { NextGame } from "../wire.ts";
import { say } from "../words.ts";
import { RoomNameField } from "./RoomSettings.tsx";

const SUGGESTED_HOUR = 19;

/** The coming Sunday's evening. */
function suggestedStart(): number {
  const start = new Date();
  start.setDate(start.getDate() + 7 - start.getDay());
  return start.setHours(SUGGESTED_HOUR, 0, 0, 0);
}

/** A time as a `datetime-local` field holds it. */
function fieldValue(ms: number): string {
  const offsetMs = new Date(ms).getTimezoneOffset() * 60_000;
  return new Date(ms - offsetMs).toISOString().slice(0, "2000-01-01T00:00".length);
}

function Reminder() {
  const { run, error } = useAction();
  const whyNot = whyNoAlerts();

  if (whyNot) return <small>{say("web-calendar-reminds")}</small>;
  if (areAlertsOn.value && !mutedKinds.value.includes("next-game"))
    return <p role="status">{say("web-will-remind")}</p>;

  const remind = () => turnAlertsOn().then(() => setMuted("next-game", "on"));
  return (
    <>
      <button onClick={() => run(remind)}>
        <Icon name="bell" /> {say("web-remind-me")}
      </button>
      <Alert message={error} />
    </>
  );
}

function Announcement({ room, game }: Pick<RoomProps, "room"> & { game: NextGame }) {
  return (
    <>
      <div class="panel green" role="status">
        <small>{game.is_weekly ? say("web-weekly-game") : say("web-next-game")}</small>
        <h3>{nextGameText(game)}</h3>
      </div>
      <a class="button" href={apiUrl(`${roomPath(room.code)}/calendar`)} download>
        <Icon name="calendar" /> {say("web-add-to-calendar")}
      </a>
      {room.me !== null && <Reminder />}
    </>
  );
}

function PlanGameForm({ session, room }: RoomProps) {
  const id = useId();
  const { run, error } = useAction();
  const planned = room.next_game;
  const [start, setStart] = useState(fieldValue(planned?.starts_at ?? suggestedStart()));
  const [isWeekly, setIsWeekly] = useState(planned?.is_weekly ?? true);

  const plan = (event: Event) => {
    event.preventDefault();
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    // An empty field is sent as a time in the past, which the server explains.
    const starts_at = new Date(start).getTime() || 0;
    run(() => session.send({ type: "plan-game", starts_at, weekly_in: isWeekly ? zone : null }));
  };

  const askToCallOff = () => {
    const title = say("web-call-off");
    const onYes = () => run(() => session.send({ type: "cancel-game" }));
    session.ask({ title, text: say("web-call-off-question"), yes: title, no: say("button-keep"), onYes });
  };

  return (
    <form class="stack">
      <div class="field">
        <label for={id}>{say("web-day-and-time")}</label>
        <input
          id={id}
          type="datetime-local"
          value={start}
          onInput={({ currentTarget }) => setStart(currentTarget.value)}
        />
      </div>
      <Alert message={error} />
      <Field
        field={switchField("weekly", say("web-every-week"), isWeekly)}
        onChange={(_, value) => setIsWeekly(value === "on")}
      />
      <div class="row">
        <button class="primary" onClick={plan}>
          {say("web-save")}
        </button>
        {planned && (
          <button type="button" class="danger" onClick={askToCallOff}>
            {say("web-call-off")}
          </button>
        )}
      </div>
    </form>
  );
}

export function NextGamePanel({ session, room }: RoomProps) {
  const game = room.next_game;
  if (!isOwner(room)) return game ? <Announcement room={room} game={game} /> : <p>{say("web-no-next-game")}</p>;

  const form = (
    <>
      <RoomNameField session={session} room={room} />
      <PlanGameForm session={session} room={room} />
    </>
  );
  if (!game) return form;

  return (
    <>
      <Announcement room={room} game={game} />
      <details class="collapsible" key={`${game.starts_at} ${game.is_weekly}`}>
        <summary>{say("web-change-plan")}</summary>
        {form}
      </details>
    </>
  );
}

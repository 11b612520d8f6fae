// A room's tournament: signing up, the standings, and the way to each table.

import "../styles/records.css";
import "../styles/tournament.css";

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { AlertOffer } from "../alerts/AlertOffer.tsx";
import { apiUrl, post, Refusal, roomPath } from "../api.ts";
import { type Confirmation, ConfirmDialog } from "../components/Dialog.tsx";
import { useAction, useSecondsUntil } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Alert, Columns, ErrorPage, Loaded, Page } from "../components/Page.tsx";
import { linkTo, ShareLink } from "../components/ShareLink.tsx";
import { nameAmongOthers } from "../me.ts";
import { useQuery } from "../queries.ts";
import { useCurrentLink } from "../room/address.ts";
import { Connecting, ConnectionBanner } from "../room/ConnectionStatus.tsx";
import { NameInput } from "../room/JoinForm.tsx";
import { RoomSocket } from "../room/room-socket.ts";
import { ClaimNotices, ClaimSeat } from "../room/SeatClaims.tsx";
import type { RoomView, TableLink, TournamentIntent, TournamentPage, TournamentView } from "../wire.ts";
import { dayAndTime, say } from "../words.ts";
import { Entrants, Podium } from "./Entrants.tsx";
import { useGoToMyTable } from "./go-to-my-table.ts";
import { PlanForm } from "./PlanForm.tsx";

const COUNTS_DOWN_FROM_SECONDS = 30 * 60;

const tournamentPath = (code: string) => `${roomPath(code)}/tournament`;

/** Spells out the units, since "15:49" would read as a time of day. */
function formatCountdown(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const rest = say("duration-seconds", { count: seconds % 60 });
  return say("web-in-time", { time: minutes > 0 ? `${say("duration-minutes", { count: minutes })} ${rest}` : rest });
}

function Countdown({ label, time }: { label: string; time: number }) {
  const seconds = useSecondsUntil(time);
  return (
    <p>
      {label} <strong>{seconds < COUNTS_DOWN_FROM_SECONDS ? formatCountdown(seconds) : dayAndTime(time)}</strong>
    </p>
  );
}

function Status({ tournament: { status, wait, podium } }: { tournament: TournamentView }) {
  return (
    <section class="panel green tournament-status">
      {podium.length === 0 && <Icon name="trophy" />}
      <h2 aria-live="polite">{status[0]}</h2>
      {podium.length > 0 && <Podium names={podium} />}
      {status.slice(1).map((line) => (
        <p>{line}</p>
      ))}
      {wait && <Countdown label={wait[0]} time={wait[1]} />}
    </section>
  );
}

function Tables({ tables }: { tables: TableLink[] }) {
  return (
    <section class="panel">
      <h2>{say("tournament-watch")}</h2>
      <ul class="list">
        {tables.map(({ code, name, players }) => (
          <li key={code}>
            <Link href={`/r/${code}`}>
              <Icon name="cards" />
              <span class="grow">
                {name}
                <small>{players}</small>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Props {
  socket: RoomSocket;
  room: RoomView;
  tournament: TournamentView;
}

function Tournament({ socket, room, tournament }: Props) {
  const { summary, terms, is_open, own, can, rows, tables } = tournament;
  const { run, error } = useAction();
  const [confirmation, setConfirmation] = useState<Confirmation>();
  const [name, setName] = useState(nameAmongOthers());

  const isMember = room.me !== null;

  const send = (intent: TournamentIntent) => post(`${tournamentPath(room.code)}/act`, intent);

  const confirm = (title: string, text: string, yes: string, intent: TournamentIntent) =>
    setConfirmation({ title, text, yes, onYes: () => run(() => send(intent)) });

  /** The server says whether the intent needs confirming, and why. */
  const sendOrAsk = (type: "withdraw" | "start", title: string, yes: string) =>
    send({ type, confirmed: false }).catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === "unconfirmed")) throw error;
      confirm(title, error.message, yes, { type, confirmed: true });
    });

  const withdraw = () => sendOrAsk("withdraw", say("button-withdraw-entry"), say("button-confirm-leave"));
  const start = () => sendOrAsk("start", say("button-start-now"), say("button-confirm-start"));

  const cancel = () =>
    setConfirmation({
      title: say("button-cancel-tournament"),
      text: say("tournament-cancel-question"),
      yes: say("button-confirm-cancel"),
      no: say("button-keep"),
      onYes: () => run(() => send({ type: "cancel" })),
    });

  const remove = (person: number, name: string) =>
    confirm(say("button-remove-person", { name }), say("web-remove-entrant", { name }), say("web-remove"), {
      type: "remove",
      person,
    });

  const button = (type: "pause" | "resume", label: string) =>
    can.includes(type) && <button onClick={() => run(() => send({ type }))}>{label}</button>;

  const signUp = (event: Event) => {
    event.preventDefault();
    const intent: TournamentIntent = { type: "sign-up", name: isMember ? null : name };
    run(() => socket.postAndJoin("tournament/act", intent));
  };

  const myTable = tables.find(({ is_mine }) => is_mine);
  const hasStarted = rows.some(({ place }) => place !== null);

  const progress = (
    <>
      <Status tournament={tournament} />
      {is_open && (
        <section class="panel">
          {own && (
            <p role="status">
              {own} {can.includes("withdraw") && !myTable && <small>{say("web-keep-open")}</small>}
            </p>
          )}
          {myTable && (
            <Link href={`/r/${myTable.code}`} class="button primary big">
              {say("web-to-my-table")}
            </Link>
          )}
          {can.includes("sign-up") && (
            <form class="join">
              {!isMember && <NameInput name={name} onInput={setName} />}
              <button class="primary" onClick={signUp}>
                {tournament.sign_up_label}
              </button>
            </form>
          )}
          <ClaimSeat connection={socket} />
          <div class="row">
            {can.includes("start") && <button onClick={() => run(start)}>{say("button-start-now")}</button>}
            {button("pause", say("button-pause-all"))}
            {button("resume", say("button-resume-all"))}
            {can.includes("withdraw") && <button onClick={() => run(withdraw)}>{say("button-withdraw-entry")}</button>}
          </div>
          <Alert message={error} />
          <ShareLink label={say("web-invite-link")} link={linkTo(room.origin, `/t/${room.code}`)} />
        </section>
      )}
      {can.includes("withdraw") && <AlertOffer reason={say("web-alerts-for-tournament")} look="panel" />}
    </>
  );

  const details = (
    <>
      {tables.length > 0 && <Tables tables={tables} />}
      {rows.length > 0 && (
        <section class="panel">
          <h2>{hasStarted ? say("web-standings") : say("tournament-entrants", { count: rows.length })}</h2>
          <Entrants rows={rows} onRemove={remove} />
        </section>
      )}
      <section class="panel">
        <ul class="chips">
          {summary.map((phrase) => (
            <li class="tag">{phrase}</li>
          ))}
        </ul>
        <details class="collapsible" open={is_open && !hasStarted}>
          <summary>{say("web-how-it-works")}</summary>
          {terms.map((term) => (
            <p>{term}</p>
          ))}
        </details>
        <div class="row">
          {hasStarted && (
            <a class="button" href={apiUrl(`${tournamentPath(room.code)}/csv`, { id: tournament.id })} download>
              {say("button-csv")}
            </a>
          )}
          {can.includes("cancel") && (
            <button class="danger" onClick={cancel}>
              {say("button-cancel-tournament")}
            </button>
          )}
        </div>
      </section>
    </>
  );

  return (
    <>
      <Columns first={progress} second={details} />
      {confirmation && <ConfirmDialog confirmation={confirmation} onClose={() => setConfirmation(undefined)} />}
    </>
  );
}

/** The form for a new tournament, in a room with none open. Only a member is given the form. */
function NextTournament({ socket, room }: Omit<Props, "tournament">) {
  const page = useQuery(socket, { type: "tournament" }, [room.me]);

  const drawForm = ({ form, tournament }: TournamentPage) => {
    if (form.length === 0) return !tournament && <p class="panel">{say("web-no-tournament")}</p>;
    return (
      <section class="panel">
        <h2>{say("web-new-tournament")}</h2>
        <PlanForm path={tournamentPath(room.code)} fields={form} label={say("web-open-sign-up")} onDone={page.retry} />
      </section>
    );
  };

  return <Loaded from={page}>{drawForm}</Loaded>;
}

/** The room's other tournaments, each of which opens to its podium, standings and export. */
function EarlierTournaments({ socket, room, tournament: latest }: Props) {
  const [id, setId] = useState<string>();
  const page = useQuery(socket, { type: "tournament", id }, [latest.id]).value;
  const list = useRef<HTMLElement>(null);

  const opened = page?.tournament?.id === id ? page?.tournament : undefined;

  // The tournament opens below the list, which may be at the foot of the screen.
  useEffect(() => {
    if (opened) list.current?.scrollIntoView();
  }, [opened?.id]);

  const earlier = page?.all.filter(([listed]) => listed !== latest.id) ?? [];
  if (earlier.length === 0) return null;

  return (
    <>
      <section class="panel" ref={list}>
        <h2>{say("web-earlier-tournaments")}</h2>
        <div class="grid">
          {earlier.map(([listed, title]) => (
            <button key={listed} aria-pressed={listed === id} onClick={() => setId(listed === id ? undefined : listed)}>
              <bdi>{title}</bdi>
            </button>
          ))}
        </div>
      </section>
      {opened && <Tournament socket={socket} room={room} tournament={opened} />}
    </>
  );
}

export function TournamentScreen({ code }: { code: string }) {
  const socket = useMemo(() => new RoomSocket(code), [code]);
  const room = socket.room.value;
  const tournament = socket.tournament.value;
  const problem = socket.problem.value?.message;
  useEffect(() => () => socket.close(), [socket]);
  useGoToMyTable(tournament);
  useCurrentLink("/t", room);

  if (problem && socket.hasFatalProblem) return <ErrorPage message={problem} retry={() => socket.restart()} />;

  const toRoom = (
    <Link href={`/r/${code}`} class="icon-button" aria-label={say("web-to-room")} title={say("web-to-room")}>
      <Icon name="people" />
    </Link>
  );

  return (
    <>
      <Page
        title={tournament?.title ?? say("tournament-title")}
        action={toRoom}
        look={tournament ? "tournament" : "single"}
      >
        {!room && <Connecting connection={socket} />}
        {room && tournament && <Tournament socket={socket} room={room} tournament={tournament} />}
        {room && !room.has_tournament && <NextTournament socket={socket} room={room} />}
        {room && tournament && <EarlierTournaments socket={socket} room={room} tournament={tournament} />}
      </Page>
      <ClaimNotices connection={socket} />
      {room && <ConnectionBanner connection={socket} />}
    </>
  );
}

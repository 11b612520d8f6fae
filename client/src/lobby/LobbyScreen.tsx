// The screen of a room before the deal, or with no table open.

import { AlertOffer } from "../alerts/AlertOffer.tsx";
import { Avatar } from "../components/Avatar.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert, Page } from "../components/Page.tsx";
import { RuleFields } from "../components/RuleFields.tsx";
import { LanguageField, NameField } from "../pages/Preferences.tsx";
import { TournamentBanner } from "../tournament/Banner.tsx";
import type { Ability, Intent, Lobby, RoomView } from "../wire.ts";
import { say } from "../words.ts";
import { InviteLink, isOwner, PersonRow, RoomControls } from "./Invite.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { RecordButtons } from "./Records.tsx";
import { ClaimSeat } from "./SeatClaims.tsx";
import type { RoomSession } from "./session.ts";

interface Props {
  session: RoomSession;
  room: RoomView;
  lobby?: Lobby;
}

function Seats({ session, room, lobby }: Required<Props>) {
  const { run, error } = useAction();

  const button = (ability: Ability, label: string, intent: Intent) =>
    lobby.can.includes(ability) && <button onClick={() => run(() => session.send(intent))}>{label}</button>;

  const absent = session.connection.presence.value?.absent ?? [];

  // A host who wants no game leaves instead.
  const mayClose = lobby.can.includes("close") && lobby.people[0]?.person !== room.me;

  const askToClose = () => {
    const title = say("web-close-table");
    const onYes = () => run(() => session.send({ type: "stop", confirmed: true }));
    session.openDialog({ title, text: say("web-close-table-question"), yes: title, onYes });
  };

  return (
    <section class="panel">
      <h2>{say("web-at-the-table")}</h2>
      <ul class="list">
        {lobby.people.map((participant, index) => (
          <PersonRow
            key={participant.person}
            session={session}
            room={room}
            participant={participant}
            tags={[
              index === 0 && say("web-host"),
              participant.person === room.me && say("web-you"),
              absent.includes(participant.person) && say("web-not-here"),
            ]}
            mayRemove={
              lobby.can_remove.includes(participant.person) || (isOwner(room) && participant.person !== room.me)
            }
          />
        ))}
        {lobby.computers.map((name, index) => (
          <li>
            <Avatar name={name} number={index} isComputer />
            <bdi class="grow">{name}</bdi>
            <span class="tag">{say("web-computer")}</span>
          </li>
        ))}
        {lobby.empty_seats > 0 && (
          <li class="muted">
            <span class="avatar empty" />
            <span class="grow">{say("web-empty-seats", { count: lobby.empty_seats })}</span>
          </li>
        )}
      </ul>
      <div class="row">
        {button("add-bot", say("button-add-bot"), { type: "add-bot" })}
        {button("remove-bot", say("button-remove-bot"), { type: "remove-bot" })}
        {button("leave", say("button-leave"), { type: "leave", confirmed: false })}
        {mayClose && <button onClick={askToClose}>{say("web-close-table")}</button>}
      </div>
      <Alert message={error} />
    </section>
  );
}

function HouseRules({ session, lobby }: { session: RoomSession; lobby: Lobby }) {
  const { run, error } = useAction();
  const change = (setting: string, value: string) => {
    const sent = session.send({ type: "change", setting, value });
    // The change is sent outside `run`, which would drop it while an earlier one is in flight.
    run(() => sent);
  };

  return (
    <section class="panel">
      <h2>{say("setting-preset")}</h2>
      <ul class="chips">
        {lobby.summary.map((phrase) => (
          <li class="tag">{phrase}</li>
        ))}
      </ul>
      {lobby.rules.length > 0 && <RuleFields fields={lobby.rules} onChange={change} />}
      <Alert message={error} />
    </section>
  );
}

/** The members who have no seat in the lobby. */
export function Members({ session, room, lobby }: Props) {
  const absent = room.members.filter(({ person }) => !lobby?.people.some((seated) => seated.person === person));
  if (absent.length === 0 || room.kind !== "friends") return null;

  return (
    <>
      <h2>{say("web-in-this-room")}</h2>
      <ul class="list">
        {absent.map((participant) => (
          <PersonRow
            key={participant.person}
            session={session}
            room={room}
            participant={participant}
            tags={[participant.person === room.me && say("web-you")]}
            mayRemove={isOwner(room) && participant.person !== room.me}
          />
        ))}
      </ul>
    </>
  );
}

export function LobbyScreen({ session, room, lobby }: Props) {
  const { run, error } = useAction();
  const seat = lobby?.people.find(({ person }) => person === room.me);
  const canJoin = lobby ? lobby.can.includes("join") : room.kind !== "channel";
  const whyNot = lobby ? say("web-no-seat") : say("room-starts-elsewhere");

  const deal = () => run(() => session.send({ type: "deal" }));
  const askOrDeal = () => {
    const text = session.connection.presence.value?.deal_question;
    if (text) session.openDialog({ title: say("web-deal-now"), text, yes: say("web-deal-anyway"), onYes: deal });
    else deal();
  };

  return (
    <Page title={lobby?.title ?? say("web-room")} layout={seat && "columns"}>
      {room.has_tournament && <TournamentBanner code={room.code} tournament={session.connection.tournament.value} />}
      {!seat && (
        <section class="panel">
          {!lobby && canJoin && <p>{say("web-no-table")}</p>}
          {lobby?.notice && <p role="status">{lobby.notice}</p>}
          {canJoin ? (
            <JoinForm session={session} room={room} memberLabel={lobby ? undefined : say("web-new-game")} />
          ) : (
            <p>{whyNot}</p>
          )}
          <ClaimSeat connection={session.connection} />
        </section>
      )}
      {seat && room.kind === "friends" && (
        <section class="panel">
          <InviteLink room={room} />
          {!room.is_alias && <NameField />}
        </section>
      )}
      {lobby && <Seats session={session} room={room} lobby={lobby} />}
      {seat && lobby && lobby.people.length > 1 && <AlertOffer reason={say("web-alerts-for-table")} look="panel" />}
      {lobby && <HouseRules session={session} lobby={lobby} />}
      <section class="panel">
        {!seat && room.kind === "friends" && <InviteLink room={room} />}
        <Members session={session} room={room} lobby={lobby} />
        <RecordButtons session={session} room={room} />
        <RoomControls session={session} room={room} />
      </section>
      <LanguageField />
      {lobby && seat && (
        <div class="bottom-bar">
          <Alert message={error} />
          {lobby.can.includes("deal") ? (
            <button class="primary big" onClick={askOrDeal}>
              {say("button-deal")}
            </button>
          ) : (
            <p role="status">{say("web-waiting-for-host", { name: lobby.people[0]?.name ?? "" })}</p>
          )}
        </div>
      )}
    </Page>
  );
}

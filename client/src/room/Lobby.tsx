// A room before the deal, or with no table open.

import { LanguageField, NameField } from "../pages/Preferences.tsx";
import { Avatar } from "../parts/Avatar.tsx";
import { useAttempt } from "../parts/hooks.ts";
import { Alert, Page } from "../parts/Page.tsx";
import { RuleFields } from "../parts/RuleFields.tsx";
import { TournamentBanner } from "../tournament/Banner.tsx";
import type { Ability, Gathering, Intent, RoomView } from "../wire.ts";
import { say } from "../words.ts";
import { InviteLink, isOwner, PersonLine, RoomControls } from "./Invite.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { RecordButtons } from "./Records.tsx";
import type { Visit } from "./visit.ts";

interface Props {
  visit: Visit;
  room: RoomView;
  lobby?: Gathering;
}

function Seats({ visit, room, lobby }: Required<Props>) {
  const { run, error } = useAttempt();
  const button = (ability: Ability, label: string, intent: Intent) =>
    lobby.can.includes(ability) && <button onClick={() => run(() => visit.ask(intent))}>{label}</button>;

  // A host who wants no game leaves instead.
  const mayClose = lobby.can.includes("close") && lobby.people[0]?.person !== room.me;
  const askToClose = () => {
    const title = say("web-close-table");
    const onYes = () => run(() => visit.ask({ type: "stop", confirmed: true }));
    visit.sheet.value = { title, text: say("web-close-table-question"), yes: title, onYes };
  };
  return (
    <section class="panel">
      <h2>{say("web-at-the-table")}</h2>
      <ul class="list">
        {lobby.people.map((attendee, index) => (
          <PersonLine
            key={attendee.person}
            visit={visit}
            room={room}
            attendee={attendee}
            tags={[index === 0 && say("web-host"), attendee.person === room.me && say("web-you")]}
            mayRemove={lobby.can_remove.includes(attendee.person) || (isOwner(room) && attendee.person !== room.me)}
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
          <li class="quiet">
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

function HouseRules({ visit, lobby }: { visit: Visit; lobby: Gathering }) {
  const { run, error } = useAttempt();
  const change = (setting: string, value: string) => {
    const asked = visit.ask({ type: "change", setting, value });
    run(() => asked);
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
export function Members({ visit, room, lobby }: Props) {
  const absent = room.members.filter(({ person }) => !lobby?.people.some((seated) => seated.person === person));
  if (absent.length === 0 || room.kind !== "friends") return null;
  return (
    <>
      <h2>{say("web-in-this-room")}</h2>
      <ul class="list">
        {absent.map((attendee) => (
          <PersonLine
            key={attendee.person}
            visit={visit}
            room={room}
            attendee={attendee}
            tags={[attendee.person === room.me && say("web-you")]}
            mayRemove={isOwner(room) && attendee.person !== room.me}
          />
        ))}
      </ul>
    </>
  );
}

export function Lobby({ visit, room, lobby }: Props) {
  const { run, error } = useAttempt();
  const seat = lobby?.people.find(({ person }) => person === room.me);
  const canJoin = lobby ? lobby.can.includes("join") : room.kind !== "channel";
  const whyNot = lobby ? say("web-no-seat") : say("room-starts-elsewhere");
  return (
    <Page title={lobby?.title ?? say("web-room")}>
      {room.has_tournament && <TournamentBanner code={room.code} tournament={visit.connection.tournament.value} />}
      {!seat && (
        <section class="panel">
          {!lobby && canJoin && <p>{say("web-no-table")}</p>}
          {lobby?.notice && <p role="status">{lobby.notice}</p>}
          {canJoin ? (
            <JoinForm visit={visit} room={room} again={lobby ? undefined : say("web-new-game")} />
          ) : (
            <p>{whyNot}</p>
          )}
        </section>
      )}
      {seat && room.kind === "friends" && (
        <section class="panel">
          <InviteLink room={room} />
          <NameField />
        </section>
      )}
      {lobby && <Seats visit={visit} room={room} lobby={lobby} />}
      {lobby && <HouseRules visit={visit} lobby={lobby} />}
      <section class="panel">
        {!seat && room.kind === "friends" && <InviteLink room={room} />}
        <Members visit={visit} room={room} lobby={lobby} />
        <RecordButtons visit={visit} room={room} />
        <RoomControls visit={visit} room={room} />
      </section>
      <LanguageField />
      {lobby && seat && (
        <div class="dock">
          <Alert message={error} />
          {lobby.can.includes("deal") ? (
            <button class="primary big" onClick={() => run(() => visit.ask({ type: "deal" }))}>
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

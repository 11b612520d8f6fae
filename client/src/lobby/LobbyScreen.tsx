// The screen of a room before the deal, or with no table open.

import { useMemo, useState } from "preact/hooks";

import { AlertOffer } from "../alerts/AlertOffer.tsx";
import { FieldChanges } from "../components/field-changes.ts";
import { useAction } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Alert, Columns, Page } from "../components/Page.tsx";
import { Row } from "../components/Row.tsx";
import { RulesDialog } from "../components/RulesDialog.tsx";
import { LinkField, QrCode } from "../components/ShareLink.tsx";
import { Avatar } from "../faces/Avatar.tsx";
import { Fan } from "../home/Hero.tsx";
import { LanguageField } from "../preferences/LanguageField.tsx";
import { NameField } from "../preferences/Preferences.tsx";
import { JoinForm } from "../room/JoinForm.tsx";
import { HeaderButtons, inviteLink, LessonRow, NextGameRow, type RoomProps, TvRow } from "../room/RoomParts.tsx";
import { ClaimSeat } from "../room/SeatClaims.tsx";
import { TournamentBanner } from "../tournament/Banner.tsx";
import type { Lobby, Participant } from "../wire.ts";
import { say } from "../words.ts";
import { LobbyTable } from "./LobbyTable.tsx";

interface Props extends RoomProps {
  lobby?: Lobby;
}

/** A room with no table open shows its members instead. */
function MembersTable({ room }: Pick<Props, "room">) {
  return (
    <section class="panel green">
      <ul class="members">
        {room.members.map((member) => (
          <li class="lobby-seat" key={member.person}>
            <Avatar player={member} />
            <bdi class="name-plate">{member.name}</bdi>
          </li>
        ))}
      </ul>
      {room.kind !== "channel" && <p>{say("web-no-table")}</p>}
    </section>
  );
}

function Gathering({ session, room, lobby }: Required<Props>) {
  const isMember = room.me !== null;
  const helped = lobby.people.find(({ person }) => person === lobby.helped);

  return (
    <>
      <LobbyTable
        session={session}
        room={room}
        lobby={lobby}
        onSeatTap={isMember ? () => session.openDialog("people") : undefined}
      >
        {isMember && room.kind === "friends" ? (
          <>
            {!room.is_locked && <QrCode link={inviteLink(room)} />}
            <button class="on-felt" onClick={() => session.openDialog("invite")}>
              <Icon name="share" /> {say("web-invite")}
            </button>
          </>
        ) : (
          <>
            <Fan />
            <h2>{lobby.title}</h2>
          </>
        )}
      </LobbyTable>
      {helped && (
        <p class="lobby-note" role="status">
          {helped.person === room.me ? say("helped-you") : say("helped", { name: helped.name })}
        </p>
      )}
    </>
  );
}

function JoinPanel({ session, room, lobby }: Props) {
  const canJoin = lobby ? lobby.can.includes("join") : room.kind !== "channel";
  const whyNot = lobby ? say("web-no-seat") : say("room-starts-elsewhere");

  return (
    <section class="panel">
      {lobby?.notice && <p role="status">{lobby.notice}</p>}
      {canJoin ? (
        <JoinForm session={session} room={room} memberLabel={lobby ? undefined : say("web-new-game")} />
      ) : (
        <p>{whyNot}</p>
      )}
      <ClaimSeat connection={session.connection} />
    </section>
  );
}

/** The viewer's face and name, and the room's link. */
function OwnPanel({ session, room, seat }: RoomProps & { seat: Participant }) {
  return (
    <section class="panel own-panel">
      {!room.is_alias && (
        <div class="name-and-face">
          <button class="face-button" aria-label={say("setting-face")} onClick={() => session.openDialog("face")}>
            <Avatar player={seat} />
            <Icon name="pencil" />
          </button>
          <NameField />
        </div>
      )}
      <LinkField label={say("web-invite-link")} link={inviteLink(room)} />
      {room.is_locked && <small>{say("web-is-locked")}</small>}
    </section>
  );
}

interface DealBarProps extends Pick<Props, "session"> {
  lobby: Lobby;
  changes: FieldChanges;
  onRulesRefused: () => void;
}

function DealBar({ session, lobby, changes, onRulesRefused }: DealBarProps) {
  const { run, error } = useAction();
  const deal = () => session.send({ type: "deal" });

  const dealIfReady = async () => {
    if (!(await changes.areAccepted(lobby.rules))) return onRulesRefused();

    const text = session.connection.presence.value?.deal_question;
    if (!text) return deal();
    session.ask({ title: say("web-deal-now"), text, yes: say("web-deal-anyway"), onYes: () => run(deal) });
  };

  return (
    <div class="bottom-bar">
      <Alert message={error} />
      {lobby.can.includes("deal") ? (
        <button class="primary big" onClick={() => run(dealIfReady)}>
          {say("button-deal")}
        </button>
      ) : (
        <p role="status">{say("web-waiting-for-host", { name: lobby.people[0]?.name ?? "" })}</p>
      )}
    </div>
  );
}

export function LobbyScreen({ session, room, lobby }: Props) {
  const [isEditingRules, setIsEditingRules] = useState(false);
  const changes = useMemo(
    () => new FieldChanges((setting, value) => session.send({ type: "change", setting, value })),
    [session],
  );

  const seat = lobby?.people.find(({ person }) => person === room.me);
  const editRules = () => setIsEditingRules(true);

  const rulesRow = ({ title, summary, rules }: Lobby) => {
    const refusedField = changes.firstRefused(rules);
    const problem = refusedField && (
      <strong class="danger">{say("web-check-field", { field: refusedField.label })}</strong>
    );
    const open = rules.length > 0 ? editRules : () => session.openDialog("rules");
    return (
      <Row picture="rules" label={say("web-this-game")} detail={problem ?? [title, ...summary].join(" · ")} to={open} />
    );
  };

  const table = (
    <>
      {room.has_tournament && <TournamentBanner code={room.code} tournament={session.connection.tournament.value} />}
      {lobby ? <Gathering session={session} room={room} lobby={lobby} /> : <MembersTable room={room} />}
    </>
  );

  const details = (
    <>
      {!seat && <JoinPanel session={session} room={room} lobby={lobby} />}
      {seat && room.kind === "friends" && <OwnPanel session={session} room={room} seat={seat} />}
      <ul class="panel list rows">
        <LessonRow room={room} />
        {lobby && rulesRow(lobby)}
        {lobby && lobby.can_help.length > 0 && (
          <Row
            picture="people"
            label={say("web-players")}
            detail={say("web-about-players")}
            to={() => session.openDialog("people")}
          />
        )}
        <NextGameRow session={session} room={room} />
        <TvRow session={session} room={room} />
      </ul>
      {seat && lobby && lobby.people.length > 1 && <AlertOffer reason={say("web-alerts-for-table")} look="panel" />}
      {!seat && <LanguageField />}
    </>
  );

  return (
    <Page
      title={room.title ?? lobby?.title ?? say("web-room")}
      action={<HeaderButtons session={session} room={room} />}
      look="lobby"
    >
      <Columns first={table} second={details} />
      {lobby && seat && <DealBar session={session} lobby={lobby} changes={changes} onRulesRefused={editRules} />}
      {isEditingRules && lobby && lobby.rules.length > 0 && (
        <RulesDialog fields={lobby.rules} changes={changes} onClose={() => setIsEditingRules(false)} />
      )}
    </Page>
  );
}

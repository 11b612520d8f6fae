// Everyone at the table and in the room, and what the viewer can do about them.

import type { ComponentChildren } from "preact";

import { Field } from "../components/Fields.tsx";
import { useAction } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { Alert } from "../components/Page.tsx";
import type { Player } from "../faces/art.ts";
import { Avatar } from "../faces/Avatar.tsx";
import { isOwner, type RoomProps } from "../room/RoomParts.tsx";
import type { Ability, CurrentTable, FormField, Game, Intent, Lobby, Participant, RoomView } from "../wire.ts";
import { say } from "../words.ts";

const NOBODY = "nobody";

/** Explains what removing someone who is in no match does, which depends on who removes whom. */
function removalQuestion(room: RoomView, { name, is_guest }: Participant): string {
  if (isOwner(room)) return say("web-remove-question", { name });
  return is_guest ? say("web-remove-guest-question", { name }) : say("web-unseat-question", { name });
}

/** The same for someone who is playing. */
function kickQuestion(room: RoomView, game: Game, { name, person, is_guest }: Participant): string {
  const needsNoVote = game.can.includes("close") && game.felt.me === null;
  if (needsNoVote) return say("web-remove-player-question", { name });

  const losesTheRoom = room.kind === "friends" ? person !== room.owner : is_guest;
  return losesTheRoom ? say("web-kick-question", { name }) : say("web-kick-seat-question", { name });
}

function PlayerLine({
  player,
  tags,
  children,
}: {
  player: Player;
  tags: (string | false)[];
  children?: ComponentChildren;
}) {
  return (
    <li>
      <Avatar player={player} />
      <bdi class="grow">{player.name}</bdi>
      {tags.map((tag) => tag && <span class="tag">{tag}</span>)}
      {children}
    </li>
  );
}

interface PersonLineProps extends RoomProps {
  participant: Participant;
  isHost?: boolean;
  /** What to ask before removing them. Without it, the viewer may not. */
  question: string | false;
  onRemoved?: () => void;
}

function PersonLine({ session, room, participant, isHost = false, question, onRemoved }: PersonLineProps) {
  const { person, name, is_guest } = participant;
  const { run, error } = useAction();
  const isAbsent = session.connection.presence.value?.absent.includes(person) ?? false;

  const label = say("button-remove-person", { name });
  const onYes = () => run(() => session.send({ type: "remove", person }).then(onRemoved));
  const tags = [
    is_guest && say("web-guest"),
    isHost && say("web-host"),
    person === room.me && say("web-you"),
    isAbsent && say("web-not-here"),
  ];

  return (
    <PlayerLine player={participant} tags={tags}>
      {question && (
        <IconButton
          name="close"
          label={label}
          onClick={() => session.ask({ title: label, text: question, yes: say("web-remove"), onYes })}
        />
      )}
      <Alert message={error} />
    </PlayerLine>
  );
}

function helpField({ people, helped, can_help }: Lobby): FormField {
  const candidates = people.filter(({ person }) => can_help.includes(person));
  return {
    key: "help",
    label: say("web-helped"),
    value: String(helped ?? NOBODY),
    help: say("web-about-help"),
    options: [
      [NOBODY, say("web-nobody")],
      ...candidates.map(({ person, name }): [string, string] => [String(person), name]),
    ],
  };
}

function LobbySeats({ session, room, lobby }: RoomProps & { lobby: Lobby }) {
  const { run, error } = useAction();
  const send = (intent: Intent) => run(() => session.send(intent));

  const button = (ability: Ability, label: string, intent: Intent) =>
    lobby.can.includes(ability) && <button onClick={() => send(intent)}>{label}</button>;

  const mayRemove = (person: number) => lobby.can_remove.includes(person) || (isOwner(room) && person !== room.me);

  // A host who wants no game leaves instead.
  const mayClose = lobby.can.includes("close") && lobby.people[0]?.person !== room.me;

  const askToClose = () => {
    const title = say("web-close-table");
    const onYes = () => send({ type: "stop", confirmed: true });
    session.ask({ title, text: say("web-close-table-question"), yes: title, onYes });
  };

  return (
    <>
      <ul class="list">
        {lobby.people.map((participant, index) => (
          <PersonLine
            key={participant.person}
            session={session}
            room={room}
            participant={participant}
            isHost={index === 0}
            question={mayRemove(participant.person) && removalQuestion(room, participant)}
          />
        ))}
        {lobby.computers.map((name, index) => (
          <PlayerLine player={{ name, computer: index + 1 }} tags={[say("web-computer")]} />
        ))}
      </ul>
      {lobby.empty_seats > 0 && <p class="muted">{say("web-empty-seats", { count: lobby.empty_seats })}</p>}
      <div class="row">
        {button("add-bot", say("button-add-bot"), { type: "add-bot" })}
        {button("remove-bot", say("button-remove-bot"), { type: "remove-bot" })}
        {button("leave", say("button-leave"), { type: "leave", confirmed: false })}
        {mayClose && <button onClick={askToClose}>{say("web-close-table")}</button>}
      </div>
      {lobby.can_help.length > 0 && (
        <Field
          field={helpField(lobby)}
          onChange={(_, value) => send({ type: "help", person: value === NOBODY ? null : Number(value) })}
        />
      )}
      <Alert message={error} />
    </>
  );
}

function peopleAt(table: CurrentTable): Participant[] {
  if (table.type === "lobby") return table.people;
  if (table.type === "empty" || table.standings) return [];
  return table.felt.seats.flatMap(({ person, name, is_guest }) =>
    person === null ? [] : [{ person, name, is_guest }],
  );
}

/** A vote shows at the table, so casting one closes the dialog. */
function MatchSeats({ session, room, game }: RoomProps & { game: Game & { type: "game" } }) {
  return (
    <ul class="list">
      {peopleAt(game).map((participant) => (
        <PersonLine
          key={participant.person}
          session={session}
          room={room}
          participant={participant}
          question={game.can_remove.includes(participant.person) && kickQuestion(room, game, participant)}
          onRemoved={() => session.closeDialogs()}
        />
      ))}
    </ul>
  );
}

/** Only the owner is told who was removed. */
function RemovedPeople({ session, room }: RoomProps) {
  const { run, error } = useAction();
  if (room.removed.length === 0) return null;

  return (
    <>
      <h3>{say("web-removed")}</h3>
      <ul class="list">
        {room.removed.map((removed) => (
          <PlayerLine key={removed.person} player={removed} tags={[]}>
            <button onClick={() => run(() => session.send({ type: "readmit", person: removed.person }))}>
              {say("web-readmit")}
            </button>
          </PlayerLine>
        ))}
      </ul>
      <Alert message={error} />
    </>
  );
}

export function People({ session, room, table }: RoomProps & { table: CurrentTable }) {
  const seated = peopleAt(table);
  const others = room.members.filter((member) => !seated.some(({ person }) => person === member.person));

  return (
    <>
      {table.type === "lobby" && <LobbySeats session={session} room={room} lobby={table} />}
      {table.type === "game" && !table.standings && <MatchSeats session={session} room={room} game={table} />}
      {room.kind === "friends" && others.length > 0 && (
        <>
          <h3>{say("web-in-this-room")}</h3>
          <ul class="list">
            {others.map((member) => (
              <PersonLine
                key={member.person}
                session={session}
                room={room}
                participant={member}
                question={isOwner(room) && member.person !== room.me && removalQuestion(room, member)}
              />
            ))}
          </ul>
        </>
      )}
      <RemovedPeople session={session} room={room} />
      {room.has_aliases && <TakeSeatBack session={session} />}
    </>
  );
}

function TakeSeatBack({ session }: Pick<RoomProps, "session">) {
  const { run, error } = useAction();
  const title = say("web-drop-aliases");
  const onYes = () => run(() => session.send({ type: "drop-aliases" }));

  return (
    <>
      <button onClick={() => session.ask({ title, text: say("web-drop-aliases-question"), yes: title, onYes })}>
        {title}
      </button>
      <Alert message={error} />
    </>
  );
}

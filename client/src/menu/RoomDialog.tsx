// The dialogs of a room.

import "../styles/dialogs.css";

import type { ComponentChildren } from "preact";

import { Dialog } from "../components/Dialog.tsx";
import { Rules } from "../components/Rules.tsx";
import { FacePicker, Preferences } from "../preferences/Preferences.tsx";
import { LeaderboardPanel } from "../records/Leaderboard.tsx";
import { PastMatches } from "../records/PastMatches.tsx";
import { ReviewPanel } from "../records/ReviewPanel.tsx";
import { PlayerStatistics } from "../records/Statistics.tsx";
import type { RoomProps } from "../room/RoomParts.tsx";
import type { DialogName } from "../room/session.ts";
import { HistoryPanel } from "../table/HistoryPanel.tsx";
import { Season } from "../tournament/Season.tsx";
import type { CurrentTable } from "../wire.ts";
import { say } from "../words.ts";
import { Menu } from "./Menu.tsx";
import { NextGamePanel } from "./NextGame.tsx";
import { People } from "./People.tsx";
import { RecordsMenu } from "./RecordsMenu.tsx";
import { Invite, RoomSettings } from "./RoomSettings.tsx";
import { ShowOnTv } from "./ShowOnTv.tsx";

interface Props extends RoomProps {
  name: DialogName;
  table: CurrentTable;
}

export function RoomDialog({ name, table, ...props }: Props) {
  const { session, room } = props;
  const source = session.connection;
  const game = table.type === "game" ? table : undefined;
  const eventCount = game && game.first_event + game.news.length;
  const summary = table.type === "lobby" ? table.summary : [];

  const dialogs: Record<DialogName, [string, ComponentChildren]> = {
    menu: [room.title ?? say("web-menu"), <Menu {...props} game={game?.standings ? undefined : game} />],
    history: [say("web-history"), <HistoryPanel source={source} events={eventCount ?? 0} />],
    rules: [say("web-rules-and-tips"), <Rules source={source} query={{ type: "rules" }} summary={summary} />],
    records: [say("web-records"), <RecordsMenu {...props} />],
    leaderboard: [say("board-title"), <LeaderboardPanel source={source} />],
    season: [say("season-title"), <Season source={source} code={room.code} />],
    statistics: [say("web-statistics"), <PlayerStatistics source={source} />],
    matches: [say("web-past-matches"), <PastMatches source={source} roomName={room.name} />],
    review: [say("web-review"), <ReviewPanel source={source} />],
    preferences: [say("web-preferences"), <Preferences person={room.me} />],
    face: [say("setting-face"), <FacePicker person={room.me} onPicked={() => session.closeDialogs()} />],
    invite: [say("web-invite"), <Invite room={room} />],
    people: [say("web-players"), <People {...props} table={table} />],
    room: [say("web-room"), <RoomSettings {...props} />],
    "next-game": [say("next-game-title"), <NextGamePanel {...props} />],
    tv: [say("web-show-on-tv"), <ShowOnTv {...props} />],
  };

  const [title, contents] = dialogs[name];
  const hasParent = session.dialogs.value.length > 1;

  return (
    <Dialog
      title={title}
      onClose={() => session.closeDialogs()}
      onBack={hasParent ? () => session.leaveDialog() : undefined}
    >
      {contents}
    </Dialog>
  );
}

// The dialogs of a room.

import type { ComponentChildren } from "preact";

import { Dialog } from "../components/Dialog.tsx";
import { Rules } from "../components/Rules.tsx";
import { Preferences } from "../pages/Preferences.tsx";
import { HistoryPanel } from "../table/HistoryPanel.tsx";
import { Menu } from "../table/Menu.tsx";
import { Season } from "../tournament/Season.tsx";
import type { CurrentTable, RoomView } from "../wire.ts";
import { say } from "../words.ts";
import { InviteLink, RoomControls } from "./Invite.tsx";
import { LeaderboardPanel, PastMatches, PlayerStatistics } from "./Records.tsx";
import { ReviewPanel } from "./ReviewPanel.tsx";
import type { DialogName, RoomSession } from "./session.ts";

interface Props {
  name: DialogName;
  session: RoomSession;
  room: RoomView;
  table: CurrentTable;
}

export function RoomDialog({ name, session, room, table }: Props) {
  const source = session.connection;
  const game = table.type === "game" ? table : undefined;

  const dialogs: Record<DialogName, [string, ComponentChildren]> = {
    menu: [say("web-menu"), game && <Menu session={session} room={room} game={game} />],
    history: [
      say("web-history"),
      game && <HistoryPanel source={source} events={game.first_event + game.news.length} />,
    ],
    rules: [say("web-rules-and-tips"), <Rules source={source} query={{ type: "rules" }} />],
    leaderboard: [say("board-title"), <LeaderboardPanel source={source} />],
    season: [say("season-title"), <Season source={source} code={room.code} />],
    statistics: [say("web-statistics"), <PlayerStatistics source={source} />],
    matches: [say("web-past-matches"), <PastMatches source={source} />],
    review: [say("web-review"), <ReviewPanel source={source} />],
    preferences: [say("web-preferences"), <Preferences />],
    invite: [say("web-invite"), [<InviteLink room={room} />, <RoomControls session={session} room={room} />]],
  };

  const [title, contents] = dialogs[name];
  if (!contents) return null;

  return (
    <Dialog title={title} onClose={() => session.closeDialog()}>
      {contents}
    </Dialog>
  );
}

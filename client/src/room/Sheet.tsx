// The dialogs of a room.

import type { ComponentChildren } from "preact";

import { Preferences } from "../pages/Preferences.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Rules } from "../parts/Rules.tsx";
import { History } from "../table/History.tsx";
import { Menu } from "../table/Menu.tsx";
import { Season } from "../tournament/Season.tsx";
import type { RoomView, Stage } from "../wire.ts";
import { say } from "../words.ts";
import { InviteLink, RoomControls } from "./Invite.tsx";
import { Leaderboard, PastMatches, PlayerStatistics } from "./Records.tsx";
import { Review } from "./Review.tsx";
import type { SheetName, Visit } from "./visit.ts";

export function Sheet({ name, visit, room, stage }: { name: SheetName; visit: Visit; room: RoomView; stage: Stage }) {
  const source = visit.connection;
  const game = stage.type === "game" ? stage : undefined;
  const sheets: Record<SheetName, [string, ComponentChildren]> = {
    menu: [say("web-menu"), game && <Menu visit={visit} room={room} game={game} />],
    history: [say("web-history"), game && <History source={source} events={game.first_event + game.news.length} />],
    rules: [say("web-rules-and-tips"), <Rules source={source} query={{ type: "rules" }} />],
    leaderboard: [say("board-title"), <Leaderboard source={source} />],
    season: [say("season-title"), <Season source={source} code={room.code} />],
    statistics: [say("web-statistics"), <PlayerStatistics source={source} />],
    matches: [say("web-past-matches"), <PastMatches source={source} />],
    review: [say("web-review"), <Review source={source} />],
    preferences: [say("web-preferences"), <Preferences />],
    invite: [say("web-invite"), [<InviteLink room={room} />, <RoomControls visit={visit} room={room} />]],
  };
  const [title, contents] = sheets[name];
  if (!contents) return null;
  return (
    <Dialog title={title} onClose={() => (visit.sheet.value = undefined)}>
      {contents}
    </Dialog>
  );
}

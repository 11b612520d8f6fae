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
  const [{ path }, game] = [visit.connection, stage.type === "game" ? stage : undefined];
  const sheets: Record<SheetName, [string, ComponentChildren]> = {
    menu: [say("web-menu"), game && <Menu visit={visit} room={room} game={game} />],
    history: [say("web-history"), game && <History path={path} events={game.first_event + game.news.length} />],
    rules: [say("web-rules-and-tips"), <Rules path={`${path}/rules`} />],
    leaderboard: [say("board-title"), <Leaderboard path={path} />],
    season: [say("season-title"), <Season path={`${path}/season`} />],
    statistics: [say("web-statistics"), <PlayerStatistics path={`${path}/statistics`} />],
    matches: [say("web-past-matches"), <PastMatches path={path} />],
    review: [say("web-review"), <Review path={path} />],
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

// What a room's lobby and its match end have in common: the header's buttons, and the lines that lead elsewhere.

import { IconButton } from "../components/Icon.tsx";
import { Row } from "../components/Row.tsx";
import { linkTo } from "../components/ShareLink.tsx";
import { ReactionPicker } from "../table/Reaction.tsx";
import type { NextGame, RoomView } from "../wire.ts";
import { comingTime, say } from "../words.ts";
import type { RoomSession } from "./session.ts";

export interface RoomProps {
  session: RoomSession;
  room: RoomView;
}

export const isOwner = (room: RoomView): boolean => room.me !== null && room.me === room.owner && !room.is_alias;

export const inviteLink = (room: RoomView): string => linkTo(room.origin, `/r/${room.code}`);

export function nextGameText({ starts_at }: NextGame): string {
  return say("web-your-time", { time: comingTime(starts_at) });
}

export function HeaderButtons({ session, room }: RoomProps) {
  const hasCompany = room.me !== null && room.members.length > 1;
  return (
    <>
      {hasCompany && <ReactionPicker session={session} />}
      <IconButton name="menu" label={say("web-menu")} onClick={() => session.openDialog("menu")} />
    </>
  );
}

/** The room's next game. With none, its owner is offered to plan one. */
export function NextGameRow({ session, room }: RoomProps) {
  const open = () => session.openDialog("next-game");
  const game = room.next_game;

  if (game) {
    const label = game.is_weekly ? say("web-weekly-game") : say("web-next-game");
    return <Row picture="calendar" label={label} detail={<strong>{nextGameText(game)}</strong>} to={open} />;
  }

  const mayPlan = room.kind === "friends" && isOwner(room);
  return mayPlan ? <Row picture="calendar" label={say("web-plan-game")} to={open} /> : null;
}

export function TvRow({ session, room }: RoomProps) {
  if (room.kind !== "friends" || room.me === null) return null;

  const detail = room.has_screen && say("web-tv-is-on");
  return <Row picture="tv" label={say("web-show-on-tv")} detail={detail} to={() => session.openDialog("tv")} />;
}

/** Offers the lesson to someone who has been invited. It leads back to the room. */
export function LessonRow({ room }: { room: RoomView }) {
  if (room.me !== null) return null;
  return (
    <Row picture="learn" label={say("web-new-to-it")} detail={say("button-lesson")} to={`/learn?room=${room.code}`} />
  );
}

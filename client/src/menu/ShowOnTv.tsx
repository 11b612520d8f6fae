// Gives the code that puts a room's table on a television.

import { post, roomPath } from "../api.ts";
import { useAction, useAsync } from "../components/hooks.ts";
import { Alert, Loaded } from "../components/Page.tsx";
import { linkTo } from "../components/ShareLink.tsx";
import type { RoomProps } from "../room/RoomParts.tsx";
import type { ScreenCode } from "../wire.ts";
import { say } from "../words.ts";

function CodeOffer({ room }: Pick<RoomProps, "room">) {
  const offer = useAsync(() => post<ScreenCode>(`${roomPath(room.code)}/screen`));

  const drawSteps = ({ code, origin, minutes }: ScreenCode) => (
    <>
      <div class="panel green tv-steps">
        <p>{say("web-tv-open")}</p>
        <strong dir="ltr" translate={false}>
          {linkTo(origin, "/tv").replace(/^https:\/\//, "")}
        </strong>
        <p>{say("web-tv-type")}</p>
        <p class="pass-code" dir="ltr" translate={false}>
          {code.toUpperCase()}
        </p>
      </div>
      <small>{say("web-about-tv", { minutes })}</small>
      <button onClick={offer.retry}>{say("web-new-code")}</button>
    </>
  );

  return <Loaded from={offer}>{drawSteps}</Loaded>;
}

export function ShowOnTv({ session, room }: RoomProps) {
  const { run, error } = useAction();
  if (!room.has_screen) return <CodeOffer room={room} />;

  const stop = () => session.send({ type: "stop-screen" }).then(() => session.closeDialogs());
  return (
    <>
      <p role="status">{say("web-tv-is-on")}</p>
      <button onClick={() => run(stop)}>{say("web-tv-stop")}</button>
      <Alert message={error} />
    </>
  );
}

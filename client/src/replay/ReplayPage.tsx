// A finished round, step by step, with every hand open. The whole round is in the link.

import "../styles/records.css";
import "../styles/replay.css";

import { useState } from "preact/hooks";
import { useLocationProperty } from "wouter-preact/use-browser-location";

import { Dialog } from "../components/Dialog.tsx";
import { useAsync } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { Loaded, Page } from "../components/Page.tsx";
import { linkTo, ShareLink } from "../components/ShareLink.tsx";
import { me } from "../me.ts";
import { askEngine } from "../offline/engine.ts";
import { say } from "../words.ts";
import { ownReplay } from "./own-replay.ts";
import { Replay } from "./Replay.tsx";

async function load(replay: string) {
  const own = ownReplay();
  const names = own.players.map(({ name }) => name);
  return { replay, own, view: await askEngine({ type: "replay", replay, names, better_at: null }, "replay") };
}

export function ReplayPage() {
  const replay = useLocationProperty(() => location.hash).slice(1);
  const view = useAsync(() => load(replay), [replay]);
  const [isSharing, setIsSharing] = useState(false);

  const share = view.value && <IconButton name="share" label={say("web-share")} onClick={() => setIsSharing(true)} />;

  return (
    <Page title={say("web-replay")} action={share} look={view.value && "replay"}>
      <Loaded from={view}>{(loaded) => <Replay key={loaded.replay} {...loaded} />}</Loaded>
      {isSharing && (
        <Dialog title={say("web-share")} onClose={() => setIsSharing(false)}>
          <p>{say("web-about-replay-link")}</p>
          <ShareLink
            label={say("web-replay")}
            link={linkTo(me.value?.discord?.origin ?? location.origin, `/replay#${replay}`)}
            qr="never"
          />
        </Dialog>
      )}
    </Page>
  );
}

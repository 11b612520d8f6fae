// Carrying a person from one browser to another, or from Discord to a browser.

import { useEffect, useId, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";

import { post, postAsGuest } from "../api.ts";
import { forgetMe } from "../me.ts";
import { useAttempt } from "../parts/hooks.ts";
import { Alert, Page } from "../parts/Page.tsx";
import { linkTo, ShareLink } from "../parts/ShareLink.tsx";
import type { PassFound, PassGiven, PassMade } from "../wire.ts";
import { say } from "../words.ts";

function GivePass() {
  const [{ run, error }, [pass, setPass]] = [useAttempt(), useState<PassMade>()];
  return (
    <section class="panel">
      <h2>{say("web-give-pass")}</h2>
      <p>{pass ? say("web-pass-help", { minutes: pass.minutes }) : say("web-give-pass-help")}</p>
      {pass && (
        <>
          <p class="pass" dir="ltr">
            {`${pass.code.slice(0, 5)}-${pass.code.slice(5)}`.toUpperCase()}
          </p>
          <ShareLink label={say("web-pass-link")} link={linkTo(pass.origin, `/device#${pass.code}`)} startsWithQr />
        </>
      )}
      <button
        class={pass ? "" : "primary"}
        onClick={() => run(() => postAsGuest<PassMade>("passes", {}).then(setPass))}
      >
        {say("web-get-code")}
      </button>
      <Alert message={error} />
    </section>
  );
}

export function DevicePage() {
  const [{ run, error }, [, navigate], id] = [useAttempt(), useLocation(), useId()];
  const [code, setCode] = useState("");
  const [found, setFound] = useState<PassFound>();
  // Looking uses nothing up, so a link's preview does no harm. Only the button does.
  const look = (code: string) => {
    setCode(code);
    setFound(undefined);
    run(() => post<PassFound>("passes/look", { code } satisfies PassGiven).then(setFound));
  };
  const use = async () => {
    const { room } = await post<PassFound>("passes/use", { code } satisfies PassGiven);
    navigate(room ? `/r/${room}` : "/", { replace: true });
    await forgetMe();
  };
  useEffect(() => {
    const followLink = () => location.hash && look(location.hash.slice(1));
    followLink();
    addEventListener("hashchange", followLink);
    return () => removeEventListener("hashchange", followLink);
  }, []);
  if (found) {
    return (
      <Page title={say("web-another-device")}>
        <section class="panel">
          <p>{say("web-pass-found")}</p>
          {found.replaces && <p class="alert">{say("web-pass-replaces", { name: found.replaces })}</p>}
          <button class="primary big" onClick={() => run(use)}>
            {found.name ? say("web-continue-as", { name: found.name }) : say("web-continue")}
          </button>
          <Alert message={error} />
        </section>
      </Page>
    );
  }
  return (
    <Page title={say("web-another-device")}>
      <Alert message={error} />
      <GivePass />
      <form class="panel" onSubmit={(event) => (event.preventDefault(), look(code.replace(/.*#/, "")))}>
        <h2>{say("web-take-pass")}</h2>
        <div class="field">
          <label for={id}>{say("web-code")}</label>
          <input
            id={id}
            dir="ltr"
            required
            autocomplete="one-time-code"
            autocapitalize="characters"
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </div>
        <button>{say("web-continue")}</button>
      </form>
    </Page>
  );
}

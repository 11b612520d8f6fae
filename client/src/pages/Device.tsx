// Moves a person to another browser, or from Discord to a browser, with a one-time code called a pass, or with
// their lasting personal link.

import { useEffect, useId, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";

import { post, postWithSession } from "../api.ts";
import { type Confirmation, ConfirmDialog } from "../components/Dialog.tsx";
import { useAction } from "../components/hooks.ts";
import { Alert, Page } from "../components/Page.tsx";
import { linkTo, ShareLink } from "../components/ShareLink.tsx";
import { forgetMe, me, refreshMe } from "../me.ts";
import type { NewPass, PassDetails, PassRequest, PersonalLink } from "../wire.ts";
import { say } from "../words.ts";

function NewPassPanel() {
  const { run, error } = useAction();
  const [pass, setPass] = useState<NewPass>();

  return (
    <section class="panel">
      <h2>{say("web-give-pass")}</h2>
      <p>{pass ? say("web-pass-help", { minutes: pass.minutes }) : say("web-give-pass-help")}</p>
      {pass && (
        <>
          <p class="pass-code" dir="ltr" translate={false}>
            {`${pass.code.slice(0, 5)}-${pass.code.slice(5)}`.toUpperCase()}
          </p>
          <ShareLink label={say("web-pass-link")} link={linkTo(pass.origin, `/device#${pass.code}`)} qr="shown" />
        </>
      )}
      <button
        class={pass ? "" : "primary"}
        onClick={() => run(() => postWithSession<NewPass>("passes", {}).then(setPass))}
      >
        {say("web-get-code")}
      </button>
      <Alert message={error} />
    </section>
  );
}

/** The server keeps only a hash of the link, so it can be shown only when it is made. */
function PersonalLinkPanel() {
  const { run, error } = useAction();
  const [link, setLink] = useState<PersonalLink>();
  const [confirmation, setConfirmation] = useState<Confirmation>();
  const hasLink = me.value?.has_personal_link ?? false;

  const make = async () => {
    setLink(await postWithSession<PersonalLink>("me/link", {}));
    await refreshMe();
  };

  const withdraw = async () => {
    await post("me/link/withdraw");
    setLink(undefined);
    await refreshMe();
  };

  const ask = (title: string, text: string, work: () => Promise<void>) => () =>
    setConfirmation({ title, text, yes: title, onYes: () => run(work) });

  return (
    <section class="panel">
      <h2>{say("web-personal-link")}</h2>
      <p>{say("web-personal-link-help")}</p>
      {link && <ShareLink label={say("web-personal-link")} link={linkTo(link.origin, `/device#${link.code}`)} />}
      {(link || hasLink) && <p class="muted">{say("web-personal-link-shown-once")}</p>}
      <div class="row">
        {!hasLink && <button onClick={() => run(make)}>{say("web-make-personal-link")}</button>}
        {hasLink && (
          <>
            <button onClick={ask(say("web-new-link"), say("web-replace-personal-link"), make)}>
              {say("web-new-link")}
            </button>
            <button
              class="danger"
              onClick={ask(say("button-withdraw-link"), say("web-withdraw-personal-link"), withdraw)}
            >
              {say("button-withdraw-link")}
            </button>
          </>
        )}
      </div>
      <Alert message={error} />
      {confirmation && <ConfirmDialog confirmation={confirmation} onClose={() => setConfirmation(undefined)} />}
    </section>
  );
}

export function DevicePage() {
  const { run, error } = useAction();
  const [, navigate] = useLocation();
  const id = useId();
  const [code, setCode] = useState("");
  const [found, setFound] = useState<PassDetails>();

  // Looking a pass up doesn't spend it, so a link's preview does no harm. Only the button spends it.
  const lookUp = (code: string) => {
    setCode(code);
    setFound(undefined);
    run(() => post<PassDetails>("passes/look", { code } satisfies PassRequest).then(setFound));
  };

  const redeem = async () => {
    const { room } = await post<PassDetails>("passes/use", { code } satisfies PassRequest);
    navigate(room ? `/r/${room}` : "/", { replace: true });
    await forgetMe();
  };

  useEffect(() => {
    const followLink = () => {
      if (location.hash) lookUp(location.hash.slice(1));
    };

    followLink();
    addEventListener("hashchange", followLink);
    return () => removeEventListener("hashchange", followLink);
  }, []);

  const submit = (event: Event) => {
    event.preventDefault();
    // A whole link may be pasted in place of its code.
    lookUp(code.replace(/.*#/, ""));
  };

  if (found) {
    return (
      <Page title={say("web-another-device")}>
        <section class="panel">
          <p>{say("web-pass-found")}</p>
          {found.replaces && <p class="alert">{say("web-pass-replaces", { name: found.replaces })}</p>}
          <button class="primary big" onClick={() => run(redeem)}>
            {found.name ? say("web-continue-as", { name: found.name }) : say("web-continue")}
          </button>
          <Alert message={error} />
        </section>
      </Page>
    );
  }

  return (
    <Page title={say("web-another-device")} look="panels">
      <NewPassPanel />
      <PersonalLinkPanel />
      <form class="panel" onSubmit={submit}>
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
        <Alert message={error} />
        <button>{say("web-continue")}</button>
      </form>
    </Page>
  );
}

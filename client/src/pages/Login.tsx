// Logging in with Discord: both where it starts, and where Discord sends the browser back to.

import { useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { post } from "../api.ts";
import { me, refreshMe, typedName } from "../me.ts";
import { useAttempt, useLoaded } from "../parts/hooks.ts";
import { Alert, Page } from "../parts/Page.tsx";
import type { LoggedIn, LoginGrant } from "../wire.ts";
import { say } from "../words.ts";

/** A grant works once, so it leaves the address at once. */
async function finish(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const [code, state] = [query.get("code"), query.get("state") ?? ""];
  history.replaceState(null, "", location.pathname);
  if (code === null) return;
  typedName.value = (await post<LoggedIn>("login/finish", { code, state } satisfies LoginGrant)).name;
}

export function LoginPage() {
  const [[finishing], { run, error }] = [useState(finish), useAttempt()];
  const outcome = useLoaded(() => finishing.finally(refreshMe).then(() => true));
  const start = () => run(async () => location.assign(await post<string>("login/start")));
  const isPlaying = me.value?.rooms.some(({ playing }) => playing);
  const choice = me.value?.has_account ? (
    <>
      <p role="status">{say("web-logged-in", { name: typedName.value || (me.value.name ?? "") })}</p>
      <Link href="/" class="button primary">
        {say("web-to-my-games")}
      </Link>
    </>
  ) : (
    <>
      <p>{isPlaying ? say("login-plays-as-guest") : say("web-about-login")}</p>
      <button class="primary" disabled={isPlaying} onClick={start}>
        {say("web-log-in")}
      </button>
    </>
  );
  return (
    <Page title={say("web-log-in")}>
      <section class="panel">
        {(outcome.value ?? outcome.error) ? choice : <p class="quiet">{say("web-loading")}</p>}
        <Alert message={error ?? outcome.error} />
      </section>
    </Page>
  );
}

// Logging in with Discord. The login starts on this page, and Discord redirects back to it.

import { useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { post } from "../api.ts";
import { useAction, useAsync } from "../components/hooks.ts";
import { Alert, Page } from "../components/Page.tsx";
import { me, refreshMe, typedName } from "../me.ts";
import type { LoggedIn, LoginGrant } from "../wire.ts";
import { say } from "../words.ts";

/** Redeems Discord's authorization code. The code works only once, so it is removed from the URL first. */
async function finishLogin(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const code = query.get("code");
  const state = query.get("state") ?? "";
  history.replaceState(null, "", location.pathname);
  if (code === null) return;

  const { name } = await post<LoggedIn>("login/finish", { code, state } satisfies LoginGrant);
  typedName.value = name;
}

export function LoginPage() {
  const [finishing] = useState(finishLogin);
  const { run, error } = useAction();
  const outcome = useAsync(() => finishing.finally(refreshMe).then(() => true));

  const start = () => run(async () => location.assign(await post<string>("login/start")));
  const isPlaying = me.value?.rooms.some(({ playing }) => playing);

  const content = me.value?.has_account ? (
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
        {(outcome.value ?? outcome.error) ? content : <p class="muted">{say("web-loading")}</p>}
        <Alert message={error ?? outcome.error} />
      </section>
    </Page>
  );
}

// The "My data" page: exporting, erasing and signing out.

import { useState } from "preact/hooks";

import { forgetAlerts } from "../alerts/subscription.ts";
import { get, post } from "../api.ts";
import { type Confirmation, ConfirmDialog } from "../components/Dialog.tsx";
import { downloadJson } from "../components/download.ts";
import { useAction, useAsync } from "../components/hooks.ts";
import { Alert, Page } from "../components/Page.tsx";
import { Avatar } from "../faces/Avatar.tsx";
import { forgetMe, me, myName, refreshMe } from "../me.ts";
import { DeviceData } from "../offline/DeviceData.tsx";
import type { Erased } from "../wire.ts";
import { say } from "../words.ts";

export function DataPage() {
  const { run, error } = useAction();
  const loading = useAsync(refreshMe);
  const [confirmation, setConfirmation] = useState<Confirmation>();
  const [outcome, setOutcome] = useState<string>();

  // The export is fetched rather than linked to, so that a refusal is shown and not saved as the file.
  const exportMine = async () => downloadJson("data", await get("me/export"));

  const erase = async () => {
    const { traces_remain } = await post<Erased>("me/erase");
    setOutcome(traces_remain ? say("erase-traces") : say("web-erased"));
    forgetAlerts();
    await forgetMe();
  };

  const signOut = async () => {
    await post("me/sign-out");
    forgetAlerts();
    await forgetMe();
  };

  const askToErase = () =>
    setConfirmation({
      title: say("button-erase"),
      text: me.value?.has_account ? say("erase-question", { every: say("erase-every") }) : say("web-erase-question"),
      yes: say("button-confirm-erase"),
      onYes: () => run(erase),
    });

  const askToSignOut = () =>
    setConfirmation({
      title: say("web-sign-out"),
      text: say("web-sign-out-question"),
      yes: say("web-sign-out"),
      onYes: () => run(signOut),
    });

  return (
    <Page title={say("web-my-data")}>
      <section class="panel green">
        <Avatar player={{ name: myName() || say("name-you"), is_me: true }} />
        {me.value && <p>{say("web-about-data", { days: me.value.days_kept })}</p>}
      </section>
      <section class="panel">
        {me.value?.is_signed_in ? (
          <div class="stack">
            <button onClick={() => run(exportMine)}>{say("button-export")}</button>
            <button onClick={askToSignOut}>{say("web-sign-out")}</button>
            <button class="danger" onClick={askToErase}>
              {say("button-erase")}
            </button>
          </div>
        ) : (
          me.value && <p role="status">{outcome ?? say("web-nothing-stored")}</p>
        )}
        <Alert message={error ?? loading.error} />
      </section>
      <DeviceData />
      {confirmation && <ConfirmDialog confirmation={confirmation} onClose={() => setConfirmation(undefined)} />}
    </Page>
  );
}
